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

// CU2HIP_FUNCTION marks what host and device code can call. CU2HIP_PORTABLE marks its implementation, which NVIDIA's
// device code never reaches.
#if defined(__HIP__)
#define CU2HIP_FUNCTION __host__ __device__ inline
#define CU2HIP_PORTABLE __host__ __device__ inline
#elif defined(__CUDACC__)
#define CU2HIP_FUNCTION __host__ __device__ __forceinline__
#define CU2HIP_PORTABLE inline
#else
#define CU2HIP_FUNCTION inline
#define CU2HIP_PORTABLE inline
#endif

// The first expression in NVIDIA's device code, and the second everywhere else.
#if !CU2HIP_FOR_AMD && defined(__CUDA_ARCH__)
#define CU2HIP_CUDA_OR(cuda, ...) (cuda)
#else
#define CU2HIP_CUDA_OR(cuda, ...) (__VA_ARGS__)
#endif

// Marks a CUDA function that HIP lacks. Overload resolution prefers a plain function to a template, so ours steps aside
// when a later ROCm, or the program itself, declares the same one.
#define CU2HIP_FALLBACK template <int = 0>

#endif
