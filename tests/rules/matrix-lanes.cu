// RUN: %check_port
// RUN: %check_port --prefix NATIVE --warp=native
#include <mma.h>
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'mma.h' is not quite the same in HIP
// NATIVE-FINDING: :[[@LINE-2]]:{{.*}} warning: 'mma.h' is not quite the same in HIP

using namespace nvcuda;

__global__ void copy(const float *from, float *to) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> tile;
#ifdef __HIP_PLATFORM_NVIDIA__
  wmma::load_matrix_sync(tile, to, 16, wmma::mem_row_major);
#endif
  wmma::load_matrix_sync(tile, from, 16, wmma::mem_row_major);
  // FINDING: :[[@LINE-1]]:{{.*}} error: this file gives each warp of 32 a matrix tile, so its results are wrong on AMD GPUs with 64 lanes [matrix-lanes]
  // NATIVE-FINDING: :[[@LINE-2]]:{{.*}} warning: on AMD, a matrix tile takes a whole wave, {{.*}} [matrix-lanes]
  wmma::store_matrix_sync(to, tile, 16, wmma::mem_row_major);
}
