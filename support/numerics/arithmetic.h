// Floating-point intrinsics that HIP has under CUDA's names, with other results.
#ifndef CU2HIP_ARITHMETIC_H
#define CU2HIP_ARITHMETIC_H

#include "platform.h"

#include <cmath>

namespace cu2hip {

#if CU2HIP_FOR_AMD

namespace detail {
// Hides where a value came from, so that the compiler cannot fuse or reorder across it. A pragma would not do:
// -ffp-contract=fast and -ffast-math override it.
template <class Real> CU2HIP_FUNCTION Real opaque(Real x) {
#if defined(__HIP_DEVICE_COMPILE__)
  __asm__("" : "+v"(x));
  return x;
#else
  const volatile Real stored = x;
  return stored;
#endif
}

// Correctly rounded under any flag, since only float has approximate forms. A double has so many more bits that
// rounding twice does no harm.
template <class Real> CU2HIP_FUNCTION Real nearest_quotient(Real a, Real b) { return (Real)((double)a / (double)b); }
template <class Real> CU2HIP_FUNCTION Real nearest_root(Real x) { return (Real)std::sqrt((double)x); }
} // namespace detail

// Programs call these to round each step by itself. HIP's are plain operators, which fuse into one multiply-add.
#define CU2HIP_UNFUSED(name, Real, op)                                                                                 \
  CU2HIP_FUNCTION Real name(Real a, Real b) { return detail::opaque(detail::opaque(a) op detail::opaque(b)); }
CU2HIP_UNFUSED(fadd_rn, float, +)
CU2HIP_UNFUSED(fsub_rn, float, -)
CU2HIP_UNFUSED(fmul_rn, float, *)
CU2HIP_UNFUSED(dadd_rn, double, +)
CU2HIP_UNFUSED(dsub_rn, double, -)
CU2HIP_UNFUSED(dmul_rn, double, *)
#undef CU2HIP_UNFUSED

// HIP's are approximate: the first two under the flags that stand for --use_fast_math, and the others always.
CU2HIP_FUNCTION float fdiv_rn(float a, float b) { return detail::nearest_quotient(a, b); }
CU2HIP_FUNCTION float frcp_rn(float x) { return detail::nearest_quotient(1.0f, x); }
CU2HIP_FUNCTION float fsqrt_rn(float x) { return detail::nearest_root(x); }
CU2HIP_FUNCTION float frsqrt_rn(float x) { return (float)(1 / std::sqrt((double)x)); }

// NaN gives 0.
CU2HIP_FUNCTION float saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

#else

CU2HIP_FORWARD(fadd_rn)
CU2HIP_FORWARD(fsub_rn)
CU2HIP_FORWARD(fmul_rn)
CU2HIP_FORWARD(dadd_rn)
CU2HIP_FORWARD(dsub_rn)
CU2HIP_FORWARD(dmul_rn)
CU2HIP_FORWARD(fdiv_rn)
CU2HIP_FORWARD(frcp_rn)
CU2HIP_FORWARD(fsqrt_rn)
CU2HIP_FORWARD(frsqrt_rn)
CU2HIP_FORWARD(saturatef)

#endif

} // namespace cu2hip

#endif
