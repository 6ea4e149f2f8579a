// Makes the threads of a wave run a critical section in turns, so that none spins while another holds the lock.
#pragma once

#include "rules/warp/block_run.h"

namespace cu2hip {

/// From taking a lock to releasing it.
struct CriticalSection {
  const Event *first = nullptr;
  const Event *last = nullptr;
  const Event *wait = nullptr;
  bool isContendedInWarp = false; ///< By lanes of one warp, and not only by the two warps of a wave.
};

/// Wraps the statements in a call of turns.h. Returns why that is not safe, or nothing once it is done.
std::optional<StringRef> takeTurns(BlockRun &run, const CriticalSection &section);

} // namespace cu2hip
