#include "buildfiles/python/flags.h"

#include "buildfiles/nvcc/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::python {
namespace {

constexpr StringRef amdTest = "torch.version.hip";

/// One expression of a list, and what AMD takes in its place.
struct Item {
  Range tokens;
  std::vector<std::string> amd;
  bool differs = false;
  bool isShared = false; ///< AMD keeps it, so it holds a computed part or needs a person.
};

bool namesNvccFlags(StringRef name) {
  static const llvm::Regex pattern("^nvcc(_dlink)?$|(nvcc|cuda)_?(compile_|c)?(flag|arg|opt)", llvm::Regex::IgnoreCase);
  return pattern.match(name);
}

bool isSurelyNvccs(const NvccFlag &flag) {
  return flag.isDistinctive || (flag.kind == FlagKind::Architecture && !StringRef(flag.value).starts_with("x86") &&
                                flag.value != "arm64" && !flag.lacksValue);
}

std::vector<std::string> wordsOf(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return {words.begin(), words.end()};
}

class FlagPorter {
public:
  FlagPorter(const Script &script, BuildFile &file)
      : script(script), file(file), nvccNames(script.feeding(namesNvccFlags)),
        libraryNames(script.feeding([](StringRef name) { return name == "libraries"; })) {}

  void run() {
    for (int id = 0; id < script.size(); ++id) {
      if (script[id].partner >= 0 && script.opensList(id)) portList(id);
      if (isAppend(id) && !seen.contains(id + 1)) portAppends(id);
      if (script.isString(id) && !seen.contains(id)) portLoneString(id);
    }
  }

private:
  void report(int id, Severity severity, std::string message, StringRef nextStep) {
    file.changes.findings.push_back(
        {script[id].span.begin, severity, setupPyRule.str(), std::move(message), nextStep.str()});
  }

  void reportUnchanged(int id, StringRef words) {
    report(id, Severity::Error, fmt::format("'{}' is for NVIDIA alone, and cannot be made conditional here", words),
           fmt::format("leave it out when building for AMD; with PyTorch, that is where {} is set", amdTest));
  }

  bool isGivenTo(int id, const std::set<StringRef> &names) const {
    return llvm::any_of(script.receiversOf(id), [&](StringRef name) { return names.contains(name); });
  }

  /// PyTorch turns the first CUDA in each of nvcc's flags into HIP, but does not rename the macro in the sources.
  void checkMacro(int id, const NvccFlag &flag) {
    const StringRef macro = StringRef(flag.value).split('=').first;
    if (flag.name == "define-macro" && macro.contains("CUDA") && !macro.starts_with("__CUDA") && macro != "USE_CUDA")
      report(id, Severity::Warning, fmt::format("on AMD, PyTorch defines '{}' with HIP in place of CUDA", macro),
             "pass it in define_macros, which PyTorch leaves alone");
  }

  /// Returns whether AMD links other names.
  bool mapLibrary(int id, StringRef name, StringRef prefix, std::vector<std::string> &amd) {
    const CudaLibrary *library = findCudaLibrary(name);
    if (!library) return false;
    if (!library->advice.empty()) {
      report(id, Severity::Error, fmt::format("AMD has no counterpart of the library '{}'", name), library->advice);
      return false;
    }
    amd.clear();
    for (const std::string &other : library->amd) amd.push_back(prefix.str() + other);
    return true;
  }

  /// Returns whether AMD takes other words, which are then the flag's `amd`.
  bool translate(int id, NvccFlag &flag, StringRef written, bool isForNvcc) {
    if (flag.name == "library") return mapLibrary(id, flag.value, "-l", flag.amd);
    if (!isForNvcc) return false;
    checkMacro(id, flag);
    if (flag.kind == FlagKind::Common) return false;
    if (flag.kind == FlagKind::Untranslatable) {
      report(id, Severity::Error, fmt::format("AMD's compiler has nothing like '{}'", written), flag.advice);
      return false;
    }
    if (!flag.advice.empty())
      report(id, Severity::Warning, fmt::format("'{}' is not quite the same on AMD", written), flag.advice);
    if (flag.makesRelocatableCode())
      report(id, Severity::Error, "PyTorch's device link step is for nvcc alone",
             "on AMD, link the extension with hipcc and '-fgpu-rdc --hip-link', or keep device code in one file");
    return true;
  }

  std::vector<Item> classify(llvm::ArrayRef<Range> expressions, int place) {
    std::vector<Item> items;
    std::vector<std::string> words;
    std::vector<size_t> owners;
    for (const Range expression : expressions) {
      // A choice has several values. Its strings are looked at one by one.
      const bool isPlain = !script.find(expression, "if") && !script.is(expression.first, "*");
      for (int id = expression.first; isPlain && script.isString(id); ++id) seen.insert(id);
      llvm::append_range(words, wordsOf(isPlain ? script.valueOf(expression) : unknownText.str()));
      owners.resize(words.size(), items.size());
      items.push_back({expression, {}});
    }
    if (script.isUnderPlatformTest(place)) return {};
    std::vector<NvccFlag> flags = classifyNvccFlags(words);
    const bool isForNvcc = isGivenTo(place, nvccNames) || llvm::any_of(flags, isSurelyNvccs);
    const bool isForLinker = isGivenTo(place, libraryNames);
    for (NvccFlag &flag : flags) {
      Item &item = items[owners[flag.first]];
      const int id = item.tokens.first;
      const std::string written = llvm::join(llvm::ArrayRef(words).slice(flag.first, flag.count), " ");
      const bool differs = isForLinker && !written.starts_with('-') ? mapLibrary(id, written, "", flag.amd)
                                                                    : translate(id, flag, written, isForNvcc);
      if (!differs) flag.amd = wordsOf(written);
      const bool isComputed = llvm::any_of(flag.amd, [](StringRef word) { return word.contains(unknownText); });
      if (differs && isComputed) reportUnchanged(id, written);
      llvm::append_range(item.amd, flag.amd);
      for (size_t word = flag.first; word < flag.first + flag.count; ++word) {
        items[owners[word]].differs |= differs;
        items[owners[word]].isShared |= isComputed;
      }
    }
    for (Item &item : items) item.differs &= !item.isShared;
    return items;
  }

  /// Gives `before`, then `AMD if TEST else `, before the range. Returns whether the script can name the test there.
  bool choose(Range range, llvm::ArrayRef<Item> items, StringRef before, StringRef inner, StringRef after) {
    if (!script.findImport(range.first, "import", "torch")) {
      const Line *line = script.findImport(range.first, "from", "torch");
      if (!line) {
        for (const Item &item : items) reportUnchanged(item.tokens.first, script.valueOf(item.tokens));
        return false;
      }
      const unsigned start = script[line->first].span.begin - line->indent;
      fix().insert(start, fmt::format("{}import torch\n", script.text.substr(start, line->indent)));
    }
    const Span span = script.spanOf(range);
    const StringRef written = script.text.slice(span.begin, span.end);
    const char quote = written.find('\'') < written.find('"') ? '\'' : '"';
    std::vector<std::string> literals;
    for (const Item &item : items)
      for (const std::string &word : item.amd) {
        std::string &literal = literals.emplace_back(1, quote);
        for (const char c : word) literal += c == quote || c == '\\' ? std::string{'\\', c} : std::string{c};
        literal += quote;
      }
    fix().wrap(span, fmt::format("{}[{}] if {} else {}", before, llvm::join(literals, ", "), amdTest, inner), after);
    return true;
  }

  FixBuilder fix() { return file.fix(setupPyRule, fixMessage); }

  /// Such a list is a program and its arguments, or holds flags only to look for them.
  bool isNoListOfFlags(int open) const {
    static constexpr StringRef runners[] = {"run", "call", "check_call", "check_output", "Popen", "spawn"};
    const int call = script[open].parent;
    return (script.is(call, "(") && llvm::is_contained(runners, script[call - 1].text)) ||
           (script.isString(open + 1) && StringRef(script[open + 1].text).ends_with("nvcc")) ||
           script.is(open - 1, "in");
  }

  void portList(int open) {
    const Range whole{open, script.after(open)};
    if (isNoListOfFlags(open)) {
      for (int id = whole.first; id < whole.end; ++id) seen.insert(id);
    } else if (const std::optional<int> loop = script.find({open + 1, whole.end - 1}, "for")) {
      const std::vector<Item> items = classify(Range{open + 1, *loop}, open);
      if (!items.empty() && items.front().differs) choose(whole, items, "(", "", ")");
    } else {
      const std::vector<Item> items = classify(script.itemsIn(open), open);
      for (llvm::ArrayRef<Item> rest = items; !(rest = rest.drop_until(std::mem_fn(&Item::differs))).empty();) {
        const llvm::ArrayRef<Item> run = rest.take_while(std::mem_fn(&Item::differs));
        choose({run.front().tokens.first, run.back().tokens.end}, run, "*(", "[", "])");
        rest = rest.drop_front(run.size());
      }
    }
  }

  bool isAppend(int open) const {
    return script.is(open, "(") && script.is(open - 1, "append") && script.is(open - 2, ".") &&
           script.itemsIn(open).size() == 1;
  }

  /// A flag and its value may be appended by one statement each.
  void portAppends(int first) {
    const Line &line = script.lines[script[first].line];
    std::vector<Range> arguments;
    for (int open = first; isAppend(open) && script.receiversOf(open) == script.receiversOf(first);
         open = script.after(open) + first - line.first) {
      if (script.lines[script[open].line].indent != line.indent) break;
      arguments.push_back(script.itemsIn(open).front());
      seen.insert(open + 1);
    }
    for (const Item &item : classify(arguments, first))
      if (item.differs && choose(item.tokens, item, "", "[", "]"))
        fix().replace(script[item.tokens.first - 2].span, "extend");
  }

  void portLoneString(int id) {
    const StringRef value = script[id].text;
    if (!value.ltrim().starts_with("-") || script.is(id + 1, "in") || script.is(id - 1, "==")) return;
    if (script.is(id + 1, ".") && script.is(id + 2, "split") && script.is(id + 4, ")") && !script.isString(id - 1)) {
      const std::vector<Item> items = classify(Range{id, id + 1}, id);
      if (!items.empty() && items.front().differs) choose({id, id + 5}, items, "(", "", ")");
    } else if (llvm::any_of(classifyNvccFlags(wordsOf(value)), isSurelyNvccs) && !script.isUnderPlatformTest(id)) {
      reportUnchanged(id, value.trim());
    }
  }

  const Script &script;
  BuildFile &file;
  const std::set<StringRef> nvccNames, libraryNames;
  std::set<int> seen; ///< The strings that a list or an append has dealt with.
};

} // namespace

void portFlags(const Script &script, BuildFile &file) { FlagPorter(script, file).run(); }

} // namespace cu2hip::python
