#pragma once

#include "project/tree.h"

#include <map>
#include <set>

namespace cu2hip {

/// What the files of one library share.
struct Origin {
  std::string name;      ///< Empty for the project's own files.
  bool mayBeOwn = false; ///< It only has a library's shape: a folder with a header of the same name.

  auto operator<=>(const Origin &) const = default;
};

/// Tells the files that a project has taken from others, by their folder, a licence file or a copyright line.
class Origins {
public:
  explicit Origins(const Tree &tree);

  /// Whoever holds the copyright of a CUDA source outside other people's folders is one of the project's own.
  void addOwnSource(const fs::path &path, StringRef text);
  Origin of(const fs::path &path, StringRef text) const;

private:
  std::string libraryFolderOf(const fs::path &path) const;

  const Tree &tree;
  std::set<fs::path> licensedFolders, foldersWithMainHeader;
  std::set<std::string> ownHolders;
};

} // namespace cu2hip
