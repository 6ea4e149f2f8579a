// Loads and stores with a cache hint: __ldcs, __stcg and the rest, for any type.
#ifndef CU2HIP_CACHE_HINTS_H
#define CU2HIP_CACHE_HINTS_H

#include "platform.h"

#if defined(__HIP__)

namespace cu2hip {
namespace detail {

// A value moves in words as large as its alignment allows. A word may alias anything.
template <unsigned Bytes> struct Word;
template <> struct Word<1> {
  typedef unsigned char type;
};
template <> struct Word<2> {
  typedef unsigned short __attribute__((may_alias)) type;
};
template <> struct Word<4> {
  typedef unsigned __attribute__((may_alias)) type;
};
template <> struct Word<8> {
  typedef unsigned long long __attribute__((may_alias)) type;
};
template <> struct Word<16> {
  typedef unsigned __attribute__((ext_vector_type(4), may_alias)) type;
};

// What a plain access does.
struct Cached {
  static const unsigned widest = 16;
  template <unsigned Bytes> static __device__ typename Word<Bytes>::type load(const void *from) {
    return *(const typename Word<Bytes>::type *)from;
  }
  template <unsigned Bytes> static __device__ void store(void *to, typename Word<Bytes>::type word) {
    *(typename Word<Bytes>::type *)to = word;
  }
};

// Data that is used once, and should not push other data out of the caches.
struct Streaming {
  static const unsigned widest = 16;
  template <unsigned Bytes> static __device__ typename Word<Bytes>::type load(const void *from) {
    return __builtin_nontemporal_load((const typename Word<Bytes>::type *)from);
  }
  template <unsigned Bytes> static __device__ void store(void *to, typename Word<Bytes>::type word) {
    __builtin_nontemporal_store(word, (typename Word<Bytes>::type *)to);
  }
};

// Programs bypass NVIDIA's first-level cache to exchange data with other blocks or with the host. On AMD, a relaxed
// atomic access is what bypasses the caches below a scope.
template <int Scope, int Order = __ATOMIC_RELAXED> struct Coherent {
  static const unsigned widest = 8;
  template <unsigned Bytes> static __device__ typename Word<Bytes>::type load(const void *from) {
    return __hip_atomic_load((const typename Word<Bytes>::type *)from, Order, Scope);
  }
  template <unsigned Bytes> static __device__ void store(void *to, typename Word<Bytes>::type word) {
    __hip_atomic_store((typename Word<Bytes>::type *)to, word, Order, Scope);
  }
};
typedef Coherent<__HIP_MEMORY_SCOPE_AGENT> DeviceCoherent;
typedef Coherent<__HIP_MEMORY_SCOPE_SYSTEM> SystemCoherent;

template <class Hint, class T> __device__ inline T load_with(const T *from) {
  const unsigned step = alignof(T) < Hint::widest ? alignof(T) : Hint::widest;
  T value;
  for (unsigned at = 0; at < sizeof(T); at += step) {
    const auto word = Hint::template load<step>((const char *)from + at);
    __builtin_memcpy((char *)&value + at, &word, step);
  }
  return value;
}

template <class Hint, class T> __device__ inline void store_with(T *to, const T &value) {
  const unsigned step = alignof(T) < Hint::widest ? alignof(T) : Hint::widest;
  for (unsigned at = 0; at < sizeof(T); at += step) {
    typename Word<step>::type word;
    __builtin_memcpy(&word, (const char *)&value + at, step);
    Hint::template store<step>((char *)to + at, word);
  }
}

// Keeps a store's value out of deduction, so that `__stcs(floats, 0)` converts it.
template <class T> struct Stored {
  typedef T type;
};

} // namespace detail
} // namespace cu2hip

#define CU2HIP_LOAD(name, Hint)                                                                                        \
  template <class T> __device__ inline T name(const T *from) {                                                         \
    return cu2hip::detail::load_with<cu2hip::detail::Hint>(from);                                                      \
  }
#define CU2HIP_STORE(name, Hint)                                                                                       \
  template <class T> __device__ inline void name(T *to, typename cu2hip::detail::Stored<T>::type value) {              \
    cu2hip::detail::store_with<cu2hip::detail::Hint>(to, value);                                                       \
  }
CU2HIP_LOAD(__ldca, Cached)
CU2HIP_LOAD(__ldcs, Streaming)
CU2HIP_LOAD(__ldlu, Streaming)
CU2HIP_LOAD(__ldcg, DeviceCoherent)
CU2HIP_LOAD(__ldcv, SystemCoherent)
CU2HIP_STORE(__stwb, Cached)
CU2HIP_STORE(__stcs, Streaming)
CU2HIP_STORE(__stcg, DeviceCoherent)
CU2HIP_STORE(__stwt, SystemCoherent)
#undef CU2HIP_LOAD
#undef CU2HIP_STORE

#endif

#endif
