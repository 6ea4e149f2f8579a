#include "report/diff_rows.h"

#include "fix/apply.h"
#include "fix/hunks.h"

#include <set>
#include <utility>

namespace cu2hip {
namespace {

MarkedLine withoutLineEnd(MarkedLine line) {
  line.back().resize(StringRef(line.back()).rtrim(anyLineEnd).size());
  if (line.size() > 1 && line.back().empty()) line.pop_back();
  return line;
}

} // namespace

std::vector<DiffRow> diffRows(StringRef text, llvm::ArrayRef<Edit> edits, llvm::ArrayRef<unsigned> shownLines,
                              const std::set<unsigned> &loneLines) {
  using enum DiffRow::Type;
  const LineIndex lines(text);
  const unsigned lineCount = lines.lineCount();
  std::set<unsigned> shown;
  const auto showAround = [&](unsigned first, unsigned end) {
    for (unsigned line = first - std::min(first - 1, contextLines); line < end + contextLines; ++line)
      shown.insert(line);
  };
  const std::vector<Hunk> hunks = findHunks(text, withLocalLineEnds(text, edits), anyLineEnd);
  for (const Hunk &hunk : hunks) showAround(hunk.first, hunk.first + hunk.removed.size());
  for (const unsigned line : shownLines) showAround(line, line + 1);

  std::vector<DiffRow> rows;
  unsigned oldLine = 1, newLine = 1;
  auto next = hunks.begin();
  std::set<unsigned> all = shown;
  all.insert(loneLines.begin(), loneLines.end());
  for (const unsigned line : all) {
    if (line > oldLine) newLine += line - std::exchange(oldLine, line);
    for (; next != hunks.end() && next->first <= line; ++next) {
      for (const MarkedLine &old : next->removed) rows.push_back({Removed, oldLine++, 0, withoutLineEnd(old)});
      for (const MarkedLine &added : next->added) rows.push_back({Added, 0, newLine++, withoutLineEnd(added)});
    }
    if (const Span span = lines.spanOf(line); line == oldLine && line <= lineCount)
      rows.push_back(
          {shown.contains(line) ? Context : Lone, oldLine++, newLine++, {text.slice(span.begin, span.end).str()}});
  }
  return rows;
}

} // namespace cu2hip
