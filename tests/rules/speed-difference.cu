// RUN: %check_port
#include <cuda_runtime.h>

__global__ void sum(float *total, int *count) {
  __shared__ float partial[2];
  atomicAdd(&partial[1], 1.0f);
  atomicAdd(count, 1);
  if (threadIdx.x == 0) atomicAdd(total, partial[0]);
  atomicAdd(total, partial[1]);
  // FINDING: :[[@LINE-1]]:{{.*}} note: on gfx90a, floating-point atomic additions are compare-and-swap loops [speed-difference]
  atomicAdd(total + 1, partial[0]);
}

void tune(cudaFuncCache *setting) {
  cudaDeviceGetCacheConfig(setting);
  cudaFuncSetCacheConfig(sum, cudaFuncCachePreferShared);
  // FINDING: :[[@LINE-1]]:{{.*}} note: AMD accepts cache and shared-memory settings, and ignores them [speed-difference]
  cudaDeviceSetCacheConfig(cudaFuncCachePreferL1);
}
