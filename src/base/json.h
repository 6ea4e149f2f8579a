#pragma once

#include "base/files.h"

#include <llvm/Support/JSON.h>

namespace cu2hip {

/// In any encoding. An error names the line and column.
llvm::Expected<llvm::json::Value> readJson(const fs::path &path);

} // namespace cu2hip
