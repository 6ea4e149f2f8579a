// Makes the threads of a wave take turns, so that none spins while it holds up another.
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

/// Makes the lanes that take one arm of an `if` run before the others. `arrival` is in that arm. Returns whether that
/// is safe, and so done.
bool runArmFirst(BlockRun &run, const Arm &arm, const Event &arrival);

/// Where one arm of an `if` only calls barriers to match those of the other, a wave that takes both must leave them
/// out. Returns whether that is the case, and so done.
bool dropMatchingBarriers(BlockRun &run, const Arm &parting);

/// Keeps the compiler from merging the statements that lead to the two events into branches of one test, whose order
/// it would choose. Returns whether there is a place for that.
bool rejoinBetween(BlockRun &run, const Event &earlier, const Event &later);

} // namespace cu2hip
