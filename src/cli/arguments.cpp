#include "cli/arguments.h"

#include "base/spelling.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

llvm::Error unknownOption(StringRef written, llvm::ArrayRef<Option> options, StringRef otherwise) {
  std::vector<std::string> spellings;
  for (const Option &option : options) spellings.push_back("--" + option.name.str());
  const std::string hint = didYouMean(written, std::vector<StringRef>(spellings.begin(), spellings.end()));
  return failure("unknown option '{}'{}", written, hint.empty() ? "; " + otherwise.str() : hint);
}

llvm::Expected<Flag> readOwnFlag(StringRef word, llvm::ArrayRef<Option> options, StringRef hint) {
  const bool isLong = word.starts_with("--");
  const StringRef written = isLong ? word.split('=').first : word.take_front(2);
  const Option *option = llvm::find_if(options, [&](const Option &known) {
    return isLong ? known.name == written.drop_front(2) : known.letter == written.back();
  });
  // "-plain" is a slip for "--plain", not the database "lain".
  const bool lacksDash =
      llvm::any_of(options, [&](const Option &known) { return known.name == word.split('=').first.drop_front(); });
  if (option == options.end() || lacksDash) return unknownOption(word.split('=').first, options, hint);
  Flag flag{option->name, written, option->valueName, {}};
  if (word.size() > written.size()) flag.joinedValue = word.substr(written.size() + (isLong ? 1 : 0));
  return flag;
}

/// Takes the flag's value from `rest` if it is the next word. An empty result leaves the option unset.
llvm::Expected<StringRef> takeValue(const Flag &flag, const Grammar &grammar, llvm::ArrayRef<StringRef> &rest) {
  if (flag.valueName.empty()) {
    const auto says = [&](StringRef digit, StringRef word) {
      return grammar.isLenient && (flag.joinedValue == digit || flag.joinedValue->equals_insensitive(word));
    };
    if (!flag.joinedValue || says("1", "true")) return "true";
    if (says("0", "false")) return "";
    return failure("option '{}' takes no value", flag.written);
  }
  std::optional<StringRef> value = flag.joinedValue;
  if (!value && !rest.empty() && (grammar.isLenient || !rest.front().starts_with("--"))) {
    value = rest.front();
    rest = rest.drop_front();
  }
  if (value && (grammar.isLenient || !value->empty())) return *value;
  return failure("option '{}' needs a value: {}", flag.written, flag.valueName);
}

llvm::Error takeOption(StringRef word, const Grammar &grammar, llvm::ArrayRef<StringRef> &rest, Arguments &arguments) {
  llvm::Expected<Flag> flag = grammar.readFlag(word);
  if (!flag) return flag.takeError();
  llvm::Expected<StringRef> value = takeValue(*flag, grammar, rest);
  if (!value) return value.takeError();
  if (!flag->name.empty() && !value->empty()) arguments.options.emplace_back(flag->name, value->str());
  return llvm::Error::success();
}

} // namespace

std::optional<std::string> Arguments::value(StringRef name) const {
  for (const auto &[option, given] : llvm::reverse(options))
    if (option == name) return given;
  return std::nullopt;
}

std::vector<Option> withCommonOptions(llvm::ArrayRef<Option> own, bool takesSettings) {
  std::vector<Option> options = own;
  for (const Setting &setting : allSettings())
    if (takesSettings) options.push_back({setting.name, setting.letter, setting.valueName, setting.help});
  options.push_back({"help", 'h', "", "Show this help"});
  return options;
}

llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, const Grammar &grammar) {
  Arguments arguments;
  while (!words.empty() && !arguments.hasSeparator) {
    const StringRef word = words.front();
    words = words.drop_front();
    if (word == "--") {
      arguments.hasSeparator = true;
    } else if (!word.starts_with("-") || word == "-") {
      arguments.operands.push_back(word.str());
    } else if (llvm::Error error = takeOption(word, grammar, words, arguments)) {
      if (!grammar.warnings) return error;
      grammar.warnings->push_back(llvm::toString(std::move(error)));
    }
  }
  arguments.compilerFlags.assign(words.begin(), words.end());
  return arguments;
}

llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, llvm::ArrayRef<Option> options,
                                         StringRef hint) {
  return parseArguments(words, Grammar{[&](StringRef word) { return readOwnFlag(word, options, hint); }});
}

std::string describeOptions(llvm::ArrayRef<Option> options) {
  std::string text;
  for (const Option &option : options) {
    const std::string letter = option.letter ? fmt::format("-{}, ", option.letter) : "    ";
    text += fmt::format("  {:<30} {}\n", fmt::format("{}--{} {}", letter, option.name, option.valueName), option.help);
  }
  return text;
}

} // namespace cu2hip
