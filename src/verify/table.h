#pragma once

#include "verify/compile.h"

namespace cu2hip {

/// A row for each file and a column for each toolchain. A file that is compiled in several ways gets its worst result.
std::string tableOf(llvm::ArrayRef<Verdict> verdicts, llvm::ArrayRef<Toolchain> toolchains);

/// As in "2 of 3 files compile for AMD, 3 for NVIDIA, 2 for both".
std::string tallyOf(llvm::ArrayRef<Verdict> verdicts, llvm::ArrayRef<Toolchain> toolchains);

} // namespace cu2hip
