// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__device__ unsigned flatten(uint3 at) { return at.x + at.y + at.z; }
__device__ unsigned volume(dim3 size) { return size.x * size.y * size.z; }

#define HERE() flatten(threadIdx)
// CHECK: #define HERE() flatten(make_uint3(threadIdx.x, threadIdx.y, threadIdx.z))

template <typename T> __device__ T column(T offset) {
  const uint3 block = blockIdx;
  // CHECK: const uint3 block = make_uint3(blockIdx.x, blockIdx.y, blockIdx.z);
  return offset + block.x + threadIdx.x;
  // CHECK: return offset + block.x + threadIdx.x;
}

__global__ void locate(unsigned *out) {
  uint3 thread = threadIdx;
  // CHECK: uint3 thread = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  uint3 size = blockDim;
  // CHECK: uint3 size = make_uint3(blockDim.x, blockDim.y, blockDim.z);
  dim3 asSize = threadIdx;
  // CHECK: dim3 asSize = threadIdx;
  dim3 grid = gridDim;
  // CHECK: dim3 grid = gridDim;
  out[threadIdx.x] = volume(blockDim) + volume(blockIdx);
  // CHECK: out[threadIdx.x] = volume(blockDim) + volume(blockIdx);
  out[0] = HERE() + column(1u) + thread.x + size.x + asSize.x + grid.x;
}

void launch(unsigned *out, uint3 shape) {
  dim3 block = shape;
  // CHECK: dim3 block = dim3(shape.x, shape.y, shape.z);
  shape = block;
  // CHECK: shape = make_uint3(block.x, block.y, block.z);
  locate<<<dim3(2, 2), block>>>(out);
  // CHECK: locate<<<dim3(2, 2), block>>>(out);
}
