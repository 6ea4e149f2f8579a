// A wait is reported where the thread that ends it may share the waiter's wave.
// RUN: %check_port
#include <cuda_runtime.h>

__device__ void await(volatile int *flag, int value) {
  while (*flag != value) __nanosleep(20);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang: {{.*}} [warp-synchronous]
}
__device__ void post(int *flag, int value) { atomicExch(flag, value); }

__global__ void throughFunctions(int *flag) {
  if (threadIdx.x < 32)
    await(flag, 1);
  else if (threadIdx.x == 32)
    post(flag, 1);
}

__global__ void inOrderOfWarps(int *counts) {
  __shared__ volatile int turn;
  const int warp = threadIdx.x >> 5;
  int seen;
  do seen = turn;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang
  while (seen != warp);
  ++counts[threadIdx.x % 32];
  turn = warp + 1;
}

__global__ void handsOver(int *state) {
  if (threadIdx.x == 0) {
    while (atomicCAS(state, 1, 2) != 1) {}
    // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang
    atomicExch(state, 0);
  }
  if (threadIdx.x == 32) atomicExch(state, 1);
}

__device__ int acquire(const int *flag) {
  int value;
  asm volatile("ld.acquire.gpu.b32 %0, [%1];" : "=r"(value) : "l"(flag) : "memory");
  return value;
}
__global__ void withPtx(int *flags) {
  if (threadIdx.x / 32 == 1) atomicAdd(&flags[blockIdx.x], 1);
  else while (acquire(&flags[blockIdx.x]) < 32) {}
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this wait can hang
}

// The rest is right on AMD as it stands.
__global__ void wholeWaves() {
  __shared__ volatile int ready;
  if (threadIdx.x == 0) ready = 0;
  __syncthreads();
  if (threadIdx.x == 64) ready = 1;
  if (threadIdx.x < 64)
    while (!ready) {}
}

__global__ void looksBack(volatile int *status, int *nextTile) {
  __shared__ int tile;
  if (threadIdx.x == 0) tile = atomicAdd(nextTile, 1);
  __syncthreads();
  if (threadIdx.x < 32) {
    while (__any_sync(0xffffffff, status[tile - 1 - threadIdx.x] == 0)) {}
    if (threadIdx.x == 0) status[tile] = 1;
  }
}

__global__ void looksBackByColumn(volatile int *status) {
  while (status[(blockIdx.x - 1) * blockDim.x + threadIdx.x] == 0) {}
  status[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

__global__ void blocksInOrder(volatile int *turn, int *arrived) {
  while (*turn != blockIdx.x) {}
  if (threadIdx.x == 0) *turn = blockIdx.x + 1;
  if (threadIdx.x == 0) atomicAdd(arrived, 1);
  while (atomicAdd(arrived, 0) < gridDim.x) {}
}

__global__ void otherBlock(volatile int *flag) {
  if (blockIdx.x == 0 && threadIdx.x == 0) *flag = 1;
  if (blockIdx.x > 0)
    while (!*flag) {}
}

__global__ void searches(volatile int *found, const int *values) {
  for (int i = threadIdx.x; !*found; i += blockDim.x)
    if (values[i] == 0) *found = 1;
}
