#include "cli/arguments.h"

#include "base/spelling.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

llvm::Error unknownOption(StringRef written, llvm::ArrayRef<Option> options) {
  std::vector<std::string> spellings;
  for (const Option &option : options) spellings.push_back("--" + option.name.str());
  const std::string hint = didYouMean(written, std::vector<StringRef>(spellings.begin(), spellings.end()));
  return failure("unknown option '{}'{}", written, hint.empty() ? "; compiler flags go after '--'" : hint);
}

} // namespace

std::optional<std::string> Arguments::value(StringRef name) const {
  for (const auto &[option, given] : llvm::reverse(options))
    if (option == name) return given;
  return std::nullopt;
}

std::vector<Option> withCommonOptions(llvm::ArrayRef<Option> own) {
  std::vector<Option> options = own;
  for (const Setting &setting : allSettings())
    options.push_back({setting.name, setting.letter, setting.valueName, setting.help});
  options.push_back({"help", 'h', "", "Show this help"});
  return options;
}

llvm::Expected<Arguments> parseArguments(llvm::ArrayRef<StringRef> words, llvm::ArrayRef<Option> options) {
  Arguments arguments;
  for (size_t at = 0; at < words.size(); ++at) {
    const StringRef word = words[at];
    if (word == "--") {
      arguments.compilerFlags.assign(words.begin() + at + 1, words.end());
      break;
    }
    if (!word.starts_with("-") || word == "-") {
      arguments.operands.push_back(word.str());
      continue;
    }
    const bool isLong = word.starts_with("--");
    const StringRef written = isLong ? word.split('=').first : word.take_front(2);
    const Option *option = llvm::find_if(options, [&](const Option &known) {
      return isLong ? known.name == written.drop_front(2) : known.letter == written.back();
    });
    // "-plain" is a slip for "--plain", not the database "lain".
    const bool lacksDash =
        llvm::any_of(options, [&](const Option &known) { return known.name == word.split('=').first.drop_front(); });
    if (option == options.end() || lacksDash) return unknownOption(word.split('=').first, options);

    const bool hasValue = word.size() > written.size();
    StringRef value = word.substr(written.size() + (isLong ? 1 : 0));
    if (option->valueName.empty() && hasValue) return failure("option '{}' takes no value", written);
    if (option->valueName.empty())
      value = "true";
    else if (!hasValue && at + 1 < words.size() && !words[at + 1].starts_with("--"))
      value = words[++at];
    if (value.empty()) return failure("option '{}' needs a value: {}", written, option->valueName);
    arguments.options.emplace_back(option->name, value.str());
  }
  return arguments;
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
