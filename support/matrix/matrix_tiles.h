// Matrices as NVIDIA's tensor cores keep them in the registers of a warp, and the types of their elements.
//
// A tile is 8 rows of the left operand, or 8 columns of the right one. Lanes 4r to 4r + 3 hold row r, and at each step
// along k they have one word each. Of an 8x8 tile of sums, the same four lanes hold two neighbouring columns each.
#ifndef CU2HIP_MATRIX_TILES_H
#define CU2HIP_MATRIX_TILES_H

#include "bits.h"
#include "warp_hardware.h"

#ifdef CU2HIP_WARP_AMD

#include <stdint.h>

namespace cu2hip {
namespace matrix {

using detail::bit_cast;

template <class Format, int Tiles, int Steps> struct Operand {
  typename Format::Word at[Tiles][Steps];
};

template <class Format, int Rows, int Columns> struct Sums {
  typename Format::Sum at[Rows][Columns][2];
};

template <class WordType, class SumType, int Count> struct Packing {
  typedef WordType Word;
  typedef SumType Sum;
  static const int per_word = Count;
};

CU2HIP_WARP_FUNCTION float from_half(uint32_t bits) { return bit_cast<_Float16>((uint16_t)bits); }

struct Half : Packing<uint32_t, float, 2> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int i) { return from_half(word >> 16 * i); }
};
struct Bfloat : Packing<uint32_t, float, 2> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int i) { return bit_cast<float>(word >> 16 * i << 16); }
};
// Tensor cores ignore the last 13 bits of a float.
struct Tf32 : Packing<uint32_t, float, 1> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int) { return bit_cast<float>(word & 0xffffe000); }
};
struct Double : Packing<double, double, 1> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int) { return word; }
};
struct E4m3 : Packing<uint32_t, float, 4> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int i) {
    const uint32_t sign = word >> 8 * i & 0x80, magnitude = word >> 8 * i & 0x7f;
    return 256 * from_half(magnitude == 0x7f ? 0x7fff : sign << 8 | magnitude << 7);
  }
};
struct E5m2 : Packing<uint32_t, float, 4> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int i) { return from_half(word >> 8 * i << 8); }
};
template <class Byte> struct Bytes : Packing<uint32_t, int32_t, 4> {
  static CU2HIP_WARP_FUNCTION Sum element(Word word, int i) { return (Byte)(word >> 8 * i); }
};
typedef Bytes<int8_t> Signed8;
typedef Bytes<uint8_t> Unsigned8;
template <bool IsSigned> struct Nibbles : Packing<uint32_t, int32_t, 8> {};
// The product of two bits is their exclusive or, or else their conjunction.
template <bool IsXor> struct Bits : Packing<uint32_t, int32_t, 32> {};

// Adds `nudge` to a float's bits, and cuts it to TF32.
CU2HIP_WARP_FUNCTION float rounded_to_tf32(uint32_t bits, uint32_t nudge) {
  return Tf32::element((bits & 0x7fffffff) > 0x7f800000 ? 0x7fffffff : bits + nudge, 0);
}

CU2HIP_WARP_FUNCTION unsigned warp_lane() { return wave::lane() % 32; }
// The row of a tile that this lane holds a part of, and which quarter that is.
CU2HIP_WARP_FUNCTION unsigned own_row() { return warp_lane() / 4; }
CU2HIP_WARP_FUNCTION unsigned own_quarter() { return warp_lane() % 4; }

template <class T> CU2HIP_WARP_FUNCTION T read_in_warp(T value, unsigned lane) {
  return wave::read(value, (wave::lane() & 32) + lane);
}

// Between two elements of an array, ?: would choose an address, and put the array in memory.
template <class T> CU2HIP_WARP_FUNCTION T choose(bool first, T a, T b) { return first ? a : b; }

// Where a lane's registers have a word of the left operand. Two tiles take turns, step by step.
constexpr int left_register(int tile, int step, int tiles, int steps) {
  return tiles == 1 ? step : (tile / 2 * steps + step) * 2 + tile % 2;
}

template <class Format, int Tiles, int Steps, class Word>
CU2HIP_WARP_FUNCTION Operand<Format, Tiles, Steps> operand_in(const Word *registers, bool is_left) {
  Operand<Format, Tiles, Steps> operand;
#pragma unroll
  for (int i = 0; i < Tiles * Steps; ++i)
    operand.at[i / Steps][i % Steps] = registers[is_left ? left_register(i / Steps, i % Steps, Tiles, Steps) : i];
  return operand;
}

// The sum that belongs to element `i` of an accumulator.
template <class Format, int Rows, int Columns>
CU2HIP_WARP_FUNCTION typename Format::Sum sum_at(const Sums<Format, Rows, Columns> &sums, int i) {
  return sums.at[i / 2 % Rows][i / 2 / Rows][i % 2];
}

template <class Real> CU2HIP_WARP_FUNCTION Real accumulate(Real before, Real sum, bool) { return before + sum; }
CU2HIP_WARP_FUNCTION int32_t accumulate(int32_t before, int32_t sum, bool saturates) {
  int32_t wrapped;
  const bool overflows = __builtin_add_overflow(before, sum, &wrapped);
  return saturates && overflows ? (sum < 0 ? INT32_MIN : INT32_MAX) : wrapped;
}

} // namespace matrix
} // namespace cu2hip

#endif

#endif
