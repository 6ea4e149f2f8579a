#pragma once

#include "project/tree.h"

namespace cu2hip {

/// Marks as sources the files of an unknown suffix that a build file names, by name or by pattern, and that hold CUDA.
void markBuiltSources(Tree &tree);

/// The parts of the tree whose build files seem to have compilers search the folder. It reads them all, so it is for
/// rare questions.
std::vector<fs::path> partsThatSearch(const Tree &tree, const fs::path &folder);

} // namespace cu2hip
