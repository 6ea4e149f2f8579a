#pragma once

#include "parse/task_tree.h"

#include <set>

namespace clang {
class CompilerInstance;
class FileEntry;
class HeaderSearchOptions;
class Preprocessor;
} // namespace clang

namespace cu2hip {

/// Feeds Clang the steps of a task's start one by one, and then its unit, whose own #include of each header is passed
/// over. Clang's main file is the first of a chain. Each link holds one step and then includes the next link, which is
/// written only when Clang asks for it. That is where the tree forks.
class ReadAhead {
public:
  static constexpr StringRef mainFile = "/cu2hip-read-ahead/0";

  ReadAhead(const ParseEnvironment &environment, TaskTree &tree);

  /// An overlay with the chain.
  FileSystem files() const { return chain; }
  void attachTo(clang::CompilerInstance &compiler, std::function<void()> beforeFork);

  /// Whether the unit has included all that was read for it, and nothing in between.
  bool wasRight() const;

private:
  class Chain;
  class Watcher;

  std::string writeNextLink();
  void addFoldersOf(const Unit &unit);
  void passOverNextIncludeOf(const File &header);

  const ParseEnvironment &environment;
  TaskTree &tree;
  FileSystem chain;
  clang::Preprocessor *preprocessor = nullptr;
  clang::HeaderSearchOptions *searchOptions = nullptr;
  std::function<void()> prepareFork;
  size_t depth = 0;
  bool readsSeveralUnits = false;                         ///< Each of them includes the same headers.
  llvm::DenseMap<const clang::FileEntry *, bool> awaited; ///< With whether each has `#pragma once` of its own.
  std::set<IncludePlace> includesRead;
};

} // namespace cu2hip
