// Tells the support headers which platform and compiler they serve.
#ifndef CU2HIP_PLATFORM_H
#define CU2HIP_PLATFORM_H

// CU2HIP_FOR_AMD is 1 when building for AMD, with any compiler. CU2HIP_WITHOUT_HIP is 1 when building for NVIDIA from
// source that is still CUDA, where HIP's headers may not be installed.
#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__HIP_PLATFORM_NVCC__)
#define CU2HIP_FOR_AMD 0
#define CU2HIP_WITHOUT_HIP 0
#elif defined(__HIP__) || (defined(__HIP_PLATFORM_AMD__) && !defined(__CUDACC__))
#define CU2HIP_FOR_AMD 1
#define CU2HIP_WITHOUT_HIP 0
#elif defined(__CUDACC__) || __has_include(<cuda_runtime_api.h>)
#define CU2HIP_FOR_AMD 0
#define CU2HIP_WITHOUT_HIP 1
#else
#define CU2HIP_FOR_AMD 1
#define CU2HIP_WITHOUT_HIP 0
#endif

#if CU2HIP_WITHOUT_HIP
#include <cuda_runtime_api.h>
#elif defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_runtime.h>
#endif

// Marks what host and device code can call.
#if defined(__HIP__)
#define CU2HIP_FUNCTION __host__ __device__ inline
#elif defined(__CUDACC__)
#define CU2HIP_FUNCTION __host__ __device__ __forceinline__
#else
#define CU2HIP_FUNCTION inline
#endif

// On NVIDIA, defines `name` as CUDA's own `__name`, with all its overloads.
#define CU2HIP_FORWARD(name)                                                                                           \
  template <class... Arguments>                                                                                        \
  CU2HIP_FUNCTION auto name(Arguments... arguments) -> decltype(__##name(arguments...)) {                              \
    return __##name(arguments...);                                                                                     \
  }

// Marks a CUDA function that HIP lacks. Overload resolution prefers a plain function to a template, so ours steps aside
// when a later ROCm, or the program itself, declares the same one.
#define CU2HIP_FALLBACK template <int = 0>

#endif
