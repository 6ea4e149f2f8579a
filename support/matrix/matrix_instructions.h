// The matrix instructions of each AMD GPU, by the types of the two operands. All have a result of 16x16.
#ifndef CU2HIP_MATRIX_INSTRUCTIONS_H
#define CU2HIP_MATRIX_INSTRUCTIONS_H

#include "matrix_tiles.h"

#ifdef CU2HIP_WARP_AMD

// WMMA's built-ins are missing where the code is built for waves of 64.
#if defined(CU2HIP_PORTABLE_MATRIX) || !defined(__HIP_DEVICE_COMPILE__)
#elif defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define CU2HIP_MATRIX_CDNA 1
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define CU2HIP_MATRIX_GFX11 1
#elif (defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)) &&                                  \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define CU2HIP_MATRIX_GFX12 1
#endif

namespace cu2hip {
namespace matrix {

template <class T, int Count> using Vector = T __attribute__((ext_vector_type(Count)));

// An instruction's first operand, x, gives the rows of its result, and here that is always the right matrix.
template <class Lanes, class Left, class Right> struct Instruction : std::false_type {};
struct WholeWave; // Both warps of a wave of 64.
struct OneWarp;   // A wave of 32, or the first half of a wave of 64.

// What the instructions get for a word, and whether they can compute with it.
template <class Format, class Word> CU2HIP_WARP_FUNCTION Word for_hardware(Format, Word word) { return word; }
template <class Format, class Word> CU2HIP_WARP_FUNCTION bool suits_hardware(Format, Word) { return true; }
CU2HIP_WARP_FUNCTION uint32_t for_hardware(Tf32, uint32_t word) { return bit_cast<uint32_t>(Tf32::element(word, 0)); }

#define CU2HIP_INSTRUCTION(Lanes, Left, Right, Element, elements, results, ...)                                        \
  template <> struct Instruction<Lanes, Left, Right> : std::true_type {                                                \
    typedef Vector<Element, elements> Input;                                                                           \
    typedef Vector<Left::Sum, results> Output;                                                                         \
    static CU2HIP_WARP_FUNCTION Output run(Input x, Input y, Output sum) { return __VA_ARGS__; }                       \
  };

#if defined(CU2HIP_MATRIX_CDNA)

#define CU2HIP_MFMA(name, x, y, sum) __builtin_amdgcn_mfma_##name(x, y, sum, 0, 0, 0)
CU2HIP_INSTRUCTION(WholeWave, Half, Half, _Float16, 4, 4, CU2HIP_MFMA(f32_16x16x16f16, x, y, sum))
CU2HIP_INSTRUCTION(WholeWave, Bfloat, Bfloat, short, 4, 4, CU2HIP_MFMA(f32_16x16x16bf16_1k, x, y, sum))
CU2HIP_INSTRUCTION(WholeWave, Double, Double, double, 1, 4, CU2HIP_MFMA(f64_16x16x4f64, x[0], y[0], sum))
#if defined(__gfx942__)
CU2HIP_INSTRUCTION(WholeWave, Tf32, Tf32, float, 2, 4, CU2HIP_MFMA(f32_16x16x8_xf32, x, y, sum))
#else
CU2HIP_INSTRUCTION(WholeWave, Tf32, Tf32, float, 1, 4, CU2HIP_MFMA(f32_16x16x4f32, x[0], y[0], sum))
#endif
#if defined(__gfx90a__)
CU2HIP_INSTRUCTION(WholeWave, Signed8, Signed8, int, 1, 4, CU2HIP_MFMA(i32_16x16x16i8, x[0], y[0], sum))
#else
CU2HIP_INSTRUCTION(WholeWave, Signed8, Signed8, long, 1, 4, CU2HIP_MFMA(i32_16x16x32_i8, x[0], y[0], sum))
#endif

// These are four products, each of the operands in 16 lanes.
CU2HIP_INSTRUCTION(OneWarp, Half, Half, _Float16, 4, 16, CU2HIP_MFMA(f32_16x16x4f16, x, y, sum))
CU2HIP_INSTRUCTION(OneWarp, Bfloat, Bfloat, short, 4, 16, CU2HIP_MFMA(f32_16x16x4bf16_1k, x, y, sum))
CU2HIP_INSTRUCTION(OneWarp, Tf32, Tf32, float, 1, 16, CU2HIP_MFMA(f32_16x16x1f32, x[0], y[0], sum))
CU2HIP_INSTRUCTION(OneWarp, Signed8, Signed8, int, 1, 16, CU2HIP_MFMA(i32_16x16x4i8, x[0], y[0], sum))

// MFMA's bytes are signed. An unsigned u is s + 128, where s has the other top bit. For the product with 128, a second
// instruction multiplies -128 by the other operand's complement, which is -1 - v for a signed v and else 255 - v.
template <class Lanes, class Input> struct UnsignedBytes {
  static const int depth = sizeof(Input) * (std::is_same<Lanes, WholeWave>::value ? 4 : 1);
  static CU2HIP_WARP_FUNCTION Input top_bits() { return Input(0x8080808080808080 >> 8 * (8 - sizeof(Input))); }
};
template <class Lanes> struct Instruction<Lanes, Signed8, Unsigned8> : Instruction<Lanes, Signed8, Signed8> {
  template <class Input, class Output> static CU2HIP_WARP_FUNCTION Output run(Input x, Input y, Output sum) {
    typedef Instruction<Lanes, Signed8, Signed8> Signed;
    typedef UnsignedBytes<Lanes, Input> Own;
    return Signed::run(x ^ Own::top_bits(), y, Signed::run(Own::top_bits(), ~y, sum)) - 128 * Own::depth;
  }
};
template <class Lanes, class Right> struct Instruction<Lanes, Unsigned8, Right> : Instruction<Lanes, Signed8, Right> {
  template <class Input, class Output> static CU2HIP_WARP_FUNCTION Output run(Input x, Input y, Output sum) {
    typedef Instruction<Lanes, Signed8, Right> Signed;
    typedef UnsignedBytes<Lanes, Input> Own;
    const int all_ones = std::is_same<Right, Signed8>::value ? -1 : 255;
    return Signed::run(x, y ^ Own::top_bits(), Signed::run(~x, Own::top_bits(), sum)) + 128 * all_ones * Own::depth;
  }
};

#if defined(__gfx942__)
// gfx942 reads each byte as half of CUDA's value. It has no infinity, and its one NaN has the bits of CUDA's -0.
CU2HIP_WARP_FUNCTION uint32_t without_negative_zero(uint32_t word) {
  return word & (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | 0x7f7f7f7f);
}
CU2HIP_WARP_FUNCTION bool all_below(uint32_t word, uint32_t magnitude) {
  return (((word & 0x7f7f7f7f) + (0x80 - magnitude) * 0x01010101) & 0x80808080) == 0;
}
CU2HIP_WARP_FUNCTION uint32_t for_hardware(E4m3, uint32_t word) { return without_negative_zero(word); }
CU2HIP_WARP_FUNCTION uint32_t for_hardware(E5m2, uint32_t word) { return without_negative_zero(word); }
CU2HIP_WARP_FUNCTION bool suits_hardware(E4m3, uint32_t word) { return all_below(word, 0x7f); }
CU2HIP_WARP_FUNCTION bool suits_hardware(E5m2, uint32_t word) { return all_below(word, 0x7c); }
#define CU2HIP_FLOAT8(Left, Right, name)                                                                               \
  CU2HIP_INSTRUCTION(WholeWave, Left, Right, long, 1, 4,                                                               \
                     sum + 4 * CU2HIP_MFMA(f32_16x16x32_##name, x[0], y[0], Output()))
#elif defined(__gfx950__)
#define CU2HIP_FLOAT8(Left, Right, name)                                                                               \
  CU2HIP_INSTRUCTION(WholeWave, Left, Right, long, 1, 4, CU2HIP_MFMA(f32_16x16x32_##name, x[0], y[0], sum))
#endif

#elif defined(CU2HIP_MATRIX_GFX11) || defined(CU2HIP_MATRIX_GFX12)

#if defined(CU2HIP_MATRIX_GFX11)
#define CU2HIP_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
const int lane_depth = 16;
#else
#define CU2HIP_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
const int lane_depth = 8;
#define CU2HIP_FLOAT8(Left, Right, name)                                                                               \
  CU2HIP_INSTRUCTION(OneWarp, Left, Right, int, 2, 8, __builtin_amdgcn_wmma_f32_16x16x16_##name##_w32_gfx12(x, y, sum))
#endif
CU2HIP_INSTRUCTION(OneWarp, Half, Half, _Float16, lane_depth, 8, CU2HIP_WMMA(f32_16x16x16_f16)(x, y, sum))
CU2HIP_INSTRUCTION(OneWarp, Bfloat, Bfloat, short, lane_depth, 8, CU2HIP_WMMA(f32_16x16x16_bf16)(x, y, sum))
template <class LeftByte, class RightByte>
struct Instruction<OneWarp, Bytes<LeftByte>, Bytes<RightByte>> : std::true_type {
  typedef Vector<int, lane_depth / 4> Input;
  typedef Vector<int, 8> Output;
  static CU2HIP_WARP_FUNCTION Output run(Input x, Input y, Output sum) {
    return CU2HIP_WMMA(i32_16x16x16_iu8)(std::is_signed<RightByte>::value, x, std::is_signed<LeftByte>::value, y, sum,
                                         false);
  }
};

#endif

#ifdef CU2HIP_FLOAT8
CU2HIP_FLOAT8(E4m3, E4m3, fp8_fp8)
CU2HIP_FLOAT8(E4m3, E5m2, bf8_fp8)
CU2HIP_FLOAT8(E5m2, E4m3, fp8_bf8)
CU2HIP_FLOAT8(E5m2, E5m2, bf8_bf8)
#endif

#undef CU2HIP_FLOAT8
#undef CU2HIP_INSTRUCTION
#undef CU2HIP_MFMA
#undef CU2HIP_WMMA

// Runs the instruction over all of a lane's words. Zeros fill the last operands.
template <class Chosen, class Word, int Count>
CU2HIP_WARP_FUNCTION typename Chosen::Output run_along(const Word (&x)[Count], const Word (&y)[Count]) {
  typedef typename Chosen::Input Input;
  const int words = sizeof(Input) / sizeof(Word);
  typename Chosen::Output sum = {};
#pragma unroll
  for (int first = 0; first < Count; first += words) {
    Vector<Word, words> x_part = {}, y_part = {};
#pragma unroll
    for (int i = 0; i < words; ++i) {
      if (first + i >= Count) continue;
      x_part[i] = x[first + i];
      y_part[i] = y[first + i];
    }
    sum = Chosen::run(bit_cast<Input>(x_part), bit_cast<Input>(y_part), sum);
  }
  return sum;
}

} // namespace matrix
} // namespace cu2hip

#endif

#endif
