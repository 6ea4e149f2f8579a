// The argument's type decides, not the words in it.
// RUN: %check_port
#include <cuda_runtime.h>

template <class T> __device__ int limit;
__device__ int table[4];

void set(int *value) {
  cudaMemcpyToSymbol(limit<void>, value, 4);
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(limit<void>), value, 4);
  cudaMemcpyToSymbol((const void *)table, value, 4);
  // CHECK: hipMemcpyToSymbol((const void *)table, value, 4);
}
