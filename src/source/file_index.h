#pragma once

#include "project/tree.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip {

/// Finds a tree's files by the last parts of their paths, in any case. A thousand files may have one name.
class FileIndex {
public:
  explicit FileIndex(const Tree &tree);

  /// `tail` is whole parts, as in "include/common.h". The files are in the tree's order.
  llvm::ArrayRef<const fs::path *> endingIn(StringRef tail);
  /// Whether one of those has the tail in the same case.
  bool hasExactly(StringRef tail);
  /// The one of those that the includer most likely means, which is never itself. Null if there is none.
  const fs::path *findNearest(StringRef tail, const fs::path &includer);

private:
  struct Candidate {
    const fs::path *path = nullptr;
    /// A copy deep inside a neighbouring program is a worse guess than one in a folder that is made for sharing.
    unsigned depth = 0;
    bool isShared = false;

    bool isBetterThan(const Candidate &other) const {
      return path && (!other.path || depth < other.depth || (depth == other.depth && isShared && !other.isShared));
    }
  };
  struct Group {
    std::vector<const fs::path *> files;
    /// The best two under each folder, since one may be the includer.
    llvm::DenseMap<StringRef, std::array<Candidate, 2>> bestByFolder;
  };

  Group *groupOf(StringRef tail);
  static void rank(Group &group, size_t sizeOfTail);

  /// By the lower case of a name, until that is first asked for.
  llvm::StringMap<std::vector<const fs::path *>> unsortedByName;
  llvm::StringMap<Group> groups; ///< By the lower case of a tail.
  llvm::StringMap<bool> exactTails;
};

} // namespace cu2hip
