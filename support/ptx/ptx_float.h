// PTX's floating-point arithmetic and approximate functions.
#ifndef CU2HIP_PTX_FLOAT_H
#define CU2HIP_PTX_FLOAT_H

#include "directed_rounding.h"
#include "ptx_formats.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// Without a rounding modifier, PTX lets a multiplication and an addition fuse. With one, it does not.
template <Modifier... Mods> constexpr bool rounds_alone() {
  return has(rn, Mods...) || rounding<Mods...>() != detail::Rounding::rn;
}

// AMD computes both halves of a pair in one instruction.
typedef _Float16 Halves __attribute__((ext_vector_type(2)));
__device__ inline Halves halves(Register a) { return detail::bit_cast<Halves>((uint32_t)a); }
template <class T, Modifier... Mods> constexpr bool is_plain_pair() {
  return std::is_same<T, f16x2>::value && !has(ftz, Mods...) && !has(sat, Mods...) && !has(relu, Mods...);
}

template <class T, Modifier... Mods, class Real> __device__ inline Real fused(Real x, Real y, Real z) {
  if (rounding<Mods...>() != detail::Rounding::rn) return detail::fma_rounded(x, y, z, rounding<Mods...>());
#if defined(__HIP_DEVICE_COMPILE__)
  if (std::is_same<T, f16>::value || std::is_same<T, f16x2>::value) return __builtin_fmaf16(x, y, z);
#endif
  return std::fma(x, y, z);
}

// Comparisons of reals that may be 16 bits wide, or that flush. Each lane of a pair has a result of its own.
template <class T, Modifier... Mods> __device__ inline bool lane_holds(Register a, Register b, Register other) {
  return combined<Mods...>(related<Mods...>(operand<T, Mods...>(a), operand<T, Mods...>(b)), other);
}
template <class T, Modifier... Mods> __device__ inline Register fsetp(Register a, Register b, Register other = false) {
  return lane_holds<T, Mods...>(a, b, other);
}
template <class T, Modifier... Mods>
__device__ inline Registers fsetp_pair(Register a, Register b, Register other = false) {
  return {{lane_holds<T, Mods...>(a, b, other), lane_holds<T, Mods...>((uint32_t)a >> 16, (uint32_t)b >> 16, other)}};
}
// True is 1.0 as a real, and all ones as an integer.
template <class Result, class T, Modifier... Mods>
__device__ inline Register fset(Register a, Register b, Register other = false) {
  const uint32_t truth = Format<Result>::write(std::is_integral<Result>::value ? -1 : 1);
  if (Format<T>::lanes == 1) return lane_holds<T, Mods...>(a, b, other) ? truth : 0;
  const Registers lanes = fsetp_pair<T, Mods...>(a, b, other);
  return (lanes.at[0] ? truth & 0xffff : 0) | (lanes.at[1] ? truth << 16 : 0);
}

#define CU2HIP_REAL typename Format<T>::Real
#define CU2HIP_UNARY(name, ...)                                                                                        \
  template <class T, Modifier... Mods> __device__ inline Register name(Register a) {                                   \
    return each_real<T, Mods...>([](CU2HIP_REAL x) -> CU2HIP_REAL { return __VA_ARGS__; }, a);                         \
  }
#define CU2HIP_BINARY(name, ...)                                                                                       \
  template <class T, Modifier... Mods> __device__ inline Register name(Register a, Register b) {                       \
    return each_real<T, Mods...>([](CU2HIP_REAL x, CU2HIP_REAL y) -> CU2HIP_REAL { return __VA_ARGS__; }, a, b);       \
  }

#define CU2HIP_BASIC(name, op, rounded)                                                                                \
  template <class T, Modifier... Mods> __device__ inline Register name(Register a, Register b) {                       \
    if (is_plain_pair<T, Mods...>() && !rounds_alone<Mods...>())                                                       \
      return detail::bit_cast<uint32_t>(halves(a) op halves(b));                                                       \
    return each_real<T, Mods...>(                                                                                      \
        [](CU2HIP_REAL x, CU2HIP_REAL y) { return rounds_alone<Mods...>() ? rounded : x op y; }, a, b);                \
  }

CU2HIP_BASIC(fadd, +, detail::add_rounded(x, y, rounding<Mods...>()))
CU2HIP_BASIC(fsub, -, detail::add_rounded(x, -y, rounding<Mods...>()))
CU2HIP_BASIC(fmul, *, detail::mul_rounded(x, y, rounding<Mods...>()))
CU2HIP_BINARY(fdiv, detail::div_rounded(x, y, rounding<Mods...>()))
CU2HIP_BINARY(fmin, has(keep_nan, Mods...) && std::isunordered(x, y) ? x + y : std::fmin(x, y))
CU2HIP_BINARY(fmax, has(keep_nan, Mods...) && std::isunordered(x, y) ? x + y : std::fmax(x, y))
CU2HIP_BINARY(copysign, std::copysign(y, x))
CU2HIP_UNARY(fabs, std::fabs(x))
CU2HIP_UNARY(fneg, -x)
CU2HIP_UNARY(rcp, detail::div_rounded<CU2HIP_REAL>(1, x, rounding<Mods...>()))
CU2HIP_UNARY(sqrt, detail::sqrt_rounded(x, rounding<Mods...>()))
CU2HIP_UNARY(tanh_approx, std::tanh(x))

template <class T, Modifier... Mods> __device__ inline Register fma(Register a, Register b, Register c) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_elementwise_fma)
  if (is_plain_pair<T, Mods...>())
    return detail::bit_cast<uint32_t>(__builtin_elementwise_fma(halves(a), halves(b), halves(c)));
#endif
  return each_real<T, Mods...>([](CU2HIP_REAL x, CU2HIP_REAL y, CU2HIP_REAL z) { return fused<T, Mods...>(x, y, z); },
                               a, b, c);
}

// AMD's approximate instructions flush subnormal numbers, so they serve the .ftz.f32 forms. The rest are computed in
// full.
#if defined(__HIP_DEVICE_COMPILE__)
#define CU2HIP_APPROXIMATE(name, instruction, exact)                                                                   \
  template <class T, Modifier... Mods> __device__ inline Register name(Register a) {                                   \
    if (std::is_same<T, float>::value && has(ftz, Mods...)) return instruction((float)a);                              \
    return each_real<T, Mods...>([](CU2HIP_REAL x) -> CU2HIP_REAL { return exact; }, a);                               \
  }
#else
#define CU2HIP_APPROXIMATE(name, instruction, exact) CU2HIP_UNARY(name, exact)
#endif
CU2HIP_APPROXIMATE(rcp_approx, __builtin_amdgcn_rcpf, 1 / x)
CU2HIP_APPROXIMATE(sqrt_approx, __builtin_amdgcn_sqrtf, std::sqrt(x))
CU2HIP_APPROXIMATE(rsqrt_approx, __builtin_amdgcn_rsqf, 1 / std::sqrt(x))
CU2HIP_APPROXIMATE(ex2_approx, __builtin_amdgcn_exp2f, std::exp2(x))
CU2HIP_APPROXIMATE(lg2_approx, __builtin_amdgcn_logf, std::log2(x))
CU2HIP_APPROXIMATE(sin_approx, __sinf, std::sin(x))
CU2HIP_APPROXIMATE(cos_approx, __cosf, std::cos(x))

template <class T, Modifier... Mods> __device__ inline Register div_approx(Register a, Register b) {
  return has(ftz, Mods...) ? fmul<T, Mods...>(a, rcp_approx<T, Mods...>(b)) : fdiv<T>(a, b);
}

#undef CU2HIP_APPROXIMATE
#undef CU2HIP_BASIC
#undef CU2HIP_BINARY
#undef CU2HIP_UNARY
#undef CU2HIP_REAL

} // namespace ptx
} // namespace cu2hip
#endif

#endif
