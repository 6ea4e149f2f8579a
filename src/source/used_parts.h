#pragma once

#include "source/outline.h"
#include "source/word_map.h"

#include <llvm/ADT/BitVector.h>

namespace cu2hip {

struct PartChoice {
  const Outline *outline = nullptr;
  llvm::BitVector declarations;
  llvm::BitVector members; ///< They count only where their class is chosen.

  /// The declarations that code may use without naming them.
  static PartChoice notPlain(const Outline &outline);
};

/// Follows names from part to part. It knows no scopes, so it finds more than the compiler would, and never less,
/// unless a macro pastes a name together.
class UsedParts {
public:
  explicit UsedParts(const Vocabulary &vocabulary);

  /// Adds to the chosen declarations all that they or these words may use, and all that share a name with them.
  /// Those that are chosen from the start stay whole.
  void complete(llvm::ArrayRef<PartChoice *> headers, std::vector<WordId> words);

private:
  std::vector<WordId> implicitNames;
  WordMap<unsigned> lastLinks;
};

} // namespace cu2hip
