# yaml-language-server: $schema=schema.json
version: 1
library: half
title: "Half, bfloat16 and fp8"
prefixes: {__nv_bfloat: __hip_bfloat, __nv_fp8: __nv_fp8}

headers:
  cuda_fp16.h: {hip: hip/hip_fp16.h, defines: [__CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_fp16.hpp: hip/hip_fp16.h
  cuda_bf16.h: {hip: hip/hip_bf16.h, defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_bf16.hpp: hip/hip_bf16.h
  cuda_fp8.h: {hip: hip/hip_fp8.h, since: "6.2", platforms: [amd], nvidia: cuda_fp8.h, warning: "HIP does not compile these types in device code for gfx942, which has other 8-bit formats", defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_H__, __CUDA_FP8_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_fp4.h: {hip: hip/hip_fp4.h, since: "7.0", platforms: [amd], nvidia: cuda_fp4.h, defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_H__, __CUDA_FP8_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_fp6.h: {hip: hip/hip_fp6.h, since: "7.0", platforms: [amd], defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_H__, __CUDA_FP8_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__], nvidia: cuda_fp6.h}

guards:
  __CUDA_FP16_H__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_FP16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_BF16_H__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_BF16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_FP8_H__: {hip: HIP_INCLUDE_HIP_HIP_FP8_H, since: "6.2", proof: amd}
  __CUDA_FP8_TYPES_EXIST__: {hip: HIP_INCLUDE_HIP_HIP_FP8_H, since: "6.2", proof: amd}

functions:
  __internal_halfraw2_to_float2: {unsupported: "it is internal to CUDA's FP8 header; use __half22float2"}
  __bfloat1622float2: {type: float2}
  __bfloat162bfloat162: {type: __nv_bfloat162}
  __bfloat162char_rz: {unsupported: &convert-float "convert to float, do the operation there, and convert back", type: "signed char"}
  __bfloat162float: {type: float}
  __bfloat162int_rd: {unsupported: *convert-float, type: int}
  __bfloat162int_rn: {unsupported: *convert-float, type: int}
  __bfloat162int_ru: {unsupported: *convert-float, type: int}
  __bfloat162int_rz: {unsupported: *convert-float, type: int}
  __bfloat162ll_rd: {unsupported: *convert-float, type: "long long"}
  __bfloat162ll_rn: {unsupported: *convert-float, type: "long long"}
  __bfloat162ll_ru: {unsupported: *convert-float, type: "long long"}
  __bfloat162ll_rz: {unsupported: *convert-float, type: "long long"}
  __bfloat162short_rd: {unsupported: *convert-float, type: short}
  __bfloat162short_rn: {unsupported: *convert-float, type: short}
  __bfloat162short_ru: {unsupported: *convert-float, type: short}
  __bfloat162short_rz: {unsupported: *convert-float, type: short}
  __bfloat162uchar_rz: {unsupported: *convert-float, type: "unsigned char"}
  __bfloat162uint_rd: {unsupported: *convert-float, type: "unsigned int"}
  __bfloat162uint_rn: {unsupported: *convert-float, type: "unsigned int"}
  __bfloat162uint_ru: {unsupported: *convert-float, type: "unsigned int"}
  __bfloat162uint_rz: {unsupported: *convert-float, type: "unsigned int"}
  __bfloat162ull_rd: {unsupported: *convert-float, type: "unsigned long long"}
  __bfloat162ull_rn: {unsupported: *convert-float, type: "unsigned long long"}
  __bfloat162ull_ru: {unsupported: *convert-float, type: "unsigned long long"}
  __bfloat162ull_rz: {unsupported: *convert-float, type: "unsigned long long"}
  __bfloat162ushort_rd: {unsupported: *convert-float, type: "unsigned short"}
  __bfloat162ushort_rn: {unsupported: *convert-float, type: "unsigned short"}
  __bfloat162ushort_ru: {unsupported: *convert-float, type: "unsigned short"}
  __bfloat162ushort_rz: {unsupported: *convert-float, type: "unsigned short"}
  __bfloat16_as_short: {type: short}
  __bfloat16_as_ushort: {type: "unsigned short"}
  __double2bfloat16: {type: __nv_bfloat16}
  __double2half: {unsupported: *convert-float, type: __half}
  __float22bfloat162_rn: {type: __nv_bfloat162}
  __float22half2_rn: {type: __half2}
  __float2bfloat16: {type: __nv_bfloat16}
  __float2bfloat162_rn: {unsupported: *convert-float, type: __nv_bfloat162}
  __float2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __float2bfloat16_rn: {hip: __float2bfloat16, type: __nv_bfloat16}
  __float2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __float2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __float2half: {type: __half}
  __float2half2_rn: {type: __half2}
  __float2half_rd: {type: __half}
  __float2half_rn: {type: __half}
  __float2half_ru: {type: __half}
  __float2half_rz: {type: __half}
  __floats2bfloat162_rn: {unsupported: *convert-float, type: __nv_bfloat162}
  __floats2half2_rn: {type: __half2}
  __h2div: {}
  __habs: {}
  __habs2: {}
  __hadd2: {}
  __hadd2_rn: {unsupported: &function-without "use the function without _rn, and compile with -ffp-contract=off"}
  __hadd2_sat: {note: &form-nv "AMD lacks the form (__nv_bfloat162, __nv_bfloat162)"}
  __hadd_rn: {unsupported: *function-without}
  __hadd_sat: {note: &form-nv-bfloat16 "AMD lacks the form (__nv_bfloat16, __nv_bfloat16)"}
  __half22float2: {type: float2}
  __half2char_rz: {unsupported: *convert-float, type: "signed char"}
  __half2float: {type: float}
  __half2half2: {type: __half2}
  __half2int_rd: {type: int, note: &truncates "AMD truncates"}
  __half2int_rn: {type: int, note: *truncates}
  __half2int_ru: {type: int, note: *truncates}
  __half2int_rz: {type: int}
  __half2ll_rd: {type: "long long"}
  __half2ll_rn: {type: "long long"}
  __half2ll_ru: {type: "long long"}
  __half2ll_rz: {type: "long long"}
  __half2short_rd: {type: short}
  __half2short_rn: {type: short}
  __half2short_ru: {type: short}
  __half2short_rz: {type: short}
  __half2uchar_rz: {unsupported: *convert-float, type: "unsigned char"}
  __half2uint_rd: {type: "unsigned int"}
  __half2uint_rn: {type: "unsigned int"}
  __half2uint_ru: {type: "unsigned int"}
  __half2uint_rz: {type: "unsigned int"}
  __half2ull_rd: {type: "unsigned long long"}
  __half2ull_rn: {type: "unsigned long long"}
  __half2ull_ru: {type: "unsigned long long"}
  __half2ull_rz: {type: "unsigned long long"}
  __half2ushort_rd: {type: "unsigned short"}
  __half2ushort_rn: {type: "unsigned short"}
  __half2ushort_ru: {type: "unsigned short"}
  __half2ushort_rz: {type: "unsigned short"}
  __half_as_short: {type: short}
  __half_as_ushort: {type: "unsigned short"}
  __halves2bfloat162: {type: __nv_bfloat162}
  __halves2half2: {type: __half2}
  __hbeq2: {type: bool}
  __hbequ2: {type: bool, note: "AMD returns false for NaN"}
  __hbge2: {type: bool}
  __hbgeu2: {type: bool}
  __hbgt2: {type: bool}
  __hbgtu2: {type: bool}
  __hble2: {type: bool}
  __hbleu2: {type: bool}
  __hblt2: {type: bool}
  __hbltu2: {type: bool}
  __hbne2: {type: bool}
  __hbneu2: {type: bool, note: "for bfloat16, AMD asks whether either half differs, and CUDA whether both do"}
  __hcmadd: {unsupported: *convert-float}
  __hdiv: {}
  __heq: {type: bool}
  __heq2: {}
  __heq2_mask: {unsupported: &compare-half "compare each half, and build the mask from the results", type: "unsigned int"}
  __hequ: {type: bool}
  __hequ2: {note: *form-nv}
  __hequ2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hfma: {}
  __hfma2: {}
  __hfma2_relu: {unsupported: *convert-float}
  __hfma2_sat: {note: "AMD lacks the form (__nv_bfloat162, __nv_bfloat162, __nv_bfloat162)"}
  __hfma_relu: {unsupported: *convert-float}
  __hfma_sat: {note: "AMD lacks the form (__nv_bfloat16, __nv_bfloat16, __nv_bfloat16)"}
  __hge: {type: bool}
  __hge2: {}
  __hge2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hgeu: {type: bool}
  __hgeu2: {note: *form-nv}
  __hgeu2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hgt: {type: bool}
  __hgt2: {}
  __hgt2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hgtu: {type: bool}
  __hgtu2: {note: *form-nv}
  __hgtu2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __high2bfloat16: {type: __nv_bfloat16}
  __high2bfloat162: {type: __nv_bfloat162}
  __high2float: {type: float}
  __high2half: {type: __half}
  __high2half2: {type: __half2}
  __highs2bfloat162: {type: __nv_bfloat162}
  __highs2half2: {type: __half2}
  __hisinf: {type: int, note: "AMD returns 1 for negative infinity, where CUDA returns -1"}
  __hisnan: {type: bool}
  __hisnan2: {}
  __hle: {type: bool}
  __hle2: {}
  __hle2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hleu: {type: bool}
  __hleu2: {note: *form-nv}
  __hleu2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hlt: {type: bool}
  __hlt2: {}
  __hlt2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hltu: {type: bool}
  __hltu2: {note: *form-nv}
  __hltu2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hmax: {}
  __hmax2: {note: &form-half2 "AMD lacks the form (__half2, __half2)"}
  __hmax2_nan: {unsupported: *convert-float}
  __hmax_nan: {note: *form-nv-bfloat16}
  __hmin: {}
  __hmin2: {note: *form-half2}
  __hmin2_nan: {unsupported: *convert-float}
  __hmin_nan: {note: *form-nv-bfloat16}
  __hmul: {}
  __hmul2: {}
  __hmul2_rn: {unsupported: *function-without}
  __hmul2_sat: {note: *form-nv}
  __hmul_rn: {unsupported: *function-without}
  __hmul_sat: {note: *form-nv-bfloat16}
  __hne: {type: bool, note: "AMD returns true for NaN, where CUDA returns false"}
  __hne2: {}
  __hne2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hneg: {}
  __hneg2: {}
  __hneu: {type: bool}
  __hneu2: {note: *form-nv}
  __hneu2_mask: {unsupported: *compare-half, type: "unsigned int"}
  __hsub: {}
  __hsub2: {}
  __hsub2_rn: {unsupported: *function-without}
  __hsub2_sat: {note: *form-nv}
  __hsub_rn: {unsupported: *function-without}
  __hsub_sat: {note: *form-nv-bfloat16}
  __int2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __int2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __int2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __int2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __int2half_rd: {type: __half}
  __int2half_rn: {type: __half}
  __int2half_ru: {type: __half}
  __int2half_rz: {type: __half}
  __ll2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __ll2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __ll2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __ll2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __ll2half_rd: {type: __half}
  __ll2half_rn: {type: __half}
  __ll2half_ru: {type: __half}
  __ll2half_rz: {type: __half}
  __low2bfloat16: {type: __nv_bfloat16}
  __low2bfloat162: {type: __nv_bfloat162}
  __low2float: {type: float}
  __low2half: {type: __half}
  __low2half2: {type: __half2}
  __lowhigh2highlow: {}
  __lows2bfloat162: {type: __nv_bfloat162}
  __lows2half2: {type: __half2}
  __nv_cvt_bfloat162raw_to_e8m0x2: {unsupported: &number-format "HIP lacks this number format; convert to fp8 or half", type: __nv_fp8x2_storage_t}
  __nv_cvt_bfloat16raw2_to_fp4x2: {hip: __hip_cvt_bfloat16raw2_to_fp4x2, type: __nv_fp4x2_storage_t, since: "7.0", proof: amd}
  __nv_cvt_bfloat16raw2_to_fp6x2: {hip: __hip_cvt_bfloat16raw2_to_fp6x2, type: __nv_fp6x2_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_bfloat16raw2_to_fp8x2: {hip: __hip_cvt_bfloat16raw2_to_fp8x2, type: __nv_fp8x2_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_bfloat16raw_to_e8m0: {unsupported: *number-format, type: __nv_fp8_storage_t}
  __nv_cvt_bfloat16raw_to_fp4: {hip: __hip_cvt_bfloat16raw_to_fp4, type: __nv_fp4_storage_t, since: "7.0", proof: amd}
  __nv_cvt_bfloat16raw_to_fp6: {hip: __hip_cvt_bfloat16raw_to_fp6, type: __nv_fp6_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_bfloat16raw_to_fp8: {hip: __hip_cvt_bfloat16raw_to_fp8, type: __nv_fp8_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_double2_to_e8m0x2: {unsupported: *number-format, type: __nv_fp8x2_storage_t}
  __nv_cvt_double2_to_fp4x2: {hip: __hip_cvt_double2_to_fp4x2, type: __nv_fp4x2_storage_t, since: "7.0", proof: amd}
  __nv_cvt_double2_to_fp6x2: {hip: __hip_cvt_double2_to_fp6x2, type: __nv_fp6x2_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_double2_to_fp8x2: {hip: __hip_cvt_double2_to_fp8x2, type: __nv_fp8x2_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_double_to_e8m0: {unsupported: *number-format, type: __nv_fp8_storage_t}
  __nv_cvt_double_to_fp4: {hip: __hip_cvt_double_to_fp4, type: __nv_fp4_storage_t, since: "7.0", proof: amd}
  __nv_cvt_double_to_fp6: {hip: __hip_cvt_double_to_fp6, type: __nv_fp6_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_double_to_fp8: {hip: __hip_cvt_double_to_fp8, type: __nv_fp8_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_e8m0_to_bf16raw: {unsupported: *number-format, type: __nv_bfloat16_raw}
  __nv_cvt_e8m0x2_to_bf162raw: {unsupported: *number-format, type: __nv_bfloat162_raw}
  __nv_cvt_float2_to_e8m0x2: {unsupported: *number-format, type: __nv_fp8x2_storage_t}
  __nv_cvt_float2_to_fp4x2: {hip: __hip_cvt_float2_to_fp4x2, type: __nv_fp4x2_storage_t, since: "7.0", proof: amd}
  __nv_cvt_float2_to_fp6x2: {hip: __hip_cvt_float2_to_fp6x2, type: __nv_fp6x2_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_float2_to_fp8x2: {hip: __hip_cvt_float2_to_fp8x2, type: __nv_fp8x2_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_float_to_e8m0: {unsupported: *number-format, type: __nv_fp8_storage_t}
  __nv_cvt_float_to_fp4: {hip: __hip_cvt_float_to_fp4, type: __nv_fp4_storage_t, since: "7.0", proof: amd}
  __nv_cvt_float_to_fp6: {hip: __hip_cvt_float_to_fp6, type: __nv_fp6_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_float_to_fp8: {hip: __hip_cvt_float_to_fp8, type: __nv_fp8_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_fp4_to_halfraw: {hip: __hip_cvt_fp4_to_halfraw, type: __half_raw, since: "7.0", proof: amd}
  __nv_cvt_fp4x2_to_halfraw2: {hip: __hip_cvt_fp4x2_to_halfraw2, type: __half2_raw, since: "7.0", proof: amd}
  __nv_cvt_fp6_to_halfraw: {hip: __hip_cvt_fp6_to_halfraw, type: __half_raw, since: "7.0", platforms: [amd]}
  __nv_cvt_fp6x2_to_halfraw2: {hip: __hip_cvt_fp6x2_to_halfraw2, type: __half2_raw, since: "7.0", platforms: [amd]}
  __nv_cvt_fp8_to_halfraw: {hip: __hip_cvt_fp8_to_halfraw, type: __half_raw, since: "6.2", platforms: [amd]}
  __nv_cvt_fp8x2_to_halfraw2: {hip: __hip_cvt_fp8x2_to_halfraw2, type: __half2_raw, since: "6.2", platforms: [amd]}
  __nv_cvt_halfraw2_to_fp4x2: {hip: __hip_cvt_halfraw2_to_fp4x2, type: __nv_fp4x2_storage_t, since: "7.0", proof: amd}
  __nv_cvt_halfraw2_to_fp6x2: {hip: __hip_cvt_halfraw2_to_fp6x2, type: __nv_fp6x2_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_halfraw2_to_fp8x2: {hip: __hip_cvt_halfraw2_to_fp8x2, type: __nv_fp8x2_storage_t, since: "6.2", platforms: [amd]}
  __nv_cvt_halfraw_to_fp4: {hip: __hip_cvt_halfraw_to_fp4, type: __nv_fp4_storage_t, since: "7.0", proof: amd}
  __nv_cvt_halfraw_to_fp6: {hip: __hip_cvt_halfraw_to_fp6, type: __nv_fp6_storage_t, since: "7.0", platforms: [amd]}
  __nv_cvt_halfraw_to_fp8: {hip: __hip_cvt_halfraw_to_fp8, type: __nv_fp8_storage_t, since: "6.2", platforms: [amd]}
  __short2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __short2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __short2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __short2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __short2half_rd: {type: __half}
  __short2half_rn: {type: __half}
  __short2half_ru: {type: __half}
  __short2half_rz: {type: __half}
  __short_as_bfloat16: {type: __nv_bfloat16}
  __short_as_half: {type: __half}
  __uint2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __uint2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __uint2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __uint2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __uint2half_rd: {type: __half}
  __uint2half_rn: {type: __half}
  __uint2half_ru: {type: __half}
  __uint2half_rz: {type: __half}
  __ull2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __ull2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __ull2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __ull2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __ull2half_rd: {type: __half}
  __ull2half_rn: {type: __half}
  __ull2half_ru: {type: __half}
  __ull2half_rz: {type: __half}
  __ushort2bfloat16_rd: {unsupported: *convert-float, type: __nv_bfloat16}
  __ushort2bfloat16_rn: {unsupported: *convert-float, type: __nv_bfloat16}
  __ushort2bfloat16_ru: {unsupported: *convert-float, type: __nv_bfloat16}
  __ushort2bfloat16_rz: {unsupported: *convert-float, type: __nv_bfloat16}
  __ushort2half_rd: {type: __half}
  __ushort2half_rn: {type: __half}
  __ushort2half_ru: {type: __half}
  __ushort2half_rz: {type: __half}
  __ushort_as_bfloat16: {type: __nv_bfloat16}
  __ushort_as_half: {type: __half}
  h2ceil: {}
  h2cos: {}
  h2exp: {}
  h2exp10: {}
  h2exp2: {}
  h2floor: {}
  h2log: {}
  h2log10: {}
  h2log2: {}
  h2rcp: {}
  h2rint: {}
  h2rsqrt: {}
  h2sin: {}
  h2sqrt: {}
  h2tanh: {unsupported: *convert-float}
  h2tanh_approx: {unsupported: *convert-float}
  h2trunc: {}
  hceil: {}
  hcos: {}
  hexp: {}
  hexp10: {}
  hexp2: {}
  hfloor: {}
  hlog: {}
  hlog10: {}
  hlog2: {}
  hrcp: {}
  hrint: {}
  hrsqrt: {}
  hsin: {}
  hsqrt: {}
  htanh: {unsupported: *convert-float}
  htanh_approx: {unsupported: *convert-float}
  htrunc: {}
  make_bfloat162: {hip: __halves2bfloat162, type: __nv_bfloat162}
  make_half2: {type: __half2}

types:
  __half: {}
  __half2: {}
  __half2_raw: {}
  __half_raw: {}
  __nv_bfloat16: __hip_bfloat16
  __nv_bfloat162: __hip_bfloat162
  __nv_bfloat162_raw: {hip: __hip_bfloat162_raw, since: "6.2", platforms: [amd]}
  __nv_bfloat16_raw: {hip: __hip_bfloat16_raw, since: "6.2", platforms: [amd]}
  __nv_fp4_e2m1: {hip: __hip_fp4_e2m1, since: "7.0", proof: amd}
  __nv_fp4_interpretation_t: {hip: __hip_fp4_interpretation_t, form: enum, since: "7.0", proof: amd}
  __nv_fp4_storage_t: {hip: __hip_fp4_storage_t, type: __nv_fp8_storage_t, since: "7.0", proof: amd}
  __nv_fp4x2_e2m1: {hip: __hip_fp4x2_e2m1, since: "7.0", proof: amd}
  __nv_fp4x2_storage_t: {hip: __hip_fp4x2_storage_t, type: __nv_fp8_storage_t, since: "7.0", proof: amd}
  __nv_fp4x4_e2m1: {hip: __hip_fp4x4_e2m1, since: "7.0", proof: amd}
  __nv_fp4x4_storage_t: {hip: __hip_fp4x4_storage_t, type: __nv_fp8x2_storage_t, since: "7.0", proof: amd}
  __nv_fp6_e2m3: {hip: __hip_fp6_e2m3, since: "7.0", platforms: [amd]}
  __nv_fp6_e3m2: {hip: __hip_fp6_e3m2, since: "7.0", platforms: [amd]}
  __nv_fp6_interpretation_t: {hip: __hip_fp6_interpretation_t, form: enum, since: "7.0", platforms: [amd]}
  __nv_fp6_storage_t: {hip: __hip_fp6_storage_t, type: __nv_fp8_storage_t, since: "7.0", platforms: [amd]}
  __nv_fp6x2_e2m3: {hip: __hip_fp6x2_e2m3, since: "7.0", platforms: [amd]}
  __nv_fp6x2_e3m2: {hip: __hip_fp6x2_e3m2, since: "7.0", platforms: [amd]}
  __nv_fp6x2_storage_t: {hip: __hip_fp6x2_storage_t, type: __nv_fp8x2_storage_t, since: "7.0", platforms: [amd]}
  __nv_fp6x4_e2m3: {hip: __hip_fp6x4_e2m3, since: "7.0", platforms: [amd]}
  __nv_fp6x4_e3m2: {hip: __hip_fp6x4_e3m2, since: "7.0", platforms: [amd]}
  __nv_fp6x4_storage_t: {hip: __hip_fp6x4_storage_t, type: __nv_fp8x4_storage_t, since: "7.0", platforms: [amd]}
  __nv_fp8_e4m3: {hip: __hip_fp8_e4m3, since: "6.4", platforms: [amd], note: &gfx94x-device "gfx94x device code has only the _fnuz types, which are another number format"}
  __nv_fp8_e5m2: {hip: __hip_fp8_e5m2, since: "6.4", platforms: [amd], note: *gfx94x-device}
  __nv_fp8_e8m0: {unsupported: *number-format}
  __nv_fp8_interpretation_t: {hip: __hip_fp8_interpretation_t, form: enum, since: "6.2", platforms: [amd]}
  __nv_fp8_storage_t: {hip: __hip_fp8_storage_t, type: "unsigned char", since: "6.2", platforms: [amd]}
  __nv_fp8x2_e4m3: {hip: __hip_fp8x2_e4m3, since: "6.4", platforms: [amd]}
  __nv_fp8x2_e5m2: {hip: __hip_fp8x2_e5m2, since: "6.4", platforms: [amd]}
  __nv_fp8x2_e8m0: {unsupported: *number-format}
  __nv_fp8x2_storage_t: {hip: __hip_fp8x2_storage_t, type: "unsigned short", since: "6.2", platforms: [amd]}
  __nv_fp8x4_e4m3: {hip: __hip_fp8x4_e4m3, since: "6.4", platforms: [amd]}
  __nv_fp8x4_e5m2: {hip: __hip_fp8x4_e5m2, since: "6.4", platforms: [amd]}
  __nv_fp8x4_e8m0: {unsupported: *number-format}
  __nv_fp8x4_storage_t: {hip: __hip_fp8x4_storage_t, type: "unsigned int", since: "6.2", platforms: [amd]}
  __nv_half: __half
  __nv_half2: __half2
  __nv_half2_raw: __half2_raw
  __nv_half_raw: __half_raw
  __nv_saturation_t: {hip: __hip_saturation_t, form: enum, since: "6.2", platforms: [amd]}
  half: {}
  half2: {}
  nv_bfloat16: __hip_bfloat16
  nv_bfloat162: __hip_bfloat162
  nv_half: __half
  nv_half2: __half2

constants:
  __NV_E2M1: {hip: __HIP_E2M1, type: __nv_fp4_interpretation_t, value: 0, since: "7.0", proof: amd}
  __NV_E2M3: {hip: __HIP_E2M3, type: __nv_fp6_interpretation_t, value: 0, hip_value: 1, since: "7.0", platforms: [amd]}
  __NV_E3M2: {hip: __HIP_E3M2, type: __nv_fp6_interpretation_t, value: 1, hip_value: 0, since: "7.0", platforms: [amd]}
  __NV_E4M3: {hip: __HIP_E4M3, type: __nv_fp8_interpretation_t, value: 0, since: "6.4", platforms: [amd]}
  __NV_E5M2: {hip: __HIP_E5M2, type: __nv_fp8_interpretation_t, value: 1, since: "6.4", platforms: [amd]}
  __NV_NOSAT: {hip: __HIP_NOSAT, type: __nv_saturation_t, value: 0, since: "6.2", platforms: [amd]}
  __NV_SATFINITE: {hip: __HIP_SATFINITE, type: __nv_saturation_t, value: 1, since: "6.2", platforms: [amd]}

macros:
  CUDART_INF_BF16: {hip: HIPRT_INF_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_INF_FP16: {hip: HIPRT_INF_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_MAX_NORMAL_BF16: {hip: HIPRT_MAX_NORMAL_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_MAX_NORMAL_FP16: {hip: HIPRT_MAX_NORMAL_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_MIN_DENORM_BF16: {hip: HIPRT_MIN_DENORM_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_MIN_DENORM_FP16: {hip: HIPRT_MIN_DENORM_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_NAN_BF16: {hip: HIPRT_NAN_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_NAN_FP16: {hip: HIPRT_NAN_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_NEG_ZERO_BF16: {hip: HIPRT_NEG_ZERO_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_NEG_ZERO_FP16: {hip: HIPRT_NEG_ZERO_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_ONE_BF16: {hip: HIPRT_ONE_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_ONE_FP16: {hip: HIPRT_ONE_FP16, type: __half, since: "6.4", platforms: [amd]}
  CUDART_ZERO_BF16: {hip: HIPRT_ZERO_BF16, type: __nv_bfloat16, since: "6.1", nvidia_since: "6.3", proof: amd}
  CUDART_ZERO_FP16: {hip: HIPRT_ZERO_FP16, type: __half, since: "6.4", platforms: [amd]}
