// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#define EACH(i) for (int i = 0; i < 4; ++i)

__global__ void fill(float *values, int count) {
  // CHECK: void fill(
#pragma unroll
  int first = 0;
  // CHECK-NEXT: int first = 0;
#pragma unroll
#pragma unroll 2
  for (int i = first; i < 4; ++i) {
    values[i] = 1;
#pragma unroll
  }
  // CHECK-NEXT: #pragma unroll 2
  // CHECK-NEXT: for (int i = first;
  // CHECK-NEXT: values[i] = 1;
  // CHECK-NEXT: }
#pragma unroll -1
  while (count--) values[count] = 2;
  // CHECK-NEXT: while (count--)
#pragma unroll
  EACH(i) values[i] = 3;
  // CHECK-NEXT: #pragma unroll
#pragma unroll
#if defined(BACKWARDS)
  for (int i = 3; i >= 0; --i) values[i] = 4;
#else
  for (int i = 0; i < 4; ++i) values[i] = 4;
#endif
  // CHECK: #pragma unroll
  // CHECK-NEXT: #if defined(BACKWARDS)
}
