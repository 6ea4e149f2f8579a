// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The masks are 32 bits wide and the sum covers 32 lanes. On AMD a port must pass masks
// of the width HIP demands and keep each sum within its own group of 32 lanes.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/warp.h"

constexpr unsigned kEveryLane = 0xffffffffu;
// CHECK: constexpr unsigned kEveryLane = 0xffffffffu;

__global__ void row_sums(const float *in, float *out) {
  float v = in[blockIdx.x * blockDim.x + threadIdx.x];
  for (int step = 16; step > 0; step /= 2) v += __shfl_down_sync(kEveryLane, v, step);
  // CHECK: for (int step = 16; step > 0; step /= 2) v += cu2hip::shfl_down_sync(kEveryLane, v, step);
  v = __shfl_sync(0xffffffff, v, 0);
  // CHECK: v = cu2hip::shfl_sync(0xffffffff, v, 0);
  out[blockIdx.x * blockDim.x + threadIdx.x] = v;
}
