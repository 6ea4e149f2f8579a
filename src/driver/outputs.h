#pragma once

#include "driver/analysis.h"
#include "driver/renewal.h"
#include "fix/apply.h"

namespace cu2hip {

/// A file that the port changes, adds or removes.
struct OutputFile {
  fs::path path; ///< Its place in the input tree.
  /// A source or build file is worked out from the analysis when it is asked for, so that no copy of it is held.
  const DecodedText *content = nullptr;
  const Changes *changes = nullptr;
  /// Of any other file.
  std::optional<std::string> presentBytes;
  std::string generatedBytes;
  bool isSupportHeader = false; ///< Or any other file that the port generates whole.
  bool isRemoved = false;
  bool needsBackup = true; ///< The old bytes may be the user's work.

  bool isNew() const { return !content && !presentBytes; }
  /// Empty for a new file.
  std::string oldBytes() const { return content ? originalBytes(*content) : presentBytes.value_or(""); }
  std::vector<Edit> edits() const;
  std::string newBytes() const { return content ? applyEdits(oldBytes(), edits()) : generatedBytes; }
};

/// A generated file. With no new bytes it is removed.
OutputFile wholeFile(const fs::path &path, std::optional<std::string> oldBytes,
                     const std::optional<std::string> &newBytes);

/// The changed sources and build files, and the changes to the support folders. Sorted. They point into the analysis.
llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree,
                                                      std::vector<Notice> *notices = nullptr);

/// Paths start from the working folder if the tree lies under it, and from the tree's root otherwise.
llvm::Expected<std::string> diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree, const Renames &renames,
                                   std::vector<Notice> &notices);

/// What a symlink must say once the files are renamed.
fs::path targetAfterRenames(const fs::path &link, const fs::path &target, const Renames &renames);

} // namespace cu2hip
