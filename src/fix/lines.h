#pragma once

#include "fix/changes.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

/// Lines count from 1, and end in LF, CRLF or CR.
class LineIndex {
public:
  explicit LineIndex(StringRef text) : text(text) {
    for (size_t at = 0; (at = text.find_first_of("\r\n", at)) != StringRef::npos;) {
      at += text.substr(at).starts_with("\r\n") ? 2 : 1;
      starts.push_back(at);
    }
  }

  unsigned lineOf(unsigned offset) const { return llvm::upper_bound(starts, offset) - starts.begin(); }
  /// Without the line end. A line past the last is empty.
  Span spanOf(unsigned line) const {
    const unsigned begin = line <= starts.size() ? starts[line - 1] : text.size();
    return {begin, static_cast<unsigned>(std::min(text.find_first_of("\r\n", begin), text.size()))};
  }

private:
  StringRef text;
  std::vector<unsigned> starts{0};
};

} // namespace cu2hip
