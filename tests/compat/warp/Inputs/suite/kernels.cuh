// Warp code as CUDA programs write it.
#pragma once

#include "harness.h"

inline int sumOf(const int *values, int first, int end) {
  int sum = 0;
  for (int i = first; i < end; ++i) sum += values[i];
  return sum;
}

__device__ inline int warpSum(int value) {
  for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  return __shfl_sync(0xffffffff, value, 0);
}

__global__ void rowSums(const int *in, int *out) { out[threadIdx.x] = warpSum(in[threadIdx.x]); }

TEST(reduction) {
  int *in = Random(1).array(128, 1000), *out = allocate<int>(128);
  launch(rowSums, 1, 128, in, out);
  for (int i = 0; i < 128; ++i) EXPECT(i, out[i], sumOf(in, i / 32 * 32, i / 32 * 32 + 32));
}

// The host counts warps of 32, and the kernel asks warpSize.
__global__ void blockSums(const int *in, int *out, int warps) {
  __shared__ int partial[32];
  const int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
  const int sum = warpSum(in[blockIdx.x * blockDim.x + threadIdx.x]);
  if (lane == 0) partial[warp] = sum;
  __syncthreads();
  if (warp != 0) return;
  const int total = warpSum(lane < warps ? partial[lane] : 0);
  if (lane == 0) out[blockIdx.x] = total;
}

TEST(blockReduction) {
  int *in = Random(2).array(512, 1000), *out = allocate<int>(2);
  launch(blockSums, 2, 256, in, out, 256 / 32);
  for (int i = 0; i < 2; ++i) EXPECT(i, out[i], sumOf(in, i * 256, i * 256 + 256));
}

// Warps are cut from the threads in row-major order, whatever the block's shape.
__global__ void prefixSums(const int *in, int *out) {
  const int rank = threadIdx.y * blockDim.x + threadIdx.x;
  int value = in[rank];
  for (int step = 1; step < warpSize; step *= 2) {
    const int before = __shfl_up_sync(0xffffffff, value, step);
    if (rank % 32 >= step) value += before;
  }
  out[rank] = value;
}

TEST(scan) {
  int *in = Random(3).array(96, 1000), *out = allocate<int>(96);
  launch(prefixSums, 1, dim3(12, 8), in, out);
  for (int i = 0; i < 96; ++i) EXPECT(i, out[i], sumOf(in, i / 32 * 32, i + 1));
}

__global__ void keepOdd(const int *in, int *out, int *counts) {
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const bool keep = in[threadIdx.x] % 2 != 0;
  const unsigned votes = __ballot_sync(0xffffffff, keep);
  if (keep) out[warp * 32 + __popc(votes & ((1u << lane) - 1))] = in[threadIdx.x];
  if (lane == 0) counts[warp] = __popc(votes);
}

TEST(ballotCompaction) {
  int *in = Random(4).array(128, 1000), *out = allocate<int>(128), *counts = allocate<int>(4);
  launch(keepOdd, 1, 128, in, out, counts);
  for (int warp = 0; warp < 4; ++warp) {
    int kept = 0;
    for (int i = warp * 32; i < warp * 32 + 32; ++i)
      if (in[i] % 2 != 0) EXPECT(i, out[warp * 32 + kept++], in[i]);
    EXPECT(warp, counts[warp], kept);
  }
}

// One lane of those that share a key draws the tickets for all of them.
__global__ void drawTickets(const int *keys, int *counters, int *tickets) {
  const int lane = threadIdx.x % 32, key = keys[threadIdx.x];
  if (key == 0) return;
  const unsigned peers = __match_any_sync(__activemask(), key);
  const int leader = __ffs(peers) - 1;
  int first = 0;
  if (lane == leader) first = atomicAdd(&counters[key], __popc(peers));
  tickets[threadIdx.x] = __shfl_sync(peers, first, leader) + __popc(peers & ((1u << lane) - 1));
}

TEST(aggregatedAtomics) {
  int *keys = Random(5).array(192, 4), *counters = allocate<int>(4), *tickets = allocate<int>(192);
  launch(drawTickets, 1, 192, keys, counters, tickets);
  int drawn[4][192] = {}, holders[4] = {};
  for (int i = 0; i < 192; ++i) {
    if (keys[i] == 0) continue;
    ++holders[keys[i]];
    EXPECT(i, tickets[i] < counters[keys[i]], true);
    EXPECT(i, drawn[keys[i]][tickets[i]]++, 0);
  }
  for (int key = 1; key < 4; ++key) EXPECT(key, counters[key], holders[key]);
}

// Neighbouring warps, which share a wave, take different branches and leave a loop at different times.
__global__ void divergeByWarp(const int *in, int *out) {
  int value = in[threadIdx.x];
  if (threadIdx.x / 32 % 2 == 0) {
    value = warpSum(value);
  } else {
    for (; __any_sync(0xffffffff, value > 0); value -= 10) out[threadIdx.x] += 1;
    value = 0;
  }
  out[threadIdx.x] += value + __all_sync(0xffffffff, threadIdx.x < 96);
}

TEST(divergentHalves) {
  int *in = Random(6).array(128, 20), *out = allocate<int>(128);
  in[40] = 50;
  in[127] = 71;
  launch(divergeByWarp, 1, 128, in, out);
  const int expected[] = {sumOf(in, 0, 32) + 1, 5 + 1, sumOf(in, 64, 96) + 1, 8};
  for (int i = 0; i < 128; ++i) EXPECT(i, out[i], expected[i / 32]);
}

// Sums the first `count` threads' values by warp. The others have exited or never existed.
__global__ void raggedSums(const int *in, int *out, unsigned count) {
  if (threadIdx.x >= count) return;
  const int lane = threadIdx.x % 32, lanes = __popc(__ballot_sync(0xffffffff, 1));
  int value = in[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) {
    const int above = __shfl_down_sync(0xffffffff, value, step);
    if (lane + step < lanes) value += above;
  }
  if (lane == 0) out[threadIdx.x / 32] = value;
}

TEST(blockOf48) {
  int *in = Random(7).array(48, 1000), *out = allocate<int>(2);
  launch(raggedSums, 1, 48, in, out, 48);
  EXPECT(0, out[0], sumOf(in, 0, 32));
  EXPECT(1, out[1], sumOf(in, 32, 48));
}

TEST(exitedLanes) {
  int *in = Random(8).array(128, 1000), *out = allocate<int>(4);
  launch(raggedSums, 1, 128, in, out, 107);
  for (int i = 0; i < 4; ++i) EXPECT(i, out[i], sumOf(in, i * 32, i < 3 ? i * 32 + 32 : 107));
}

__global__ void reverseWarps(int *values) {
  __shared__ int slots[64];
  slots[threadIdx.x] = values[threadIdx.x];
  __syncwarp();
  values[threadIdx.x] = slots[threadIdx.x ^ 31];
}

TEST(warpBarrier) {
  int *values = allocate<int>(64);
  for (int i = 0; i < 64; ++i) values[i] = i + 1;
  launch(reverseWarps, 1, 64, values);
  for (int i = 0; i < 64; ++i) EXPECT(i, values[i], (i ^ 31) + 1);
}

TEST(hostWarpSize) {
  int size = 0, threads = 0;
  EXPECT(0, cudaDeviceGetAttribute(&size, cudaDevAttrWarpSize, 0), cudaSuccess);
  EXPECT(0, size, 32);
  EXPECT(0, cudaDeviceGetAttribute(&threads, cudaDevAttrMaxThreadsPerBlock, 0), cudaSuccess);
  EXPECT(0, threads, 1024);
  EXPECT(0, cudaDeviceGetAttribute(&size, cudaDevAttrWarpSize, -1), cudaErrorInvalidDevice);
}
