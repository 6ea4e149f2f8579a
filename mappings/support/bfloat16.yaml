version: 1
library: support-bfloat16
support: bfloat16.h
headers:
  cuda_bf16.h: {hip: hip/hip_bf16.h, defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
functions:
  __bfloat162short_rn: {}
  __bfloat162short_rz: {}
  __bfloat162short_rd: {}
  __bfloat162short_ru: {}
  __bfloat162ushort_rn: {}
  __bfloat162ushort_rz: {}
  __bfloat162ushort_rd: {}
  __bfloat162ushort_ru: {}
  __bfloat162int_rn: {}
  __bfloat162int_rz: {}
  __bfloat162int_rd: {}
  __bfloat162int_ru: {}
  __bfloat162uint_rn: {}
  __bfloat162uint_rz: {}
  __bfloat162uint_rd: {}
  __bfloat162uint_ru: {}
  __bfloat162ll_rn: {}
  __bfloat162ll_rz: {}
  __bfloat162ll_rd: {}
  __bfloat162ll_ru: {}
  __bfloat162ull_rn: {}
  __bfloat162ull_rz: {}
  __bfloat162ull_rd: {}
  __bfloat162ull_ru: {}
  __bfloat162char_rz: {}
  __bfloat162uchar_rz: {}
  __short2bfloat16_rn: {}
  __short2bfloat16_rz: {}
  __short2bfloat16_rd: {}
  __short2bfloat16_ru: {}
  __ushort2bfloat16_rn: {}
  __ushort2bfloat16_rz: {}
  __ushort2bfloat16_rd: {}
  __ushort2bfloat16_ru: {}
  __int2bfloat16_rn: cu2hip::int2bfloat16_rn
  __int2bfloat16_rz: {}
  __int2bfloat16_rd: {}
  __int2bfloat16_ru: {}
  __uint2bfloat16_rn: {}
  __uint2bfloat16_rz: {}
  __uint2bfloat16_rd: {}
  __uint2bfloat16_ru: {}
  __ll2bfloat16_rn: {}
  __ll2bfloat16_rz: {}
  __ll2bfloat16_rd: {}
  __ll2bfloat16_ru: {}
  __ull2bfloat16_rn: {}
  __ull2bfloat16_rz: {}
  __ull2bfloat16_rd: {}
  __ull2bfloat16_ru: {}
  __float2bfloat16_rn: {}
  __float2bfloat16_rz: {}
  __float2bfloat16_rd: {}
  __float2bfloat16_ru: {}
  __float2bfloat162_rn: {}
  __floats2bfloat162_rn: {}
  make_bfloat162: {}
  __double2bfloat16: cu2hip::double2bfloat16
types:
  __nv_bfloat16_raw: {hip: __hip_bfloat16_raw, since: "6.2", tagless: true}
  __nv_bfloat162_raw: {hip: __hip_bfloat162_raw, since: "6.2", tagless: true}
macros:
  CUDART_ZERO_BF16: {}
  CUDART_NEG_ZERO_BF16: {}
  CUDART_MIN_DENORM_BF16: {}
  CUDART_ONE_BF16: {}
  CUDART_MAX_NORMAL_BF16: {}
  CUDART_INF_BF16: {}
  CUDART_NAN_BF16: {}
