#pragma once

#include "project/settings.h"

namespace cu2hip {

struct Option {
  StringRef name;
  char letter = 0;
  StringRef valueName; ///< Empty for a switch.
  StringRef help;
};

struct Arguments {
  std::vector<std::pair<StringRef, std::string>> options; ///< By long name, in order. A switch has the value "true".
  std::vector<std::string> operands;
  std::vector<std::string> compilerFlags; ///< After "--".

  /// The last value given.
  std::optional<std::string> value(StringRef name) const;
  bool has(StringRef name) const { return value(name).has_value(); }
};

/// The command's own options, then the settings, then --help.
std::vector<Option> withCommonOptions(llvm::ArrayRef<Option> own);

llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, llvm::ArrayRef<Option> options);

std::string describeOptions(llvm::ArrayRef<Option> options);

} // namespace cu2hip
