#pragma once

constexpr unsigned all_lanes = 0xffffffff;

__device__ inline unsigned lane_of_thread() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

// The first lane gets the sum.
__device__ inline float warp_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(all_lanes, value, offset);
  return value;
}

__device__ inline int warp_count(bool holds) { return __popc(__ballot_sync(all_lanes, holds)); }
