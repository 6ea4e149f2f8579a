#include "report/diff_rows.h"

#include "fix/lines.h"

#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>
#include <utility>

namespace cu2hip {
namespace {

constexpr unsigned contextLines = 3;

using Pieces = std::vector<std::string>;

/// One side of a change, broken into lines as its text is added.
struct Side {
  std::vector<Pieces> lines{{""}};

  void add(StringRef text, bool isEdited) {
    for (;;) {
      const size_t end = std::min(text.find_first_of("\r\n"), text.size());
      Pieces &line = lines.back();
      if (end > 0 && (line.size() % 2 == 0) != isEdited) line.emplace_back();
      line.back() += text.take_front(end);
      if (end == text.size()) return;
      text = text.substr(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
      lines.push_back({""});
    }
  }
};

/// The old lines from `first` on that are `removed`, and what stands in their place.
struct Replacement {
  unsigned first = 0;
  std::vector<Pieces> removed, added;
};

Replacement withoutCommonLines(unsigned first, llvm::ArrayRef<Pieces> removed, llvm::ArrayRef<Pieces> added) {
  const auto areSame = [](const Pieces &a, const Pieces &b) { return llvm::join(a, "") == llvm::join(b, ""); };
  while (!removed.empty() && !added.empty() && areSame(removed.back(), added.back())) {
    removed = removed.drop_back();
    added = added.drop_back();
  }
  for (; !removed.empty() && !added.empty() && areSame(removed.front(), added.front()); ++first) {
    removed = removed.drop_front();
    added = added.drop_front();
  }
  return {first, removed, added};
}

/// Takes the edits that share lines with the first one.
Replacement takeReplacement(StringRef text, const LineIndex &lines, llvm::ArrayRef<Edit> &edits) {
  const unsigned first = lines.lineOf(edits.front().span.begin);
  unsigned last = first;
  unsigned copied = lines.spanOf(first).begin;
  Side before, after;
  const auto keepUntil = [&](unsigned offset) {
    for (Side *side : {&before, &after}) side->add(text.slice(copied, offset), false);
  };
  for (; !edits.empty() && lines.lineOf(edits.front().span.begin) <= last; edits = edits.drop_front()) {
    const Edit &edit = edits.front();
    keepUntil(edit.span.begin);
    before.add(text.slice(edit.span.begin, edit.span.end), true);
    after.add(edit.text, true);
    copied = edit.span.end;
    last = lines.lineOf(copied);
  }
  keepUntil(lines.spanOf(last).end);
  // Nothing after a file's last line end is no line.
  for (Side *side : {&before, &after})
    if (lines.spanOf(last).end == text.size() && side->lines.back() == Pieces{""}) side->lines.pop_back();
  return withoutCommonLines(first, before.lines, after.lines);
}

} // namespace

std::vector<DiffRow> diffRows(StringRef text, llvm::ArrayRef<Edit> edits, llvm::ArrayRef<unsigned> shownLines) {
  using enum DiffRow::Type;
  const LineIndex lines(text);
  const unsigned lineCount = text.empty() ? 0 : lines.lineOf(text.size() - 1);
  std::set<unsigned> shown;
  const auto showAround = [&](unsigned first, unsigned end) {
    for (unsigned line = first - std::min(first - 1, contextLines); line < end + contextLines; ++line)
      shown.insert(line);
  };
  std::multimap<unsigned, Replacement> replacements;
  while (!edits.empty()) {
    Replacement replacement = takeReplacement(text, lines, edits);
    showAround(replacement.first, replacement.first + replacement.removed.size());
    replacements.emplace(replacement.first, std::move(replacement));
  }
  for (const unsigned line : shownLines) showAround(line, line + 1);

  std::vector<DiffRow> rows;
  unsigned oldLine = 1, newLine = 1;
  auto next = replacements.begin();
  for (const unsigned line : shown) {
    if (line > oldLine && line <= lineCount) rows.push_back({Gap, 0, 0, {}});
    if (line > oldLine) newLine += line - std::exchange(oldLine, line);
    for (; next != replacements.end() && next->first <= line; ++next) {
      for (Pieces &pieces : next->second.removed) rows.push_back({Removed, oldLine++, 0, std::move(pieces)});
      for (Pieces &pieces : next->second.added) rows.push_back({Added, 0, newLine++, std::move(pieces)});
    }
    if (const Span span = lines.spanOf(line); line == oldLine && line <= lineCount)
      rows.push_back({Context, oldLine++, newLine++, {text.slice(span.begin, span.end).str()}});
  }
  return rows;
}

} // namespace cu2hip
