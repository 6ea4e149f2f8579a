// CUDA's qualifiers and built-in types, for the parser alone. Any toolkit header brings them in.
#pragma once
#include <stddef.h>
#include <stdint.h>

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __grid_constant__
#define __device_builtin__
#define __forceinline__ inline
#define __inline_hint__
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __cluster_dims__(...)

#define CU2HIP_VECTOR(Name, ...)                                                                                       \
  struct Name {                                                                                                        \
    __VA_ARGS__;                                                                                                       \
  };                                                                                                                   \
  Name make_##Name
#define CU2HIP_VECTORS(Name, T)                                                                                        \
  CU2HIP_VECTOR(Name##1, T x)(T);                                                                                      \
  CU2HIP_VECTOR(Name##2, T x, y)(T, T);                                                                                \
  CU2HIP_VECTOR(Name##3, T x, y, z)(T, T, T);                                                                          \
  CU2HIP_VECTOR(Name##4, T x, y, z, w)(T, T, T, T);
CU2HIP_VECTORS(char, signed char)
CU2HIP_VECTORS(uchar, unsigned char)
CU2HIP_VECTORS(short, short)
CU2HIP_VECTORS(ushort, unsigned short)
CU2HIP_VECTORS(int, int)
CU2HIP_VECTORS(uint, unsigned)
CU2HIP_VECTORS(long, long)
CU2HIP_VECTORS(ulong, unsigned long)
CU2HIP_VECTORS(longlong, long long)
CU2HIP_VECTORS(ulonglong, unsigned long long)
CU2HIP_VECTORS(float, float)
CU2HIP_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};

template <class T, int Dimensions = 1, int Mode = 0> struct texture {
  int normalized, filterMode, addressMode[3];
};
template <class T, int Dimensions = 1> struct surface {};
