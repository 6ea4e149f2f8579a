#include "source/include_depth.h"

namespace cu2hip {

llvm::ArrayRef<FileId> filesWithinIncludeLimit(const CodeBase &base, const Unit &unit) {
  constexpr unsigned deepestInclude = 200;
  if (unit.closure.size() <= deepestInclude) return unit.closure;
  llvm::DenseMap<FileId, unsigned> depths;
  // The closure lists nearer files first.
  return llvm::ArrayRef(unit.closure).take_while([&](FileId id) {
    const unsigned depth = depths[id];
    for (const IncludeTarget &target : base.files[id].targets)
      if (target.file) depths.try_emplace(*target.file, depth + 1);
    return depth <= deepestInclude;
  });
}

} // namespace cu2hip
