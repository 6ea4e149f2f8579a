# yaml-language-server: $schema=schema.json
version: 1
library: cublaslt
title: cuBLASLt
prefixes: {cublasLt: hipblasLt, CUBLASLT_: HIPBLASLT_}
platforms: [amd]
returns: cublasStatus_t
needs: [cublas, runtime, complex, half]

headers:
  cublasLt.h: {hip: hipblaslt/hipblaslt.h, nvidia: cublasLt.h, enable: [HIPBLAS_V2], defines: [CUBLASAPI, CUBLAS_API_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

functions:
  cublasLtCreate: hipblasLtCreate
  cublasLtDestroy: hipblasLtDestroy
  cublasLtDisableCpuInstructionsSetMask: {unsupported: &hipblaslt-leave "hipBLASLt lacks it; leave it at its default, or use hipblasGemmEx", type: "unsigned int"}
  cublasLtEmulationDescCreate: {unsupported: *hipblaslt-leave}
  cublasLtEmulationDescDestroy: {unsupported: *hipblaslt-leave}
  cublasLtEmulationDescGetAttribute: {unsupported: *hipblaslt-leave}
  cublasLtEmulationDescInit: {unsupported: &matching-create "use the matching Create function"}
  cublasLtEmulationDescSetAttribute: {unsupported: *hipblaslt-leave}
  cublasLtGetCudartVersion: {unsupported: *hipblaslt-leave, type: size_t}
  cublasLtGetProperty: {unsupported: *hipblaslt-leave}
  cublasLtGetStatusName: {unsupported: *hipblaslt-leave, type: "const char *"}
  cublasLtGetStatusString: {unsupported: *hipblaslt-leave, type: "const char *"}
  cublasLtGetVersion: {unsupported: *hipblaslt-leave, type: size_t}
  cublasLtHeuristicsCacheGetCapacity: {unsupported: *hipblaslt-leave}
  cublasLtHeuristicsCacheSetCapacity: {unsupported: *hipblaslt-leave}
  cublasLtLoggerForceDisable: {unsupported: &set-hipblaslt "set HIPBLASLT_LOG_LEVEL to log calls"}
  cublasLtLoggerOpenFile: {unsupported: *set-hipblaslt}
  cublasLtLoggerSetCallback: {unsupported: *set-hipblaslt}
  cublasLtLoggerSetFile: {unsupported: *set-hipblaslt}
  cublasLtLoggerSetLevel: {unsupported: *set-hipblaslt}
  cublasLtLoggerSetMask: {unsupported: *set-hipblaslt}
  cublasLtMatmul: hipblasLtMatmul
  cublasLtMatmulAlgoCapGetAttribute: {unsupported: &hipblaslt-chooses "hipBLASLt chooses the algorithm itself; take one from hipblasLtMatmulAlgoGetHeuristic"}
  cublasLtMatmulAlgoCheck: {unsupported: *hipblaslt-chooses}
  cublasLtMatmulAlgoConfigGetAttribute: {unsupported: *hipblaslt-chooses}
  cublasLtMatmulAlgoConfigSetAttribute: {unsupported: *hipblaslt-chooses}
  cublasLtMatmulAlgoGetHeuristic: hipblasLtMatmulAlgoGetHeuristic
  cublasLtMatmulAlgoGetIds: {unsupported: *hipblaslt-chooses}
  cublasLtMatmulAlgoInit: {unsupported: *hipblaslt-chooses}
  cublasLtMatmulDescCreate: {hip: hipblasLtMatmulDescCreate, since: "6.0"}
  cublasLtMatmulDescDestroy: hipblasLtMatmulDescDestroy
  cublasLtMatmulDescGetAttribute: hipblasLtMatmulDescGetAttribute
  cublasLtMatmulDescInit: {unsupported: *matching-create}
  cublasLtMatmulDescSetAttribute: hipblasLtMatmulDescSetAttribute
  cublasLtMatmulPreferenceCreate: hipblasLtMatmulPreferenceCreate
  cublasLtMatmulPreferenceDestroy: hipblasLtMatmulPreferenceDestroy
  cublasLtMatmulPreferenceGetAttribute: hipblasLtMatmulPreferenceGetAttribute
  cublasLtMatmulPreferenceInit: {unsupported: *matching-create}
  cublasLtMatmulPreferenceSetAttribute: hipblasLtMatmulPreferenceSetAttribute
  cublasLtMatrixLayoutCreate: {hip: hipblasLtMatrixLayoutCreate, since: "6.0"}
  cublasLtMatrixLayoutDestroy: hipblasLtMatrixLayoutDestroy
  cublasLtMatrixLayoutGetAttribute: hipblasLtMatrixLayoutGetAttribute
  cublasLtMatrixLayoutInit: {unsupported: *matching-create}
  cublasLtMatrixLayoutSetAttribute: hipblasLtMatrixLayoutSetAttribute
  cublasLtMatrixTransform: {hip: hipblasLtMatrixTransform, since: "6.0"}
  cublasLtMatrixTransformDescCreate: {hip: hipblasLtMatrixTransformDescCreate, since: "6.0"}
  cublasLtMatrixTransformDescDestroy: {hip: hipblasLtMatrixTransformDescDestroy, since: "6.0"}
  cublasLtMatrixTransformDescGetAttribute: {hip: hipblasLtMatrixTransformDescGetAttribute, since: "6.0"}
  cublasLtMatrixTransformDescInit: {unsupported: *matching-create}
  cublasLtMatrixTransformDescSetAttribute: {hip: hipblasLtMatrixTransformDescSetAttribute, since: "6.0"}

types:
  cublasLtBatchMode_t: {unsupported: *hipblaslt-leave, form: enum}
  cublasLtClusterShape_t: {unsupported: *hipblaslt-chooses, form: enum}
  cublasLtContext: {unsupported: *hipblaslt-leave, form: struct}
  cublasLtEmulationDesc_t: {unsupported: *hipblaslt-leave, type: "cublasLtEmulationDescOpaque_t *"}
  cublasLtEmulationDescAttributes_t: {unsupported: *hipblaslt-leave, form: enum}
  cublasLtEmulationDescOpaque_t: {unsupported: *hipblaslt-leave, form: struct}
  cublasLtEpilogue_t: {hip: hipblasLtEpilogue_t, form: enum}
  cublasLtHandle_t: {hip: hipblasLtHandle_t, type: "cublasLtContext *"}
  cublasLtLoggerCallback_t: {unsupported: *set-hipblaslt, type: "void (*)(int, const char *, const char *)"}
  cublasLtMatmulAlgo_t: {hip: hipblasLtMatmulAlgo_t, form: struct}
  cublasLtMatmulAlgoCapAttributes_t: {unsupported: *hipblaslt-chooses, form: enum}
  cublasLtMatmulAlgoConfigAttributes_t: {unsupported: *hipblaslt-chooses, form: enum}
  cublasLtMatmulDesc_t: {hip: hipblasLtMatmulDesc_t, type: "cublasLtMatmulDescOpaque_t *"}
  cublasLtMatmulDescAttributes_t: {hip: hipblasLtMatmulDescAttributes_t, form: enum}
  cublasLtMatmulDescOpaque_t: {hip: hipblasLtMatmulDescOpaque_t, form: struct}
  cublasLtMatmulHeuristicResult_t: {hip: hipblasLtMatmulHeuristicResult_t, form: struct}
  cublasLtMatmulInnerShape_t: {unsupported: *hipblaslt-leave, form: enum}
  cublasLtMatmulMatrixScale_t: {hip: hipblasLtMatmulMatrixScale_t, form: enum, since: "7.0"}
  cublasLtMatmulPreference_t: {hip: hipblasLtMatmulPreference_t, type: "cublasLtMatmulPreferenceOpaque_t *"}
  cublasLtMatmulPreferenceAttributes_t: {hip: hipblasLtMatmulPreferenceAttributes_t, form: enum}
  cublasLtMatmulPreferenceOpaque_t: {hip: hipblasLtMatmulPreferenceOpaque_t, form: struct}
  cublasLtMatmulSearch_t: {unsupported: *hipblaslt-leave, form: enum}
  cublasLtMatmulStages_t: {unsupported: *hipblaslt-chooses, form: enum}
  cublasLtMatmulTile_t: {unsupported: *hipblaslt-chooses, form: enum}
  cublasLtMatrixLayout_t: {hip: hipblasLtMatrixLayout_t, type: "cublasLtMatrixLayoutOpaque_t *"}
  cublasLtMatrixLayoutAttribute_t: {hip: hipblasLtMatrixLayoutAttribute_t, form: enum}
  cublasLtMatrixLayoutOpaque_t: {hip: hipblasLtMatrixLayoutOpaque_t, form: struct}
  cublasLtMatrixLayoutStruct: {hip: hipblasLtMatrixLayoutOpaque_t, cuda_removed: "10.2"}
  cublasLtMatrixTransformDesc_t: {hip: hipblasLtMatrixTransformDesc_t, type: "cublasLtMatrixTransformDescOpaque_t *", since: "6.0"}
  cublasLtMatrixTransformDescAttributes_t: {hip: hipblasLtMatrixTransformDescAttributes_t, form: enum, since: "6.0"}
  cublasLtMatrixTransformDescOpaque_t: {hip: hipblasLtMatrixTransformDescOpaque_t, form: struct, since: "6.0"}
  cublasLtNumericalImplFlags_t: {unsupported: *hipblaslt-leave, type: "unsigned long"}
  cublasLtOrder_t: {hip: hipblasLtOrder_t, form: enum, since: "6.0"}
  cublasLtPointerMode_t: {hip: hipblasLtPointerMode_t, form: enum, since: "6.0"}
  cublasLtPointerModeMask_t: {unsupported: *hipblaslt-leave, form: enum}
  cublasLtReductionScheme_t: {unsupported: *hipblaslt-chooses, form: enum}

constants:
  CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F: {unsupported: *hipblaslt-chooses, value: 256}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F: {unsupported: *hipblaslt-chooses, value: 512}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I: {unsupported: *hipblaslt-chooses, value: 2048}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F: {unsupported: *hipblaslt-chooses, value: 1024}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK: {unsupported: *hipblaslt-chooses, value: 65280}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA: {unsupported: *hipblaslt-chooses, value: 8}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA: {unsupported: *hipblaslt-chooses, value: 1}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN: {unsupported: *hipblaslt-chooses, value: 4294967296}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA: {unsupported: *hipblaslt-chooses, value: 2}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA: {unsupported: *hipblaslt-chooses, value: 4}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF: {unsupported: *hipblaslt-chooses, value: 131072}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F: {unsupported: *hipblaslt-chooses, value: 65536}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F: {unsupported: *hipblaslt-chooses, value: 524288}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F: {unsupported: *hipblaslt-chooses, value: 1048576}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3: {unsupported: *hipblaslt-chooses, value: 4194304}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2: {unsupported: *hipblaslt-chooses, value: 8388608}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I: {unsupported: *hipblaslt-chooses, value: 2097152}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32: {unsupported: *hipblaslt-chooses, value: 262144}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK: {unsupported: *hipblaslt-chooses, value: 16711680}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK: {unsupported: *hipblaslt-chooses, value: 255}
  CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK: {unsupported: *hipblaslt-chooses, value: 254}
  CUBLASLT_BATCH_MODE_STRIDED: {unsupported: *hipblaslt-leave, type: cublasLtBatchMode_t, value: 0}
  CUBLASLT_BATCH_MODE_POINTER_ARRAY: {unsupported: *hipblaslt-leave, type: cublasLtBatchMode_t, value: 1}
  CUBLASLT_CLUSTER_SHAPE_AUTO: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 0}
  CUBLASLT_CLUSTER_SHAPE_1x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 2}
  CUBLASLT_CLUSTER_SHAPE_2x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 3}
  CUBLASLT_CLUSTER_SHAPE_4x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 4}
  CUBLASLT_CLUSTER_SHAPE_1x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 5}
  CUBLASLT_CLUSTER_SHAPE_2x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 6}
  CUBLASLT_CLUSTER_SHAPE_4x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 7}
  CUBLASLT_CLUSTER_SHAPE_1x4x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 8}
  CUBLASLT_CLUSTER_SHAPE_2x4x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 9}
  CUBLASLT_CLUSTER_SHAPE_4x4x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 10}
  CUBLASLT_CLUSTER_SHAPE_8x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 11}
  CUBLASLT_CLUSTER_SHAPE_1x8x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 12}
  CUBLASLT_CLUSTER_SHAPE_8x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 13}
  CUBLASLT_CLUSTER_SHAPE_2x8x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 14}
  CUBLASLT_CLUSTER_SHAPE_16x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 15}
  CUBLASLT_CLUSTER_SHAPE_1x16x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 16}
  CUBLASLT_CLUSTER_SHAPE_3x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 17}
  CUBLASLT_CLUSTER_SHAPE_5x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 18}
  CUBLASLT_CLUSTER_SHAPE_6x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 19}
  CUBLASLT_CLUSTER_SHAPE_7x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 20}
  CUBLASLT_CLUSTER_SHAPE_9x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 21}
  CUBLASLT_CLUSTER_SHAPE_10x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 22}
  CUBLASLT_CLUSTER_SHAPE_11x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 23}
  CUBLASLT_CLUSTER_SHAPE_12x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 24}
  CUBLASLT_CLUSTER_SHAPE_13x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 25}
  CUBLASLT_CLUSTER_SHAPE_14x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 26}
  CUBLASLT_CLUSTER_SHAPE_15x1x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 27}
  CUBLASLT_CLUSTER_SHAPE_3x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 28}
  CUBLASLT_CLUSTER_SHAPE_5x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 29}
  CUBLASLT_CLUSTER_SHAPE_6x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 30}
  CUBLASLT_CLUSTER_SHAPE_7x2x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 31}
  CUBLASLT_CLUSTER_SHAPE_1x3x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 32}
  CUBLASLT_CLUSTER_SHAPE_2x3x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 33}
  CUBLASLT_CLUSTER_SHAPE_3x3x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 34}
  CUBLASLT_CLUSTER_SHAPE_4x3x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 35}
  CUBLASLT_CLUSTER_SHAPE_5x3x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 36}
  CUBLASLT_CLUSTER_SHAPE_3x4x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 37}
  CUBLASLT_CLUSTER_SHAPE_1x5x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 38}
  CUBLASLT_CLUSTER_SHAPE_2x5x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 39}
  CUBLASLT_CLUSTER_SHAPE_3x5x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 40}
  CUBLASLT_CLUSTER_SHAPE_1x6x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 41}
  CUBLASLT_CLUSTER_SHAPE_2x6x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 42}
  CUBLASLT_CLUSTER_SHAPE_1x7x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 43}
  CUBLASLT_CLUSTER_SHAPE_2x7x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 44}
  CUBLASLT_CLUSTER_SHAPE_1x9x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 45}
  CUBLASLT_CLUSTER_SHAPE_1x10x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 46}
  CUBLASLT_CLUSTER_SHAPE_1x11x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 47}
  CUBLASLT_CLUSTER_SHAPE_1x12x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 48}
  CUBLASLT_CLUSTER_SHAPE_1x13x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 49}
  CUBLASLT_CLUSTER_SHAPE_1x14x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 50}
  CUBLASLT_CLUSTER_SHAPE_1x15x1: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 51}
  CUBLASLT_CLUSTER_SHAPE_END: {unsupported: *hipblaslt-chooses, type: cublasLtClusterShape_t, value: 52}
  CUBLASLT_EMULATION_DESC_STRATEGY: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 0}
  CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 1}
  CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 2}
  CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 3}
  CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 4}
  CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: {unsupported: *hipblaslt-leave, type: cublasLtEmulationDescAttributes_t, value: 5}
  CUBLASLT_EPILOGUE_DEFAULT: {hip: HIPBLASLT_EPILOGUE_DEFAULT, type: cublasLtEpilogue_t, value: 1}
  CUBLASLT_EPILOGUE_RELU: {hip: HIPBLASLT_EPILOGUE_RELU, type: cublasLtEpilogue_t, value: 2}
  CUBLASLT_EPILOGUE_BIAS: {hip: HIPBLASLT_EPILOGUE_BIAS, type: cublasLtEpilogue_t, value: 4}
  CUBLASLT_EPILOGUE_RELU_BIAS: {hip: HIPBLASLT_EPILOGUE_RELU_BIAS, type: cublasLtEpilogue_t, value: 6}
  CUBLASLT_EPILOGUE_GELU: {hip: HIPBLASLT_EPILOGUE_GELU, type: cublasLtEpilogue_t, value: 32}
  CUBLASLT_EPILOGUE_GELU_BIAS: {hip: HIPBLASLT_EPILOGUE_GELU_BIAS, type: cublasLtEpilogue_t, value: 36}
  CUBLASLT_EPILOGUE_RELU_AUX: {hip: HIPBLASLT_EPILOGUE_RELU_AUX, type: cublasLtEpilogue_t, value: 130, since: "7.1"}
  CUBLASLT_EPILOGUE_RELU_AUX_BIAS: {hip: HIPBLASLT_EPILOGUE_RELU_AUX_BIAS, type: cublasLtEpilogue_t, value: 134, since: "7.1"}
  CUBLASLT_EPILOGUE_DRELU: {unsupported: *hipblaslt-leave, type: cublasLtEpilogue_t, value: 136}
  CUBLASLT_EPILOGUE_DRELU_BGRAD: {unsupported: *hipblaslt-leave, type: cublasLtEpilogue_t, value: 152}
  CUBLASLT_EPILOGUE_GELU_AUX: {hip: HIPBLASLT_EPILOGUE_GELU_AUX, type: cublasLtEpilogue_t, value: 160}
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: {hip: HIPBLASLT_EPILOGUE_GELU_AUX_BIAS, type: cublasLtEpilogue_t, value: 164}
  CUBLASLT_EPILOGUE_DGELU: {hip: HIPBLASLT_EPILOGUE_DGELU, type: cublasLtEpilogue_t, value: 192}
  CUBLASLT_EPILOGUE_DGELU_BGRAD: {hip: HIPBLASLT_EPILOGUE_DGELU_BGRAD, type: cublasLtEpilogue_t, value: 208}
  CUBLASLT_EPILOGUE_BGRADA: {hip: HIPBLASLT_EPILOGUE_BGRADA, type: cublasLtEpilogue_t, value: 256}
  CUBLASLT_EPILOGUE_BGRADB: {hip: HIPBLASLT_EPILOGUE_BGRADB, type: cublasLtEpilogue_t, value: 512}
  CUBLASLT_ALGO_CAP_SPLITK_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 0}
  CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 1}
  CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 2}
  CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 3}
  CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 4}
  CUBLASLT_ALGO_CAP_UPLO_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 5}
  CUBLASLT_ALGO_CAP_TILE_IDS: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 6}
  CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 7}
  CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 10}
  CUBLASLT_ALGO_CAP_POINTER_MODE_MASK: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 11}
  CUBLASLT_ALGO_CAP_EPILOGUE_MASK: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 12}
  CUBLASLT_ALGO_CAP_STAGES_IDS: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 13}
  CUBLASLT_ALGO_CAP_LD_NEGATIVE: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 14}
  CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 15}
  CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 16}
  CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 17}
  CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 18}
  CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 19}
  CUBLASLT_ALGO_CAP_ATOMIC_SYNC: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 20, cuda_removed: "13.0"}
  CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 21}
  CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoCapAttributes_t, value: 22}
  CUBLASLT_ALGO_CONFIG_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 0}
  CUBLASLT_ALGO_CONFIG_TILE_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 1}
  CUBLASLT_ALGO_CONFIG_SPLITK_NUM: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 2}
  CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 3}
  CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 4}
  CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 5}
  CUBLASLT_ALGO_CONFIG_STAGES_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 6}
  CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 7}
  CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulAlgoConfigAttributes_t, value: 8}
  CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 0}
  CUBLASLT_MATMUL_DESC_SCALE_TYPE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 1}
  CUBLASLT_MATMUL_DESC_POINTER_MODE: {hip: HIPBLASLT_MATMUL_DESC_POINTER_MODE, type: cublasLtMatmulDescAttributes_t, value: 2, hip_value: 13, since: "6.0"}
  CUBLASLT_MATMUL_DESC_TRANSA: {hip: HIPBLASLT_MATMUL_DESC_TRANSA, type: cublasLtMatmulDescAttributes_t, value: 3, hip_value: 0}
  CUBLASLT_MATMUL_DESC_TRANSB: {hip: HIPBLASLT_MATMUL_DESC_TRANSB, type: cublasLtMatmulDescAttributes_t, value: 4, hip_value: 1}
  CUBLASLT_MATMUL_DESC_TRANSC: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 5}
  CUBLASLT_MATMUL_DESC_FILL_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 6}
  CUBLASLT_MATMUL_DESC_EPILOGUE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE, type: cublasLtMatmulDescAttributes_t, value: 7, hip_value: 2}
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: {hip: HIPBLASLT_MATMUL_DESC_BIAS_POINTER, type: cublasLtMatmulDescAttributes_t, value: 8, hip_value: 3}
  CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 10}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, type: cublasLtMatmulDescAttributes_t, value: 11, hip_value: 10}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, type: cublasLtMatmulDescAttributes_t, value: 12, hip_value: 11}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, type: cublasLtMatmulDescAttributes_t, value: 13, hip_value: 12}
  CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 14}
  CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 15}
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, type: cublasLtMatmulDescAttributes_t, value: 17, hip_value: 5, since: "6.0"}
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, type: cublasLtMatmulDescAttributes_t, value: 18, hip_value: 6, since: "6.0"}
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, type: cublasLtMatmulDescAttributes_t, value: 19, hip_value: 7, since: "6.0"}
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, type: cublasLtMatmulDescAttributes_t, value: 20, hip_value: 8, since: "6.0"}
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: {hip: HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER, type: cublasLtMatmulDescAttributes_t, value: 21, hip_value: 14, since: "6.2"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, type: cublasLtMatmulDescAttributes_t, value: 22, since: "7.0"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: {hip: HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, type: cublasLtMatmulDescAttributes_t, value: 23, hip_value: 9, since: "6.0"}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 24}
  CUBLASLT_MATMUL_DESC_FAST_ACCUM: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 25}
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: {hip: HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, type: cublasLtMatmulDescAttributes_t, value: 26, hip_value: 4}
  CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 27, cuda_removed: "13.0"}
  CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 28, cuda_removed: "13.0"}
  CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 29, cuda_removed: "13.0"}
  CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 30, cuda_removed: "13.0"}
  CUBLASLT_MATMUL_DESC_A_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, type: cublasLtMatmulDescAttributes_t, value: 31, since: "7.0"}
  CUBLASLT_MATMUL_DESC_B_SCALE_MODE: {hip: HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, type: cublasLtMatmulDescAttributes_t, value: 32, since: "7.0"}
  CUBLASLT_MATMUL_DESC_C_SCALE_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 33}
  CUBLASLT_MATMUL_DESC_D_SCALE_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 34}
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 35}
  CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 36}
  CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 37}
  CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: {unsupported: *hipblaslt-leave, type: cublasLtMatmulDescAttributes_t, value: 38}
  CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 0}
  CUBLASLT_MATMUL_INNER_SHAPE_MMA884: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 1}
  CUBLASLT_MATMUL_INNER_SHAPE_MMA1684: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 2}
  CUBLASLT_MATMUL_INNER_SHAPE_MMA1688: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 3}
  CUBLASLT_MATMUL_INNER_SHAPE_MMA16816: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 4}
  CUBLASLT_MATMUL_INNER_SHAPE_END: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulInnerShape_t, value: 5}
  CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, type: cublasLtMatmulMatrixScale_t, value: 0, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, type: cublasLtMatmulMatrixScale_t, value: 1, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, type: cublasLtMatmulMatrixScale_t, value: 2, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, type: cublasLtMatmulMatrixScale_t, value: 3, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, type: cublasLtMatmulMatrixScale_t, value: 4, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, type: cublasLtMatmulMatrixScale_t, value: 5, since: "7.0"}
  CUBLASLT_MATMUL_MATRIX_SCALE_END: {hip: HIPBLASLT_MATMUL_MATRIX_SCALE_END, type: cublasLtMatmulMatrixScale_t, value: 6, since: "7.0"}
  CUBLASLT_MATMUL_PREF_SEARCH_MODE: {hip: HIPBLASLT_MATMUL_PREF_SEARCH_MODE, type: cublasLtMatmulPreferenceAttributes_t, value: 0}
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: {hip: HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, type: cublasLtMatmulPreferenceAttributes_t, value: 1}
  CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulPreferenceAttributes_t, value: 3}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 5}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 6}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 7}
  CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 8}
  CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 9}
  CUBLASLT_MATMUL_PREF_IMPL_MASK: {unsupported: *hipblaslt-leave, type: cublasLtMatmulPreferenceAttributes_t, value: 12}
  CUBLASLT_SEARCH_BEST_FIT: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 0}
  CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 1}
  CUBLASLT_SEARCH_RESERVED_02: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 2}
  CUBLASLT_SEARCH_RESERVED_03: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 3}
  CUBLASLT_SEARCH_RESERVED_04: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 4}
  CUBLASLT_SEARCH_RESERVED_05: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 5}
  CUBLASLT_SEARCH_RESERVED_06: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 6}
  CUBLASLT_SEARCH_RESERVED_07: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 7}
  CUBLASLT_SEARCH_RESERVED_08: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 8}
  CUBLASLT_SEARCH_RESERVED_09: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulSearch_t, value: 9}
  CUBLASLT_MATMUL_STAGES_UNDEFINED: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 0}
  CUBLASLT_MATMUL_STAGES_16x1: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 1}
  CUBLASLT_MATMUL_STAGES_16x2: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 2}
  CUBLASLT_MATMUL_STAGES_16x3: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 3}
  CUBLASLT_MATMUL_STAGES_16x4: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 4}
  CUBLASLT_MATMUL_STAGES_16x5: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 5}
  CUBLASLT_MATMUL_STAGES_16x6: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 6}
  CUBLASLT_MATMUL_STAGES_32x1: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 7}
  CUBLASLT_MATMUL_STAGES_32x2: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 8}
  CUBLASLT_MATMUL_STAGES_32x3: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 9}
  CUBLASLT_MATMUL_STAGES_32x4: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 10}
  CUBLASLT_MATMUL_STAGES_32x5: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 11}
  CUBLASLT_MATMUL_STAGES_32x6: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 12}
  CUBLASLT_MATMUL_STAGES_64x1: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 13}
  CUBLASLT_MATMUL_STAGES_64x2: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 14}
  CUBLASLT_MATMUL_STAGES_64x3: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 15}
  CUBLASLT_MATMUL_STAGES_64x4: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 16}
  CUBLASLT_MATMUL_STAGES_64x5: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 17}
  CUBLASLT_MATMUL_STAGES_64x6: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 18}
  CUBLASLT_MATMUL_STAGES_128x1: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 19}
  CUBLASLT_MATMUL_STAGES_128x2: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 20}
  CUBLASLT_MATMUL_STAGES_128x3: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 21}
  CUBLASLT_MATMUL_STAGES_128x4: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 22}
  CUBLASLT_MATMUL_STAGES_128x5: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 23}
  CUBLASLT_MATMUL_STAGES_128x6: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 24}
  CUBLASLT_MATMUL_STAGES_32x10: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 25}
  CUBLASLT_MATMUL_STAGES_8x4: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 26}
  CUBLASLT_MATMUL_STAGES_16x10: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 27}
  CUBLASLT_MATMUL_STAGES_8x5: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 28}
  CUBLASLT_MATMUL_STAGES_8x3: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 31}
  CUBLASLT_MATMUL_STAGES_8xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 32}
  CUBLASLT_MATMUL_STAGES_16xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 33}
  CUBLASLT_MATMUL_STAGES_32xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 34}
  CUBLASLT_MATMUL_STAGES_64xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 35}
  CUBLASLT_MATMUL_STAGES_128xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 36}
  CUBLASLT_MATMUL_STAGES_256xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 37}
  CUBLASLT_MATMUL_STAGES_END: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 37}
  CUBLASLT_MATMUL_STAGES_768xAUTO: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulStages_t, value: 38}
  CUBLASLT_MATMUL_TILE_UNDEFINED: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 0}
  CUBLASLT_MATMUL_TILE_8x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 1}
  CUBLASLT_MATMUL_TILE_8x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 2}
  CUBLASLT_MATMUL_TILE_16x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 3}
  CUBLASLT_MATMUL_TILE_8x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 4}
  CUBLASLT_MATMUL_TILE_16x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 5}
  CUBLASLT_MATMUL_TILE_32x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 6}
  CUBLASLT_MATMUL_TILE_8x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 7}
  CUBLASLT_MATMUL_TILE_16x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 8}
  CUBLASLT_MATMUL_TILE_32x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 9}
  CUBLASLT_MATMUL_TILE_64x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 10}
  CUBLASLT_MATMUL_TILE_32x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 11}
  CUBLASLT_MATMUL_TILE_32x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 12}
  CUBLASLT_MATMUL_TILE_64x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 13}
  CUBLASLT_MATMUL_TILE_32x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 14}
  CUBLASLT_MATMUL_TILE_64x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 15}
  CUBLASLT_MATMUL_TILE_128x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 16}
  CUBLASLT_MATMUL_TILE_64x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 17}
  CUBLASLT_MATMUL_TILE_128x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 18}
  CUBLASLT_MATMUL_TILE_64x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 19}
  CUBLASLT_MATMUL_TILE_128x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 20}
  CUBLASLT_MATMUL_TILE_256x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 21}
  CUBLASLT_MATMUL_TILE_64x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 22}
  CUBLASLT_MATMUL_TILE_128x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 23}
  CUBLASLT_MATMUL_TILE_256x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 24}
  CUBLASLT_MATMUL_TILE_512x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 25}
  CUBLASLT_MATMUL_TILE_64x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 26}
  CUBLASLT_MATMUL_TILE_96x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 27}
  CUBLASLT_MATMUL_TILE_96x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 28}
  CUBLASLT_MATMUL_TILE_128x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 29}
  CUBLASLT_MATMUL_TILE_160x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 30}
  CUBLASLT_MATMUL_TILE_192x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 31}
  CUBLASLT_MATMUL_TILE_128x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 32}
  CUBLASLT_MATMUL_TILE_128x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 33}
  CUBLASLT_MATMUL_TILE_32x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 34}
  CUBLASLT_MATMUL_TILE_256x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 35}
  CUBLASLT_MATMUL_TILE_8x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 36}
  CUBLASLT_MATMUL_TILE_8x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 37}
  CUBLASLT_MATMUL_TILE_8x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 38}
  CUBLASLT_MATMUL_TILE_8x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 39}
  CUBLASLT_MATMUL_TILE_8x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 40}
  CUBLASLT_MATMUL_TILE_8x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 41}
  CUBLASLT_MATMUL_TILE_8x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 42}
  CUBLASLT_MATMUL_TILE_8x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 43}
  CUBLASLT_MATMUL_TILE_8x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 44}
  CUBLASLT_MATMUL_TILE_8x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 45}
  CUBLASLT_MATMUL_TILE_8x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 46}
  CUBLASLT_MATMUL_TILE_16x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 47}
  CUBLASLT_MATMUL_TILE_16x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 48}
  CUBLASLT_MATMUL_TILE_16x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 49}
  CUBLASLT_MATMUL_TILE_16x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 50}
  CUBLASLT_MATMUL_TILE_16x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 51}
  CUBLASLT_MATMUL_TILE_16x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 52}
  CUBLASLT_MATMUL_TILE_16x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 53}
  CUBLASLT_MATMUL_TILE_16x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 54}
  CUBLASLT_MATMUL_TILE_16x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 55}
  CUBLASLT_MATMUL_TILE_16x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 56}
  CUBLASLT_MATMUL_TILE_16x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 57}
  CUBLASLT_MATMUL_TILE_16x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 58}
  CUBLASLT_MATMUL_TILE_24x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 59}
  CUBLASLT_MATMUL_TILE_24x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 60}
  CUBLASLT_MATMUL_TILE_24x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 61}
  CUBLASLT_MATMUL_TILE_24x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 62}
  CUBLASLT_MATMUL_TILE_24x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 63}
  CUBLASLT_MATMUL_TILE_24x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 64}
  CUBLASLT_MATMUL_TILE_24x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 65}
  CUBLASLT_MATMUL_TILE_24x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 66}
  CUBLASLT_MATMUL_TILE_24x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 67}
  CUBLASLT_MATMUL_TILE_24x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 68}
  CUBLASLT_MATMUL_TILE_24x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 69}
  CUBLASLT_MATMUL_TILE_24x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 70}
  CUBLASLT_MATMUL_TILE_32x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 71}
  CUBLASLT_MATMUL_TILE_32x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 72}
  CUBLASLT_MATMUL_TILE_32x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 73}
  CUBLASLT_MATMUL_TILE_32x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 74}
  CUBLASLT_MATMUL_TILE_32x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 75}
  CUBLASLT_MATMUL_TILE_32x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 76}
  CUBLASLT_MATMUL_TILE_32x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 77}
  CUBLASLT_MATMUL_TILE_32x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 78}
  CUBLASLT_MATMUL_TILE_32x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 79}
  CUBLASLT_MATMUL_TILE_40x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 80}
  CUBLASLT_MATMUL_TILE_40x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 81}
  CUBLASLT_MATMUL_TILE_40x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 82}
  CUBLASLT_MATMUL_TILE_40x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 83}
  CUBLASLT_MATMUL_TILE_40x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 84}
  CUBLASLT_MATMUL_TILE_40x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 85}
  CUBLASLT_MATMUL_TILE_40x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 86}
  CUBLASLT_MATMUL_TILE_40x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 87}
  CUBLASLT_MATMUL_TILE_40x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 88}
  CUBLASLT_MATMUL_TILE_40x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 89}
  CUBLASLT_MATMUL_TILE_40x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 90}
  CUBLASLT_MATMUL_TILE_40x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 91}
  CUBLASLT_MATMUL_TILE_48x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 92}
  CUBLASLT_MATMUL_TILE_48x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 93}
  CUBLASLT_MATMUL_TILE_48x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 94}
  CUBLASLT_MATMUL_TILE_48x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 95}
  CUBLASLT_MATMUL_TILE_48x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 96}
  CUBLASLT_MATMUL_TILE_48x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 97}
  CUBLASLT_MATMUL_TILE_48x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 98}
  CUBLASLT_MATMUL_TILE_48x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 99}
  CUBLASLT_MATMUL_TILE_48x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 100}
  CUBLASLT_MATMUL_TILE_48x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 101}
  CUBLASLT_MATMUL_TILE_48x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 102}
  CUBLASLT_MATMUL_TILE_48x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 103}
  CUBLASLT_MATMUL_TILE_56x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 104}
  CUBLASLT_MATMUL_TILE_56x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 105}
  CUBLASLT_MATMUL_TILE_56x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 106}
  CUBLASLT_MATMUL_TILE_56x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 107}
  CUBLASLT_MATMUL_TILE_56x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 108}
  CUBLASLT_MATMUL_TILE_56x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 109}
  CUBLASLT_MATMUL_TILE_56x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 110}
  CUBLASLT_MATMUL_TILE_56x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 111}
  CUBLASLT_MATMUL_TILE_56x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 112}
  CUBLASLT_MATMUL_TILE_56x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 113}
  CUBLASLT_MATMUL_TILE_56x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 114}
  CUBLASLT_MATMUL_TILE_56x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 115}
  CUBLASLT_MATMUL_TILE_64x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 116}
  CUBLASLT_MATMUL_TILE_64x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 117}
  CUBLASLT_MATMUL_TILE_64x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 118}
  CUBLASLT_MATMUL_TILE_64x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 119}
  CUBLASLT_MATMUL_TILE_64x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 120}
  CUBLASLT_MATMUL_TILE_64x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 121}
  CUBLASLT_MATMUL_TILE_64x704: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 122}
  CUBLASLT_MATMUL_TILE_64x768: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 123}
  CUBLASLT_MATMUL_TILE_72x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 124}
  CUBLASLT_MATMUL_TILE_72x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 125}
  CUBLASLT_MATMUL_TILE_72x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 126}
  CUBLASLT_MATMUL_TILE_72x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 127}
  CUBLASLT_MATMUL_TILE_72x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 128}
  CUBLASLT_MATMUL_TILE_72x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 129}
  CUBLASLT_MATMUL_TILE_72x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 130}
  CUBLASLT_MATMUL_TILE_72x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 131}
  CUBLASLT_MATMUL_TILE_72x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 132}
  CUBLASLT_MATMUL_TILE_72x640: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 133}
  CUBLASLT_MATMUL_TILE_80x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 134}
  CUBLASLT_MATMUL_TILE_80x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 135}
  CUBLASLT_MATMUL_TILE_80x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 136}
  CUBLASLT_MATMUL_TILE_80x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 137}
  CUBLASLT_MATMUL_TILE_80x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 138}
  CUBLASLT_MATMUL_TILE_80x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 139}
  CUBLASLT_MATMUL_TILE_80x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 140}
  CUBLASLT_MATMUL_TILE_80x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 141}
  CUBLASLT_MATMUL_TILE_80x576: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 142}
  CUBLASLT_MATMUL_TILE_88x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 143}
  CUBLASLT_MATMUL_TILE_88x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 144}
  CUBLASLT_MATMUL_TILE_88x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 145}
  CUBLASLT_MATMUL_TILE_88x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 146}
  CUBLASLT_MATMUL_TILE_88x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 147}
  CUBLASLT_MATMUL_TILE_88x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 148}
  CUBLASLT_MATMUL_TILE_88x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 149}
  CUBLASLT_MATMUL_TILE_88x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 150}
  CUBLASLT_MATMUL_TILE_96x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 151}
  CUBLASLT_MATMUL_TILE_96x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 152}
  CUBLASLT_MATMUL_TILE_96x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 153}
  CUBLASLT_MATMUL_TILE_96x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 154}
  CUBLASLT_MATMUL_TILE_96x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 155}
  CUBLASLT_MATMUL_TILE_96x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 156}
  CUBLASLT_MATMUL_TILE_104x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 157}
  CUBLASLT_MATMUL_TILE_104x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 158}
  CUBLASLT_MATMUL_TILE_104x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 159}
  CUBLASLT_MATMUL_TILE_104x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 160}
  CUBLASLT_MATMUL_TILE_104x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 161}
  CUBLASLT_MATMUL_TILE_104x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 162}
  CUBLASLT_MATMUL_TILE_104x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 163}
  CUBLASLT_MATMUL_TILE_112x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 164}
  CUBLASLT_MATMUL_TILE_112x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 165}
  CUBLASLT_MATMUL_TILE_112x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 166}
  CUBLASLT_MATMUL_TILE_112x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 167}
  CUBLASLT_MATMUL_TILE_112x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 168}
  CUBLASLT_MATMUL_TILE_112x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 169}
  CUBLASLT_MATMUL_TILE_120x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 170}
  CUBLASLT_MATMUL_TILE_120x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 171}
  CUBLASLT_MATMUL_TILE_120x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 172}
  CUBLASLT_MATMUL_TILE_120x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 173}
  CUBLASLT_MATMUL_TILE_120x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 174}
  CUBLASLT_MATMUL_TILE_120x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 175}
  CUBLASLT_MATMUL_TILE_128x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 176}
  CUBLASLT_MATMUL_TILE_128x384: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 177}
  CUBLASLT_MATMUL_TILE_136x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 178}
  CUBLASLT_MATMUL_TILE_136x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 179}
  CUBLASLT_MATMUL_TILE_136x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 180}
  CUBLASLT_MATMUL_TILE_136x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 181}
  CUBLASLT_MATMUL_TILE_136x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 182}
  CUBLASLT_MATMUL_TILE_144x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 183}
  CUBLASLT_MATMUL_TILE_144x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 184}
  CUBLASLT_MATMUL_TILE_144x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 185}
  CUBLASLT_MATMUL_TILE_144x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 186}
  CUBLASLT_MATMUL_TILE_144x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 187}
  CUBLASLT_MATMUL_TILE_152x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 188}
  CUBLASLT_MATMUL_TILE_152x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 189}
  CUBLASLT_MATMUL_TILE_152x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 190}
  CUBLASLT_MATMUL_TILE_152x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 191}
  CUBLASLT_MATMUL_TILE_152x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 192}
  CUBLASLT_MATMUL_TILE_160x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 193}
  CUBLASLT_MATMUL_TILE_160x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 194}
  CUBLASLT_MATMUL_TILE_160x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 195}
  CUBLASLT_MATMUL_TILE_168x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 196}
  CUBLASLT_MATMUL_TILE_168x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 197}
  CUBLASLT_MATMUL_TILE_168x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 198}
  CUBLASLT_MATMUL_TILE_168x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 199}
  CUBLASLT_MATMUL_TILE_176x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 200}
  CUBLASLT_MATMUL_TILE_176x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 201}
  CUBLASLT_MATMUL_TILE_176x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 202}
  CUBLASLT_MATMUL_TILE_176x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 203}
  CUBLASLT_MATMUL_TILE_184x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 204}
  CUBLASLT_MATMUL_TILE_184x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 205}
  CUBLASLT_MATMUL_TILE_184x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 206}
  CUBLASLT_MATMUL_TILE_184x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 207}
  CUBLASLT_MATMUL_TILE_192x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 208}
  CUBLASLT_MATMUL_TILE_192x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 209}
  CUBLASLT_MATMUL_TILE_192x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 210}
  CUBLASLT_MATMUL_TILE_200x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 211}
  CUBLASLT_MATMUL_TILE_200x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 212}
  CUBLASLT_MATMUL_TILE_200x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 213}
  CUBLASLT_MATMUL_TILE_208x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 214}
  CUBLASLT_MATMUL_TILE_208x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 215}
  CUBLASLT_MATMUL_TILE_208x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 216}
  CUBLASLT_MATMUL_TILE_216x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 217}
  CUBLASLT_MATMUL_TILE_216x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 218}
  CUBLASLT_MATMUL_TILE_216x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 219}
  CUBLASLT_MATMUL_TILE_224x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 220}
  CUBLASLT_MATMUL_TILE_224x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 221}
  CUBLASLT_MATMUL_TILE_224x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 222}
  CUBLASLT_MATMUL_TILE_232x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 223}
  CUBLASLT_MATMUL_TILE_232x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 224}
  CUBLASLT_MATMUL_TILE_232x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 225}
  CUBLASLT_MATMUL_TILE_240x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 226}
  CUBLASLT_MATMUL_TILE_240x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 227}
  CUBLASLT_MATMUL_TILE_240x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 228}
  CUBLASLT_MATMUL_TILE_248x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 229}
  CUBLASLT_MATMUL_TILE_248x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 230}
  CUBLASLT_MATMUL_TILE_248x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 231}
  CUBLASLT_MATMUL_TILE_256x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 232}
  CUBLASLT_MATMUL_TILE_264x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 233}
  CUBLASLT_MATMUL_TILE_264x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 234}
  CUBLASLT_MATMUL_TILE_272x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 235}
  CUBLASLT_MATMUL_TILE_272x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 236}
  CUBLASLT_MATMUL_TILE_280x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 237}
  CUBLASLT_MATMUL_TILE_280x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 238}
  CUBLASLT_MATMUL_TILE_288x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 239}
  CUBLASLT_MATMUL_TILE_288x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 240}
  CUBLASLT_MATMUL_TILE_296x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 241}
  CUBLASLT_MATMUL_TILE_296x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 242}
  CUBLASLT_MATMUL_TILE_304x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 243}
  CUBLASLT_MATMUL_TILE_304x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 244}
  CUBLASLT_MATMUL_TILE_312x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 245}
  CUBLASLT_MATMUL_TILE_312x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 246}
  CUBLASLT_MATMUL_TILE_320x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 247}
  CUBLASLT_MATMUL_TILE_320x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 248}
  CUBLASLT_MATMUL_TILE_328x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 249}
  CUBLASLT_MATMUL_TILE_328x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 250}
  CUBLASLT_MATMUL_TILE_336x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 251}
  CUBLASLT_MATMUL_TILE_336x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 252}
  CUBLASLT_MATMUL_TILE_344x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 253}
  CUBLASLT_MATMUL_TILE_344x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 254}
  CUBLASLT_MATMUL_TILE_352x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 255}
  CUBLASLT_MATMUL_TILE_352x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 256}
  CUBLASLT_MATMUL_TILE_360x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 257}
  CUBLASLT_MATMUL_TILE_360x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 258}
  CUBLASLT_MATMUL_TILE_368x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 259}
  CUBLASLT_MATMUL_TILE_368x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 260}
  CUBLASLT_MATMUL_TILE_376x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 261}
  CUBLASLT_MATMUL_TILE_376x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 262}
  CUBLASLT_MATMUL_TILE_384x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 263}
  CUBLASLT_MATMUL_TILE_384x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 264}
  CUBLASLT_MATMUL_TILE_392x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 265}
  CUBLASLT_MATMUL_TILE_400x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 266}
  CUBLASLT_MATMUL_TILE_408x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 267}
  CUBLASLT_MATMUL_TILE_416x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 268}
  CUBLASLT_MATMUL_TILE_424x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 269}
  CUBLASLT_MATMUL_TILE_432x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 270}
  CUBLASLT_MATMUL_TILE_440x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 271}
  CUBLASLT_MATMUL_TILE_448x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 272}
  CUBLASLT_MATMUL_TILE_456x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 273}
  CUBLASLT_MATMUL_TILE_464x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 274}
  CUBLASLT_MATMUL_TILE_472x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 275}
  CUBLASLT_MATMUL_TILE_480x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 276}
  CUBLASLT_MATMUL_TILE_488x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 277}
  CUBLASLT_MATMUL_TILE_496x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 278}
  CUBLASLT_MATMUL_TILE_504x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 279}
  CUBLASLT_MATMUL_TILE_520x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 280}
  CUBLASLT_MATMUL_TILE_528x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 281}
  CUBLASLT_MATMUL_TILE_536x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 282}
  CUBLASLT_MATMUL_TILE_544x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 283}
  CUBLASLT_MATMUL_TILE_552x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 284}
  CUBLASLT_MATMUL_TILE_560x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 285}
  CUBLASLT_MATMUL_TILE_568x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 286}
  CUBLASLT_MATMUL_TILE_576x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 287}
  CUBLASLT_MATMUL_TILE_584x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 288}
  CUBLASLT_MATMUL_TILE_592x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 289}
  CUBLASLT_MATMUL_TILE_600x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 290}
  CUBLASLT_MATMUL_TILE_608x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 291}
  CUBLASLT_MATMUL_TILE_616x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 292}
  CUBLASLT_MATMUL_TILE_624x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 293}
  CUBLASLT_MATMUL_TILE_632x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 294}
  CUBLASLT_MATMUL_TILE_640x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 295}
  CUBLASLT_MATMUL_TILE_648x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 296}
  CUBLASLT_MATMUL_TILE_656x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 297}
  CUBLASLT_MATMUL_TILE_664x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 298}
  CUBLASLT_MATMUL_TILE_672x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 299}
  CUBLASLT_MATMUL_TILE_680x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 300}
  CUBLASLT_MATMUL_TILE_688x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 301}
  CUBLASLT_MATMUL_TILE_696x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 302}
  CUBLASLT_MATMUL_TILE_704x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 303}
  CUBLASLT_MATMUL_TILE_712x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 304}
  CUBLASLT_MATMUL_TILE_720x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 305}
  CUBLASLT_MATMUL_TILE_728x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 306}
  CUBLASLT_MATMUL_TILE_736x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 307}
  CUBLASLT_MATMUL_TILE_744x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 308}
  CUBLASLT_MATMUL_TILE_752x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 309}
  CUBLASLT_MATMUL_TILE_760x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 310}
  CUBLASLT_MATMUL_TILE_768x64: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 311}
  CUBLASLT_MATMUL_TILE_64x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 312}
  CUBLASLT_MATMUL_TILE_64x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 313}
  CUBLASLT_MATMUL_TILE_64x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 314}
  CUBLASLT_MATMUL_TILE_64x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 315}
  CUBLASLT_MATMUL_TILE_64x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 316}
  CUBLASLT_MATMUL_TILE_64x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 317}
  CUBLASLT_MATMUL_TILE_64x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 318}
  CUBLASLT_MATMUL_TILE_64x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 319}
  CUBLASLT_MATMUL_TILE_64x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 320}
  CUBLASLT_MATMUL_TILE_64x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 321}
  CUBLASLT_MATMUL_TILE_64x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 322}
  CUBLASLT_MATMUL_TILE_64x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 323}
  CUBLASLT_MATMUL_TILE_64x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 324}
  CUBLASLT_MATMUL_TILE_64x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 325}
  CUBLASLT_MATMUL_TILE_64x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 326}
  CUBLASLT_MATMUL_TILE_64x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 327}
  CUBLASLT_MATMUL_TILE_64x176: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 328}
  CUBLASLT_MATMUL_TILE_64x184: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 329}
  CUBLASLT_MATMUL_TILE_64x200: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 330}
  CUBLASLT_MATMUL_TILE_64x208: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 331}
  CUBLASLT_MATMUL_TILE_64x216: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 332}
  CUBLASLT_MATMUL_TILE_64x224: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 333}
  CUBLASLT_MATMUL_TILE_64x232: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 334}
  CUBLASLT_MATMUL_TILE_64x240: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 335}
  CUBLASLT_MATMUL_TILE_64x248: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 336}
  CUBLASLT_MATMUL_TILE_64x264: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 337}
  CUBLASLT_MATMUL_TILE_64x272: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 338}
  CUBLASLT_MATMUL_TILE_64x280: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 339}
  CUBLASLT_MATMUL_TILE_64x288: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 340}
  CUBLASLT_MATMUL_TILE_64x296: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 341}
  CUBLASLT_MATMUL_TILE_64x304: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 342}
  CUBLASLT_MATMUL_TILE_64x312: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 343}
  CUBLASLT_MATMUL_TILE_64x328: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 344}
  CUBLASLT_MATMUL_TILE_64x336: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 345}
  CUBLASLT_MATMUL_TILE_64x344: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 346}
  CUBLASLT_MATMUL_TILE_64x352: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 347}
  CUBLASLT_MATMUL_TILE_64x360: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 348}
  CUBLASLT_MATMUL_TILE_64x368: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 349}
  CUBLASLT_MATMUL_TILE_64x376: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 350}
  CUBLASLT_MATMUL_TILE_64x392: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 351}
  CUBLASLT_MATMUL_TILE_64x400: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 352}
  CUBLASLT_MATMUL_TILE_64x408: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 353}
  CUBLASLT_MATMUL_TILE_64x416: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 354}
  CUBLASLT_MATMUL_TILE_64x424: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 355}
  CUBLASLT_MATMUL_TILE_64x432: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 356}
  CUBLASLT_MATMUL_TILE_64x440: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 357}
  CUBLASLT_MATMUL_TILE_64x456: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 358}
  CUBLASLT_MATMUL_TILE_64x464: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 359}
  CUBLASLT_MATMUL_TILE_64x472: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 360}
  CUBLASLT_MATMUL_TILE_64x480: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 361}
  CUBLASLT_MATMUL_TILE_64x488: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 362}
  CUBLASLT_MATMUL_TILE_64x496: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 363}
  CUBLASLT_MATMUL_TILE_64x504: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 364}
  CUBLASLT_MATMUL_TILE_64x520: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 365}
  CUBLASLT_MATMUL_TILE_64x528: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 366}
  CUBLASLT_MATMUL_TILE_64x536: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 367}
  CUBLASLT_MATMUL_TILE_64x544: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 368}
  CUBLASLT_MATMUL_TILE_64x552: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 369}
  CUBLASLT_MATMUL_TILE_64x560: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 370}
  CUBLASLT_MATMUL_TILE_64x568: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 371}
  CUBLASLT_MATMUL_TILE_64x584: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 372}
  CUBLASLT_MATMUL_TILE_64x592: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 373}
  CUBLASLT_MATMUL_TILE_64x600: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 374}
  CUBLASLT_MATMUL_TILE_64x608: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 375}
  CUBLASLT_MATMUL_TILE_64x616: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 376}
  CUBLASLT_MATMUL_TILE_64x624: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 377}
  CUBLASLT_MATMUL_TILE_64x632: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 378}
  CUBLASLT_MATMUL_TILE_64x648: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 379}
  CUBLASLT_MATMUL_TILE_64x656: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 380}
  CUBLASLT_MATMUL_TILE_64x664: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 381}
  CUBLASLT_MATMUL_TILE_64x672: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 382}
  CUBLASLT_MATMUL_TILE_64x680: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 383}
  CUBLASLT_MATMUL_TILE_64x688: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 384}
  CUBLASLT_MATMUL_TILE_64x696: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 385}
  CUBLASLT_MATMUL_TILE_64x712: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 386}
  CUBLASLT_MATMUL_TILE_64x720: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 387}
  CUBLASLT_MATMUL_TILE_64x728: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 388}
  CUBLASLT_MATMUL_TILE_64x736: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 389}
  CUBLASLT_MATMUL_TILE_64x744: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 390}
  CUBLASLT_MATMUL_TILE_64x752: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 391}
  CUBLASLT_MATMUL_TILE_64x760: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 392}
  CUBLASLT_MATMUL_TILE_128x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 393}
  CUBLASLT_MATMUL_TILE_128x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 394}
  CUBLASLT_MATMUL_TILE_128x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 395}
  CUBLASLT_MATMUL_TILE_128x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 396}
  CUBLASLT_MATMUL_TILE_128x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 397}
  CUBLASLT_MATMUL_TILE_128x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 398}
  CUBLASLT_MATMUL_TILE_128x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 399}
  CUBLASLT_MATMUL_TILE_128x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 400}
  CUBLASLT_MATMUL_TILE_128x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 401}
  CUBLASLT_MATMUL_TILE_128x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 402}
  CUBLASLT_MATMUL_TILE_128x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 403}
  CUBLASLT_MATMUL_TILE_128x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 404}
  CUBLASLT_MATMUL_TILE_128x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 405}
  CUBLASLT_MATMUL_TILE_128x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 406}
  CUBLASLT_MATMUL_TILE_128x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 407}
  CUBLASLT_MATMUL_TILE_128x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 408}
  CUBLASLT_MATMUL_TILE_128x176: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 409}
  CUBLASLT_MATMUL_TILE_128x184: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 410}
  CUBLASLT_MATMUL_TILE_128x200: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 411}
  CUBLASLT_MATMUL_TILE_128x208: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 412}
  CUBLASLT_MATMUL_TILE_128x216: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 413}
  CUBLASLT_MATMUL_TILE_128x224: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 414}
  CUBLASLT_MATMUL_TILE_128x232: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 415}
  CUBLASLT_MATMUL_TILE_128x240: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 416}
  CUBLASLT_MATMUL_TILE_128x248: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 417}
  CUBLASLT_MATMUL_TILE_128x264: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 418}
  CUBLASLT_MATMUL_TILE_128x272: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 419}
  CUBLASLT_MATMUL_TILE_128x280: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 420}
  CUBLASLT_MATMUL_TILE_128x288: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 421}
  CUBLASLT_MATMUL_TILE_128x296: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 422}
  CUBLASLT_MATMUL_TILE_128x304: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 423}
  CUBLASLT_MATMUL_TILE_128x312: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 424}
  CUBLASLT_MATMUL_TILE_128x328: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 425}
  CUBLASLT_MATMUL_TILE_128x336: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 426}
  CUBLASLT_MATMUL_TILE_128x344: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 427}
  CUBLASLT_MATMUL_TILE_128x352: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 428}
  CUBLASLT_MATMUL_TILE_128x360: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 429}
  CUBLASLT_MATMUL_TILE_128x368: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 430}
  CUBLASLT_MATMUL_TILE_128x376: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 431}
  CUBLASLT_MATMUL_TILE_128x392: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 432}
  CUBLASLT_MATMUL_TILE_128x400: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 433}
  CUBLASLT_MATMUL_TILE_128x408: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 434}
  CUBLASLT_MATMUL_TILE_128x416: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 435}
  CUBLASLT_MATMUL_TILE_128x424: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 436}
  CUBLASLT_MATMUL_TILE_128x432: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 437}
  CUBLASLT_MATMUL_TILE_128x440: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 438}
  CUBLASLT_MATMUL_TILE_128x448: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 439}
  CUBLASLT_MATMUL_TILE_128x456: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 440}
  CUBLASLT_MATMUL_TILE_128x464: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 441}
  CUBLASLT_MATMUL_TILE_128x472: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 442}
  CUBLASLT_MATMUL_TILE_128x480: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 443}
  CUBLASLT_MATMUL_TILE_128x488: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 444}
  CUBLASLT_MATMUL_TILE_128x496: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 445}
  CUBLASLT_MATMUL_TILE_128x504: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 446}
  CUBLASLT_MATMUL_TILE_128x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 447}
  CUBLASLT_MATMUL_TILE_192x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 448}
  CUBLASLT_MATMUL_TILE_192x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 449}
  CUBLASLT_MATMUL_TILE_192x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 450}
  CUBLASLT_MATMUL_TILE_192x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 451}
  CUBLASLT_MATMUL_TILE_192x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 452}
  CUBLASLT_MATMUL_TILE_192x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 453}
  CUBLASLT_MATMUL_TILE_192x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 454}
  CUBLASLT_MATMUL_TILE_192x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 455}
  CUBLASLT_MATMUL_TILE_192x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 456}
  CUBLASLT_MATMUL_TILE_192x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 457}
  CUBLASLT_MATMUL_TILE_192x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 458}
  CUBLASLT_MATMUL_TILE_192x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 459}
  CUBLASLT_MATMUL_TILE_192x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 460}
  CUBLASLT_MATMUL_TILE_192x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 461}
  CUBLASLT_MATMUL_TILE_192x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 462}
  CUBLASLT_MATMUL_TILE_192x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 463}
  CUBLASLT_MATMUL_TILE_192x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 464}
  CUBLASLT_MATMUL_TILE_192x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 465}
  CUBLASLT_MATMUL_TILE_192x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 466}
  CUBLASLT_MATMUL_TILE_192x176: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 467}
  CUBLASLT_MATMUL_TILE_192x184: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 468}
  CUBLASLT_MATMUL_TILE_192x200: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 469}
  CUBLASLT_MATMUL_TILE_192x208: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 470}
  CUBLASLT_MATMUL_TILE_192x216: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 471}
  CUBLASLT_MATMUL_TILE_192x224: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 472}
  CUBLASLT_MATMUL_TILE_192x232: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 473}
  CUBLASLT_MATMUL_TILE_192x240: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 474}
  CUBLASLT_MATMUL_TILE_192x248: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 475}
  CUBLASLT_MATMUL_TILE_192x264: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 476}
  CUBLASLT_MATMUL_TILE_192x272: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 477}
  CUBLASLT_MATMUL_TILE_192x280: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 478}
  CUBLASLT_MATMUL_TILE_192x288: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 479}
  CUBLASLT_MATMUL_TILE_192x296: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 480}
  CUBLASLT_MATMUL_TILE_192x304: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 481}
  CUBLASLT_MATMUL_TILE_192x312: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 482}
  CUBLASLT_MATMUL_TILE_192x320: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 483}
  CUBLASLT_MATMUL_TILE_192x328: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 484}
  CUBLASLT_MATMUL_TILE_192x336: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 485}
  CUBLASLT_MATMUL_TILE_256x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 486}
  CUBLASLT_MATMUL_TILE_256x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 487}
  CUBLASLT_MATMUL_TILE_256x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 488}
  CUBLASLT_MATMUL_TILE_256x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 489}
  CUBLASLT_MATMUL_TILE_256x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 490}
  CUBLASLT_MATMUL_TILE_256x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 491}
  CUBLASLT_MATMUL_TILE_256x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 492}
  CUBLASLT_MATMUL_TILE_256x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 493}
  CUBLASLT_MATMUL_TILE_256x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 494}
  CUBLASLT_MATMUL_TILE_256x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 495}
  CUBLASLT_MATMUL_TILE_256x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 496}
  CUBLASLT_MATMUL_TILE_256x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 497}
  CUBLASLT_MATMUL_TILE_256x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 498}
  CUBLASLT_MATMUL_TILE_256x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 499}
  CUBLASLT_MATMUL_TILE_256x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 500}
  CUBLASLT_MATMUL_TILE_256x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 501}
  CUBLASLT_MATMUL_TILE_256x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 502}
  CUBLASLT_MATMUL_TILE_256x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 503}
  CUBLASLT_MATMUL_TILE_256x176: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 504}
  CUBLASLT_MATMUL_TILE_256x184: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 505}
  CUBLASLT_MATMUL_TILE_256x200: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 506}
  CUBLASLT_MATMUL_TILE_256x208: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 507}
  CUBLASLT_MATMUL_TILE_256x216: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 508}
  CUBLASLT_MATMUL_TILE_256x224: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 509}
  CUBLASLT_MATMUL_TILE_256x232: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 510}
  CUBLASLT_MATMUL_TILE_256x240: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 511}
  CUBLASLT_MATMUL_TILE_256x248: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 512}
  CUBLASLT_MATMUL_TILE_256x256: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 513}
  CUBLASLT_MATMUL_TILE_320x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 514}
  CUBLASLT_MATMUL_TILE_320x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 515}
  CUBLASLT_MATMUL_TILE_320x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 516}
  CUBLASLT_MATMUL_TILE_320x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 517}
  CUBLASLT_MATMUL_TILE_320x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 518}
  CUBLASLT_MATMUL_TILE_320x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 519}
  CUBLASLT_MATMUL_TILE_320x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 520}
  CUBLASLT_MATMUL_TILE_320x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 521}
  CUBLASLT_MATMUL_TILE_320x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 522}
  CUBLASLT_MATMUL_TILE_320x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 523}
  CUBLASLT_MATMUL_TILE_320x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 524}
  CUBLASLT_MATMUL_TILE_320x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 525}
  CUBLASLT_MATMUL_TILE_320x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 526}
  CUBLASLT_MATMUL_TILE_320x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 527}
  CUBLASLT_MATMUL_TILE_320x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 528}
  CUBLASLT_MATMUL_TILE_320x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 529}
  CUBLASLT_MATMUL_TILE_320x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 530}
  CUBLASLT_MATMUL_TILE_320x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 531}
  CUBLASLT_MATMUL_TILE_320x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 532}
  CUBLASLT_MATMUL_TILE_320x176: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 533}
  CUBLASLT_MATMUL_TILE_320x184: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 534}
  CUBLASLT_MATMUL_TILE_320x192: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 535}
  CUBLASLT_MATMUL_TILE_320x200: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 536}
  CUBLASLT_MATMUL_TILE_384x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 537}
  CUBLASLT_MATMUL_TILE_384x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 538}
  CUBLASLT_MATMUL_TILE_384x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 539}
  CUBLASLT_MATMUL_TILE_384x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 540}
  CUBLASLT_MATMUL_TILE_384x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 541}
  CUBLASLT_MATMUL_TILE_384x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 542}
  CUBLASLT_MATMUL_TILE_384x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 543}
  CUBLASLT_MATMUL_TILE_384x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 544}
  CUBLASLT_MATMUL_TILE_384x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 545}
  CUBLASLT_MATMUL_TILE_384x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 546}
  CUBLASLT_MATMUL_TILE_384x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 547}
  CUBLASLT_MATMUL_TILE_384x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 548}
  CUBLASLT_MATMUL_TILE_384x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 549}
  CUBLASLT_MATMUL_TILE_384x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 550}
  CUBLASLT_MATMUL_TILE_384x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 551}
  CUBLASLT_MATMUL_TILE_384x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 552}
  CUBLASLT_MATMUL_TILE_384x152: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 553}
  CUBLASLT_MATMUL_TILE_384x160: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 554}
  CUBLASLT_MATMUL_TILE_384x168: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 555}
  CUBLASLT_MATMUL_TILE_448x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 556}
  CUBLASLT_MATMUL_TILE_448x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 557}
  CUBLASLT_MATMUL_TILE_448x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 558}
  CUBLASLT_MATMUL_TILE_448x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 559}
  CUBLASLT_MATMUL_TILE_448x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 560}
  CUBLASLT_MATMUL_TILE_448x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 561}
  CUBLASLT_MATMUL_TILE_448x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 562}
  CUBLASLT_MATMUL_TILE_448x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 563}
  CUBLASLT_MATMUL_TILE_448x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 564}
  CUBLASLT_MATMUL_TILE_448x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 565}
  CUBLASLT_MATMUL_TILE_448x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 566}
  CUBLASLT_MATMUL_TILE_448x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 567}
  CUBLASLT_MATMUL_TILE_448x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 568}
  CUBLASLT_MATMUL_TILE_448x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 569}
  CUBLASLT_MATMUL_TILE_448x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 570}
  CUBLASLT_MATMUL_TILE_448x136: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 571}
  CUBLASLT_MATMUL_TILE_448x144: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 572}
  CUBLASLT_MATMUL_TILE_512x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 573}
  CUBLASLT_MATMUL_TILE_512x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 574}
  CUBLASLT_MATMUL_TILE_512x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 575}
  CUBLASLT_MATMUL_TILE_512x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 576}
  CUBLASLT_MATMUL_TILE_512x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 577}
  CUBLASLT_MATMUL_TILE_512x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 578}
  CUBLASLT_MATMUL_TILE_512x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 579}
  CUBLASLT_MATMUL_TILE_512x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 580}
  CUBLASLT_MATMUL_TILE_512x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 581}
  CUBLASLT_MATMUL_TILE_512x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 582}
  CUBLASLT_MATMUL_TILE_512x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 583}
  CUBLASLT_MATMUL_TILE_512x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 584}
  CUBLASLT_MATMUL_TILE_512x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 585}
  CUBLASLT_MATMUL_TILE_512x120: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 586}
  CUBLASLT_MATMUL_TILE_512x128: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 587}
  CUBLASLT_MATMUL_TILE_576x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 588}
  CUBLASLT_MATMUL_TILE_576x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 589}
  CUBLASLT_MATMUL_TILE_576x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 590}
  CUBLASLT_MATMUL_TILE_576x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 591}
  CUBLASLT_MATMUL_TILE_576x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 592}
  CUBLASLT_MATMUL_TILE_576x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 593}
  CUBLASLT_MATMUL_TILE_576x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 594}
  CUBLASLT_MATMUL_TILE_576x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 595}
  CUBLASLT_MATMUL_TILE_576x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 596}
  CUBLASLT_MATMUL_TILE_576x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 597}
  CUBLASLT_MATMUL_TILE_576x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 598}
  CUBLASLT_MATMUL_TILE_576x104: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 599}
  CUBLASLT_MATMUL_TILE_576x112: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 600}
  CUBLASLT_MATMUL_TILE_640x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 601}
  CUBLASLT_MATMUL_TILE_640x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 602}
  CUBLASLT_MATMUL_TILE_640x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 603}
  CUBLASLT_MATMUL_TILE_640x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 604}
  CUBLASLT_MATMUL_TILE_640x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 605}
  CUBLASLT_MATMUL_TILE_640x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 606}
  CUBLASLT_MATMUL_TILE_640x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 607}
  CUBLASLT_MATMUL_TILE_640x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 608}
  CUBLASLT_MATMUL_TILE_640x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 609}
  CUBLASLT_MATMUL_TILE_640x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 610}
  CUBLASLT_MATMUL_TILE_640x96: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 611}
  CUBLASLT_MATMUL_TILE_704x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 612}
  CUBLASLT_MATMUL_TILE_704x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 613}
  CUBLASLT_MATMUL_TILE_704x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 614}
  CUBLASLT_MATMUL_TILE_704x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 615}
  CUBLASLT_MATMUL_TILE_704x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 616}
  CUBLASLT_MATMUL_TILE_704x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 617}
  CUBLASLT_MATMUL_TILE_704x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 618}
  CUBLASLT_MATMUL_TILE_704x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 619}
  CUBLASLT_MATMUL_TILE_704x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 620}
  CUBLASLT_MATMUL_TILE_704x88: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 621}
  CUBLASLT_MATMUL_TILE_768x8: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 622}
  CUBLASLT_MATMUL_TILE_768x16: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 623}
  CUBLASLT_MATMUL_TILE_768x24: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 624}
  CUBLASLT_MATMUL_TILE_768x32: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 625}
  CUBLASLT_MATMUL_TILE_768x40: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 626}
  CUBLASLT_MATMUL_TILE_768x48: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 627}
  CUBLASLT_MATMUL_TILE_768x56: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 628}
  CUBLASLT_MATMUL_TILE_768x72: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 629}
  CUBLASLT_MATMUL_TILE_768x80: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 630}
  CUBLASLT_MATMUL_TILE_256x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 631}
  CUBLASLT_MATMUL_TILE_END: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 631}
  CUBLASLT_MATMUL_TILE_256x1024: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 632}
  CUBLASLT_MATMUL_TILE_512x512: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 633}
  CUBLASLT_MATMUL_TILE_512x1024: {unsupported: *hipblaslt-chooses, type: cublasLtMatmulTile_t, value: 634}
  CUBLASLT_MATRIX_LAYOUT_TYPE: {hip: HIPBLASLT_MATRIX_LAYOUT_TYPE, type: cublasLtMatrixLayoutAttribute_t, value: 0, hip_value: 2, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_ORDER: {hip: HIPBLASLT_MATRIX_LAYOUT_ORDER, type: cublasLtMatrixLayoutAttribute_t, value: 1, hip_value: 3, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_ROWS: {hip: HIPBLASLT_MATRIX_LAYOUT_ROWS, type: cublasLtMatrixLayoutAttribute_t, value: 2, hip_value: 4, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_COLS: {hip: HIPBLASLT_MATRIX_LAYOUT_COLS, type: cublasLtMatrixLayoutAttribute_t, value: 3, hip_value: 5, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_LD: {hip: HIPBLASLT_MATRIX_LAYOUT_LD, type: cublasLtMatrixLayoutAttribute_t, value: 4, hip_value: 6, since: "6.0"}
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: {hip: HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, type: cublasLtMatrixLayoutAttribute_t, value: 5, hip_value: 0}
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: {hip: HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, type: cublasLtMatrixLayoutAttribute_t, value: 6, hip_value: 1}
  CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: {unsupported: *hipblaslt-leave, type: cublasLtMatrixLayoutAttribute_t, value: 7}
  CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: {unsupported: *hipblaslt-leave, type: cublasLtMatrixLayoutAttribute_t, value: 8}
  CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, type: cublasLtMatrixTransformDescAttributes_t, value: 0, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, type: cublasLtMatrixTransformDescAttributes_t, value: 1, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, type: cublasLtMatrixTransformDescAttributes_t, value: 2, since: "6.0"}
  CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: {hip: HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, type: cublasLtMatrixTransformDescAttributes_t, value: 3, since: "6.0"}
  CUBLASLT_ORDER_COL: {hip: HIPBLASLT_ORDER_COL, type: cublasLtOrder_t, value: 0, since: "6.0"}
  CUBLASLT_ORDER_ROW: {hip: HIPBLASLT_ORDER_ROW, type: cublasLtOrder_t, value: 1, since: "6.0"}
  CUBLASLT_ORDER_COL32: {unsupported: *hipblaslt-leave, type: cublasLtOrder_t, value: 2}
  CUBLASLT_ORDER_COL4_4R2_8C: {unsupported: *hipblaslt-leave, type: cublasLtOrder_t, value: 3}
  CUBLASLT_ORDER_COL32_2R_4R4: {unsupported: *hipblaslt-leave, type: cublasLtOrder_t, value: 4}
  CUBLASLT_POINTER_MODE_HOST: {hip: HIPBLASLT_POINTER_MODE_HOST, type: cublasLtPointerMode_t, value: 0, since: "6.0"}
  CUBLASLT_POINTER_MODE_DEVICE: {hip: HIPBLASLT_POINTER_MODE_DEVICE, type: cublasLtPointerMode_t, value: 1, since: "6.1"}
  CUBLASLT_POINTER_MODE_DEVICE_VECTOR: {unsupported: *hipblaslt-leave, type: cublasLtPointerMode_t, value: 2}
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO: {unsupported: *hipblaslt-leave, type: cublasLtPointerMode_t, value: 3}
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: {hip: HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, type: cublasLtPointerMode_t, value: 4, since: "6.0"}
  CUBLASLT_POINTER_MODE_MASK_HOST: {unsupported: *hipblaslt-leave, type: cublasLtPointerModeMask_t, value: 1}
  CUBLASLT_POINTER_MODE_MASK_DEVICE: {unsupported: *hipblaslt-leave, type: cublasLtPointerModeMask_t, value: 2}
  CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR: {unsupported: *hipblaslt-leave, type: cublasLtPointerModeMask_t, value: 4}
  CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO: {unsupported: *hipblaslt-leave, type: cublasLtPointerModeMask_t, value: 8}
  CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST: {unsupported: *hipblaslt-leave, type: cublasLtPointerModeMask_t, value: 16}
  CUBLASLT_REDUCTION_SCHEME_NONE: {unsupported: *hipblaslt-chooses, type: cublasLtReductionScheme_t, value: 0}
  CUBLASLT_REDUCTION_SCHEME_INPLACE: {unsupported: *hipblaslt-chooses, type: cublasLtReductionScheme_t, value: 1}
  CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE: {unsupported: *hipblaslt-chooses, type: cublasLtReductionScheme_t, value: 2}
  CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE: {unsupported: *hipblaslt-chooses, type: cublasLtReductionScheme_t, value: 4}
  CUBLASLT_REDUCTION_SCHEME_MASK: {unsupported: *hipblaslt-chooses, type: cublasLtReductionScheme_t, value: 7}

fields:
  cublasLtEmulationDescOpaque_t.data: {type: "unsigned long[8]"}
  cublasLtMatmulAlgo_t.data: {type: "unsigned long[8]"}
  cublasLtMatmulDescOpaque_t.data: {type: "unsigned long[32]"}
  cublasLtMatmulHeuristicResult_t.algo: {type: cublasLtMatmulAlgo_t}
  cublasLtMatmulHeuristicResult_t.workspaceSize: {type: size_t}
  cublasLtMatmulHeuristicResult_t.state: {type: cublasStatus_t}
  cublasLtMatmulHeuristicResult_t.wavesCount: {type: float}
  cublasLtMatmulHeuristicResult_t.reserved: {type: "int[4]"}
  cublasLtMatmulPreferenceOpaque_t.data: {type: "unsigned long[8]"}
  cublasLtMatrixLayoutOpaque_t.data: {type: "unsigned long[8]"}
  cublasLtMatrixTransformDescOpaque_t.data: {type: "unsigned long[8]"}
