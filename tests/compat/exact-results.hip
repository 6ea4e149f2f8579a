// What must hold in AMD's code, whatever the flags and however old the compiler.
// REQUIRES: sdk-amd
// RUN: %amd --offload-arch=gfx942 --offload-device-only -O2 -S -emit-llvm -I %flat_support %s -o - \
// RUN:   -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt -fcuda-approx-transcendentals \
// RUN:   | FileCheck %s
#include "ptx_memory.h"

using namespace cu2hip;

// The flags that stand for --use_fast_math mark each operation that may be approximate.
// CHECK-LABEL: define {{.*}}@rounded
// CHECK-NOT: {{!fpmath| afn | arcp }}
extern "C" __global__ void rounded(float *x) {
  x[0] = fdiv_rn(x[1], x[2]);
  x[3] = frcp_rn(x[4]);
  x[5] = fsqrt_rn(x[6]);
  x[7] = frsqrt_rn(x[8]);
  x[9] = __fdiv_rz(x[10], x[11]) + __frcp_ru(x[12]) + __fsqrt_rd(x[13]);
  x[14] = ptx::fdiv<float, ptx::rn>(x[15], x[16]);
}

// CHECK-LABEL: define {{.*}}@approximate
// CHECK: fdiv {{.*}}!fpmath
extern "C" __global__ void approximate(float *x) { x[0] = x[1] / x[2]; }

// A scope that ends in -one-as orders only the address space of the access.
// CHECK-LABEL: define {{.*}}@ordered
// CHECK: store atomic {{.*}} syncscope("workgroup") seq_cst
// CHECK: load atomic {{.*}} syncscope("workgroup") seq_cst
// CHECK: atomicrmw add {{.*}} syncscope("agent") seq_cst
// CHECK: cmpxchg {{.*}} syncscope("agent") seq_cst seq_cst
// CHECK: atomicrmw add {{.*}} monotonic
extern "C" __global__ void ordered(unsigned flag, unsigned *word) {
  ptx::st<uint32_t, ptx::release, ptx::cta, ptx::shared>(flag, 1u);
  word[1] = ptx::ld<uint32_t, ptx::acquire, ptx::cta, ptx::shared>(flag);
  ptx::atom_add<uint32_t, ptx::release>(word, 1u);
  ptx::atom_cas<uint32_t, ptx::acquire>(word, 0u, 1u);
  ptx::atom_add<uint32_t, ptx::relaxed>(word, 1u);
}
