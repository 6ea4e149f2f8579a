// Rounds any number to a 16-bit floating-point format, in one step and in any mode.
#ifndef CU2HIP_ROUNDING16_H
#define CU2HIP_ROUNDING16_H

#include "bits.h"
#include "rounding.h"

#if CU2HIP_FOR_AMD
namespace cu2hip {
namespace detail {

// Fraction is the number of stored significand bits: 10 for half and 7 for bfloat16.
template <int Fraction> struct Format16 {
  static const int bias = (1 << (14 - Fraction)) - 1;
  static const unsigned infinity = (2 * bias + 1) << Fraction;

  // The bits nearest, in the mode's sense, to significand * 2^exponent.
  static CU2HIP_FUNCTION unsigned short round(bool negative, unsigned long long significand, int exponent,
                                              Rounding mode) {
    const unsigned sign = negative ? 0x8000 : 0;
    if (significand == 0) return (unsigned short)sign;
    const int leading = 63 - __builtin_clzll(significand) + exponent;
    const int binade = leading > 1 - bias ? leading : 1 - bias;
    const int excess_bits = binade - Fraction - exponent;
    const bool outward = mode == (negative ? Rounding::rd : Rounding::ru);

    unsigned kept;
    if (excess_bits <= 0) {
      kept = (unsigned)significand << -excess_bits;
    } else {
      const int shift = excess_bits < 63 ? excess_bits : 63;
      const unsigned long long half = 1ull << (shift - 1), rest = significand & (2 * half - 1);
      kept = (unsigned)(significand >> shift);
      kept += mode == Rounding::rn ? rest > half || (rest == half && kept % 2 == 1) : outward && rest != 0;
    }
    // The leading bit of `kept`, and any carry out of it, add to the exponent field.
    const unsigned magnitude = ((unsigned)(binade + bias - 1) << Fraction) + kept;
    const unsigned largest = mode == Rounding::rn || outward ? infinity : infinity - 1;
    return (unsigned short)(sign | (magnitude < largest ? magnitude : largest));
  }

  static CU2HIP_FUNCTION unsigned short from_real(double x, Rounding mode) {
    const unsigned long long bits = bit_cast<unsigned long long>(x), fraction = bits & ((1ull << 52) - 1);
    const int field = (int)(bits >> 52) & 0x7ff;
    const bool negative = bits >> 63 != 0;
    if (field == 0x7ff) return (unsigned short)(fraction != 0 ? 0x7fff : (negative ? 0x8000 : 0) | infinity);
    return field == 0 ? round(negative, fraction, -1074, mode)
                      : round(negative, fraction | 1ull << 52, field - 1075, mode);
  }

  template <class Integer> static CU2HIP_FUNCTION unsigned short from_integer(Integer x, Rounding mode) {
    const bool negative = (Integer)-1 < 0 && (long long)x < 0;
    return round(negative, negative ? 0 - (unsigned long long)x : (unsigned long long)x, 0, mode);
  }
};

} // namespace detail
} // namespace cu2hip
#endif

// Applies macro(mode, name, Integer) in the given modes to the integer types of CUDA's 16-bit conversions.
#define CU2HIP_EACH_INTEGER(MODES, macro)                                                                              \
  MODES(macro, short, short)                                                                                           \
  MODES(macro, ushort, unsigned short)                                                                                 \
  MODES(macro, int, int)                                                                                               \
  MODES(macro, uint, unsigned)                                                                                         \
  MODES(macro, ll, long long)                                                                                          \
  MODES(macro, ull, unsigned long long)

#endif
