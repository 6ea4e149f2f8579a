// Tiles of a block: within a warp, nested, and of several warps.
#pragma once

#include "collectives.cuh"

inline std::vector<int> threadsFrom(int first, int count) {
  std::vector<int> threads;
  for (int i = 0; i < count; ++i) threads.push_back(first + i);
  return threads;
}

template <unsigned Size> __global__ void useTile(const int *values, Outcome *out) {
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(block);
  static_assert(cg::thread_block_tile<Size>::size() == Size, "the size is a constant");
  runWarpCollectives(tile, values[block.thread_rank()], out[block.thread_rank()]);
}

template <unsigned Size> void checkTile() {
  int *values = Random(Size).array(96, 64);
  Outcome *out = allocate<Outcome>(96);
  launch(useTile<Size>, 1, dim3(8, 4, 3), values, out);
  for (unsigned tile = 0; tile < 96 / Size; ++tile) {
    checkWarpCollectives(threadsFrom(tile * Size, Size), values, out);
    checkMeta(threadsFrom(tile * Size, Size), out, tile, 96 / Size);
  }
}

TEST(tilesWithinAWarp) {
  checkTile<1>();
  checkTile<8>();
  checkTile<32>();
}

__global__ void useNestedTile(const int *values, Outcome *out) {
  const auto outer = cg::tiled_partition<16>(cg::this_thread_block());
  runWarpCollectives(cg::tiled_partition<4>(outer), values[threadIdx.x], out[threadIdx.x]);
}

TEST(nestedTiles) {
  int *values = Random(1).array(48, 64);
  Outcome *out = allocate<Outcome>(48);
  launch(useNestedTile, 1, 48, values, out);
  for (int tile = 0; tile < 12; ++tile) {
    checkWarpCollectives(threadsFrom(tile * 4, 4), values, out);
    checkMeta(threadsFrom(tile * 4, 4), out, tile % 4, 4);
  }
}

template <int Bytes> struct Record {
  unsigned char bytes[Bytes];
};

template <int Bytes> __global__ void swapRecords(const Record<Bytes> *in, Record<Bytes> *out) {
  out[threadIdx.x] = cg::tiled_partition<16>(cg::this_thread_block()).shfl_xor(in[threadIdx.x], 9);
}

template <int Bytes> void checkRecords() {
  const Record<Bytes> *in = reinterpret_cast<Record<Bytes> *>(Random(Bytes).array(16 * Bytes, ~0u));
  Record<Bytes> *out = allocate<Record<Bytes>>(64);
  launch(swapRecords<Bytes>, 1, 64, in, out);
  for (int i = 0; i < 64; ++i)
    for (int byte = 0; byte < Bytes; ++byte) EXPECT(i, out[i].bytes[byte], in[i ^ 9].bytes[byte]);
}

TEST(tilesShuffleAnyType) {
  checkRecords<1>();
  checkRecords<7>();
  checkRecords<32>();
}

__global__ void sumFloats(const float *values, float *sums) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  cg::reduce_store_async(warp, &sums[warp.meta_group_rank()], values[threadIdx.x], cg::plus<float>());
}

// Added from left to right, or neighbours first, the ones would be lost.
TEST(floatSumsRoundAsInCuda) {
  float *values = allocate<float>(64), *sums = allocate<float>(2);
  for (int i = 0; i < 64; ++i) values[i] = i % 16 != 0 ? 1.0f : i % 32 == 0 ? 1e30f : -1e30f;
  launch(sumFloats, 1, 64, values, sums);
  for (int warp = 0; warp < 2; ++warp) EXPECT(warp, sums[warp], 30);
}

// The last tile leaves at once, so the others cannot be relying on the block's barrier.
template <unsigned Size> __global__ void useLargeTile(const int *values, Outcome *out) {
  __shared__ cg::block_tile_memory<> memory;
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block(memory));
  if (tile.meta_group_rank() + 1 == tile.meta_group_size()) return;
  runCollectives(tile, values[threadIdx.x], out[threadIdx.x]);
}

template <unsigned Size> void checkLargeTile(unsigned tiles) {
  int *values = Random(Size).array(tiles * Size, 2 * Size);
  Outcome *out = allocate<Outcome>(tiles * Size);
  launch(useLargeTile<Size>, 1, tiles * Size, values, out);
  for (unsigned tile = 0; tile + 1 < tiles; ++tile) {
    checkCollectives(threadsFrom(tile * Size, Size), values, out);
    checkMeta(threadsFrom(tile * Size, Size), out, tile, tiles);
  }
}

TEST(tilesOfSeveralWarps) {
  checkLargeTile<64>(4);
  checkLargeTile<128>(3);
  checkLargeTile<512>(2);
}

// Each tile passes its values round a ring, a different number of times, and partitions its parent anew in between.
__global__ void rotateInTiles(int *values) {
  __shared__ cg::block_tile_memory<512> memory;
  __shared__ int ring[512];
  const auto half = cg::tiled_partition<256>(cg::this_thread_block(memory));
  int value = values[threadIdx.x];
  // A new partition must not reset a barrier that slower threads have yet to leave.
  for (int partition = 0; partition < 8; ++partition) cg::tiled_partition<128>(half).sync();
  for (int partition = 0; partition < 2; ++partition) {
    const auto tile = cg::tiled_partition<128>(half);
    for (unsigned turn = 0; turn <= threadIdx.x / 128; ++turn) {
      ring[threadIdx.x] = value;
      tile.sync();
      value = ring[threadIdx.x / 128 * 128 + (tile.thread_rank() + 37) % 128];
      tile.sync();
    }
  }
  values[threadIdx.x] = value;
}

TEST(largeTilesSynchroniseApart) {
  int *values = allocate<int>(512);
  for (int i = 0; i < 512; ++i) values[i] = i;
  launch(rotateInTiles, 1, 512, values);
  for (int i = 0; i < 512; ++i) EXPECT(i, values[i], i / 128 * 128 + (i + 2 * 37 * (i / 128 + 1)) % 128);
}
