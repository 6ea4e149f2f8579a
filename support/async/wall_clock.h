// AMD's counter of real time.
#ifndef CU2HIP_WALL_CLOCK_H
#define CU2HIP_WALL_CLOCK_H

#include "platform.h"

#if defined(__HIP__)

#include <stdint.h>

namespace cu2hip {
namespace detail {

// The counter runs at 25 MHz up to gfx90a, and at 100 MHz after it.
__device__ inline uint64_t wall_nanoseconds() {
#if defined(__gfx900__) || defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__)
  return 40 * (uint64_t)wall_clock64();
#else
  return 10 * (uint64_t)wall_clock64();
#endif
}

} // namespace detail
} // namespace cu2hip

#endif

#endif
