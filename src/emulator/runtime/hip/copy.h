#pragma once

#include "emulator/runtime/hip/stream.h"

namespace cu2hip {

/// Every copy is described as one in three dimensions. Its direction is not read: AMD goes by the pointers.
hipMemcpy3DParms planarCopy(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height);
inline hipMemcpy3DParms linearCopy(void *to, const void *from, size_t bytes) {
  return planarCopy(to, bytes, from, bytes, bytes, 1);
}

Operation copyOperation(const hipMemcpy3DParms &copy);
Operation fillOperation(const hipMemsetParams &fill);

/// Refuses a range that starts in an allocation and leaves it.
void requireWholeRange(const char *begin, size_t bytes);

} // namespace cu2hip
