#pragma once

#include "driver/analysis.h"
#include "fix/apply.h"

namespace cu2hip {

/// A file that the port changes or adds.
struct OutputFile {
  fs::path path; ///< Its place in the input tree.
  std::optional<std::string> oldBytes;
  std::vector<Edit> edits;
  bool isSupportHeader = false;

  std::string newBytes() const { return applyEdits(oldBytes.value_or(""), edits); }
};

/// The changed sources, and the support headers that they need and that the tree does not already hold. Sorted.
llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree);

/// Paths start from the working folder if the tree lies under it, and from the tree's root otherwise.
llvm::Expected<std::string> diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree, const Renames &renames);

/// What a symlink must say once the files are renamed.
fs::path targetAfterRenames(const fs::path &link, const fs::path &target, const Renames &renames);

} // namespace cu2hip
