// Scans and reductions of every kind of group call their operator in the order that CUDA does.
//
// REQUIRES: emulator
// RUN: %run_port
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>

namespace cg = cooperative_groups;

constexpr int threads = 512;
__device__ int firstWrongLine;
#define EXPECT(condition) (void)((condition) || atomicCAS(&firstWrongLine, 0, __LINE__))

// Neither commutative nor associative, so its result shows the order and the grouping of all calls.
struct Mix {
  __host__ __device__ unsigned operator()(unsigned a, unsigned b) const { return (a * 31 + b) * 2654435761u >> 3; }
};

__device__ unsigned valueAt(unsigned rank) { return rank * rank + 7; }

// What `rank` holds after the steps of a scan that reach less than `reach` back, where the first rank holds `input(0)`.
template <int Reach, class Input> __device__ __noinline__ unsigned scanned(unsigned rank, Input input) {
  if constexpr (Reach == 1) {
    return input(rank);
  } else {
    const unsigned own = scanned<Reach / 2>(rank, input);
    return rank >= Reach / 2 ? Mix()(own, scanned<Reach / 2>(rank - Reach / 2, input)) : own;
  }
}

// The same for a butterfly over `Size` ranks, down to the distance `Bit`.
template <int Size, int Bit, class Input> __device__ __noinline__ unsigned reduced(unsigned rank, Input input) {
  if constexpr (Bit == Size)
    return input(rank);
  else
    return Mix()(reduced<Size, Bit * 2>(rank, input), reduced<Size, Bit * 2>(rank ^ Bit, input));
}

struct From {
  unsigned start;
  __device__ unsigned operator()(unsigned rank) const { return valueAt(start + rank); }
};
struct WarpTotals {
  __device__ unsigned operator()(unsigned warp) const { return scanned<32>(31, From{32 * warp}); }
};

template <class Group> __device__ void checkScans(const Group &group) {
  const unsigned rank = group.thread_rank();
  EXPECT(cg::inclusive_scan(group, valueAt(rank), Mix()) == scanned<32>(rank, From{0}));
  EXPECT(cg::exclusive_scan(group, valueAt(rank), Mix()) == (rank ? scanned<32>(rank - 1, From{0}) : 0));
}

template <int Size> __device__ void checkSmallTile() {
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const unsigned rank = tile.thread_rank();
  checkScans(tile);
  EXPECT(cg::reduce(tile, valueAt(rank), Mix()) == (reduced<Size, 1>(rank, From{0})));
}

__device__ void checkCoalesced(const cg::coalesced_group &group) {
  const unsigned rank = group.thread_rank();
  checkScans(group);
  EXPECT(cg::reduce(group, valueAt(rank), Mix()) ==
         (group.size() == 32 ? reduced<32, 1>(rank, From{0}) : scanned<32>(group.size() - 1, From{0})));
}

template <int Size> __device__ void checkLargeTile() {
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const unsigned rank = tile.thread_rank(), warp = rank / 32, lane = rank % 32;
  const unsigned before = warp ? scanned<32>(warp - 1, WarpTotals()) : 0;
  const auto upTo = [&](unsigned last) {
    const unsigned own = scanned<32>(last, From{32 * warp});
    return warp ? Mix()(own, before) : own;
  };
  EXPECT(cg::inclusive_scan(tile, valueAt(rank), Mix()) == upTo(lane));
  EXPECT(cg::exclusive_scan(tile, valueAt(rank), Mix()) == (lane ? upTo(lane - 1) : before));
  // CUDA's lanes race to leave their warp's result, so only an operator that gives them all the same has one answer.
  const auto blend = [](unsigned a, unsigned b) { return (a + b) * 2654435761u >> 3; };
  const unsigned total = cg::reduce(tile, valueAt(rank), blend);
  unsigned expected = valueAt(rank);
  for (int bit = 16; bit != 0; bit /= 2) expected = blend(expected, __shfl_xor_sync(~0u, expected, bit));
  __shared__ unsigned byWarp[threads / 32];
  byWarp[threadIdx.x / 32] = expected;
  __syncthreads();
  expected = byWarp[lane % (Size / 32)];
  for (int bit = Size / 64; bit != 0; bit /= 2) expected = blend(expected, __shfl_xor_sync(~0u, expected, bit));
  EXPECT(total == expected);
  __syncthreads();
}

__global__ void check() {
  checkSmallTile<1>();
  checkSmallTile<4>();
  checkSmallTile<32>();
  checkLargeTile<64>();
  checkLargeTile<256>();
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  checkCoalesced(cg::binary_partition(warp, true));
  checkCoalesced(cg::binary_partition(warp, threadIdx.x % 3 == 0));
  checkCoalesced(cg::labeled_partition(warp, threadIdx.x % 32 / 11));
}

int main() {
  int line = -1;
  check<<<1, threads>>>();
  cudaMemcpyFromSymbol(&line, firstWrongLine, sizeof line);
  if (line != 0) std::printf("wrong at line %d\n", line);
  return line != 0;
}
