// RUN: %check_port
// RUN: %if sdk-amd %{ rm -rf %t.out && %cu2hip port %s -o %t.out && %amd64 -fsyntax-only %t.out/*.cu %}
#include <cuda_runtime.h>

__global__ void stage(float *out) {
  __shared__ alignas(16) float tile[64];
  // CHECK: {{^}}  alignas(16) __shared__ float tile[64];
  extern __shared__ alignas(alignof(float4)) char rest[];
  // CHECK: {{^}}  alignas(alignof(float4)) extern __shared__ char rest[];
  *out = tile[0] + rest[0];
}
