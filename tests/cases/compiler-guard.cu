// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// Compiler macros decide, before any include, whether functions are usable in kernels.
// After a port both tests must still hold on both platforms.
#ifdef __CUDACC__
// CHECK: #if defined(__CUDACC__) || defined(__HIPCC__)
#define ANYWHERE __host__ __device__
#endif
#ifdef __NVCC__
// FINDING: :[[@LINE-1]]:{{.*}} warning: the test of '__NVCC__' now holds for HIP's compiler on AMD too [platform-macro]
// CHECK: #if defined(__NVCC__) || defined(__HIPCC__)
#define ON_GPU __device__
#endif
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

ANYWHERE inline float twice(float v) { return v + v; }
ON_GPU inline float thrice(float v) { return twice(v) + v; }

__global__ void grow(float *v) { v[threadIdx.x] = thrice(v[threadIdx.x]); }
