// RUN: %check_port --warp=native
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t -- --warp=native %}
// RUN: %check_port --prefix LOGICAL
#include <cuda_runtime.h>

#define LANE (threadIdx.x & 31)
#define WARP_SIZE 32

template <typename T> __device__ T sum(T value) {
  for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this loop covers 32 lanes, but a warp has 64 lanes on some AMD GPUs [warp-width]
  // CHECK: value += cu2hip::native::shfl_down_sync(0xffffffff, value, step);
  // LOGICAL: value += cu2hip::shfl_down_sync(0xffffffff, value, step);
  return value;
}

__global__ void assumes32(int *values) {
  __shared__ int partial[32];
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this array has 32 elements, {{.*}} [warp-width]
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const int lane = LANE;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this splits threads into warps of 32, {{.*}} [warp-width]
  const int warp = thread / WARP_SIZE;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this splits threads into warps of 32, {{.*}} [warp-width]
  partial[lane] = sum(values[thread >> 5]);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this splits threads into warps of 32, {{.*}} [warp-width]
  const unsigned voters = __ballot_sync(0xffffffff, partial[warp] > 0);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this mask of lanes is used as 32 bits, {{.*}} [warp-width]
  values[thread] = __shfl_sync(voters, lane, 0);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this mask has 32 bits, {{.*}} [warp-width]
}

__global__ void anyWidth(int *values, int count) {
  int value = values[threadIdx.x % warpSize] + count / 32;
  for (int step = warpSize / 2; step > 0; step /= 2) value += __shfl_xor_sync(0xffffffff, value, step);
  for (int bit = 0; bit < 32; ++bit) value ^= count >> bit;
  if (__ballot_sync(0xffffffff, value) != 0) value = __shfl_sync(__activemask(), value, 0);
  const unsigned long long voters = __ballot_sync(0xffffffff, value);
  values[threadIdx.x] = __popcll(voters) + __popcll(__activemask());
}
