#pragma once

#include "cli/arguments.h"

namespace cu2hip {

enum class ExitStatus : uint8_t { Clean = 0, NeedsPerson = 1, Failed = 2 };

struct Command {
  StringRef name;
  StringRef usage;
  StringRef summary;
  llvm::ArrayRef<Option> options; ///< Its own, beside the settings.
  llvm::Expected<ExitStatus> (*run)(const Arguments &arguments);
};

Command portCommand();
Command explainCommand();

} // namespace cu2hip
