// On AMD a sum over a warp takes no more instructions than the same sum written by hand in HIP.
//
// REQUIRES: sdk-amd
// DEFINE: %{count} = %amd -O3 -I%flat_support --offload-device-only -S %s -o -
// RUN: %{count} --offload-arch=gfx90a | %python %S/Inputs/compare_instructions.py
// RUN: %{count} --offload-arch=gfx942 | %python %S/Inputs/compare_instructions.py
// RUN: %{count} --offload-arch=gfx1100 | %python %S/Inputs/compare_instructions.py
#include "group_algorithms.h"

namespace cg = cu2hip::groups;

extern "C" {

__global__ void down_by_hand(float *values) {
  float value = values[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += __shfl_down(value, step, 32);
  values[threadIdx.x] = value;
}
__global__ void down_ported(float *values) {
  float value = values[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += cu2hip::shfl_down_sync(0xffffffff, value, step);
  values[threadIdx.x] = value;
}

__global__ void xor_by_hand(float *values) {
  float value = values[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor(value, step, 32);
  values[threadIdx.x] = value;
}
__global__ void xor_ported(float *values) {
  float value = values[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += cu2hip::shfl_xor_sync(0xffffffff, value, step);
  values[threadIdx.x] = value;
}
__global__ void xor_tile(float *values) {
  const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  values[threadIdx.x] = cg::reduce(tile, values[threadIdx.x], cg::plus<float>());
}
}
