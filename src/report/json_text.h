#pragma once

#include "base/json.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

/// The JSON that `write` makes, in ASCII alone, so that printing it cannot drive a terminal or a CI log.
std::string jsonText(llvm::function_ref<void(llvm::json::OStream &)> write);

} // namespace cu2hip
