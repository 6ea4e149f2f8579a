// Stopping and pausing a thread.
#ifndef CU2HIP_CONTROL_H
#define CU2HIP_CONTROL_H

#include "platform.h"

#if defined(__HIP__)

CU2HIP_FALLBACK __attribute__((noreturn)) __device__ inline void __trap() { __builtin_trap(); }

CU2HIP_FALLBACK __device__ inline void __brkpt() { __builtin_debugtrap(); }

// CUDA promises a pause between 0 and twice the request, and of about a millisecond at most. One step here is 64 clock
// cycles, which is 64 ns at 1 GHz. The whole wave pauses.
CU2HIP_FALLBACK __device__ inline void __nanosleep(unsigned nanoseconds) {
  const unsigned longest = 1000000;
  for (unsigned slept = 0; slept < nanoseconds && slept < longest; slept += 64) __builtin_amdgcn_s_sleep(1);
}

#endif

#endif
