// The JIT options and the run-time linker, which HIP's NVIDIA back end lacks.
#ifndef CU2HIP_JIT_H
#define CU2HIP_JIT_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

// Macros serve C too, and cannot collide with a function or type that a later HIP declares.
#if !CU2HIP_FOR_AMD

#ifndef hipJitOptionMaxRegisters
#define hipJitOptionMaxRegisters CU_JIT_MAX_REGISTERS
#define hipJitOptionThreadsPerBlock CU_JIT_THREADS_PER_BLOCK
#define hipJitOptionWallTime CU_JIT_WALL_TIME
#define hipJitOptionInfoLogBuffer CU_JIT_INFO_LOG_BUFFER
#define hipJitOptionInfoLogBufferSizeBytes CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES
#define hipJitOptionErrorLogBuffer CU_JIT_ERROR_LOG_BUFFER
#define hipJitOptionErrorLogBufferSizeBytes CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
#define hipJitOptionOptimizationLevel CU_JIT_OPTIMIZATION_LEVEL
#define hipJitOptionTargetFromContext CU_JIT_TARGET_FROM_CUCONTEXT
#define hipJitOptionTarget CU_JIT_TARGET
#define hipJitOptionFallbackStrategy CU_JIT_FALLBACK_STRATEGY
#define hipJitOptionGenerateDebugInfo CU_JIT_GENERATE_DEBUG_INFO
#define hipJitOptionLogVerbose CU_JIT_LOG_VERBOSE
#define hipJitOptionGenerateLineInfo CU_JIT_GENERATE_LINE_INFO
#define hipJitOptionCacheMode CU_JIT_CACHE_MODE
#define hipJitOptionSm3xOpt CU_JIT_NEW_SM3X_OPT
#define hipJitOptionFastCompile CU_JIT_FAST_COMPILE
#define hipJitOptionGlobalSymbolNames CU_JIT_GLOBAL_SYMBOL_NAMES
#define hipJitOptionGlobalSymbolAddresses CU_JIT_GLOBAL_SYMBOL_ADDRESSES
#define hipJitOptionGlobalSymbolCount CU_JIT_GLOBAL_SYMBOL_COUNT
#define hipJitOptionLto CU_JIT_LTO
#define hipJitOptionFtz CU_JIT_FTZ
#define hipJitOptionPrecDiv CU_JIT_PREC_DIV
#define hipJitOptionPrecSqrt CU_JIT_PREC_SQRT
#define hipJitOptionFma CU_JIT_FMA
#define hipJitOptionPositionIndependentCode CU_JIT_POSITION_INDEPENDENT_CODE
#define hipJitOptionMinCTAPerSM CU_JIT_MIN_CTA_PER_SM
#define hipJitOptionMaxThreadsPerBlock CU_JIT_MAX_THREADS_PER_BLOCK
#define hipJitOptionOverrideDirectiveValues CU_JIT_OVERRIDE_DIRECTIVE_VALUES
#define hipJitOptionNumOptions CU_JIT_NUM_OPTIONS
#endif

#ifndef hipJitCacheOptionNone
#define hipJitCacheOptionNone CU_JIT_CACHE_OPTION_NONE
#define hipJitCacheOptionCG CU_JIT_CACHE_OPTION_CG
#define hipJitCacheOptionCA CU_JIT_CACHE_OPTION_CA
#define hipJitPreferPTX CU_PREFER_PTX
#define hipJitPreferBinary CU_PREFER_BINARY
#define hipJitInputCubin CU_JIT_INPUT_CUBIN
#define hipJitInputPtx CU_JIT_INPUT_PTX
#define hipJitInputFatBinary CU_JIT_INPUT_FATBINARY
#define hipJitInputObject CU_JIT_INPUT_OBJECT
#define hipJitInputLibrary CU_JIT_INPUT_LIBRARY
#define hipJitInputNvvm CU_JIT_INPUT_NVVM
#define hipJitNumLegacyInputTypes CU_JIT_NUM_INPUT_TYPES
#define hipJitCacheMode CUjit_cacheMode
#define hipJitFallback CUjit_fallback
#define hipJitInputType CUjitInputType
#define hipLinkState_t CUlinkState
#define ihipLinkState_t CUlinkState_st
#endif

#ifndef hipLinkAddData
#define hipLinkAddData(...) hipCUResultTohipError(cuLinkAddData(__VA_ARGS__))
#define hipLinkAddFile(...) hipCUResultTohipError(cuLinkAddFile(__VA_ARGS__))
#define hipLinkComplete(...) hipCUResultTohipError(cuLinkComplete(__VA_ARGS__))
#define hipLinkCreate(...) hipCUResultTohipError(cuLinkCreate(__VA_ARGS__))
#define hipLinkDestroy(...) hipCUResultTohipError(cuLinkDestroy(__VA_ARGS__))
#endif

#endif

#endif
