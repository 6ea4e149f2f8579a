#pragma once

#include "base/files.h"
#include "project/glob_index.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace cu2hip {

/// Reads .gitignore files as git does, in a repository or not. A file that git tracks is never ignored.
class GitIgnore {
public:
  /// `input` itself is never ignored, since the user has named it.
  explicit GitIgnore(const fs::path &input);

  /// Ask about a folder before what it holds.
  bool ignores(const fs::path &path, bool isFolder);

private:
  struct Pattern {
    std::vector<std::string> parts;
    bool isNegated = false;
    bool isForFolders = false;
  };

  struct Patterns {
    std::vector<Pattern> all;
    GlobIndex index;
  };

  const Patterns &patternsOf(const fs::path &folder);
  bool matches(const fs::path &path, bool isFolder);
  bool isTracked(const fs::path &path);

  fs::path input;
  fs::path top; ///< Of the repository, or else the input.
  std::map<std::string, Patterns> patternsByFolder;
  std::optional<std::map<fs::path, std::string>> tracked;
  std::set<fs::path> enteredFolders; ///< Ignored, but entered for the tracked files in them.
};

} // namespace cu2hip
