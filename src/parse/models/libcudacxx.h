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

template <size_t Alignment> struct aligned_size_t {
  explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
  size_t value;
};
template <class... Arguments> int memcpy_async(const Arguments &...);

struct barrier_model {
  using arrival_token = uint64_t;
  static constexpr ptrdiff_t max() { return 1; }
  arrival_token arrive(ptrdiff_t = 1);
  void arrive_and_drop();
  void arrive_and_wait();
  void wait(arrival_token) const;
  void wait_parity(bool) const;
  template <class Limit> bool try_wait_for(arrival_token, Limit) const;
  template <class Limit> bool try_wait_until(arrival_token, Limit) const;
  template <class Limit> bool try_wait_parity_for(bool, Limit) const;
  template <class Limit> bool try_wait_parity_until(bool, Limit) const;
  uint64_t word;
};
template <thread_scope, class Completion = int> struct barrier : barrier_model {
  barrier() = default;
  template <class... Function> constexpr barrier(ptrdiff_t, Function...) : barrier_model() {}
};
template <class... Function> void init(barrier_model *, ptrdiff_t, Function...);

namespace device {
uint64_t *barrier_native_handle(barrier_model &);
uint64_t barrier_arrive_tx(barrier_model &, ptrdiff_t, ptrdiff_t);
void barrier_expect_tx(barrier_model &, ptrdiff_t);
int memcpy_async_tx(void *, const void *, size_t, barrier_model &);
} // namespace device

enum class pipeline_role { producer, consumer };
template <thread_scope, uint8_t Stages> struct pipeline_shared_state {
  uint64_t words[2 * Stages + 17];
};
struct pipeline_model {
  void producer_acquire();
  void producer_commit();
  void consumer_wait();
  template <class Limit> bool consumer_wait_for(Limit);
  template <class Limit> bool consumer_wait_until(Limit);
  void consumer_release();
  bool quit();
};
template <thread_scope> struct pipeline : pipeline_model {};
// It waits for no other thread.
struct thread_pipeline_model {
  void producer_acquire();
  void producer_commit();
  void consumer_wait();
  void consumer_release();
  bool quit();
};
template <> struct pipeline<thread_scope_thread> : thread_pipeline_model {};
pipeline<thread_scope_thread> make_pipeline();
template <class Group, thread_scope Scope, uint8_t Stages, class... Role>
pipeline<Scope> make_pipeline(const Group &, pipeline_shared_state<Scope, Stages> *, Role...);
template <uint8_t Prior> void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &);
void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier_model &);

template <class T, class Property> struct annotated_ptr {
  template <class... Arguments> annotated_ptr(Arguments...);
  T *get() const;
  T *operator->() const;
  T &operator*() const;
  T &operator[](ptrdiff_t) const;
};
struct access_property {
  struct shared {};
  struct global {};
  struct normal {};
  struct streaming {};
  struct persisting {};
  template <class... Arguments> access_property(Arguments...);
  explicit operator uint64_t() const;
};
template <class T, class Property> T *associate_access_property(T *, Property);

} // namespace cuda
