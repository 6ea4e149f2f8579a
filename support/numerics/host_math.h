// The mathematical functions that nvcc gives host code too, and that HIP has only in device code.
#ifndef CU2HIP_HOST_MATH_H
#define CU2HIP_HOST_MATH_H

#include "platform.h"

#include <math.h>

#if defined(__HIP__)

namespace cu2hip {
namespace host_math {

// The extra bits of long double absorb the errors of the steps.
typedef long double Real;
constexpr Real pi = 3.14159265358979323846264338327950288L;
constexpr Real root_of_pi = 1.77245385090551602729816748334114518L;
constexpr Real root_of_two = 1.41421356237309504880168872420969808L;

inline Real reciprocal_root(Real x) { return 1 / sqrtl(x); }
inline Real reciprocal_cube_root(Real x) { return 1 / cbrtl(x); }

// The reductions are exact, so whole and half turns give exact results.
inline Real sine_of_turns(Real x) {
  const Real rest = remainderl(x, 2);
  const Real size = fabsl(rest) > 0.5L ? 1 - fabsl(rest) : fabsl(rest);
  return size == 0 ? copysignl(0, x) : copysignl(sinl(pi * size), rest);
}
inline Real cosine_of_turns(Real x) { return sinl(pi * (0.5L - fabsl(remainderl(x, 2)))); }

inline Real scaled_erfc(Real x) {
  if (!(x > 20)) return expl(x * x) * erfcl(x);
  Real sum = 1, term = 1;
  for (int n = 1; n < 16; ++n) sum += term *= (0.5L - n) / (x * x);
  return sum / (x * root_of_pi);
}

// Solves erfc(x) = tail, for a tail from 0 to 1/2, by Newton's method on the logarithm.
inline Real solve_tail(Real tail) {
  if (tail <= 0) return tail == 0 ? HUGE_VALL : NAN;
  Real x = sqrtl(-logl(tail));
  for (int step = 0; step < 8; ++step)
    x += (logl(scaled_erfc(x)) - x * x - logl(tail)) * scaled_erfc(x) * root_of_pi / 2;
  return x;
}

inline Real inverse_erf(Real y) {
  if (fabsl(y) > 0.5L) return copysignl(solve_tail(1 - fabsl(y)), y);
  Real x = y * root_of_pi / 2;
  for (int step = 0; step < 6 && x != 0; ++step) x -= (erfl(x) - y) * expl(x * x) * root_of_pi / 2;
  return x;
}
inline Real inverse_erfc(Real y) { return y < 0.5L ? solve_tail(y) : inverse_erf(1 - y); }

inline Real normal_cdf(Real x) { return erfcl(-x / root_of_two) / 2; }
inline Real inverse_normal_cdf(Real p) { return 0 - root_of_two * inverse_erfc(2 * p); }

} // namespace host_math
} // namespace cu2hip

#define CU2HIP_HOST_MATH(name, function)                                                                               \
  CU2HIP_FALLBACK __host__ inline float name##f(float x) { return (float)cu2hip::host_math::function(x); }             \
  CU2HIP_FALLBACK __host__ inline float name(float x) { return (float)cu2hip::host_math::function(x); }                \
  CU2HIP_FALLBACK __host__ inline double name(double x) { return (double)cu2hip::host_math::function(x); }

CU2HIP_HOST_MATH(rsqrt, reciprocal_root)
CU2HIP_HOST_MATH(rcbrt, reciprocal_cube_root)
CU2HIP_HOST_MATH(sinpi, sine_of_turns)
CU2HIP_HOST_MATH(cospi, cosine_of_turns)
CU2HIP_HOST_MATH(erfcx, scaled_erfc)
CU2HIP_HOST_MATH(erfinv, inverse_erf)
CU2HIP_HOST_MATH(erfcinv, inverse_erfc)
CU2HIP_HOST_MATH(normcdf, normal_cdf)
CU2HIP_HOST_MATH(normcdfinv, inverse_normal_cdf)

#define CU2HIP_HOST_SINCOSPI(name, T)                                                                                  \
  CU2HIP_FALLBACK __host__ inline void name(T x, T *sine, T *cosine) {                                                 \
    *sine = (T)cu2hip::host_math::sine_of_turns(x);                                                                    \
    *cosine = (T)cu2hip::host_math::cosine_of_turns(x);                                                                \
  }

CU2HIP_HOST_SINCOSPI(sincospif, float)
CU2HIP_HOST_SINCOSPI(sincospi, float)
CU2HIP_HOST_SINCOSPI(sincospi, double)

#undef CU2HIP_HOST_SINCOSPI
#undef CU2HIP_HOST_MATH

#endif

#endif
