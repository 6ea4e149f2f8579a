#pragma once

#include "base/files.h"

#include <llvm/Support/JSON.h>

namespace cu2hip {

/// In any encoding. An error names the line and column.
llvm::Expected<llvm::json::Value> readJson(const fs::path &path);

/// JSON has no way to hold bytes that are not UTF-8, as a file's name may have.
inline std::string asUtf8(StringRef text) { return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text); }

} // namespace cu2hip
