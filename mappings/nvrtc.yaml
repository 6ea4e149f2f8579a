# yaml-language-server: $schema=schema.json
version: 1
library: nvrtc
title: NVRTC
prefixes: {nvrtc: hiprtc, NVRTC_: HIPRTC_}
returns: nvrtcResult

headers:
  nvrtc.h: hip/hiprtc.h

functions:
  nvrtcAddNameExpression: hiprtcAddNameExpression
  nvrtcCompileProgram: {hip: hiprtcCompileProgram, casts: {2: "const char **"}}
  nvrtcCreateProgram: {hip: hiprtcCreateProgram, casts: {4: "const char **", 5: "const char **"}}
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: {hip: hiprtcGetCode, note: &gives-code "it gives a code object on AMD and PTX on NVIDIA; hipModuleLoadData takes both"}
  nvrtcGetCUBINSize: {hip: hiprtcGetCodeSize, note: *gives-code}
  nvrtcGetErrorString: {hip: hiprtcGetErrorString, type: "const char *"}
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetLTOIR: {unsupported: &hiprtcgetcode-code "use hiprtcGetCode for a code object, or hiprtcGetBitcode for bitcode"}
  nvrtcGetLTOIRSize: {unsupported: *hiprtcgetcode-code}
  nvrtcGetNumSupportedArchs: {unsupported: &read-gcnarchname "read gcnArchName from hipDeviceProp_t"}
  nvrtcGetNVVM: {unsupported: *hiprtcgetcode-code, cuda_removed: "13.0"}
  nvrtcGetNVVMSize: {unsupported: *hiprtcgetcode-code, cuda_removed: "13.0"}
  nvrtcGetOptiXIR: {unsupported: *hiprtcgetcode-code}
  nvrtcGetOptiXIRSize: {unsupported: *hiprtcgetcode-code}
  nvrtcGetPCHCreateStatus: {unsupported: &hiprtc-precompiled "hipRTC has no precompiled headers; remove it"}
  nvrtcGetPCHHeapSize: {unsupported: *hiprtc-precompiled}
  nvrtcGetPCHHeapSizeRequired: {unsupported: *hiprtc-precompiled}
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcGetPTX: hiprtcGetCode
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetSupportedArchs: {unsupported: *read-gcnarchname}
  nvrtcSetFlowCallback: {unsupported: *hiprtcgetcode-code}
  nvrtcSetPCHHeapSize: {unsupported: *hiprtc-precompiled}
  nvrtcVersion: hiprtcVersion

types:
  _nvrtcProgram: {hip: _hiprtcProgram, form: struct, platforms: [amd]}
  nvrtcProgram: {hip: hiprtcProgram, type: "_nvrtcProgram *"}
  nvrtcResult: {hip: hiprtcResult, form: enum}

constants:
  NVRTC_SUCCESS: {hip: HIPRTC_SUCCESS, type: nvrtcResult, value: 0}
  NVRTC_ERROR_OUT_OF_MEMORY: {hip: HIPRTC_ERROR_OUT_OF_MEMORY, type: nvrtcResult, value: 1}
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE: {hip: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE, type: nvrtcResult, value: 2}
  NVRTC_ERROR_INVALID_INPUT: {hip: HIPRTC_ERROR_INVALID_INPUT, type: nvrtcResult, value: 3}
  NVRTC_ERROR_INVALID_PROGRAM: {hip: HIPRTC_ERROR_INVALID_PROGRAM, type: nvrtcResult, value: 4}
  NVRTC_ERROR_INVALID_OPTION: {hip: HIPRTC_ERROR_INVALID_OPTION, type: nvrtcResult, value: 5}
  NVRTC_ERROR_COMPILATION: {hip: HIPRTC_ERROR_COMPILATION, type: nvrtcResult, value: 6}
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: {hip: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE, type: nvrtcResult, value: 7}
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: {hip: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, type: nvrtcResult, value: 8}
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: {hip: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, type: nvrtcResult, value: 9}
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: {hip: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID, type: nvrtcResult, value: 10}
  NVRTC_ERROR_INTERNAL_ERROR: {hip: HIPRTC_ERROR_INTERNAL_ERROR, type: nvrtcResult, value: 11}
  NVRTC_ERROR_TIME_FILE_WRITE_FAILED: {unsupported: &hiprtc-never "hipRTC never returns this status; remove the case", type: nvrtcResult, value: 12}
  NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: {unsupported: *hiprtc-never, type: nvrtcResult, value: 13}
  NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: {unsupported: *hiprtc-never, type: nvrtcResult, value: 14}
  NVRTC_ERROR_PCH_CREATE: {unsupported: *hiprtc-never, type: nvrtcResult, value: 15}
  NVRTC_ERROR_CANCELLED: {unsupported: *hiprtc-never, type: nvrtcResult, value: 16}
  NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: {unsupported: *hiprtc-never, type: nvrtcResult, value: 17}
