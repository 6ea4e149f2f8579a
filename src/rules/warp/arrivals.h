// Finds the threads that wait, at a barrier object, a pipeline or a named barrier, for others of their own wave.
#pragma once

#include "rules/warp/block_run.h"

namespace cu2hip {

/// Has the arrivals run first where that is all it takes, and reports the rest.
void checkArrivals(BlockRun &run);

} // namespace cu2hip
