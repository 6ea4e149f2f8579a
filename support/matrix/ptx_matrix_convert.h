// PTX's conversions to and from the formats that only matrix instructions compute with.
#ifndef CU2HIP_PTX_MATRIX_CONVERT_H
#define CU2HIP_PTX_MATRIX_CONVERT_H

#include "float8_bits.h"
#include "ptx_matrix_names.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

struct f16x2;
struct e4m3x2;
struct e5m2x2;

// With neither .rn nor .rz, it is .rna.
template <class To, class From, Modifier... Mods> __device__ inline Register cvt_to_tf32(Register a) {
  const uint32_t bits = a;
  if (has(relu, Mods...) && (float)a <= 0) return 0;
  const uint32_t nudge = has(rz, Mods...) ? 0 : has(rn, Mods...) ? 0xfff + (bits >> 13 & 1) : 0x1000;
  return matrix::rounded_to_tf32(bits, nudge);
}

template <class To, class From, Modifier... Mods> __device__ inline Register cvt_satfinite_to_tf32(Register a) {
  const uint32_t bits = cvt_to_tf32<To, From, Mods...>(a);
  return (bits & 0x7fffffff) == 0x7f800000 ? bits - 0x2000 : bits;
}

template <class Pair> constexpr __nv_fp8_interpretation_t fp8_format() {
  return std::is_same<Pair, e4m3x2>::value ? __NV_E4M3 : __NV_E5M2;
}

template <class To, class From, Modifier... Mods> __device__ inline Register cvt_to_fp8(Register high, Register low) {
  const auto byte = [](float x) -> uint32_t {
    return __nv_cvt_float_to_fp8(has(relu, Mods...) && x <= 0 ? 0 : x, __NV_SATFINITE, fp8_format<To>());
  };
  return byte(high) << 8 | byte(low);
}
template <class To, class From, Modifier... Mods> __device__ inline Register cvt_to_fp8(Register halves) {
  return cvt_to_fp8<To, float, Mods...>(matrix::Half::element(halves, 1), matrix::Half::element(halves, 0));
}

template <class To, class From, Modifier... Mods> __device__ inline Register cvt_from_fp8(Register bytes) {
  const auto widened = [](uint8_t byte) -> uint32_t {
    const uint32_t bits = __nv_cvt_fp8_to_halfraw(byte, fp8_format<From>()).x;
    return has(relu, Mods...) && bits >= 0x8000 ? 0 : bits;
  };
  return widened((uint8_t)((uint32_t)bytes >> 8)) << 16 | widened((uint8_t)bytes);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
