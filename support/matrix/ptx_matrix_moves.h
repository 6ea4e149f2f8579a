// PTX's ldmatrix, stmatrix and movmatrix. A matrix is 8x8, of 16 bits, and lane l has word l % 4 of row l / 4.
#ifndef CU2HIP_PTX_MATRIX_MOVES_H
#define CU2HIP_PTX_MATRIX_MOVES_H

#include "address_space.h"
#include "ptx_matrix_names.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// The rows in shared memory. Lane 8m + r has the address of row r of matrix m.
template <int... Mods> class MatrixRows {
public:
  static const bool is_transposed = MatrixMods<Mods...>::has(transposed);

  CU2HIP_WARP_FUNCTION explicit MatrixRows(Register address)
      : own(MatrixMods<Mods...>::has(shared) ? (uint32_t)address : (uint32_t)__cvta_generic_to_shared(address)) {}

  typedef uint32_t __attribute__((may_alias)) Word;
  typedef uint16_t __attribute__((may_alias)) Element;

  CU2HIP_WARP_FUNCTION Word *word(int which) const {
    return (Word *)row(which, matrix::own_row()) + matrix::own_quarter();
  }
  // Of the transpose's word.
  CU2HIP_WARP_FUNCTION Element *element(int which, int i) const {
    return (Element *)row(which, 2 * matrix::own_quarter() + i) + matrix::own_row();
  }

private:
  CU2HIP_WARP_FUNCTION void *row(int which, unsigned index) const {
    return __cvta_shared_to_generic(matrix::read_in_warp(own, 8 * which + index));
  }

  uint32_t own;
};

template <int Count, int... Mods>
CU2HIP_WARP_FUNCTION FragmentRegisters<Words<uint32_t, Count>> load_matrices(Register address) {
  const MatrixRows<Mods...> rows(address);
  Words<uint32_t, Count> words;
  wave::barrier();
#pragma unroll
  for (int i = 0; i < Count; ++i)
    words.at[i] = rows.is_transposed ? *rows.element(i, 0) | (uint32_t)*rows.element(i, 1) << 16 : *rows.word(i);
  wave::barrier();
  return ptx::registers_of(words);
}

template <class T, int... Mods> CU2HIP_WARP_FUNCTION Register ldmatrix_x1(Register address) {
  return load_matrices<1, Mods...>(address).at[0];
}
template <class T, int... Mods>
CU2HIP_WARP_FUNCTION FragmentRegisters<Words<uint32_t, 2>> ldmatrix_x2(Register address) {
  return load_matrices<2, Mods...>(address);
}
template <class T, int... Mods>
CU2HIP_WARP_FUNCTION FragmentRegisters<Words<uint32_t, 4>> ldmatrix_x4(Register address) {
  return load_matrices<4, Mods...>(address);
}

template <class T, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION void stmatrix(Register address, Sources... sources) {
  const MatrixRows<Mods...> rows(address);
  const uint32_t words[] = {(uint32_t)Register(sources)...};
  wave::barrier();
#pragma unroll
  for (int i = 0; i < (int)sizeof...(sources); ++i) {
    if (rows.is_transposed) {
      *rows.element(i, 0) = (uint16_t)words[i];
      *rows.element(i, 1) = (uint16_t)(words[i] >> 16);
    } else {
      *rows.word(i) = words[i];
    }
  }
  wave::barrier();
}

template <class T> CU2HIP_WARP_FUNCTION Register movmatrix(Register word) {
  const unsigned source = 8 * matrix::own_quarter() + matrix::own_row() / 2, shift = matrix::own_row() % 2 * 16;
  const uint32_t low = matrix::read_in_warp((uint32_t)word, source),
                 high = matrix::read_in_warp((uint32_t)word, source + 4);
  return (low >> shift & 0xffff) | high >> shift << 16;
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
