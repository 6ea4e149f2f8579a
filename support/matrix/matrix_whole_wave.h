// The matrix products of both warps of a wave of 64, by MFMA. Each instruction multiplies a tile of each warp by a tile
// of each warp, and the two products that mix the warps are dropped. So no value, not even a NaN, crosses over.
//
// MFMA reads and writes the registers of all 64 lanes, whichever are active. The compiler assumes that it does not, and
// may keep the values of a warp that waits in another branch in the very registers that it gives to the result. So MFMA
// may run only behind a branch that the whole wave takes, and only if no lane that exists is inactive.
#ifndef CU2HIP_MATRIX_WHOLE_WAVE_H
#define CU2HIP_MATRIX_WHOLE_WAVE_H

#include "matrix_instructions.h"

#ifdef CU2HIP_WARP_AMD
namespace cu2hip {
namespace matrix {

// An operand of both warps, as MFMA takes it: lane l has quarter l / 16 of row l % 16.
template <class Format, int Tiles, int Steps> struct Spread : Operand<Format, Tiles, Steps> {
  uint64_t makers; // The lanes that made it together, or none if this lane has a value that MFMA cannot take.
};

// Reads two words from lane `source`, and returns the lanes that were active.
//
// Kernels use each operand in many products, but the compiler shares no shuffle between the branches that those need.
// It does share this assembly, and may even move it to where lanes are inactive, which the result then tells.
CU2HIP_WARP_FUNCTION uint64_t read_pair(uint32_t &first, uint32_t &second, unsigned source) {
#if defined(CU2HIP_MATRIX_CDNA) && __has_cpp_attribute(clang::noconvergent)
  uint32_t one, other;
  uint64_t active;
  [[clang::noconvergent]] {
    __asm__("ds_bpermute_b32 %0, %3, %4\n"
            "ds_bpermute_b32 %1, %3, %5\n"
            "s_mov_b64 %2, exec\n"
            "s_waitcnt lgkmcnt(0)"
            : "=&v"(one), "=&v"(other), "=s"(active)
            : "v"(4 * source), "v"(first), "v"(second));
  }
  first = one;
  second = other;
  return active;
#else
  first = wave::read(first, source);
  second = wave::read(second, source);
  return wave::ballot(true);
#endif
}

template <class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION Spread<Format, Tiles, Steps> spread(const Operand<Format, Tiles, Steps> &operand, unsigned row) {
  Spread<Format, Tiles, Steps> result;
  bool suits = true;
#pragma unroll
  for (int i = 0; i < Tiles * Steps; ++i) {
    suits &= matrix::suits_hardware(Format(), operand.at[i / Steps][i % Steps]);
    result.at[i / Steps][i % Steps] = matrix::for_hardware(Format(), operand.at[i / Steps][i % Steps]);
  }
  const int pairs = (sizeof result.at + 7) / 8;
  uint32_t words[2 * pairs] = {};
  __builtin_memcpy(words, result.at, sizeof result.at);
  uint64_t active = ~0ull;
#pragma unroll
  for (int i = 0; i < pairs; ++i) active &= read_pair(words[2 * i], words[2 * i + 1], 4 * row + wave::lane() / 16);
  __builtin_memcpy(result.at, words, sizeof result.at);
  result.makers = suits ? active : 0;
  return result;
}

// In these two, rows 8 to 15 are the second warp's.
template <class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION Spread<Format, Tiles, Steps> spread_left(const Operand<Format, Tiles, Steps> &operand) {
  return matrix::spread(operand, wave::lane() % 16);
}

// The order gives every lane two sums that are wanted: item i of the result is of warp i / 2, and of column
// lane / 16 * 2 + i % 2. A lane's four items are neighbouring rows of the result, but with doubles every fourth.
template <class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION Spread<Format, Tiles, Steps> spread_right(const Operand<Format, Tiles, Steps> &operand) {
  const bool is_double = sizeof(typename Format::Sum) == 8;
  const unsigned low = wave::lane() % 4, high = wave::lane() / 4 % 4;
  const unsigned item = is_double ? high : low, quarter = is_double ? low : high;
  return matrix::spread(operand, item / 2 * 8 + quarter * 2 + item % 2);
}

// All 64 lanes must be active.
template <class Left, class Right, int Rows, int Columns, int Steps>
CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> whole_wave_product(const Spread<Left, Rows, Steps> &left,
                                                                  const Spread<Right, Columns, Steps> &right) {
  const unsigned lane = wave::lane(), source = lane / 4 + lane % 4 * 16;
  Sums<Left, Rows, Columns> sums;
#pragma unroll
  for (int tile = 0; tile < Rows * Columns; ++tile) {
    const int row = tile % Rows, column = tile / Rows;
    const auto output = matrix::run_along<Instruction<WholeWave, Left, Right>>(right.at[column], left.at[row]);
#pragma unroll
    for (int i = 0; i < 2; ++i)
      sums.at[row][column][i] = wave::read(matrix::choose(lane & 8, output[i + 2], output[i]), source);
  }
  return sums;
}

// Whether this warp is the last of its block, in a wave that has no other.
CU2HIP_WARP_FUNCTION bool is_only_warp() {
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  return wave::ballot(thread / 64 * 64 + 32 == blockDim.x * blockDim.y * blockDim.z) == 0xffffffff;
}

} // namespace matrix
} // namespace cu2hip
#endif

#endif
