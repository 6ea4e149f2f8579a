#pragma once

#include "project/glob_index.h"
#include "project/tree.h"

#include <llvm/Support/GlobPattern.h>

namespace cu2hip {

/// The globs of `--exclude` and of the settings file.
class Excludes {
public:
  Excludes(const Tree &tree, llvm::ArrayRef<std::string> globs);

  bool matches(const fs::path &path);
  /// Whether the settings file excludes a folder that holds the input.
  bool coversFromAbove(const fs::path &input);

  /// Call it after the walk. It speaks of a settings file that does less than its author expects.
  void addWarnings(std::vector<std::string> &warnings) const;

private:
  struct Glob {
    std::string written, withSlashes;
    std::vector<llvm::GlobPattern> spellings; ///< As written, and with slashes for backslashes.
    bool isAnchored = false, isFromFile = false, hasMatched = false;

    bool fits(StringRef text) const;
    bool fitsTailOf(StringRef path) const;
  };

  bool matchesFromSettings(const Glob &glob, const fs::path &path) const;

  const Tree &tree;
  fs::path settingsFile, misnamedFile;
  std::vector<Glob> globs;
  GlobIndex index;
};

} // namespace cu2hip
