// Questions about items that are sorted by their paths, as `fs::path` orders them. What a folder holds is then one run.
#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>

#include <functional>

namespace cu2hip {

/// The items at or under `folder`.
template <typename Item, typename PathOf = std::identity>
llvm::ArrayRef<Item> itemsWithin(llvm::ArrayRef<Item> sorted, const fs::path &folder, PathOf pathOf = {}) {
  const Item *first = llvm::partition_point(sorted, [&](const Item &item) { return pathOf(item) < folder; });
  return {first,
          std::partition_point(first, sorted.end(), [&](const Item &item) { return isWithin(pathOf(item), folder); })};
}

/// The items that share most of their path with `place`.
template <typename Item, typename PathOf>
llvm::ArrayRef<Item> itemsNearest(llvm::ArrayRef<Item> sorted, fs::path place, PathOf pathOf) {
  for (;; place = place.parent_path())
    if (const auto near = itemsWithin(sorted, place, pathOf); !near.empty() || !place.has_relative_path()) return near;
}

/// The one of `folders` that is `path` or holds it, or null. None of them may lie inside another.
inline const fs::path *holderOf(llvm::ArrayRef<fs::path> folders, const fs::path &path) {
  const fs::path *after = llvm::upper_bound(folders, path);
  return after != folders.begin() && isWithin(path, after[-1]) ? after - 1 : nullptr;
}

} // namespace cu2hip
