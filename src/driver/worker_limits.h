// The time and memory that a worker may use.
#pragma once

#include "base/error.h"

namespace cu2hip {

/// Fails if the environment sets a limit badly.
llvm::Error checkWorkerLimits();

/// Call it once, in the new process.
void limitWorker();
void limitNextTask();

/// Why a worker with this wait status gave no result.
bool hasRunOutOfTime(int status);
llvm::Error causeOfEnd(int status);

} // namespace cu2hip
