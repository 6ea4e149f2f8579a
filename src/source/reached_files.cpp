#include "source/reached_files.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {

std::vector<FileId> filesReachedFrom(const CodeBase &base, llvm::ArrayRef<FileId> first,
                                     llvm::function_ref<bool(FileId)> isWanted) {
  llvm::SetVector<FileId, std::vector<FileId>> files;
  for (const FileId id : llvm::make_filter_range(first, isWanted)) files.insert(id);
  for (size_t next = 0; next < files.size(); ++next)
    for (const IncludeTarget &target : base.files[files[next]].targets)
      if (target.file && isWanted(*target.file)) files.insert(*target.file);
  return files.takeVector();
}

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
