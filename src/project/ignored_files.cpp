#include "project/ignored_files.h"

#include "base/sorted_paths.h"
#include "project/build_kind.h"
#include "project/git.h"
#include "project/git_ignore.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::vector<fs::path> excludeGitIgnored(Tree &tree) {
  std::vector<fs::path> skipped;
  std::optional<GitIgnore> gitIgnore;
  fs::path ignored;
  for (TreeEntry &entry : tree.entries) {
    if (std::ranges::binary_search(tree.inputs, entry.path)) {
      // An unpacked archive has the files that were tracked in spite of its .gitignore, and no index to say so.
      if (entry.type == TreeEntry::Type::Folder && !indexedObjects(entry.path).empty())
        gitIgnore.emplace(entry.path);
      else
        gitIgnore.reset();
      continue;
    }
    // The support folder is ours to renew, whether or not it is committed.
    if (!gitIgnore || entry.isExcluded || entry.path.filename() == supportFolderName.str() ||
        entry.path.parent_path().filename() == supportFolderName.str())
      continue;
    if (ignored.empty() || !isWithin(entry.path, ignored)) {
      if (!gitIgnore->ignores(entry.path, entry.type == TreeEntry::Type::Folder)) continue;
      ignored = entry.path;
    }
    const auto holdsEntry = [&](const fs::path &named) { return isWithin(entry.path, named); };
    if (llvm::any_of(itemsWithin(llvm::ArrayRef(tree.namedInside), ignored), holdsEntry)) continue;
    const bool wouldBeRead =
        entry.isSource || (entry.type == TreeEntry::Type::File && buildKindOf(entry.path) != BuildKind::None);
    if (wouldBeRead && (skipped.empty() || skipped.back() != ignored)) skipped.push_back(ignored);
    entry.isExcluded = true;
    entry.isSource = false;
  }
  return skipped;
}

} // namespace cu2hip
