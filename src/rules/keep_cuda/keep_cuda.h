// Source that stays CUDA: under `--keep-cuda`, or behind a HIP layer of its own.
// The rules make a full port, and each of its fixes then goes one of four ways, by its kind:
//
//   a fix that is valid CUDA                stays
//   a renaming that PyTorch does too        is dropped
//   a renaming that PyTorch does not know   becomes an alias at the top of the file, for AMD alone
//   any other fix                            goes into a second copy of its lines, for AMD alone
#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Code under a test such as `#ifdef USE_ROCM` was written for AMD, and for its warps. Call this before the file rules.
void leaveAmdCodeAlone(const File &file, const Model &model, FileProgress &progress);

/// Turns the settled changes of a full port into settled changes that leave the file CUDA.
void keepCuda(const File &file, const Model &model, Changes &changes);

} // namespace cu2hip
