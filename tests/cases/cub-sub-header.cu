// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// CUB is reached through one of its smaller headers and a namespace alias.
// A port must translate the header path, the alias and the qualified names.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
#include <cub/block/block_reduce.cuh>
// CHECK: #include <hipcub/hipcub.hpp>

namespace prim = cub;
// CHECK: namespace prim = hipcub;

__global__ void block_total(const int *in, int *out) {
  using Fold = prim::BlockReduce<int, 128, cub::BLOCK_REDUCE_WARP_REDUCTIONS>;
  // CHECK: using Fold = prim::BlockReduce<int, 128, hipcub::BLOCK_REDUCE_WARP_REDUCTIONS>;
  __shared__ Fold::TempStorage room;
  int total = Fold(room).Sum(in[blockIdx.x * 128 + threadIdx.x]);
  if (threadIdx.x == 0) out[blockIdx.x] = total;
}
