#pragma once

#include "base/files.h"

namespace cu2hip {

/// Writes a report or findings to the file that the user has named. What it held is backed up, unless that is an
/// earlier result: a slip such as `-o *.md` must lose nothing.
llvm::Error writeResultFile(const fs::path &path, StringRef bytes);

} // namespace cu2hip
