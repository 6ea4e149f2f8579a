// Arithmetic that rounds toward zero, down or up: __fadd_rz, __dmul_ru and the rest.
//
// Each operation computes the nearest result, finds exactly on which side of it the true value lies, and steps to the
// neighbouring number when the mode asks for that side. Operands are scaled to about 1 first, so that the error term
// cannot underflow.
#ifndef CU2HIP_DIRECTED_ROUNDING_H
#define CU2HIP_DIRECTED_ROUNDING_H

#include "arithmetic.h"
#include "bits.h"
#include "rounding.h"

#include <type_traits>

#if CU2HIP_FOR_AMD

namespace cu2hip {
namespace detail {

template <class Real> CU2HIP_FUNCTION bool is_ordinary(Real x) { return x != 0 && std::isfinite(x); }

// `excess` has the sign of the true value minus `nearest`.
template <class Real> CU2HIP_FUNCTION Real step(Real nearest, Real excess, Rounding mode) {
  typedef typename std::conditional<sizeof(Real) == 4, unsigned, unsigned long long>::type Bits;
  const bool negative = std::signbit(nearest);
  const bool up = mode == Rounding::ru || (mode == Rounding::rz && negative);
  if (mode == Rounding::rn || !(up ? excess > 0 : excess < 0)) return nearest;
  return bit_cast<Real>(up == negative ? bit_cast<Bits>(nearest) - 1 : bit_cast<Bits>(nearest) + 1);
}

// Returns the nearest sum, and sets `error` to exactly what it lacks.
template <class Real> CU2HIP_FUNCTION Real exact_sum(Real a, Real b, Real &error) {
  const bool ordered = std::fabs(a) >= std::fabs(b);
  const Real large = opaque(ordered ? a : b), small = opaque(ordered ? b : a);
  const Real sum = opaque(large + small);
  error = small - opaque(sum - large);
  return sum;
}

template <class Real> CU2HIP_FUNCTION Real add_rounded(Real a, Real b, Rounding mode) {
  Real error;
  const Real sum = exact_sum(a, b, error);
  if (!std::isfinite(a) || !std::isfinite(b)) return sum;
  // Rounding down, a zero sum is negative unless both terms are +0.
  if (sum == 0 && mode == Rounding::rd) return std::signbit(a) || std::signbit(b) ? -(Real)0 : (Real)0;
  return step(sum, error, mode);
}

template <class Real> CU2HIP_FUNCTION Real mul_rounded(Real a, Real b, Rounding mode) {
  const Real product = opaque(a * b);
  if (!is_ordinary(a) || !is_ordinary(b)) return product;
  int scale_a, scale_b;
  const Real x = std::frexp(a, &scale_a), y = std::frexp(b, &scale_b);
  return step(product, std::fma(x, y, -std::ldexp(product, -scale_a - scale_b)), mode);
}

template <class Real> CU2HIP_FUNCTION Real div_rounded(Real a, Real b, Rounding mode) {
  const Real quotient = opaque(nearest_quotient(a, b));
  if (!is_ordinary(a) || !is_ordinary(b)) return quotient;
  int scale_a, scale_b;
  const Real x = std::frexp(a, &scale_a), y = std::frexp(b, &scale_b);
  const Real remainder = std::fma(-std::ldexp(quotient, scale_b - scale_a), y, x);
  return step(quotient, y < 0 ? -remainder : remainder, mode);
}

template <class Real> CU2HIP_FUNCTION Real sqrt_rounded(Real a, Rounding mode) {
  const Real root = opaque(nearest_root(a));
  if (!is_ordinary(root)) return root;
  int scale;
  const Real x = std::frexp(root, &scale);
  return step(root, std::fma(-x, x, std::ldexp(a, -2 * scale)), mode);
}

// The sign of the exact sum of four terms. They are turned into parts that do not overlap; the largest decides.
template <class Real> CU2HIP_FUNCTION Real sign_of_sum(Real a, Real b, Real c, Real d) {
  Real parts[4] = {a, b, c, d};
  for (int last = 1; last < 4; ++last)
    for (int i = 0; i < last; ++i) parts[last] = exact_sum(parts[last], parts[i], parts[i]);
  return parts[3] != 0 ? parts[3] : parts[2] != 0 ? parts[2] : parts[1] != 0 ? parts[1] : parts[0];
}

template <class Real> CU2HIP_FUNCTION Real fma_rounded(Real a, Real b, Real c, Rounding mode) {
  if (!is_ordinary(a) || !is_ordinary(b)) return add_rounded(opaque(a * b), c, mode);
  if (c == 0) return mul_rounded(a, b, mode);
  const Real result = opaque(std::fma(a, b, c));
  if (!std::isfinite(c)) return result;
  if (!std::isfinite(result)) return step(result, -result, mode);

  int scale_a, scale_b, scale_c;
  const Real x = std::frexp(a, &scale_a), y = std::frexp(b, &scale_b), z = std::frexp(c, &scale_c);
  const Real product = opaque(x * y);
  // A term this many bits below the other counts only by its sign.
  const int far = sizeof(Real) == 4 ? 56 : 114;
  const int gap = scale_c - scale_a - scale_b;
  if (gap > far) return step(result, product, mode);
  const Real excess = sign_of_sum(std::fma(x, y, -product), product, std::ldexp(z, gap < -far ? -far : gap),
                                  -std::ldexp(result, -scale_a - scale_b));
  if (result == 0 && excess == 0) return mode == Rounding::rd ? -(Real)0 : (Real)0;
  return step(result, excess, mode);
}

} // namespace detail
} // namespace cu2hip

#define CU2HIP_ROUNDED(Real, name, parameters, operation, mode, ...)                                                   \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Real name parameters {                                                               \
    return cu2hip::detail::operation##_rounded<Real>(__VA_ARGS__, cu2hip::detail::Rounding::mode);                     \
  }
#define CU2HIP_ROUNDED_FMA(mode, name, Real)                                                                           \
  CU2HIP_ROUNDED(Real, name##_##mode, (Real a, Real b, Real c), fma, mode, a, b, c)
#define CU2HIP_ROUNDED_FAMILY(mode, prefix, Real)                                                                      \
  CU2HIP_ROUNDED(Real, prefix##add_##mode, (Real a, Real b), add, mode, a, b)                                          \
  CU2HIP_ROUNDED(Real, prefix##sub_##mode, (Real a, Real b), add, mode, a, -b)                                         \
  CU2HIP_ROUNDED(Real, prefix##mul_##mode, (Real a, Real b), mul, mode, a, b)                                          \
  CU2HIP_ROUNDED(Real, prefix##div_##mode, (Real a, Real b), div, mode, a, b)                                          \
  CU2HIP_ROUNDED(Real, prefix##rcp_##mode, (Real a), div, mode, 1, a)                                                  \
  CU2HIP_ROUNDED(Real, prefix##sqrt_##mode, (Real a), sqrt, mode, a)

CU2HIP_DIRECTED_MODES(CU2HIP_ROUNDED_FAMILY, __f, float)
CU2HIP_DIRECTED_MODES(CU2HIP_ROUNDED_FAMILY, __d, double)
CU2HIP_DIRECTED_MODES(CU2HIP_ROUNDED_FMA, __fmaf, float)
CU2HIP_DIRECTED_MODES(CU2HIP_ROUNDED_FMA, __fma, double)
CU2HIP_ALL_MODES(CU2HIP_ROUNDED_FMA, __fmaf_ieee, float)

#undef CU2HIP_ROUNDED_FAMILY
#undef CU2HIP_ROUNDED_FMA
#undef CU2HIP_ROUNDED

#endif

#endif
