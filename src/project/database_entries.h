#pragma once

#include "project/database.h"

namespace cu2hip {

/// The database as it is written: every entry, whether or not its file exists, and no `commands`.
llvm::Expected<Database> readDatabase(const fs::path &fileOrFolder);

} // namespace cu2hip
