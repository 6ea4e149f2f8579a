// Limits a run to some files of a tree, with the same findings in them as a run over all of it.
#pragma once

#include "project/tree.h"

namespace cu2hip {

/// Files, or folders that stand for all that they hold.
class Selection {
public:
  explicit Selection(std::vector<fs::path> paths);

  bool contains(const fs::path &path) const;

  /// Excludes each file that is not selected and cannot include a selected one. A selected build file needs the whole
  /// tree, so then nothing is excluded.
  void narrow(Tree &tree) const;

private:
  std::vector<fs::path> paths; ///< Sorted; none lies inside another.
};

} // namespace cu2hip
