// libcu++'s cuda::barrier and cuda::std::barrier, and the copies that are bound to one. On AMD each copy has ended when
// its call returns.
#ifndef CU2HIP_BARRIER_H
#define CU2HIP_BARRIER_H

#include "arrivals.h"
#include "atomic.h"
#include "cuda_chrono.h"

#if !CU2HIP_FOR_AMD

#include <cuda/barrier>

#else

#include "sized_copy.h"

#include <new>
#include <utility>

namespace cu2hip {
namespace detail {

// libhipcxx has an enumeration of its own.
template <cuda::thread_scope Scope>
using ArrivalsIn = Arrivals<Scope == cuda::thread_scope_system   ? cell::thread_scope_system
                            : Scope == cuda::thread_scope_device ? cell::thread_scope_device
                                                                 : cell::thread_scope_block>;

template <class Counter, class Time> CU2HIP_FUNCTION bool wait_until(Counter counter, bool parity, const Time &limit) {
  while (!counter.poll(parity))
    if (Time::clock::now() >= limit) return false;
  return true;
}

template <class Counter, class Duration> CU2HIP_FUNCTION bool wait_for(Counter counter, bool parity, Duration limit) {
  const auto start = cuda::std::chrono::system_clock::now();
  while (!counter.poll(parity))
    if (cuda::std::chrono::duration_cast<Duration>(cuda::std::chrono::system_clock::now() - start) >= limit)
      return false;
  return true;
}

// With no completion function, a barrier is the one word that PTX takes for an mbarrier.
template <class Completion> struct BarrierState {
  BarrierState() = default;
  CU2HIP_FUNCTION constexpr BarrierState(uint64_t word, Completion function)
      : word(word), function(static_cast<Completion &&>(function)) {}
  CU2HIP_FUNCTION Completion &completion() { return function; }

  uint64_t word;
  Completion function;
};
template <> struct BarrierState<NoCompletion> {
  BarrierState() = default;
  CU2HIP_FUNCTION constexpr BarrierState(uint64_t word, NoCompletion) : word(word) {}
  CU2HIP_FUNCTION NoCompletion completion() { return {}; }

  uint64_t word;
};

} // namespace detail
} // namespace cu2hip

namespace cuda {

template <thread_scope Scope, class Completion = cu2hip::detail::NoCompletion> class barrier {
  typedef cu2hip::detail::ArrivalsIn<Scope> Counter;

public:
  typedef uint64_t arrival_token;

  barrier() = default;
  CU2HIP_FUNCTION constexpr barrier(ptrdiff_t expected, Completion completion = Completion())
      : state(Counter::first_phase(expected), static_cast<Completion &&>(completion)) {}
  barrier(const barrier &) = delete;
  barrier &operator=(const barrier &) = delete;

  friend CU2HIP_FUNCTION void init(barrier *place, ptrdiff_t expected) { new (place) barrier(expected); }
  friend CU2HIP_FUNCTION void init(barrier *place, ptrdiff_t expected, Completion completion) {
    new (place) barrier(expected, static_cast<Completion &&>(completion));
  }

  static CU2HIP_FUNCTION constexpr ptrdiff_t max() noexcept { return Counter::largest_count; }

  CU2HIP_FUNCTION arrival_token arrive(ptrdiff_t count = 1) { return counter().arrive(count, state.completion()); }
  CU2HIP_FUNCTION void arrive_and_drop() { counter().arrive_and_drop(1, state.completion()); }
  CU2HIP_FUNCTION void arrive_and_wait() { wait(arrive()); }
  CU2HIP_FUNCTION void wait(arrival_token token) const { wait_parity(Counter::parity_of(token)); }
  CU2HIP_FUNCTION void wait_parity(bool parity) const { counter().wait(parity); }

  template <class Duration> CU2HIP_FUNCTION bool try_wait_for(arrival_token token, const Duration &limit) const {
    return try_wait_parity_for(Counter::parity_of(token), limit);
  }
  template <class Time> CU2HIP_FUNCTION bool try_wait_until(arrival_token token, const Time &limit) const {
    return try_wait_parity_until(Counter::parity_of(token), limit);
  }
  template <class Duration> CU2HIP_FUNCTION bool try_wait_parity_for(bool parity, const Duration &limit) const {
    return cu2hip::detail::wait_for(counter(), parity, limit);
  }
  template <class Time> CU2HIP_FUNCTION bool try_wait_parity_until(bool parity, const Time &limit) const {
    return cu2hip::detail::wait_until(counter(), parity, limit);
  }

private:
  CU2HIP_FUNCTION Counter counter() const { return Counter(&state.word); }

  cu2hip::detail::BarrierState<Completion> state;
};

namespace std {

template <class Completion = cu2hip::detail::NoCompletion>
struct barrier : ::cuda::barrier<thread_scope_system, Completion> {
  barrier() = default;
  CU2HIP_FUNCTION constexpr explicit barrier(ptrdiff_t expected, Completion completion = Completion())
      : ::cuda::barrier<thread_scope_system, Completion>(expected, static_cast<Completion &&>(completion)) {}
};

} // namespace std

template <class To, class From, class Size, thread_scope Scope, class Completion>
CU2HIP_FUNCTION async_contract_fulfillment memcpy_async(To *to, const From *from, Size bytes,
                                                        barrier<Scope, Completion> &) {
  return cu2hip::detail::copy_now(to, from, bytes);
}

template <class Group, class To, class From, class Size, thread_scope Scope, class Completion>
CU2HIP_FUNCTION async_contract_fulfillment memcpy_async(const Group &group, To *to, const From *from, Size bytes,
                                                        barrier<Scope, Completion> &) {
  return cu2hip::detail::copy_now(to, from, bytes, group.thread_rank(), group.size());
}

namespace device {

CU2HIP_FUNCTION uint64_t *barrier_native_handle(barrier<thread_scope_block> &object) {
  return reinterpret_cast<uint64_t *>(&object);
}

CU2HIP_FUNCTION void barrier_expect_tx(barrier<thread_scope_block> &object, ptrdiff_t bytes) {
  cu2hip::detail::BlockArrivals(&object).expect_bytes(bytes);
}

CU2HIP_FUNCTION uint64_t barrier_arrive_tx(barrier<thread_scope_block> &object, ptrdiff_t count, ptrdiff_t bytes) {
  barrier_expect_tx(object, bytes);
  return object.arrive(count);
}

template <class T, size_t Alignment>
CU2HIP_FUNCTION async_contract_fulfillment memcpy_async_tx(T *to, const T *from, aligned_size_t<Alignment> bytes,
                                                           barrier<thread_scope_block> &object) {
  cu2hip::detail::copy_now(to, from, bytes);
  cu2hip::detail::BlockArrivals(&object).deliver_bytes(bytes);
  return async;
}

} // namespace device
} // namespace cuda

#endif

#endif
