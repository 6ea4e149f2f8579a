// Conversions and assignments that CUDA's half and bfloat16 have, and that HIP's lack or find ambiguous. Each works for
// any other type too, so it can stand in a template.
#ifndef CU2HIP_HALF_CONVERSIONS_H
#define CU2HIP_HALF_CONVERSIONS_H

#include "half_types.h"
#include "rounding16.h"

#include <type_traits>

namespace cu2hip {
namespace detail {

template <class To, class From, class = void> struct Conversion {
  template <class T> static CU2HIP_FUNCTION constexpr To of(T &&from) { return (To) static_cast<T &&>(from); }
};

#if CU2HIP_FOR_AMD
template <> struct Conversion<__half, __hip_bfloat16> {
  static CU2HIP_FUNCTION __half of(__hip_bfloat16 from) { return from_float<__half>(to_float(from)); }
};
template <> struct Conversion<__hip_bfloat16, __half> {
  static CU2HIP_FUNCTION __hip_bfloat16 of(__half from) { return from_float<__hip_bfloat16>(to_float(from)); }
};
template <class From>
struct Conversion<__hip_bfloat16, From,
                  typename std::enable_if<std::is_integral<From>::value || std::is_enum<From>::value>::type> {
  static CU2HIP_FUNCTION __hip_bfloat16 of(From from) { return from_integer(+from); }
  template <class Integer> static CU2HIP_FUNCTION __hip_bfloat16 from_integer(Integer from) {
    return bit_cast<__hip_bfloat16>(Format16<7>::from_integer(from, Rounding::rn));
  }
};
#endif

template <class T> using Plain = typename std::decay<T>::type;

template <class T> struct Assigned {
  T &target;

  CU2HIP_FUNCTION explicit Assigned(T &target) : target(target) {}
  CU2HIP_FUNCTION T &operator=(const T &value) const { return target = value; }
  template <class From> CU2HIP_FUNCTION T &operator=(const From &from) const {
    return target = Conversion<T, From>::of(from);
  }
};

} // namespace detail

// A cast.
template <class To, class From> CU2HIP_FUNCTION constexpr detail::Plain<To> convert(const From &from) {
  return detail::Conversion<detail::Plain<To>, detail::Plain<From>>::of(from);
}

// A half or a bfloat16 as a float, and anything else as it is.
template <class T> CU2HIP_FUNCTION constexpr T widened(T value) { return value; }
CU2HIP_FUNCTION float widened(__half value) { return __half2float(value); }
#if CU2HIP_FOR_AMD
CU2HIP_FUNCTION float widened(__hip_bfloat16 value) { return __bfloat162float(value); }
#else
CU2HIP_FUNCTION float widened(__nv_bfloat16 value) { return __bfloat162float(value); }
#endif

// The left side of an assignment.
template <class T> CU2HIP_FUNCTION detail::Assigned<T> assigned(T &target) { return detail::Assigned<T>(target); }

// What stands for these bits between the braces of a __half_raw. For a HIP compiler, its first field is a number.
#if defined(__HIP__)
CU2HIP_FUNCTION constexpr _Float16 raw_bits(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }
#else
CU2HIP_FUNCTION constexpr unsigned short raw_bits(unsigned short bits) { return bits; }
#endif

} // namespace cu2hip

#endif
