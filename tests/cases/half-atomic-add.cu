// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// HIP 6 on AMD has no half-precision overloads of the atomic addition.
// A port must supply additions that are still atomic.
#include <cuda_runtime.h>
#include <cuda_fp16.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include <hip/hip_fp16.h>
// CHECK: #include "cu2hip/half_atomics.h"

__global__ void gather(const int *bin, const float *w, __half *totals, __half2 *moments) {
  float x = w[threadIdx.x];
  atomicAdd(&totals[bin[threadIdx.x]], __float2half(x));
  // CHECK: atomicAdd(&totals[bin[threadIdx.x]], __float2half(x));
  atomicAdd(&moments[bin[threadIdx.x]], __floats2half2_rn(x, x * x));
}
