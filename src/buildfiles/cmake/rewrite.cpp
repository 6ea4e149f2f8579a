#include "buildfiles/cmake/rewrite.h"

#include "fix/apply.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef platformTest = "if(CMAKE_HIP_PLATFORM STREQUAL \"nvidia\")";

class Layout {
public:
  Layout(const CMakeFile &script, llvm::ArrayRef<Rewrite> rewrites, StringRef message)
      : text(script.text()), commands(script.syntax.commands), rewrites(rewrites), file(*script.file), message(message),
        step(indentStep()) {}

  void run() {
    for (size_t first = 0, end = 0; first < commands.size(); first = end) {
      end = first + 1;
      while (rewrites[first].splits() && end < commands.size() && joinsPrevious(end)) ++end;
      const std::string newLine = "\n" + indentOf(commands[first]).str();
      for (const auto &[rank, line] : llvm::enumerate(rewrites[first].before))
        fix().insert(commands[first].span.begin, continued(line, newLine) + newLine, rank);
      if (rewrites[first].splits())
        split(first, end, newLine);
      else
        for (const Edit &each : withoutOverlaps(rewrites[first].shared))
          fix().replace(each.span, each.span == commands[first].span && StringRef(each.text).starts_with(chooser)
                                       ? continued(each.text, newLine)
                                       : each.text.str());
      for (const auto &[rank, line] : llvm::enumerate(rewrites[end - 1].after))
        fix().insert(endWithComment(commands[end - 1]), newLine + continued(line, newLine), rank);
    }
  }

private:
  FixBuilder fix() { return file.fix(rule, message); }

  std::string continued(StringRef command, const std::string &newLine) const {
    return llvm::join(llvm::split(command, '\n'), newLine + step.str());
  }

  StringRef indentOf(const Command &command) const {
    const StringRef before = text.take_front(command.span.begin);
    return before.substr(before.rtrim(" \t").size());
  }

  /// As the file indents its first block, or else the arguments of a long command.
  StringRef indentStep() const {
    for (size_t at = 0; at + 1 < commands.size(); ++at)
      if (StringRef inner = indentOf(commands[at + 1]); commands[at].is({"if", "foreach", "function", "macro"}))
        if (inner.consume_front(indentOf(commands[at])) && !inner.empty()) return inner;
    for (const Command &command : commands)
      for (const Argument &argument : command.arguments) {
        const StringRef before = text.slice(command.span.begin, argument.span.begin);
        StringRef inner = before.substr(before.rtrim(" \t").size());
        if (before.rtrim(" \t").ends_with("\n") && inner.consume_front(indentOf(command)) &&
            llvm::is_contained({"\t", "  ", "   ", "    "}, inner))
          return inner;
      }
    return "  ";
  }

  unsigned endWithComment(const Command &command) const {
    const StringRef next = text.substr(command.span.end).ltrim(" \t\v\f");
    const bool hasLineComment = next.starts_with("#") && !next.starts_with("#[");
    return hasLineComment ? std::min(text.find_first_of("\r\n", command.span.end), text.size()) : command.span.end;
  }

  bool joinsPrevious(size_t at) const {
    const StringRef gap = text.slice(endWithComment(commands[at - 1]), commands[at].span.begin);
    return rewrites[at].splits() && rewrites[at].before.empty() && rewrites[at - 1].after.empty() &&
           gap.trim().empty() && gap.count('\n') <= 1;
  }

  /// The command's text, one step further in. The inside of a quotation stays as it is.
  std::string nested(Span span, llvm::ArrayRef<Edit> replacements) const {
    const std::string ported =
        llvm::join(llvm::split(applyEdits(text, span, withoutOverlaps(replacements)), "\r\n"), "\n");

    const Syntax syntax = parse(ported);
    const auto isInArgument = [&](unsigned offset) {
      if (syntax.commands.empty()) return true;
      const std::vector<Argument> &arguments = syntax.commands[0].arguments;
      const auto next =
          llvm::partition_point(arguments, [&](const Argument &argument) { return argument.span.end <= offset; });
      return next != arguments.end() && next->span.contains(offset);
    };
    std::string result = step.str();
    for (unsigned at = 0; at < ported.size(); ++at) {
      result += ported[at];
      if (ported[at] == '\n' && ported[at + 1] != '\n' && !isInArgument(at)) result += step;
    }
    return result;
  }

  void split(size_t first, size_t end, const std::string &newLine) {
    std::string nvidia, amd;
    for (size_t at = first; at < end; ++at) {
      const Rewrite &rewrite = rewrites[at];
      nvidia += newLine + nested({commands[at].span.begin, endWithComment(commands[at])}, rewrite.shared);
      if (rewrite.isNvidiaOnly) continue;
      std::vector<Edit> both = rewrite.amd;
      llvm::append_range(both, rewrite.shared);
      amd += newLine + nested(commands[at].span, both);
    }
    fix().replace({commands[first].span.begin, endWithComment(commands[end - 1])},
                  platformTest.str() + nvidia + (amd.empty() ? "" : newLine + "else()" + amd) + newLine + "endif()");
  }

  StringRef text;
  llvm::ArrayRef<Command> commands;
  llvm::ArrayRef<Rewrite> rewrites;
  BuildFile &file;
  StringRef message, step;
};

} // namespace

std::vector<Edit> withoutOverlaps(llvm::ArrayRef<Edit> all) {
  std::map<std::pair<unsigned, unsigned>, Edit> sorted; // By start, and then the longest first.
  for (const Edit &each : all) sorted.try_emplace({each.span.begin, ~each.span.end}, each);
  std::vector<Edit> kept;
  for (const Edit &next : llvm::make_second_range(sorted))
    if (kept.empty() || next.span.begin >= kept.back().span.end) kept.push_back(next);
  return kept;
}

void Site::replaceOnAmd(Span span, StringRef text) const {
  if (reach == Reach::BothPlatforms) rewrite.amd.push_back({span, text});
}

Span Site::spanToRemove(size_t argument) const {
  const Span span = command.arguments[argument].span;
  const unsigned previous = argument > 0 ? command.arguments[argument - 1].span.end : span.begin;
  // A line comment must keep its line end.
  return {textOf({previous, span.begin}).contains('#') ? span.begin : previous, span.end};
}

void Site::report(unsigned offset, Severity severity, std::string message, StringRef nextStep) const {
  if (reach == Reach::BothPlatforms)
    script.file->changes.findings.push_back({offset, severity, rule.str(), std::move(message), nextStep.str()});
}

void Site::apply(Span span, const Mapping &mapping) const {
  if (mapping.hip.empty())
    return report(span.begin, Severity::Error, fmt::format("'{}' has no counterpart on AMD", textOf(span)),
                  mapping.unsupported);
  replace(span, mapping.hip);
  if (!mapping.caveat.empty())
    report(span.begin, Severity::Warning, fmt::format("'{}' works differently under HIP", textOf(span)),
           mapping.caveat);
}

void layOut(const CMakeFile &script, llvm::ArrayRef<Rewrite> rewrites, StringRef message) {
  Layout(script, rewrites, message).run();
}

} // namespace cu2hip::cmake
