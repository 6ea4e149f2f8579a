#pragma once

#include "base/files.h"

namespace cu2hip {

/// The folder whose `include` holds Clang's own headers, such as <stddef.h>. Empty if they are not installed.
const fs::path &clangResourceFolder();

/// The warning for an installation that lacks them.
std::string missingResourceFolderWarning();

} // namespace cu2hip
