// PTX that touches memory or passes state between statements is ported and run on the host. PTX that needs a GPU is
// ported and compiled.
// REQUIRES: sdk-amd, sdk-amd57, sdk-nvidia
// RUN: rm -rf %t && mkdir -p %t/in && cp %s %t/in/main.cu && %cu2hip port %t/in -o %t/out
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -DON_HOST -include %root/tests/compat/Inputs/expect.h \
// RUN:   -include %root/tests/compat/Inputs/on_host.h -include %t/out/cu2hip/ptx_warp.h -O2 -c %t/out/main.cu -o %t/host.o
// RUN: %cxx %t/host.o -o %t/host && %t/host
// RUN: %amd --offload-arch=gfx942 --cuda-device-only -O2 -Wall -Werror -S %t/out/main.cu -o - | FileCheck %s
// RUN: %amd --offload-arch=gfx942 --offload-arch=gfx1100 -std=c++11 -O1 -c %t/out/main.cu -o %t/amd.o
// RUN: %amd57 --offload-arch=gfx90a --cuda-device-only -O1 -c %t/out/main.cu -o %t/amd.o
// RUN: %nvidia -std=c++11 -c %t/out/main.cu -o %t/nvidia.o
#include <stdint.h>

#ifndef ON_HOST
#define EXPECT(got, wanted) data[0] += (got) == (wanted)
#endif

// `data` starts as 0, 1, 2 and so on.
__device__ void loads(unsigned *data) {
  unsigned a, b;
  asm("ld.global.nc.L2::128B.u32 %0, [%1 + 8];" : "=r"(a) : "l"(data + 1));
  EXPECT(a, 3u);
  asm volatile("ld.acquire.gpu.global.b32 %0, [%1 + -4];" : "=r"(a) : "l"(data + 6) : "memory");
  EXPECT(a, 5u);
  asm volatile("ld.volatile.v2.u32 {%0, %1}, [%2 + %3];" : "=r"(a), "=r"(b) : "l"(data), "n"(24));
  EXPECT(a * 10 + b, 67u);
  uint4 four;
  asm("ld.global.cs.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(four.x), "=r"(four.y), "=r"(four.z), "=r"(four.w) : "l"(data + 4));
  EXPECT(four.x * 1000 + four.y * 100 + four.z * 10 + four.w, 4567u);
  asm("ldu.global.u32 %0, [%1];" : "=r"(a) : "l"(data + 2));
  EXPECT(a, 2u);
  for (unsigned wanted = 0; wanted < 2; ++wanted) {
    a = 99;
    asm("{ .reg .pred p; setp.ne.b32 p, %2, 0; @p ld.global.cg.u32 %0, [%1]; }" : "+r"(a) : "l"(data + 7), "r"(wanted));
    EXPECT(a, wanted ? 7u : 99u);
  }
}

__device__ void stores(unsigned *data) {
  int value;
  asm volatile("st.release.sys.global.u8 [%0 + 1], %1;" ::"l"(data + 1), "r"(0x1280) : "memory");
  EXPECT(data[1], 0x8001u);
  asm volatile("ld.relaxed.cta.s8 %0, [%1 + 1];" : "=r"(value) : "l"(data + 1));
  EXPECT(value, -128);
  asm volatile("ld.cv.u8 %0, [%1 + 1];" : "=r"(value) : "l"(data + 1));
  EXPECT(value, 128);
  asm volatile("st.global.wt.v2.f32 [%0], {%1, 0f40000000};" ::"l"(data + 2), "f"(1.f) : "memory");
  EXPECT(data[2], 0x3f800000u);
  EXPECT(data[3], 0x40000000u);
  asm volatile("st.global.L1::no_allocate.v4.b16 [%0], {%1, 2, 3, %1};" ::"l"(data + 4), "h"((short)-1) : "memory");
  EXPECT(data[4], 0x0002ffffu);
  EXPECT(data[5], 0xffff0003u);
  EXPECT(data[6], 6u);
}

__device__ void atomics(unsigned *data) {
  unsigned old, *cell = data + 8;
  asm volatile("atom.global.add.u32 %0, [%1], 4;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 8u);
  asm volatile("atom.acq_rel.sys.min.s32 %0, [%1], -3;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 12u);
  asm volatile("atom.max.u32 %0, [%1], 7; red.release.gpu.and.b32 [%1], 0xff;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 0xfffffffdu);
  asm volatile("red.or.b32 [%1], 0x102; red.xor.b32 [%1], 0xf0; atom.exch.b32 %0, [%1], 5;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 0x10fu);
  asm volatile("atom.cas.b32 %0, [%1], 4, 9; atom.acquire.cas.b32 %0, [%1], 5, 2;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 5u);
  asm volatile("red.inc.u32 [%1], 3; atom.inc.u32 %0, [%1], 3;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old, 3u);
  asm volatile("red.dec.u32 [%1], 6; atom.dec.u32 %0, [%1], 6;" : "=r"(old) : "l"(cell) : "memory");
  EXPECT(old * 10 + *cell, 65u);

  *cell = 0x40003c00; // The halves 1 and 2.
  asm volatile("red.add.noftz.f16x2 [%0], %1; red.add.noftz.f16 [%0], %2;" ::"l"(cell), "r"(*cell), "h"((short)0x3c00) : "memory");
  EXPECT(*cell, 0x44004200u);
  *cell = 0x3f800000;
  asm volatile("red.add.f32 [%0], 1.0;" ::"l"(cell) : "memory");
  EXPECT(*cell, 0x40000000u);
}

#define ADD_FIRST(sum, a, b) asm volatile("add.cc.u32 %0, %1, %2;" : "=r"(sum) : "r"(a), "r"(b))
__device__ inline void add_next(unsigned &sum, unsigned b) { asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(sum) : "r"(b)); }

// The flag passes from a macro through a function to a statement.
__device__ inline unsigned add96(unsigned *a, const unsigned *b) {
  unsigned carry;
  ADD_FIRST(a[0], a[0], b[0]);
  for (int i = 1; i < 3; ++i) add_next(a[i], b[i]);
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(carry));
  return carry;
}

__device__ void operands(unsigned *data) {
  unsigned a[3] = {~0u, ~0u, 5}, b[3] = {1, 0, ~0u - 5};
  EXPECT(add96(a, b), 1u);
  EXPECT(a[0] | a[1] | a[2], 0u);
  EXPECT(add96(a, b), 0u);

  unsigned x = 1, y = 2, count = 3;
  asm("mov.u32 %0, %3; mov.u32 %1, %2;" : "=&r"(x), "=&r"(y) : "r"(x), "r"(y));
  EXPECT(x * 10 + y, 21u);
  asm("mul.lo.u32 %0, %1, %1;" : "=r"(x) : "r"(count++));
  EXPECT(x * 10 + count, 94u);
#ifdef __clang__ // nvcc has no matching constraints.
  asm("add.u32 %0, %1, 1; add.u32 %0, %0, %0;" : "=r"(x) : "0"(count));
  EXPECT(x, 10u);
#endif
  unsigned *next;
  asm("add.u64 %0, %1, 4;" : "=l"(next) : "l"(data));
  EXPECT(next, data + 1);
  float pinned = 1.5f;
  asm volatile("" : "+f"(pinned));
  EXPECT(pinned, 1.5f);
}

#ifdef ON_HOST

// CUDA's shuffles give shfl.sync a width in this form.
void shuffles() {
  using namespace cu2hip::ptx;
  for (int width = 1; width <= 32; width *= 2)
    for (int lane = 0; lane < 32; ++lane)
      for (int b = 0; b < 32; ++b) {
        const int segments = (32 - width) << 8, first = lane / width * width, end = first + width;
        EXPECT(source_lane<up>(lane, b, segments), lane - b >= first ? lane - b : -1);
        EXPECT(source_lane<down>(lane, b, segments | 31), lane + b < end ? lane + b : -1);
        EXPECT(source_lane<bfly>(lane, b, segments | 31), (lane ^ b) < end ? lane ^ b : -1);
        EXPECT(source_lane<idx>(lane, b, segments | 31), first + b % width);
      }
}

int main() {
  alignas(16) unsigned data[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  loads(data), stores(data), atomics(data), operands(data), shuffles();
  return finish();
}

#else

extern "C" __global__ void all(unsigned *data) { loads(data), stores(data), atomics(data), operands(data); }

// The flag stays in registers.
// CHECK-LABEL: {{^}}long_sum:
// CHECK-NOT: ds_
// CHECK: .amdhsa_group_segment_fixed_size 0
extern "C" __global__ void long_sum(unsigned *data) { data[0] = add96(data + 3 * threadIdx.x, data); }

// The load stays in the loop.
// CHECK-LABEL: {{^}}poll:
// CHECK: Inner Loop Header
// CHECK: _load_dword
// CHECK: s_cbranch
extern "C" __global__ void poll(unsigned *data) {
  unsigned ready;
  do {
    asm volatile("ld.global.u32 %0, [%1];" : "=r"(ready) : "l"(data));
  } while (!ready);
}

// CHECK-LABEL: {{^}}staged:
// CHECK: ds_write
// CHECK: s_barrier
// CHECK: ds_read_b32
// CHECK: v_exp_f32
extern "C" __global__ void staged(float *data, unsigned bytes) {
  __shared__ float tile[1024];
  const unsigned address = __cvta_generic_to_shared(tile + 4 * threadIdx.x);
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(data + 4 * threadIdx.x));
  asm volatile("cp.async.ca.shared::cta.global [%0 + 16], [%1], 8, %2;" ::"r"(address), "l"(data), "r"(bytes));
  asm volatile("cp.async.commit_group; cp.async.wait_group 0; cp.async.wait_all; bar.sync 0;" ::: "memory");
  asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %1; ld.shared.f32 %0, [a]; ex2.approx.ftz.f32 %0, %0; }"
               : "=f"(data[0])
               : "l"(tile + bytes));
}

extern "C" __global__ void on_the_device(unsigned *data, uint64_t *wide) {
  asm("mov.u32 %0, %%tid.x; mov.u32 %0, %%ntid.y; mov.u32 %0, %%ctaid.z; add.u32 %0, %0, WARP_SZ;" : "=r"(data[0]));
  asm("mov.u32 %0, %%nctaid.x; mov.u32 %1, %%warpid; mov.u32 %2, %%lanemask_ge;" : "=r"(data[1]), "=r"(data[2]), "=r"(data[3]));
  asm volatile("mov.u32 %0, %%clock; mov.u64 %1, %%clock64; mov.u32 %2, %%smid;" : "=r"(data[4]), "=l"(wide[0]), "=r"(data[5]));
  asm volatile("activemask.b32 %0; bar.warp.sync %0; shfl.sync.bfly.b32 %0, %0, 1, 31, -1;" : "=r"(data[6]));
  asm volatile("{ .reg .pred p; .reg .b32 t; shfl.sync.up.b32 t|p, %0, 1, 0, -1; @p add.u32 %0, %0, t; }" : "+r"(data[7]));
  asm volatile("{ .reg .pred p; isspacep.global p, %1; vote.sync.all.pred p, p, -1; vote.sync.any.pred p, !p, -1;"
               "vote.sync.uni.pred p, p, -1; vote.sync.ballot.b32 %0, p, -1; }"
               : "=r"(data[8])
               : "l"(wide[1]));
  asm volatile("{ .reg .pred p; isspacep.shared p, %1; bar.red.and.pred p, 0, p; barrier.red.or.aligned.pred p, 1, p;"
               "bar.red.popc.u32 %0, 0, p; isspacep.local p, %1; @p trap; }"
               : "=r"(data[9])
               : "l"(wide[2]));
  asm volatile("redux.sync.add.u32 %0, %0, -1; redux.sync.min.s32 %0, %0, -1; redux.sync.max.u32 %0, %0, -1;" : "+r"(data[10]));
  asm volatile("cvta.shared.u64 %0, %0; prefetch.global.L2 [%1];" : "+l"(wide[3]) : "l"(data));
  asm volatile("membar.gl; membar.cta; fence.acq_rel.sys; nanosleep.u32 100; brkpt;");
}

#endif
