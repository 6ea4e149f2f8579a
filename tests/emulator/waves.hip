// Lanes run in lockstep, part at branches and join again, and exchange values as AMD's manuals say.
//
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx90a %s -o %t && %t | FileCheck %s
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx90a -O0 -g %s -o %t && %t | FileCheck %s
#include "expect.h"

// Prints the lanes that are active together.
__device__ void show(const char *place) {
  const unsigned long long active = __ballot(1);
  if (__lane_id() == __builtin_ctzll(active)) printf("%s %016llx\n", place, active);
}

// CHECK:      start 0000ffffffffffff
// CHECK-DAG:  then 0000aaaaaaaaaaaa
// CHECK-DAG:  else 0000555555555555
// CHECK:      joined 0000ffffffffffff
__global__ void branch(int *out) {
  show("start");
  if (threadIdx.x % 2 != 0) {
    show("then");
    atomicAdd(out, 1);
  } else {
    show("else");
  }
  show("joined");
}

// CHECK-NEXT: round 0000ffffffff0000
// CHECK-NEXT: inner 0000000000010000
// CHECK-NEXT: round 0000ffff00000000
// CHECK-NEXT: inner 0000000100000000
// CHECK-NEXT: after 0000ffffffffffff
// CHECK-NEXT: remaining 00000000000000ff
__global__ void loop() {
  for (unsigned round = 1; round <= threadIdx.x / 16; ++round) {
    show("round");
    if (threadIdx.x == 16 * round) show("inner");
  }
  show("after");
  if (threadIdx.x >= 8) return;
  show("remaining");
}

// CHECK-NEXT: depth 000000000000000f
// CHECK-NEXT: depth 000000000000000c
// CHECK-NEXT: returned 000000000000000f
__device__ __noinline__ void descend(int depth) {
  show("depth");
  if (depth > 0) descend(depth - 1);
  __builtin_amdgcn_wave_barrier();
}
__device__ void (*volatile indirect)(int) = descend;
__global__ void call() {
  indirect(threadIdx.x / 2);
  show("returned");
}

// A cycle that has two entries.
// CHECK-NEXT: tangled 000000000000000f
__global__ void tangle(volatile int *counts) {
  if (threadIdx.x % 2) goto second;
first:
  counts[threadIdx.x] += 1;
second:
  counts[threadIdx.x] += 10;
  if (counts[threadIdx.x] < 30) goto first;
  show("tangled");
}

// With no barrier and no volatile, a lane still sees what a higher lane of its wave wrote just before.
__global__ void plainShared(int *out, int distance) {
  __shared__ int values[64];
  values[threadIdx.x] = threadIdx.x;
  out[threadIdx.x] = values[(threadIdx.x + distance) % 64];
}

struct Moves {
  int permuted, pushed, shifted, broadcast, swizzled, first, below;
};

__global__ void exchange(Moves *out) {
  const int lane = threadIdx.x, own = 100 + lane;
  Moves &moves = out[lane];
  moves.shifted = __builtin_amdgcn_update_dpp(-1, own, 0x111, 0xf, 0xf, false);
  moves.broadcast = __builtin_amdgcn_update_dpp(-1, own, 0x142, 0xa, 0xf, false);
  moves.swizzled = __builtin_amdgcn_ds_swizzle(own, 0x041f);
  moves.pushed = __builtin_amdgcn_ds_permute(4 * (63 - lane), own);
  moves.below = __builtin_amdgcn_mbcnt_hi(0xffff, __builtin_amdgcn_mbcnt_lo(0xff, 0));
  if (lane < 5 || lane >= 40) return;
  moves.permuted = __builtin_amdgcn_ds_bpermute(4 * (lane + 1), own);
  moves.first = __builtin_amdgcn_readfirstlane(own);
}

// The barrier counts waves. One that has ended no longer counts, and it does not matter which call a wave is at.
__global__ void barriers(int *out) {
  __shared__ int value;
  if (threadIdx.x >= 128) return;
  if (threadIdx.x < 64) {
    __syncthreads();
    *out = value;
  } else {
    value = 7;
    __syncthreads();
    atomicAdd(out + 1, 1);
  }
}

int main() {
  int *numbers = managed<int>(64);
  branch<<<1, 48>>>(numbers + 63);
  loop<<<1, 48>>>();
  call<<<1, 4>>>();
  tangle<<<1, 4>>>(numbers);
  OK(hipDeviceSynchronize());
  EXPECT(numbers[0] == 33 && numbers[1] == 32);

  plainShared<<<1, 64>>>(numbers, 1);
  OK(hipDeviceSynchronize());
  for (int lane = 0; lane < 64; ++lane) EXPECT(numbers[lane] == (lane + 1) % 64);

  Moves *moves = managed<Moves>(64);
  exchange<<<1, 64>>>(moves);
  OK(hipDeviceSynchronize());
  for (int lane = 0; lane < 64; ++lane) {
    EXPECT(moves[lane].shifted == (lane % 16 == 0 ? -1 : 99 + lane));
    EXPECT(moves[lane].broadcast == (lane / 16 % 2 == 0 ? -1 : 99 + lane / 16 * 16));
    EXPECT(moves[lane].swizzled == 100 + (lane ^ 1) && moves[lane].pushed == 163 - lane);
    EXPECT(moves[lane].below == std::min(lane, 8) + std::clamp(lane - 32, 0, 16));
    if (lane >= 5 && lane < 40) EXPECT(moves[lane].first == 105 && moves[lane].permuted == (lane < 39 ? 101 + lane : 0));
  }

  barriers<<<1, 192>>>(numbers);
  OK(hipDeviceSynchronize());
  EXPECT(numbers[0] == 7);
}
