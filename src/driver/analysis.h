// The one analysis that every command shares:
//
//   code base ─► units, each parsed in a worker ─► facts, and the unit rules' changes
//             ─► merged by file ─► file rules ─► settled changes for each file
#pragma once

#include "scan/code_base.h"

#include <functional>

namespace cu2hip {

struct Job {
  Tree tree;
  Settings settings;
  std::vector<CompileCommand> commands;
  unsigned workers = 1;
  std::function<void(size_t done, size_t total)> showProgress;
};

struct Analysis {
  CodeBase base;
  std::vector<Changes> changes; ///< By file.
};

llvm::Expected<Analysis> analyse(const Job &job, const Tables &tables, std::vector<std::string> &warnings);

} // namespace cu2hip
