#pragma once

#include "project/tree.h"

namespace cu2hip {

/// In a repository, excludes what git ignores, unless it is named. Returns those of its files and folders that hold
/// sources or build files.
std::vector<fs::path> excludeGitIgnored(Tree &tree);

} // namespace cu2hip
