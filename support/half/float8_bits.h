// CUDA's functions that convert to and from the bytes of E4M3 and E5M2, for C and C++. The formats are OCP's on every
// GPU: gfx942's instructions work on other formats, so it computes these in software.
#ifndef CU2HIP_FLOAT8_BITS_H
#define CU2HIP_FLOAT8_BITS_H

#include "bfloat16.h"

#if CU2HIP_FOR_AMD

#include <hip/hip_vector_types.h>

#ifdef __cplusplus
#define CU2HIP_C_FUNCTION CU2HIP_FUNCTION
#else
#define CU2HIP_C_FUNCTION static inline
#endif

#if defined(__gfx950__) || defined(__gfx1200__) || defined(__gfx1201__)
#define CU2HIP_HAS_OCP_INSTRUCTIONS 1
#else
#define CU2HIP_HAS_OCP_INSTRUCTIONS 0
#endif

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

// The byte nearest to a number in any IEEE format. `bits` has the sign in bit 31, then the exponent's field, and then
// `fraction` bits, of which the last may stand for all that follow.
CU2HIP_C_FUNCTION __nv_fp8_storage_t cu2hip_round_to_fp8(unsigned bits, int fraction, __nv_saturation_t saturation,
                                                         __nv_fp8_interpretation_t format) {
  const int kept_bits = format == __NV_E4M3 ? 3 : 2, bias = format == __NV_E4M3 ? 7 : 15;
  const unsigned largest = format == __NV_E4M3 ? 0x7e : 0x7b;
  const unsigned magnitude = bits & 0x7fffffffu, one = 1u << fraction, infinity = 0x80000000u - one;
  const int field = (int)(magnitude >> fraction);
  const int exponent = (field ? field : 1) - (int)(infinity >> (fraction + 1)) + bias;
  const int binade = exponent > 1 ? exponent : 1;
  const int excess_bits = fraction - kept_bits + binade - exponent;
  const int shift = excess_bits < fraction + 2 ? excess_bits : fraction + 2;
  const unsigned significand = (magnitude & (one - 1)) | (field ? one : 0);
  const unsigned kept = (significand + (1u << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift;
  // The leading bit of `kept`, and any carry out of it, add to the exponent's field.
  const unsigned rounded = ((unsigned)(binade - 1) << kept_bits) + kept;
  // After the largest number comes infinity, or in E4M3, which has none, NaN.
  const unsigned limit = saturation == __NV_SATFINITE ? largest : largest + 1;
  return (__nv_fp8_storage_t)(magnitude > infinity ? 0x7f : (bits >> 24 & 0x80) | (rounded < limit ? rounded : limit));
}

CU2HIP_C_FUNCTION __nv_fp8_storage_t __nv_cvt_float_to_fp8(float x, __nv_saturation_t saturation,
                                                           __nv_fp8_interpretation_t format) {
  unsigned bits;
#if CU2HIP_HAS_OCP_INSTRUCTIONS
  if (saturation == __NV_SATFINITE) {
    const float largest = format == __NV_E4M3 ? 448 : 57344, bounded = __builtin_amdgcn_fmed3f(x, largest, -largest);
    return x != x                ? 0x7f
           : format == __NV_E4M3 ? __builtin_amdgcn_cvt_pk_fp8_f32(bounded, bounded, 0, false)
                                 : __builtin_amdgcn_cvt_pk_bf8_f32(bounded, bounded, 0, false);
  }
#endif
  __builtin_memcpy(&bits, &x, sizeof bits);
  return cu2hip_round_to_fp8(bits, 23, saturation, format);
}

CU2HIP_C_FUNCTION __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation,
                                                            __nv_fp8_interpretation_t format) {
  unsigned long long bits;
  __builtin_memcpy(&bits, &x, sizeof bits);
  return cu2hip_round_to_fp8((unsigned)(bits >> 32) | ((unsigned)bits != 0), 20, saturation, format);
}

CU2HIP_C_FUNCTION __nv_fp8_storage_t __nv_cvt_halfraw_to_fp8(__half_raw raw, __nv_saturation_t saturation,
                                                             __nv_fp8_interpretation_t format) {
  return cu2hip_round_to_fp8((unsigned)raw.x << 16, 26, saturation, format);
}

CU2HIP_C_FUNCTION __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_fp8(__hip_bfloat16_raw raw, __nv_saturation_t saturation,
                                                                 __nv_fp8_interpretation_t format) {
  return cu2hip_round_to_fp8((unsigned)raw.x << 16, 23, saturation, format);
}

#define CU2HIP_TWO_TO_FP8(name, Two, one)                                                                              \
  CU2HIP_C_FUNCTION __nv_fp8x2_storage_t name(Two two, __nv_saturation_t saturation,                                   \
                                              __nv_fp8_interpretation_t format) {                                      \
    return (__nv_fp8x2_storage_t)(one(two.x, saturation, format) | one(two.y, saturation, format) << 8);               \
  }
#define CU2HIP_HALF_BITS(bits, ...) cu2hip_round_to_fp8((unsigned)(bits) << 16, 26, __VA_ARGS__)
#define CU2HIP_BFLOAT_BITS(bits, ...) cu2hip_round_to_fp8((unsigned)(bits) << 16, 23, __VA_ARGS__)
#ifdef __cplusplus // HIP has no float2 for C.
CU2HIP_TWO_TO_FP8(__nv_cvt_float2_to_fp8x2, float2, __nv_cvt_float_to_fp8)
CU2HIP_TWO_TO_FP8(__nv_cvt_double2_to_fp8x2, double2, __nv_cvt_double_to_fp8)
#endif
CU2HIP_TWO_TO_FP8(__nv_cvt_halfraw2_to_fp8x2, cu2hip_half2_raw, CU2HIP_HALF_BITS)
CU2HIP_TWO_TO_FP8(__nv_cvt_bfloat16raw2_to_fp8x2, __hip_bfloat162_raw, CU2HIP_BFLOAT_BITS)
#undef CU2HIP_BFLOAT_BITS
#undef CU2HIP_HALF_BITS
#undef CU2HIP_TWO_TO_FP8

// A half holds every value of both formats.
CU2HIP_C_FUNCTION __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t byte, __nv_fp8_interpretation_t format) {
  const unsigned sign = (byte & 0x80u) << 8, magnitude = byte & 0x7fu;
  __half_raw raw;
  if (format == __NV_E5M2) {
    raw.x = (unsigned short)(magnitude > 0x7c ? 0x7fff : sign | magnitude << 8);
  } else {
    // E4M3's subnormals are normal halves, so their leading bit moves up to the place of the hidden one.
    const unsigned steps = (unsigned)(magnitude < 8) + (magnitude < 4) + (magnitude < 2);
    const unsigned widened = (magnitude << (7 + steps)) + ((15 - 7 - steps) << 10);
    raw.x = (unsigned short)(magnitude == 0x7f ? 0x7fff : magnitude == 0 ? sign : sign | widened);
  }
  return raw;
}

CU2HIP_C_FUNCTION cu2hip_half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t bytes,
                                                              __nv_fp8_interpretation_t format) {
  const cu2hip_half2_raw raw = {__nv_cvt_fp8_to_halfraw((__nv_fp8_storage_t)bytes, format).x,
                                __nv_cvt_fp8_to_halfraw((__nv_fp8_storage_t)(bytes >> 8), format).x};
  return raw;
}

#undef CU2HIP_C_FUNCTION

#endif

#endif
