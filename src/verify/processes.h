// Runs other programs in a temporary folder that nothing outlives, not even after Ctrl-C.
#pragma once

#include "base/files.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace cu2hip {

struct ProcessLimits {
  unsigned jobs = 1;
  unsigned seconds = 600; ///< By the clock, since a compiler that reads a FIFO uses no CPU time.
};

struct ProcessResult {
  bool isLate = false;
  std::string failure; ///< Empty if it succeeded, and otherwise how it ended.
  std::string output;  ///< The start of its standard output and standard error.
};

/// `prepare` gets a task's empty working folder, and returns the command, whose program has an absolute path. The
/// folder is removed after `receive`. A signal that ends the run takes effect once all is cleaned up.
llvm::Error runProcesses(size_t count, ProcessLimits limits,
                         llvm::function_ref<llvm::Expected<std::vector<std::string>>(size_t, const fs::path &)> prepare,
                         llvm::function_ref<void(size_t, const fs::path &, ProcessResult)> receive);

} // namespace cu2hip
