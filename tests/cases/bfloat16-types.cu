// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// A port must translate the header and every spelling of the bfloat16 types, choosing the
// HIP type that the conversion functions accept.
#include <cuda_runtime.h>
#include <cuda_bf16.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/bfloat16.h"

__global__ void halve(const __nv_bfloat16 *in, nv_bfloat16 *out, __nv_bfloat162 *pairs) {
// CHECK: __global__ void halve(const __hip_bfloat16 *in, __hip_bfloat16 *out, __hip_bfloat162 *pairs) {
  float v = __bfloat162float(in[threadIdx.x]);
  out[threadIdx.x] = __float2bfloat16(0.5f * v);
  float2 both = __bfloat1622float2(pairs[threadIdx.x]);
  pairs[threadIdx.x] = __floats2bfloat162_rn(both.y, both.x);
}
