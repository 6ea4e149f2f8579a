// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <mma.h>
// CHECK: #include "cu2hip/matrix_kernel.h"

using namespace nvcuda::wmma;

template <int Count> __device__ void copyTiles(float *data) {
  fragment<accumulator, 16, 16, 16, float> tiles[Count];
  for (int i = 0; i < Count; ++i) load_matrix_sync(tiles[i], data + 256 * i, 16, mem_row_major);
  for (int i = 0; i < Count; ++i) store_matrix_sync(data + 256 * i, tiles[i], 16, mem_col_major);
}

__global__ void large(float *data) { copyTiles<8>(data); }
// CHECK: __global__ void CU2HIP_MATRIX_KERNEL large(
template <int Count> static __global__ void inPtx(unsigned *data) {
  // CHECK: __global__ void CU2HIP_MATRIX_KERNEL inPtx(
  unsigned sums[Count] = {};
  for (int i = 0; i < Count; i += 2)
    asm("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%2}, {%2}, {%0, %1};"
        : "+r"(sums[i]), "+r"(sums[i + 1])
        : "r"(data[i]));
  for (int i = 0; i < Count; ++i) data[i] = sums[i];
}

// These stay as they are.
#define BOUNDS __launch_bounds__(128)
__global__ void small(float *data) { copyTiles<4>(data); }
// CHECK: __global__ void small(
__global__ void wide(float *data) { copyTiles<8>(data); }
// CHECK: __global__ void wide(
__global__ void unknown(float *data) { copyTiles<8>(data); }
// CHECK: __global__ void unknown(
BOUNDS __global__ void bounded(float *data) { copyTiles<8>(data); }
// CHECK: __global__ void bounded(
__global__ void BOUNDS declared(float *data);
__global__ void declared(float *data) { copyTiles<8>(data); }
// CHECK: __global__ void declared(float *data) {
__global__ void scalar(float *data) {
  // CHECK: __global__ void scalar(
  float sums[64] = {};
  *data = sums[threadIdx.x];
}

void launch(float *data, int threads) {
  large<<<1, dim3(32, 8)>>>(data);
  inPtx<2><<<1, 32>>>((unsigned *)data);
  inPtx<64><<<1, 512>>>((unsigned *)data);
  small<<<1, 128>>>(data);
  wide<<<1, 128>>>(data);
  wide<<<1, dim3(32, 20)>>>(data);
  unknown<<<1, threads>>>(data);
  bounded<<<1, 128>>>(data);
  declared<<<1, 128>>>(data);
  scalar<<<1, 64>>>(data);
}
