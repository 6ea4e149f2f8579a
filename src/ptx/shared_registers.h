// Finds the registers that one asm statement declares and a later one uses.
#pragma once

#include "ptx/statements.h"

namespace cu2hip::ptx {

/// Fills in each assembly's `shared`. A register is shared within the C++ block that holds its declaration.
void shareRegisters(const Scan &scan, llvm::MutableArrayRef<Statement> statements);

} // namespace cu2hip::ptx
