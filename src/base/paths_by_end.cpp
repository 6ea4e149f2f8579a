#include "base/paths_by_end.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool isLessBackwards(StringRef first, StringRef second) {
  return std::lexicographical_compare(std::reverse_iterator(first.end()), std::reverse_iterator(first.begin()),
                                      std::reverse_iterator(second.end()), std::reverse_iterator(second.begin()));
}

} // namespace

PathsByEnd::PathsByEnd(std::vector<fs::path> unsorted) : paths(std::move(unsorted)) {
  llvm::sort(paths, [](const fs::path &a, const fs::path &b) { return isLessBackwards(a.native(), b.native()); });
}

llvm::ArrayRef<fs::path> PathsByEnd::endingIn(StringRef end) const {
  const fs::path *first =
      llvm::partition_point(all(), [&](const fs::path &path) { return isLessBackwards(path.native(), end); });
  return {first, std::partition_point(first, all().end(),
                                      [&](const fs::path &path) { return StringRef(path.native()).ends_with(end); })};
}

} // namespace cu2hip
