// A project's own HIP layer: code for AMD alone that includes HIP's runtime, while the NVIDIA build stays plain CUDA.
//
//   #ifdef USE_HIP
//   #include <hip/hip_runtime.h>
//   #define cudaMalloc hipMalloc
//   #endif
#pragma once

#include "source/target_macros.h"

namespace cu2hip {

constexpr StringRef hipLayerRule = "hip-layer";

struct HipLayer {
  PlatformSwitches switches;
  /// Most CUDA units include it. Then the others stay CUDA too, and the build files stay as they are.
  bool servesProject = false;
  /// Each place where it includes the runtime.
  std::vector<std::pair<FileId, unsigned>> roots;
  /// By file, the names that its code for AMD alone defines or declares.
  std::vector<llvm::StringSet<>> names;
};

/// With the platforms evaluated as if every unit were layered, decides which are, and finds the layer's roots.
void markLayeredUnits(CodeBase &base, const Tables &tables, HipLayer &layer);

/// With the platforms evaluated for good, collects the layer's names.
void readLayer(const CodeBase &base, HipLayer &layer);

} // namespace cu2hip
