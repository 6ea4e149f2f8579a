// What the emulator cannot see, because its memory is always in order.
//
// REQUIRES: sdk-amd
// RUN: %amd -O3 -I%flat_support --offload-arch=gfx90a --offload-device-only -S -emit-llvm %s -o - | FileCheck %s
#include "groups.h"

#include <hip/hip_bf16.h>

extern "C" {

// CHECK-LABEL: @barrier_orders_memory(
// CHECK: store
// CHECK: fence syncscope("wavefront") release
// CHECK-NEXT: llvm.amdgcn.wave.barrier
// CHECK-NEXT: fence syncscope("wavefront") acquire
// CHECK: load
__global__ void barrier_orders_memory(int *values) {
  values[threadIdx.x] = 1;
  cu2hip::syncwarp();
  values[threadIdx.x + 64] = values[threadIdx.x ^ 1];
}

// Passing the unset variable must not make the compiler drop the test of the lane.
// CHECK-LABEL: @broadcast_of_an_unset_variable(
// CHECK: br i1
// CHECK: atomicrmw add
// CHECK: llvm.amdgcn.ds.bpermute
__global__ void broadcast_of_an_unset_variable(int *counter, int *out) {
  int first;
  if (cu2hip::lane_id() == 0) first = atomicAdd(counter, 32);
  out[threadIdx.x] = cu2hip::shfl_sync(0xffffffff, first, 0);
}

// CHECK-LABEL: @bfloat16_moves_as_bits(
// CHECK-COUNT-2: llvm.amdgcn.ds.bpermute
// CHECK-NOT: llvm.amdgcn.ds.bpermute
// CHECK: ret void
__global__ void bfloat16_moves_as_bits(__hip_bfloat16 *one, __hip_bfloat162 *two) {
  static_assert(std::is_same<decltype(cu2hip::shfl_sync(0, *one, 0)), __hip_bfloat16>::value, "not widened to float");
  one[threadIdx.x] = cu2hip::shfl_xor_sync(0xffffffff, one[threadIdx.x], 1);
  two[threadIdx.x] = cu2hip::shfl_xor_sync(0xffffffff, two[threadIdx.x], 1);
}

// CHECK-LABEL: @grid_barrier_is_hips(
// CHECK: fence syncscope("agent")
// CHECK: llvm.amdgcn.s.barrier
__global__ void grid_barrier_is_hips() { cu2hip::groups::this_grid().sync(); }
}
