#pragma once

#include "rules/warp/block_run.h"

namespace cu2hip {

/// Warns where threads of one wave are to meet in a barrier or a warp operation, but get there by different calls.
void reportSplitCalls(BlockRun &run);

} // namespace cu2hip
