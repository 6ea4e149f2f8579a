// PTX's warp instructions, on warps of 32 lanes.
#ifndef CU2HIP_PTX_WARP_H
#define CU2HIP_PTX_WARP_H

#include "ptx.h"
#include "warp.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

__device__ inline uint32_t warp_id() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / warp_size;
}

template <class T> __device__ inline Register activemask() { return cu2hip::activemask(); }
__device__ inline void bar_warp_sync(Register mask) { syncwarp(mask); }

template <class T> __device__ inline Register vote_sync_all(Register vote, Register mask = cu2hip::activemask()) {
  return all_sync(mask, (bool)vote) != 0;
}
template <class T> __device__ inline Register vote_sync_any(Register vote, Register mask = cu2hip::activemask()) {
  return any_sync(mask, (bool)vote) != 0;
}
template <class T> __device__ inline Register vote_sync_uni(Register vote, Register mask = cu2hip::activemask()) {
  return uni_sync(mask, (bool)vote) != 0;
}
template <class T> __device__ inline Register vote_sync_ballot(Register vote, Register mask = cu2hip::activemask()) {
  return ballot_sync(mask, (bool)vote);
}

// The lane that `lane` reads, or -1 when that is out of range. Bits 8 to 12 of `limits` select the lane bits that
// name a segment, and bits 0 to 4 give the bound within it.
template <Modifier... Mods> __device__ inline int source_lane(int lane, int b, int limits) {
  const int segment_bits = limits >> 8 & 31, first = lane & segment_bits, bound = first | (limits & 31 & ~segment_bits);
  b &= 31;
  if (has(up, Mods...)) return lane - b >= bound ? lane - b : -1;
  const int source = has(down, Mods...) ? lane + b : has(bfly, Mods...) ? lane ^ b : first | (b & ~segment_bits);
  return source <= bound ? source : -1;
}

// The value, and whether it came from another lane that was in range.
template <class T, Modifier... Mods>
__device__ inline Registers shfl_checked(Register a, Register b, Register limits, Register mask = ~0u) {
  const int lane = lane_id(), source = source_lane<Mods...>(lane, b, limits);
  return {{shfl_sync(mask, (T)a, source < 0 ? lane : source), source >= 0}};
}
template <class T, Modifier... Mods>
__device__ inline Register shfl(Register a, Register b, Register limits, Register mask = ~0u) {
  return shfl_checked<T, Mods...>(a, b, limits, mask).at[0];
}

#define CU2HIP_REDUX(name, reduce)                                                                                     \
  template <class T> __device__ inline Register name(Register a, Register mask) { return reduce(mask, (T)a); }
CU2HIP_REDUX(redux_sync_add, reduce_add_sync)
CU2HIP_REDUX(redux_sync_min, reduce_min_sync)
CU2HIP_REDUX(redux_sync_max, reduce_max_sync)
CU2HIP_REDUX(redux_sync_and, reduce_and_sync)
CU2HIP_REDUX(redux_sync_or, reduce_or_sync)
CU2HIP_REDUX(redux_sync_xor, reduce_xor_sync)
#undef CU2HIP_REDUX

template <class T> __device__ inline Register match_any_sync(Register a, Register mask) {
  return cu2hip::match_any_sync(mask, (T)a);
}

// The chosen lane, and whether the caller is that lane.
__device__ inline Registers elect_sync(Register mask) {
  const unsigned lane = __builtin_ctz((unsigned)mask & cu2hip::activemask());
  return {{lane, lane == lane_id()}};
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
