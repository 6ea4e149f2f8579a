// Each kernel of a test gets `source`, which holds 3 * index + 1, and counts what is wrong in `mistakes`.
#pragma once
#include <cstdio>
#include <cuda_runtime.h>

constexpr int sourceLength = 4096;
__managed__ int mistakes;

#define EXPECT(condition)                                                                                              \
  if (!(condition) && atomicAdd(&mistakes, 1) < 8) printf("line %d, thread %d\n", __LINE__, (int)threadIdx.x)

__host__ __device__ constexpr int valueAt(int index) { return 3 * index + 1; }

inline int *makeSource() {
  int *source;
  cudaMallocManaged(&source, sourceLength * sizeof *source);
  for (int index = 0; index < sourceLength; ++index) source[index] = valueAt(index);
  return source;
}

inline int verdict() { return cudaDeviceSynchronize() != cudaSuccess || mistakes != 0; }
