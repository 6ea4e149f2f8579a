// The 16-bit floating-point classes, for the parser alone.
#pragma once
#include "language.h"

// A template gives way to a program's own operator.
#define CU2HIP_COMPARISON(Pair, sign) template <int = 0> bool operator sign(const Pair &, const Pair &);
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
  CU2HIP_COMPARISON(Pair, ==)                                                                                          \
  CU2HIP_COMPARISON(Pair, !=) CU2HIP_COMPARISON(Pair, <) CU2HIP_COMPARISON(Pair, <=) CU2HIP_COMPARISON(                \
      Pair, >) CU2HIP_COMPARISON(Pair, >=) Pair                                                                        \
  operator+(const Pair &, const Pair &),                                                                               \
  operator-(const Pair &, const Pair &), operator*(const Pair &, const Pair &), operator/(const Pair &, const Pair &);
CU2HIP_NARROW_FLOAT(__half, __half2)
CU2HIP_NARROW_FLOAT(__nv_bfloat16, __nv_bfloat162)
typedef __half half;
typedef __half2 half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
