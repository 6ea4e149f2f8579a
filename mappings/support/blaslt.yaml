version: 1
library: support-blaslt
title: cuBLASLt
support: blaslt.h
proof: nvidia
headers:
  cublasLt.h: {}
functions:
  cublasLtCreate: hipblasLtCreate
  cublasLtDestroy: hipblasLtDestroy
  cublasLtMatmul: hipblasLtMatmul
  cublasLtMatmulAlgoGetHeuristic: hipblasLtMatmulAlgoGetHeuristic
  cublasLtMatmulDescCreate: {hip: hipblasLtMatmulDescCreate, since: "6.0"}
  cublasLtMatmulDescDestroy: hipblasLtMatmulDescDestroy
  cublasLtMatmulDescGetAttribute: hipblasLtMatmulDescGetAttribute
  cublasLtMatmulDescSetAttribute: hipblasLtMatmulDescSetAttribute
  cublasLtMatmulPreferenceCreate: hipblasLtMatmulPreferenceCreate
  cublasLtMatmulPreferenceDestroy: hipblasLtMatmulPreferenceDestroy
  cublasLtMatmulPreferenceGetAttribute: hipblasLtMatmulPreferenceGetAttribute
  cublasLtMatmulPreferenceSetAttribute: hipblasLtMatmulPreferenceSetAttribute
  cublasLtMatrixLayoutCreate: {hip: hipblasLtMatrixLayoutCreate, since: "6.0"}
  cublasLtMatrixLayoutDestroy: hipblasLtMatrixLayoutDestroy
  cublasLtMatrixLayoutGetAttribute: hipblasLtMatrixLayoutGetAttribute
  cublasLtMatrixLayoutSetAttribute: hipblasLtMatrixLayoutSetAttribute
  cublasLtMatrixTransform: {hip: hipblasLtMatrixTransform, since: "6.0"}
  cublasLtMatrixTransformDescCreate: {hip: hipblasLtMatrixTransformDescCreate, since: "6.0"}
  cublasLtMatrixTransformDescDestroy: {hip: hipblasLtMatrixTransformDescDestroy, since: "6.0"}
  cublasLtMatrixTransformDescGetAttribute: {hip: hipblasLtMatrixTransformDescGetAttribute, since: "6.0"}
  cublasLtMatrixTransformDescSetAttribute: {hip: hipblasLtMatrixTransformDescSetAttribute, since: "6.0"}
  cublasLtMatmulDescInit: {hip: hipblasLtMatmulDescInit, since: "6.0"}
  cublasLtMatmulPreferenceInit: {hip: hipblasLtMatmulPreferenceInit, since: "6.0"}
  cublasLtMatrixLayoutInit: {hip: hipblasLtMatrixLayoutInit, since: "6.0"}
  cublasLtMatrixTransformDescInit: {hip: hipblasLtMatrixTransformDescInit, since: "6.0"}
  cublasLtGetVersion: hipblasLtGetCudaVersion
  cublasLtGetStatusName: hipblasStatusToString
  cublasLtGetStatusString: hipblasStatusToString
types:
  cublasLtEpilogue_t: hipblasLtEpilogue_t
  cublasLtHandle_t: hipblasLtHandle_t
  cublasLtMatmulAlgo_t: hipblasLtMatmulAlgo_t
  cublasLtMatmulDesc_t: hipblasLtMatmulDesc_t
  cublasLtMatmulDescAttributes_t: hipblasLtMatmulDescAttributes_t
  cublasLtMatmulDescOpaque_t: hipblasLtMatmulDescOpaque_t
  cublasLtMatmulHeuristicResult_t: hipblasLtMatmulHeuristicResult_t
  cublasLtMatmulMatrixScale_t: {hip: hipblasLtMatmulMatrixScale_t, since: "7.0"}
  cublasLtMatmulPreference_t: hipblasLtMatmulPreference_t
  cublasLtMatmulPreferenceAttributes_t: hipblasLtMatmulPreferenceAttributes_t
  cublasLtMatmulPreferenceOpaque_t: hipblasLtMatmulPreferenceOpaque_t
  cublasLtMatrixLayout_t: hipblasLtMatrixLayout_t
  cublasLtMatrixLayoutAttribute_t: hipblasLtMatrixLayoutAttribute_t
  cublasLtMatrixLayoutOpaque_t: hipblasLtMatrixLayoutOpaque_t
  cublasLtMatrixLayoutStruct: {hip: hipblasLtMatrixLayoutOpaque_t, cuda_removed: "10.2"}
  cublasLtMatrixTransformDesc_t: {hip: hipblasLtMatrixTransformDesc_t, since: "6.0"}
  cublasLtMatrixTransformDescAttributes_t: {hip: hipblasLtMatrixTransformDescAttributes_t, since: "6.0"}
  cublasLtMatrixTransformDescOpaque_t: {hip: hipblasLtMatrixTransformDescOpaque_t, since: "6.0"}
  cublasLtOrder_t: {hip: hipblasLtOrder_t, since: "6.0"}
  cublasLtPointerMode_t: {hip: hipblasLtPointerMode_t, since: "6.0"}
constants:
  CUBLASLT_EPILOGUE_DEFAULT: HIPBLASLT_EPILOGUE_DEFAULT
  CUBLASLT_EPILOGUE_RELU: HIPBLASLT_EPILOGUE_RELU
  CUBLASLT_EPILOGUE_BIAS: HIPBLASLT_EPILOGUE_BIAS
  CUBLASLT_EPILOGUE_RELU_BIAS: HIPBLASLT_EPILOGUE_RELU_BIAS
  CUBLASLT_EPILOGUE_GELU: HIPBLASLT_EPILOGUE_GELU
  CUBLASLT_EPILOGUE_GELU_BIAS: HIPBLASLT_EPILOGUE_GELU_BIAS
  CUBLASLT_EPILOGUE_GELU_AUX: HIPBLASLT_EPILOGUE_GELU_AUX
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: HIPBLASLT_EPILOGUE_GELU_AUX_BIAS
  CUBLASLT_EPILOGUE_DGELU: HIPBLASLT_EPILOGUE_DGELU
  CUBLASLT_EPILOGUE_DGELU_BGRAD: HIPBLASLT_EPILOGUE_DGELU_BGRAD
  CUBLASLT_EPILOGUE_BGRADA: HIPBLASLT_EPILOGUE_BGRADA
  CUBLASLT_EPILOGUE_BGRADB: HIPBLASLT_EPILOGUE_BGRADB
  CUBLASLT_MATMUL_DESC_POINTER_MODE: {hip: HIPBLASLT_MATMUL_DESC_POINTER_MODE, since: "6.0", hip_value: 13}
  CUBLASLT_MATMUL_DESC_TRANSA: {hip: HIPBLASLT_MATMUL_DESC_TRANSA, hip_value: 0}
  CUBLASLT_MATMUL_DESC_TRANSB: {hip: HIPBLASLT_MATMUL_DESC_TRANSB, hip_value: 1}
  CUBLASLT_MATMUL_DESC_EPILOGUE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE, hip_value: 2}
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: {hip: HIPBLASLT_MATMUL_DESC_BIAS_POINTER, hip_value: 3}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, hip_value: 10}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, hip_value: 11}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, hip_value: 12}
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, since: "6.0", hip_value: 5}
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, since: "6.0", hip_value: 6}
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, since: "6.0", hip_value: 7}
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, since: "6.0", hip_value: 8}
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: {hip: HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, since: "6.2", hip_value: 14}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, since: "7.0"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, since: "6.0", hip_value: 9}
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: {hip: HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, hip_value: 4}
  CUBLASLT_MATMUL_DESC_A_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, since: "7.0"}
  CUBLASLT_MATMUL_DESC_B_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_END: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_END, since: "7.0"}
  CUBLASLT_MATMUL_PREF_SEARCH_MODE: HIPBLASLT_MATMUL_PREF_SEARCH_MODE
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
  CUBLASLT_MATRIX_LAYOUT_TYPE: {hip: HIPBLASLT_MATRIX_LAYOUT_TYPE, since: "6.0", hip_value: 2}
  CUBLASLT_MATRIX_LAYOUT_ORDER: {hip: HIPBLASLT_MATRIX_LAYOUT_ORDER, since: "6.0", hip_value: 3}
  CUBLASLT_MATRIX_LAYOUT_ROWS: {hip: HIPBLASLT_MATRIX_LAYOUT_ROWS, since: "6.0", hip_value: 4}
  CUBLASLT_MATRIX_LAYOUT_COLS: {hip: HIPBLASLT_MATRIX_LAYOUT_COLS, since: "6.0", hip_value: 5}
  CUBLASLT_MATRIX_LAYOUT_LD: {hip: HIPBLASLT_MATRIX_LAYOUT_LD, since: "6.0", hip_value: 6}
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: {hip: HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, hip_value: 0}
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: {hip: HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, hip_value: 1}
  CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, since: "6.0"}
  CUBLASLT_ORDER_COL: {hip: HIPBLASLT_ORDER_COL, since: "6.0"}
  CUBLASLT_ORDER_ROW: {hip: HIPBLASLT_ORDER_ROW, since: "6.0"}
  CUBLASLT_POINTER_MODE_HOST: {hip: HIPBLASLT_POINTER_MODE_HOST, since: "6.0"}
  CUBLASLT_POINTER_MODE_DEVICE: {hip: HIPBLASLT_POINTER_MODE_DEVICE, since: "6.1"}
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: {hip: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, since: "6.0"}
  CUBLASLT_MATMUL_DESC_SCALE_TYPE: {hip: HIPBLASLT_MATMUL_DESC_SCALE_TYPE, since: "6.0", note: "on AMD it can only be set to the type that the descriptor was created with"}
  CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: {hip: HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET, since: "6.0"}
  CUBLASLT_MATMUL_DESC_FAST_ACCUM: {hip: HIPBLASLT_MATMUL_DESC_FAST_ACCUM, since: "6.0"}
  CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: {hip: HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, since: "6.0"}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: {hip: HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, since: "6.0"}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: {hip: HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, since: "6.0"}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: {hip: HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, since: "6.0"}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: {hip: HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, since: "6.0"}
fields:
  cublasLtMatmulHeuristicResult_t.algo: {}
  cublasLtMatmulHeuristicResult_t.workspaceSize: {}
  cublasLtMatmulHeuristicResult_t.state: {}
  cublasLtMatmulHeuristicResult_t.wavesCount: {}
