// A thread's asynchronous copies to shared memory. On AMD each copy has ended when its call returns.
#ifndef CU2HIP_ASYNC_COPY_H
#define CU2HIP_ASYNC_COPY_H

#include "platform.h"

#if defined(__HIP__)

namespace cu2hip {
namespace detail {
// Both addresses are aligned to the size, which lets one instruction move it. Bytes beyond `present` become zero.
template <unsigned Bytes> __device__ inline void copy_word(void *to, const void *from, unsigned present) {
  if (present >= Bytes) {
    __builtin_memcpy(__builtin_assume_aligned(to, Bytes), __builtin_assume_aligned(from, Bytes), Bytes);
    return;
  }
  __builtin_memset(__builtin_assume_aligned(to, Bytes), 0, Bytes);
#pragma nounroll
  for (unsigned at = 0; at < present; ++at) ((char *)to)[at] = ((const char *)from)[at];
}
} // namespace detail
} // namespace cu2hip

// The last `zeros` bytes are not read, and become zero.
CU2HIP_FALLBACK __device__ inline void __pipeline_memcpy_async(void *to, const void *from, size_t bytes,
                                                               size_t zeros = 0) {
  if (bytes == 16)
    cu2hip::detail::copy_word<16>(to, from, bytes - zeros);
  else if (bytes == 8)
    cu2hip::detail::copy_word<8>(to, from, bytes - zeros);
  else if (bytes == 4)
    cu2hip::detail::copy_word<4>(to, from, bytes - zeros);
  else
    for (size_t at = 0; at < bytes; ++at) ((char *)to)[at] = at + zeros < bytes ? ((const char *)from)[at] : 0;
}

CU2HIP_FALLBACK __device__ inline void __pipeline_commit() {}
CU2HIP_FALLBACK __device__ inline void __pipeline_wait_prior(size_t) {}
// It holds the barrier's phase until the thread's copies have ended.
CU2HIP_FALLBACK __device__ inline void __pipeline_arrive_on(const void *) {}

#elif defined(__CUDACC__)

#include <cuda_pipeline_primitives.h>

#endif

#endif
