// Each GPU's instructions serve the types that it has, with HIP 6.4 too, and under the macros that programs define.
//
// REQUIRES: sdk-amd, sdk-amd64
// DEFINE: %{flags} = -std=c++11 -O2 -Wall -Wextra -Werror -I%flat_support --offload-device-only -S %s -o -
// RUN: %amd64 %{flags} --offload-arch=gfx942 | FileCheck %s --check-prefix GFX942
// RUN: %amd %{flags} --offload-arch=gfx90a | FileCheck %s --check-prefix GFX90A
// RUN: %amd %{flags} --offload-arch=gfx950 | FileCheck %s --check-prefix GFX950
// RUN: %amd64 %{flags} --offload-arch=gfx1100 | FileCheck %s --check-prefix GFX11
// RUN: %amd %{flags} --offload-arch=gfx1201 | FileCheck %s --check-prefix GFX12
// RUN: %amd %{flags} --offload-arch=gfx1100 -mwavefrontsize64 | not grep v_wmma
// RUN: %amd %{flags} --offload-arch=gfx942 -DCU2HIP_PORTABLE_MATRIX | not grep v_mfma
#include "bfloat16.h"

#include <hip/hip_bfloat16.h>
#define A 1
#define B 1
#define C 1
#define K 1
#define M 1
#define N 1
#include "ptx_matrix_convert.h"
#include "ptx_matrix_moves.h"
#include "ptx_wmma.h"
#include "wmma.h"

using namespace nvcuda::wmma;

template <int Side, int Depth, class T, class Sum> __device__ void multiply(void *memory) {
  typedef typename helper_traits<T>::storage_element_type Stored;
  fragment<matrix_a, Side, Side, Depth, T, row_major> a;
  fragment<matrix_b, Side, Side, Depth, T, col_major> b;
  fragment<accumulator, Side, Side, Depth, Sum> c;
  load_matrix_sync(a, (Stored *)memory, 32);
  load_matrix_sync(b, (Stored *)memory + 1024, 32);
  fill_fragment(c, 0);
  mma_sync(c, a, b, c);
  store_matrix_sync((Sum *)memory, c, 32, mem_row_major);
}

__global__ void all(unsigned *x) {
  // A lone warp has instructions too.
  // GFX942-DAG: v_mfma_f32_16x16x4_4b_f16
  // GFX942-DAG: v_mfma_f32_16x16x16_f16
  // GFX90A-DAG: v_mfma_f32_16x16x16f16
  // GFX950-DAG: v_mfma_f32_16x16x16_f16
  // GFX11-DAG: v_wmma_f32_16x16x16_f16
  // GFX12-DAG: v_wmma_f32_16x16x16_f16
  multiply<16, 16, half, float>(x);
  // This is how bfloat16 was written when the header stood for rocWMMA.
  // GFX942-DAG: v_mfma_f32_16x16x16_bf16
  // GFX90A-DAG: v_mfma_f32_16x16x16bf16_1k
  // GFX950-DAG: v_mfma_f32_16x16x16_bf16
  // GFX11-DAG: v_wmma_f32_16x16x16_bf16
  // GFX12-DAG: v_wmma_f32_16x16x16_bf16
  multiply<16, 16, rocwmma::bfloat16_t, float>(x);
  // GFX942-DAG: v_mfma_f32_16x16x8_xf32
  // GFX90A-DAG: v_mfma_f32_16x16x4f32
  // GFX950-DAG: v_mfma_f32_16x16x4_f32
  multiply<16, 8, precision::tf32, float>(x);
  // GFX942-DAG: v_mfma_f64_16x16x4_f64
  // GFX90A-DAG: v_mfma_f64_16x16x4f64
  // GFX950-DAG: v_mfma_f64_16x16x4_f64
  multiply<8, 4, double, double>(x);
  // GFX942-DAG: v_mfma_i32_16x16x32_i8
  // GFX90A-DAG: v_mfma_i32_16x16x16i8
  // GFX950-DAG: v_mfma_i32_16x16x32_i8
  // GFX11-DAG: v_wmma_i32_16x16x16_iu8
  // GFX12-DAG: v_wmma_i32_16x16x16_iu8
  multiply<16, 16, signed char, int>(x);
  // GFX942-DAG: v_mfma_f32_16x16x32_bf8_fp8
  // GFX950-DAG: v_mfma_f32_16x16x32_bf8_fp8
  // GFX12-DAG: v_wmma_f32_16x16x16_bf8_fp8
  using namespace cu2hip::ptx;
  x += 4096 + 8 * threadIdx.x;
  mma<float, e4m3, e5m2, float, m16n8k32>(x[0], x[1], x[2], x[3], x[4], x[5], 0, 0, 0, 0).into(x[0], x[1], x[2], x[3]);
}
