// Barriers and warp operations at which the threads of one wave arrive by different calls.
// RUN: %check_port
#include <cooperative_groups.h>
#include <cuda_runtime.h>

namespace cg = cooperative_groups;

__device__ void produce(int *data) { *data = 1, __syncthreads(); }
__device__ void consume(const cg::thread_group &group, int *data) { group.sync(), ++*data; }
__device__ int warpOf(int thread) { return thread / warpSize; }
__device__ unsigned laneOf() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

__global__ void returnsEarly(int *data) {
  if (warpOf(threadIdx.x) == 0) return produce(data);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers here, {{.*}} [warp-synchronous]
  consume(cg::this_thread_block(), data);
}

__global__ void bySwitch(int *data) {
  switch (threadIdx.y) {
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers
  case 0: produce(data); break;
  default: asm volatile("bar.sync 0;");
  }
}

__global__ void bySeparateTests(int *data, int producers) {
  const bool isProducer = threadIdx.x < 32 * producers;
  if (isProducer) produce(data);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers
  if (!isProducer) __syncthreads();
}

__global__ void byData(int *data) {
  if (data[threadIdx.x / 32] > 0) produce(data);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers
  else __syncthreads_or(1);
}

__global__ void byRole(int *data) {
  int role = 0;
  if (threadIdx.x >= 32) role = 1;
  if (role == 0) produce(data);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers
  else __syncthreads(), ++*data;
}

// One arm only matches the other's barrier, which a wave that takes both can leave out.
__global__ void matched(int *data, int count) {
  // CHECK: if (const cu2hip::branch cu2hip_branch{threadIdx.x < 32}) produce(data);
  // CHECK-NEXT: else if (count > 1) cu2hip_branch.splits_wave() ? void() : __syncthreads();
  if (threadIdx.x < 32) produce(data);
  else if (count > 1) __syncthreads();
}

__global__ void staggered(int *data) {
  const int warp = threadIdx.x / 32;
  for (int round = 0; round < warp; ++round) __syncthreads();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: threads of one wave reach different barriers
  ++*data;
  for (int round = warp; round < 4; ++round) __syncthreads();
}

__global__ void pairs(int *data) {
  const unsigned lane = laneOf(), pair = 3u << (lane & ~1);
  if (lane & 1) data[0] = __shfl_sync(pair, 1, lane - 1);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet in warp operations, {{.*}} [warp-synchronous]
  else data[1] = __shfl_sync(pair, 2, lane + 1);
}

__global__ void withPtx() {
  if (threadIdx.x & 1) asm volatile("bar.warp.sync 0xffffffff;");
  // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet
  else asm volatile("bar.warp.sync -1;");
}

__global__ void votes(int *data, int count) {
  const unsigned active = __ballot_sync(0xffffffff, threadIdx.x < count);
  data[0] = data[threadIdx.x] ? __any_sync(active, 1) : __any_sync(active, 0);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  if (tile.thread_rank() < 4) data[1] = tile.shfl(1, 7);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet
  else data[2] = tile.shfl(2, 0);
  if (threadIdx.x >= count) {
    // FINDING: :[[@LINE-1]]:{{.*}} warning: lanes in both branches meet
    __syncwarp();
    return;
  }
  data[3] = 1;
  __syncwarp();
}

// The rest is right on AMD as it stands.
__global__ void wholeBlocks(int *data, int mode) {
  __shared__ int shared;
  if (mode == 2 || blockIdx.x % 2) produce(data);
  else __syncthreads();
  if (shared > data[blockIdx.x]) produce(data);
  else __syncthreads();
  if (__syncthreads_or(data[threadIdx.x])) produce(data);
  else __syncthreads();
  for (int i = threadIdx.x; i < mode; i += blockDim.x) produce(data);
  if (threadIdx.x >= mode) return;
  __syncthreads();
}

__global__ void wholeWaves(int *data) {
  if (threadIdx.x < 64) produce(data);
  else __syncthreads();
}

__global__ void rowsOfWaves(int *data) {
  if (threadIdx.y == 0) produce(data);
  else __syncthreads();
}

template <int Producers, class Roles> __global__ void instantiatedElsewhere(int *data) {
  const Roles roles(1, 2);
  if (threadIdx.x < Producers || roles.isProducer()) produce(data);
  else __syncthreads();
}

__global__ void wholeWarps(int *data, int warps) {
  int value = data[threadIdx.x];
  if (threadIdx.x < warps * 32) value = __shfl_sync(0xffffffff, value, 0);
  else value = __shfl_sync(0xffffffff, value, 1);
  if (value > 0) __syncwarp();
  else __syncwarp();
  if (__any_sync(0xffffffff, data[threadIdx.x]) && data[warpOf(threadIdx.x)]) __syncwarp();
  else __syncwarp();
}

__global__ void ownMasks(int *data) {
  const int lane = threadIdx.x % 32;
  const unsigned half = lane < 16 ? 0xffff : 0xffff0000;
  if (lane < 16) data[0] = __shfl_sync(half, 1, 0);
  else data[1] = __shfl_sync(half, 2, 16);
  const bool isSet = data[lane];
  const unsigned set = __ballot_sync(0xffffffff, isSet);
  if (isSet) __syncwarp(set);
  else __syncwarp(~set);
  if (lane % 3) data[2] = __all_sync(__activemask(), 1);
  else data[3] = __all_sync(__activemask(), 0);
  const unsigned peers = __match_any_sync(0xffffffff, lane % 2);
  if (lane % 2) __syncwarp(peers);
  else __syncwarp(peers);
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  if (tile.meta_group_rank() % 2) tile.sync();
  else tile.sync();
}

void launch(int *data) {
  staggered<<<1, 128>>>(data);
  rowsOfWaves<<<1, dim3(64, 2)>>>(data);
}
