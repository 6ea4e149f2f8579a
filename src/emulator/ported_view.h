// Lets the compiler read a port in the place of the CUDA files, so that every message names the user's own file and
// line.
#pragma once

#include "driver/outputs.h"
#include "emulator/compiler/workshop.h"

namespace cu2hip {

/// Writes the ported files into the workshop, and returns the flags under which Clang sees them.
llvm::Expected<Words> showPortToCompiler(const Analysis &analysis, const Tree &tree, Workshop &workshop);

} // namespace cu2hip
