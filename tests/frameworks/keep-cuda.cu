// RUN: %check_port --keep-cuda
// RUN: %if sdk-nvidia %{ %plain_nvcc -ptx %t.once/keep-cuda.cu -o %t.ptx %}

// Names that PyTorch does not know get an alias, and headers a choice.
// CHECK:      #ifdef __HIP_PLATFORM_AMD__ // PyTorch does not rename these.
// CHECK-NEXT: #define nv_bfloat16 __hip_bfloat16
// CHECK-NEXT: #endif
#include <cuda_runtime.h>
// CHECK:      #include <cuda_runtime.h>
#include <cuda.h>
// CHECK-NEXT: #include <cuda.h>
#include <device_launch_parameters.h>
// CHECK-NEXT: #ifndef __HIP_PLATFORM_AMD__
// CHECK-NEXT: #include <device_launch_parameters.h>
// CHECK-NEXT: #endif
#include <cuda_bf16.h>
// CHECK-NEXT: #include <cuda_bf16.h>
#include <cuda_fp8.h>
// CHECK-NEXT: #include "cu2hip/float8.h"
// CHECK-NEXT: #include "cu2hip/warp.h"

// CHECK: {{^}}#ifdef __CUDACC__
#ifdef __CUDACC__
__device__ float scale;
#endif

// CHECK: #if defined(__CUDA_BF16_H__) || defined(
#ifdef __CUDA_BF16_H__
__global__ void sum(float *out, const nv_bfloat16 *in) {
  // CHECK: *out = cu2hip::shfl_xor_sync(~0u, __bfloat162float(in[threadIdx.x]), 1);
  *out = __shfl_xor_sync(~0u, __bfloat162float(in[threadIdx.x]), 1);
  // CHECK: #if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#ifdef __CUDA_ARCH__
  *out *= scale;
#endif
}
#endif

// CHECK:      #ifdef __HIP_PLATFORM_AMD__
// CHECK-NEXT: #define RUNTIME(name) hip##name
// CHECK-NEXT: #else
// CHECK-NEXT: #define RUNTIME(name) cuda##name
// CHECK-NEXT: #endif
#define RUNTIME(name) cuda##name
#define REQUIRE(call) if ((call) != cudaSuccess) return 1

int start(cudaEvent_t *event, float value, CUdeviceptr *memory) {
  // CHECK: REQUIRE(cudaMemcpyToSymbol(scale, &value, sizeof value));
  REQUIRE(cudaMemcpyToSymbol(scale, &value, sizeof value));
  // CHECK:      #ifdef __HIP_PLATFORM_AMD__
  // CHECK-NEXT:   REQUIRE(
  // CHECK-NEXT:       hipEventCreateWithFlags(event, hipEventDisableTiming));
  // CHECK-NEXT: #else
  // CHECK-NEXT:   REQUIRE(
  // CHECK-NEXT:       cudaEventCreate(event, cudaEventDisableTiming));
  // CHECK-NEXT: #endif
  REQUIRE(
      cudaEventCreate(event, cudaEventDisableTiming));
  // CHECK:      {{^}}  if (hipMalloc((void **)memory, 4) != hipSuccess) {
  // CHECK-NEXT: #else
  // CHECK-NEXT: {{^}}  if (cuMemAlloc(memory, 4) != CUDA_SUCCESS) {
  if (cuMemAlloc(memory, 4) != CUDA_SUCCESS) {
    return 1;
  }
  int width = 0;
  // CHECK: cu2hip::device_get_attribute(&width, cudaDevAttrWarpSize, 0);
  cudaDeviceGetAttribute(&width, cudaDevAttrWarpSize, 0);
  // CHECK: cu2hip::device_get_attribute(&width, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0);
  cuDeviceGetAttribute(&width, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0);
  // CHECK:      #ifdef __HIP_PLATFORM_AMD__
  // CHECK-NEXT: RUNTIME(DeviceProp_t) properties;
  // CHECK-NEXT: #else
  // CHECK-NEXT: RUNTIME(DeviceProp) properties;
  RUNTIME(DeviceProp) properties;
  return RUNTIME(DeviceSynchronize)();
}

// A label that is dead on AMD still serves NVIDIA.
int isMissing(cudaError_t status) {
  switch (status) {
  // CHECK:      #ifndef __HIP_PLATFORM_AMD__
  // CHECK-NEXT: case cudaErrorStubLibrary:
  // CHECK-NEXT: return 2;
  // CHECK-NEXT: #endif
  case cudaErrorStubLibrary:
    return 2;
  default:
    return 0;
  }
}
