// Tells the support headers which platform and compiler they serve.
#ifndef CU2HIP_PLATFORM_H
#define CU2HIP_PLATFORM_H

#if defined(__HIP__) || defined(__CUDACC__)
#include <hip/hip_runtime.h>
#endif

// 1 when building for AMD, with any compiler.
#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__HIP_PLATFORM_NVCC__) || (defined(__CUDACC__) && !defined(__HIP__))
#define CU2HIP_FOR_AMD 0
#else
#define CU2HIP_FOR_AMD 1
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
