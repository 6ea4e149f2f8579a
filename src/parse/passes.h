#pragma once

#include <llvm/ADT/StringRef.h>

namespace cu2hip {

constexpr llvm::StringRef devicePassMacro = "__CUDA_ARCH__";

/// Whose code a pass reads. A unit has two passes if the code that it uses differs between them.
enum class PassSide : uint8_t { Both, Host, Device };

} // namespace cu2hip
