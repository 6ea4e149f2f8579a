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
  bool takesSettings = true;
  StringRef otherFlagsHint = "compiler flags go after '--'";
};

Command portCommand();
Command checkCommand();
Command reportCommand();
Command verifyCommand();
Command runCommand();
Command emulateCommand();
Command explainCommand();

/// The emulator's compiler, which takes hipcc's command line.
llvm::Expected<ExitStatus> runAsHipcc(llvm::ArrayRef<StringRef> words);

/// Undoes what `main` has set, for a program that takes this process over.
void restoreSignalDefaults();

/// `tool` is "hipify-clang" or "hipify-perl". Those tools have their own grammar of options.
llvm::Expected<ExitStatus> runAsHipify(StringRef tool, llvm::ArrayRef<StringRef> words);

} // namespace cu2hip
