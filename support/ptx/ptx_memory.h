// PTX's loads, stores and atomics.
#ifndef CU2HIP_PTX_MEMORY_H
#define CU2HIP_PTX_MEMORY_H

#include "address_space.h"
#include "async_copy.h"
#include "cache_hints.h"
#include "ptx_float.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// An address in shared memory is an offset. Every other is a pointer.
template <class T, Modifier... Mods> __device__ inline T *pointer(Register address) {
  return has(shared, Mods...) ? (T *)__cvta_shared_to_generic((uint32_t)address) : (T *)address;
}

template <class T, Modifier... Mods> __device__ inline Register cvta(Register address) {
  return pointer<void, Mods...>(address);
}
template <class T, Modifier... Mods> __device__ inline Register cvta_to(Register address) {
  return has(shared, Mods...) ? (T)__cvta_generic_to_shared(address) : (T)address;
}
__device__ inline Register isspacep_shared(Register address) { return __isShared((void *)address); }
__device__ inline Register isspacep_local(Register address) { return __isLocal((void *)address); }
__device__ inline Register isspacep_global(Register address) { return __isGlobal((void *)address); }

template <Modifier... Mods> constexpr int scope() {
  return has(cta, Mods...) ? __HIP_MEMORY_SCOPE_WORKGROUP
         : has(sys, Mods...) || has(uncached, Mods...) || has(cv, Mods...) || has(wt, Mods...)
             ? __HIP_MEMORY_SCOPE_SYSTEM
             : __HIP_MEMORY_SCOPE_AGENT;
}

// PTX's acquire and release order every state space. Clang's may order only the one that they access, and its
// sequentially consistent order covers all.
template <Modifier... Mods> constexpr int order() {
  return has(acq_rel, Mods...) || has(acquire, Mods...) || has(release, Mods...) ? __ATOMIC_SEQ_CST : __ATOMIC_RELAXED;
}

// The kind of access, from cache_hints.h, that the modifiers ask for.
template <Modifier... Mods>
using Hint = typename std::conditional<
    has(cg, Mods...) || has(cv, Mods...) || has(wt, Mods...) || has(uncached, Mods...) || has(relaxed, Mods...) ||
        has(acquire, Mods...) || has(release, Mods...),
    detail::Coherent<scope<Mods...>(), order<Mods...>()>,
    typename std::conditional<has(cs, Mods...) || has(lu, Mods...), detail::Streaming, detail::Cached>::type>::type;

template <class T, unsigned Count> struct alignas(Count * sizeof(T)) Vector {
  T at[Count];
};

// Programs write a load in PTX so that it happens where it stands, as in a polling loop. Only .nc data is constant.
template <class T, unsigned Count, Modifier... Mods> __device__ inline Registers load(Register address) {
  if (!has(nc, Mods...)) compiler_barrier();
  const Vector<T, Count> vector = detail::load_with<Hint<Mods...>>(pointer<const Vector<T, Count>, Mods...>(address));
  if (!has(nc, Mods...)) compiler_barrier();
  Registers values;
  for (unsigned i = 0; i < Count; ++i) values.at[i] = vector.at[i];
  return values;
}
template <class T, Modifier... Mods> __device__ inline Register ld(Register address) {
  return load<T, 1, Mods...>(address).at[0];
}
template <class T, Modifier... Mods> __device__ inline Registers ld_v2(Register address) {
  return load<T, 2, Mods...>(address);
}
template <class T, Modifier... Mods> __device__ inline Registers ld_v4(Register address) {
  return load<T, 4, Mods...>(address);
}

template <class T, Modifier... Mods, class... Values> __device__ inline void st(Register address, Values... values) {
  typedef Vector<T, sizeof...(values)> Stored;
  compiler_barrier();
  detail::store_with<Hint<Mods...>>(pointer<Stored, Mods...>(address), Stored{{(T)Register(values)...}});
  compiler_barrier();
}

__device__ inline void prefetch(Register address) { __builtin_prefetch((const void *)address); }

// AMD's caches have no policies, so no instruction reads the result.
template <class T, class... Operands> __device__ inline Register createpolicy(Operands...) { return 0; }

// The copy is complete on return. Bytes beyond those of the source become zero.
__device__ inline void cp_async(Register to, Register from, Register bytes, Register source_bytes) {
  __pipeline_memcpy_async(pointer<void, shared>(to), from, (uint32_t)bytes, (uint32_t)bytes - (uint32_t)source_bytes);
}
__device__ inline void cp_async_unless(Register to, Register from, Register bytes, Register ignores_source) {
  cp_async(to, from, bytes, ignores_source ? Register(0) : bytes);
}
__device__ inline void cp_async(Register to, Register from, Register bytes) { cp_async(to, from, bytes, bytes); }

#define CU2HIP_ATOMIC(name, builtin)                                                                                   \
  template <class T, Modifier... Mods> __device__ inline Register name(Register address, Register value) {             \
    return builtin(pointer<T, Mods...>(address), (T)value, (order<Mods...>()), (scope<Mods...>()));                    \
  }
CU2HIP_ATOMIC(atom_add, __hip_atomic_fetch_add)
CU2HIP_ATOMIC(atom_min, __hip_atomic_fetch_min)
CU2HIP_ATOMIC(atom_max, __hip_atomic_fetch_max)
CU2HIP_ATOMIC(atom_and, __hip_atomic_fetch_and)
CU2HIP_ATOMIC(atom_or, __hip_atomic_fetch_or)
CU2HIP_ATOMIC(atom_xor, __hip_atomic_fetch_xor)
CU2HIP_ATOMIC(atom_exch, __hip_atomic_exchange)
#undef CU2HIP_ATOMIC

template <class T, Modifier... Mods>
__device__ inline Register atom_cas(Register address, Register compare, Register value) {
  constexpr int on_failure = has(acquire, Mods...) || has(acq_rel, Mods...) ? __ATOMIC_SEQ_CST : __ATOMIC_RELAXED;
  T old = compare;
  __hip_atomic_compare_exchange_strong(pointer<T, Mods...>(address), &old, (T)value, (order<Mods...>()), on_failure,
                                       (scope<Mods...>()));
  return old;
}

template <class T, Modifier... Mods, class Change>
__device__ inline Register atom_update(Register address, Change change) {
  T old = __hip_atomic_load(pointer<T, Mods...>(address), __ATOMIC_RELAXED, (scope<Mods...>()));
  for (;;) {
    const T found = atom_cas<T, Mods...>(address, old, change(old));
    if (found == old) return old;
    old = found;
  }
}
template <class T, Modifier... Mods> __device__ inline Register atom_inc(Register address, Register limit) {
  return atom_update<T, Mods...>(address, [=](T old) { return old >= (T)limit ? 0 : old + 1; });
}
template <class T, Modifier... Mods> __device__ inline Register atom_dec(Register address, Register limit) {
  return atom_update<T, Mods...>(address, [=](T old) { return old == 0 || old > (T)limit ? (T)limit : old - 1; });
}
template <class T, Modifier... Mods> __device__ inline Register atom_add_16(Register address, Register value) {
  typedef typename detail::Word<2 * Format<T>::lanes>::type Bits;
  return atom_update<Bits, Mods...>(address, [=](Bits old) { return fadd<T>(old, value); });
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
