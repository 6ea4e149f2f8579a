// The folders `cu2hip` of a tree: what a port adds to them, renews in them and takes out of them.
#pragma once

#include "driver/outputs.h"

namespace cu2hip {

/// Adds the changes to the support folders. `outputs` has the changed sources and build files already.
llvm::Error renewSupportFolders(const Analysis &analysis, const Tree &tree, std::vector<OutputFile> &outputs,
                                std::vector<Notice> &notices);

/// The headers of an additive port serve a whole folder. Refuses to replace them by those for a few of its files.
llvm::Error checkServesWholeProject(const Tree &tree, llvm::ArrayRef<OutputFile> outputs);

/// The support folder that holds the file, itself or in its `include`. Empty for any other file.
/// Both paths start at the top of the tree.
fs::path supportFolderOf(const fs::path &file);

} // namespace cu2hip
