#pragma once

#include "project/tree.h"

#include <llvm/ADT/StringMap.h>

namespace cu2hip {

/// Marks as sources the files of an unknown suffix that a build file names, by name or by pattern, and that hold CUDA.
void markBuiltSources(Tree &tree);

/// The folders that build files seem to have compilers search. It reads them all, so it is for rare questions.
class SearchedFolders {
public:
  explicit SearchedFolders(const Tree &tree);

  /// The part of the tree that is built with the folder on its include path. Empty if none is.
  fs::path partThatSearches(const fs::path &folder) const;

private:
  /// By a folder's name, or its whole path: the deepest folder that holds all the builds that name it.
  llvm::StringMap<fs::path> homes;
};

} // namespace cu2hip
