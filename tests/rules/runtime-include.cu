// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// CHECK-NOT: #include
#define _FILE_OFFSET_BITS 64
// CHECK: #define _FILE_OFFSET_BITS 64
// CHECK-NEXT: #include <hip/hip_runtime.h>
#include <cstdio>
// CHECK-NEXT: #include <cstdio>

// An include that some builds skip does not count.
#ifdef TRACE
#include <cuda_runtime.h>
#endif
// CHECK: #ifdef TRACE
// CHECK-NEXT: #endif

#define LANE threadIdx.x

__global__ void number(int *v) { v[LANE] = LANE; }
