// What `port --verify` needs of the verify command.
#pragma once

#include "cli/commands.h"
#include "driver/analysis.h"

namespace cu2hip {

/// Port's own options, then --verify and the options that choose a toolchain.
std::vector<Option> withVerifyOptions(llvm::ArrayRef<Option> own);

/// Refuses what could not work, before anything is ported.
llvm::Error checkVerifyOptions(const Arguments &arguments);

/// Compiles what `ported` has written to `output`, which is empty after a port in place. Returns the worse of the
/// result and `status`.
llvm::Expected<ExitStatus> verifyPort(const Arguments &arguments, const Job &ported, const fs::path &output,
                                      ExitStatus status);

} // namespace cu2hip
