#include "sum.h"

#include <cuda_runtime.h>
#include <pool_cuda.h>

__global__ void sum(int *total) {
  int value = threadIdx.x;
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(0xffffffff, value, offset);
  __syncwarp();
  if (threadIdx.x % 32 == 0) atomicAdd(total, value);
}

int sumOnDevice() {
  int *total = nullptr, result = -1;
  if (poolCudaAlloc(&total, sizeof result) != cudaSuccess) return result;
  if (cudaMemset(total, 0, sizeof result) != cudaSuccess) return result;
  sum<<<1, 64>>>(total);
  if (cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost) != cudaSuccess) return -1;
  return result;
}
