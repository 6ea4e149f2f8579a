// CUDA's version macros for both platforms. On NVIDIA each is CUDA's own. On AMD each has the level whose features
// HIP comes closest to; define it on the command line to choose another. NVIDIA's own macros are never defined here,
// because other libraries read them.
#ifndef CU2HIP_LEVELS_H
#define CU2HIP_LEVELS_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
// What the host is told of the device, so that it picks the code that was compiled.
#ifdef CU2HIP_CUDA_ARCH
enum { CU2HIP_COMPILED_ARCH = CU2HIP_CUDA_ARCH };
#else
enum { CU2HIP_COMPILED_ARCH = 800 };
#endif
#define CU2HIP_MAJOR(reported) ((void)(reported), CU2HIP_COMPILED_ARCH / 100)
#define CU2HIP_MINOR(reported) ((void)(reported), CU2HIP_COMPILED_ARCH % 100 / 10)
// As __CUDA_ARCH__ is, this is defined only while device code is compiled.
#if !defined(__HIP_DEVICE_COMPILE__)
#undef CU2HIP_CUDA_ARCH
#elif !defined(CU2HIP_CUDA_ARCH)
#define CU2HIP_CUDA_ARCH 800
#endif
#ifndef CU2HIP_CUDA_VERSION
#define CU2HIP_CUDA_VERSION 12000
#endif
#ifndef CU2HIP_CUDART_VERSION
#define CU2HIP_CUDART_VERSION 12000
#endif
#if defined(__HIP__) && !defined(CU2HIP_CUDACC_VER_MAJOR)
#define CU2HIP_CUDACC_VER_MAJOR 12
#endif
#if defined(__HIP__) && !defined(CU2HIP_CUDACC_VER_MINOR)
#define CU2HIP_CUDACC_VER_MINOR 0
#endif
#define CU2HIP_CUDACC_VER_BUILD 0

#else

#define CU2HIP_MAJOR(reported) (reported)
#define CU2HIP_MINOR(reported) (reported)
#undef CU2HIP_CUDA_ARCH
#ifdef __CUDA_ARCH__
#define CU2HIP_CUDA_ARCH __CUDA_ARCH__
#endif
#ifdef __CUDACC_VER_MAJOR__
#define CU2HIP_CUDACC_VER_MAJOR __CUDACC_VER_MAJOR__
#define CU2HIP_CUDACC_VER_MINOR __CUDACC_VER_MINOR__
#define CU2HIP_CUDACC_VER_BUILD __CUDACC_VER_BUILD__
#endif
#if defined(__CUDACC__) || defined(__HIP_PLATFORM_NVIDIA__) || __has_include(<cuda_runtime_api.h>)
#define CU2HIP_CUDA_VERSION CUDA_VERSION
#define CU2HIP_CUDART_VERSION CUDART_VERSION
#endif

#endif
#endif
