// What cannot run on the host is checked in the instructions that it compiles to.
// REQUIRES: sdk-amd
// DEFINE: %{assembly} = %amd --cuda-device-only -O2 -I %flat_support -S %s -o -
// RUN: %{assembly} --offload-arch=gfx90a -ffp-contract=fast | FileCheck %s --check-prefixes=CHECK,GFX90A
// RUN: %{assembly} --offload-arch=gfx1100 -ffast-math | FileCheck %s --check-prefixes=CHECK,GFX11
#include "address_space.h"
#include "arithmetic.h"
#include "cache_hints.h"
#include "control.h"
#include "dot_product.h"
#include "half_atomics.h"
#include "launch_bounds.h"
#include "simd.h"

#define KERNEL(name, T) extern "C" __global__ void name(T *x)

// CHECK-LABEL: {{^}}plain:
// CHECK: v_fma
KERNEL(plain, float) { x[0] = __fadd_rn(__fmul_rn(x[1], x[2]), x[3]); }

// CHECK-LABEL: {{^}}unfused:
// CHECK-NOT: v_fma
// CHECK: s_endpgm
KERNEL(unfused, float) {
  x[0] = cu2hip::fmul_rn(x[1], x[2]) + x[3];
  x[4] = cu2hip::fadd_rn(x[5] * x[6], x[7]);
}

// CHECK-LABEL: {{^}}dot:
// CHECK: v_dot4
KERNEL(dot, int) { x[threadIdx.x] = __dp4a(x[threadIdx.x], x[1], x[2]); }

// CHECK-LABEL: {{^}}differences:
// CHECK: v_sad_u8
KERNEL(differences, unsigned) { x[0] = __vsadu4(x[1], x[2]); }

// CHECK-LABEL: {{^}}streaming:
// GFX90A: global_load_dwordx4 {{.*}} slc
// GFX90A: global_store_dwordx4 {{.*}} slc
// GFX11: global_load_b128 {{.*}} slc
// GFX11: global_store_b128 {{.*}} slc
KERNEL(streaming, float4) { __stcs(x + 64 + threadIdx.x, __ldcs(x + threadIdx.x)); }

// CHECK-LABEL: {{^}}coherent:
// CHECK: global_load_{{.*}} glc
KERNEL(coherent, float) { x[0] = __ldcg(x + threadIdx.x); }

// CHECK-LABEL: {{^}}half_sum:
// CHECK: atomic_cmpswap
KERNEL(half_sum, __half) { atomicAdd(x + threadIdx.x, x[0]); }

// CHECK-LABEL: {{^}}pause_or_stop:
// CHECK-DAG: s_sleep 1
// GFX90A-DAG: s_trap 2
// GFX11-DAG: trap{{.*}}@rel32
KERNEL(pause_or_stop, unsigned) {
  __nanosleep(x[0]);
  if (x[1]) __trap();
}

// CHECK-LABEL: {{^}}spaces:
// CHECK: mov_b32{{.*}}, 0x123
// CHECK: s_endpgm
KERNEL(spaces, unsigned) {
  __shared__ int shared;
  int local;
  x[0] = (__isShared(&shared) && !__isShared(&local) && __isLocal(&local) && !__isGlobal(&shared)) ? 0x123 : 0;
}

// CHECK: .max_flat_workgroup_size: 96
// CHECK-NEXT: .name: bounded
extern "C" __global__ void CU2HIP_LAUNCH_BOUNDS(96, 2, 4) bounded() {}
