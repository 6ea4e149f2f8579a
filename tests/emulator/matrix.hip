// The matrix instructions' layouts, with none of the support headers. Each case sets one element of A and one of B, at
// the places that AMD's Matrix Instruction Calculator gives, and expects their product at its place for D.
//
// REQUIRES: sdk-amd
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx942 -DGPU=942 %s -o %t && %t
// RUN: not --crash %t apart 2>&1 | FileCheck %s --check-prefix APART
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx1100 -DGPU=1100 %s -o %t && %t
// RUN: not --crash %t uneven 2>&1 | FileCheck %s --check-prefix UNEVEN
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx90a -DGPU=900 %s -o %t && %t
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx1200 -DGPU=1200 %s -o %t && %t
// APART: runs a matrix instruction while lane 32 of its wave is inactive
// UNEVEN: gives WMMA other operands in lane 27 than in lane 11
#include "expect.h"

#include <cstdint>

constexpr int lanes = GPU < 1000 ? 64 : 32;

template <class T, int Count> using Vector = T __attribute__((ext_vector_type(Count)));

// As in v1{54}.[31:16].
struct Place {
  int word, lane, bit = 0;
};

struct Registers {
  uint32_t a[lanes][8], b[lanes][8], sum[lanes][32];
};

const char *mistake = "";

template <class Factor, class Sums, class Instruction> __global__ void run(Registers *registers, int turns) {
  Factor a, b;
  Sums sums;
  memcpy(&a, registers->a[threadIdx.x], sizeof a);
  memcpy(&b, registers->b[threadIdx.x], sizeof b);
  for (int i = 0; i < sizeof sums / sizeof sums[0]; ++i) sums[i] = 1;
  for (int turn = 0; turn < turns; ++turn)
    if (turn == threadIdx.x / 32 % turns) sums = Instruction::run(a, b, sums);
  memcpy(registers->sum[threadIdx.x], &sums, sizeof sums);
}

template <class Factor, class Sum, int Count, class Instruction>
void check(Place ofA, uint32_t a, Place ofB, uint32_t b, Place ofD, double product) {
  Registers *const registers = managed<Registers>();
  // gfx11 wants each operand in both halves of the wave.
  for (int copy = 0; copy < (GPU == 1100 && strcmp(mistake, "uneven") != 0 ? 2 : 1); ++copy) {
    registers->a[ofA.lane + 16 * copy][ofA.word] = a << ofA.bit;
    registers->b[ofB.lane + 16 * copy][ofB.word] = b << ofB.bit;
  }
  if (!strcmp(mistake, "uneven")) memset(registers->b, 0, sizeof registers->b);
  run<Factor, Vector<Sum, Count>, Instruction><<<1, lanes>>>(registers, strcmp(mistake, "apart") ? 1 : 2);
  OK(hipDeviceSynchronize());
  for (int lane = 0; lane < lanes; ++lane)
    for (int item = 0; item < Count; ++item)
      EXPECT(((Sum *)registers->sum[lane])[item] ==
             1 + (lane == ofD.lane && item * sizeof(Sum) == 4 * ofD.word) * product);
}

#ifdef __HIP_DEVICE_COMPILE__
#define ON_DEVICE(call) __builtin_amdgcn_##call
#else
#define ON_DEVICE(call) c
#endif
#define PLACES(Factor, Sum, count, call, ...)                                                                          \
  {                                                                                                                    \
    struct Instruction {                                                                                               \
      static __device__ Vector<Sum, count> run(Factor a, Factor b, Vector<Sum, count> c) { return ON_DEVICE(call); }   \
    };                                                                                                                 \
    check<Factor, Sum, count, Instruction>(__VA_ARGS__);                                                               \
  }

using Half4 = Vector<_Float16, 4>;
using Half8 = Vector<_Float16, 8>;
using Half16 = Vector<_Float16, 16>;
using Short4 = Vector<short, 4>;
using Short8 = Vector<short, 8>;
using Float2 = Vector<float, 2>;
using Int2 = Vector<int, 2>;
using Int4 = Vector<int, 4>;

int main(int count, char **arguments) {
  if (count > 1) mistake = arguments[1];
  // Unless a comment says otherwise, the numbers are 2 and 3, or as bytes -2 and 3.
#if GPU == 942
  PLACES(Half4, float, 4, mfma_f32_16x16x16f16(a, b, c, 0, 0, 0), {1, 54}, 0x4000, {1, 57}, 0x4200, {2, 25}, 6)
  PLACES(Short4, float, 4, mfma_f32_16x16x16bf16_1k(a, b, c, 0, 0, 0),
         {1, 29, 16}, 0x4000, {1, 18, 16}, 0x4040, {1, 50}, 6)
  PLACES(double, double, 4, mfma_f64_16x16x4f64(a, b, c, 0, 0, 0), {1, 41}, 0x40000000, {1, 38}, 0x40080000, {4, 22}, 6)
  PLACES(Float2, float, 4, mfma_f32_16x16x8_xf32(a, b, c, 0, 0, 0),
         {1, 43}, 0x40000100, {1, 37}, 0x40400000, {3, 37}, 6)
  PLACES(float, float, 4, mfma_f32_16x16x4f32(a, b, c, 0, 0, 0), {0, 23}, 0x40000000, {0, 28}, 0x40400000, {3, 28}, 6)
  PLACES(long, int, 4, mfma_i32_16x16x32_i8(a, b, c, 0, 0, 0), {1, 46, 8}, 0xfe, {1, 35, 8}, 3, {2, 51}, -6)
  PLACES(long, float, 4, mfma_f32_16x16x32_fp8_bf8(a, b, c, 0, 0, 0), {1, 25, 16}, 0x48, {1, 20, 16}, 0x46, {1, 36}, 6)
  PLACES(Half4, float, 16, mfma_f32_16x16x4f16(a, b, c, 0, 0, 0), {1, 22, 16}, 0x4000, {1, 29, 16}, 0x4200, {6, 29}, 6)
  PLACES(float, float, 16, mfma_f32_16x16x1f32(a, b, c, 0, 0, 0), {0, 41}, 0x40000000, {0, 34}, 0x40400000, {9, 34}, 6)
  PLACES(int, int, 16, mfma_i32_16x16x4i8(a, b, c, 0, 0, 0), {0, 23, 16}, 0xfe, {0, 27, 16}, 3, {7, 27}, -6)
  PLACES(Half4, float, 16, mfma_f32_32x32x8f16(a, b, c, 0, 0, 0), {0, 54, 16}, 0x4000, {0, 59, 16}, 0x4200, {10, 59}, 6)
  PLACES(Half4, float, 4, mfma_f32_4x4x4f16(a, b, c, 0, 0, 0), {1, 45}, 0x4000, {1, 47}, 0x4200, {1, 47}, 6)
  // Every block takes A from the last, and B from the block after its own.
  PLACES(float, float, 16, mfma_f32_16x16x1f32(a, b, c, 2, 3, 3), {0, 57}, 0x40000000, {0, 50}, 0x40400000, {9, 34}, 6)
  // A subnormal half times 2^15 counts here, but not on gfx90a.
  PLACES(Half4, float, 4, mfma_f32_16x16x16f16(a, b, c, 0, 0, 0), {1, 54}, 0x200, {1, 57}, 0x7800, {2, 25}, 1)
#elif GPU == 900
  PLACES(Half4, float, 4, mfma_f32_16x16x16f16(a, b, c, 0, 0, 0), {1, 54}, 0x200, {1, 57}, 0x7800, {2, 25}, 0)
  PLACES(int, int, 4, mfma_i32_16x16x16i8(a, b, c, 0, 0, 0), {0, 54, 16}, 0xfe, {0, 57, 16}, 3, {2, 25}, -6)
#elif GPU == 1100
  PLACES(Half16, float, 8, wmma_f32_16x16x16_f16_w32(a, b, c), {6, 11, 16}, 0x4000, {6, 6, 16}, 0x4200, {5, 22}, 6)
  PLACES(Int4, int, 8, wmma_i32_16x16x16_iu8_w32(true, a, false, b, c, false),
         {1, 4, 16}, 0xfe, {1, 9, 16}, 0x80, {2, 9}, -2 * 128)
#else
  PLACES(Half8, float, 8, wmma_f32_16x16x16_f16_w32_gfx12(a, b, c),
         {0, 27, 16}, 0x4000, {0, 22, 16}, 0x4200, {3, 22}, 6)
  PLACES(Short8, float, 8, wmma_f32_16x16x16_bf16_w32_gfx12(a, b, c), {3, 3}, 0x4000, {3, 14}, 0x4040, {3, 14}, 6)
  PLACES(Int2, int, 8, wmma_i32_16x16x16_iu8_w32_gfx12(false, a, true, b, c, false),
         {1, 25, 8}, 0x80, {1, 17, 8}, 0xfe, {1, 17}, 128 * -2)
  PLACES(Int2, float, 8, wmma_f32_16x16x16_fp8_bf8_w32_gfx12(a, b, c), {1, 6, 24}, 0x40, {1, 10, 24}, 0x42, {6, 10}, 6)
#endif
}
