// A warp's matrix product, by the best means that the GPU has for the types and for the lanes that are active.
//
// It leaves out the accumulator. The caller adds that, so it never has to move between lanes.
#ifndef CU2HIP_MATRIX_PRODUCT_H
#define CU2HIP_MATRIX_PRODUCT_H

#include "matrix_one_warp.h"
#include "matrix_portable.h"
#include "matrix_whole_wave.h"

#ifdef CU2HIP_WARP_AMD
namespace cu2hip {
namespace matrix {

#define CU2HIP_PRODUCT template <class Left, class Right, int Rows, int Columns, int Steps>
#define CU2HIP_OPERANDS const Operand<Left, Rows, Steps> left, const Operand<Right, Columns, Steps> right

// The last argument tells whether there is an instruction.
CU2HIP_PRODUCT CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> product_in_warp(CU2HIP_OPERANDS, std::true_type) {
  return matrix::one_warp_product(left, right);
}
CU2HIP_PRODUCT CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> product_in_warp(CU2HIP_OPERANDS, std::false_type) {
  return matrix::portable_product(left, right);
}

// One copy serves all of a kernel's products. It is static so that the compiler sees which registers it leaves alone.
CU2HIP_PRODUCT __attribute__((noinline)) static __device__ Sums<Left, Rows, Columns>
product_in_half_wave(CU2HIP_OPERANDS) {
  typedef Instruction<OneWarp, Left, Right> ForOneWarp;
  if (ForOneWarp::value && is_only_warp()) return matrix::product_in_warp(left, right, ForOneWarp());
  return matrix::portable_product(left, right);
}

template <int Count, class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION Operand<Format, Count, Steps> tiles_from(const Operand<Format, Tiles, Steps> &operand, int first) {
  Operand<Format, Count, Steps> part;
  __builtin_memcpy(part.at, operand.at[first], sizeof part.at);
  return part;
}

CU2HIP_PRODUCT CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> product_in_wave(CU2HIP_OPERANDS, std::false_type) {
  return matrix::product_in_warp(left, right, Instruction<OneWarp, Left, Right>());
}
CU2HIP_PRODUCT CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> product_in_wave(CU2HIP_OPERANDS, std::true_type) {
  const Spread<Left, Rows, Steps> y = matrix::spread_left(left);
  const Spread<Right, Columns, Steps> x = matrix::spread_right(right);
  if (__builtin_expect(wave::ballot((x.makers & y.makers) == ~0ull) == ~0ull, 1))
    return matrix::whole_wave_product(y, x);

  // Small calls take few registers from the kernel.
  const int rows = Rows % 2 || sizeof left.at[0] > 16 ? 1 : 2;
  Sums<Left, Rows, Columns> sums;
#pragma unroll
  for (int tile = 0; tile < Rows * Columns; tile += rows) {
    const int row = tile % Rows, column = tile / Rows;
    const Sums<Left, rows, 1> part =
        matrix::product_in_half_wave(tiles_from<rows>(left, row), tiles_from<1>(right, column));
#pragma unroll
    for (int i = 0; i < 2 * rows; ++i) sums.at[row + i / 2][column][i % 2] = part.at[i / 2][0][i % 2];
  }
  return sums;
}

// Keeps the compiler from putting off an addition past the branches of later products, which would hold registers.
template <class Totals> CU2HIP_WARP_FUNCTION Totals settled(Totals totals) {
#ifdef CU2HIP_MATRIX_CDNA
  typedef typename std::conditional<sizeof totals.at[0] == 8, double, float>::type Word;
  Word words[sizeof totals / sizeof(Word)];
  __builtin_memcpy(words, &totals, sizeof totals);
#pragma unroll
  for (Word &word : words) __asm__("" : "+v"(word));
  __builtin_memcpy(&totals, words, sizeof totals);
#endif
  return totals;
}

// Where no instruction takes a format, it becomes one with twice the bits that holds all of its values.
template <class Format> struct Wider {
  typedef Format Type;
  static const int factor = 1;
  static CU2HIP_WARP_FUNCTION typename Format::Word part(typename Format::Word word, int) { return word; }
};

template <bool IsSigned> struct Wider<Nibbles<IsSigned>> {
  typedef Signed8 Type;
  static const int factor = 2;
  static CU2HIP_WARP_FUNCTION uint32_t part(uint32_t word, int i) {
    const uint32_t bytes = word >> 4 * i & 0x0f0f0f0f;
    return IsSigned ? bytes | (bytes & 0x08080808) * 0x1e : bytes;
  }
};

#if defined(CU2HIP_MATRIX_GFX11) || (defined(CU2HIP_MATRIX_CDNA) && defined(__gfx90a__))
// Not half, where some values would be subnormal, which gfx90a flushes.
template <class Format> struct AsBfloat {
  typedef Bfloat Type;
  static const int factor = 2;
  static CU2HIP_WARP_FUNCTION uint32_t part(uint32_t word, int i) {
    return bit_cast<uint32_t>(Format::element(word, 2 * i)) >> 16 |
           (bit_cast<uint32_t>(Format::element(word, 2 * i + 1)) & 0xffff0000);
  }
};
template <> struct Wider<E4m3> : AsBfloat<E4m3> {};
template <> struct Wider<E5m2> : AsBfloat<E5m2> {};
#endif

template <class Format, int Tiles, int Steps, class Wide = Wider<Format>>
CU2HIP_WARP_FUNCTION Operand<typename Wide::Type, Tiles, Steps * Wide::factor>
widened(const Operand<Format, Tiles, Steps> &operand) {
  const int steps = Steps * Wide::factor;
  Operand<typename Wide::Type, Tiles, steps> wide;
#pragma unroll
  for (int i = 0; i < Tiles * steps; ++i)
    wide.at[i / steps][i % steps] = Wide::part(operand.at[i / steps][i % steps / Wide::factor], i % Wide::factor);
  return wide;
}

CU2HIP_PRODUCT CU2HIP_WARP_FUNCTION Sums<typename Wider<Left>::Type, Rows, Columns> product(CU2HIP_OPERANDS) {
  return matrix::product_in_wave(matrix::widened(left), matrix::widened(right),
                                 Instruction<WholeWave, typename Wider<Left>::Type, typename Wider<Right>::Type>());
}

#undef CU2HIP_OPERANDS
#undef CU2HIP_PRODUCT

} // namespace matrix
} // namespace cu2hip
#endif

#endif
