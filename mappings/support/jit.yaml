version: 1
library: support-jit
title: JIT options and the linker
support: jit.h
functions:
  cuLinkAddData: {hip: hipLinkAddData, since: "6.4", warning: &links-llvm "AMD links LLVM bitcode and SPIR-V, not PTX or cubin files"}
  cuLinkAddData_v2: {hip: hipLinkAddData, since: "6.4", warning: *links-llvm}
  cuLinkAddFile: {hip: hipLinkAddFile, since: "6.4", warning: *links-llvm}
  cuLinkAddFile_v2: {hip: hipLinkAddFile, since: "6.4", warning: *links-llvm}
  cuLinkComplete: {hip: hipLinkComplete, since: "6.4"}
  cuLinkCreate: {hip: hipLinkCreate, since: "6.4", warning: *links-llvm}
  cuLinkCreate_v2: {hip: hipLinkCreate, since: "6.4", warning: *links-llvm}
  cuLinkDestroy: {hip: hipLinkDestroy, since: "6.4"}
types:
  CUjit_cacheMode: {hip: hipJitCacheMode, since: "6.4"}
  CUjit_cacheMode_enum: {hip: hipJitCacheMode, since: "6.4", tagless: true}
  CUjit_fallback: {hip: hipJitFallback, since: "6.4"}
  CUjit_fallback_enum: {hip: hipJitFallback, since: "6.4", tagless: true}
  CUjitInputType: {hip: hipJitInputType, since: "6.4"}
  CUjitInputType_enum: {hip: hipJitInputType, since: "6.4", tagless: true}
  CUlinkState: {hip: hipLinkState_t, since: "6.4"}
  CUlinkState_st: {hip: ihipLinkState_t, since: "6.4"}
  cudaJit_CacheMode: {hip: hipJitCacheMode, since: "6.4", tagless: true}
  cudaJit_Fallback: {hip: hipJitFallback, since: "6.4", tagless: true}
constants:
  CU_JIT_MAX_REGISTERS: hipJitOptionMaxRegisters
  CU_JIT_THREADS_PER_BLOCK: hipJitOptionThreadsPerBlock
  CU_JIT_WALL_TIME: hipJitOptionWallTime
  CU_JIT_INFO_LOG_BUFFER: hipJitOptionInfoLogBuffer
  CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: hipJitOptionInfoLogBufferSizeBytes
  CU_JIT_ERROR_LOG_BUFFER: hipJitOptionErrorLogBuffer
  CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: hipJitOptionErrorLogBufferSizeBytes
  CU_JIT_OPTIMIZATION_LEVEL: hipJitOptionOptimizationLevel
  CU_JIT_TARGET_FROM_CUCONTEXT: hipJitOptionTargetFromContext
  CU_JIT_TARGET: hipJitOptionTarget
  CU_JIT_FALLBACK_STRATEGY: hipJitOptionFallbackStrategy
  CU_JIT_GENERATE_DEBUG_INFO: hipJitOptionGenerateDebugInfo
  CU_JIT_LOG_VERBOSE: hipJitOptionLogVerbose
  CU_JIT_GENERATE_LINE_INFO: hipJitOptionGenerateLineInfo
  CU_JIT_CACHE_MODE: hipJitOptionCacheMode
  CU_JIT_NEW_SM3X_OPT: hipJitOptionSm3xOpt
  CU_JIT_FAST_COMPILE: hipJitOptionFastCompile
  CU_JIT_GLOBAL_SYMBOL_NAMES: {hip: hipJitOptionGlobalSymbolNames, since: "6.4"}
  CU_JIT_GLOBAL_SYMBOL_ADDRESSES: {hip: hipJitOptionGlobalSymbolAddresses, since: "6.4"}
  CU_JIT_GLOBAL_SYMBOL_COUNT: {hip: hipJitOptionGlobalSymbolCount, since: "6.4"}
  CU_JIT_LTO: {hip: hipJitOptionLto, since: "6.4"}
  CU_JIT_FTZ: {hip: hipJitOptionFtz, since: "6.4"}
  CU_JIT_PREC_DIV: {hip: hipJitOptionPrecDiv, since: "6.4"}
  CU_JIT_PREC_SQRT: {hip: hipJitOptionPrecSqrt, since: "6.4"}
  CU_JIT_FMA: {hip: hipJitOptionFma, since: "6.4"}
  CU_JIT_POSITION_INDEPENDENT_CODE: {hip: hipJitOptionPositionIndependentCode, since: "6.4", hip_value: 25}
  CU_JIT_MIN_CTA_PER_SM: {hip: hipJitOptionMinCTAPerSM, since: "6.4", hip_value: 26}
  CU_JIT_MAX_THREADS_PER_BLOCK: {hip: hipJitOptionMaxThreadsPerBlock, since: "6.4", hip_value: 27}
  CU_JIT_OVERRIDE_DIRECTIVE_VALUES: {hip: hipJitOptionOverrideDirectiveValues, since: "6.4", hip_value: 28}
  CU_JIT_NUM_OPTIONS: {hip: hipJitOptionNumOptions, hip_value: 29}
  CU_JIT_CACHE_OPTION_NONE: {hip: hipJitCacheOptionNone, since: "6.4"}
  CU_JIT_CACHE_OPTION_CG: {hip: hipJitCacheOptionCG, since: "6.4"}
  CU_JIT_CACHE_OPTION_CA: {hip: hipJitCacheOptionCA, since: "6.4"}
  CU_PREFER_PTX: {hip: hipJitPreferPTX, since: "6.4"}
  CU_PREFER_BINARY: {hip: hipJitPreferBinary, since: "6.4"}
  CU_JIT_INPUT_CUBIN: {hip: hipJitInputCubin, since: "6.4"}
  CU_JIT_INPUT_PTX: {hip: hipJitInputPtx, since: "6.4"}
  CU_JIT_INPUT_FATBINARY: {hip: hipJitInputFatBinary, since: "6.4"}
  CU_JIT_INPUT_OBJECT: {hip: hipJitInputObject, since: "6.4"}
  CU_JIT_INPUT_LIBRARY: {hip: hipJitInputLibrary, since: "6.4"}
  CU_JIT_INPUT_NVVM: {hip: hipJitInputNvvm, since: "6.4"}
  CU_JIT_NUM_INPUT_TYPES: {hip: hipJitNumLegacyInputTypes, since: "6.4"}
  cudaJitCacheOptionNone: {hip: hipJitCacheOptionNone, since: "6.4"}
  cudaJitCacheOptionCG: {hip: hipJitCacheOptionCG, since: "6.4"}
  cudaJitCacheOptionCA: {hip: hipJitCacheOptionCA, since: "6.4"}
  cudaPreferPtx: {hip: hipJitPreferPTX, since: "6.4"}
  cudaPreferBinary: {hip: hipJitPreferBinary, since: "6.4"}
  cudaJitMaxRegisters: hipJitOptionMaxRegisters
  cudaJitThreadsPerBlock: hipJitOptionThreadsPerBlock
  cudaJitWallTime: hipJitOptionWallTime
  cudaJitInfoLogBuffer: hipJitOptionInfoLogBuffer
  cudaJitInfoLogBufferSizeBytes: hipJitOptionInfoLogBufferSizeBytes
  cudaJitErrorLogBuffer: hipJitOptionErrorLogBuffer
  cudaJitErrorLogBufferSizeBytes: hipJitOptionErrorLogBufferSizeBytes
  cudaJitOptimizationLevel: hipJitOptionOptimizationLevel
  cudaJitFallbackStrategy: hipJitOptionFallbackStrategy
  cudaJitGenerateDebugInfo: hipJitOptionGenerateDebugInfo
  cudaJitLogVerbose: hipJitOptionLogVerbose
  cudaJitGenerateLineInfo: hipJitOptionGenerateLineInfo
  cudaJitCacheMode: hipJitOptionCacheMode
  cudaJitPositionIndependentCode: {hip: hipJitOptionPositionIndependentCode, since: "6.4", hip_value: 25}
  cudaJitMinCtaPerSm: {hip: hipJitOptionMinCTAPerSM, since: "6.4", hip_value: 26}
  cudaJitMaxThreadsPerBlock: {hip: hipJitOptionMaxThreadsPerBlock, since: "6.4", hip_value: 27}
  cudaJitOverrideDirectiveValues: {hip: hipJitOptionOverrideDirectiveValues, since: "6.4", hip_value: 28}
