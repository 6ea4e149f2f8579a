// The one analysis that every command shares:
//
//   code base ─► units, each parsed in a worker ─► facts, and the unit rules' changes
//             ─► merged by file ─► file rules ─► settled changes for each file
#pragma once

#include "buildfiles/build_files.h"
#include "model/use.h"
#include "rules/additive/generated_headers.h"

#include <functional>

namespace cu2hip {

struct Job {
  Tree tree;
  Settings settings;
  Database database; ///< Empty without -p.
  unsigned workers = 1;
  bool reportsUndeclaredNames = false;
  std::function<void(size_t done, size_t total)> showProgress;
};

/// A source or a build file among the inputs.
struct Document {
  const fs::path &path;
  const DecodedText &content;
  const Changes &changes;
  const File *source; ///< Null for a build file.
};

struct Analysis {
  CodeBase base;
  std::vector<Changes> changes;       ///< By file.
  std::vector<std::vector<Use>> uses; ///< By file. They point into the tables.
  PortedBuild build;
  Renames renames;
  GeneratedHeaders generated; ///< Of an additive port. They are among the build's added files too.

  std::vector<Document> documents() const;
};

llvm::Expected<Analysis> analyse(const Job &job, const Tables &tables, std::vector<std::string> &warnings);

} // namespace cu2hip
