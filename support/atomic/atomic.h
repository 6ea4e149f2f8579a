// libcu++'s cuda::atomic, cuda::atomic_ref and their cuda::std forms. On AMD they are built on the compiler's scoped
// atomics, for any trivially copyable type of 1, 2, 4 or 8 bytes.
#ifndef CU2HIP_ATOMIC_H
#define CU2HIP_ATOMIC_H

#include "platform.h"

// libhipcxx, AMD's port of libcu++, declares the same names.
#if !CU2HIP_FOR_AMD || __has_include(<hip/std/atomic>)

#include <cuda/atomic>
#include <cuda/std/atomic>

#else

#include "scoped_cell.h"

namespace cuda {

using cu2hip::cell::thread_scope;
using cu2hip::cell::thread_scope_block;
using cu2hip::cell::thread_scope_device;
using cu2hip::cell::thread_scope_system;
using cu2hip::cell::thread_scope_thread;

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

template <class Value, thread_scope Scope = thread_scope_system>
struct atomic : cu2hip::cell::Operations<cu2hip::cell::Owned<Value>, Value, Scope> {
  atomic() = default;
  CU2HIP_FUNCTION constexpr atomic(Value value) : atomic::Operations(value) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  CU2HIP_FUNCTION Value operator=(Value value) { return this->store(value), value; }
  CU2HIP_FUNCTION Value operator=(Value value) volatile { return this->store(value), value; }
};

template <class Value, thread_scope Scope = thread_scope_system>
struct atomic_ref : cu2hip::cell::Operations<cu2hip::cell::Borrowed<Value>, Value, Scope> {
  static constexpr ::std::size_t required_alignment = sizeof(Value);
  CU2HIP_FUNCTION explicit atomic_ref(Value &value) : atomic_ref::Operations(&value) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;
  CU2HIP_FUNCTION Value operator=(Value value) const { return this->store(value), value; }
};

CU2HIP_FUNCTION void atomic_thread_fence(memory_order order, thread_scope scope = thread_scope_system) {
  cu2hip::cell::fence(order, scope);
}
CU2HIP_FUNCTION void atomic_signal_fence(memory_order order) { __atomic_signal_fence(static_cast<int>(order)); }

namespace std {

// Types of their own, not aliases, so that a program can overload on both and leave out the template arguments.
template <class Value> struct atomic : ::cuda::atomic<Value> {
  atomic() = default;
  CU2HIP_FUNCTION constexpr atomic(Value value) : ::cuda::atomic<Value>(value) {}
  using ::cuda::atomic<Value>::operator=;
};

template <class Value> struct atomic_ref : ::cuda::atomic_ref<Value> {
  CU2HIP_FUNCTION explicit atomic_ref(Value &value) : ::cuda::atomic_ref<Value>(value) {}
  using ::cuda::atomic_ref<Value>::operator=;
};

using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_size_t = atomic<::std::size_t>;

using ::cuda::atomic_signal_fence;
using ::cuda::atomic_thread_fence;
using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

} // namespace std
} // namespace cuda

#endif

#endif
