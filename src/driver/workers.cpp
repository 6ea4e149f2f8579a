#include "driver/workers.h"

#include "base/process_pool.h"
#include "driver/worker_limits.h"

#include <vector>

namespace cu2hip {

void runInWorkers(size_t taskCount, unsigned jobs, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> receive) {
  std::vector<bool> isDone(taskCount);
  bool isLimited = false;
  ProcessPool pool{.jobs = jobs};
  pool.work = [&](size_t task) {
    if (!std::exchange(isLimited, true)) limitWorker();
    limitNextTask();
    return work(task);
  };
  pool.receive = [&](size_t task, TaskResult result) {
    isDone[task] = true;
    if (result.bytes)
      receive(task, std::move(*result.bytes));
    else
      receive(task, causeOfEnd(result.status));
  };
  const std::string cause = llvm::toString(pool.run(taskCount));
  for (size_t task = 0; task < taskCount; ++task)
    if (!isDone[task]) receive(task, failure("did not run: {}", cause));
}

} // namespace cu2hip
