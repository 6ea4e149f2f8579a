// Most of a common header is of no use to any one unit. Clang is given it without the declarations that the unit cannot
// use and that another unit has analysed.
#pragma once

#include "parse/task_tree.h"
#include "source/used_parts.h"

namespace clang {
class Preprocessor;
}

namespace cu2hip {

class Pruner {
public:
  Pruner(const ParseEnvironment &environment, const TaskTree &tree)
      : environment(environment), tree(tree), usedParts(environment.vocabulary) {}

  void attachTo(clang::Preprocessor &preprocessor);
  /// Whether the unit turns out to need something that was removed.
  bool removedTooMuch(const UnitFacts &facts, llvm::ArrayRef<ClangError> errors) const;
  std::vector<PartKey> leftToOthers() const;

private:
  class Watcher;
  struct Removal {
    std::vector<const Part *> parts;
    std::vector<size_t> declarations; ///< Those that have gone, or have lost a member.
  };

  /// Nothing if no declaration goes.
  std::optional<std::string> prunedText(const File &file);
  void chooseForServedTasks();

  const ParseEnvironment &environment;
  const TaskTree &tree;
  UsedParts usedParts;
  size_t tasksAtChoice = 0;
  llvm::DenseMap<FileId, PartChoice> kept;
  llvm::DenseMap<FileId, Removal> removed; ///< With an entry for each header that has been entered.
};

} // namespace cu2hip
