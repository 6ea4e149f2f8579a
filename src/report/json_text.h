#pragma once

#include "base/files.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {

/// The JSON that `write` makes, in ASCII alone, so that printing it cannot drive a terminal or a CI log.
std::string jsonText(llvm::function_ref<void(llvm::json::OStream &)> write);

/// JSON has no way to hold bytes that are not UTF-8, as a file's name may have.
inline std::string asUtf8(StringRef text) { return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text); }

} // namespace cu2hip
