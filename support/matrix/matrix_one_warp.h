// A matrix product by instructions that 32 lanes can feed. Lane l gives them row l % 16 of each operand, and gets
// column l % 16 of the result. Rows and k may come in any order, so they come in the one that needs the fewest
// shuffles.
#ifndef CU2HIP_MATRIX_ONE_WARP_H
#define CU2HIP_MATRIX_ONE_WARP_H

#include "matrix_instructions.h"

#ifdef CU2HIP_WARP_AMD
namespace cu2hip {
namespace matrix {

// A row of one of two tiles.
struct TileRow {
  unsigned row;
  bool is_in_second;
};

// `right_row` is such that item i of the result is of column i % 4 + lane / 16 * 4, in the right operand's tile i / 4.
struct WarpLayout {
#if defined(CU2HIP_MATRIX_GFX11)
  // Both halves of the warp give all of k. Rows of the result go to the two halves in turn.
  static const int quarters = 4, right_tiles = 2;
  static CU2HIP_WARP_FUNCTION TileRow right_row(unsigned lane) {
    return {lane % 2 * 4 + lane / 2 % 4, (lane & 8) != 0};
  }
#elif defined(CU2HIP_MATRIX_GFX12)
  // Each half gives half of k, and gets eight rows.
  static const int quarters = 2, right_tiles = 2;
  static CU2HIP_WARP_FUNCTION TileRow right_row(unsigned lane) { return {(lane & 8) / 2 + lane % 4, (lane & 4) != 0}; }
#else
  // Each half gives half of k, to a product of its own, and gets four rows of both. The absent lanes get the rest.
  static const int quarters = 2, right_tiles = 1;
  static CU2HIP_WARP_FUNCTION TileRow right_row(unsigned lane) { return {lane % 8, false}; }
#endif

  template <class Sum, class Output> static CU2HIP_WARP_FUNCTION Sum item(Output output, int i) {
    return right_tiles == 2 ? output[i] : output[i] + output[i + 4];
  }
};

// Fetches this lane's part of a row, from `count` tiles that start at `first`.
template <class Format, int Tiles, int Steps>
CU2HIP_WARP_FUNCTION void fetch_row(typename Format::Word (&words)[Steps * WarpLayout::quarters],
                                    const Operand<Format, Tiles, Steps> &operand, int first, int count,
                                    TileRow wanted) {
  const int quarters = WarpLayout::quarters;
  const unsigned lane = warp_lane(), source = 4 * wanted.row + lane / 16 * (4 - quarters);
  // A lane offers one word at a time, so the two tiles take their quarters in opposite orders.
  const bool swaps = count == 2 && wanted.is_in_second;
#pragma unroll
  for (int i = 0; i < Steps * quarters; i += 2) {
    const typename Format::Word low = matrix::for_hardware(Format(), operand.at[first][i / quarters]);
    const typename Format::Word high = matrix::for_hardware(Format(), operand.at[first + count - 1][i / quarters]);
    const typename Format::Word even = wave::read(lane % 2 ? high : low, source + i % quarters + swaps);
    const typename Format::Word odd = wave::read(lane % 2 ? low : high, source + i % quarters + !swaps);
    words[i] = swaps ? odd : even;
    words[i + 1] = swaps ? even : odd;
  }
}

// Brings the sums of one right tile, and of `count` left tiles, to the lanes that CUDA has them in.
template <class Format, int Rows, int Columns, class Output>
CU2HIP_WARP_FUNCTION void deliver(Sums<Format, Rows, Columns> &sums, int row, int count, int column, Output output) {
  typedef typename Format::Sum Sum;
  const unsigned lane = warp_lane(), source = own_row() + lane % 4 * 8;
  const int first = column % WarpLayout::right_tiles * 4;
#pragma unroll
  for (int i = 0; i < 2; ++i) {
    const Sum low = WarpLayout::item<Sum>(output, first + i), high = WarpLayout::item<Sum>(output, first + i + 2);
    const Sum straight = wave::read(lane & 8 ? high : low, source);
    const Sum crossed = count == 2 ? wave::read(lane & 8 ? low : high, source ^ 8) : straight;
    sums.at[row][column][i] = lane % 2 ? crossed : straight;
    sums.at[row + count - 1][column][i] = lane % 2 ? straight : crossed;
  }
}

template <class Left, class Right, int Rows, int Columns, int Steps>
CU2HIP_WARP_FUNCTION Sums<Left, Rows, Columns> one_warp_product(const Operand<Left, Rows, Steps> &left,
                                                                const Operand<Right, Columns, Steps> &right) {
  const int rows_at_once = Rows % 2 ? 1 : 2, columns_at_once = Columns % 2 ? 1 : WarpLayout::right_tiles;
  static_assert(Columns == 1 || Columns % 2 == 0, "the right tiles come alone or in pairs");
  const unsigned lane = warp_lane();
  typename Left::Word x[Steps * WarpLayout::quarters], y[Steps * WarpLayout::quarters];
  Sums<Left, Rows, Columns> sums;
#pragma unroll
  for (int row = 0; row < Rows; row += rows_at_once) {
    matrix::fetch_row(y, left, row, rows_at_once, TileRow{lane % 8, (lane & 8) != 0});
#pragma unroll
    for (int column = 0; column < Columns; column += columns_at_once) {
      matrix::fetch_row(x, right, column, columns_at_once, WarpLayout::right_row(lane));
      const auto output = matrix::run_along<Instruction<OneWarp, Left, Right>>(x, y);
#pragma unroll
      for (int i = 0; i < columns_at_once; ++i) matrix::deliver(sums, row, rows_at_once, column + i, output);
    }
  }
  return sums;
}

} // namespace matrix
} // namespace cu2hip
#endif

#endif
