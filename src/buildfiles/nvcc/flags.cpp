#include "buildfiles/nvcc/flags.h"

#include "buildfiles/nvcc/table.h"
#include "project/flags.h"
#include "project/nvcc_list.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Words = std::vector<std::string>;
using Takes = NvccOption::Takes;

constexpr StringRef hostOptions = "compiler-options";

struct Spelling {
  const NvccOption *option = nullptr;
  std::optional<StringRef> value; ///< Where the same word holds it.
};

Spelling spellingOf(StringRef word) {
  const auto &options = nvccTable().optionsBySpelling;
  const auto [name, value] = word.split('=');
  if (const NvccOption *option = options.lookup(name)) {
    if (name == word) return {option, std::nullopt};
    return option->takes == Takes::Nothing ? Spelling{} : Spelling{option, value};
  }
  const NvccOption *option = options.lookup(word.take_front(2));
  if (!option || option->takes == Takes::Nothing) return {};
  const StringRef rest = word.drop_front(2);
  return option->joins || llvm::all_of(rest, llvm::isDigit) ? Spelling{option, rest} : Spelling{};
}

/// Divides at the spaces that are outside brackets and quotes, which keeps a build system's expressions whole.
Words splitAroundExpressions(StringRef text) {
  Words words(1);
  int depth = 0;
  bool isQuoted = false;
  for (const char c : text) {
    depth += static_cast<int>(c == '(' || c == '{') - static_cast<int>(c == ')' || c == '}');
    isQuoted ^= c == '"';
    if (llvm::isSpace(c) && depth == 0 && !isQuoted)
      words.emplace_back();
    else
      words.back() += c;
  }
  std::erase(words, "");
  return words;
}

/// nvcc hands a list of options to a shell, so spaces divide it too.
Words itemsOf(const NvccOption &option, StringRef value) {
  if (option.takes == Takes::Nothing || option.takes == Takes::Value) return {value.str()};
  Words items;
  for (const std::string &item : splitNvccList(value)) {
    if (option.takes == Takes::Options && StringRef(item).contains('$'))
      llvm::append_range(items, splitAroundExpressions(StringRef(item).trim('"')));
    else if (option.takes == Takes::Options)
      for (const std::string &word : splitCommandLine(item)) llvm::append_range(items, splitCommandLine(word));
    else if (!item.empty())
      items.push_back(item);
  }
  return items;
}

void translate(const NvccOption &option, llvm::ArrayRef<std::string> written, NvccFlag &flag) {
  const Words items = itemsOf(option, flag.value);
  for (const std::string &item : items) {
    const auto special = option.amdByValue.find(item);
    if (special == option.amdByValue.end() && option.amd.empty()) {
      flag.kind = FlagKind::Untranslatable;
      flag.advice = "what AMD needs depends on the value; write the value out, or choose the flag for each platform";
      flag.amd.clear();
      return;
    }
    if (option.name == hostOptions && nvccTable().lists("left-out", item)) continue;
    if (option.name == hostOptions && special == option.amdByValue.end() && mustStayOnHost(item))
      flag.amd.emplace_back(forHostAlone);
    for (const StringRef pattern : special == option.amdByValue.end() ? option.amd : special->second) {
      const auto [before, after] = pattern.split("{}");
      flag.amd.push_back(before == pattern ? pattern.str() : before.str() + item + after.str());
    }
  }
  const bool isSeparateForm =
      option.joins && written.size() == 2 && written[0].size() == 2 && items == Words{flag.value};
  if (isSeparateForm || written == llvm::ArrayRef(flag.amd))
    flag.kind = FlagKind::Common;
  else if (flag.amd.empty())
    flag.kind = FlagKind::NvidiaOnly;
  flag.isPortable = option.isPortable && llvm::none_of(items, [](StringRef item) { return item.contains(','); });
}

bool forwardsUnknownFlags(StringRef word) {
  const NvccOption *option = spellingOf(word).option;
  return option && (option->name == "forward-unknown-to-host-compiler" || option->name == "forward-unknown-opts");
}

NvccFlag flagAt(llvm::ArrayRef<std::string> words, size_t at, bool forwardsUnknown) {
  NvccFlag flag;
  flag.first = at;
  const bool isForwarded = forwardsUnknown && mustStayOnHost(words[at]);
  const std::string spelled = isForwarded ? fmt::format("--{}={}", hostOptions, words[at]) : words[at];
  if (const auto [option, joined] = spellingOf(spelled); option) {
    flag.name = option->name;
    flag.kind = option->kind;
    flag.advice = option->advice;
    flag.changesResults = option->changesResults;
    if (joined)
      flag.value = *joined;
    else if (option->takes != Takes::Nothing && at + 1 < words.size())
      flag.value = words[at + flag.count++];
    else
      flag.lacksValue = option->takes != Takes::Nothing;
    flag.isDistinctive = option->isDistinctive ||
                         (flag.kind == FlagKind::Architecture &&
                          (StringRef(flag.value).starts_with("sm_") || StringRef(flag.value).starts_with("compute_") ||
                           llvm::is_contained({"native", "all", "all-major"}, flag.value)));
    if (flag.kind == FlagKind::Translated && !flag.lacksValue)
      translate(*option, words.slice(at, flag.count), flag);
    else if (flag.kind == FlagKind::Translated && option->isPortable && !words[at].starts_with("--"))
      flag.kind = FlagKind::Common;
  }
  if (flag.kind == FlagKind::Common) {
    flag.amd = words.slice(at, flag.count).vec();
    flag.isPortable = true;
  }
  return flag;
}

} // namespace

bool NvccFlag::makesRelocatableCode() const {
  return name == "device-c" || (name == "relocatable-device-code" && value != "false");
}

std::vector<NvccFlag> classifyNvccFlags(llvm::ArrayRef<std::string> words) {
  std::vector<NvccFlag> flags;
  const bool forwardsUnknown = llvm::any_of(words, forwardsUnknownFlags);
  for (size_t at = 0; at < words.size(); at += flags.back().count) flags.push_back(flagAt(words, at, forwardsUnknown));
  return flags;
}

bool mustStayOnHost(StringRef flag) {
  const bool isRespelled = nvccTable().optionsBySpelling.lookup("--" + hostOptions.str())->amdByValue.contains(flag);
  return isRespelled || nvccTable().lists("host-only", flag);
}

const CudaLibrary *findCudaLibrary(StringRef nameOrFile) {
  StringRef name = llvm::sys::path::filename(nameOrFile, llvm::sys::path::Style::windows);
  if (const auto [stem, suffix] = name.split('.'); !suffix.empty()) {
    if (!llvm::is_contained({"a", "so", "lib", "dylib"}, suffix.split('.').first)) return nullptr;
    name = stem;
    name.consume_front("lib");
  }
  const auto found = nvccTable().libraries.find(name.substr(0, name.find("_static")));
  return found == nvccTable().libraries.end() ? nullptr : &found->second;
}

StringRef adviceOnCudaTool(StringRef name) {
  const auto found = nvccTable().adviceByTool.find(name);
  return found == nvccTable().adviceByTool.end() ? StringRef() : StringRef(found->second);
}

} // namespace cu2hip
