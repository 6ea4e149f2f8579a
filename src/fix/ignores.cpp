#include "fix/ignores.h"

#include "fix/lines.h"

#include <llvm/ADT/StringExtras.h>

#include <map>

namespace cu2hip {
namespace {

constexpr StringRef marker = "cu2hip-ignore";

struct Comment {
  unsigned offset = 0;
  StringRef form; ///< What follows the marker, as in "-begin".
  std::vector<std::string> rules;
  bool isWhole = true;
};

/// The marker must open the comment, so that prose can speak of it.
std::optional<Comment> readComment(StringRef text, Span span) {
  StringRef rest = text.slice(span.begin, span.end).ltrim("/*#!<-[ \t");
  Comment comment{static_cast<unsigned>(rest.data() - text.data())};
  if (!rest.consume_front(marker)) return std::nullopt;
  comment.form = rest.take_while([](char c) { return llvm::isAlnum(c) || c == '-'; });
  rest = rest.drop_front(comment.form.size()).ltrim(" \t");
  if (rest.consume_front("[")) {
    comment.isWhole = rest.contains(']');
    for (const StringRef rule : llvm::split(rest.split(']').first, ',')) comment.rules.push_back(rule.trim().str());
    comment.isWhole &= !llvm::is_contained(comment.rules, "");
  }
  return comment;
}

std::vector<Span> merged(std::vector<Span> spans) {
  llvm::sort(spans);
  std::vector<Span> result;
  for (const Span span : spans) {
    if (result.empty() || result.back().end < span.begin) result.push_back(span);
    result.back().end = std::max(result.back().end, span.end);
  }
  return result;
}

} // namespace

Ignores::Ignores(StringRef text, llvm::ArrayRef<Span> comments) {
  if (!text.contains(marker)) return;
  const LineIndex lines(text);
  std::map<std::string, std::vector<Span>> spans;
  const auto cover = [&](const Comment &comment, unsigned firstLine, unsigned lastLine) {
    const Span span{lines.spanOf(firstLine).begin, lines.spanOf(lastLine + 1).begin};
    if (comment.rules.empty()) spans[""].push_back(span);
    for (const std::string &rule : comment.rules) spans[rule].push_back(span);
  };
  const auto reject = [&](const Comment &comment, StringRef cause, StringRef nextStep) {
    mistakes.push_back({comment.offset, Severity::Warning, ignoreCommentRule.str(),
                        fmt::format("this comment ignores nothing: {}", cause), nextStep.str()});
  };

  std::vector<Comment> open;
  for (const Span span : comments) {
    const std::optional<Comment> comment = readComment(text, span);
    if (!comment) continue;
    const unsigned first = lines.lineOf(span.begin);
    const unsigned last = lines.lineOf(span.end - 1);
    const bool standsAlone = text.slice(lines.spanOf(first).begin, span.begin).trim().empty() &&
                             text.slice(span.end, lines.spanOf(last).end).trim().empty();
    if (!comment->isWhole) {
      reject(*comment, "its list of rules is malformed", "write cu2hip-ignore[rule] or cu2hip-ignore[rule, rule]");
      continue;
    }
    for (const std::string &rule : comment->rules) mentions.push_back({comment->offset, rule});
    if (comment->form == "-next-line" || (comment->form.empty() && standsAlone))
      cover(*comment, last + 1, last + 1);
    else if (comment->form.empty() || comment->form == "-line")
      cover(*comment, first, last);
    else if (comment->form == "-begin")
      open.push_back(*comment);
    else if (comment->form != "-end")
      reject(*comment, fmt::format("there is no '{}{}'", marker, comment->form),
             "write cu2hip-ignore, cu2hip-ignore-next-line, cu2hip-ignore-begin or cu2hip-ignore-end");
    else if (open.empty())
      reject(*comment, "no range is open", "put cu2hip-ignore-begin before the lines to ignore");
    else {
      cover(open.back(), lines.lineOf(open.back().offset), last);
      open.pop_back();
    }
  }
  for (const Comment &comment : open)
    reject(comment, "its range never ends", "put cu2hip-ignore-end after the lines to ignore");
  for (auto &[rule, covered] : spans) linesByRule.emplace_back(rule, merged(std::move(covered)));
}

bool Ignores::covers(unsigned offset, StringRef rule) const {
  return llvm::any_of(linesByRule, [&](const auto &entry) {
    const auto &[name, spans] = entry;
    const auto found = llvm::partition_point(spans, [&](Span span) { return span.end <= offset; });
    return (name.empty() || name == rule) && found != spans.end() && found->contains(offset);
  });
}

} // namespace cu2hip
