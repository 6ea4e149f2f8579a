// libcu++, as far as it gives values their types. Most of it is the standard library under another name.
#pragma once
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cuda {

namespace std {
using namespace ::std;
}

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };
using ::std::memory_order, ::std::memory_order_relaxed, ::std::memory_order_acquire, ::std::memory_order_release,
    ::std::memory_order_acq_rel, ::std::memory_order_seq_cst;

template <class T> struct atomic_model {
  operator T() const;
  T operator++() const;
  T operator++(int) const;
  T operator+=(T) const;
  T load(...) const;
  void store(T, ...) const;
  T exchange(T, ...) const;
  bool compare_exchange_weak(T &, T, ...) const;
  bool compare_exchange_strong(T &, T, ...) const;
  T fetch_add(...) const;
  T fetch_sub(...) const;
  T fetch_and(...) const;
  T fetch_or(...) const;
  T fetch_xor(...) const;
  T fetch_min(...) const;
  T fetch_max(...) const;
};
template <class T, thread_scope = thread_scope_system> struct atomic : atomic_model<T> {
  T operator=(T);
  atomic() = default;
  constexpr atomic(T) {}
};
template <class T, thread_scope = thread_scope_system> struct atomic_ref : atomic_model<T> {
  T operator=(T) const;
  explicit atomic_ref(T &);
};

} // namespace cuda
