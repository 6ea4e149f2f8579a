#pragma once

#include "project/git_ignore.h"
#include "project/tree.h"

namespace cu2hip {

/// CMake and Meson keep generated code there, with nvcc's intermediate files.
bool isBuildFolder(const fs::path &folder);

/// Tells the files that a build made from those that a person wrote.
class BuildProducts {
public:
  explicit BuildProducts(const Tree &tree) : tree(tree), gitIgnore(tree.root) {}

  /// The file need no longer exist. `copy` is its counterpart in a ported copy.
  bool contains(const fs::path &path, const fs::path &copy);

private:
  const Tree &tree;
  GitIgnore gitIgnore;
};

} // namespace cu2hip
