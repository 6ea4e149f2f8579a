#include "source/file_index.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

std::string lowerNameOf(StringRef path) { return path.substr(path.rfind('/') + 1).lower(); }

/// From the nearest outwards. The root is the empty text.
llvm::SmallVector<StringRef> foldersAbove(StringRef path) {
  llvm::SmallVector<StringRef> folders;
  while (path.contains('/')) folders.push_back(path = path.rsplit('/').first);
  return folders;
}

} // namespace

FileIndex::FileIndex(const Tree &tree) {
  for (const TreeEntry &entry : tree.entries)
    if (entry.type != TreeEntry::Type::Folder) unsortedByName[lowerNameOf(entry.path.native())].push_back(&entry.path);
}

FileIndex::Group *FileIndex::groupOf(StringRef tail) {
  if (const auto unsorted = unsortedByName.find(lowerNameOf(tail)); unsorted != unsortedByName.end()) {
    for (const fs::path *file : unsorted->second) {
      const std::string lower = StringRef(file->native()).lower();
      for (StringRef rest = lower; !(rest = rest.split('/').second).empty();) groups[rest].files.push_back(file);
    }
    unsortedByName.erase(unsorted);
  }
  const auto found = groups.find(tail.lower());
  return found == groups.end() ? nullptr : &found->second;
}

llvm::ArrayRef<const fs::path *> FileIndex::endingIn(StringRef tail) {
  if (const Group *group = groupOf(tail)) return group->files;
  return {};
}

bool FileIndex::hasExactly(StringRef tail) {
  const auto [answer, isNew] = exactTails.try_emplace(tail);
  if (isNew)
    answer->second =
        llvm::any_of(endingIn(tail), [&](const fs::path *file) { return StringRef(file->native()).ends_with(tail); });
  return answer->second;
}

void FileIndex::rank(Group &group, size_t sizeOfTail) {
  for (const fs::path *file : group.files) {
    const StringRef path = file->native();
    Candidate candidate{
        file, 0,
        llvm::is_contained({"include", "inc", "common", "shared"}, lowerNameOf(path.drop_back(sizeOfTail + 1)))};
    for (const StringRef folder : foldersAbove(path)) {
      ++candidate.depth;
      auto &[best, second] = group.bestByFolder[folder];
      if (candidate.isBetterThan(second)) second = candidate;
      if (second.isBetterThan(best)) std::swap(best, second);
    }
  }
}

const fs::path *FileIndex::findNearest(StringRef tail, const fs::path &includer) {
  Group *group = groupOf(tail);
  if (!group) return nullptr;
  if (group->bestByFolder.empty()) rank(*group, tail.size());
  Candidate nearest;
  for (const StringRef folder : foldersAbove(includer.native()))
    for (const Candidate &candidate : group->bestByFolder.lookup(folder))
      if (candidate.isBetterThan(nearest) && *candidate.path != includer) nearest = candidate;
  return nearest.path;
}

} // namespace cu2hip
