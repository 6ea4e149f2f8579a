// CUB's lane utilities, which need nothing of hipCUB on AMD.
#pragma once

#include "harness.h"

#if CUB_PTX_WARP_THREADS != 32 || CUB_PTX_LOG_WARP_THREADS != 5 || CUB_WARP_THREADS(0) != 32
#error CUB counts 32 lanes
#endif

struct LaneFacts {
  unsigned lane, warp, lt, le, gt, ge, tileMask, oddMask, ballot, any, all, peers;
  double up, down, indexed;
};

__global__ void gatherLaneFacts(LaneFacts *out) {
  LaneFacts &facts = out[threadIdx.x];
  const double own = threadIdx.x;
  facts.lane = cub::LaneId();
  facts.warp = cub::WarpId();
  facts.lt = cub::LaneMaskLt();
  facts.le = cub::LaneMaskLe();
  facts.gt = cub::LaneMaskGt();
  facts.ge = cub::LaneMaskGe();
  facts.tileMask = cub::WarpMask<8>(facts.lane / 8);
  facts.oddMask = cub::WarpMask<7>(1);
  cub::WARP_SYNC(0xffffffff);
  facts.ballot = cub::WARP_BALLOT(threadIdx.x == 33, 0xffffffff);
  facts.any = cub::WARP_ANY(threadIdx.x == 33, facts.tileMask);
  facts.all = cub::WARP_ALL(threadIdx.x != 33, facts.tileMask);
  facts.peers = cub::MatchAny<2>(threadIdx.x);
  facts.up = cub::ShuffleUp<16>(own, 2, 3, 0xffffffff);
  facts.down = cub::ShuffleDown<32>(own, 2, 20, 0xffffffff);
  facts.indexed = cub::ShuffleIndex<8>(own, 1, 0xffffffff);
}

TEST(cubLaneUtilities) {
  LaneFacts *out = allocate<LaneFacts>(96);
  launch(gatherLaneFacts, 1, 96, out);
  for (int i = 0; i < 96; ++i) {
    const int lane = i % 32;
    EXPECT(i, out[i].lane, lane);
    EXPECT(i, out[i].warp, i / 32);
    for (int other = 0; other < 32; ++other) {
      EXPECT(i, out[i].lt >> other & 1, other < lane);
      EXPECT(i, out[i].le >> other & 1, other <= lane);
      EXPECT(i, out[i].gt >> other & 1, other > lane);
      EXPECT(i, out[i].ge >> other & 1, other >= lane);
    }
    EXPECT(i, out[i].tileMask, 0xffu << lane / 8 * 8);
    EXPECT(i, out[i].oddMask, 0x7f);
    EXPECT(i, out[i].ballot, i / 32 == 1 ? 2 : 0);
    EXPECT(i, out[i].any, i / 8 == 4);
    EXPECT(i, out[i].all, i / 8 != 4);
    EXPECT(i, out[i].peers, 0x11111111u << i % 4);
    EXPECT(i, out[i].up, i % 16 >= 5 ? i - 2 : i);
    EXPECT(i, out[i].down, lane <= 18 ? i + 2 : i);
    EXPECT(i, out[i].indexed, i / 8 * 8 + 1);
  }
}
