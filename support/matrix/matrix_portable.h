// A warp's matrix product by shuffles and plain arithmetic, which every GPU has.
#ifndef CU2HIP_MATRIX_PORTABLE_H
#define CU2HIP_MATRIX_PORTABLE_H

#include "matrix_tiles.h"

#ifdef CU2HIP_WARP_AMD
namespace cu2hip {
namespace matrix {

CU2HIP_WARP_FUNCTION float multiply_add(float a, float b, float sum) { return __builtin_fmaf(a, b, sum); }
CU2HIP_WARP_FUNCTION double multiply_add(double a, double b, double sum) { return __builtin_fma(a, b, sum); }
CU2HIP_WARP_FUNCTION int32_t multiply_add(int32_t a, int32_t b, int32_t sum) { return a * b + sum; }

template <class Left, class Right, class Word, class Sum>
CU2HIP_WARP_FUNCTION Sum add_products(Left, Right, Word a, Word b, Sum sum) {
#pragma unroll
  for (int i = 0; i < Left::per_word; ++i) sum = matrix::multiply_add(Left::element(a, i), Right::element(b, i), sum);
  return sum;
}
template <bool IsXor>
CU2HIP_WARP_FUNCTION int32_t add_products(Bits<IsXor>, Bits<IsXor>, uint32_t a, uint32_t b, int32_t sum) {
  return sum + __builtin_popcount(IsXor ? a ^ b : a & b);
}

template <class Left, class Right, int Rows, int Columns, int Steps>
CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> portable_product(const Operand<Left, Rows, Steps> &left,
                                                                const Operand<Right, Columns, Steps> &right) {
  typedef typename Left::Word Word;
  Sums<Left, Rows, Columns> sums = {};
  // Unrolled, this would hold four times the registers.
#pragma nounroll
  for (unsigned quarter = 0; quarter < 4; ++quarter) {
#pragma unroll
    for (int step = 0; step < Steps; ++step) {
      Word rows[Rows];
#pragma unroll
      for (int row = 0; row < Rows; ++row)
        rows[row] = matrix::read_in_warp(left.at[row][step], 4 * own_row() + quarter);
#pragma unroll
      for (int i = 0; i < 2 * Columns; ++i) {
        const Word column = matrix::read_in_warp(right.at[i / 2][step], 4 * (2 * own_quarter() + i % 2) + quarter);
#pragma unroll
        for (int row = 0; row < Rows; ++row) {
          typename Left::Sum &sum = sums.at[row][i / 2][i % 2];
          sum = matrix::add_products(Left(), Right(), rows[row], column, sum);
        }
      }
    }
  }
  return sums;
}

} // namespace matrix
} // namespace cu2hip
#endif

#endif
