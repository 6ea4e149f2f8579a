#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// Where the include of a support header belongs, for code at `need`. A need inside `#ifdef USE_GPU` is met inside it,
/// so that other builds do not come to depend on HIP.
unsigned placeOfSupportInclude(const File &file, unsigned need);

} // namespace cu2hip
