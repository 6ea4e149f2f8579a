#include "fix/hunks.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// One side of a change, broken into lines as its text is added.
struct Side {
  StringRef lineEnds;
  std::vector<MarkedLine> lines;
  bool isAtLineStart = true;

  void add(StringRef text, bool isEdited) {
    while (!text.empty()) {
      if (isAtLineStart) lines.push_back({""});
      const size_t end = text.find_first_of(lineEnds);
      isAtLineStart = end != StringRef::npos;
      const size_t size = isAtLineStart ? end + (text.substr(end).starts_with("\r\n") ? 2 : 1) : text.size();
      MarkedLine &line = lines.back();
      if ((line.size() % 2 == 0) != isEdited) line.emplace_back();
      line.back() += text.take_front(size);
      text = text.drop_front(size);
    }
  }
};

Hunk withoutCommonLines(unsigned first, llvm::ArrayRef<MarkedLine> removed, llvm::ArrayRef<MarkedLine> added) {
  const auto areSame = [](const MarkedLine &a, const MarkedLine &b) { return llvm::join(a, "") == llvm::join(b, ""); };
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

} // namespace

std::vector<Hunk> findHunks(StringRef text, llvm::ArrayRef<Edit> edits, StringRef lineEnds) {
  const LineIndex lines(text, lineEnds);
  std::vector<Hunk> hunks;
  while (!edits.empty()) {
    const unsigned first = lines.lineOf(edits.front().span.begin);
    unsigned copied = lines.startOf(first);
    Side before{lineEnds, {}}, after{lineEnds, {}};
    const auto keepUntil = [&](unsigned offset) {
      for (Side *side : {&before, &after}) side->add(text.slice(copied, offset), false);
    };
    for (; !edits.empty() && lines.lineOf(edits.front().span.begin) <= lines.lineOf(copied);
         edits = edits.drop_front()) {
      const Edit &edit = edits.front();
      keepUntil(edit.span.begin);
      before.add(text.slice(edit.span.begin, edit.span.end), true);
      after.add(edit.text, true);
      copied = edit.span.end;
    }
    keepUntil(lines.startOf(lines.lineOf(copied) + 1));
    Hunk hunk = withoutCommonLines(first, before.lines, after.lines);
    if (!hunk.removed.empty() || !hunk.added.empty()) hunks.push_back(std::move(hunk));
  }
  return hunks;
}

} // namespace cu2hip
