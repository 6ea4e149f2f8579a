// Kernels that are written for any warp size, for --warp=native.
#include "harness.h"

struct Results {
  int sum, prefix, swapped, any, all, uni, allEqual, least, greatest, oddSum, old;
  unsigned every, some, parity;
  unsigned long long active, votes, peers, matched, oldVotes;
};

__global__ void useWholeWarp(Results *out) {
  Results &results = out[threadIdx.x];
  const int own = threadIdx.x, lane = own % warpSize;
  int sum = own, prefix = 1;
  for (int step = warpSize / 2; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  for (int step = 1; step < warpSize; step *= 2) {
    const int before = __shfl_up_sync(~0ull, prefix, step);
    if (lane >= step) prefix += before;
  }
  __syncwarp();
  results.sum = __shfl_sync(-1, sum, 0);
  results.prefix = prefix;
  results.swapped = __shfl_xor_sync(0xffffffff, own, warpSize - 1);
  results.any = __any_sync(0xffffffff, own == 40);
  results.all = __all_sync(0xffffffff, own != 40);
  results.uni = __uni_sync(0xffffffff, own == 40);
  results.active = __activemask();
  results.votes = __ballot_sync(0xffffffff, own % 2);
  results.peers = __match_any_sync(0xffffffff, own % 4);
  results.matched = __match_all_sync(0xffffffff, own / 32, &results.allEqual);
  results.least = __reduce_min_sync(0xffffffff, -own);
  results.greatest = __reduce_max_sync(0xffffffff, -own);
  results.every = __reduce_and_sync(0xffffffff, own);
  results.some = __reduce_or_sync(0xffffffff, own);
  results.parity = __reduce_xor_sync(0xffffffff, lane < 3 ? 5 : 0);
  if (own % 2 != 0) results.oddSum = __reduce_add_sync(results.votes, 1);
  results.oldVotes = __ballot(own % 2);
  results.old = __shfl(own, 1) + __shfl_up(own, 0) + __shfl_down(own, 0) + __shfl_xor(own, 1) + __any(1) + __all(0);
}

TEST(hardwareWidth) {
  int size = 0;
  EXPECT(0, cudaDeviceGetAttribute(&size, cudaDevAttrWarpSize, 0), cudaSuccess);
  std::printf("%d lanes\n", size);
  const unsigned long long full = ~0ull >> (64 - size);
  Results *out = allocate<Results>(128);
  launch(useWholeWarp, 1, 128, out);
  for (int i = 0; i < 128; ++i) {
    const int first = i / size * size, last = first + size - 1;
    const bool holds40 = first <= 40 && 40 <= last;
    EXPECT(i, out[i].sum, (first + last) * size / 2);
    EXPECT(i, out[i].prefix, i - first + 1);
    EXPECT(i, out[i].swapped, first + last - i);
    EXPECT(i, out[i].any, holds40);
    EXPECT(i, out[i].all, !holds40);
    EXPECT(i, out[i].uni, !holds40);
    EXPECT(i, out[i].active, full);
    EXPECT(i, out[i].votes, 0xaaaaaaaaaaaaaaaa & full);
    EXPECT(i, out[i].peers, 0x1111111111111111ull << i % 4 & full);
    EXPECT(i, out[i].matched, size == 32 ? full : 0);
    EXPECT(i, out[i].allEqual, size == 32);
    EXPECT(i, out[i].least, -last);
    EXPECT(i, out[i].greatest, -first);
    EXPECT(i, out[i].every, first);
    EXPECT(i, out[i].some, last);
    EXPECT(i, out[i].parity, 5);
    EXPECT(i, out[i].oddSum, i % 2 * size / 2);
    EXPECT(i, out[i].oldVotes, out[i].votes);
    EXPECT(i, out[i].old, first + 1 + i + i + (i ^ 1) + 1);
  }
}
