version: 1
library: support-float8
support: float8.h
headers:
  cuda_fp8.h: {since: "6.2", defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_H__, __CUDA_FP8_TYPES_EXIST__]}
guards:
  __CUDA_FP8_H__: CU2HIP_FLOAT8_H
  __CUDA_FP8_TYPES_EXIST__: CU2HIP_FLOAT8_H
functions:
  __nv_cvt_double_to_fp8: {since: "6.2"}
  __nv_cvt_double2_to_fp8x2: {since: "6.2"}
  __nv_cvt_float_to_fp8: {since: "6.2"}
  __nv_cvt_float2_to_fp8x2: {since: "6.2"}
  __nv_cvt_halfraw_to_fp8: {since: "6.2"}
  __nv_cvt_halfraw2_to_fp8x2: {since: "6.2"}
  __nv_cvt_bfloat16raw_to_fp8: {since: "6.2"}
  __nv_cvt_bfloat16raw2_to_fp8x2: {since: "6.2"}
  __nv_cvt_fp8_to_halfraw: {since: "6.2"}
  __nv_cvt_fp8x2_to_halfraw2: {since: "6.2"}
types:
  __nv_fp8_e4m3: {since: "6.2"}
  __nv_fp8_e5m2: {since: "6.2"}
  __nv_fp8x2_e4m3: {since: "6.2"}
  __nv_fp8x2_e5m2: {since: "6.2"}
  __nv_fp8x4_e4m3: {since: "6.2"}
  __nv_fp8x4_e5m2: {since: "6.2"}
  __nv_fp8_storage_t: {since: "6.2"}
  __nv_fp8x2_storage_t: {since: "6.2"}
  __nv_fp8x4_storage_t: {since: "6.2"}
  __nv_fp8_interpretation_t: {since: "6.2"}
  __nv_saturation_t: {since: "6.2"}
constants:
  __NV_E4M3: {since: "6.2"}
  __NV_E5M2: {since: "6.2"}
  __NV_NOSAT: {since: "6.2"}
  __NV_SATFINITE: {since: "6.2"}
