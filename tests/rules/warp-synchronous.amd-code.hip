// The optimiser moves the work of a retry loop behind that loop, where it hangs. It leaves it inside the loop of turns.
//
// REQUIRES: sdk-amd
// RUN: %amd --offload-arch=gfx942 --offload-device-only -O3 -S -I %flat_support %s -o - | FileCheck %s
#include "turns.h"

__device__ __forceinline__ void addInRetryLoop(int *lock, int *count) {
  for (bool done = false; !done;)
    if (atomicCAS(lock, 0, 1) == 0) {
      ++*count;
      atomicExch(lock, 0);
      done = true;
    }
}

// CHECK-LABEL: {{^}}asWritten:
// CHECK: atomic_cmpswap
// CHECK: s_cbranch_execnz
// CHECK-NOT: in Loop
// CHECK: atomic_swap
extern "C" __global__ void asWritten(int *lock, int *count) { addInRetryLoop(lock, count); }

// CHECK-LABEL: {{^}}inTurns:
// CHECK: atomic_cmpswap
// CHECK: s_cbranch_execnz
// CHECK-NEXT: in Loop: {{.*}} Depth=1
// CHECK-NOT: %bb.
// CHECK-NOT: {{^}}.LBB
// CHECK: atomic_swap
extern "C" __global__ void inTurns(int *lock, int *count) {
  cu2hip::one_lane_at_a_time([&] { addInRetryLoop(lock, count); });
}
