#pragma once

#include "base/files.h"

#include <vector>

namespace cu2hip {

struct CompilerPlace {
  fs::path path;
  unsigned line = 0;
  unsigned column = 0; ///< Zero where the compiler gives none.
};

struct CompilerError {
  std::string message; ///< Not to be trusted: it can quote the source.
  /// Its own place, if it has one, and then the macros, templates and includes that lead there.
  std::vector<CompilerPlace> places;
};

/// The first errors in what Clang, GCC, nvcc or one of their tools printed. Relative paths start at `folder`.
std::vector<CompilerError> readErrors(StringRef output, const fs::path &folder);

} // namespace cu2hip
