// The bitwise atomics for long long, and atomicAdd for float2 and float4.
#ifndef CU2HIP_WIDE_ATOMICS_H
#define CU2HIP_WIDE_ATOMICS_H

#include "platform.h"

#if defined(__HIP__)

#define CU2HIP_BITWISE_ATOMIC(name, builtin, scope)                                                                    \
  CU2HIP_FALLBACK __device__ inline long long name(long long *address, long long value) {                              \
    return builtin(address, value, __ATOMIC_RELAXED, scope);                                                           \
  }

// As in CUDA, each member of a vector is atomic by itself.
#define CU2HIP_WIDE_ATOMICS(suffix, scope)                                                                             \
  CU2HIP_BITWISE_ATOMIC(atomicAnd##suffix, __hip_atomic_fetch_and, scope)                                              \
  CU2HIP_BITWISE_ATOMIC(atomicOr##suffix, __hip_atomic_fetch_or, scope)                                                \
  CU2HIP_BITWISE_ATOMIC(atomicXor##suffix, __hip_atomic_fetch_xor, scope)                                              \
  CU2HIP_FALLBACK __device__ inline float2 atomicAdd##suffix(float2 *address, float2 value) {                          \
    return make_float2(__hip_atomic_fetch_add((float *)address, value.x, __ATOMIC_RELAXED, scope),                     \
                       __hip_atomic_fetch_add((float *)address + 1, value.y, __ATOMIC_RELAXED, scope));                \
  }                                                                                                                    \
  CU2HIP_FALLBACK __device__ inline float4 atomicAdd##suffix(float4 *address, float4 value) {                          \
    const float2 low = atomicAdd##suffix((float2 *)address, make_float2(value.x, value.y));                            \
    const float2 high = atomicAdd##suffix((float2 *)address + 1, make_float2(value.z, value.w));                       \
    return make_float4(low.x, low.y, high.x, high.y);                                                                  \
  }

CU2HIP_WIDE_ATOMICS(, __HIP_MEMORY_SCOPE_AGENT)
CU2HIP_WIDE_ATOMICS(_block, __HIP_MEMORY_SCOPE_WORKGROUP)
CU2HIP_WIDE_ATOMICS(_system, __HIP_MEMORY_SCOPE_SYSTEM)

#undef CU2HIP_WIDE_ATOMICS
#undef CU2HIP_BITWISE_ATOMIC

#endif

#endif
