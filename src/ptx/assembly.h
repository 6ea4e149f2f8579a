// Reads the parentheses of an asm statement, once no macro or directive is left in them.
#pragma once

#include "ptx/translate.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip::ptx {

struct ReadAssembly {
  Assembly assembly;
  bool isComplete = true; ///< False where a part is no literal, which `assembly` then lacks.
};

/// `isParameter` tells the names that may stand for any expression.
ReadAssembly readAssembly(const std::string &code, llvm::function_ref<bool(StringRef)> isParameter);

} // namespace cu2hip::ptx
