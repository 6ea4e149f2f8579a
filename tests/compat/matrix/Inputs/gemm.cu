// A tiled product in WMMA, in PTX, and with AMD's built-ins. Each 32 threads compute 64x32 of the result.
#include <cuda_fp16.h>
#include <mma.h>

#include <cstdio>

// C = A * B, with A by rows and B by columns. A block computes 128x128 of C, and takes 32 of k in each round.
constexpr int blockSide = 128, roundDepth = 32, pitch = roundDepth + 8, threads = 256;

using Staged = half[blockSide][pitch];

__device__ inline void stage(Staged &left, Staged &right, const half *a, const half *b, int size, int round) {
  __syncthreads();
#pragma unroll
  for (int part = 0; part < blockSide * roundDepth / 8; part += threads) {
    const int line = (part + threadIdx.x) / 4, k = threadIdx.x % 4 * 8;
    *(int4 *)&left[line][k] = *(const int4 *)&a[(blockIdx.y * blockSide + line) * size + round + k];
    *(int4 *)&right[line][k] = *(const int4 *)&b[(blockIdx.x * blockSide + line) * size + round + k];
  }
  __syncthreads();
}

__device__ inline float *resultAt(float *c, int size, int row, int column) {
  return c + (blockIdx.y * blockSide + row) * size + blockIdx.x * blockSide + column;
}

extern "C" __global__ void in_wmma(const half *a, const half *b, float *c, int size) {
  using namespace nvcuda::wmma;
  __shared__ __align__(32) Staged left, right;
  const int top = threadIdx.x / 128 * 64, start = threadIdx.x / 32 % 4 * 32;
  fragment<accumulator, 16, 16, 16, float> sums[4][2];
#pragma unroll
  for (int i = 0; i < 8; ++i) fill_fragment(sums[i / 2][i % 2], 0);
#pragma nounroll
  for (int round = 0; round < size; round += roundDepth) {
    stage(left, right, a, b, size, round);
#pragma unroll
    for (int k = 0; k < roundDepth; k += 16) {
      fragment<matrix_a, 16, 16, 16, half, row_major> x;
      fragment<matrix_b, 16, 16, 16, half, col_major> y[2];
#pragma unroll
      for (int j = 0; j < 2; ++j) load_matrix_sync(y[j], &right[start + 16 * j][k], pitch);
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        load_matrix_sync(x, &left[top + 16 * i][k], pitch);
#pragma unroll
        for (int j = 0; j < 2; ++j) mma_sync(sums[i][j], x, y[j], sums[i][j]);
      }
    }
  }
#pragma unroll
  for (int i = 0; i < 8; ++i)
    store_matrix_sync(resultAt(c, size, top + i / 2 * 16, start + i % 2 * 16), sums[i / 2][i % 2], size, mem_row_major);
}

__device__ inline void loadFour(unsigned (&words)[4], const half *row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
               : "r"((unsigned)__cvta_generic_to_shared(row)));
}

__device__ inline void multiplyAdd(float (&d)[4], const unsigned *x, const unsigned *y) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, "
      "%3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]));
}

extern "C" __global__ void in_ptx(const half *a, const half *b, float *c, int size) {
  __shared__ __align__(32) Staged left, right;
  const int top = threadIdx.x / 128 * 64, start = threadIdx.x / 32 % 4 * 32, lane = threadIdx.x % 32;
  float sums[4][4][4] = {};
#pragma nounroll
  for (int round = 0; round < size; round += roundDepth) {
    stage(left, right, a, b, size, round);
#pragma unroll
    for (int k = 0; k < roundDepth; k += 16) {
      unsigned x[4], y[2][4];
#pragma unroll
      for (int j = 0; j < 2; ++j) loadFour(y[j], &right[start + 16 * j + lane / 16 * 8 + lane % 8][k + (lane & 8)]);
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        loadFour(x, &left[top + 16 * i + lane % 16][k + lane / 16 * 8]);
#pragma unroll
        for (int j = 0; j < 4; ++j) multiplyAdd(sums[i][j], x, &y[j / 2][j % 2 * 2]);
      }
    }
  }
#pragma unroll
  for (int i = 0; i < 64; ++i)
    *resultAt(c, size, top + i / 16 * 16 + i / 2 % 2 * 8 + lane / 4, start + i / 4 % 4 * 8 + lane % 4 * 2 + i % 2) =
        sums[i / 16][i / 4 % 4][i % 4];
}

// A wave has the tiles of its one or two warps.
extern "C" __global__ __launch_bounds__(threads) void in_builtins(const half *a, const half *b, float *c, int size) {
#if defined(__gfx942__) || defined(__gfx1100__)
#if defined(__gfx942__)
  constexpr int lanes = 64, factors = 4;
#else
  constexpr int lanes = 32, factors = 16;
#endif
  constexpr int across = lanes / 16, items = 256 / lanes;
  typedef _Float16 Factor
      __attribute__((ext_vector_type(factors), aligned(2 * factors < 16 ? 2 * factors : 16), may_alias));
  typedef float Sum __attribute__((ext_vector_type(items)));
  __shared__ __align__(32) Staged left, right;
  const int top = threadIdx.x / 128 * 64, start = threadIdx.x % 128 / lanes * lanes;
  const int line = threadIdx.x % 16, group = threadIdx.x % lanes / 16;
  Sum sums[4][across] = {};
#pragma nounroll
  for (int round = 0; round < size; round += roundDepth) {
    stage(left, right, a, b, size, round);
#pragma unroll
    for (int i = 0; i < 8 * across; ++i) {
      const int k = i / (4 * across) * 16 + group * factors % 16, row = i / across % 4, column = i % across;
      const Factor x = *(Factor *)&left[top + 16 * row + line][k], y = *(Factor *)&right[start + 16 * column + line][k];
#if defined(__gfx942__)
      sums[row][column] = __builtin_amdgcn_mfma_f32_16x16x16f16(x, y, sums[row][column], 0, 0, 0);
#else
      sums[row][column] = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(x, y, sums[row][column]);
#endif
    }
  }
#pragma unroll
  for (int i = 0; i < 4 * across * items; ++i) {
    const int row = i / items / across, column = i / items % across, item = i % items;
    *resultAt(c, size, top + 16 * row + (lanes == 64 ? 4 * group + item : 2 * item + group),
              start + 16 * column + line) = sums[row][column][item];
  }
#endif
}

int main() {
  constexpr int size = blockSide;
  half *a, *b;
  float *c;
  cudaMallocManaged(&a, size * size * sizeof *a);
  cudaMallocManaged(&b, size * size * sizeof *b);
  cudaMallocManaged(&c, size * size * sizeof *c);
  for (int i = 0; i < size * size; ++i) a[i] = __float2half(i % 13 - 6), b[i] = __float2half(i % 11 - 5);
  int kernels = 0;
  const auto isRight = [&] {
    bool agrees = cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < size * size; ++i) {
      int expected = 0;
      for (int k = 0; k < size; ++k) expected += ((i / size * size + k) % 13 - 6) * ((i % size * size + k) % 11 - 5);
      agrees &= c[i] == expected;
      c[i] = 0.5f;
    }
    printf("kernel %d is %s\n", ++kernels, agrees ? "right" : "wrong");
    return agrees;
  };
  in_wmma<<<1, threads>>>(a, b, c, size);
  if (!isRight()) return 1;
  in_ptx<<<1, threads>>>(a, b, c, size);
  if (!isRight()) return 1;
  in_builtins<<<1, threads>>>(a, b, c, size);
  return !isRight();
}
