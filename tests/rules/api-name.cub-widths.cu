// CUB's names that depend on the width of a warp come from the support headers, however they are spelled, or are
// reported.
// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cub/cub.cuh>

using namespace cub;

__global__ void aliases(int *values) {
  typedef WarpReduce<int> WarpReduce;
  // CHECK: typedef cu2hip::WarpReduce<int> WarpReduce;
  using BlockLoad = BlockLoad<int, 96, 1, BLOCK_LOAD_WARP_TRANSPOSE>;
  // CHECK: using BlockLoad = cu2hip::BlockLoad<int, 96, 1, BLOCK_LOAD_WARP_TRANSPOSE>;
  __shared__ WarpReduce::TempStorage storage;
  // CHECK: __shared__ WarpReduce::TempStorage storage;
  int items[1];
  BlockLoad().Load(values, items);
  // CHECK: {{^}}  BlockLoad().Load(values, items);
  StoreDirectWarpStriped(threadIdx.x, values, items);
  // CHECK: cu2hip::StoreDirectWarpStriped(
}

using Rank = cub::BlockRadixRankMatch<128, 4, false>;
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'cub::BlockRadixRankMatch' is not quite the same in HIP [api-caveat]
using Layout = cub::BlockRakingLayout<int, 128>;
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'cub::BlockRakingLayout' is not quite the same in HIP [api-caveat]
