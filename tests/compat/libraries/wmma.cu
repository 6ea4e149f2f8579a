// WMMA keeps its names, with a warning, and NVIDIA its tensor-core instructions. rocWMMA is not packaged, so this test
// does not compile for AMD.
// REQUIRES: sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t --disable matrix-lanes 2>&1 | FileCheck %s --check-prefix FINDING --implicit-check-not error:
// FINDING: warning: 'mma.h' is not quite the same in HIP
// RUN: %python %S/Inputs/every_name.py %root wmma >> %t/wmma.cu
// RUN: %nvidia -ptx %t/wmma.cu -o - | FileCheck %s
// CHECK: wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
#include <mma.h>

using namespace nvcuda;

__global__ void multiply(const half *a, const half *b, float *c) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> product;
  wmma::fill_fragment(product, 0.0f);
  wmma::load_matrix_sync(left, a, 16);
  wmma::load_matrix_sync(right, b, 16);
  nvcuda::wmma::mma_sync(product, left, right, product);
  for (int i = 0; i < product.num_elements; ++i) product.x[i] *= 2;
  wmma::store_matrix_sync(c, product, 16, wmma::mem_row_major);
}
