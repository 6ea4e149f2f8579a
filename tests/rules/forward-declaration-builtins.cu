// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/qualifiers.h"

extern const __device_builtin__ dim3 blockDim;
extern const uint3 threadIdx, blockIdx;
extern const int warpSize;
extern __device__ __device_builtin__ int __popc(unsigned);
// CHECK: #ifndef __HIP__
// CHECK-NEXT: extern const __device_builtin__ dim3 blockDim;
// CHECK-NEXT: extern const uint3 threadIdx, blockIdx;
// CHECK-NEXT: extern const int warpSize;
// CHECK-NEXT: extern __device__ __device_builtin__ int __popc(unsigned);
// CHECK-NEXT: #endif

typedef __device_builtin__ struct Wide Wide;
// CHECK-NEXT: typedef __device_builtin__ struct Wide Wide;
extern const dim3 grid;
// CHECK-NEXT: extern const dim3 grid;

__global__ void count(int *v) { v[threadIdx.x] = __popc(blockDim.x) + warpSize; }
// CHECK: v[threadIdx.x] = cu2hip::popc(blockDim.x) + cu2hip::warp_size;
