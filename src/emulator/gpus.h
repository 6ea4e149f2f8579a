#pragma once

#include "base/error.h"

#include <string>

namespace cu2hip {

/// A row of mappings/tools/gpus.yaml.
struct GpuModel {
  std::string name;
  unsigned lanes = 0, sharedBytes = 0, computeUnits = 0;
  bool hasTextures = true, interpolatesFloats = true, hasOcpFp8 = false;
};

constexpr const char *defaultGpu = "gfx942";

/// Features after a colon, as in "gfx942:xnack-", are ignored.
llvm::Expected<GpuModel> gpuNamed(StringRef name);

} // namespace cu2hip
