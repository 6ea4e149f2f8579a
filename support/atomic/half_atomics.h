// atomicAdd for __half and __half2.
#ifndef CU2HIP_HALF_ATOMICS_H
#define CU2HIP_HALF_ATOMICS_H

#include "atomic_update.h"

#if CU2HIP_WITHOUT_HIP
#include <cuda_fp16.h>
#elif defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_fp16.h>
#endif

#if defined(__HIP__)

CU2HIP_FALLBACK __device__ inline __half atomicAdd(__half *address, __half value) {
  return cu2hip::detail::atomic_update<unsigned short>(address, [=](__half old) { return __hadd(old, value); });
}

CU2HIP_FALLBACK __device__ inline __half2 atomicAdd(__half2 *address, __half2 value) {
  return cu2hip::detail::atomic_update<unsigned>(address, [=](__half2 old) { return __hadd2(old, value); });
}

#endif

#endif
