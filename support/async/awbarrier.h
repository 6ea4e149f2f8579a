// nvcuda::experimental::awbarrier, the forerunner of cuda::barrier.
#ifndef CU2HIP_AWBARRIER_H
#define CU2HIP_AWBARRIER_H

#include "mbarrier.h"

#if defined(__HIP__)

namespace nvcuda {
namespace experimental {

class awbarrier {
public:
  struct arrival_token {
    __device__ uint32_t pending_count() const { return __mbarrier_token_pending_count(word); }
    __mbarrier_token_t word;
  };

  awbarrier() = default;
  awbarrier(const awbarrier &) = delete;
  awbarrier &operator=(const awbarrier &) = delete;

  static __host__ __device__ constexpr uint32_t max() { return cu2hip::detail::BlockArrivals::largest_count; }

  __device__ arrival_token arrive() { return {__mbarrier_arrive(&word)}; }
  __device__ arrival_token arrive_and_drop() { return {__mbarrier_arrive_and_drop(&word)}; }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ void wait(arrival_token token) {
    while (!try_wait(token, 0)) {
    }
  }

  __device__ bool try_wait(arrival_token token, uint32_t limit) {
    return __mbarrier_try_wait(&word, token.word, limit);
  }
  __device__ bool try_wait_parity(bool parity, uint32_t limit) {
    return __mbarrier_try_wait_parity(&word, parity, limit);
  }
  __device__ bool timed_wait(arrival_token token, uint32_t cycles) {
    return timed_wait_parity(cu2hip::detail::BlockArrivals::parity_of(token.word), cycles);
  }
  __device__ bool timed_wait_parity(bool parity, uint32_t cycles) {
    for (const long long start = clock64(); !try_wait_parity(parity, 0);)
      if (clock64() - start >= cycles) return false;
    return true;
  }

private:
  __mbarrier_t word;
};

__device__ inline void init(awbarrier *barrier, uint32_t expected) {
  __mbarrier_init(reinterpret_cast<__mbarrier_t *>(barrier), expected);
}
__device__ inline void inval(awbarrier *barrier) { __mbarrier_inval(reinterpret_cast<__mbarrier_t *>(barrier)); }

} // namespace experimental
} // namespace nvcuda

// CUDA's header refuses older GPUs.
#elif defined(__CUDACC__) && (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700)

#include <cuda_awbarrier.h>

#endif

#endif
