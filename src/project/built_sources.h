#pragma once

#include "project/tree.h"

namespace cu2hip {

/// Marks as sources the files of an unknown suffix that a build file names, by name or by pattern, and that hold CUDA.
void markBuiltSources(Tree &tree);

/// Whether a build file seems to have compilers search the folder. It reads them all, so it is for rare questions.
bool isIncludeFolder(const Tree &tree, const fs::path &folder);

} // namespace cu2hip
