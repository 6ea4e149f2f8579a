#pragma once

#include "base/files.h"

namespace cu2hip {

/// Such a path leads to a regular file where the shell has redirected the descriptor to one.
bool namesDescriptor(const fs::path &path);

/// Writes a file that the user has named. A symlink is followed, a file keeps its mode, and a device or a pipe, such
/// as /dev/stdout, is written to and never replaced.
llvm::Error writeNamedOutput(const fs::path &path, StringRef bytes);

} // namespace cu2hip
