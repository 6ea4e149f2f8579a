// What a ported copy holds, before anything of an earlier copy is considered.
#pragma once

#include "driver/outputs.h"

namespace cu2hip {

struct CopiedFile {
  fs::path original;                ///< Its place in the input tree.
  std::optional<std::string> bytes; ///< The port, or a symlink's target. None where the original's bytes stay.
};

/// All by path from the top of the copy.
struct CopyContents {
  std::map<std::string, CopiedFile> files;
  Record record;                      ///< Of the same files.
  std::set<std::string> emptyFolders; ///< The others follow from the files.
};

llvm::Expected<CopyContents> listCopy(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, const Renames &renames);

bool isExecutable(const fs::path &path);

} // namespace cu2hip
