// A thread's asynchronous copies to shared memory. On AMD each copy has ended when its call returns.
#ifndef CU2HIP_ASYNC_COPY_H
#define CU2HIP_ASYNC_COPY_H

#include "platform.h"

#if defined(__HIP__)

// The last `zeros` bytes are not read, and become zero.
CU2HIP_FALLBACK __device__ inline void __pipeline_memcpy_async(void *to, const void *from, size_t bytes,
                                                               size_t zeros = 0) {
  // Both addresses are aligned to the size, which lets one instruction move it.
  if (zeros == 0 && bytes == 16)
    __builtin_memcpy(__builtin_assume_aligned(to, 16), __builtin_assume_aligned(from, 16), 16);
  else if (zeros == 0 && bytes == 8)
    __builtin_memcpy(__builtin_assume_aligned(to, 8), __builtin_assume_aligned(from, 8), 8);
  else if (zeros == 0 && bytes == 4)
    __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), 4);
  else
    for (size_t at = 0; at < bytes; ++at) ((char *)to)[at] = at + zeros < bytes ? ((const char *)from)[at] : 0;
}

CU2HIP_FALLBACK __device__ inline void __pipeline_commit() {}
CU2HIP_FALLBACK __device__ inline void __pipeline_wait_prior(size_t) {}

#elif defined(__CUDACC__)

#include <cuda_pipeline_primitives.h>

#endif

#endif
