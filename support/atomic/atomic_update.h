// The compare-and-swap loop behind the atomics that AMD's headers lack.
#ifndef CU2HIP_ATOMIC_UPDATE_H
#define CU2HIP_ATOMIC_UPDATE_H

#include "bits.h"

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

// Replaces *address by change(*address) and returns the old value. Word is the unsigned integer of T's size: comparing
// bits, not values, lets a NaN end the loop. Like CUDA's atomics, it orders no other access.
template <class Word, int Scope = __HIP_MEMORY_SCOPE_AGENT, class T, class Change>
__device__ inline T atomic_update(T *address, Change change) {
  Word *word = reinterpret_cast<Word *>(address);
  Word old = __hip_atomic_load(word, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_strong(word, &old, bit_cast<Word>(change(bit_cast<T>(old))), __ATOMIC_RELAXED,
                                               __ATOMIC_RELAXED, Scope)) {
  }
  return bit_cast<T>(old);
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
