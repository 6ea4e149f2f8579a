#include "parse/task_tree.h"

#include "base/archive.h"

#include <llvm/Support/Errno.h>

#include <csignal>

#include <sys/prctl.h>
#include <sys/wait.h>

namespace cu2hip {
namespace {

llvm::ArrayRef<ParseTask *> firstBranchOf(llvm::ArrayRef<ParseTask *> tasks, size_t depth) {
  const std::vector<LeadingInclude> &start = tasks.front()->start;
  if (start.size() == depth) return tasks.take_front();
  return tasks.take_while([&](const ParseTask *other) { return other->start[depth] == start[depth]; });
}

} // namespace

void TaskTree::descend(size_t depth, llvm::function_ref<void()> beforeFork) {
  batch.renewLimits();
  bool isPrepared = false;
  for (llvm::ArrayRef<ParseTask *> rest = served; batch.tasks.size() > 1 && !rest.empty();) {
    served = firstBranchOf(rest, depth);
    rest = rest.drop_front(served.size());
    // The first process must outlive any crash.
    if (isChild && rest.empty()) return;
    if (!std::exchange(isPrepared, true)) beforeFork();
    if (forkAndWait()) return;
    served = {};
    readNewResults([&](ParseResult result) {
      coverage.add(result.facts.covered);
      if (!isChild) ownResults.push_back(std::move(result));
    });
  }
}

bool TaskTree::forkAndWait() {
  const pid_t id = fork();
  if (id > 0) llvm::sys::RetryAfterSignal(-1, waitpid, id, nullptr, 0);
  if (id != 0) return false;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  batch.renewLimits();
  isChild = true;
  return true;
}

void TaskTree::finish(ParseResult result) {
  result.task = served.data() - batch.tasks.data();
  if (!isChild) return ownResults.push_back(std::move(result));
  std::string bytes = archive(result);
  results.append(archive(bytes));
  _exit(EXIT_SUCCESS);
}

void TaskTree::readNewResults(llvm::function_ref<void(ParseResult)> take) {
  const std::string bytes = results.readFrom(bytesRead);
  bytesRead += bytes.size();
  for (ArchiveReader reader(bytes); !reader.isAtEnd();) {
    StringRef one;
    reader(one);
    take(unarchive<ParseResult>(one));
  }
}

std::vector<ParseResult> TaskTree::takeResults() { return std::move(ownResults); }

} // namespace cu2hip
