// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The device pass must keep taking the first branch on both platforms.
// The second branch calls a host-only function, so taking it in a kernel does not compile.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/integer.h"

int host_bit_count(unsigned v);

__host__ __device__ inline int bit_count(unsigned v) {
#ifdef __CUDA_ARCH__
// CHECK: #if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  return __popc(v);
  // CHECK: return cu2hip::popc(v);
#else
  return host_bit_count(v);
#endif
}

__global__ void weigh(const unsigned *in, int *out) { out[threadIdx.x] = bit_count(in[threadIdx.x]); }
