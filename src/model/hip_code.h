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

enum class MaskWidth : uint8_t { Unknown, Narrow, Wide };

/// Whether the mask is a number of 32 or of 64 bits, itself or by each macro definition that AMD may see.
MaskWidth writtenWidthOf(const Model &model, const Scan &scan, TokenRange mask);

} // namespace cu2hip
