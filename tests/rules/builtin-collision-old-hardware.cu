// nvcc accepts this program only for an architecture before sm_60, so it is compiled for AMD alone.
// RUN: %check_port --disable speed-difference
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 -fsyntax-only %t.once/builtin-collision-old-hardware.cu %}
#include <cuda_runtime.h>

#if __CUDA_ARCH__ < 600
// FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD, {{.*}} [platform-macro]
__device__ double atomicAdd(double *address, double value) { return *address += value; }
// CHECK: #ifndef __HIP_PLATFORM_AMD__ // Every AMD GPU has this function.
// CHECK-NEXT: __device__ double atomicAdd(double *address, double value)
// CHECK-NEXT: #endif
#endif

__global__ void count(double *sum) { atomicAdd(sum, 1.0); }
// CHECK: { atomicAdd(sum, 1.0); }
