// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// Kernels are handed to the runtime by name. HIP takes them as untyped pointers,
// so a port must add a cast around the whole argument, template commas included.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

template <typename T, int Width> __global__ void spread(T *v) {
  extern __shared__ char pad[];
  v[threadIdx.x] = T(Width) + pad[0];
}

int main() {
  cudaFuncAttributes info;
  // CHECK: hipFuncAttributes info;
  if (cudaFuncGetAttributes(&info, spread<float, 4>) != cudaSuccess) return 1;
  // CHECK: if (hipFuncGetAttributes(&info, reinterpret_cast<const void *>(spread<float, 4>)) != hipSuccess) return 1;
  if (cudaFuncSetAttribute(spread<float, 4>, cudaFuncAttributeMaxDynamicSharedMemorySize, 49152) != cudaSuccess)
  // CHECK: if (hipFuncSetAttribute(reinterpret_cast<const void *>(spread<float, 4>), hipFuncAttributeMaxDynamicSharedMemorySize, 49152) != hipSuccess)
    return 2;
  auto wide = spread<double, 8>;
  return cudaFuncSetCacheConfig(wide, cudaFuncCachePreferShared) != cudaSuccess;
  // FINDING: :[[@LINE-1]]:{{.*}} note: AMD accepts cache and shared-memory settings, and ignores them [speed-difference]
  // CHECK: return hipFuncSetCacheConfig(reinterpret_cast<const void *>(wide), hipFuncCachePreferShared) != hipSuccess;
}
