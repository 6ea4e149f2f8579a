// CUB's lane utilities for warps of 32 lanes. hipCUB's span the whole wave, and ignore their masks and bounds.
#ifndef CU2HIP_CUB_LANES_H
#define CU2HIP_CUB_LANES_H

#include "warp.h"

// Macros, because CUB's can be tested by the preprocessor.
#define CU2HIP_PTX_WARP_THREADS 32
#define CU2HIP_PTX_LOG_WARP_THREADS 5
#define CU2HIP_WARP_THREADS(arch) CU2HIP_PTX_WARP_THREADS
#define CU2HIP_LOG_WARP_THREADS(arch) CU2HIP_PTX_LOG_WARP_THREADS

// CUDA 13's CUB no longer has these.
#if defined(CU2HIP_WARP_AMD) || defined(CU2HIP_WARP_NVIDIA)
namespace cu2hip {

CU2HIP_WARP_FUNCTION unsigned WarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / warp_size;
}

CU2HIP_WARP_FUNCTION int WARP_ANY(int predicate, unsigned mask) { return any_sync(mask, predicate); }
CU2HIP_WARP_FUNCTION int WARP_ALL(int predicate, unsigned mask) { return all_sync(mask, predicate); }
CU2HIP_WARP_FUNCTION int WARP_BALLOT(int predicate, unsigned mask) { return ballot_sync(mask, predicate); }

} // namespace cu2hip
#endif

#if defined(CU2HIP_WARP_AMD)

namespace cu2hip {

// The lanes of logical warp `index`. A warp whose size is not a power of two is the only one in its 32 lanes.
template <int Threads, int Arch = 0> __host__ __device__ inline unsigned WarpMask(unsigned index) {
  const bool tiled = Threads < warp_size && (Threads & (Threads - 1)) == 0;
  return ~0u >> (warp_size - Threads) << (tiled ? index * Threads : 0);
}

// A thread whose source would lie before `first`, or after `last`, keeps its own value.
template <int Threads, class T>
CU2HIP_WARP_FUNCTION T ShuffleUp(CU2HIP_MAYBE_UNSET T value, int delta, int first, unsigned) {
  const int rank = lane_id() % Threads;
  return wave::read(value, wave::lane() - (rank - delta >= (first & (Threads - 1)) ? delta : 0));
}
template <int Threads, class T>
CU2HIP_WARP_FUNCTION T ShuffleDown(CU2HIP_MAYBE_UNSET T value, int delta, int last, unsigned) {
  const int rank = lane_id() % Threads;
  return wave::read(value, wave::lane() + (rank + delta <= (last & (Threads - 1)) ? delta : 0));
}
template <int Threads, class T> CU2HIP_WARP_FUNCTION T ShuffleIndex(CU2HIP_MAYBE_UNSET T value, int source, unsigned) {
  return wave::read(value, wave::lane_at(source, Threads - 1));
}

// The lanes, among the first `Threads`, whose labels agree with the caller's in their low `Bits` bits.
template <int Bits, int Threads = warp_size> CU2HIP_WARP_FUNCTION unsigned MatchAny(unsigned label) {
  return match_any_sync(~0u, label & (~0u >> (32 - Bits))) & (~0u >> (warp_size - Threads));
}

} // namespace cu2hip

#elif defined(CU2HIP_WARP_NVIDIA)

#include <cub/util_ptx.cuh>

namespace cu2hip {
using ::cub::MatchAny;
using ::cub::ShuffleDown;
using ::cub::ShuffleIndex;
using ::cub::ShuffleUp;
using ::cub::WarpMask;
} // namespace cu2hip

#endif
#endif // CU2HIP_CUB_LANES_H
