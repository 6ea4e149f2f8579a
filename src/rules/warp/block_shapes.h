#pragma once

#include "rules/warp/thread_values.h"
#include "rules/warp/trace.h"

namespace cu2hip {

/// The blocks that a traced function is judged in: those that its launches show, and a usual one for any other.
std::set<Block> blocksFor(UnitContext &context, Variables &variables, const Trace &trace,
                          llvm::ArrayRef<const clang::CUDAKernelCallExpr *> launches);

} // namespace cu2hip
