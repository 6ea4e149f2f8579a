// What nvcc gives a .cu file before its first line, as far as the rules reason about it.
#pragma once
#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 6
#define __CUDACC_VER_BUILD__ 0
#include "language.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;

// Clang looks these up by itself when it meets a launch.
int cudaConfigureCall(dim3, dim3, size_t = 0, void * = 0);
int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);

#define CU2HIP_MIN_MAX(Result, A, B)                                                                                   \
  Result min(A, B);                                                                                                    \
  Result max(A, B);
#define CU2HIP_MIXED_MIN_MAX(Result, Other)                                                                            \
  CU2HIP_MIN_MAX(Result, Result, Result)                                                                               \
  CU2HIP_MIN_MAX(Other, Other, Other) CU2HIP_MIN_MAX(Result, Result, Other) CU2HIP_MIN_MAX(Result, Other, Result)
CU2HIP_MIXED_MIN_MAX(unsigned, int)
CU2HIP_MIXED_MIN_MAX(unsigned long, long)
CU2HIP_MIXED_MIN_MAX(unsigned long long, long long)
CU2HIP_MIXED_MIN_MAX(double, float)

// Each takes `...` too, so that a program's own overload is the better match.
#define CU2HIP_ATOMIC(name)                                                                                            \
  template <class T> T name(T *, ...);                                                                                 \
  template <class T> T name##_block(T *, ...);                                                                         \
  template <class T> T name##_system(T *, ...);
CU2HIP_ATOMIC(atomicAdd)
CU2HIP_ATOMIC(atomicSub)
CU2HIP_ATOMIC(atomicExch)
CU2HIP_ATOMIC(atomicMin)
CU2HIP_ATOMIC(atomicMax)
CU2HIP_ATOMIC(atomicInc)
CU2HIP_ATOMIC(atomicDec)
CU2HIP_ATOMIC(atomicCAS)
CU2HIP_ATOMIC(atomicAnd)
CU2HIP_ATOMIC(atomicOr)
CU2HIP_ATOMIC(atomicXor)
template <class T> T __shfl_sync(unsigned, T, ...);
template <class T> T __shfl_up_sync(unsigned, T, ...);
template <class T> T __shfl_down_sync(unsigned, T, ...);
template <class T> T __shfl_xor_sync(unsigned, T, ...);
template <class T> T __shfl(T, ...);
template <class T> T __shfl_up(T, ...);
template <class T> T __shfl_down(T, ...);
template <class T> T __shfl_xor(T, ...);
template <class T> T __reduce_add_sync(unsigned, T, ...);
template <class T> T __reduce_min_sync(unsigned, T, ...);
template <class T> T __reduce_max_sync(unsigned, T, ...);
template <class T> T __reduce_and_sync(unsigned, T, ...);
template <class T> T __reduce_or_sync(unsigned, T, ...);
template <class T> T __reduce_xor_sync(unsigned, T, ...);
template <class T> T __ldg(const T *, ...);
template <class T> T __ldcg(const T *, ...);
template <class T> T __ldcv(const T *, ...);
template <class T> T tex1D(...);
template <class T> T tex1Dfetch(...);
template <class T> T tex2D(...);
template <class T> T tex3D(...);

// Templates give way to the C library's own, where it has them.
#define CU2HIP_MATH(name)                                                                                              \
  template <int = 0> double name(double);                                                                              \
  template <int = 0> float name(float);                                                                                \
  template <int = 0> float name##f(float);
CU2HIP_MATH(rsqrt)
CU2HIP_MATH(rcbrt)
CU2HIP_MATH(sinpi)
CU2HIP_MATH(cospi)
CU2HIP_MATH(erfcx)
CU2HIP_MATH(erfinv)
CU2HIP_MATH(erfcinv)
CU2HIP_MATH(normcdf)
CU2HIP_MATH(normcdfinv)
template <int = 0> void sincos(float, float *, float *);
template <class T> void sincospi(double, T *, T *);
template <class T> void sincospif(float, T *, T *);
