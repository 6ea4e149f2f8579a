#pragma once

#include "base/error.h"

#include <functional>
#include <optional>
#include <string>

namespace cu2hip {

struct TaskResult {
  std::optional<std::string> bytes; ///< What `work` returned. Nothing if its process ended first.
  int status = 0;                   ///< Then the status that `waitpid` gives.
  bool isLate = false;
};

/// Runs tasks in forked processes, so that a crash or a hang costs only that task. Nothing that a process starts
/// outlives the run, and a signal that ends the program takes effect once all are stopped.
struct ProcessPool {
  unsigned jobs = 1;
  unsigned seconds = 0; ///< For a task, by the clock. Zero means no limit.
  /// Runs in the parent, before a new process is forked for the task.
  std::function<llvm::Error(size_t task)> prepare;
  /// Runs in a process, which sees memory as it was when it was forked. If it returns, the process takes another task.
  std::function<std::string(size_t task)> work;
  /// Runs in the parent. Tasks finish in any order.
  std::function<void(size_t task, TaskResult result)> receive;

  llvm::Error run(size_t taskCount) const;
};

} // namespace cu2hip
