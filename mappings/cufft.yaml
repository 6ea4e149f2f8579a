# yaml-language-server: $schema=schema.json
version: 1
library: cufft
title: cuFFT
prefixes: {cufft: hipfft, CUFFT_: HIPFFT_}
returns: cufftResult
needs: [runtime, complex]

headers:
  cufft.h: {hip: hipfft/hipfft.h, defines: [CUFFTAPI, CU_COMPLEX_H_, _CUFFT_H_, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__]}
  cufftXt.h: {hip: hipfft/hipfftXt.h, defines: [CUFFTAPI, CU_COMPLEX_H_, _CUFFTXT_H_, _CUFFT_H_, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cudalibxt.h: {hip: hipfft/hipfftXt.h, defines: [__CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cufftw.h: {hip: hipfft/hipfftw.h, since: "7.2", platforms: [amd], defines: [CUFFTAPI, CU_COMPLEX_H_, _CUFFT_H_, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__], nvidia: cufftw.h, warning: "hipFFTW has the basic plans of FFTW, and not the advanced or guru ones"}

guards:
  _CUFFT_H_: HIPFFT_H_
  CUFFTAPI: HIPFFT_H_
  _CUFFTXT_H_: HIPFFTXT_H_

functions:
  cufftCreate: hipfftCreate
  cufftDestroy: hipfftDestroy
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: hipfftEstimateMany
  cufftExecC2C: hipfftExecC2C
  cufftExecC2R: hipfftExecC2R
  cufftExecD2Z: hipfftExecD2Z
  cufftExecR2C: hipfftExecR2C
  cufftExecZ2D: hipfftExecZ2D
  cufftExecZ2Z: hipfftExecZ2Z
  cufftGetPlanPropertyInt64: {unsupported: &hipfft-setting "hipFFT has no such setting; remove it"}
  cufftGetProperty: {hip: hipfftGetProperty, casts: {0: hipfftLibraryPropertyType}}
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: hipfftGetSizeMany
  cufftGetSizeMany64: hipfftGetSizeMany64
  cufftGetVersion: hipfftGetVersion
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: hipfftMakePlanMany
  cufftMakePlanMany64: hipfftMakePlanMany64
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: hipfftPlanMany
  cufftResetPlanProperty: {unsupported: *hipfft-setting}
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetPlanPropertyInt64: {unsupported: *hipfft-setting}
  cufftSetStream: hipfftSetStream
  cufftSetWorkArea: hipfftSetWorkArea
  cufftXtClearCallback: hipfftXtClearCallback
  cufftXtExec: hipfftXtExec
  cufftXtExecDescriptor: {hip: hipfftXtExecDescriptor, since: "6.0"}
  cufftXtExecDescriptorC2C: {hip: hipfftXtExecDescriptorC2C, since: "6.0"}
  cufftXtExecDescriptorC2R: {hip: hipfftXtExecDescriptorC2R, since: "6.0"}
  cufftXtExecDescriptorD2Z: {hip: hipfftXtExecDescriptorD2Z, since: "6.0"}
  cufftXtExecDescriptorR2C: {hip: hipfftXtExecDescriptorR2C, since: "6.0"}
  cufftXtExecDescriptorZ2D: {hip: hipfftXtExecDescriptorZ2D, since: "6.0"}
  cufftXtExecDescriptorZ2Z: {hip: hipfftXtExecDescriptorZ2Z, since: "6.0"}
  cufftXtFree: {hip: hipfftXtFree, since: "6.0"}
  cufftXtGetSizeMany: hipfftXtGetSizeMany
  cufftXtMakePlanMany: hipfftXtMakePlanMany
  cufftXtMalloc: {hip: hipfftXtMalloc, since: "6.0"}
  cufftXtMemcpy: {hip: hipfftXtMemcpy, since: "6.0"}
  cufftXtQueryPlan: {unsupported: &hipfft-multi "hipFFT lacks this multi-GPU feature; make a plan for each device"}
  cufftXtSetCallback: hipfftXtSetCallback
  cufftXtSetCallbackSharedSize: hipfftXtSetCallbackSharedSize
  cufftXtSetDistribution: {unsupported: *hipfft-multi, proof: none}
  cufftXtSetGPUs: {hip: hipfftXtSetGPUs, since: "6.0"}
  cufftXtSetJITCallback: {unsupported: &hipfftxtsetcallback-kernel "use hipfftXtSetCallback, or a kernel before or after the transform"}
  cufftXtSetWorkArea: {unsupported: *hipfft-multi}
  cufftXtSetWorkAreaPolicy: {unsupported: *hipfft-multi}

types:
  cudaLibXtCopyType: {unsupported: *hipfft-multi, type: cudaXtCopyType_t}
  cudaLibXtDesc: {hip: hipLibXtDesc, type: cudaLibXtDesc_t, since: "6.0"}
  cudaLibXtDesc_t: {hip: hipLibXtDesc_t, form: struct, since: "6.0"}
  cudaXtCopyType_t: {unsupported: *hipfft-multi, form: enum}
  cudaXtDesc: {hip: hipXtDesc, type: cudaXtDesc_t, since: "6.0"}
  cudaXtDesc_t: {hip: hipXtDesc, form: struct, tagless: true, since: "6.0"}
  cufftBox3d: {unsupported: *hipfft-multi, proof: none}
  cufftBox3d_t: {unsupported: *hipfft-multi, proof: none}
  cufftCallbackLoadC: {hip: hipfftCallbackLoadC, type: "cufftComplex (*)(void *, size_t, void *, void *)"}
  cufftCallbackLoadD: {hip: hipfftCallbackLoadD, type: "cufftDoubleReal (*)(void *, size_t, void *, void *)"}
  cufftCallbackLoadR: {hip: hipfftCallbackLoadR, type: "cufftReal (*)(void *, size_t, void *, void *)"}
  cufftCallbackLoadZ: {hip: hipfftCallbackLoadZ, type: "cufftDoubleComplex (*)(void *, size_t, void *, void *)"}
  cufftCallbackStoreC: {hip: hipfftCallbackStoreC, type: "void (*)(void *, size_t, cufftComplex, void *, void *)"}
  cufftCallbackStoreD: {hip: hipfftCallbackStoreD, type: "void (*)(void *, size_t, cufftDoubleReal, void *, void *)"}
  cufftCallbackStoreR: {hip: hipfftCallbackStoreR, type: "void (*)(void *, size_t, cufftReal, void *, void *)"}
  cufftCallbackStoreZ: {hip: hipfftCallbackStoreZ, type: "void (*)(void *, size_t, cufftDoubleComplex, void *, void *)"}
  cufftCompatibility: {unsupported: *hipfft-setting, type: cufftCompatibility_t}
  cufftCompatibility_t: {unsupported: *hipfft-setting, form: enum}
  cufftComplex: {hip: hipfftComplex, type: cuComplex}
  cufftDoubleComplex: {hip: hipfftDoubleComplex, type: cuDoubleComplex}
  cufftDoubleReal: {hip: hipfftDoubleReal, type: double}
  cufftHandle: {hip: hipfftHandle, type: int}
  cufftJITCallbackLoadC: {unsupported: *hipfftxtsetcallback-kernel, type: "cufftComplex (*)(void *, unsigned long long, void *, void *)"}
  cufftJITCallbackLoadD: {unsupported: *hipfftxtsetcallback-kernel, type: "cufftDoubleReal (*)(void *, unsigned long long, void *, void *)"}
  cufftJITCallbackLoadR: {unsupported: *hipfftxtsetcallback-kernel, type: "cufftReal (*)(void *, unsigned long long, void *, void *)"}
  cufftJITCallbackLoadZ: {unsupported: *hipfftxtsetcallback-kernel, type: "cufftDoubleComplex (*)(void *, unsigned long long, void *, void *)"}
  cufftJITCallbackStoreC: {unsupported: *hipfftxtsetcallback-kernel, type: "void (*)(void *, unsigned long long, cufftComplex, void *, void *)"}
  cufftJITCallbackStoreD: {unsupported: *hipfftxtsetcallback-kernel, type: "void (*)(void *, unsigned long long, cufftDoubleReal, void *, void *)"}
  cufftJITCallbackStoreR: {unsupported: *hipfftxtsetcallback-kernel, type: "void (*)(void *, unsigned long long, cufftReal, void *, void *)"}
  cufftJITCallbackStoreZ: {unsupported: *hipfftxtsetcallback-kernel, type: "void (*)(void *, unsigned long long, cufftDoubleComplex, void *, void *)"}
  cufftProperty: {unsupported: *hipfft-setting, type: cufftProperty_t}
  cufftProperty_t: {unsupported: *hipfft-setting, form: enum}
  cufftReal: {hip: hipfftReal, type: float}
  cufftResult: {hip: hipfftResult, type: cufftResult_t}
  cufftResult_t: {hip: hipfftResult_t, form: enum}
  cufftType: {hip: hipfftType, type: cufftType_t}
  cufftType_t: {hip: hipfftType_t, form: enum}
  cufftXt1dFactors: {unsupported: *hipfft-multi, type: cufftXt1dFactors_t}
  cufftXt1dFactors_t: {unsupported: *hipfft-multi, form: struct}
  cufftXtCallbackType: {hip: hipfftXtCallbackType, type: cufftXtCallbackType_t}
  cufftXtCallbackType_t: {hip: hipfftXtCallbackType_t, form: enum}
  cufftXtCopyType: {hip: hipfftXtCopyType, type: cufftXtCopyType_t, since: "6.0"}
  cufftXtCopyType_t: {hip: hipfftXtCopyType_t, form: enum, since: "6.0"}
  cufftXtQueryType: {unsupported: *hipfft-multi, type: cufftXtQueryType_t}
  cufftXtQueryType_t: {unsupported: *hipfft-multi, form: enum}
  cufftXtSubFormat: {hip: hipfftXtSubFormat, type: cufftXtSubFormat_t, since: "6.0"}
  cufftXtSubFormat_t: {hip: hipfftXtSubFormat_t, form: enum, since: "6.0"}
  cufftXtWorkAreaPolicy: {unsupported: *hipfft-multi, type: cufftXtWorkAreaPolicy_t}
  cufftXtWorkAreaPolicy_t: {unsupported: *hipfft-multi, form: enum}
  libFormat: {hip: hiplibFormat, type: libFormat_t, since: "6.0"}
  libFormat_t: {hip: hiplibFormat, form: enum, tagless: true, since: "6.0"}

constants:
  CUFFT_FORWARD: {hip: HIPFFT_FORWARD, value: -1}
  CUFFT_INVERSE: {hip: HIPFFT_BACKWARD, value: 1}
  CUFFT_PLAN_NULL: {unsupported: *hipfft-setting, value: -1}
  CUFFT_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 11300}
  CUFFT_VER_BUILD: {unsupported: *library-version, value: 4}
  CUFFT_VER_MAJOR: {unsupported: *library-version, value: 11}
  CUFFT_VER_MINOR: {unsupported: *library-version, value: 3}
  CUFFT_VER_PATCH: {unsupported: *library-version, value: 0}
  MAX_CUDA_DESCRIPTOR_GPUS: {unsupported: *hipfft-setting, value: 64}
  MAX_CUFFT_ERROR: {unsupported: *hipfft-setting, value: 17}
  LIB_XT_COPY_HOST_TO_DEVICE: {unsupported: *hipfft-multi, type: cudaXtCopyType_t, value: 0}
  LIB_XT_COPY_DEVICE_TO_HOST: {unsupported: *hipfft-multi, type: cudaXtCopyType_t, value: 1}
  LIB_XT_COPY_DEVICE_TO_DEVICE: {unsupported: *hipfft-multi, type: cudaXtCopyType_t, value: 2}
  CUFFT_COMPATIBILITY_DEFAULT: {unsupported: *hipfft-setting, type: cufftCompatibility_t, value: 1}
  CUFFT_COMPATIBILITY_FFTW_PADDING: {unsupported: *hipfft-setting, type: cufftCompatibility_t, value: 1}
  NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: {unsupported: *hipfft-setting, type: cufftProperty_t, value: 1}
  NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: {unsupported: *hipfft-setting, type: cufftProperty_t, value: 2}
  CUFFT_SUCCESS: {hip: HIPFFT_SUCCESS, type: cufftResult_t, value: 0}
  CUFFT_INVALID_PLAN: {hip: HIPFFT_INVALID_PLAN, type: cufftResult_t, value: 1}
  CUFFT_ALLOC_FAILED: {hip: HIPFFT_ALLOC_FAILED, type: cufftResult_t, value: 2}
  CUFFT_INVALID_TYPE: {hip: HIPFFT_INVALID_TYPE, type: cufftResult_t, value: 3}
  CUFFT_INVALID_VALUE: {hip: HIPFFT_INVALID_VALUE, type: cufftResult_t, value: 4}
  CUFFT_INTERNAL_ERROR: {hip: HIPFFT_INTERNAL_ERROR, type: cufftResult_t, value: 5}
  CUFFT_EXEC_FAILED: {hip: HIPFFT_EXEC_FAILED, type: cufftResult_t, value: 6}
  CUFFT_SETUP_FAILED: {hip: HIPFFT_SETUP_FAILED, type: cufftResult_t, value: 7}
  CUFFT_INVALID_SIZE: {hip: HIPFFT_INVALID_SIZE, type: cufftResult_t, value: 8}
  CUFFT_UNALIGNED_DATA: {hip: HIPFFT_UNALIGNED_DATA, type: cufftResult_t, value: 9}
  CUFFT_INCOMPLETE_PARAMETER_LIST: {hip: HIPFFT_INCOMPLETE_PARAMETER_LIST, type: cufftResult_t, value: 10, cuda_removed: "13.0"}
  CUFFT_INVALID_DEVICE: {hip: HIPFFT_INVALID_DEVICE, type: cufftResult_t, value: 11}
  CUFFT_PARSE_ERROR: {hip: HIPFFT_PARSE_ERROR, type: cufftResult_t, value: 12, cuda_removed: "13.0"}
  CUFFT_NO_WORKSPACE: {hip: HIPFFT_NO_WORKSPACE, type: cufftResult_t, value: 13}
  CUFFT_NOT_IMPLEMENTED: {hip: HIPFFT_NOT_IMPLEMENTED, type: cufftResult_t, value: 14}
  CUFFT_LICENSE_ERROR: {unsupported: &hipfft-never "hipFFT never returns this status; remove the case", type: cufftResult_t, value: 15, cuda_removed: "13.0"}
  CUFFT_NOT_SUPPORTED: {hip: HIPFFT_NOT_SUPPORTED, type: cufftResult_t, value: 16}
  CUFFT_MISSING_DEPENDENCY: {unsupported: *hipfft-never, type: cufftResult_t, value: 17}
  CUFFT_NVRTC_FAILURE: {unsupported: *hipfft-never, type: cufftResult_t, value: 18}
  CUFFT_NVJITLINK_FAILURE: {unsupported: *hipfft-never, type: cufftResult_t, value: 19}
  CUFFT_NVSHMEM_FAILURE: {unsupported: *hipfft-never, type: cufftResult_t, value: 20}
  CUFFT_C2C: {hip: HIPFFT_C2C, type: cufftType_t, value: 41}
  CUFFT_R2C: {hip: HIPFFT_R2C, type: cufftType_t, value: 42}
  CUFFT_C2R: {hip: HIPFFT_C2R, type: cufftType_t, value: 44}
  CUFFT_Z2Z: {hip: HIPFFT_Z2Z, type: cufftType_t, value: 105}
  CUFFT_D2Z: {hip: HIPFFT_D2Z, type: cufftType_t, value: 106}
  CUFFT_Z2D: {hip: HIPFFT_Z2D, type: cufftType_t, value: 108}
  CUFFT_CB_LD_COMPLEX: {hip: HIPFFT_CB_LD_COMPLEX, type: cufftXtCallbackType_t, value: 0}
  CUFFT_CB_LD_COMPLEX_DOUBLE: {hip: HIPFFT_CB_LD_COMPLEX_DOUBLE, type: cufftXtCallbackType_t, value: 1}
  CUFFT_CB_LD_REAL: {hip: HIPFFT_CB_LD_REAL, type: cufftXtCallbackType_t, value: 2}
  CUFFT_CB_LD_REAL_DOUBLE: {hip: HIPFFT_CB_LD_REAL_DOUBLE, type: cufftXtCallbackType_t, value: 3}
  CUFFT_CB_ST_COMPLEX: {hip: HIPFFT_CB_ST_COMPLEX, type: cufftXtCallbackType_t, value: 4}
  CUFFT_CB_ST_COMPLEX_DOUBLE: {hip: HIPFFT_CB_ST_COMPLEX_DOUBLE, type: cufftXtCallbackType_t, value: 5}
  CUFFT_CB_ST_REAL: {hip: HIPFFT_CB_ST_REAL, type: cufftXtCallbackType_t, value: 6}
  CUFFT_CB_ST_REAL_DOUBLE: {hip: HIPFFT_CB_ST_REAL_DOUBLE, type: cufftXtCallbackType_t, value: 7}
  CUFFT_CB_UNDEFINED: {hip: HIPFFT_CB_UNDEFINED, type: cufftXtCallbackType_t, value: 8}
  CUFFT_COPY_HOST_TO_DEVICE: {hip: HIPFFT_COPY_HOST_TO_DEVICE, type: cufftXtCopyType_t, value: 0, since: "6.0"}
  CUFFT_COPY_DEVICE_TO_HOST: {hip: HIPFFT_COPY_DEVICE_TO_HOST, type: cufftXtCopyType_t, value: 1, since: "6.0"}
  CUFFT_COPY_DEVICE_TO_DEVICE: {hip: HIPFFT_COPY_DEVICE_TO_DEVICE, type: cufftXtCopyType_t, value: 2, since: "6.0"}
  CUFFT_COPY_UNDEFINED: {hip: HIPFFT_COPY_UNDEFINED, type: cufftXtCopyType_t, value: 3, since: "6.0"}
  CUFFT_QUERY_1D_FACTORS: {unsupported: *hipfft-setting, type: cufftXtQueryType_t, value: 0}
  CUFFT_QUERY_UNDEFINED: {unsupported: *hipfft-setting, type: cufftXtQueryType_t, value: 1}
  CUFFT_XT_FORMAT_INPUT: {hip: HIPFFT_XT_FORMAT_INPUT, type: cufftXtSubFormat_t, value: 0, since: "6.0"}
  CUFFT_XT_FORMAT_OUTPUT: {hip: HIPFFT_XT_FORMAT_OUTPUT, type: cufftXtSubFormat_t, value: 1, since: "6.0"}
  CUFFT_XT_FORMAT_INPLACE: {hip: HIPFFT_XT_FORMAT_INPLACE, type: cufftXtSubFormat_t, value: 2, since: "6.0"}
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED: {hip: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED, type: cufftXtSubFormat_t, value: 3, since: "6.0"}
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: {hip: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED, type: cufftXtSubFormat_t, value: 4, since: "6.0"}
  CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: {unsupported: *hipfft-multi, type: cufftXtSubFormat_t, value: 5}
  CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: {unsupported: *hipfft-multi, type: cufftXtSubFormat_t, value: 6}
  CUFFT_FORMAT_UNDEFINED: {hip: HIPFFT_FORMAT_UNDEFINED, type: cufftXtSubFormat_t, value: 7, hip_value: 5, since: "6.0"}
  CUFFT_WORKAREA_MINIMAL: {unsupported: *hipfft-setting, type: cufftXtWorkAreaPolicy_t, value: 0}
  CUFFT_WORKAREA_USER: {unsupported: *hipfft-setting, type: cufftXtWorkAreaPolicy_t, value: 1}
  CUFFT_WORKAREA_PERFORMANCE: {unsupported: *hipfft-setting, type: cufftXtWorkAreaPolicy_t, value: 2}
  LIB_FORMAT_CUFFT: {unsupported: *hipfft-multi, type: libFormat_t, value: 0}
  LIB_FORMAT_UNDEFINED: {hip: HIPLIB_FORMAT_UNDEFINED, type: libFormat_t, value: 1, since: "6.0"}

fields:
  cudaLibXtDesc_t.version: {type: int, since: "6.0"}
  cudaLibXtDesc_t.descriptor: {type: "cudaXtDesc *", since: "6.0"}
  cudaLibXtDesc_t.library: {type: libFormat, since: "6.0"}
  cudaLibXtDesc_t.subFormat: {type: int, since: "6.0"}
  cudaLibXtDesc_t.libDescriptor: {type: "void *", since: "6.0"}
  cudaXtDesc_t.version: {type: int, since: "6.0"}
  cudaXtDesc_t.nGPUs: {type: int, since: "6.0"}
  cudaXtDesc_t.GPUs: {type: "int[64]", since: "6.0"}
  cudaXtDesc_t.data: {type: "void *[64]", since: "6.0"}
  cudaXtDesc_t.size: {type: "size_t[64]", since: "6.0"}
  cudaXtDesc_t.cudaXtState: {unsupported: "HIP's struct has no such field; leave it out, or set the fields that HIP has for the purpose", type: "void *"}
  cufftXt1dFactors_t.size: {type: "long long"}
  cufftXt1dFactors_t.stringCount: {type: "long long"}
  cufftXt1dFactors_t.stringLength: {type: "long long"}
  cufftXt1dFactors_t.substringLength: {type: "long long"}
  cufftXt1dFactors_t.factor1: {type: "long long"}
  cufftXt1dFactors_t.factor2: {type: "long long"}
  cufftXt1dFactors_t.stringMask: {type: "long long"}
  cufftXt1dFactors_t.substringMask: {type: "long long"}
  cufftXt1dFactors_t.factor1Mask: {type: "long long"}
  cufftXt1dFactors_t.factor2Mask: {type: "long long"}
  cufftXt1dFactors_t.stringShift: {type: int}
  cufftXt1dFactors_t.substringShift: {type: int}
  cufftXt1dFactors_t.factor1Shift: {type: int}
  cufftXt1dFactors_t.factor2Shift: {type: int}
