// WMMA's fragments as registers, in the order that they have on sm_80. wmma.h and PTX's wmma instructions share them.
#ifndef CU2HIP_MATRIX_FRAGMENTS_H
#define CU2HIP_MATRIX_FRAGMENTS_H

#include "matrix_product.h"

#ifdef CU2HIP_WARP_AMD
namespace cu2hip {
namespace matrix {

// A shape that is wider than it is high is computed as its transpose, so there B is the left operand.
template <int Height, int Width, int Depth> struct Shape {
  static const bool is_transposed = Height < Width;
  static const int rows = (is_transposed ? Width : Height) / 8, columns = (is_transposed ? Height : Width) / 8;
  static const int depth = Depth, sums = 2 * rows * columns;
  static_assert(Height % 8 == 0 && Width % 8 == 0, "WMMA has no such shape");
};

// A fragment of A or of B.
template <class Shape, class Format, bool IsA> struct Factor {
  typedef typename Format::Word Word;
  static const bool is_left = IsA != Shape::is_transposed;
  static const int tiles = is_left ? Shape::rows : Shape::columns, steps = Shape::depth / (4 * Format::per_word);
  // A fragment of halves repeats itself to fill eight registers.
  static const int distinct = tiles * steps, words = std::is_same<Format, Half>::value && distinct < 8 ? 8 : distinct;
  static_assert(Shape::depth % (4 * Format::per_word) == 0, "WMMA has no such shape for this type");

  Word at[words];

  CU2HIP_WARP_FUNCTION Operand<Format, tiles, steps> operand() const {
    return matrix::operand_in<Format, tiles, steps>(at, is_left);
  }

  // `stride` counts elements.
  static CU2HIP_WARP_FUNCTION Factor load(const void *memory, unsigned stride, bool is_row_major) {
    Factor factor;
    wave::barrier();
#pragma unroll
    for (int i = 0; i < distinct; ++i) {
      const unsigned line = i / steps * 8 + own_row(), word = i % steps * 4 + own_quarter();
      factor.at[is_left ? left_register(i / steps, i % steps, tiles, steps) : i] =
          is_row_major == IsA ? word_at(memory, (size_t)line * (stride / Format::per_word) + word)
                              : gathered(memory, stride, line, word);
    }
    wave::barrier();
#pragma unroll
    for (int i = distinct; i < words; ++i) factor.at[i] = factor.at[i % distinct];
    return factor;
  }

private:
  static CU2HIP_WARP_FUNCTION Word word_at(const void *memory, size_t index) {
    typedef Word __attribute__((may_alias)) Stored;
    return ((const Stored *)memory)[index];
  }

  // For a layout in which k is not the contiguous direction. Elements of less than a byte have no such layout.
  static CU2HIP_WARP_FUNCTION Word gathered(const void *memory, unsigned stride, unsigned line, unsigned word) {
    const int bytes = Format::per_word > 4 ? 1 : sizeof(Word) / Format::per_word;
    Word result;
#pragma unroll
    for (int i = 0; i < (int)sizeof(Word) / bytes; ++i) {
      const char *const element =
          (const char *)memory + ((size_t)(word * Format::per_word + i) * stride + line) * bytes;
      __builtin_memcpy((char *)&result + i * bytes, __builtin_assume_aligned(element, bytes), bytes);
    }
    return result;
  }
};

template <class Shape, class Left, class Right>
CU2HIP_WARP_FUNCTION auto product_of(const Factor<Shape, Left, !Shape::is_transposed> &left,
                                     const Factor<Shape, Right, Shape::is_transposed> &right)
    -> decltype(matrix::product(left.operand(), right.operand())) {
  return matrix::product(left.operand(), right.operand());
}
template <class Shape, class Left, class Right>
CU2HIP_WARP_FUNCTION auto product_of(const Factor<Shape, Right, Shape::is_transposed> &right,
                                     const Factor<Shape, Left, !Shape::is_transposed> &left)
    -> decltype(matrix::product(left.operand(), right.operand())) {
  return matrix::product(left.operand(), right.operand());
}

// A fragment of C or of D, whose elements are _Float16, float, double or int32_t.
template <class Shape, class Element> struct Accumulator {
  Element at[Shape::sums];

  static CU2HIP_WARP_FUNCTION Accumulator load(const void *memory, unsigned stride, bool is_row_major) {
    Accumulator accumulator;
    wave::barrier();
#pragma unroll
    for (int i = 0; i < Shape::sums; ++i) accumulator.at[i] = *place((void *)memory, i, stride, is_row_major);
    wave::barrier();
    return accumulator;
  }

  CU2HIP_WARP_FUNCTION void store(void *memory, unsigned stride, bool is_row_major) const {
    wave::barrier();
#pragma unroll
    for (int i = 0; i < Shape::sums; ++i) *place(memory, i, stride, is_row_major) = at[i];
    wave::barrier();
  }

  template <class Result, class Format>
  CU2HIP_WARP_FUNCTION Accumulator<Shape, Result> plus(const Sums<Format, Shape::rows, Shape::columns> &sums,
                                                       bool saturates) const {
    Accumulator<Shape, Result> result;
#pragma unroll
    for (int i = 0; i < Shape::sums; ++i)
      result.at[i] = (Result)matrix::accumulate((typename Format::Sum)at[i], matrix::sum_at(sums, i), saturates);
    return matrix::settled(result);
  }

private:
  typedef Element __attribute__((may_alias)) Stored;

  // NVIDIA moves neighbours together too, so they are aligned.
  static CU2HIP_WARP_FUNCTION Stored *place(void *memory, int i, unsigned stride, bool is_row_major) {
    const size_t row = i / 2 % Shape::rows * 8 + own_row();
    const size_t column = i / 2 / Shape::rows * 8 + 2 * own_quarter();
    if (is_row_major == Shape::is_transposed) return (Stored *)memory + (column + i % 2) * stride + row;
    return (Stored *)__builtin_assume_aligned((Stored *)memory + row * stride + column, 2 * sizeof(Element)) + i % 2;
  }
};

} // namespace matrix
} // namespace cu2hip
#endif

#endif
