#pragma once

#include "base/error.h"

#include <llvm/ADT/StringMap.h>

#include <vector>

namespace cu2hip {

/// Picks the few of many globs that a path may match. It knows each by a whole word that it spells out, as `gen` is in
/// `src/gen_*`.
class GlobIndex {
public:
  /// Globs are numbered from zero.
  void add(StringRef glob);
  /// In rising order. It holds for globs that match whole parts of the path.
  std::vector<size_t> candidatesFor(StringRef path) const;

private:
  llvm::StringMap<std::vector<size_t>> globsByWord; ///< Those that spell out no word are under the empty one.
  size_t count = 0;
};

} // namespace cu2hip
