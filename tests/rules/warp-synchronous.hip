// Code that was written for HIP has the hardware's warps, before and after a lock in it is rewritten.
// RUN: %check_port
#include <hip/hip_runtime.h>

__global__ void oneLaneOfWave(int *lock, int *total) {
  const int sum = __shfl_down(1, 32);
  if (threadIdx.x % warpSize == 0) {
    while (atomicCAS(lock, 0, 1) != 0) {}
    *total += sum;
    atomicExch(lock, 0);
  }
}
// CHECK: const int sum = __shfl_down(1, 32);
// CHECK-NOT: at_a_time

// CHECK-LABEL: void everyLane
__global__ void everyLane(int *lock, int *total) {
#pragma unroll 1
  while (atomicCAS(lock, 0, 1) != 0) {}
  ++*total;
  atomicExch(lock, 0);
}
// CHECK-NEXT: {{^}}  cu2hip::one_lane_at_a_time([&] {
// CHECK-NEXT: {{^}}#pragma unroll 1
