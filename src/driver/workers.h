#pragma once

#include "base/error.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <string>

namespace cu2hip {

/// Runs Clang's tasks in a process pool, with limits on their time and memory. `work` must not depend on `receive`.
/// `receive` gets a task's bytes, or an error that says how its worker ended. Tasks finish in any order.
void runInWorkers(size_t taskCount, unsigned jobs, llvm::function_ref<std::string(size_t task)> work,
                  llvm::function_ref<void(size_t task, llvm::Expected<std::string> result)> receive);

} // namespace cu2hip
