// Seeded random calls of every warp function, against a model of one warp that follows CUDA's and PTX's manuals.
#pragma once

#include "harness.h"

#include <algorithm>

enum class Operation {
  Index,
  Up,
  Down,
  Xor,
  Ballot,
  Any,
  All,
  Uni,
  MatchAny,
  MatchAll,
  AllMatched,
  Add,
  Min,
  Max,
  MinUnsigned,
  MaxUnsigned,
  And,
  Or,
  BitXor,
  // These take no mask.
  Active,
  OldIndex,
  OldUp,
  OldDown,
  OldXor,
  OldBallot,
  OldAny,
  OldAll,
  Count
};

struct Call {
  bool exits;
  Operation operation;
  unsigned mask;
  int value, argument, width;
};

__device__ inline unsigned perform(const Call &call) {
  const unsigned mask = call.mask;
  const int value = call.value, argument = call.argument, width = call.width;
  int matched = -1;
  // clang-format off
  switch (call.operation) {
  case Operation::Index:       return __shfl_sync(mask, value, argument, width);
  case Operation::Up:          return __shfl_up_sync(mask, value, argument, width);
  case Operation::Down:        return __shfl_down_sync(mask, value, argument, width);
  case Operation::Xor:         return __shfl_xor_sync(mask, value, argument, width);
  case Operation::Ballot:      return __ballot_sync(mask, value);
  case Operation::Any:         return __any_sync(mask, value);
  case Operation::All:         return __all_sync(mask, value);
  case Operation::Uni:         return __uni_sync(mask, value);
  case Operation::MatchAny:    return __match_any_sync(mask, value);
  case Operation::MatchAll:    return __match_all_sync(mask, value, &matched);
  case Operation::AllMatched:  return __match_all_sync(mask, value, &matched), matched;
  case Operation::Add:         return __reduce_add_sync(mask, value);
  case Operation::Min:         return __reduce_min_sync(mask, value);
  case Operation::Max:         return __reduce_max_sync(mask, value);
  case Operation::MinUnsigned: return __reduce_min_sync(mask, static_cast<unsigned>(value));
  case Operation::MaxUnsigned: return __reduce_max_sync(mask, static_cast<unsigned>(value));
  case Operation::And:         return __reduce_and_sync(mask, value);
  case Operation::Or:          return __reduce_or_sync(mask, value);
  case Operation::BitXor:      return __reduce_xor_sync(mask, value);
  case Operation::Active:      return __activemask();
  case Operation::OldIndex:    return __shfl(value, argument, width);
  case Operation::OldUp:       return __shfl_up(value, argument, width);
  case Operation::OldDown:     return __shfl_down(value, argument, width);
  case Operation::OldXor:      return __shfl_xor(value, argument, width);
  case Operation::OldBallot:   return __ballot(value);
  case Operation::OldAny:      return __any(value);
  default:                     return __all(value);
  }
  // clang-format on
}

__global__ void performAll(const Call *calls, unsigned *results) {
  if (calls[threadIdx.x].exits) return;
  results[threadIdx.x] = perform(calls[threadIdx.x]);
}

// The lane that a shuffle reads, or -1 for another operation.
inline int modelSource(const Call &call, int lane) {
  const int first = lane / call.width * call.width, end = first + call.width, distance = call.argument & 31;
  switch (call.operation) {
  case Operation::Index:
  case Operation::OldIndex:
    return first + distance % call.width;
  case Operation::Up:
  case Operation::OldUp:
    return lane - distance >= first ? lane - distance : lane;
  case Operation::Down:
  case Operation::OldDown:
    return lane + distance < end ? lane + distance : lane;
  case Operation::Xor:
  case Operation::OldXor:
    return (lane ^ distance) < end ? lane ^ distance : lane;
  default:
    return -1;
  }
}

// What any operation but a shuffle gives a lane. `members` are the lanes of its mask that have not exited.
inline unsigned modelResult(const Call *warp, int lane, unsigned members) {
  unsigned votes = 0, equal = 0, sum = 0, every = ~0u, some = 0, odd = 0, lowest = ~0u, highest = 0;
  int least = warp[lane].value, greatest = least;
  for (int other = 0; other < 32; ++other) {
    if (!(members >> other & 1)) continue;
    const int value = warp[other].value;
    const unsigned bits = value;
    votes |= unsigned(value != 0) << other;
    equal |= unsigned(value == warp[lane].value) << other;
    sum += bits, every &= bits, some |= bits, odd ^= bits;
    least = std::min(least, value), greatest = std::max(greatest, value);
    lowest = std::min(lowest, bits), highest = std::max(highest, bits);
  }
  // clang-format off
  switch (warp[lane].operation) {
  case Operation::Ballot: case Operation::OldBallot: return votes;
  case Operation::Any:    case Operation::OldAny:    return votes != 0;
  case Operation::All:    case Operation::OldAll:    return votes == members;
  case Operation::Uni:         return votes == 0 || votes == members;
  case Operation::MatchAny:    return equal;
  case Operation::MatchAll:    return equal == members ? members : 0;
  case Operation::AllMatched:  return equal == members;
  case Operation::Add:         return sum;
  case Operation::Min:         return least;
  case Operation::Max:         return greatest;
  case Operation::MinUnsigned: return lowest;
  case Operation::MaxUnsigned: return highest;
  case Operation::And:         return every;
  case Operation::Or:          return some;
  case Operation::BitXor:      return odd;
  default:                     return members;
  }
  // clang-format on
}

// Splits a warp into up to three masks, which may name lanes that exit or lie beyond the block.
inline void inventWarp(Random &random, Operation operation, Call *warp) {
  const unsigned masks = operation < Operation::Active && random.below(2) ? 1 + random.below(3) : 1;
  const bool someExit = random.below(3) == 0;
  const unsigned spread = random.below(4), common = random.below(2) * random.bits();
  const int width = random.below(2) ? 32 : 1 << random.below(5);
  unsigned maskOf[32], lanesOf[3] = {};
  for (int lane = 0; lane < 32; ++lane) lanesOf[maskOf[lane] = random.below(masks)] |= 1u << lane;
  for (int lane = 0; lane < 32; ++lane) {
    const unsigned values[] = {common, common ^ (random.below(16) == 0), random.below(4), random.bits()};
    const int argument = random.below(8) ? random.below(width + 1) : static_cast<int>(random.below(128)) - 64;
    warp[lane] = Call{someExit && random.below(4) == 0, operation, lanesOf[maskOf[lane]],
                      static_cast<int>(values[spread]), argument,  width};
  }
}

TEST(randomCases) {
  const unsigned operations = static_cast<unsigned>(Operation::Count);
  Call *calls = allocate<Call>(128);
  unsigned *results = allocate<unsigned>(128);
  long checked = 0;
  for (unsigned seed = 0; seed < 40 * operations; ++seed) {
    Random random(seed);
    const int threads = random.below(2) ? 128 : 1 + random.below(128);
    // Most warps do what their neighbour in the wave does, and some diverge from it.
    for (int first = 0; first < 128; first += 32)
      inventWarp(random, static_cast<Operation>(random.below(4) ? seed % operations : random.below(operations)),
                 calls + first);
    launch(performAll, 1, threads, calls, results);

    unsigned live[4] = {};
    for (int i = 0; i < threads; ++i) live[i / 32] |= unsigned(!calls[i].exits) << i % 32;
    for (int i = 0; i < threads; ++i) {
      const Call *warp = calls + i / 32 * 32;
      const unsigned members = calls[i].mask & live[i / 32];
      const int source = modelSource(calls[i], i % 32);
      // CUDA does not say what a shuffle reads from a lane that takes no part.
      if (calls[i].exits || (source >= 0 && !(members >> source & 1))) continue;
      EXPECT(seed * 1000 + i, results[i], source >= 0 ? warp[source].value : modelResult(warp, i % 32, members));
      ++checked;
    }
  }
  std::printf("%ld results checked\n", checked);
}
