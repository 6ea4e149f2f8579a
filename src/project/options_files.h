#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace cu2hip {

/// Reads the options files of one command, as in `@flags.rsp`, within the limits on their depth and number.
class OptionsFiles {
public:
  explicit OptionsFiles(std::vector<std::string> &warnings) : warnings(warnings) {}

  /// `use` may read further files. A file that is skipped adds a warning.
  void read(const fs::path &path, llvm::function_ref<void(llvm::ArrayRef<std::string> words)> use);

private:
  std::vector<std::string> &warnings;
  std::vector<fs::path> open;
  unsigned count = 0;
};

} // namespace cu2hip
