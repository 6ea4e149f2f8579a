// libcu++'s own function objects, and its roundings of integers.
#ifndef CU2HIP_CUDA_FUNCTIONAL_H
#define CU2HIP_CUDA_FUNCTIONAL_H

#include "cuda_std.h"

// libhipcxx, AMD's port of libcu++, declares the same names.
#if !CU2HIP_FOR_AMD || __has_include(<hip/std/atomic>)

#include <cuda/functional>
#if __has_include(<cuda/cmath>)
#include <cuda/cmath>
#endif

#else

namespace cu2hip {
namespace detail {

template <class First, class Second> using Common = typename std::common_type<First, Second>::type;

template <class Result, class Function> struct Proclaimed {
  Function function;
  template <class... Arguments> CU2HIP_FUNCTION Result operator()(Arguments &&...arguments) const {
    return function(static_cast<Arguments &&>(arguments)...);
  }
  template <class... Arguments> CU2HIP_FUNCTION Result operator()(Arguments &&...arguments) {
    return function(static_cast<Arguments &&>(arguments)...);
  }
};

} // namespace detail
} // namespace cu2hip

namespace cuda {

// Beside a NaN, the maximum is the first argument and the minimum the second.
template <class Value = void> struct maximum {
  CU2HIP_FUNCTION constexpr Value operator()(const Value &a, const Value &b) const { return a < b ? b : a; }
};
template <> struct maximum<void> {
  template <class First, class Second>
  CU2HIP_FUNCTION constexpr cu2hip::detail::Common<First, Second> operator()(const First &a, const Second &b) const {
    return a < b ? b : a;
  }
};
template <class Value = void> struct minimum {
  CU2HIP_FUNCTION constexpr Value operator()(const Value &a, const Value &b) const { return a < b ? a : b; }
};
template <> struct minimum<void> {
  template <class First, class Second>
  CU2HIP_FUNCTION constexpr cu2hip::detail::Common<First, Second> operator()(const First &a, const Second &b) const {
    return a < b ? a : b;
  }
};

template <class First, class Second>
CU2HIP_FUNCTION constexpr cu2hip::detail::Common<First, Second> ceil_div(First value, Second divisor) {
  return value / divisor + (value % divisor != 0);
}
template <class First, class Second>
CU2HIP_FUNCTION constexpr cu2hip::detail::Common<First, Second> round_up(First value, Second step) {
  return cuda::ceil_div(value, step) * step;
}
template <class First, class Second>
CU2HIP_FUNCTION constexpr cu2hip::detail::Common<First, Second> round_down(First value, Second step) {
  return value / step * step;
}

template <class Result, class Function>
CU2HIP_FUNCTION cu2hip::detail::Proclaimed<Result, Function> proclaim_return_type(Function function) {
  return {static_cast<Function &&>(function)};
}

} // namespace cuda

#endif

#endif
