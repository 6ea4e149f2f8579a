// RUN: %check_port
// RUN: %check_port --prefix NATIVE --warp=native
// RUN: not %cu2hip port --plain %s -o %t.plain 2>&1 | FileCheck %s --check-prefix PLAIN --implicit-check-not "'wmma.h'"
// RUN: %cu2hip port %s -o %t.lowered -DCU2HIP_CUDA_ARCH=750 2>&1 | grep 'the port takes it as 750'
#include <mma.h>
// CHECK: #include "cu2hip/wmma.h"

using namespace nvcuda;

__global__ void copy(const float *from, float *to) {
  const int offset = threadIdx.x / warpSize * 256;
  // NATIVE-FINDING: :[[@LINE-1]]:{{.*}} warning: with --warp=native this is 64 on data-centre GPUs, {{.*}} [matrix-lanes]
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> tile;
#ifdef __HIP_PLATFORM_NVIDIA__
  wmma::load_matrix_sync(tile, to, 16, wmma::mem_row_major);
#endif
  wmma::load_matrix_sync(tile, from + offset, 16, wmma::mem_row_major);
  // PLAIN: :[[@LINE-1]]:{{.*}} error: this file gives each warp of 32 a matrix tile, so its results are wrong on AMD GPUs with 64 lanes [matrix-lanes]
#if __CUDA_ARCH__ >= 700
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // NATIVE-FINDING: :[[@LINE-2]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 700{{$}}
  wmma::store_matrix_sync(to + offset, tile, 16, wmma::mem_row_major);
#else
  for (int i = 0; i < 256; ++i) to[offset + i] = from[offset + i];
#endif
}
