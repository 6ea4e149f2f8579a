// CUDA and HIP share names such as warpSize and __shfl_sync, which count 32 lanes in one and the hardware's in the
// other.
#pragma once

#include "model/model.h"

namespace cu2hip {

/// Sets `File::hipCode`. The nearest evidence decides: the branch, then the masks that the function passes, then what
/// the file itself is written in, and last its includers.
void markHipCode(CodeBase &base, const Model &model);

/// Whether the support header decides how many lanes a warp has, by itself or through one that it includes.
bool setsWarpWidth(StringRef supportHeader);

/// Whether the use calls a warp function with a number of 32 bits as its mask, which HIP's own refuses.
bool passesNarrowMask(const Model &model, const Scan &scan, const Use &use);

} // namespace cu2hip
