// The barrier primitives of cuda_awbarrier_primitives.h, for a barrier in shared memory.
#ifndef CU2HIP_MBARRIER_H
#define CU2HIP_MBARRIER_H

#include "arrivals.h"

#if defined(__HIP__)

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

CU2HIP_FALLBACK __host__ __device__ inline uint32_t __mbarrier_maximum_count() {
  return cu2hip::detail::BlockArrivals::largest_count;
}
CU2HIP_FALLBACK __device__ inline void __mbarrier_init(__mbarrier_t *barrier, uint32_t expected) {
  cu2hip::detail::BlockArrivals(barrier).start(expected);
}
// The word is ordinary memory, so it is free for another use as it is.
CU2HIP_FALLBACK __device__ inline void __mbarrier_inval(__mbarrier_t *) {}

CU2HIP_FALLBACK __device__ inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) {
  return cu2hip::detail::BlockArrivals(barrier).arrive();
}
CU2HIP_FALLBACK __device__ inline __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  return cu2hip::detail::BlockArrivals(barrier).arrive_and_drop();
}
CU2HIP_FALLBACK __device__ inline uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) {
  return cu2hip::detail::BlockArrivals::pending_before(token);
}

CU2HIP_FALLBACK __device__ inline bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool parity) {
  return cu2hip::detail::BlockArrivals(barrier).has_ended(parity);
}
CU2HIP_FALLBACK __device__ inline bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) {
  return __mbarrier_test_wait_parity(barrier, cu2hip::detail::BlockArrivals::parity_of(token));
}

// The time is only an upper limit.
CU2HIP_FALLBACK __device__ inline bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool parity, uint32_t) {
  return cu2hip::detail::BlockArrivals(barrier).poll(parity);
}
CU2HIP_FALLBACK __device__ inline bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token,
                                                           uint32_t nanoseconds) {
  return __mbarrier_try_wait_parity(barrier, cu2hip::detail::BlockArrivals::parity_of(token), nanoseconds);
}

#elif defined(__CUDACC__)

#include <cuda_awbarrier_primitives.h>

#endif

#endif
