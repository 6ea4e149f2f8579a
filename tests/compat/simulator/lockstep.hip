// The simulator behaves as a wave does where the other tests rely on it.
//
// RUN: %S/Inputs/build-simulated %cxx %s %t
// RUN: env WAVE_SIZE=64 not %t | FileCheck %s
#include <hip/hip_runtime.h>

#include <cstdio>

// Prints the lanes that are active together.
static void show(const char *place) {
  const unsigned long long active = __ballot(1);
  if (static_cast<int>(__lane_id()) == __builtin_ctzll(active)) std::printf("%s %016llx\n", place, active);
}

// CHECK:      start 0000ffffffffffff
// CHECK-NEXT: then 0000aaaaaaaaaaaa
// CHECK-NEXT: else 0000555555555555
// CHECK-NEXT: joined 0000ffffffffffff
static void branch() {
  show("start");
  if (threadIdx.x % 2 != 0)
    show("then");
  else
    show("else");
  show("joined");
}

// CHECK-NEXT: round 0000ffffffff0000
// CHECK-NEXT: inner 0000000000010000
// CHECK-NEXT: round 0000ffff00000000
// CHECK-NEXT: inner 0000000100000000
// CHECK-NEXT: after 0000ffffffffffff
// CHECK-NEXT: remaining 00000000000000ff
static void loop() {
  for (unsigned round = 1; round <= threadIdx.x / 16; ++round) {
    show("round");
    if (threadIdx.x == 16 * round) show("inner");
  }
  show("after");
  if (threadIdx.x >= 8) return;
  show("remaining");
}

// CHECK-NEXT: lane 0 reads 101
// CHECK-NEXT: lane 1 reads 0
static void permute() {
  if (threadIdx.x >= 2) return;
  const int value = __builtin_amdgcn_ds_bpermute(4 * (threadIdx.x + 1), 100 + threadIdx.x);
  std::printf("lane %u reads %d\n", threadIdx.x, value);
}

// Lanes do not progress independently.
// CHECK-NEXT: simulator: the kernel hangs
static void spin() {
  __shared__ volatile bool done;
  if (threadIdx.x == 0)
    while (!done) continue;
  done = true;
}

int main() {
  simulator::launch(1, 48, branch);
  simulator::launch(1, 48, loop);
  simulator::launch(1, 48, permute);
  simulator::launch(1, 2, spin);
}
