#pragma once

#include "cli/arguments.h"
#include "verify/toolchain.h"

namespace cu2hip {

struct VerifyOptions {
  std::vector<ToolchainChoice> choices;
  std::optional<unsigned> seconds;
  bool isVerbose = false;
};

/// Those that `verify` and `port --verify` share.
llvm::ArrayRef<Option> toolchainOptions();

ToolchainChoice amdToolchainChoice(const Arguments &arguments);
llvm::Expected<VerifyOptions> readVerifyOptions(const Arguments &arguments);

} // namespace cu2hip
