// atomicCAS for 16-bit integers.
#ifndef CU2HIP_SHORT_ATOMICS_H
#define CU2HIP_SHORT_ATOMICS_H

#include "platform.h"

#if defined(__HIP__)

// The compiler turns this into a loop on the enclosing 32-bit word, which leaves the other half as it is.
CU2HIP_FALLBACK __device__ inline unsigned short atomicCAS(unsigned short *address, unsigned short compare,
                                                           unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &compare, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return compare;
}

#endif

#endif
