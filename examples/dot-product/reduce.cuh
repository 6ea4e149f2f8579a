#pragma once

constexpr int lanes = 32;

// Lane 0 receives the sum over its warp.
__device__ inline float warpSum(float value) {
  for (int offset = lanes / 2; offset > 0; offset /= 2) value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}
