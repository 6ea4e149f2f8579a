// On NVIDIA the port compiles to the same PTX as the original.
//
// REQUIRES: sdk-nvidia
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda/main.cu
// RUN: %cu2hip port %t/cuda -o %t/hip --hip-version %hip_version_nvidia
// RUN: FileCheck %s < %t/hip/main.cu
// RUN: %nvidia -w -ptx %t/cuda/main.cu -o %t/cuda.ptx
// RUN: %nvidia -w -ptx %t/hip/main.cu -o %t/hip.ptx
//
// The names of libcu++'s internal variables hold a hash of the file.
// RUN: diff -I '^.global .*_INTERNAL_' %t/cuda.ptx %t/hip.ptx
#include <cuda_runtime.h>

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>

// CHECK: {{^}}namespace cg = cu2hip::groups;
namespace cg = cooperative_groups;

__global__ void rowSums(float *values) {
  float value = values[threadIdx.x];
  // CHECK: {{^}}  for {{.*}} cu2hip::shfl_down_sync(
  for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  values[threadIdx.x] = __shfl_sync(0xffffffff, value, 0);
}

template <class T> __global__ void shuffles(T *values, unsigned mask, int distance, int width) {
  values[0] = __shfl_sync(mask, values[1], distance, width);
  values[2] = __shfl_up_sync(mask, values[3], distance, width);
  values[4] = __shfl_down_sync(mask, values[5], distance);
  values[6] = __shfl_xor_sync(mask, values[7], 1, 8);
}
template __global__ void shuffles(int *, unsigned, int, int);
template __global__ void shuffles(double *, unsigned, int, int);
template __global__ void shuffles(__half *, unsigned, int, int);
template __global__ void shuffles(__half2 *, unsigned, int, int);

__global__ void votes(int *values, unsigned mask) {
  const int value = values[threadIdx.x];
  __syncwarp();
  values[0] = __ballot_sync(mask, value) + __any_sync(mask, value) + __all_sync(mask, value) + __uni_sync(mask, value);
  __syncwarp(mask);
  values[1] = __match_any_sync(__activemask(), value) + __match_all_sync(mask, value, &values[2]);
  values[3] = __reduce_add_sync(mask, value) + __reduce_min_sync(mask, value) + __reduce_max_sync(mask, value);
  values[4] = __reduce_and_sync(mask, value) + __reduce_or_sync(mask, value) + __reduce_xor_sync(mask, value);
}

__global__ void tileSums(float *values) {
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  values[threadIdx.x] = cg::reduce(tile, values[threadIdx.x], cg::plus<float>());
}
