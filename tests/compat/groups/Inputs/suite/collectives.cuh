// The operations that tiles and coalesced groups share, and what they must give for a list of members.
#pragma once

#include "harness.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

// The map x -> scale * x + offset. Composing two is associative but not commutative, so a scan must keep its order.
struct Affine {
  unsigned scale, offset;
};
struct Compose {
  __host__ __device__ Affine operator()(Affine first, Affine second) const {
    return Affine{first.scale * second.scale, first.offset * second.scale + second.offset};
  }
};
__host__ __device__ inline Affine affineOf(int value) { return Affine{2u * value + 1, value + 7u}; }

struct Outcome {
  unsigned size, rank, metaRank, metaSize;
  int sum, least, greatest, every, some, parity, inclusive, exclusive, exclusiveMax, last, any, all;
  Affine composed;
  // Only for groups within a warp.
  unsigned ballot, peers, matched;
  int allEqual, up, down, invoked, broadcast;
};

template <class Group> __device__ void runCollectives(const Group &group, int value, Outcome &out) {
  out.size = group.num_threads();
  out.rank = group.thread_rank();
  out.metaRank = group.meta_group_rank();
  out.metaSize = group.meta_group_size();
  out.sum = cg::reduce(group, value, cg::plus<int>());
  out.greatest = cg::reduce(group, value, [](int a, int b) { return a > b ? a : b; });
  out.inclusive = cg::inclusive_scan(group, value);
  out.exclusive = cg::exclusive_scan(group, value);
  out.composed = cg::inclusive_scan(group, affineOf(value), Compose());
  out.last = group.shfl(value, group.size() - 1);
  out.any = group.any(value == 0);
  out.all = group.all(value != 1);
  cg::sync(group);
}

template <class Group> __device__ void runWarpCollectives(const Group &group, int value, Outcome &out) {
  runCollectives(group, value, out);
  out.least = cg::reduce(group, value, cg::less<int>());
  out.every = cg::reduce(group, value, cg::bit_and<int>());
  out.some = cg::reduce(group, value, cg::bit_or<int>());
  out.parity = cg::reduce(group, value, cg::bit_xor<int>());
  out.exclusiveMax = cg::exclusive_scan(group, value, cg::greater<int>());
  out.ballot = group.ballot(value % 2);
  out.peers = group.match_any(value % 3);
  out.matched = group.match_all(value < 60, out.allEqual);
  out.up = group.shfl_up(value, 2);
  out.down = group.shfl_down(value, 3);
  cg::invoke_one(group, [&](int by) { out.invoked += by; }, 1);
  out.broadcast = cg::invoke_one_broadcast(group, [&] { return value; });
}

// `members` are the threads of one group, in the order of their ranks.
inline void checkCollectives(const std::vector<int> &members, const int *values, const Outcome *out) {
  int sum = 0, greatest = 0, zeros = 0, ones = 0;
  Affine composed = {1, 0};
  for (size_t rank = 0; rank < members.size(); ++rank) {
    const int i = members[rank], value = values[i];
    EXPECT(i, out[i].size, members.size());
    EXPECT(i, out[i].rank, rank);
    EXPECT(i, out[i].exclusive, sum);
    sum += value, zeros += value == 0, ones += value == 1;
    greatest = value > greatest ? value : greatest;
    composed = Compose()(affineOf(value), composed);
    EXPECT(i, out[i].inclusive, sum);
    EXPECT(i, out[i].composed.scale, composed.scale);
    EXPECT(i, out[i].composed.offset, composed.offset);
  }
  for (const int i : members) {
    EXPECT(i, out[i].sum, sum);
    EXPECT(i, out[i].greatest, greatest);
    EXPECT(i, out[i].last, values[members.back()]);
    EXPECT(i, out[i].any, zeros != 0);
    EXPECT(i, out[i].all, ones == 0);
  }
}

inline void checkWarpCollectives(const std::vector<int> &members, const int *values, const Outcome *out) {
  checkCollectives(members, values, out);
  const int size = static_cast<int>(members.size());
  int least = values[members[0]], greatest = 0, every = -1, some = 0, parity = 0, small = 0, invoked = 0,
      broadcasts = 0;
  unsigned odd = 0, byRemainder[3] = {};
  for (int rank = 0; rank < size; ++rank) {
    const int i = members[rank], value = values[i];
    EXPECT(i, out[i].exclusiveMax, greatest);
    EXPECT(i, out[i].up, values[members[rank >= 2 ? rank - 2 : rank]]);
    EXPECT(i, out[i].down, values[members[rank + 3 < size ? rank + 3 : rank]]);
    least = value < least ? value : least;
    greatest = value > greatest ? value : greatest;
    every &= value, some |= value, parity ^= value, small += value < 60;
    invoked += out[i].invoked, broadcasts += value == out[i].broadcast;
    odd |= unsigned(value % 2) << rank;
    byRemainder[value % 3] |= 1u << rank;
  }
  EXPECT(members[0], invoked, 1);
  EXPECT(members[0], broadcasts != 0, true);
  const bool allEqual = small == 0 || small == size;
  for (const int i : members) {
    EXPECT(i, out[i].least, least);
    EXPECT(i, out[i].every, every);
    EXPECT(i, out[i].some, some);
    EXPECT(i, out[i].parity, parity);
    EXPECT(i, out[i].ballot, odd);
    EXPECT(i, out[i].peers, byRemainder[values[i] % 3]);
    EXPECT(i, out[i].allEqual, allEqual);
    EXPECT(i, out[i].matched, allEqual ? ~0u >> (32 - size) : 0);
    EXPECT(i, out[i].broadcast, out[members[0]].broadcast);
  }
}

inline void checkMeta(const std::vector<int> &members, const Outcome *out, size_t rank, size_t size) {
  for (const int i : members) {
    EXPECT(i, out[i].metaRank, rank);
    EXPECT(i, out[i].metaSize, size);
  }
}
