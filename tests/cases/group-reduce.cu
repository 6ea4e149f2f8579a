// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// HIP 6 has cooperative groups but no reduction header. A port must supply the reduction
// on AMD and give every thread of the tile the total.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/groups.h"
// CHECK: #include "cu2hip/group_algorithms.h"

namespace cg = cooperative_groups;
// CHECK: namespace cg = cu2hip::groups;

__global__ void normalise(float *v) {
  auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  float mine = v[threadIdx.x];
  v[threadIdx.x] = mine / cg::reduce(tile, mine, cg::plus<float>());
  // CHECK: v[threadIdx.x] = mine / cg::reduce(tile, mine, cg::plus<float>());
}
