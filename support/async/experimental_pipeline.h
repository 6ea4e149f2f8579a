// nvcuda::experimental::pipeline, the forerunner of cuda::pipeline. On AMD each copy has ended when its call returns.
#ifndef CU2HIP_EXPERIMENTAL_PIPELINE_H
#define CU2HIP_EXPERIMENTAL_PIPELINE_H

#include "async_copy.h"
#include "awbarrier.h"

#if defined(__HIP__)

namespace nvcuda {
namespace experimental {

class pipeline {
public:
  __device__ pipeline() {}
  pipeline(const pipeline &) = delete;
  pipeline &operator=(const pipeline &) = delete;

  __device__ size_t commit() { return batches++; }
  __device__ void commit_and_wait() { commit(); }
  __device__ void wait(size_t) {}
  template <unsigned Prior> __device__ void wait_prior() {}
  template <class Barrier> __device__ void arrive_on(Barrier &) {}

private:
  size_t batches = 0;
};

template <size_t Count, class T> __device__ inline auto segment(T *first) -> T (*)[Count] {
  return reinterpret_cast<T(*)[Count]>(first);
}

template <class T> __device__ inline void memcpy_async(T &to, const T &from, pipeline &) { to = from; }

// Elements beyond those of the source become zero.
template <class T, size_t Room, size_t Count>
__device__ inline void memcpy_async(T (*to)[Room], const T (*from)[Count], pipeline &) {
  static_assert(Count <= Room, "the source is longer than the destination");
  __builtin_memcpy(to, from, sizeof *from);
  __builtin_memset(*to + Count, 0, sizeof *to - sizeof *from);
}

} // namespace experimental
} // namespace nvcuda

#elif defined(__CUDACC__)

#include <cuda_pipeline.h>

#endif

#endif
