# yaml-language-server: $schema=schema.json
version: 1
library: cutensor
title: cuTENSOR
prefixes: {cutensor: hiptensor, CUTENSOR_: HIPTENSOR_}
platforms: [amd]
proof: none
returns: cutensorStatus_t
needs: [runtime]

headers:
  cutensor.h: {hip: hiptensor/hiptensor.hpp, nvidia: cutensor.h, defines: [__CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cutensor/types.h: {hip: hiptensor/hiptensor.hpp, nvidia: cutensor/types.h}
  cutensorMg.h: {unsupported: &hiptensor-works "hipTensor works on one device; split the tensors yourself", defines: [__CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__], proof: both}

functions:
  cutensorBlockSparseContract: {unsupported: &hiptensor-default "hipTensor lacks it; use the default, or a contraction, permutation or reduction that it has", proof: both}
  cutensorContract: {hip: hiptensorContract, since: "7.0"}
  cutensorContraction: {hip: hiptensorContraction, cuda_removed: "2.0", warning: &gone "HIP 7.0 removes it; move to the API of cuTENSOR 2 first"}
  cutensorContractTrinary: {unsupported: *hiptensor-default, proof: both}
  cutensorCreate: {hip: hiptensorCreate, since: "7.0", note: &before-name "HIP before 7.0 has the name, with other parameters"}
  cutensorCreateBlockSparseContraction: {unsupported: *hiptensor-default, proof: both}
  cutensorCreateBlockSparseTensorDescriptor: {unsupported: *hiptensor-default, proof: both}
  cutensorCreateContraction: {hip: hiptensorCreateContraction, since: "7.0"}
  cutensorCreateContractionTrinary: {unsupported: *hiptensor-default, proof: both}
  cutensorCreateElementwiseBinary: {hip: hiptensorCreateElementwiseBinary, since: "7.0"}
  cutensorCreateElementwiseTrinary: {hip: hiptensorCreateElementwiseTrinary, since: "7.0"}
  cutensorCreatePermutation: {hip: hiptensorCreatePermutation, since: "7.0"}
  cutensorCreatePlan: {hip: hiptensorCreatePlan, since: "7.0"}
  cutensorCreatePlanPreference: {hip: hiptensorCreatePlanPreference, since: "7.0"}
  cutensorCreateReduction: {hip: hiptensorCreateReduction, since: "7.0"}
  cutensorCreateTensorDescriptor: {hip: hiptensorCreateTensorDescriptor, since: "7.0"}
  cutensorDestroy: {hip: hiptensorDestroy, since: "7.0", note: *before-name}
  cutensorDestroyBlockSparseTensorDescriptor: {unsupported: *hiptensor-default, proof: both}
  cutensorDestroyOperationDescriptor: {hip: hiptensorDestroyOperationDescriptor, since: "7.0"}
  cutensorDestroyPlan: {hip: hiptensorDestroyPlan, since: "7.0"}
  cutensorDestroyPlanPreference: {hip: hiptensorDestroyPlanPreference, since: "7.0"}
  cutensorDestroyTensorDescriptor: {hip: hiptensorDestroyTensorDescriptor, since: "7.0"}
  cutensorElementwiseBinaryExecute: {hip: hiptensorElementwiseBinaryExecute, since: "7.0"}
  cutensorElementwiseTrinaryExecute: {hip: hiptensorElementwiseTrinaryExecute, since: "7.0"}
  cutensorEstimateWorkspaceSize: {hip: hiptensorEstimateWorkspaceSize, since: "7.0"}
  cutensorGetCudartVersion: {hip: hiptensorGetHiprtVersion, type: size_t}
  cutensorGetErrorString: {hip: hiptensorGetErrorString, type: "const char *"}
  cutensorGetVersion: {unsupported: *hiptensor-default, type: size_t, proof: both}
  cutensorHandleReadPlanCacheFromFile: {hip: hiptensorHandleReadPlanCacheFromFile, since: "7.0"}
  cutensorHandleResizePlanCache: {hip: hiptensorHandleResizePlanCache, since: "7.0"}
  cutensorHandleWritePlanCacheToFile: {hip: hiptensorHandleWritePlanCacheToFile, since: "7.0"}
  cutensorInitTensorDescriptor: {hip: hiptensorInitTensorDescriptor, cuda_removed: "2.0", warning: *gone}
  cutensorLoggerForceDisable: hiptensorLoggerForceDisable
  cutensorLoggerOpenFile: hiptensorLoggerOpenFile
  cutensorLoggerSetCallback: hiptensorLoggerSetCallback
  cutensorLoggerSetFile: hiptensorLoggerSetFile
  cutensorLoggerSetLevel: {hip: hiptensorLoggerSetLevel, since: "7.0", note: *before-name}
  cutensorLoggerSetMask: hiptensorLoggerSetMask
  cutensorMgContraction: {unsupported: *hiptensor-works, proof: both}
  cutensorMgContractionFindSetAttribute: {unsupported: *hiptensor-works, proof: both}
  cutensorMgContractionGetWorkspace: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCopy: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCopyGetWorkspace: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreate: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateContractionDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateContractionFind: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateContractionPlan: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateCopyDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateCopyPlan: {unsupported: *hiptensor-works, proof: both}
  cutensorMgCreateTensorDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroy: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyContractionDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyContractionFind: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyContractionPlan: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyCopyDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyCopyPlan: {unsupported: *hiptensor-works, proof: both}
  cutensorMgDestroyTensorDescriptor: {unsupported: *hiptensor-works, proof: both}
  cutensorOperationDescriptorGetAttribute: {hip: hiptensorOperationDescriptorGetAttribute, since: "7.0"}
  cutensorOperationDescriptorSetAttribute: {hip: hiptensorOperationDescriptorSetAttribute, since: "7.0"}
  cutensorPermutation: {hip: hiptensorPermutation, since: "6.1", cuda_removed: "2.0"}
  cutensorPermute: {hip: hiptensorPermute, since: "7.0"}
  cutensorPlanGetAttribute: {hip: hiptensorPlanGetAttribute, since: "7.0"}
  cutensorPlanPreferenceGetAttribute: {unsupported: *hiptensor-default, proof: both}
  cutensorPlanPreferenceSetAttribute: {hip: hiptensorPlanPreferenceSetAttribute, since: "7.0"}
  cutensorReadKernelCacheFromFile: {hip: hiptensorReadKernelCacheFromFile, since: "7.0"}
  cutensorReduce: {hip: hiptensorReduce, since: "7.0"}
  cutensorReduction: {hip: hiptensorReduction, since: "6.3", cuda_removed: "2.0"}
  cutensorWriteKernelCacheToFile: {hip: hiptensorWriteKernelCacheToFile, since: "7.0"}

types:
  cutensorAlgo_t: {hip: hiptensorAlgo_t, form: enum}
  cutensorAutotuneMode_t: {hip: hiptensorAutotuneMode_t, form: enum, since: "7.0"}
  cutensorBlockSparseTensorDescriptor: {unsupported: *hiptensor-default, form: struct, proof: both}
  cutensorBlockSparseTensorDescriptor_t: {unsupported: *hiptensor-default, type: "cutensorBlockSparseTensorDescriptor *", proof: both}
  cutensorCacheMode_t: {hip: hiptensorCacheMode_t, form: enum, since: "7.0"}
  cutensorComputeDescriptor: {unsupported: *hiptensor-default, form: struct, proof: both}
  cutensorComputeDescriptor_t: {hip: hiptensorComputeDescriptor_t, type: "cutensorComputeDescriptor *", since: "7.0"}
  cutensorComputeType_t: {hip: hiptensorComputeDescriptor_t, form: enum, since: "7.0"}
  cutensorContractionPlan_t: {hip: hiptensorContractionPlan_t, cuda_removed: "2.0"}
  cutensorDataType_t: {hip: hiptensorDataType_t, type: cudaDataType_t, since: "7.0"}
  cutensorHandle: {hip: hiptensorHandle, form: struct, since: "7.0"}
  cutensorHandle_t: {hip: hiptensorHandle_t, type: "cutensorHandle *"}
  cutensorJitMode_t: {hip: hiptensorJitMode_t, form: enum, since: "7.0"}
  cutensorLoggerCallback_t: {hip: hiptensorLoggerCallback_t, type: "void (*)(int, const char *, const char *)"}
  cutensorMgAlgo_t: {unsupported: *hiptensor-works, form: enum, proof: both}
  cutensorMgContractionDescriptor_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgContractionDescriptor_t: {unsupported: *hiptensor-works, type: "cutensorMgContractionDescriptor_s *", proof: both}
  cutensorMgContractionFind_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgContractionFind_t: {unsupported: *hiptensor-works, type: "cutensorMgContractionFind_s *", proof: both}
  cutensorMgContractionFindAttribute_t: {unsupported: *hiptensor-works, form: enum, proof: both}
  cutensorMgContractionPlan_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgContractionPlan_t: {unsupported: *hiptensor-works, type: "cutensorMgContractionPlan_s *", proof: both}
  cutensorMgCopyDescriptor_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgCopyDescriptor_t: {unsupported: *hiptensor-works, type: "cutensorMgCopyDescriptor_s *", proof: both}
  cutensorMgCopyPlan_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgCopyPlan_t: {unsupported: *hiptensor-works, type: "cutensorMgCopyPlan_s *", proof: both}
  cutensorMgHandle_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgHandle_t: {unsupported: *hiptensor-works, type: "cutensorMgHandle_s *", proof: both}
  cutensorMgHostDevice_t: {unsupported: *hiptensor-works, form: enum, proof: both}
  cutensorMgTensorDescriptor_s: {unsupported: *hiptensor-works, form: struct, proof: both}
  cutensorMgTensorDescriptor_t: {unsupported: *hiptensor-works, type: "cutensorMgTensorDescriptor_s *", proof: both}
  cutensorOperationDescriptor: {hip: hiptensorOperationDescriptor, form: struct, since: "7.0"}
  cutensorOperationDescriptor_t: {hip: hiptensorOperationDescriptor_t, type: "cutensorOperationDescriptor *", since: "7.0"}
  cutensorOperationDescriptorAttribute_t: {hip: hiptensorOperationDescriptorAttribute_t, form: enum, since: "7.0"}
  cutensorOperator_t: {hip: hiptensorOperator_t, form: enum}
  cutensorPlan: {hip: hiptensorPlan, form: struct, since: "7.0"}
  cutensorPlan_t: {hip: hiptensorPlan_t, type: "cutensorPlan *", since: "7.0"}
  cutensorPlanAttribute_t: {hip: hiptensorPlanAttribute_t, form: enum, since: "7.0"}
  cutensorPlanPreference: {hip: hiptensorPlanPreference, form: struct, since: "7.0"}
  cutensorPlanPreference_t: {hip: hiptensorPlanPreference_t, type: "cutensorPlanPreference *", since: "7.0"}
  cutensorPlanPreferenceAttribute_t: {hip: hiptensorPlanPreferenceAttribute_t, form: enum, since: "7.0"}
  cutensorStatus_t: {hip: hiptensorStatus_t, form: enum}
  cutensorTensorDescriptor: {hip: hiptensorTensorDescriptor, form: struct, since: "7.0"}
  cutensorTensorDescriptor_t: {hip: hiptensorTensorDescriptor_t, type: "cutensorTensorDescriptor *"}
  cutensorWorksizePreference_t: {hip: hiptensorWorksizePreference_t, form: enum}

constants:
  CUTENSOR_AUTOTUNE_INCREMENTAL: {hip: HIPTENSOR_AUTOTUNE_MODE_INCREMENTAL, type: int, since: "7.0", cuda_removed: "2.0"}
  CUTENSOR_AUTOTUNE_NONE: {hip: HIPTENSOR_AUTOTUNE_MODE_NONE, type: int, since: "7.0", cuda_removed: "2.0"}
  CUTENSOR_C_MIN_16F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_C_MIN_32F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_C_MIN_64F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_C_MIN_TF32: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_MAJOR: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 2, proof: both}
  CUTENSOR_MINOR: {unsupported: *library-version, value: 5, proof: both}
  CUTENSOR_PATCH: {unsupported: *library-version, value: 0, proof: both}
  CUTENSOR_R_MIN_16BF: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_16F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_32F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_32I: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_32U: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_64F: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_8I: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_8U: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_R_MIN_TF32: {unsupported: *hiptensor-default, type: int, cuda_removed: "2.0"}
  CUTENSOR_VERSION: {unsupported: *library-version, value: 20500, proof: both}
  CUTENSOR_WORKSPACE_RECOMMENDED: {hip: HIPTENSOR_WORKSPACE_RECOMMENDED, type: int, cuda_removed: "2.0"}
  CUTENSOR_ALGO_DEFAULT_PATIENT: {hip: HIPTENSOR_ALGO_DEFAULT_PATIENT, type: cutensorAlgo_t, value: -6}
  CUTENSOR_ALGO_GETT: {unsupported: *hiptensor-default, type: cutensorAlgo_t, value: -4, proof: both}
  CUTENSOR_ALGO_TGETT: {unsupported: *hiptensor-default, type: cutensorAlgo_t, value: -3, proof: both}
  CUTENSOR_ALGO_TTGT: {unsupported: *hiptensor-default, type: cutensorAlgo_t, value: -2, proof: both}
  CUTENSOR_ALGO_DEFAULT: {hip: HIPTENSOR_ALGO_DEFAULT, type: cutensorAlgo_t, value: -1}
  CUTENSOR_AUTOTUNE_MODE_NONE: {hip: HIPTENSOR_AUTOTUNE_MODE_NONE, type: cutensorAutotuneMode_t, value: 0, since: "7.0"}
  CUTENSOR_AUTOTUNE_MODE_INCREMENTAL: {hip: HIPTENSOR_AUTOTUNE_MODE_INCREMENTAL, type: cutensorAutotuneMode_t, value: 1, since: "7.0"}
  CUTENSOR_CACHE_MODE_NONE: {hip: HIPTENSOR_CACHE_MODE_NONE, type: cutensorCacheMode_t, value: 0, since: "7.0"}
  CUTENSOR_CACHE_MODE_PEDANTIC: {hip: HIPTENSOR_CACHE_MODE_PEDANTIC, type: cutensorCacheMode_t, value: 1, since: "7.0"}
  CUTENSOR_COMPUTE_16F: {hip: HIPTENSOR_COMPUTE_DESC_16F, type: cutensorComputeType_t, value: 1, since: "7.0"}
  CUTENSOR_COMPUTE_32F: {hip: HIPTENSOR_COMPUTE_DESC_32F, type: cutensorComputeType_t, value: 4, since: "7.0"}
  CUTENSOR_COMPUTE_64F: {hip: HIPTENSOR_COMPUTE_DESC_64F, type: cutensorComputeType_t, value: 16, since: "7.0"}
  CUTENSOR_COMPUTE_8U: {hip: HIPTENSOR_COMPUTE_DESC_8U, type: cutensorComputeType_t, value: 64, since: "7.0"}
  CUTENSOR_COMPUTE_32U: {hip: HIPTENSOR_COMPUTE_DESC_32U, type: cutensorComputeType_t, value: 128, since: "7.0"}
  CUTENSOR_COMPUTE_8I: {hip: HIPTENSOR_COMPUTE_DESC_8I, type: cutensorComputeType_t, value: 256, since: "7.0"}
  CUTENSOR_COMPUTE_32I: {hip: HIPTENSOR_COMPUTE_DESC_32I, type: cutensorComputeType_t, value: 512, since: "7.0"}
  CUTENSOR_COMPUTE_16BF: {hip: HIPTENSOR_COMPUTE_DESC_16BF, type: cutensorComputeType_t, value: 1024, since: "7.0"}
  CUTENSOR_COMPUTE_TF32: {unsupported: *hiptensor-default, type: cutensorComputeType_t, value: 4096, proof: both}
  CUTENSOR_COMPUTE_3XTF32: {unsupported: *hiptensor-default, type: cutensorComputeType_t, value: 8192, proof: both}
  CUTENSOR_JIT_MODE_NONE: {hip: HIPTENSOR_JIT_MODE_NONE, type: cutensorJitMode_t, value: 0, since: "7.0"}
  CUTENSOR_JIT_MODE_DEFAULT: {hip: HIPTENSOR_JIT_MODE_DEFAULT, type: cutensorJitMode_t, value: 1, since: "7.0"}
  CUTENSORMG_ALGO_DEFAULT: {unsupported: *hiptensor-works, type: cutensorMgAlgo_t, value: -1, proof: both}
  CUTENSORMG_CONTRACTION_FIND_ATTRIBUTE_MAX: {unsupported: *hiptensor-works, type: cutensorMgContractionFindAttribute_t, value: 65535, proof: both}
  CUTENSOR_MG_DEVICE_HOST_PINNED: {unsupported: *hiptensor-works, type: cutensorMgHostDevice_t, value: -2, proof: both}
  CUTENSOR_MG_DEVICE_HOST: {unsupported: *hiptensor-works, type: cutensorMgHostDevice_t, value: -1, proof: both}
  CUTENSOR_OPERATION_DESCRIPTOR_TAG: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_TAG, type: cutensorOperationDescriptorAttribute_t, value: 0, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE, type: cutensorOperationDescriptorAttribute_t, value: 1, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_FLOPS: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_FLOPS, type: cutensorOperationDescriptorAttribute_t, value: 2, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES, type: cutensorOperationDescriptorAttribute_t, value: 3, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT, type: cutensorOperationDescriptorAttribute_t, value: 4, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT, type: cutensorOperationDescriptorAttribute_t, value: 5, since: "7.0"}
  CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE: {hip: HIPTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE, type: cutensorOperationDescriptorAttribute_t, value: 6, since: "7.0"}
  CUTENSOR_OP_IDENTITY: {hip: HIPTENSOR_OP_IDENTITY, type: cutensorOperator_t, value: 1}
  CUTENSOR_OP_SQRT: {hip: HIPTENSOR_OP_SQRT, type: cutensorOperator_t, value: 2, since: "6.2"}
  CUTENSOR_OP_ADD: {hip: HIPTENSOR_OP_ADD, type: cutensorOperator_t, value: 3, since: "6.3"}
  CUTENSOR_OP_MUL: {hip: HIPTENSOR_OP_MUL, type: cutensorOperator_t, value: 5, since: "6.3"}
  CUTENSOR_OP_MAX: {hip: HIPTENSOR_OP_MAX, type: cutensorOperator_t, value: 6, since: "6.3"}
  CUTENSOR_OP_MIN: {hip: HIPTENSOR_OP_MIN, type: cutensorOperator_t, value: 7, since: "6.3"}
  CUTENSOR_OP_RELU: {hip: HIPTENSOR_OP_RELU, type: cutensorOperator_t, value: 8, since: "7.0"}
  CUTENSOR_OP_CONJ: {hip: HIPTENSOR_OP_CONJ, type: cutensorOperator_t, value: 9, since: "7.0"}
  CUTENSOR_OP_RCP: {hip: HIPTENSOR_OP_RCP, type: cutensorOperator_t, value: 10, since: "7.0"}
  CUTENSOR_OP_SIGMOID: {hip: HIPTENSOR_OP_SIGMOID, type: cutensorOperator_t, value: 11, since: "7.0"}
  CUTENSOR_OP_TANH: {hip: HIPTENSOR_OP_TANH, type: cutensorOperator_t, value: 12, since: "7.0"}
  CUTENSOR_OP_EXP: {hip: HIPTENSOR_OP_EXP, type: cutensorOperator_t, value: 22, since: "7.0"}
  CUTENSOR_OP_LOG: {hip: HIPTENSOR_OP_LOG, type: cutensorOperator_t, value: 23, since: "7.0"}
  CUTENSOR_OP_ABS: {hip: HIPTENSOR_OP_ABS, type: cutensorOperator_t, value: 24, since: "7.0"}
  CUTENSOR_OP_NEG: {hip: HIPTENSOR_OP_NEG, type: cutensorOperator_t, value: 25, since: "7.0"}
  CUTENSOR_OP_SIN: {hip: HIPTENSOR_OP_SIN, type: cutensorOperator_t, value: 26, since: "7.0"}
  CUTENSOR_OP_COS: {hip: HIPTENSOR_OP_COS, type: cutensorOperator_t, value: 27, since: "7.0"}
  CUTENSOR_OP_TAN: {hip: HIPTENSOR_OP_TAN, type: cutensorOperator_t, value: 28, since: "7.0"}
  CUTENSOR_OP_SINH: {hip: HIPTENSOR_OP_SINH, type: cutensorOperator_t, value: 29, since: "7.0"}
  CUTENSOR_OP_COSH: {hip: HIPTENSOR_OP_COSH, type: cutensorOperator_t, value: 30, since: "7.0"}
  CUTENSOR_OP_ASIN: {hip: HIPTENSOR_OP_ASIN, type: cutensorOperator_t, value: 31, since: "7.0"}
  CUTENSOR_OP_ACOS: {hip: HIPTENSOR_OP_ACOS, type: cutensorOperator_t, value: 32, since: "7.0"}
  CUTENSOR_OP_ATAN: {hip: HIPTENSOR_OP_ATAN, type: cutensorOperator_t, value: 33, since: "7.0"}
  CUTENSOR_OP_ASINH: {hip: HIPTENSOR_OP_ASINH, type: cutensorOperator_t, value: 34, since: "7.0"}
  CUTENSOR_OP_ACOSH: {hip: HIPTENSOR_OP_ACOSH, type: cutensorOperator_t, value: 35, since: "7.0"}
  CUTENSOR_OP_ATANH: {hip: HIPTENSOR_OP_ATANH, type: cutensorOperator_t, value: 36, since: "7.0"}
  CUTENSOR_OP_CEIL: {hip: HIPTENSOR_OP_CEIL, type: cutensorOperator_t, value: 37, since: "7.0"}
  CUTENSOR_OP_FLOOR: {hip: HIPTENSOR_OP_FLOOR, type: cutensorOperator_t, value: 38, since: "7.0"}
  CUTENSOR_OP_MISH: {unsupported: *hiptensor-default, type: cutensorOperator_t, value: 39, proof: both}
  CUTENSOR_OP_SWISH: {unsupported: *hiptensor-default, type: cutensorOperator_t, value: 40, proof: both}
  CUTENSOR_OP_SOFT_PLUS: {unsupported: *hiptensor-default, type: cutensorOperator_t, value: 41, proof: both}
  CUTENSOR_OP_SOFT_SIGN: {unsupported: *hiptensor-default, type: cutensorOperator_t, value: 42, proof: both}
  CUTENSOR_OP_UNKNOWN: {hip: HIPTENSOR_OP_UNKNOWN, type: cutensorOperator_t, value: 126}
  CUTENSOR_PLAN_REQUIRED_WORKSPACE: {hip: HIPTENSOR_PLAN_REQUIRED_WORKSPACE, type: cutensorPlanAttribute_t, value: 0, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE: {hip: HIPTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE, type: cutensorPlanPreferenceAttribute_t, value: 0, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_CACHE_MODE: {hip: HIPTENSOR_PLAN_PREFERENCE_CACHE_MODE, type: cutensorPlanPreferenceAttribute_t, value: 1, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT: {hip: HIPTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT, type: cutensorPlanPreferenceAttribute_t, value: 2, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_ALGO: {hip: HIPTENSOR_PLAN_PREFERENCE_ALGO, type: cutensorPlanPreferenceAttribute_t, value: 3, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK: {hip: HIPTENSOR_PLAN_PREFERENCE_KERNEL_RANK, type: cutensorPlanPreferenceAttribute_t, value: 4, since: "7.0"}
  CUTENSOR_PLAN_PREFERENCE_JIT: {hip: HIPTENSOR_PLAN_PREFERENCE_JIT, type: cutensorPlanPreferenceAttribute_t, value: 5, since: "7.0"}
  CUTENSOR_STATUS_SUCCESS: {hip: HIPTENSOR_STATUS_SUCCESS, type: cutensorStatus_t, value: 0}
  CUTENSOR_STATUS_NOT_INITIALIZED: {hip: HIPTENSOR_STATUS_NOT_INITIALIZED, type: cutensorStatus_t, value: 1}
  CUTENSOR_STATUS_ALLOC_FAILED: {hip: HIPTENSOR_STATUS_ALLOC_FAILED, type: cutensorStatus_t, value: 3}
  CUTENSOR_STATUS_INVALID_VALUE: {hip: HIPTENSOR_STATUS_INVALID_VALUE, type: cutensorStatus_t, value: 7}
  CUTENSOR_STATUS_ARCH_MISMATCH: {hip: HIPTENSOR_STATUS_ARCH_MISMATCH, type: cutensorStatus_t, value: 8}
  CUTENSOR_STATUS_MAPPING_ERROR: {unsupported: &hiptensor-never "hipTensor never returns this status; remove the case", type: cutensorStatus_t, value: 11, proof: both}
  CUTENSOR_STATUS_EXECUTION_FAILED: {hip: HIPTENSOR_STATUS_EXECUTION_FAILED, type: cutensorStatus_t, value: 13}
  CUTENSOR_STATUS_INTERNAL_ERROR: {hip: HIPTENSOR_STATUS_INTERNAL_ERROR, type: cutensorStatus_t, value: 14}
  CUTENSOR_STATUS_NOT_SUPPORTED: {hip: HIPTENSOR_STATUS_NOT_SUPPORTED, type: cutensorStatus_t, value: 15}
  CUTENSOR_STATUS_LICENSE_ERROR: {unsupported: *hiptensor-never, type: cutensorStatus_t, value: 16, proof: both}
  CUTENSOR_STATUS_CUBLAS_ERROR: {unsupported: *hiptensor-never, type: cutensorStatus_t, value: 17, proof: both}
  CUTENSOR_STATUS_CUDA_ERROR: {unsupported: *hiptensor-never, type: cutensorStatus_t, value: 18, proof: both}
  CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE: {hip: HIPTENSOR_STATUS_INSUFFICIENT_WORKSPACE, type: cutensorStatus_t, value: 19}
  CUTENSOR_STATUS_INSUFFICIENT_DRIVER: {hip: HIPTENSOR_STATUS_INSUFFICIENT_DRIVER, type: cutensorStatus_t, value: 20}
  CUTENSOR_STATUS_IO_ERROR: {hip: HIPTENSOR_STATUS_IO_ERROR, type: cutensorStatus_t, value: 21}
  CUTENSOR_WORKSPACE_MIN: {hip: HIPTENSOR_WORKSPACE_MIN, type: cutensorWorksizePreference_t, value: 1}
  CUTENSOR_WORKSPACE_DEFAULT: {hip: HIPTENSOR_WORKSPACE_DEFAULT, type: cutensorWorksizePreference_t, value: 2, since: "7.0"}
  CUTENSOR_WORKSPACE_MAX: {hip: HIPTENSOR_WORKSPACE_MAX, type: cutensorWorksizePreference_t, value: 3}

variables:
  CUTENSOR_C_16BF: {hip: HIPTENSOR_C_16BF, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_16F: {hip: HIPTENSOR_C_16F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_16I: {hip: HIPTENSOR_C_16I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_16U: {hip: HIPTENSOR_C_16U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_32F: {hip: HIPTENSOR_C_32F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_32I: {hip: HIPTENSOR_C_32I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_32U: {hip: HIPTENSOR_C_32U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_4I: {hip: HIPTENSOR_C_4I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_4U: {hip: HIPTENSOR_C_4U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_64F: {hip: HIPTENSOR_C_64F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_64I: {hip: HIPTENSOR_C_64I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_64U: {hip: HIPTENSOR_C_64U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_8I: {hip: HIPTENSOR_C_8I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_C_8U: {hip: HIPTENSOR_C_8U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_COMPUTE_DESC_16BF: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_16F: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_32F: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_3XTF32: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_4X16F: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_64F: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_8XINT8: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_9X16BF: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_COMPUTE_DESC_TF32: {unsupported: *hiptensor-default, type: "const cutensorComputeDescriptor_t", proof: both}
  CUTENSOR_R_16BF: {hip: HIPTENSOR_R_16BF, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_16F: {hip: HIPTENSOR_R_16F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_16I: {hip: HIPTENSOR_R_16I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_16U: {hip: HIPTENSOR_R_16U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_32F: {hip: HIPTENSOR_R_32F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_32I: {hip: HIPTENSOR_R_32I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_32U: {hip: HIPTENSOR_R_32U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_4I: {hip: HIPTENSOR_R_4I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_4U: {hip: HIPTENSOR_R_4U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_64F: {hip: HIPTENSOR_R_64F, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_64I: {hip: HIPTENSOR_R_64I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_64U: {hip: HIPTENSOR_R_64U, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_8I: {hip: HIPTENSOR_R_8I, type: "const cutensorDataType_t", since: "7.0"}
  CUTENSOR_R_8U: {hip: HIPTENSOR_R_8U, type: "const cutensorDataType_t", since: "7.0"}

macros:
  CUTENSOR_EXTERN: {unsupported: *hiptensor-default, proof: both}
