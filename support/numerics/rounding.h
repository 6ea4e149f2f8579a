// CUDA's four rounding modes, and its saturating conversion from floating point to an integer.
#ifndef CU2HIP_ROUNDING_H
#define CU2HIP_ROUNDING_H

#include "platform.h"

#include <cmath>

// Applies macro(suffix, ...) to the directed modes, or to all four.
#define CU2HIP_DIRECTED_MODES(macro, ...) macro(rz, __VA_ARGS__) macro(rd, __VA_ARGS__) macro(ru, __VA_ARGS__)
#define CU2HIP_ALL_MODES(macro, ...) macro(rn, __VA_ARGS__) CU2HIP_DIRECTED_MODES(macro, __VA_ARGS__)

#if CU2HIP_FOR_AMD
namespace cu2hip {
namespace detail {

// To nearest with ties to even, toward zero, down and up.
enum class Rounding { rn, rz, rd, ru };

template <class Real> CU2HIP_FUNCTION Real round_to_whole(Real x, Rounding mode) {
  return mode == Rounding::rn   ? std::rint(x)
         : mode == Rounding::rz ? std::trunc(x)
         : mode == Rounding::rd ? std::floor(x)
                                : std::ceil(x);
}

// A value out of range gives the nearest limit. NaN gives 0, or the top bit alone when either type has 64 bits.
template <class Integer, class Real> CU2HIP_FUNCTION Integer to_integer(Real x, Rounding mode) {
  const unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  const Integer lowest = (Integer)-1 < 0 ? (Integer)top_bit : 0;
  const Real beyond_highest = (Real)lowest + 2 * (Real)top_bit;
  const Real whole = round_to_whole(x, mode);
  if (whole != whole) return sizeof(Real) == 8 || sizeof(Integer) == 8 ? (Integer)top_bit : 0;
  if (whole >= beyond_highest) return (Integer)~lowest;
  return whole <= (Real)lowest ? lowest : (Integer)whole;
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
