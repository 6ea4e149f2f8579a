// Coalesced groups and their partitions, on seeded random sets of lanes.
#pragma once

#include "collectives.cuh"

enum class Split { None, Binary, Labeled, ByPointer, Tiled };

// Only the threads whose value is below `limit` take part.
__global__ void useCoalesced(const int *values, int limit, Split split, Outcome *out) {
  const int value = values[threadIdx.x];
  if (value >= limit) return;
  const cg::coalesced_group active = cg::coalesced_threads();
  const cg::coalesced_group group = split == Split::Binary      ? cg::binary_partition(active, value % 4 == 0)
                                    : split == Split::Labeled   ? cg::labeled_partition(active, value % 5)
                                    : split == Split::ByPointer ? cg::labeled_partition(active, values + value % 5)
                                    : split == Split::Tiled     ? cg::tiled_partition(active, 4)
                                                                : active;
  runWarpCollectives(group, value, out[threadIdx.x]);
}

// The groups into which `threads` fall, in the order of their meta ranks.
inline std::vector<std::vector<int>> modelSplit(const std::vector<int> &threads, const int *values, Split split) {
  std::vector<std::vector<int>> groups(32);
  int groupOfLabel[5] = {-1, -1, -1, -1, -1}, labels = 0;
  for (size_t rank = 0; rank < threads.size(); ++rank) {
    const int value = values[threads[rank]];
    if (groupOfLabel[value % 5] < 0) groupOfLabel[value % 5] = labels++;
    const size_t index = split == Split::None     ? 0
                         : split == Split::Binary ? value % 4 == 0
                         : split == Split::Tiled  ? rank / 4
                                                  : groupOfLabel[value % 5];
    groups[index].push_back(threads[rank]);
  }
  std::vector<std::vector<int>> occupied;
  for (const std::vector<int> &group : groups)
    if (!group.empty()) occupied.push_back(group);
  return occupied;
}

TEST(coalescedGroups) {
  const int limits[] = {64, 40, 20, 4};
  for (int seed = 0; seed < 20; ++seed) {
    const int threads = 80, limit = limits[seed % 4];
    const Split split = static_cast<Split>(seed / 4);
    int *values = Random(seed).array(threads, 64);
    Outcome *out = allocate<Outcome>(threads);
    launch(useCoalesced, 1, threads, values, limit, split, out);
    for (int first = 0; first < threads; first += 32) {
      std::vector<int> active;
      for (int i = first; i < first + 32 && i < threads; ++i)
        if (values[i] < limit) active.push_back(i);
      const std::vector<std::vector<int>> groups = modelSplit(active, values, split);
      for (size_t rank = 0; rank < groups.size(); ++rank) {
        checkWarpCollectives(groups[rank], values, out);
        checkMeta(groups[rank], out, rank, groups.size());
      }
    }
  }
}

__global__ void splitTile(const int *values, int *sums) {
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  const int value = values[threadIdx.x];
  sums[threadIdx.x] = cg::reduce(cg::binary_partition(tile, value % 2 != 0), value, cg::plus<int>());
}

TEST(partitionOfATile) {
  int *values = Random(1).array(64, 1000), *sums = allocate<int>(64);
  launch(splitTile, 1, 64, values, sums);
  for (int i = 0; i < 64; ++i) {
    int sum = 0;
    for (int other = i / 16 * 16; other < i / 16 * 16 + 16; ++other)
      if (values[other] % 2 == values[i] % 2) sum += values[other];
    EXPECT(i, sums[i], sum);
  }
}
