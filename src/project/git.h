// Questions to git. None changes the repository, or runs its hooks or filters.
#pragma once

#include "base/files.h"

#include <map>
#include <vector>

namespace cu2hip {

/// The object name that the index has for each file under the folder. Empty outside a repository, or without git.
std::map<fs::path, std::string> indexedObjects(const fs::path &folder);

/// The files that say what the whole repository at `top` ignores, the weakest first. They need not exist.
std::vector<fs::path> excludeFilesOf(const fs::path &top);

std::string objectNameOf(StringRef bytes);

struct MergedText {
  std::string text;
  bool hasConflicts = false;
};

/// Merges three ways. It needs no repository. The labels stand on the markers of a conflict.
llvm::Expected<MergedText> mergeTexts(StringRef base, StringRef ours, StringRef theirs, StringRef ourLabel,
                                      StringRef theirLabel);

/// The files and submodules under the folder that differ from where HEAD left `revision`, untracked files included.
llvm::Expected<std::vector<fs::path>> changedSince(const fs::path &folder, StringRef revision);

} // namespace cu2hip
