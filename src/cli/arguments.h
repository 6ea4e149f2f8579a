#pragma once

#include "project/settings.h"

#include <functional>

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
  bool hasSeparator = false;              ///< "--" was given.

  /// The last value given.
  std::optional<std::string> value(StringRef name) const;
  bool has(StringRef name) const { return value(name).has_value(); }
};

/// The command's own options, then the settings, then --help.
std::vector<Option> withCommonOptions(llvm::ArrayRef<Option> own, bool takesSettings);

/// A word that starts with a dash, as one program's command line means it.
struct Flag {
  StringRef name;      ///< Under which it is recorded. Empty for one that has no effect.
  StringRef written;   ///< For messages.
  StringRef valueName; ///< Empty for a switch.
  std::optional<StringRef> joinedValue;
};

/// How one program's command line differs from another's.
struct Grammar {
  std::function<llvm::Expected<Flag>(StringRef word)> readFlag;
  /// As in LLVM's tools: a switch takes `=true` or `=false`, any word can be a value, and an empty value is none.
  bool isLenient = false;
  /// Where set, a mistake only adds to these.
  std::vector<std::string> *warnings = nullptr;
};

llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, const Grammar &grammar);
/// By cu2hip's own grammar. `hint` says where a flag goes that is none of the options.
llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, llvm::ArrayRef<Option> options,
                                         StringRef hint);

std::string describeOptions(llvm::ArrayRef<Option> options);

} // namespace cu2hip
