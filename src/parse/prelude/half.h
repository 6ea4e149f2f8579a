// The 16-bit and 8-bit floating-point classes, for the parser alone.
#pragma once
#include "language.h"

// A plain parameter of the raw type would make braces and copies ambiguous.
template <class A, class B> struct Cu2hipIfSame {};
template <class A> struct Cu2hipIfSame<A, A> {
  typedef void type;
};

// A template gives way to a program's own operator.
#define CU2HIP_UPDATES(T)                                                                                              \
  template <int = 0> T &operator+=(T &, const T &);                                                                    \
  template <int = 0> T &operator-=(T &, const T &);                                                                    \
  template <int = 0> T &operator*=(T &, const T &);                                                                    \
  template <int = 0> T &operator/=(T &, const T &);
#define CU2HIP_NARROW_FLOAT(Scalar, Pair, Raw)                                                                         \
  struct Raw {                                                                                                         \
    unsigned short x;                                                                                                  \
  };                                                                                                                   \
  struct Scalar {                                                                                                      \
    unsigned short bits;                                                                                               \
    Scalar() = default;                                                                                                \
    Scalar(double);                                                                                                    \
    template <class T, class = typename Cu2hipIfSame<T, Raw>::type> constexpr Scalar(T raw) : bits(raw.x) {}           \
    template <class T, class = typename Cu2hipIfSame<T, Raw>::type> Scalar &operator=(T);                              \
    template <int = 0> volatile Scalar &operator=(const volatile Raw &) volatile;                                      \
    operator float() const;                                                                                            \
    operator Raw() const volatile;                                                                                     \
  };                                                                                                                   \
  struct Pair {                                                                                                        \
    Scalar x, y;                                                                                                       \
    Pair() = default;                                                                                                  \
    constexpr Pair(const Scalar &low, const Scalar &high) : x(low), y(high) {}                                         \
  };                                                                                                                   \
  template <class T, typename Cu2hipIfSame<T, Scalar>::type * = nullptr> T operator+(const T &, const T &);            \
  template <class T, typename Cu2hipIfSame<T, Scalar>::type * = nullptr> T operator-(const T &, const T &);            \
  template <class T, typename Cu2hipIfSame<T, Scalar>::type * = nullptr> T operator*(const T &, const T &);            \
  template <class T, typename Cu2hipIfSame<T, Scalar>::type * = nullptr> T operator/(const T &, const T &);            \
  template <class T, typename Cu2hipIfSame<T, Scalar>::type * = nullptr> T operator-(const T &);                       \
  CU2HIP_UPDATES(Scalar)                                                                                               \
  CU2HIP_UPDATES(Pair)                                                                                                 \
  Pair operator+(const Pair &, const Pair &),                                                                          \
  operator-(const Pair &, const Pair &), operator*(const Pair &, const Pair &), operator/(const Pair &, const Pair &);
CU2HIP_NARROW_FLOAT(__half, __half2, __half_raw)
CU2HIP_NARROW_FLOAT(__nv_bfloat16, __nv_bfloat162, __nv_bfloat16_raw)
typedef __half half;
typedef __half2 half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CU2HIP_COMPARISONS(Pair)                                                                                       \
  template <int = 0> bool operator==(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator!=(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator<(const Pair &, const Pair &);                                                       \
  template <int = 0> bool operator<=(const Pair &, const Pair &);                                                      \
  template <int = 0> bool operator>(const Pair &, const Pair &);                                                       \
  template <int = 0> bool operator>=(const Pair &, const Pair &);
CU2HIP_COMPARISONS(__half2)
CU2HIP_COMPARISONS(__nv_bfloat162)

#define CU2HIP_BYTE_FLOAT(Name, Bits)                                                                                  \
  struct Name {                                                                                                        \
    Bits __x;                                                                                                          \
    Name() = default;                                                                                                  \
    template <class First, class... Others> explicit Name(const First &, const Others &...);                           \
    template <class T> explicit operator T() const;                                                                    \
  };
CU2HIP_BYTE_FLOAT(__nv_fp8_e4m3, unsigned char)
CU2HIP_BYTE_FLOAT(__nv_fp8_e5m2, unsigned char)
CU2HIP_BYTE_FLOAT(__nv_fp8x2_e4m3, unsigned short)
CU2HIP_BYTE_FLOAT(__nv_fp8x2_e5m2, unsigned short)
CU2HIP_BYTE_FLOAT(__nv_fp8x4_e4m3, unsigned)
CU2HIP_BYTE_FLOAT(__nv_fp8x4_e5m2, unsigned)
