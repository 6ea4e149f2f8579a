// The lines that edits change, for a patch and for the porting report alike.
#pragma once

#include "fix/lines.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// The unchanged lines that are shown on each side of a change.
constexpr unsigned contextLines = 3;

/// A line with its end, as kept and edited text in turn. It starts with kept text.
using MarkedLine = std::vector<std::string>;

/// The old lines from `first` on that are `removed`, and what stands in their place.
struct Hunk {
  unsigned first = 0;
  std::vector<MarkedLine> removed, added;
};

/// `edits` must be settled. It works from them, and compares no texts, so it takes linear time.
std::vector<Hunk> findHunks(StringRef text, llvm::ArrayRef<Edit> edits, StringRef lineEnds);

} // namespace cu2hip
