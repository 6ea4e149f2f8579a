#pragma once

#include "project/built_sources.h"
#include "source/code_base.h"
#include "source/file_index.h"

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
  StringRef nameInToolkit(const fs::path &path);

private:
  FoundHeader search(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags);
  /// The file, or nothing. Corrects the case of `path` if the tree has the file under another.
  const fs::path *findIn(const fs::path &folder, std::string &path);
  /// A quick test, so that a unit with a thousand folders does not ask the disk for each header in each.
  bool mayHold(const fs::path &folder, StringRef path);
  bool isSystemHeader(StringRef path);
  /// Whether the build would find a header of the project's own before the toolkit's of this name.
  bool isShadowed(StringRef path, const fs::path &includer);

  const Tree &tree;
  const Tables &tables;
  FileIndex files;
  llvm::StringMap<std::vector<const fs::path *>> templatesByName;
  llvm::StringMap<fs::path> probes;
  llvm::StringMap<std::optional<llvm::StringSet<>>> listings; ///< By folder, in lower case, where it can be listed.
  llvm::StringMap<bool> systemHeaders;
  llvm::StringMap<std::string> namesInToolkit;
  std::optional<SearchedFolders> searchedFolders;
  llvm::StringMap<fs::path> shadows; ///< By header, the part of the tree that gets it. Empty for none.
  llvm::StringSet<> hipHeaders;
};

} // namespace cu2hip
