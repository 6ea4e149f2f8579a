// RUN: %check_port --disable speed-difference
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__global__ void clear(int *v) { *v = 0; }
template <typename T, int N> __global__ void fill(T *v) { *v = N; }

#define PREFER_SHARED(kernel) cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferShared)
// CHECK: #define PREFER_SHARED(kernel) hipFuncSetCacheConfig(reinterpret_cast<const void *>(kernel), hipFuncCachePreferShared)

template <typename Kernel> void inspect(Kernel kernel, cudaFuncAttributes *info) {
  cudaFuncGetAttributes(info, kernel);
  // CHECK: hipFuncGetAttributes(info, reinterpret_cast<const void *>(kernel));
}

void prepare(cudaFuncAttributes *info, const void *untyped, void **arguments) {
  cudaFuncGetAttributes(info, fill<float, 4>);
  // CHECK: hipFuncGetAttributes(info, reinterpret_cast<const void *>(fill<float, 4>));
  cudaLaunchKernel(&clear, dim3(1), dim3(1), arguments, 0, 0);
  // CHECK: hipLaunchKernel(reinterpret_cast<const void *>(&clear), dim3(1), dim3(1), arguments, 0, 0);
  PREFER_SHARED(clear);
  inspect(clear, info);
#ifdef _WIN32
  cudaFuncGetAttributes(info, clear);
  // CHECK: hipFuncGetAttributes(info, reinterpret_cast<const void *>(clear));
#endif

  cudaFuncGetAttributes(info, (void *)clear);
  // CHECK: hipFuncGetAttributes(info, (void *)clear);
  cudaFuncGetAttributes(info, untyped);
  // CHECK: hipFuncGetAttributes(info, untyped);
}
