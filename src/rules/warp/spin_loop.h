// Tells a loop that waits for another thread from one that ends by its own work.
#pragma once

#include "rules/warp/block_run.h"

namespace cu2hip {

struct SpinLoop {
  const Event *loop = nullptr;
  const Event *poll = nullptr;                     ///< The read, or the attempt on a lock, that it repeats.
  llvm::SmallVector<const clang::Expr *, 2> exits; ///< The conditions that end it.
};

/// The conditions that end a loop.
llvm::SmallVector<const clang::Expr *, 2> exitsOf(const clang::Stmt &loop);

std::optional<SpinLoop> asSpinLoop(BlockRun &run, const Event &loop);

/// The event's code, or the call that leads to it from `frame`. Null if it is not within that frame.
const clang::Stmt *codeWithin(const Event &event, const Frame &frame);

} // namespace cu2hip
