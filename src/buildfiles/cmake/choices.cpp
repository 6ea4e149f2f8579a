// Lets a command stay one command where only some of its flags differ between the platforms:
//
//   cu2hip_choose(HIP_CHOICE AMD -g NVIDIA -G)
//   target_compile_options(app PRIVATE -O2 ${HIP_CHOICE})
#include "buildfiles/cmake/rewrite.h"

#include "fix/apply.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef separators = " \t\r\n;";

/// Neighbouring words that differ, and what each platform has there.
struct Choice {
  Span span;
  std::string amd, nvidia; ///< As arguments.
  bool needsQuotes = false;
};

/// A toolchain file or a package's file is also read where the module is not.
bool seesModule(const Site &site) {
  return site.script.isListsFile() ||
         (!site.script.isPackageFile() && !site.project.graph.entrancesOf(site.script).empty());
}

std::vector<Span> differingSpans(const Site &site) {
  std::vector<Span> spans;
  for (const Edit &edit : withoutOverlaps(site.rewrite.amd))
    if (!spans.empty() && site.textOf({spans.back().end, edit.span.begin}).trim(separators).empty())
      spans.back().end = edit.span.end;
    else
      spans.push_back(edit.span);
  return spans;
}

/// A command's edits, in the order of their starts.
class SortedEdits {
public:
  /// Those that start together keep their order.
  explicit SortedEdits(llvm::ArrayRef<Edit> unsorted) {
    std::set<std::pair<unsigned, const Edit *>> order;
    for (const Edit &edit : unsorted) order.emplace(edit.span.begin, &edit);
    for (const Edit *edit : llvm::make_second_range(order)) {
      edits.push_back(*edit);
      furthestEnds.push_back(std::max(furthestEnds.back(), edit->span.end));
    }
  }

  /// The text of the span, with the edits that lie inside it.
  std::string textOf(const Site &site, Span span) const {
    std::vector<Edit> inside(edits.begin() + firstFrom(span.begin), edits.begin() + firstFrom(span.end + 1));
    std::erase_if(inside, [&](const Edit &edit) { return !span.contains(edit.span); });
    return StringRef(applyEdits(site.script.text(), span, withoutOverlaps(inside))).trim(separators).str();
  }

  bool straddle(Span span) const {
    return furthestEnds[firstFrom(span.begin)] > span.begin || furthestEnds[firstFrom(span.end)] > span.end;
  }

private:
  ptrdiff_t firstFrom(unsigned offset) const {
    return llvm::partition_point(edits, [&](const Edit &edit) { return edit.span.begin < offset; }) - edits.begin();
  }

  std::vector<Edit> edits;
  std::vector<unsigned> furthestEnds{0}; ///< Of the first so many edits.
};

std::string onOneLine(StringRef text) {
  std::vector<StringRef> lines;
  for (const StringRef line : llvm::split(text, '\n'))
    if (!line.trim().empty()) lines.push_back(line.trim());
  return llvm::join(lines, " ");
}

bool isOneArgument(StringRef text) {
  return text.starts_with("\"") ? text.ends_with("\"") && text.count('"') == 2
                                : text.find_first_of(" \t\n;$") == StringRef::npos;
}

/// Nothing where a variable cannot stand for the text.
std::optional<Choice> choiceAt(const Site &site, Span span, const SortedEdits &forAmd, const SortedEdits &shared) {
  const Rewrite &rewrite = site.rewrite;
  if (span.begin <= site.command.nameSpan.end || shared.straddle(span)) return std::nullopt;
  const StringRef written = site.textOf(span), words = written.trim(separators);
  const unsigned begin = span.begin + (words.data() - written.data());
  Choice choice{
      {begin, begin + static_cast<unsigned>(words.size())}, forAmd.textOf(site, span), shared.textOf(site, span)};

  const auto holder = llvm::partition_point(
      site.command.arguments, [&](const Argument &argument) { return argument.span.end < choice.span.end; });
  const bool hasHolder = holder != site.command.arguments.end() && holder->span.contains(choice.span);
  if (words.empty() || (hasHolder && holder->form == Argument::Form::Bracket)) return std::nullopt;
  if (!rewrite.takesLists && choice.amd.empty()) return std::nullopt;
  if (hasHolder && holder->form == Argument::Form::Quoted && holder->inner.contains(choice.span)) {
    if (words.contains('\n')) return std::nullopt;
    // AMD may get several arguments for it.
    if (rewrite.takesLists && holder->inner == choice.span) choice.span = holder->span;
    for (std::string *text : {&choice.amd, &choice.nvidia})
      if (!text->empty()) *text = '"' + *text + '"';
    return choice;
  }
  if (!rewrite.takesLists) {
    if (!hasHolder || !isOneArgument(choice.amd) || !isOneArgument(choice.nvidia)) return std::nullopt;
    choice.needsQuotes = holder->span == choice.span;
  }
  choice.amd = onOneLine(choice.amd);
  choice.nvidia = onOneLine(choice.nvidia);
  return choice;
}

std::string callFor(const Choice &choice, StringRef variable) {
  constexpr size_t longestOnOneLine = 70;
  const StringRef gap = choice.amd.size() + choice.nvidia.size() > longestOnOneLine ? "\n" : " ";
  const std::string amd = choice.amd.empty() || choice.amd == "\"\"" ? "" : fmt::format("{}AMD {}", gap, choice.amd);
  return fmt::format("{}({}{}{}NVIDIA {})", chooser, variable, amd, gap, choice.nvidia);
}

/// Whether the command does nothing but give a variable the choice.
bool onlySets(const Command &command, const Choice &choice) {
  return command.name == "set" && command.size() > 1 &&
         choice.span == Span{command.arguments[1].span.begin, command.arguments.back().span.end};
}

} // namespace

void chooseInPlace(const Site &site) {
  Rewrite &rewrite = site.rewrite;
  if (rewrite.isNvidiaOnly || rewrite.amd.empty() || !seesModule(site)) return;
  std::vector<Edit> both = rewrite.amd;
  llvm::append_range(both, rewrite.shared);
  const SortedEdits forAmd(both), shared(rewrite.shared);
  std::vector<Choice> choices;
  for (const Span span : differingSpans(site))
    if (std::optional<Choice> choice = choiceAt(site, span, forAmd, shared))
      choices.push_back(std::move(*choice));
    else
      return;

  rewrite.amd.clear();
  rewrite.needsModule = true;
  if (onlySets(site.command, choices.front())) {
    const std::string variable = shared.textOf(site, site.command.arguments.front().span);
    rewrite.shared = {{site.command.span, callFor(choices.front(), variable)}};
    return;
  }
  std::erase_if(rewrite.shared, [&](const Edit &edit) {
    const auto choice =
        llvm::partition_point(choices, [&](const Choice &each) { return each.span.end < edit.span.end; });
    return choice != choices.end() && choice->span.contains(edit.span);
  });
  for (const auto &[index, choice] : llvm::enumerate(choices)) {
    const std::string variable = index == 0 ? choiceVariable.str() : fmt::format("{}_{}", choiceVariable, index + 1);
    rewrite.before.push_back(callFor(choice, variable));

    site.replace(choice.span, choice.needsQuotes ? "\"${" + variable + "}\"" : "${" + variable + "}");
  }
}

} // namespace cu2hip::cmake
