// PTX's mma, with the register layouts of the PTX ISA. The arguments are the registers of A, B and C, in that order.
#ifndef CU2HIP_PTX_MMA_H
#define CU2HIP_PTX_MMA_H

#include "matrix_fragments.h"
#include "ptx_matrix_names.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

template <int... Mods>
using ShapeOf = matrix::Shape<MatrixMods<Mods...>::height, MatrixMods<Mods...>::width, MatrixMods<Mods...>::depth>;
template <class T, int... Mods> using AccumulatorOf = matrix::Accumulator<ShapeOf<Mods...>, NumberOf<T>>;

template <class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION matrix::Operand<Format, Tiles, Steps> take_operand(const Register *&next, bool is_left) {
  const auto words = FragmentRegisters<Words<typename Format::Word, Tiles * Steps>>::take(next);
  return matrix::operand_in<Format, Tiles, Steps>(words.at, is_left);
}

template <class Result, class Left, class Right, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<AccumulatorOf<Result, Mods...>> mma(Sources... sources) {
  typedef ShapeOf<Mods...> Shape;
  const int steps = Shape::depth / (4 * FormatOf<Left, Mods...>::per_word);
  static_assert(sizeof...(sources) ==
                    (Shape::rows + 1) * steps + FragmentRegisters<AccumulatorOf<Start, Mods...>>::count,
                "this shape has another number of registers");
  const Register registers[] = {sources...}, *next = registers;
  const auto a = take_operand<FormatOf<Left, Mods...>, Shape::rows, steps>(next, true);
  const auto b = take_operand<FormatOf<Right, Mods...>, 1, steps>(next, false);
  const auto c = FragmentRegisters<AccumulatorOf<Start, Mods...>>::take(next);
  return ptx::registers_of(c.template plus<NumberOf<Result>>(matrix::product(a, b), MatrixMods<Mods...>::has(sat)));
}

template <class Result, class Left, class Right, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<AccumulatorOf<Result, Mods...>> mma_satfinite(Sources... sources) {
  return mma<Result, Left, Right, Start, Mods..., sat>(sources...);
}

// m8n8k4 on halves is four products. Lanes 4q to 4q + 3 have the first four rows or columns of product q, and the lanes
// 16 further have the others.
namespace quad_pair {

CU2HIP_WARP_FUNCTION unsigned lane_at(unsigned index, unsigned place) {
  return index / 4 * 16 + (matrix::warp_lane() & 12) + place;
}

// From row `index` of A, or that column of B. A lane's four halves lie along k, or else across it.
CU2HIP_WARP_FUNCTION float factor(uint64_t halves, bool is_along, unsigned index, unsigned k) {
  return matrix::from_half(matrix::read_in_warp(halves, lane_at(index, is_along ? index % 4 : k)) >>
                           16 * (is_along ? k : index % 4));
}

CU2HIP_WARP_FUNCTION float start(const Words<float, 8> &c, int i, unsigned, unsigned) { return c.at[i]; }
// The result may be of floats, which lie elsewhere.
CU2HIP_WARP_FUNCTION float start(const Words<_Float16, 8> &c, int i, unsigned row, unsigned column) {
  const uint64_t halves = detail::bit_cast<Words<uint64_t, 2>>(c).at[i / 4];
  return matrix::from_half(matrix::read_in_warp(halves, lane_at(row, row % 4)) >> 16 * (column % 4));
}

} // namespace quad_pair

template <class Result, class Left, class Right, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<Words<NumberOf<Result>, 8>> mma_m8n8k4(Sources... sources) {
  const Register registers[] = {sources...}, *next = registers;
  const uint64_t a = detail::bit_cast<uint64_t>(FragmentRegisters<Words<uint32_t, 2>>::take(next));
  const uint64_t b = detail::bit_cast<uint64_t>(FragmentRegisters<Words<uint32_t, 2>>::take(next));
  const auto c = FragmentRegisters<Words<NumberOf<Start>, 8>>::take(next);
  const int by_rows = MatrixMods<Mods...>::layouts;
  const bool gives_floats = std::is_same<Result, float>::value;
  const unsigned lane = matrix::warp_lane();
  Words<NumberOf<Result>, 8> d;
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const unsigned row = lane / 16 * 4 + (gives_floats ? (lane & 1) + (i & 2) : lane % 4);
    const unsigned column = gives_floats ? (i & 5) + (lane & 2) : i;
    float total = quad_pair::start(c, i, row, column);
#pragma unroll
    for (unsigned k = 0; k < 4; ++k)
      total += quad_pair::factor(a, by_rows & 1, row, k) * quad_pair::factor(b, !(by_rows & 2), column, k);
    d.at[i] = (NumberOf<Result>)total;
  }
  return ptx::registers_of(d);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
