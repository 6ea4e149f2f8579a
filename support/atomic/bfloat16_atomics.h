// atomicAdd for __hip_bfloat16 and __hip_bfloat162.
#ifndef CU2HIP_BFLOAT16_ATOMICS_H
#define CU2HIP_BFLOAT16_ATOMICS_H

#include "atomic_update.h"

#if CU2HIP_WITHOUT_HIP
#include <cuda_bf16.h>
#elif defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_bf16.h>
#endif

#if defined(__HIP__)

CU2HIP_FALLBACK __device__ inline __hip_bfloat16 atomicAdd(__hip_bfloat16 *address, __hip_bfloat16 value) {
  return cu2hip::detail::atomic_update<unsigned short>(address, [=](__hip_bfloat16 old) { return __hadd(old, value); });
}

CU2HIP_FALLBACK __device__ inline __hip_bfloat162 atomicAdd(__hip_bfloat162 *address, __hip_bfloat162 value) {
  return cu2hip::detail::atomic_update<unsigned>(address, [=](__hip_bfloat162 old) { return __hadd2(old, value); });
}

#endif

#endif
