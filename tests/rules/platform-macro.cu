// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK-NEXT: #include "cu2hip/levels.h"

#ifdef __CUDACC__
// CHECK: #if defined(__CUDACC__) || defined(__HIPCC__)
#define ANYWHERE __host__ __device__
#endif

#ifndef __CUDACC__
// CHECK: #if !(defined(__CUDACC__) || defined(__HIPCC__))
#error "This needs a GPU compiler."
#endif

#if defined(_WIN32) && defined(__NVCC__)
// FINDING: :[[@LINE-1]]:{{.*}} warning: the test of '__NVCC__' now holds for HIP's compiler on AMD too [platform-macro]
// CHECK: #if defined(_WIN32) && (defined(__NVCC__) || defined(__HIPCC__))
#endif

int countOnHost(unsigned word);

ANYWHERE int count(unsigned word) {
#if __CUDA_ARCH__ > 0
  // CHECK: #if CU2HIP_CUDA_ARCH > 0
  return word + threadIdx.x;
#else
  return countOnHost(word);
#endif
}

#if !__CUDA_ARCH__
// CHECK: #if !CU2HIP_CUDA_ARCH
int hostOnly;
#endif

__global__ void widen(int *v) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD, where the port takes it as 800 [platform-macro]
  // CHECK: #if defined(CU2HIP_CUDA_ARCH) && CU2HIP_CUDA_ARCH < 600
  static_assert(false, "the oldest branch was chosen");
#endif
#if __CUDA_ARCH__ >= 800
  // FINDING: :[[@LINE-1]]:{{.*}} note: AMD takes the older code here, since the newer needs NVIDIA's hardware [platform-macro]
  // CHECK: #if (CU2HIP_CUDA_ARCH >= 800 && !defined(__HIP_PLATFORM_AMD__))
  asm volatile("mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %0}, {%0, %0}, {%0, %0}, {%0, %0}, %0, 0;" : "+r"(v[0]));
  // CHECK-NEXT: asm volatile("mma.sp
#else
  v[0] = count(v[1]);
#endif
}

#define BUILT_WITH CUDART_VERSION
// FINDING: :[[@LINE-1]]:{{.*}} note: 'CUDART_VERSION' does not exist on AMD, where the port takes it as 12000 [platform-macro]
// CHECK: #define BUILT_WITH CU2HIP_CUDART_VERSION
static_assert(BUILT_WITH >= 11000, "the version is lost");

// A chain that already provides for HIP stays.
#if defined(__HIPCC__)
#define VENDOR "AMD"
#elif defined(__CUDACC__)
// CHECK: #elif defined(__CUDACC__){{$}}
#define VENDOR "NVIDIA"
#endif

const char *macroName = "__CUDA_ARCH__";
// CHECK: const char *macroName = "__CUDA_ARCH__";
