// Arithmetic on half and bfloat16 values. The saturating functions in namespace cu2hip replace HIP's, which keep a NaN
// where CUDA gives 0. The global ones are missing from HIP for one type or both.
#ifndef CU2HIP_HALF_ARITHMETIC_H
#define CU2HIP_HALF_ARITHMETIC_H

#include "arithmetic.h"
#include "half_types.h"

#if CU2HIP_FOR_AMD

namespace cu2hip {
namespace detail {

// A float has over twice the precision of either type, so rounding through it gives the correctly rounded result.
template <class T> CU2HIP_FUNCTION T half_add(T a, T b) { return from_float<T>(fadd_rn(to_float(a), to_float(b))); }
template <class T> CU2HIP_FUNCTION T half_sub(T a, T b) { return from_float<T>(fsub_rn(to_float(a), to_float(b))); }
template <class T> CU2HIP_FUNCTION T half_mul(T a, T b) { return from_float<T>(fmul_rn(to_float(a), to_float(b))); }

template <class T> CU2HIP_FUNCTION T half_nan() { return bit_cast<T>((unsigned short)0x7fff); }
template <class T> CU2HIP_FUNCTION T half_saturate(T a) { return from_float<T>(saturatef(to_float(a))); }
template <class T> CU2HIP_FUNCTION T half_relu(T a) {
  const float x = to_float(a);
  return x != x ? half_nan<T>() : x > 0 ? a : from_float<T>(0);
}

// The greater or the lesser, where +0 is greater than -0. One NaN is passed over, unless `keep_nan`.
template <class T> CU2HIP_FUNCTION T half_extreme(T a, T b, bool greater, bool keep_nan) {
  const float x = to_float(a), y = to_float(b);
  if (x != x || y != y) return keep_nan || (x != x && y != y) ? half_nan<T>() : x != x ? b : a;
  return (x == y ? !std::signbit(x) : x > y) == greater ? a : b;
}

} // namespace detail
} // namespace cu2hip

// Each macro defines the form for one value and the form for a pair.
#define CU2HIP_BINARY(T, Pair, marks, one, two, result)                                                                \
  marks T one(T a, T b) { return result; }                                                                             \
  marks Pair two(Pair p, Pair q) {                                                                                     \
    return cu2hip::detail::each_half<T>([](T a, T b) { return result; }, p, q);                                        \
  }
#define CU2HIP_TERNARY(T, Pair, marks, one, two, result)                                                               \
  marks T one(T a, T b, T c) { return result; }                                                                        \
  marks Pair two(Pair p, Pair q, Pair r) {                                                                             \
    return cu2hip::detail::each_half<T>([](T a, T b, T c) { return result; }, p, q, r);                                \
  }
#define CU2HIP_MISSING(one, two, result)                                                                               \
  CU2HIP_BOTH_HALF_TYPES(CU2HIP_BINARY, CU2HIP_FALLBACK CU2HIP_FUNCTION, one, two, cu2hip::detail::result)
#define CU2HIP_SATURATING(name)                                                                                        \
  CU2HIP_BOTH_HALF_TYPES(CU2HIP_BINARY, CU2HIP_FUNCTION, h##name##_sat, h##name##2_sat,                                \
                         detail::half_saturate(detail::half_##name(a, b)))
#define CU2HIP_PAIR_EXTREME(T, Pair, name, greater)                                                                    \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Pair name(Pair a, Pair b) {                                                          \
    return cu2hip::detail::each_half<T>([](T x, T y) { return cu2hip::detail::half_extreme(x, y, greater, false); },   \
                                        a, b);                                                                         \
  }
#define CU2HIP_TANH(T, Pair, one, two)                                                                                 \
  CU2HIP_FALLBACK __device__ inline T one(T a) {                                                                       \
    return cu2hip::detail::from_float<T>(tanhf(cu2hip::detail::to_float(a)));                                          \
  }                                                                                                                    \
  CU2HIP_FALLBACK __device__ inline Pair two(Pair p) {                                                                 \
    return cu2hip::detail::each_half<T>([](T a) { return one(a); }, p);                                                \
  }

CU2HIP_MISSING(__hadd_rn, __hadd2_rn, half_add(a, b))
CU2HIP_MISSING(__hsub_rn, __hsub2_rn, half_sub(a, b))
CU2HIP_MISSING(__hmul_rn, __hmul2_rn, half_mul(a, b))
CU2HIP_MISSING(__hmax_nan, __hmax2_nan, half_extreme(a, b, true, true))
CU2HIP_MISSING(__hmin_nan, __hmin2_nan, half_extreme(a, b, false, true))
CU2HIP_BOTH_HALF_TYPES(CU2HIP_PAIR_EXTREME, __hmax2, true)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_PAIR_EXTREME, __hmin2, false)

namespace cu2hip {
CU2HIP_SATURATING(add)
CU2HIP_SATURATING(sub)
CU2HIP_SATURATING(mul)
} // namespace cu2hip

// The rest are for device code alone on both platforms.
#if defined(__HIP__)

// a * b + c, where a pair is a complex number.
#define CU2HIP_COMPLEX_FMA(T, Pair, name)                                                                              \
  CU2HIP_FALLBACK __device__ inline Pair name(Pair a, Pair b, Pair c) {                                                \
    using namespace cu2hip::detail;                                                                                    \
    const T real = __hfma(low<T>(a), low<T>(b), low<T>(c)), imaginary = __hfma(low<T>(a), high<T>(b), high<T>(c));     \
    return pair_of<Pair>(__hfma(__hneg(high<T>(a)), high<T>(b), real), __hfma(high<T>(a), low<T>(b), imaginary));      \
  }
CU2HIP_BOTH_HALF_TYPES(CU2HIP_COMPLEX_FMA, __hcmadd)
#undef CU2HIP_COMPLEX_FMA

CU2HIP_BOTH_HALF_TYPES(CU2HIP_TERNARY, CU2HIP_FALLBACK __device__ inline, __hfma_relu, __hfma2_relu,
                       cu2hip::detail::half_relu(__hfma(a, b, c)))
namespace cu2hip {
CU2HIP_BOTH_HALF_TYPES(CU2HIP_TERNARY, __device__ inline, hfma_sat, hfma2_sat, detail::half_saturate(__hfma(a, b, c)))
} // namespace cu2hip

// CUDA 12.8 has these.
CU2HIP_BOTH_HALF_TYPES(CU2HIP_TANH, htanh, h2tanh)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_TANH, htanh_approx, h2tanh_approx)
#endif

#undef CU2HIP_TANH
#undef CU2HIP_PAIR_EXTREME
#undef CU2HIP_SATURATING
#undef CU2HIP_MISSING
#undef CU2HIP_TERNARY
#undef CU2HIP_BINARY

#else

namespace cu2hip {
CU2HIP_FORWARD(hadd_sat)
CU2HIP_FORWARD(hsub_sat)
CU2HIP_FORWARD(hmul_sat)
CU2HIP_FORWARD(hfma_sat)
CU2HIP_FORWARD(hadd2_sat)
CU2HIP_FORWARD(hsub2_sat)
CU2HIP_FORWARD(hmul2_sat)
CU2HIP_FORWARD(hfma2_sat)
} // namespace cu2hip

#endif

#endif
