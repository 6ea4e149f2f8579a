// Stands for cuda_fp8.h: CUDA's 8-bit floating-point types, under their own names and with their own bytes. HIP's types
// of these formats do not compile in device code for gfx942. They are separate types, so a library may include them
// too.
#ifndef CU2HIP_FLOAT8_H
#define CU2HIP_FLOAT8_H

#include "float8_bits.h"

#if !CU2HIP_FOR_AMD

#include <cuda_fp8.h>

#elif defined(__cplusplus)

namespace cu2hip {
namespace detail {

template <__nv_fp8_interpretation_t Format> CU2HIP_FUNCTION float widen_fp8(unsigned bytes, int index) {
  const __nv_fp8_storage_t byte = (__nv_fp8_storage_t)(bytes >> 8 * index);
#if CU2HIP_HAS_OCP_INSTRUCTIONS
  return Format == __NV_E4M3 ? __builtin_amdgcn_cvt_f32_fp8(byte, 0) : __builtin_amdgcn_cvt_f32_bf8(byte, 0);
#else
  return __half2float(__half(__nv_cvt_fp8_to_halfraw(byte, Format)));
#endif
}

#define CU2HIP_TO(Integer)                                                                                             \
  CU2HIP_FUNCTION explicit operator Integer() const { return to_integer<Integer>((float)*this, Rounding::rz); }
#define CU2HIP_FROM_AND_TO(Integer)                                                                                    \
  CU2HIP_FUNCTION explicit Float8(Integer x) : Float8((float)x) {}                                                     \
  CU2HIP_FUNCTION explicit Float8(unsigned Integer x) : Float8((float)x) {}                                            \
  CU2HIP_TO(Integer) CU2HIP_TO(unsigned Integer)

template <__nv_fp8_interpretation_t Format> struct Float8 {
  __nv_fp8_storage_t __x;

  Float8() = default;
  CU2HIP_FUNCTION explicit Float8(float x) : __x(__nv_cvt_float_to_fp8(x, __NV_SATFINITE, Format)) {}
  CU2HIP_FUNCTION explicit Float8(double x) : __x(__nv_cvt_double_to_fp8(x, __NV_SATFINITE, Format)) {}
  CU2HIP_FUNCTION explicit Float8(__half x) : Float8(to_float(x)) {}
  CU2HIP_FUNCTION explicit Float8(__hip_bfloat16 x) : Float8(to_float(x)) {}

  CU2HIP_FUNCTION explicit operator float() const { return widen_fp8<Format>(__x, 0); }
  CU2HIP_FUNCTION explicit operator double() const { return (float)*this; }
  CU2HIP_FUNCTION explicit operator __half() const { return __half(__nv_cvt_fp8_to_halfraw(__x, Format)); }
  CU2HIP_FUNCTION explicit operator __hip_bfloat16() const {
    const float x = (float)*this;
    return bfloat_of(x != x ? 0x7fff : (unsigned short)(bit_cast<unsigned>(x) >> 16));
  }
  CU2HIP_FUNCTION explicit operator bool() const { return (__x & 0x7f) != 0; }
  CU2HIP_TO(char)
  CU2HIP_TO(signed char)
  CU2HIP_TO(unsigned char)
  CU2HIP_FROM_AND_TO(short)
  CU2HIP_FROM_AND_TO(int)
  CU2HIP_FROM_AND_TO(long)
  CU2HIP_FROM_AND_TO(long long)
};

#undef CU2HIP_FROM_AND_TO
#undef CU2HIP_TO

template <__nv_fp8_interpretation_t Format> struct Float8x2 {
  __nv_fp8x2_storage_t __x;

  Float8x2() = default;
  CU2HIP_FUNCTION explicit Float8x2(float2 x) : __x(__nv_cvt_float2_to_fp8x2(x, __NV_SATFINITE, Format)) {}
  CU2HIP_FUNCTION explicit Float8x2(double2 x) : __x(__nv_cvt_double2_to_fp8x2(x, __NV_SATFINITE, Format)) {}
  CU2HIP_FUNCTION explicit Float8x2(__half2 x) : Float8x2(make_float2(__low2float(x), __high2float(x))) {}
  CU2HIP_FUNCTION explicit Float8x2(__hip_bfloat162 x) : Float8x2(make_float2(to_float(x.x), to_float(x.y))) {}

  CU2HIP_FUNCTION explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, Format); }
  CU2HIP_FUNCTION explicit operator float2() const {
    return make_float2(widen_fp8<Format>(__x, 0), widen_fp8<Format>(__x, 1));
  }
};

template <__nv_fp8_interpretation_t Format> struct Float8x4 {
  __nv_fp8x4_storage_t __x;

  Float8x4() = default;
  CU2HIP_FUNCTION explicit Float8x4(float4 x) : __x(join(make_float2(x.x, x.y), make_float2(x.z, x.w))) {}
  CU2HIP_FUNCTION explicit Float8x4(double4 x) : __x(join(make_double2(x.x, x.y), make_double2(x.z, x.w))) {}
  CU2HIP_FUNCTION explicit Float8x4(__half2 low, __half2 high) : __x(join(low, high)) {}
  CU2HIP_FUNCTION explicit Float8x4(__hip_bfloat162 low, __hip_bfloat162 high) : __x(join(low, high)) {}

  CU2HIP_FUNCTION explicit operator float4() const {
    return make_float4(widen_fp8<Format>(__x, 0), widen_fp8<Format>(__x, 1), widen_fp8<Format>(__x, 2),
                       widen_fp8<Format>(__x, 3));
  }

private:
  template <class Two> static CU2HIP_FUNCTION __nv_fp8x4_storage_t join(Two low, Two high) {
    return Float8x2<Format>(low).__x | (__nv_fp8x4_storage_t)Float8x2<Format>(high).__x << 16;
  }
};

} // namespace detail
} // namespace cu2hip

// Structs, and not aliases, since programs declare them ahead.
#define CU2HIP_FLOAT8(name, Base, Format)                                                                              \
  struct name : cu2hip::detail::Base<Format> {                                                                         \
    name() = default;                                                                                                  \
    using Base::Base;                                                                                                  \
  };
CU2HIP_FLOAT8(__nv_fp8_e4m3, Float8, __NV_E4M3)
CU2HIP_FLOAT8(__nv_fp8_e5m2, Float8, __NV_E5M2)
CU2HIP_FLOAT8(__nv_fp8x2_e4m3, Float8x2, __NV_E4M3)
CU2HIP_FLOAT8(__nv_fp8x2_e5m2, Float8x2, __NV_E5M2)
CU2HIP_FLOAT8(__nv_fp8x4_e4m3, Float8x4, __NV_E4M3)
CU2HIP_FLOAT8(__nv_fp8x4_e5m2, Float8x4, __NV_E5M2)
#undef CU2HIP_FLOAT8

#endif

#endif
