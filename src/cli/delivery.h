// Takes a port to where the user wants it: a copy, the files themselves, a patch or standard output.
#pragma once

#include "base/folder_lock.h"
#include "cli/arguments.h"
#include "driver/outputs.h"
#include "driver/steps.h"
#include "report/report.h"

namespace cu2hip {

/// Finishes an earlier port in place of these inputs that was cut short. Returns whether there was one.
llvm::Expected<bool> finishPortInPlace(const Tree &tree);

class Delivery {
public:
  Delivery(const Arguments &arguments, const Tree &tree) : arguments(arguments), tree(tree) {}

  /// Works out all that will be written, so that conflicts can stand among the findings.
  llvm::Error plan(const Analysis &analysis);
  llvm::Error carryOut() const;

  std::vector<LocatedFinding> conflicts() const;
  size_t supportHeaderCount() const;

private:
  llvm::Error planForCopy(const Analysis &analysis);
  llvm::Error planForStandardOutput();

  const Arguments &arguments;
  const Tree &tree;
  fs::path folder; ///< Where the lock and the journal are. Empty if no file is written.
  std::optional<FolderLock> lock;
  std::vector<OutputFile> outputs;
  std::vector<Notice> notices;
  std::vector<Step> steps;
  std::string printed;
};

} // namespace cu2hip
