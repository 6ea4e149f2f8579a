// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The assembly is valid only on NVIDIA. A port must keep it there and give AMD
// code with the same result.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/ptx_bits.h"

__device__ inline unsigned long long middle_bits(unsigned long long word) {
  unsigned long long field;
  asm("bfe.u64 %0, %1, 20, 24;" : "=l"(field) : "l"(word));
  // CHECK: #ifdef __HIP_PLATFORM_AMD__
  // CHECK-NEXT: field = cu2hip::ptx::bfe<uint64_t>(word, 20, 24);
  // CHECK-NEXT: #else
  // CHECK-NEXT: asm("bfe.u64
  // CHECK-NEXT: #endif
  return field;
}

__global__ void unpack(unsigned long long *v) { v[threadIdx.x] = middle_bits(v[threadIdx.x]); }
