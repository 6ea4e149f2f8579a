#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// Sets `File::isHip`. A unit is written for HIP if it includes HIP's headers, and shows no sign of CUDA's 32-lane
/// warps: no toolkit header, no support header that keeps them, and no masks of 32 bits.
void markHipFiles(CodeBase &base, const Tables &tables);

/// Whether the support header decides how many lanes a warp has, by itself or through one that it includes.
bool setsWarpWidth(StringRef supportHeader);

} // namespace cu2hip
