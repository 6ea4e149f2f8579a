// A program's own stubs of CUDA's API, for builds without it. They must follow the renaming of their callers.
//
//   #ifdef USE_CUDA
//   #include <cuda_runtime.h>
//   #else
//   typedef void *cudaStream_t;
//   #endif
#pragma once

#include "source/code_base.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

struct StandIns {
  std::vector<std::vector<Span>> code;  ///< By file, sorted.
  std::vector<llvm::StringSet<>> names; ///< By file: those of CUDA's names in that code that are simply renamed.
};

StandIns findStandIns(const CodeBase &base, const Tables &tables);

} // namespace cu2hip
