#pragma once

#include "base/files.h"

#include <llvm/IR/Module.h>

namespace cu2hip {

/// Makes it a module for x86-64 in which types keep the GPU's sizes and alignments.
void adoptHostLayout(llvm::Module &module);

/// Drops what only AMD's compiler knows, and compiles the rest for this machine's processor.
llvm::Error writeMachineCode(llvm::Module &module, const fs::path &object);

} // namespace cu2hip
