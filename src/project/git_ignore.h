#pragma once

#include "base/files.h"

#include <map>
#include <optional>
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

  const std::vector<Pattern> &patternsOf(const fs::path &folder);
  bool matches(const fs::path &path, bool isFolder);
  bool isTracked(const fs::path &path);

  fs::path input;
  fs::path top; ///< Of the repository, or else the input.
  std::map<fs::path, std::vector<Pattern>> patternsByFolder;
  std::optional<std::map<fs::path, std::string>> tracked;
  std::vector<fs::path> enteredFolders; ///< Ignored, but entered for the tracked files in them.
};

} // namespace cu2hip
