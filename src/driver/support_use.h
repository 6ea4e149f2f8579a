#pragma once

#include "base/files.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

/// Finds out which files of a support folder a tree still uses. In doubt, a file is in use.
class SupportUse {
public:
  /// Whether the file is a source or a build file, and not one that CMake made.
  static bool mayUse(const fs::path &path);

  void readProjectFile(StringRef text);
  /// For a file that is in use or stays for another reason.
  void readSupportFile(const fs::path &name, StringRef text);

  bool isUsed(const fs::path &name) const;

private:
  llvm::StringSet<> names;
};

} // namespace cu2hip
