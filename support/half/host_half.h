// Half and bfloat16 for a host compiler such as g++, in a build for AMD. There HIP's bfloat16 header does not compile,
// and its half has few of CUDA's conversions and functions. These classes are laid out, named and passed as those of a
// HIP compiler are, so the two compilers' files can call each other.
#ifndef CU2HIP_HOST_HALF_H
#define CU2HIP_HOST_HALF_H

#include "rounding16.h"

#if CU2HIP_FOR_AMD && !defined(__HIP__)

#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>

namespace cu2hip {
namespace detail {

inline float widen_bfloat16(unsigned short bits) { return bit_cast<float>((unsigned)bits << 16); }

inline float widen_half(unsigned short bits) {
  const unsigned rest = bits & 0x7fffu;
  if (rest > 0x7c00) return bit_cast<float>(0x7fffffff);
  // A subnormal counts units of 2^-24. A normal number needs the difference of the two exponents' biases.
  const float magnitude = rest == 0x7c00 ? HUGE_VALF
                          : rest < 0x400 ? (float)rest / (1 << 24)
                                         : bit_cast<float>((rest << 13) + ((127u - 15) << 23));
  return bits >> 15 ? -magnitude : magnitude;
}

} // namespace detail
} // namespace cu2hip

#define CU2HIP_FROM(T, Fraction, convert, Number)                                                                      \
  T(Number x) : __x(cu2hip::detail::Format16<Fraction>::convert(x, cu2hip::detail::Rounding::rn)) {}                   \
  T &operator=(Number x) { return *this = T(x); }
#define CU2HIP_TO(Integer)                                                                                             \
  operator Integer() const { return cu2hip::detail::to_integer<Integer>((float)*this, cu2hip::detail::Rounding::rz); }
#define CU2HIP_FROM_AND_TO(T, Fraction, Integer)                                                                       \
  CU2HIP_FROM(T, Fraction, from_integer, Integer)                                                                      \
  CU2HIP_TO(Integer) CU2HIP_FROM(T, Fraction, from_integer, unsigned Integer) CU2HIP_TO(unsigned Integer)

#define CU2HIP_SCALAR(T, Fraction, widen)                                                                              \
  struct T {                                                                                                           \
    T() = default;                                                                                                     \
    constexpr T(const T##_raw &raw) : __x(raw.x) {}                                                                    \
    T &operator=(const T##_raw &raw) { return *this = T(raw); }                                                        \
    volatile T &operator=(const T##_raw &raw) volatile { return __x = raw.x, *this; }                                  \
    volatile T &operator=(const volatile T##_raw &raw) volatile { return __x = raw.x, *this; }                         \
    operator T##_raw() const { return T##_raw{__x}; }                                                                  \
    operator T##_raw() const volatile { return T##_raw{__x}; }                                                         \
    operator float() const { return cu2hip::detail::widen(__x); }                                                      \
    constexpr operator bool() const { return (__x & 0x7fff) != 0; }                                                    \
    CU2HIP_FROM(T, Fraction, from_real, float)                                                                         \
    CU2HIP_FROM(T, Fraction, from_real, double)                                                                        \
    CU2HIP_FROM_AND_TO(T, Fraction, short)                                                                             \
    CU2HIP_FROM_AND_TO(T, Fraction, int)                                                                               \
    CU2HIP_FROM_AND_TO(T, Fraction, long)                                                                              \
    CU2HIP_FROM_AND_TO(T, Fraction, long long)                                                                         \
    CU2HIP_TO(char)                                                                                                    \
    CU2HIP_TO(signed char)                                                                                             \
    CU2HIP_TO(unsigned char)                                                                                           \
                                                                                                                       \
  protected:                                                                                                           \
    unsigned short __x;                                                                                                \
  };

#define CU2HIP_PAIR_MEMBERS(T, Pair)                                                                                   \
  T x, y;                                                                                                              \
  Pair() = default;                                                                                                    \
  constexpr Pair(const T &low, const T &high) : x(low), y(high) {}                                                     \
  Pair(const Pair##_raw &raw) : x(T##_raw{raw.x}), y(T##_raw{raw.y}) {}                                                \
  operator Pair##_raw() const { return cu2hip::detail::bit_cast<Pair##_raw>(*this); }

// A library's header may have brought HIP's own half already. Its functions then take precedence over ours.
#ifdef HIP_INCLUDE_HIP_HIP_FP16_H
#define CU2HIP_HALF_MARKS CU2HIP_FALLBACK inline
#else
#define HIP_INCLUDE_HIP_HIP_FP16_H
#define CU2HIP_HALF_MARKS inline
struct __half_raw {
  unsigned short x;
};
struct alignas(4) __half2_raw {
  unsigned short x, y;
};
CU2HIP_SCALAR(__half, 10, widen_half)
struct alignas(4) __half2 {
  CU2HIP_PAIR_MEMBERS(__half, __half2)
};
#if !defined(HIP_NO_HALF) && !defined(CUDA_NO_HALF)
typedef __half half;
typedef __half2 half2;
#endif
#endif

typedef struct {
  unsigned short x;
} __hip_bfloat16_raw;
typedef struct alignas(4) {
  unsigned short x, y;
} __hip_bfloat162_raw;
CU2HIP_SCALAR(__hip_bfloat16, 7, widen_bfloat16)
struct alignas(4) __hip_bfloat162 {
  CU2HIP_PAIR_MEMBERS(__hip_bfloat16, __hip_bfloat162)
  // Written out, as HIP's is: that makes a call pass the pair in memory.
  __hip_bfloat162(const __hip_bfloat162 &other) : x(other.x), y(other.y) {}
  __hip_bfloat162 &operator=(const __hip_bfloat162 &) = default;
};

// `name` is the type's word in CUDA's function names.
#define CU2HIP_CONVERSIONS(marks, T, Pair, name)                                                                       \
  marks T __float2##name(float x) { return T(x); }                                                                     \
  marks float __##name##2float(T a) { return a; }                                                                      \
  marks Pair __float22##name##2_rn(float2 p) { return Pair(T(p.x), T(p.y)); }                                          \
  marks float2 __##name##22float2(Pair p) { return make_float2(p.x, p.y); }                                            \
  marks Pair __##name##2##name##2(T a) { return Pair(a, a); }                                                          \
  marks Pair __halves2##name##2(T low, T high) { return Pair(low, high); }                                             \
  marks T __low2##name(Pair p) { return p.x; }                                                                         \
  marks T __high2##name(Pair p) { return p.y; }                                                                        \
  marks Pair __low2##name##2(Pair p) { return Pair(p.x, p.x); }                                                        \
  marks Pair __high2##name##2(Pair p) { return Pair(p.y, p.y); }                                                       \
  marks Pair __lows2##name##2(Pair p, Pair q) { return Pair(p.x, q.x); }                                               \
  marks Pair __highs2##name##2(Pair p, Pair q) { return Pair(p.y, q.y); }                                              \
  marks Pair __lowhigh2highlow(Pair p) { return Pair(p.y, p.x); }                                                      \
  marks float __low2float(Pair p) { return p.x; }                                                                      \
  marks float __high2float(Pair p) { return p.y; }                                                                     \
  marks short __##name##_as_short(T a) { return cu2hip::detail::bit_cast<short>(a); }                                  \
  marks unsigned short __##name##_as_ushort(T a) { return cu2hip::detail::bit_cast<unsigned short>(a); }               \
  marks T __short_as_##name(short bits) { return cu2hip::detail::bit_cast<T>(bits); }                                  \
  marks T __ushort_as_##name(unsigned short bits) { return cu2hip::detail::bit_cast<T>(bits); }

// A float has over twice the precision of either type, so rounding through it gives the correctly rounded result.
#define CU2HIP_ARITHMETIC(marks, T, Pair, one, two, sign)                                                              \
  marks T one(T a, T b) { return T((float)a sign(float) b); }                                                          \
  marks Pair two(Pair p, Pair q) { return Pair(one(p.x, q.x), one(p.y, q.y)); }                                        \
  CU2HIP_OPERATOR(T, one, sign)                                                                                        \
  CU2HIP_OPERATOR(Pair, two, sign)
// The operators are templates, so that they give way to those of a program that turns CUDA's off.
#define CU2HIP_OPERATOR(T, function, sign)                                                                             \
  CU2HIP_FALLBACK inline T operator sign(const T &a, const T &b) { return function(a, b); }                            \
  CU2HIP_FALLBACK inline T &operator sign## = (T & a, const T &b) { return a = function(a, b); }
#define CU2HIP_STEP(T, sign, step)                                                                                     \
  CU2HIP_FALLBACK inline T &operator sign(T &a) { return a += step; }                                                  \
  CU2HIP_FALLBACK inline T operator sign(T &a, int) {                                                                  \
    const T old = a;                                                                                                   \
    return sign a, old;                                                                                                \
  }
#define CU2HIP_UNARY(T, negate, one)                                                                                   \
  CU2HIP_FALLBACK inline T operator+(const T &a) { return a; }                                                         \
  CU2HIP_FALLBACK inline T operator-(const T &a) { return negate(a); }                                                 \
  CU2HIP_STEP(T, ++, one)                                                                                              \
  CU2HIP_STEP(T, --, -one)

// The relation whose name ends in u also holds when an operand is NaN. half_comparison.h has the other forms for pairs.
#define CU2HIP_RELATION(marks, T, Pair, name, sign)                                                                    \
  marks bool __h##name(T a, T b) { return (float)a sign(float) b; }                                                    \
  marks bool __h##name##u(T a, T b) { return __hisnan(a) || __hisnan(b) || __h##name(a, b); }                          \
  marks Pair __h##name##2(Pair p, Pair q) { return Pair((float)__h##name(p.x, q.x), (float)__h##name(p.y, q.y)); }     \
  marks bool __hb##name##2(Pair p, Pair q) { return __h##name(p.x, q.x) && __h##name(p.y, q.y); }                      \
  CU2HIP_FALLBACK inline bool operator sign(const T &a, const T &b) { return __h##name(a, b); }                        \
  CU2HIP_FALLBACK inline bool operator sign(const Pair &p, const Pair &q) { return __hb##name##2(p, q); }

// One NaN is passed over, and +0 is greater than -0.
#define CU2HIP_EXTREME(marks, T, name, greater)                                                                        \
  marks T name(T a, T b) {                                                                                             \
    if (__hisnan(a) || __hisnan(b)) return !__hisnan(a) ? a : !__hisnan(b) ? b : T(NAN);                               \
    return (a == b ? !std::signbit((float)a) : a > b) == greater ? a : b;                                              \
  }

#define CU2HIP_FUNCTIONS(marks, T, Pair)                                                                               \
  marks bool __hisnan(T a) { return std::isnan((float)a); }                                                            \
  marks T __hneg(T a) { return T(-(float)a); }                                                                         \
  marks T __habs(T a) { return T(std::fabs((float)a)); }                                                               \
  marks Pair __hneg2(Pair p) { return Pair(__hneg(p.x), __hneg(p.y)); }                                                \
  marks Pair __habs2(Pair p) { return Pair(__habs(p.x), __habs(p.y)); }                                                \
  CU2HIP_ARITHMETIC(marks, T, Pair, __hadd, __hadd2, +)                                                                \
  CU2HIP_ARITHMETIC(marks, T, Pair, __hsub, __hsub2, -)                                                                \
  CU2HIP_ARITHMETIC(marks, T, Pair, __hmul, __hmul2, *)                                                                \
  CU2HIP_ARITHMETIC(marks, T, Pair, __hdiv, __h2div, /)                                                                \
  CU2HIP_UNARY(T, __hneg, T(1.0f))                                                                                     \
  CU2HIP_UNARY(Pair, __hneg2, Pair(1.0f, 1.0f))                                                                        \
  CU2HIP_RELATION(marks, T, Pair, eq, ==)                                                                              \
  CU2HIP_RELATION(marks, T, Pair, lt, <)                                                                               \
  CU2HIP_RELATION(marks, T, Pair, le, <=)                                                                              \
  CU2HIP_RELATION(marks, T, Pair, gt, >)                                                                               \
  CU2HIP_RELATION(marks, T, Pair, ge, >=)                                                                              \
  marks bool __hneu(T a, T b) { return !(a == b); }                                                                    \
  CU2HIP_FALLBACK inline bool operator!=(const T &a, const T &b) { return !(a == b); }                                 \
  CU2HIP_FALLBACK inline bool operator!=(const Pair &p, const Pair &q) { return p.x != q.x && p.y != q.y; }            \
  CU2HIP_EXTREME(marks, T, __hmax, true)                                                                               \
  CU2HIP_EXTREME(marks, T, __hmin, false)

CU2HIP_CONVERSIONS(CU2HIP_HALF_MARKS, __half, __half2, half)
CU2HIP_CONVERSIONS(inline, __hip_bfloat16, __hip_bfloat162, bfloat16)
CU2HIP_FUNCTIONS(CU2HIP_HALF_MARKS, __half, __half2)
CU2HIP_FUNCTIONS(inline, __hip_bfloat16, __hip_bfloat162)

// bfloat16.h has the same for its type.
CU2HIP_HALF_MARKS __half __float2half_rn(float x) { return __half(x); }
CU2HIP_HALF_MARKS __half2 __float2half2_rn(float x) { return __half2(x, x); }
CU2HIP_HALF_MARKS __half2 __floats2half2_rn(float low, float high) { return __half2(low, high); }
CU2HIP_HALF_MARKS __half2 make_half2(__half low, __half high) { return __half2(low, high); }

#undef CU2HIP_FUNCTIONS
#undef CU2HIP_EXTREME
#undef CU2HIP_RELATION
#undef CU2HIP_UNARY
#undef CU2HIP_STEP
#undef CU2HIP_OPERATOR
#undef CU2HIP_ARITHMETIC
#undef CU2HIP_CONVERSIONS
#undef CU2HIP_HALF_MARKS
#undef CU2HIP_PAIR_MEMBERS
#undef CU2HIP_SCALAR
#undef CU2HIP_FROM_AND_TO
#undef CU2HIP_TO
#undef CU2HIP_FROM

#endif

#endif
