// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__device__ void lastWarp(volatile float *sums, unsigned t) {
  sums[t] += sums[t + 32];
  sums[t] += sums[t + 16];
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads what another lane wrote in the step before, with no barrier between [warp-synchronous]
  sums[t] += sums[t + 8];
}

template <typename T, int Threads> __device__ void lastWarpOf(volatile T *sums, unsigned t) {
  if (Threads >= 8) sums[t] += sums[t + 4];
  if (Threads >= 4) sums[t] += sums[t + 2];
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads what another lane wrote in the step before, with no barrier between [warp-synchronous]
}

#define STEP(distance) sums[t] += sums[t + distance]

__global__ void withMacro() {
  __shared__ int sums[64];
  const unsigned t = threadIdx.x;
  STEP(2);
  STEP(1);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads what another lane wrote in the step before, with no barrier between [warp-synchronous]
  lastWarpOf<int, 64>(sums, t);
}

__device__ void withBarriers(volatile float *sums, float *own, unsigned t) {
  if (t < 2) sums[t] += sums[t + 2];
  __syncwarp();
  if (t < 1) sums[t] += sums[t + 1];
  own[t] += own[t + 2];
  own[t] += own[t + 1];
}

__global__ void branches(int *values) {
  int value = values[threadIdx.x];
  if (threadIdx.x % 2 == 0)
    // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet in warp operations, but on AMD the branches run one after the other [warp-synchronous]
    value = __shfl_xor_sync(0xffffffff, value, 1);
  else
    value = __shfl_xor_sync(0xffffffff, -value, 1);

  if (threadIdx.x / 32 == 0)
    value = __shfl_sync(0xffffffff, value, 0);
  else
    value = __shfl_sync(0xffffffff, value, 1);

  if (threadIdx.x < 64)
    __syncwarp();
  else
    value = __shfl_sync(0xffffffff, value, 1);
  values[threadIdx.x] = value;
}

__device__ int broadcast(int value) { return __shfl_sync(0xffffffff, value, 0); }

__global__ void branchesThatCall(int *values) {
  if (threadIdx.x < 16)
    // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet in warp operations
    values[0] = broadcast(1);
  else
    values[1] = broadcast(2);
}

__device__ void stepsInLoops(volatile float *sums, unsigned t) {
  for (int step = 16; step > 0; step >>= 1) sums[t] += sums[t + step];
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads what another lane wrote in the step before
  for (int step = 16; step > 0; step >>= 1) {
    if (t < step) sums[t] += sums[t + step];
    __syncthreads();
  }
}

__global__ void waits(volatile int *done, volatile int *fromHost, int *perBlock, const int *before) {
  __shared__ volatile int ready;
  while (!ready) {}
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang: {{.*}} [warp-synchronous]

  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  while (done[before[row]] == 0) __threadfence();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang
  done[row] = 1;

  while (*fromHost == 0) {}
  while (atomicAdd(&perBlock[blockIdx.x - 1], 0) == 0) {}
  perBlock[blockIdx.x] = 1;
  while (ready < 4) __syncthreads();
}
