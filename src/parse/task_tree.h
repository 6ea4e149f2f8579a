// The tasks of a batch, as a tree of their leading includes. One process parses what they share, and forks where they
// part. Unlike a precompiled preamble this writes and loads nothing, and keeps each header's errors and macro uses.
#pragma once

#include "base/memory_file.h"
#include "parse/parse_task.h"

namespace cu2hip {

class TaskTree {
public:
  explicit TaskTree(const Batch &batch) : coverage(&batch.coverage), batch(batch), served(batch.tasks) {}

  /// Narrows the tasks that this process serves to those with one step at `depth`, or to those whose start ends there
  /// and that are parsed as one. It returns in a new process for each way on. The first process returns last, and
  /// serves no task.
  void descend(size_t depth, llvm::function_ref<void()> beforeFork);
  /// Any one of the tasks that this process serves, or null.
  const ParseTask *task() const { return served.empty() ? nullptr : served.front(); }
  llvm::ArrayRef<ParseTask *> tasks() const { return served; }
  bool isForked() const { return isChild; }

  /// The others then get no result.
  void serveOnlyOne() { served = served.take_front(); }

  /// Delivers the result of all served tasks. In a forked process it does not return.
  void finish(ParseResult result);
  std::vector<ParseResult> takeResults();

  /// With the work of the tasks that have finished.
  Coverage coverage;

private:
  /// Returns nothing in the new process, and in this one the status with which that has ended.
  std::optional<int> forkAndWait();
  void collectResultsOf(llvm::ArrayRef<ParseTask *> branch, int status);
  void take(ParseResult result);
  void publish(ParseResult &result) const;

  const Batch &batch;
  llvm::ArrayRef<ParseTask *> served;
  bool isChild = false;
  MemoryFile results;
  size_t bytesRead = 0;
  std::vector<ParseResult> ownResults;
};

} // namespace cu2hip
