// ldmatrix, stmatrix, movmatrix, PTX's wmma instructions, and the conversions to the matrix formats.
#pragma once

#include "reference.h"

// Row r of a warp lies at a place that the lanes cannot work out from their own, and element e of it is 8r + e.
__host__ __device__ inline int slotOf(int row) { return row * 13 % 32; }

__global__ void move(unsigned *loaded, unsigned short *stored) {
  __shared__ __align__(16) unsigned short rows[warps][32][8];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  unsigned short *const own = rows[warp][slotOf(lane)];
  for (int i = 0; i < 8; ++i) own[i] = 8 * threadIdx.x + i;
  __syncwarp();
  // Only the lanes that have a row need a valid address.
  const unsigned all = __cvta_generic_to_shared(own), two = lane < 16 ? all : ~15u, one = lane < 8 ? all : ~15u;
  unsigned *const x = loaded + threadIdx.x * 16;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3])
               : "l"(own));
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0, %1}, [%2];" : "=r"(x[4]), "=r"(x[5]) : "r"(two));
  asm volatile("ldmatrix.sync.aligned.x1.m8n8.shared::cta.b16 {%0}, [%1 + 16];" : "=r"(x[6]) : "r"(one - 16));
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(x[8]), "=r"(x[9]), "=r"(x[10]), "=r"(x[11])
               : "r"(all));
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];" : "=r"(x[12]), "=r"(x[13]) : "r"(two));
  asm volatile("{ .reg .b32 t; ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {t}, [%1]; mov.b32 %0, t; }"
               : "=r"(x[14])
               : "r"(one));
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(x[7]) : "r"(x[8]));
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(x[15]) : "r"(x[0]));

  // The matrices end up in reverse order, and the first two transposed.
  asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(all), "r"(0), "r"(0), "r"(x[1]),
               "r"(x[0])
               : "memory");
  asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};" ::"r"(two), "r"(0), "r"(x[2])
               : "memory");
  asm volatile("stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%1};" ::"r"(one), "r"(x[11]) : "memory");
  __syncwarp();
  for (int i = 0; i < 8; ++i) stored[8 * threadIdx.x + i] = own[i];
}

inline void checkMoves() {
  Packed loaded(Type{16, 0, 0}, threads * 32), stored(Type{16, 0, 0}, threads * 8);
  move<<<1, threads>>>(loaded, stored);
  cudaDeviceSynchronize();
  for (int i = 0; i < loaded.count; ++i) {
    const int warp = i / 1024, lane = i / 32 % 32, word = i / 2 % 16, matrices[] = {0, 1, 2, 3, 0, 1, 0, 0};
    const int row = lane / 4, column = lane % 4 * 2 + i % 2;
    const int expected = 256 * warp + 64 * matrices[word % 8] + (word < 8 ? 8 * row + column : 8 * column + row);
    expect(loaded[i] == expected, "ldmatrix or movmatrix", warp, lane, word);
  }
  for (int i = 0; i < stored.count; ++i) {
    const int matrix = i / 64 % 4, row = i / 8 % 8, column = i % 8;
    expect(stored[i] == i / 256 * 256 + 64 * (3 - matrix) + (matrix < 2 ? 8 * column + row : 8 * row + column),
           "stmatrix", i / 256, row, column);
  }
}

// 8x32x16 on bytes with strides, 16x16x16 on halves with none, and 8x8x4 on doubles.
__global__ void wmmaOnBytes(const void *a, const void *b, const void *c, void *d) {
  asm volatile("{ .reg .b32 a, b<4>, c<8>;"
               "wmma.load.a.sync.aligned.row.m8n32k16.global.s8 {a}, [%0], 32;"
               "wmma.load.b.sync.aligned.row.m8n32k16.s8 {b0, b1, b2, b3}, [%1];"
               "wmma.load.c.sync.aligned.row.m8n32k16.s32 {c0, c1, c2, c3, c4, c5, c6, c7}, [%2];"
               "wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32.satfinite {c0, c1, c2, c3, c4, c5, c6, c7}, {a},"
               "  {b0, b1, b2, b3}, {c0, c1, c2, c3, c4, c5, c6, c7};"
               "wmma.store.d.sync.aligned.col.m8n32k16.s32 [%3], {c0, c1, c2, c3, c4, c5, c6, c7}, %4; }" ::"l"(a),
               "l"(b), "l"(c), "l"(d), "r"(8)
               : "memory");
}
__global__ void wmmaOnHalves(const void *a, const void *b, const void *c, void *d) {
  asm volatile("{ .reg .b32 a<8>, b<8>, c<4>; .reg .f32 d<8>;"
               "wmma.load.a.sync.aligned.row.m16n16k16.f16 {a0, a1, a2, a3, a4, a5, a6, a7}, [%0];"
               "wmma.load.b.sync.aligned.row.m16n16k16.f16 {b0, b1, b2, b3, b4, b5, b6, b7}, [%1];"
               "wmma.load.c.sync.aligned.row.m16n16k16.f16 {c0, c1, c2, c3}, [%2];"
               "wmma.mma.sync.aligned.row.row.m16n16k16.f32.f16 {d0, d1, d2, d3, d4, d5, d6, d7},"
               "  {a0, a1, a2, a3, a4, a5, a6, a7}, {b0, b1, b2, b3, b4, b5, b6, b7}, {c0, c1, c2, c3};"
               "wmma.store.d.sync.aligned.col.m16n16k16.f32 [%3], {d0, d1, d2, d3, d4, d5, d6, d7}; }" ::"l"(a),
               "l"(b), "l"(c), "l"(d)
               : "memory");
}
__global__ void wmmaOnDoubles(const void *a, const void *b, const void *c, void *d) {
  double left;
  asm("wmma.load.a.sync.aligned.row.m8n8k4.f64 {%0}, [%1];" : "=d"(left) : "l"(a));
  asm volatile("{ .reg .f64 b, c<2>;"
               "wmma.load.b.sync.aligned.row.m8n8k4.f64 {b}, [%1];"
               "wmma.load.c.sync.aligned.row.m8n8k4.f64 {c0, c1}, [%2];"
               "wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64 {c0, c1}, {%0}, {b}, {c0, c1};"
               "wmma.store.d.sync.aligned.col.m8n8k4.f64 [%3], {c0, c1}; }" ::"d"(left),
               "l"(b), "l"(c), "l"(d)
               : "memory");
}

template <void (*Kernel)(const void *, const void *, const void *, void *)>
void checkWmma(int height, int width, int depth, int strideOfA, Type factor, Type start, Type result) {
  Packed a(factor, 256), b(factor, 512), c(start, 256), d(result, 256);
  for (Packed *array : {&a, &b, &c}) randomize(*array, factor.bits == 8, true);
  Kernel<<<1, 32>>>(a, b, c, d);
  cudaDeviceSynchronize();
  for (int i = 0; i < height * width; ++i) {
    const int row = i / width, column = i % width;
    std::vector<double> left, right;
    for (int k = 0; k < depth; ++k) left.push_back(a[row * strideOfA + k]), right.push_back(b[k * width + column]);
    const Operation operation = factor.bits == 8 ? Operation::Saturate : Operation::Multiply;
    expect(isSum(result, d[column * height + row], c[i], left, right, operation), "wmma", 0, row, column);
  }
}

__global__ void convert(unsigned *out, float tie, float largest) {
  unsigned short pair;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(out[0]) : "f"(tie));
  asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(out[1]) : "f"(tie));
  asm("cvt.rz.relu.tf32.f32 %0, %1;" : "=r"(out[2]) : "f"(-tie));
  asm("cvt.rna.satfinite.tf32.f32 %0, %1;" : "=r"(out[3]) : "f"(largest));
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(-largest), "f"(tie));
  out[4] = pair;
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(out[5]) : "h"(pair));
  asm("cvt.rn.relu.f16x2.e4m3x2 %0, %1;" : "=r"(out[6]) : "h"(pair));
  asm("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(pair) : "r"(out[5]));
  out[7] = pair;
}

inline void checkOthers() {
  checkMoves();
  checkWmma<wmmaOnBytes>(8, 32, 16, 32, s8, s32, s32);
  checkWmma<wmmaOnHalves>(16, 16, 16, 16, f16, f16, f32);
  checkWmma<wmmaOnDoubles>(8, 8, 4, 4, f64, f64, f64);
  const unsigned expected[] = {0x3f802000, 0x3f800000, 0, 0x7f7fe000, 0xfe38, 0xdf003c00, 0x3c00, 0xdf3c};
  Packed out(s32, 8);
  convert<<<1, 1>>>(out, 0x1.002p0f, 0x1.fffffep127f);
  cudaDeviceSynchronize();
  for (int i = 0; i < 8; ++i) expect(out.code(i) == expected[i], "cvt", 0, i, 0);
}
