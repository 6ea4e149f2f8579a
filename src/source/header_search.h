#pragma once

#include "source/code_base.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

struct FoundHeader {
  fs::path path; ///< Empty unless it is a file of the user's.
  IncludeTarget target;
};

/// Finds headers as a compiler would, and then as a person would: in any case, and anywhere in the tree.
class HeaderSearch {
public:
  HeaderSearch(const Tree &tree, const Tables &tables);

  /// Where the header turns up in a folder that `flags` does not search, that folder is added to them.
  FoundHeader find(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags);
  /// For a copy of one of the toolkit's headers or of CUB's, the name that the toolkit has it under. Otherwise empty.
  std::string nameInToolkit(const fs::path &path) const;

private:
  FoundHeader search(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags);
  /// The file, or nothing. Corrects the case of `path` if the tree has the file under another.
  const fs::path *findIn(const fs::path &folder, std::string &path);
  const fs::path *findNearest(std::string &path, const fs::path &includer) const;
  /// Whether the build would find a header of the project's own before the toolkit's of this name.
  bool isShadowed(std::string path, const fs::path &includer);

  const Tree &tree;
  const Tables &tables;
  llvm::StringMap<std::vector<const fs::path *>> filesByLowerName, templatesByName;
  llvm::StringMap<fs::path> probes;
  llvm::StringMap<std::vector<fs::path>> shadows;
  llvm::StringSet<> hipHeaders;
};

} // namespace cu2hip
