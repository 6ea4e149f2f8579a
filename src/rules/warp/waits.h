#pragma once

#include "rules/warp/block_run.h"

namespace cu2hip {

/// Finds the loops in which a thread spins until another of its wave acts. Locks are taken in turns, where that is
/// safe, and the rest is reported.
void checkWaits(BlockRun &run);

} // namespace cu2hip
