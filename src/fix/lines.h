#pragma once

#include "fix/fix.h"

#include <llvm/ADT/STLExtras.h>

#include <optional>

namespace cu2hip {

inline bool startsLine(StringRef text, size_t offset) {
  return offset == 0 || StringRef("\r\n").contains(text[offset - 1]);
}

/// The offset after the line end that follows `offset` and any blanks.
inline std::optional<unsigned> afterLineEnd(StringRef text, size_t offset) {
  StringRef rest = text.substr(offset).ltrim(" \t");
  if (!rest.empty() && !rest.consume_front("\r\n") && !rest.consume_front("\n") && !rest.consume_front("\r"))
    return std::nullopt;
  return text.size() - rest.size();
}

/// The span, widened to whole lines if nothing else stands on them.
inline Span withOwnLines(StringRef text, Span span) {
  const unsigned begin = text.take_front(span.begin).rtrim(" \t").size();
  const std::optional<unsigned> end = afterLineEnd(text, span.end);
  return end && startsLine(text, begin) ? Span{begin, *end} : span;
}

/// The characters that end a line for a compiler, and for `patch`. CRLF is one end for both.
constexpr StringRef anyLineEnd = "\r\n", patchLineEnd = "\n";

/// Lines count from 1.
class LineIndex {
public:
  explicit LineIndex(StringRef text, StringRef ends = anyLineEnd) : text(text), endsAtReturn(ends.contains('\r')) {
    for (size_t at = 0; at < text.size(); ++at)
      if (text[at] == '\n' || (text[at] == '\r' && endsAtReturn && !text.substr(at).starts_with("\r\n")))
        starts.push_back(at + 1);
  }

  unsigned lineOf(unsigned offset) const { return llvm::upper_bound(starts, offset) - starts.begin(); }
  unsigned lineCount() const { return text.empty() ? 0 : lineOf(text.size() - 1); }
  /// A line past the last is empty.
  unsigned startOf(unsigned line) const { return line <= starts.size() ? starts[line - 1] : text.size(); }
  /// Without the line end.
  Span spanOf(unsigned line) const {
    const unsigned sizeOfEnd = line >= starts.size() ? 0 : endsAtReturn && withEnd(line).ends_with("\r\n") ? 2 : 1;
    return {startOf(line), startOf(line + 1) - sizeOfEnd};
  }
  StringRef withEnd(unsigned line) const { return text.slice(startOf(line), startOf(line + 1)); }

private:
  StringRef text;
  bool endsAtReturn;
  std::vector<unsigned> starts{0};
};

} // namespace cu2hip
