// The block, the grid, groups whose kind is known only at run time, and copies.
#pragma once

#include "harness.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>

namespace cg = cooperative_groups;

// A dim3 as one decimal number.
__device__ inline int digits(dim3 size) { return (size.x * 100 + size.y) * 100 + size.z; }

struct Geometry {
  int blockSize, blockShape, rankInBlock, threadIndex, blockIndex, gridShape, gridThreadShape, gridThreadIndex;
  unsigned long long gridSize, blocks, blockRank, erasedRank, erasedSize;
};

__global__ void measureGeometry(Geometry *out) {
  const cg::thread_block block = cg::this_thread_block();
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_group &erased = grid;
  out[grid.thread_rank()] = Geometry{static_cast<int>(cg::group_size(block)),
                                     digits(block.dim_threads()),
                                     static_cast<int>(cg::thread_rank(block)),
                                     digits(block.thread_index()),
                                     digits(block.group_index()),
                                     digits(grid.group_dim()),
                                     digits(grid.dim_threads()),
                                     digits(grid.thread_index()),
                                     grid.num_threads(),
                                     grid.num_blocks(),
                                     grid.block_rank(),
                                     erased.thread_rank(),
                                     erased.size()};
}

TEST(geometry) {
  Geometry *out = allocate<Geometry>(12 * 40);
  launch(measureGeometry, dim3(2, 3, 2), dim3(5, 4, 2), out);
  for (int i = 0; i < 12 * 40; ++i) {
    const int block = i / 40, bx = block % 2, by = block / 2 % 3, bz = block / 6;
    const int thread = i % 40, tx = thread % 5, ty = thread / 5 % 4, tz = thread / 20;
    EXPECT(i, out[i].blockSize, 40);
    EXPECT(i, out[i].blockShape, 50402);
    EXPECT(i, out[i].rankInBlock, thread);
    EXPECT(i, out[i].threadIndex, tx * 10000 + ty * 100 + tz);
    EXPECT(i, out[i].blockIndex, bx * 10000 + by * 100 + bz);
    EXPECT(i, out[i].gridShape, 20302);
    EXPECT(i, out[i].gridThreadShape, 101204);
    EXPECT(i, out[i].gridThreadIndex, (bx * 5 + tx) * 10000 + (by * 4 + ty) * 100 + bz * 2 + tz);
    EXPECT(i, out[i].gridSize, 480);
    EXPECT(i, out[i].blocks, 12);
    EXPECT(i, out[i].blockRank, block);
    EXPECT(i, out[i].erasedRank, i);
    EXPECT(i, out[i].erasedSize, 480);
  }
}

// Sums through shared memory, for a group of any kind.
__device__ inline int sumInMemory(cg::thread_group group, int value) {
  __shared__ int slots[128];
  slots[threadIdx.x] = value;
  group.sync();
  int sum = 0;
  for (unsigned rank = 0; rank < group.size(); ++rank) sum += slots[threadIdx.x - group.thread_rank() + rank];
  cg::this_thread_block().sync();
  return sum;
}

__global__ void sumInEachKind(const int *values, int *sums) {
  cg::thread_block block = cg::this_thread_block();
  const cg::thread_group erased = block;
  const int value = values[threadIdx.x];
  sums[threadIdx.x] = sumInMemory(block, value);
  sums[128 + threadIdx.x] = sumInMemory(cg::tiled_partition(erased, 32), value);
  sums[256 + threadIdx.x] = sumInMemory(cg::tiled_partition(cg::tiled_partition(block, 16), 8), value);
  block.barrier_wait(block.barrier_arrive());
  const cg::thread_block_tile<4> tile = cg::tiled_partition<4>(block);
  sums[384 + threadIdx.x] = sumInMemory(tile, value);
  sums[512 + threadIdx.x] = sumInMemory(cg::this_thread(), value);
}

TEST(groupsOfAnyKind) {
  const int threads = 108, sizes[] = {threads, 32, 8, 4, 1};
  int *values = Random(1).array(threads, 1000), *sums = allocate<int>(5 * 128);
  launch(sumInEachKind, 1, threads, values, sums);
  for (int kind = 0; kind < 5; ++kind) {
    for (int i = 0; i < threads; ++i) {
      int sum = 0;
      for (int other = 0; other < threads; ++other) sum += other / sizes[kind] == i / sizes[kind] ? values[other] : 0;
      EXPECT(kind * 128 + i, sums[kind * 128 + i], sum);
    }
  }
}

// Stages bytes in shared memory, and writes all of that memory out.
__global__ void stageBytes(const char *source, int offset, int bytes, char *out) {
  __shared__ __attribute__((aligned(16))) char staged[2048];
  const cg::thread_block block = cg::this_thread_block();
  for (int i = threadIdx.x; i < 2048; i += blockDim.x) staged[i] = 0;
  block.sync();
  cg::memcpy_async(block, staged + offset, source + offset, bytes);
  cg::wait(block);
  for (int i = threadIdx.x; i < 2048; i += blockDim.x) out[2047 - i] = staged[2047 - i];
}

TEST(copyOfBytes) {
  const char *source = reinterpret_cast<char *>(Random(2).array(512, ~0u));
  char *out = allocate<char>(2048);
  const int ranges[][2] = {{16, 2000}, {4, 1000}, {16, 999}, {3, 64}, {0, 0}};
  for (const auto &range : ranges) {
    launch(stageBytes, 1, 96, source, range[0], range[1], out);
    for (int i = 0; i < 2048; ++i) EXPECT(i, out[i], i >= range[0] && i < range[0] + range[1] ? source[i] : 0);
  }
}

__global__ void copyElements(int *destination, size_t room, const int *source, size_t count) {
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  cg::memcpy_async(tile, destination, room, source, count);
  cg::wait_prior<0>(tile);
}

TEST(copyOfElementsStopsAtTheShorterSide) {
  int *source = Random(3).array(40, 1000), *tight = allocate<int>(40), *roomy = allocate<int>(40);
  launch(copyElements, 1, 8, tight, 21, source, 40);
  launch(copyElements, 1, 8, roomy, 40, source, 13);
  for (int i = 0; i < 40; ++i) {
    EXPECT(i, tight[i], i < 21 ? source[i] : 0);
    EXPECT(i, roomy[i], i < 13 ? source[i] : 0);
  }
}
