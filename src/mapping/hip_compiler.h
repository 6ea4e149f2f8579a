#pragma once

#include "base/error.h"

namespace cu2hip {

/// Whether only HIP's compiler can read the header on AMD, by `hip-compiler-headers` in mappings/tools/nvcc.yaml.
bool needsHipCompiler(StringRef header);

} // namespace cu2hip
