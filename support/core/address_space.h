// Asks which memory a pointer refers to, and converts between pointers and offsets into that memory.
#ifndef CU2HIP_ADDRESS_SPACE_H
#define CU2HIP_ADDRESS_SPACE_H

#include "platform.h"

#if defined(__HIP__)

namespace cu2hip {
namespace detail {
// From AMD's device library. Clang 19 takes its own builtins for these to be host functions.
__device__ bool in_shared_memory(const void *) __asm__("__ockl_is_local_addr");
__device__ bool in_private_memory(const void *) __asm__("__ockl_is_private_addr");
} // namespace detail
} // namespace cu2hip

CU2HIP_FALLBACK __device__ inline unsigned __isShared(const void *pointer) {
  return cu2hip::detail::in_shared_memory(pointer);
}

CU2HIP_FALLBACK __device__ inline unsigned __isLocal(const void *pointer) {
  return cu2hip::detail::in_private_memory(pointer);
}

// AMD keeps __constant__ variables in global memory, so this holds for them too.
CU2HIP_FALLBACK __device__ inline unsigned __isGlobal(const void *pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}

#define CU2HIP_ADDRESS_SPACE(name, number)                                                                             \
  CU2HIP_FALLBACK __device__ inline size_t __cvta_generic_to_##name(const void *pointer) {                             \
    return (size_t)(const __attribute__((address_space(number))) void *)pointer;                                       \
  }                                                                                                                    \
  CU2HIP_FALLBACK __device__ inline void *__cvta_##name##_to_generic(size_t address) {                                 \
    return (void *)(__attribute__((address_space(number))) void *)address;                                             \
  }
CU2HIP_ADDRESS_SPACE(global, 1)
CU2HIP_ADDRESS_SPACE(shared, 3)
CU2HIP_ADDRESS_SPACE(constant, 4)
CU2HIP_ADDRESS_SPACE(local, 5)
#undef CU2HIP_ADDRESS_SPACE

#endif

#endif
