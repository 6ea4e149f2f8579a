// Gives AMD its own form of each command that holds nvcc's flags.
#include "buildfiles/cmake/rewrite.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef cudaConditions[] = {"$<COMPILE_LANGUAGE:CUDA>", "$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>"};

constexpr StringRef hostFlags = "HIP_HOST_FLAGS";

bool addsOptions(const Command &command) {
  return command.is(
      {"target_compile_options", "add_compile_options", "target_link_options", "add_link_options", "add_definitions"});
}

/// Where flags can stand though nothing says that they are nvcc's. A function of the project's own counts.
std::optional<ArgumentRange> placeForFlags(const Site &site) {
  const Command &command = site.command;
  if (const std::optional<Assignment> assignment = assignmentOf(command))
    return assignment->isDerived ? std::nullopt : std::optional(assignment->values);
  if (addsOptions(command))
    return ArgumentRange{StringRef(command.name).starts_with("target_") ? 2U : 0U, command.size()};
  if (command.is({"set_property", "set_target_properties", "set_source_files_properties"}) ||
      site.project.ownCommands.contains(command.name))
    return ArgumentRange{0, command.size()};
  return std::nullopt;
}

std::string unescaped(StringRef word) { return llvm::join(llvm::split(word, "\\\""), "\""); }

class FlagPorter {
public:
  FlagPorter(const Site &site, Sink sink)
      : site(site), command(site.command), sink(sink), words(splitWords(site.script.text(), command, sink.arguments)),
        onAmd(words.all.size()),
        removesArguments(sink.role != Role::None || assignmentOf(command) || addsOptions(command)),
        setsCompileFlags(command.has("COMPILE_FLAGS")) {
    for (const Word &word : words.all) written.emplace(word.conditional, word.text);
    for (const Word &word : words.all) ++partsByConditional[word.conditional];
    for (const Conditional &inner : words.conditionals) ++partsByConditional[inner.parent];
  }

  void run() {
    for (size_t first = 0, end = 0; first < words.all.size(); first = end) {
      while (end < words.all.size() && words.all[end].conditional == words.all[first].conditional) ++end;
      translateRun(first, end);
    }
    if (llvm::any_of(onAmd, [](const auto &text) { return text.has_value(); })) write();
  }

private:
  bool isRemoved(size_t index) const { return onAmd[index] == ""; }

  void translateRun(size_t first, size_t end) {
    const Limits limits = limitsOf(words, words.all[first]);
    if (limits.isForOtherLanguages) return;
    std::vector<std::string> texts;
    for (size_t at = first; at < end; ++at) texts.push_back(unescaped(words.all[at].text));
    const std::vector<NvccFlag> flags = classifyNvccFlags(texts);
    if (site.reach == Reach::Nvcc || (limits.isForNvcc && (site.script.servesOtherCompilers || !limits.isForCuda))) {
      for (const NvccFlag &flag : flags) reportIfLost(flag, words.all[first + flag.first]);
      return;
    }
    const bool showsNvcc = llvm::any_of(flags, [&](const NvccFlag &flag) {
      return flag.isDistinctive ||
             (addsOptions(command) && (flag.name == "device-debug" || texts[flag.first] == "-arch=native"));
    });
    if (sink.role == Role::None && !limits.isForCuda && !showsNvcc) return;
    for (const NvccFlag &flag : flags) translate(flag, first + flag.first);
    narrowCondition(first, end);
  }

  /// AMD takes the file's own flags for other compilers, which may lack one that changes results.
  void reportIfLost(const NvccFlag &flag, const Word &word) const {
    if (!flag.changesResults || flag.amd.empty() ||
        site.project.context.memo.of([&] { return site.script.text().contains(flag.amd.front()); }, &site.script,
                                     flag.amd.front()))
      return;
    site.script.file->changes.findings.push_back(
        {word.span.begin, Severity::Warning, rule.str(),
         fmt::format("AMD takes this file's flags for Clang, which have nothing like '{}'", word.text),
         fmt::format("add {} to them", llvm::join(flag.amd, " "))});
  }

  /// CMake drops an option that it has seen before, so -Xarch_host must be one option with its flag.
  static void groupHostFlags(std::vector<std::string> &items, bool isQuoted) {
    for (auto item = items.begin(); (item = std::find(item, items.end(), forHostAlone)) != items.end();) {
      item[1] = fmt::format("SHELL:{}{} {}", forHostAlone, isQuoted ? "" : "\\", item[1]);
      item = items.erase(item);
    }
  }

  void translate(NvccFlag flag, size_t at) {
    const Word &word = words.all[at];
    // The host compiler's -Werror takes no value.
    const bool isHostWerror = word.text == "-Werror" && (flag.lacksValue || flag.value.starts_with('-') ||
                                                         referencedVariable(flag.value).starts_with(choiceVariable));
    const bool hasExpression = flag.kind == FlagKind::Translated && word.text.contains("$<") && !flag.isDistinctive;
    if (flag.name == "std" && sink.role == Role::CommandLine && !flag.lacksValue && site.project.needsCxx17 &&
        (StringRef(flag.value).contains('$') || flag.value < "c++17")) {
      flag.kind = FlagKind::Translated;
      flag.amd = {StringRef(flag.value).contains('$') ? "-std=" + flag.value : "-std=c++17"};
    }
    if (flag.kind == FlagKind::Common || isHostWerror || hasExpression) return;
    if (flag.kind == FlagKind::Untranslatable)
      return site.report(word.span.begin, Severity::Error, fmt::format("'{}' has no counterpart on AMD", word.text),
                         flag.advice);
    if (!flag.advice.empty())
      site.report(word.span.begin, Severity::Warning, fmt::format("'{}' works differently on AMD", word.text),
                  flag.advice);
    // CMake says by itself what to make and from which language, and passes the same flags to the link.
    if (sink.role != Role::CommandLine) std::erase(flag.amd, "-c");
    if (sink.role != Role::CommandLine && flag.name == "x") flag.amd.clear();
    if (flag.name == "device-debug" && written.contains({word.conditional, flag.amd.front()})) flag.amd.clear();
    for (size_t next = 1; next < flag.count; ++next) onAmd[at + next] = "";
    onAmd[at] = spelled(flag, word);
  }

  std::string throughHostFlags(StringRef flags, bool isString) const {
    std::vector<std::string> &before = site.rewrite.before;
    const size_t count = llvm::count_if(before, [](StringRef line) { return line.starts_with("cu2hip_host_flags"); });
    const std::string name = count == 0 ? hostFlags.str() : fmt::format("{}_{}", hostFlags, count + 1);
    before.push_back(fmt::format("cu2hip_host_flags({}{} {})", name, isString ? " STRING" : "",
                                 withHipVariables(site.project, flags)));
    site.rewrite.needsModule = true;
    return fmt::format("${{{}}}", name);
  }

  std::string spelled(NvccFlag &flag, const Word &word) const {
    const Argument &argument = command.arguments[word.argument];
    const bool isQuoted = argument.form == Argument::Form::Quoted;
    const bool isString = sink.role == Role::FlagString || word.isInShell || setsCompileFlags ||
                          (isQuoted && argument.text.contains(' ') && sink.role != Role::CommandLine);
    for (std::string &item : flag.amd) {
      StringRef glue = site.project.glueOf.lookup(referencedVariable(item));
      const bool isForHost = (flag.name == "compiler-options" && StringRef(item).starts_with("${")) ||
                             (flag.name == "std" && StringRef(item).contains("${"));
      // The module keeps a target's flags from its device code, but cannot see into a command.
      if (isForHost && (glue == "," || sink.role == Role::CommandLine)) {
        const bool isInString = sink.role != Role::CommandLine || (isQuoted && argument.inner != word.span);
        item = throughHostFlags(item, isInString);
        glue = isInString ? " " : "";
      }
      const bool isOption = sink.role == Role::Options || sink.role == Role::None;
      item = (glue == " " && isOption && !isString ? "SHELL:" : "") + withHipVariables(site.project, item);
      item = llvm::join(llvm::split(item, '"'), "\\\"");
    }
    const bool takesOptions =
        StringRef(command.name).ends_with("_options") || (sink.role == Role::Options && !isString);
    if (takesOptions && !word.isInShell) groupHostFlags(flag.amd, isQuoted);
    const bool staysOneArgument = isQuoted || word.conditional || !removesArguments;
    if (flag.amd.size() > 1 && isString && !isQuoted && argument.inner == word.span)
      return '"' + llvm::join(flag.amd, " ") + '"';
    if (sink.role == Role::CommandLine && isQuoted && argument.inner == word.span) return llvm::join(flag.amd, "\" \"");
    return llvm::join(flag.amd, (isString && isQuoted) || !staysOneArgument ? " " : ";");
  }

  /// What AMD drops as a whole needs no second command, only a narrower condition.
  void narrowCondition(size_t first, size_t end) {
    const std::optional<size_t> at = words.all[first].conditional;
    if (!at || !llvm::is_contained(cudaConditions, words.conditionals[*at].condition)) return;
    if (partsByConditional[at] != end - first ||
        !llvm::all_of(llvm::seq(first, end), [&](size_t index) { return isRemoved(index); }))
      return;
    site.replace(words.conditionals[*at].span, "$<COMPILE_LANG_AND_ID:HIP,NVIDIA>");
    for (size_t index = first; index < end; ++index) onAmd[index].reset();
  }

  bool addsNothingOnAmd() const {
    const std::optional<Assignment> assignment = assignmentOf(command);
    const StringRef name = assignment ? command[assignment->name] : "";
    bool adds = assignment ? assignment->appends : addsOptions(command);
    for (const auto &[index, word] : llvm::enumerate(words.all)) {
      if (assignment && referencedVariable(word.text) == name && assignment->values.end == command.size())
        adds = true;
      else if (!isRemoved(index))
        return false;
    }
    return adds;
  }

  void writeArgument(size_t first, size_t end, bool mayRemove) const {
    const size_t index = words.all[first].argument;
    const Argument &argument = command.arguments[index];
    const auto range = llvm::seq(first, end);
    const bool isBalanced = argument.text.count("$<") == argument.text.count('>');
    if (isBalanced && llvm::all_of(range, [&](size_t at) { return isRemoved(at); }))
      return mayRemove ? site.replaceOnAmd(site.spanToRemove(index), "") : site.replaceOnAmd(argument.span, "\"\"");
    if (sink.role == Role::CommandLine && argument.form == Argument::Form::Quoted && end == first + 1 &&
        StringRef(onAmd[first].value_or("")).contains(hostFlags)) {
      // In quotes, a list would be one argument.
      return site.replaceOnAmd(argument.span, llvm::join(llvm::split(*onAmd[first], "\" \""), " "));
    }
    bool followsKeptWord = false;
    for (const size_t at : range) {
      Span span = words.all[at].span;
      const auto gapBefore = [&](size_t right) {
        return Span{words.all[right - 1].span.end, words.all[right].span.begin};
      };
      const auto isPlain = [&](Span gap) { return site.textOf(gap).trim(" \t;").empty(); };
      if (isRemoved(at) && followsKeptWord && isPlain(gapBefore(at)))
        span.begin = gapBefore(at).begin;
      else if (isRemoved(at) && !followsKeptWord && at + 1 < end && isPlain(gapBefore(at + 1)))
        span.end = gapBefore(at + 1).end;
      followsKeptWord |= !isRemoved(at);
      if (onAmd[at]) site.replaceOnAmd(span, *onAmd[at]);
    }
  }

  void write() const {
    if (addsNothingOnAmd()) return site.keepToNvidia();
    site.rewrite.takesLists = removesArguments;
    // `set` with no value would unset the variable.
    const bool losesAll = command.name == "set" && llvm::all_of(onAmd, [](const auto &text) { return text == ""; });
    for (size_t first = 0, end = 0; first < words.all.size(); first = end) {
      while (end < words.all.size() && words.all[end].argument == words.all[first].argument) ++end;
      writeArgument(first, end, removesArguments && !(losesAll && first == 0));
    }
  }

  const Site &site;
  const Command &command;
  const Sink sink;
  const Words words;
  std::vector<std::optional<std::string>> onAmd; ///< By word. Nothing keeps the word, and an empty text removes it.
  const bool removesArguments;                   ///< In other commands each argument has its place.
  const bool setsCompileFlags;
  std::set<std::pair<std::optional<size_t>, StringRef>> written; ///< Each word, with its conditional.
  std::map<std::optional<size_t>, size_t> partsByConditional;    ///< How many words and inner conditionals it has.
};

} // namespace

void portFlags(const Site &site) {
  const std::optional<Assignment> assignment = assignmentOf(site.command);
  if (assignment && assignment->isDerived && site.command.name != "foreach") return;
  std::vector<Sink> sinks = sinksOf(site.project, site.script, site.command);
  std::erase_if(sinks, [](const Sink &sink) { return sink.role == Role::Libraries || sink.role == Role::Languages; });
  if (site.command.name == "foreach") {
    // A loop's head cannot stand in a branch by itself.
    if (!sinks.empty() &&
        llvm::any_of(site.command.arguments, [](const Argument &item) { return item.text.starts_with("-"); }))
      site.report(site.command.span.begin, Severity::Warning, "the flags that this loop lists are not translated",
                  "put them in a variable, and port the file again");
    return;
  }
  if (const std::optional<ArgumentRange> range = placeForFlags(site); range && sinks.empty())
    sinks.push_back({Role::None, *range});
  for (const Sink &sink : sinks) FlagPorter(site, sink).run();
}

} // namespace cu2hip::cmake
