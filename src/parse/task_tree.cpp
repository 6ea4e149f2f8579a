#include "parse/task_tree.h"

#include "base/archive.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <set>

#include <sys/prctl.h>
#include <sys/wait.h>

namespace cu2hip {
namespace {

using Tasks = llvm::ArrayRef<ParseTask *>;

/// The largest come first, so that the others find the most code covered.
std::vector<Tasks> branchesOf(Tasks tasks, size_t depth) {
  std::vector<Tasks> branches;
  for (; !tasks.empty(); tasks = tasks.drop_front(branches.back().size())) {
    const ParseTask &first = *tasks.front();
    branches.push_back(tasks.take_while([&](const ParseTask *other) {
      if (first.start.size() > depth) return other->start[depth] == first.start[depth];
      return other == &first || (first.onlyInstantiates && other->onlyInstantiates && other->team == first.team);
    }));
  }
  llvm::sort(branches, [](Tasks one, Tasks other) {
    return std::pair(other.size(), one.data()) < std::pair(one.size(), other.data());
  });
  return branches;
}

} // namespace

void TaskTree::descend(size_t depth, llvm::function_ref<void()> beforeFork) {
  batch.renewLimits();
  const std::vector<Tasks> branches = branchesOf(served, depth);
  for (const Tasks &branch : branches) {
    served = branch;
    // The first process must outlive any crash.
    if (isChild && &branch == &branches.back()) return;
    if (&branch == &branches.front()) beforeFork();
    const std::optional<int> status = forkAndWait();
    if (!status) return;
    collectResultsOf(std::exchange(served, {}), *status);
  }
}

std::optional<int> TaskTree::forkAndWait() {
  const pid_t id = fork();
  int status = 0;
  if (id > 0) llvm::sys::RetryAfterSignal(-1, waitpid, id, &status, 0);
  if (id != 0) return status;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  batch.renewLimits();
  isChild = true;
  return std::nullopt;
}

void TaskTree::finish(ParseResult result) {
  result.task = served.data() - batch.tasks.data();
  if (!isChild) return take(std::move(result));
  for (size_t left = served.size(); left > 0; --left, ++result.task) publish(result);
  _exit(EXIT_SUCCESS);
}

void TaskTree::publish(ParseResult &result) const {
  std::string bytes = archive(result);
  results.append(archive(bytes));
}

void TaskTree::take(ParseResult result) {
  coverage.add(result.facts.covered);
  if (!isChild) ownResults.push_back(std::move(result));
}

void TaskTree::collectResultsOf(llvm::ArrayRef<ParseTask *> branch, int status) {
  const std::string bytes = results.readFrom(bytesRead);
  bytesRead += bytes.size();
  std::set<size_t> missing;
  for (ParseTask *const &task : branch) missing.insert(&task - batch.tasks.data());
  for (ArchiveReader reader(bytes); !reader.isAtEnd();) {
    StringRef one;
    reader(one);
    auto result = unarchive<ParseResult>(one);
    missing.erase(result.task);
    take(std::move(result));
  }
  // Of several tasks, any may be to blame.
  if (status == 0 || missing.size() != 1) return;
  ParseResult failure{.task = *missing.begin(), .endStatus = status};
  publish(failure);
  collectResultsOf({}, 0);
}

std::vector<ParseResult> TaskTree::takeResults() { return std::move(ownResults); }

} // namespace cu2hip
