// The _block atomics, and the _system atomics that HIP lacks.
#ifndef CU2HIP_SCOPED_ATOMICS_H
#define CU2HIP_SCOPED_ATOMICS_H

#include "atomic_update.h"
#include "wide_atomics.h"

#if defined(__HIP__)

#define CU2HIP_BLOCK_ATOMIC(name, builtin, T)                                                                          \
  CU2HIP_FALLBACK __device__ inline T atomic##name##_block(T *address, T value) {                                      \
    return builtin(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);                                    \
  }

#define CU2HIP_INTEGER_ATOMICS(T)                                                                                      \
  CU2HIP_BLOCK_ATOMIC(Add, __hip_atomic_fetch_add, T)                                                                  \
  CU2HIP_BLOCK_ATOMIC(Exch, __hip_atomic_exchange, T)                                                                  \
  CU2HIP_BLOCK_ATOMIC(Min, __hip_atomic_fetch_min, T)                                                                  \
  CU2HIP_BLOCK_ATOMIC(Max, __hip_atomic_fetch_max, T)                                                                  \
  CU2HIP_BLOCK_ATOMIC(And, __hip_atomic_fetch_and, T)                                                                  \
  CU2HIP_BLOCK_ATOMIC(Or, __hip_atomic_fetch_or, T)                                                                    \
  CU2HIP_BLOCK_ATOMIC(Xor, __hip_atomic_fetch_xor, T)                                                                  \
  CU2HIP_FALLBACK __device__ inline T atomicSub_block(T *address, T value) {                                           \
    return atomicAdd_block(address, (T)(0 - (unsigned long long)value));                                               \
  }                                                                                                                    \
  CU2HIP_FALLBACK __device__ inline T atomicCAS_block(T *address, T compare, T value) {                                \
    __hip_atomic_compare_exchange_strong(address, &compare, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,                 \
                                         __HIP_MEMORY_SCOPE_WORKGROUP);                                                \
    return compare;                                                                                                    \
  }

#define CU2HIP_WRAPPING_ATOMICS(suffix, scope)                                                                         \
  CU2HIP_FALLBACK __device__ inline unsigned atomicInc##suffix(unsigned *address, unsigned limit) {                    \
    return cu2hip::detail::atomic_update<unsigned, scope>(address,                                                     \
                                                          [=](unsigned old) { return old >= limit ? 0 : old + 1; });   \
  }                                                                                                                    \
  CU2HIP_FALLBACK __device__ inline unsigned atomicDec##suffix(unsigned *address, unsigned limit) {                    \
    return cu2hip::detail::atomic_update<unsigned, scope>(                                                             \
        address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });                             \
  }

CU2HIP_INTEGER_ATOMICS(int)
CU2HIP_INTEGER_ATOMICS(unsigned)
CU2HIP_INTEGER_ATOMICS(unsigned long long)
CU2HIP_BLOCK_ATOMIC(Min, __hip_atomic_fetch_min, long long)
CU2HIP_BLOCK_ATOMIC(Max, __hip_atomic_fetch_max, long long)
CU2HIP_BLOCK_ATOMIC(Add, __hip_atomic_fetch_add, float)
CU2HIP_BLOCK_ATOMIC(Add, __hip_atomic_fetch_add, double)
CU2HIP_BLOCK_ATOMIC(Exch, __hip_atomic_exchange, float)
CU2HIP_WRAPPING_ATOMICS(_block, __HIP_MEMORY_SCOPE_WORKGROUP)
CU2HIP_WRAPPING_ATOMICS(_system, __HIP_MEMORY_SCOPE_SYSTEM)

#undef CU2HIP_WRAPPING_ATOMICS
#undef CU2HIP_INTEGER_ATOMICS
#undef CU2HIP_BLOCK_ATOMIC

#endif

#endif
