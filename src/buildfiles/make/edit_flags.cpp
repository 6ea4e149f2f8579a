#include "buildfiles/make/replacements.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

/// As one argument of a call.
std::string asArgument(llvm::ArrayRef<std::string> words) {
  std::string text;
  int depth = 0;
  for (const char c : llvm::join(words, " ")) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    text += c == ',' && depth == 0 ? "$(HIP_COMMA)" : std::string(1, c);
  }
  return text;
}

bool isRuntime(const Replacement &replacement) {
  return !replacement.both.empty() &&
         llvm::all_of(replacement.both, [](StringRef word) { return word.starts_with("$(HIP_L"); });
}

/// As in `$(shell ./detect_arch.sh)`.
bool printsGpuFlags(const Word &word) {
  const Reference *call = word.soleReference();
  if (!call || call->function != "shell" || call->span != word.span || word.text.contains("*.") ||
      word.text.contains("-config") || call->arguments.front().empty() || isLookUp(call->arguments.front().front()) ||
      word.text.contains_insensitive("nvcc"))
    return false;
  return llvm::any_of(std::array{"arch", "gencode", "sm_", "gpu"},
                      [&](StringRef part) { return word.text.contains_insensitive(part); });
}

/// Where each word stands in one command of a list, between the shell's operators.
class CommandWords {
public:
  explicit CommandWords(llvm::ArrayRef<Word> words) : words(words) {}

  /// Flags must come in their order.
  void moveTo(const NvccFlag &flag) {
    own = {flag.first, flag.first + flag.count};
    while (end <= flag.first) {
      places.clear();
      for (; end < words.size() && !words[end].isOperator(); ++end)
        places.try_emplace(words[end].text, end, end).first->second.second = end;
      ++end;
    }
  }

  bool hasBefore(StringRef word) const { return places.contains(word) && places.at(word).first < own.first; }
  bool hasAfter(StringRef word) const { return places.contains(word) && places.at(word).second >= own.second; }
  bool hasBeside(StringRef word) const { return hasBefore(word) || hasAfter(word); }

private:
  llvm::ArrayRef<Word> words;
  size_t end = 0; ///< Past the operator that ends the command.
  std::pair<size_t, size_t> own;
  llvm::StringMap<std::pair<size_t, size_t>> places; ///< The first and the last.
};

/// Spans of which none lies inside another.
class OutermostSpans {
public:
  bool cover(Span span) const {
    const auto after = ends.upper_bound(span.begin);
    return after != ends.begin() && span.end <= std::prev(after)->second;
  }

  void add(Span span) {
    if (cover(span)) return;
    for (auto inner = ends.lower_bound(span.begin); inner != ends.end() && inner->second <= span.end;)
      inner = ends.erase(inner);
    ends[span.begin] = span.end;
  }

private:
  std::map<unsigned, unsigned> ends; ///< By start.
};

class FlagEditor {
public:
  FlagEditor(const MakefileContext &context, const Statement &statement, bool buildsCuda)
      : context(context), file(context.file), statement(statement), buildsCuda(buildsCuda) {}

  void edit(llvm::ArrayRef<Word> words, const Reference *call) {
    if (call && (call->function == "findstring" || call->function == "subst") &&
        words.data() == call->arguments[0].data())
      return;
    if (call && editHostFlagList(words, *call)) return;
    CommandWords command(words);
    for (const NvccFlag &flag : flagsOf(words)) {
      const llvm::ArrayRef<Word> own = words.slice(flag.first, flag.count);
      const Span span{own.front().span.begin, own.back().span.end};

      std::optional<Replacement> replacement = wholeCalls.cover(span) ? std::nullopt : replacementOf(own, flag, call);
      if (replacement && !call) dropRepeats(command, flag, *replacement);
      if (replacement && isPrefixOnly(words, flag, call)) {
        flush();
        editPrefix(own, flag, call, *replacement);
      } else if (replacement) {
        add(span, *replacement);
      } else {
        flush();
      }
    }
    flush();
  }

private:
  /// Leaves out what another flag of the same command brings. The runtime library stands where it was named last.
  static void dropRepeats(CommandWords &command, const NvccFlag &flag, Replacement &replacement) {
    command.moveTo(flag);
    for (const StringRef runtime : {"-lcudart", "-lcuda"}) {
      if (command.hasAfter(runtime)) std::erase(replacement.both, "$(HIP_LIBS)");
      if (command.hasBeside(runtime)) std::erase(replacement.both, "$(HIP_LDFLAGS)");
    }
    if (flag.name == "device-debug")
      std::erase_if(replacement.amd, [&](StringRef amd) { return command.hasBeside(amd); });
  }

  /// A call that puts -Xcompiler before each word of a list.
  bool editHostFlagList(llvm::ArrayRef<Word> words, const Reference &call) {
    const size_t count = call.arguments.size();
    if ((call.function != "addprefix" && call.function != "patsubst") || count < 2 || words.empty() ||
        words.data() != call.arguments[count - 2].data() || flagsOf(words).front().name != "compiler-options")
      return false;
    const Words &list = call.arguments.back();
    if (list.empty()) return false;
    file.choose(call.span,
                fmt::format("$(call hip_host_flags,{})", file.textOf({list.front().span.begin, list.back().span.end})));
    wholeCalls.add(call.span);
    return true;
  }

  /// A word that no known command reads may still be nvcc's, through the environment or another makefile.
  bool isNvccFlag(llvm::ArrayRef<Word> words, const NvccFlag &flag) const {
    const Word &first = words.front();
    if (flag.name.empty()) return false;
    if (!flag.isDistinctive && flag.name != "linker-options" && flag.count > 1 && words[1].text.starts_with("-"))
      return false;
    if (context.roles.has(first, Role::NvccArgument))
      return flag.isDistinctive || flag.name != "gpu-architecture" || flag.count == 1 ||
             !context.roles.has(first, Role::HostArgument);
    if (!flag.isDistinctive || statement.kind != Statement::Kind::Assignment) return false;
    const auto isNamed = [&](StringRef part) { return statement.name.contains_insensitive(part); };
    return flag.kind == FlagKind::Architecture || isNamed("cuda") || statement.name.starts_with_insensitive("nv");
  }

  std::optional<Replacement> replacementOf(llvm::ArrayRef<Word> words, const NvccFlag &flag,
                                           const Reference *call) const {
    if (context.roles.has(words.front(), Role::Printed) || context.roles.has(words.front(), Role::Answered) ||
        words.back().isOperator())
      return std::nullopt;
    const bool isArgument =
        context.roles.has(words.front(), Role::NvccArgument) || context.roles.has(words.front(), Role::HostArgument);
    if (call && call->function == "shell" && !isArgument) return std::nullopt;
    if (std::optional<Replacement> library = replaceLibrary(context, words, flag)) return library;
    if (buildsCuda)
      if (std::optional<Replacement> folder = replaceFolder(context, words, flag)) return folder;
    if (flag.name.empty()) return replaceHostFlags(words.front());
    return isNvccFlag(words, flag) ? replaceFlag(context, words, flag) : std::nullopt;
  }

  /// Flags of the host compiler that get their -Xcompiler from a substitution, or that nvcc is told to forward.
  std::optional<Replacement> replaceHostFlags(const Word &word) const {
    if (!context.roles.has(word, Role::NvccArgument)) return std::nullopt;
    if (const Reference *list = word.soleReference();
        list && list->from == "%" && llvm::is_contained({"-Xcompiler %", "-Xcompiler=%"}, list->to))
      return Replacement{{}, {fmt::format("$(call hip_host_flags,$({}))", list->variable)}, true};
    if (printsGpuFlags(word))
      return Replacement{{fmt::format("$(call hip_nvcc_flags,{})", word.text)}, {}, false, true};
    const auto forwardsFlags = [&] { return StringRef(file.file.content.text).contains("-forward-unknown"); };
    if (!mustStayOnHost(word.text) || !context.build.memo.of(forwardsFlags, &file)) return std::nullopt;
    if (!context.roles.has(word, Role::HostArgument))
      return Replacement{{}, classifyNvccFlags({"-Xcompiler", word.text.str()}).front().amd, true};
    file.report(word.span.begin, Severity::Warning,
                fmt::format("on AMD, '{}' changes device code too, if it reaches hipcc", word.text),
                "give nvcc this flag after -Xcompiler, and port again");
    return std::nullopt;
  }

  /// Whether the flag's value, or the end of it, is added elsewhere.
  static bool isPrefixOnly(llvm::ArrayRef<Word> words, const NvccFlag &flag, const Reference *call) {
    return flag.lacksValue || (call && call->function == "addprefix" && words.data() == call->arguments[0].data() &&
                               flag.first + flag.count == words.size());
  }

  void editPrefix(llvm::ArrayRef<Word> words, const NvccFlag &flag, const Reference *call, const Replacement &with) {
    const Span span{words.front().span.begin, words.back().span.end};
    const bool isDropped = flag.kind == FlagKind::Architecture || flag.kind == FlagKind::NvidiaOnly;
    if (flag.name == "compiler-options") {
      file.choose(span, asArgument(with.amd));
    } else if (flag.name == "linker-options") {
      file.respell(span, "-Xlinker ");
    } else if (isDropped && call && call->function == "addprefix") {
      file.choose(call->span, "");
      wholeCalls.add(call->span);
    } else if (context.roles.has(words.front(), Role::HostArgument) && !flag.isDistinctive) {
      return;
    } else {
      file.report(span.begin, Severity::Error,
                  fmt::format("'{}' gets its value elsewhere, so it is not ported", words.front().text),
                  "write the flag and its value together, and port again");
    }
  }

  /// Neighbours that change in the same way share one call.
  void add(Span span, Replacement replacement) {
    if (run && isRuntime(*run) && isRuntime(replacement))
      run->keepsOriginal = replacement.keepsOriginal = run->keepsOriginal || replacement.keepsOriginal;
    const bool breaksLine = run && !replacement.keepsOriginal && file.textOf({runSpan.end, span.begin}).contains('\\');
    if (run && (run->keepsOriginal != replacement.keepsOriginal || breaksLine ||
                (run->keepsOriginal && run->both.empty() && !replacement.both.empty())))
      flush();
    if (!run) {
      run.emplace().keepsOriginal = replacement.keepsOriginal;
      runSpan = span;
    }
    runSpan.end = span.end;
    for (const std::string &word : replacement.both)
      if (!word.starts_with("$(HIP_") || !llvm::is_contained(run->both, word)) run->both.push_back(word);
    llvm::append_range(run->amd, replacement.amd);
    run->usesHelper |= replacement.usesHelper || !replacement.amd.empty();
    file.namesHipIncludes |= replacement.namesHipIncludes;
    file.namesHipLibraries |= replacement.namesHipLibraries;
  }

  void flush() {
    if (!run) return;
    if (llvm::is_contained(run->both, "$(HIP_LIBS)")) std::erase(run->both, "$(HIP_LDFLAGS)");
    std::string both = llvm::join(run->both, " ");
    if (run->keepsOriginal) {
      file.wrap(runSpan, fmt::format("{}{}$(if $(HIP_AMD),{},", both, both.empty() ? "" : " ", asArgument(run->amd)),
                ")");
    } else {
      if (!run->amd.empty())
        both += fmt::format("{}$(if $(HIP_AMD),{})", both.empty() ? "" : " ", asArgument(run->amd));
      const StringRef before = file.textOf({0, runSpan.begin}),
                      after = StringRef(file.file.content.text).substr(runSpan.end);
      if (both.empty() && after.starts_with(" "))
        ++runSpan.end;
      else if (both.empty() && before.ends_with(" "))
        --runSpan.begin;
      if (run->usesHelper)
        file.replace(runSpan, both);
      else
        file.respell(runSpan, both);
    }
    wholeCalls.add(runSpan);
    run.reset();
  }

  const MakefileContext &context;
  Makefile &file;
  const Statement &statement;
  bool buildsCuda;
  std::optional<Replacement> run;
  Span runSpan;
  OutermostSpans wholeCalls; ///< Text that is already ported, with the calls inside it.
};

} // namespace

void editFlags(const MakefileContext &context, bool buildsCuda) {
  for (const Statement &statement : context.file.script.statements) {
    if (statement.kind == Statement::Kind::Rule || statement.kind == Statement::Kind::Include) continue;
    FlagEditor editor(context, statement, buildsCuda);
    forEachList(statement.words, [&](const Words &words, const Reference *call) { editor.edit(words, call); });
  }
}

} // namespace cu2hip::make
