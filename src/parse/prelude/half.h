// The 16-bit floating-point classes, for the parser alone.
#pragma once
#include "language.h"

#define CU2HIP_NARROW_FLOAT(Scalar, Pair)                                                                              \
  struct Scalar {                                                                                                      \
    unsigned short bits;                                                                                               \
    Scalar() = default;                                                                                                \
    Scalar(double);                                                                                                    \
    operator float() const;                                                                                            \
  };                                                                                                                   \
  struct Pair {                                                                                                        \
    Scalar x, y;                                                                                                       \
  };                                                                                                                   \
  Pair operator+(const Pair &, const Pair &),                                                                          \
  operator-(const Pair &, const Pair &), operator*(const Pair &, const Pair &), operator/(const Pair &, const Pair &);
CU2HIP_NARROW_FLOAT(__half, __half2)
CU2HIP_NARROW_FLOAT(__nv_bfloat16, __nv_bfloat162)
typedef __half half;
typedef __half2 half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

// A template gives way to a program's own operator.
#define CU2HIP_COMPARISONS(Pair)                                                                                       \
  template <int = 0> bool operator==(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator!=(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator<(const Pair &, const Pair &);                                                       \
  template <int = 0> bool operator<=(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator>(const Pair &, const Pair &);                                                       \
  template <int = 0> bool operator>=(const Pair &, const Pair &);
CU2HIP_COMPARISONS(__half2)
CU2HIP_COMPARISONS(__nv_bfloat162)
