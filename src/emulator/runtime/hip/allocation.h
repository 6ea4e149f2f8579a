#pragma once

#include "emulator/runtime/hip/stream.h"

namespace cu2hip {

/// Sets `request.dptr`. The memory is there from each time that the operation runs, until it is freed.
Operation graphAllocation(hipMemAllocNodeParams &request);
Operation freeOperation(void *address);

} // namespace cu2hip
