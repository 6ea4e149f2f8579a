// RUN: %check_port
// RUN: %check_port --prefix NATIVE --warp=native
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdio>
#include <cuda_runtime.h>
#include <cstdlib>
// CHECK: #include <hip/hip_runtime.h>
// CHECK-NEXT: #include "cu2hip/control.h"
// CHECK-NEXT: #include "cu2hip/warp.h"
// CHECK-NEXT: #include <cstdlib>
// NATIVE-NOT: cu2hip/warp.h
// NATIVE: #include "cu2hip/native_warp.h"
// NATIVE-NOT: cu2hip/warp.h

#define REQUIRE(condition) if (!(condition)) __trap()

__global__ void check(int *v) {
  REQUIRE(v);
  __nanosleep(10);
  __syncwarp();
}

// Only the builds that take this branch get the header.
#ifdef PACKED
// CHECK: #ifdef PACKED
// CHECK-NEXT: #include "cu2hip/simd.h"
__device__ unsigned add(unsigned a, unsigned b) { return __vadd4(a, b); }
#endif
// CHECK-NOT: #include
