#pragma once

#include "parse/analysis_scope.h"
#include "parse/task_tree.h"

namespace clang {
class FileEntry;
class Preprocessor;
} // namespace clang

namespace cu2hip {

/// Feeds Clang a task's leading includes one by one, and then its unit, whose own #include of each is passed over.
/// Clang's main file is the first of a chain. Each link includes one header and then the next link, which is written
/// only when Clang asks for it. That is where the tree forks.
class ReadAhead {
public:
  static constexpr StringRef mainFile = "/cu2hip-read-ahead/0";

  ReadAhead(const CodeBase &base, TaskTree &tree, StringRef setting);

  /// An overlay with the chain.
  FileSystem files() const { return chain; }
  void attachTo(clang::Preprocessor &running, std::function<void()> beforeFork);

  /// Whether the unit has included all that was read for it.
  bool wasRight() const { return awaited.empty(); }
  llvm::ArrayRef<SharedStretch> stretches() const { return filled; }

private:
  class Chain;
  class Watcher;

  std::string writeNextLink();
  void passOverNextIncludeOf(const File &header);

  const CodeBase &base;
  TaskTree &tree;
  FileSystem chain;
  clang::Preprocessor *preprocessor = nullptr;
  std::function<void()> prepareFork;
  std::string history; ///< The setting, and the includes so far.
  std::vector<SharedStretch> filled;
  llvm::DenseMap<const clang::FileEntry *, bool> awaited; ///< With whether each has `#pragma once` of its own.
};

} // namespace cu2hip
