#pragma once

#include "verify/compiler_output.h"
#include "verify/plan.h"
#include "verify/processes.h"
#include "verify/toolchain.h"

namespace cu2hip {

/// What one run of a compiler showed.
struct Verdict {
  fs::path file;
  Vendor vendor = Vendor::Amd;
  std::vector<std::string> command;
  ProcessResult result;
  std::vector<CompilerError> errors; ///< At least one if it failed, and otherwise none.
};

/// The first toolchain to be found that compiles a small kernel, so that a broken one is not taken for a broken port.
llvm::Expected<Toolchain> workingToolchain(const ToolchainChoice &choice, ProcessLimits limits);

/// The verdicts are in the order of the compilations, whatever order they finish in.
llvm::Expected<std::vector<Verdict>> compileAll(llvm::ArrayRef<Compilation> compilations,
                                                llvm::ArrayRef<Toolchain> toolchains, ProcessLimits limits,
                                                llvm::function_ref<void(size_t done, size_t total)> showProgress);

} // namespace cu2hip
