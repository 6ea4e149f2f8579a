// What the commands that use the emulator share.
#pragma once

#include "cli/arguments.h"
#include "emulator/compiler/compiler.h"

namespace cu2hip {

/// Read by the compiler, as CU2HIP_GPU is.
constexpr const char *lockstepVariable = "CU2HIP_LOCKSTEP";

/// The command's own options, then those that choose the GPU and the toolchain.
std::vector<Option> withEmulatorOptions(llvm::ArrayRef<Option> own);

/// The environment gives what the arguments do not.
llvm::Expected<CompilerOptions> readCompilerOptions(const Arguments &arguments);
llvm::Expected<Installation> chosenInstallation(const Arguments &arguments);

} // namespace cu2hip
