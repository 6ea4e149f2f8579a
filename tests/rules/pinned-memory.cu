// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#define PIN(p, flags) cudaHostAlloc(p, 64, flags)
// CHECK: #define PIN(p, flags) hipHostMalloc(p, 64, (flags) | hipHostMallocCoherent)

void allocate(void **p, unsigned flags, bool isShared) {
  cudaHostAlloc(p, 64, cudaHostAllocPortable);
  // CHECK: hipHostMalloc(p, 64, hipHostMallocPortable | hipHostMallocCoherent);
  cudaHostAlloc(p, 64, flags);
  // CHECK: hipHostMalloc(p, 64, flags | hipHostMallocCoherent);
  cudaHostAlloc(p, 64, isShared ? cudaHostAllocPortable : 0);
  // CHECK: hipHostMalloc(p, 64, (isShared ? hipHostMallocPortable : 0) | hipHostMallocCoherent);
  PIN(p, isShared ? cudaHostAllocPortable : 0);
#ifdef _WIN32
  cudaHostAlloc(p, 64, cudaHostAllocWriteCombined);
  // CHECK: hipHostMalloc(p, 64, hipHostMallocWriteCombined | hipHostMallocCoherent);
#endif

  // These are coherent on AMD as they stand.
  cudaHostAlloc(p, 64, 0);
  // CHECK: hipHostMalloc(p, 64, 0);
  cudaHostAlloc(p, 64, cudaHostAllocDefault);
  // CHECK: hipHostMalloc(p, 64, hipHostMallocDefault);
  cudaHostAlloc(p, 64, cudaHostAllocPortable | cudaHostAllocMapped);
  // CHECK: hipHostMalloc(p, 64, hipHostMallocPortable | hipHostMallocMapped);
}
