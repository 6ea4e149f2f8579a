#pragma once

#include "driver/analysis.h"
#include "driver/renewal.h"
#include "fix/apply.h"

namespace cu2hip {

/// A file that the port changes, adds or removes.
struct OutputFile {
  fs::path path; ///< Its place in the input tree.
  std::optional<std::string> oldBytes;
  std::vector<Edit> edits;
  bool isSupportHeader = false; ///< Or any other file that the port generates whole.
  bool isRemoved = false;
  bool needsBackup = true; ///< The old bytes may be the user's work.

  std::string newBytes() const { return applyEdits(oldBytes.value_or(""), edits); }
};

/// A generated file. With no new bytes it is removed.
OutputFile wholeFile(const fs::path &path, std::optional<std::string> oldBytes,
                     const std::optional<std::string> &newBytes);

/// The changed sources and build files, and the changes to the support folders. Sorted.
llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree,
                                                      std::vector<Notice> *notices = nullptr);

/// Paths start from the working folder if the tree lies under it, and from the tree's root otherwise.
llvm::Expected<std::string> diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree, const Renames &renames,
                                   std::vector<Notice> &notices);

/// What a symlink must say once the files are renamed.
fs::path targetAfterRenames(const fs::path &link, const fs::path &target, const Renames &renames);

} // namespace cu2hip
