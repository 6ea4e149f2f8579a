// RUN: %check_port
// RUN: rm -rf %t.asks && %cu2hip port %s -o %t.asks -DASKS 2>&1 | FileCheck %s --check-prefix ASKS
// ASKS-NOT: needs {{98304|81920|70000}} bytes
// ASKS: 3 warnings
#include <cuda.h>

__global__ void dynamic(int *) {}
__device__ float *scratch() {
  __shared__ float cells[8192];
  return cells;
}
__global__ void mixed() { *scratch() = 0; }
template <int Count> __global__ void tiled() {
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 80000 bytes of shared memory for a block, and most AMD GPUs have 65536 [gpu-limit]
  __shared__ float tile[Count];
  tile[0] = 0;
}
__global__ void deep(int at) {
  float local[40000];
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 160000 bytes of stack for a thread, and AMD GPUs may allow only 131056 [gpu-limit]
  local[at] = 0;
}

void tooLarge(CUfunction function) {
  int kibibytes = 96;
  size_t bytes = kibibytes * 1024;
  cudaFuncSetAttribute(dynamic, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 98304 bytes of shared memory
  dynamic<<<1, 1, bytes>>>(nullptr);
  mixed<<<1, 1, 48 * 1024>>>();
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 81920 bytes of shared memory
  cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 70000, 0, nullptr, nullptr);
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 70000 bytes of shared memory
  tiled<20000><<<1, 1>>>();
  dim3 grid(1 << 23), block(1024);
  dynamic<<<grid, block>>>(nullptr);
  // FINDING-DAG: :[[@LINE-1]]:{{.*}} warning: this needs 8589934592 threads along one axis of a grid
}

void fits(int asked, bool isSmall) {
  cudaFuncSetAttribute(dynamic, cudaFuncAttributeMaxDynamicSharedMemorySize, 64 * 1024);
  dynamic<<<dim3(1 << 21, 65535), 1024, asked>>>(nullptr);
  size_t bytes = 1 << 20;
  if (isSmall) bytes = 1024;
  dynamic<<<1, 1, bytes>>>(nullptr);
  tiled<1024><<<1, 1>>>();
  cudaDeviceSetLimit(cudaLimitStackSize, 8192);
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 30);
}

bool seemsToHaveRoom(const cudaDeviceProp &device) { return device.sharedMemPerMultiprocessor >= 98304; }

#ifdef ASKS
bool hasRoom(const cudaDeviceProp &device) { return device.sharedMemPerBlockOptin >= 98304; }
#endif
