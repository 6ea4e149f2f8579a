// The operations behind atomic.h on AMD: one memory cell, accessed with an order and a scope.
#ifndef CU2HIP_SCOPED_CELL_H
#define CU2HIP_SCOPED_CELL_H

#include "platform.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// The host has one scope, and its builtins take none.
#ifdef __HIP_DEVICE_COMPILE__
#define CU2HIP_SCOPED(operation, hostOperation, ...) __hip_atomic_##operation(__VA_ARGS__, hardwareScope(Scope))
#else
#define CU2HIP_SCOPED(operation, hostOperation, ...) __atomic_##hostOperation(__VA_ARGS__)
#endif

namespace cu2hip {
namespace cell {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };
using Order = std::memory_order;
constexpr Order strongest = std::memory_order_seq_cst;

#ifdef __HIP_DEVICE_COMPILE__
constexpr int hardwareScope(thread_scope scope) {
  return scope == thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
         : scope == thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
         : scope == thread_scope_block  ? __HIP_MEMORY_SCOPE_WORKGROUP
                                        : __HIP_MEMORY_SCOPE_SINGLETHREAD;
}

// Clang's acquire and release order only the cell's own address space, so a flag in shared memory would not guard
// global memory. Its sequentially consistent order covers all of them.
constexpr int builtinOrder(Order order) {
  return order == std::memory_order_relaxed ? __ATOMIC_RELAXED : __ATOMIC_SEQ_CST;
}
#else
constexpr int builtinOrder(Order order) { return static_cast<int>(order); }
#endif

// Any order but relaxed gets a full fence, because AMD's builtin takes only constants.
CU2HIP_FUNCTION void fence(Order order, thread_scope scope) {
  if (order == std::memory_order_relaxed) return;
  if (scope == thread_scope_thread) return __atomic_signal_fence(__ATOMIC_SEQ_CST);
#ifdef __HIP_DEVICE_COMPILE__
  if (scope == thread_scope_block) return __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  if (scope == thread_scope_device) return __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
#endif
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

// A failed exchange only reads, so it cannot release.
constexpr Order onFailure(Order order) {
  return order == std::memory_order_acq_rel   ? std::memory_order_acquire
         : order == std::memory_order_release ? std::memory_order_relaxed
                                              : order;
}

template <std::size_t Size> struct Word;
template <> struct Word<1> {
  typedef std::uint8_t __attribute__((may_alias)) Type;
};
template <> struct Word<2> {
  typedef std::uint16_t __attribute__((may_alias)) Type;
};
template <> struct Word<4> {
  typedef std::uint32_t __attribute__((may_alias)) Type;
};
template <> struct Word<8> {
  typedef std::uint64_t __attribute__((may_alias)) Type;
};

template <class Value> struct Owned {
  Owned() = default;
  CU2HIP_FUNCTION constexpr explicit Owned(Value value) : value(value) {}
  CU2HIP_FUNCTION Value *address() const volatile { return const_cast<Value *>(&value); }
  alignas(sizeof(Value)) mutable Value value;
};

template <class Value> struct Borrowed {
  CU2HIP_FUNCTION explicit Borrowed(Value *pointer) : pointer(pointer) {}
  CU2HIP_FUNCTION Value *address() const volatile { return pointer; }
  Value *pointer;
};

template <class Storage, class Qualified, thread_scope Scope> class Operations {
  using Value = typename std::remove_cv<Qualified>::type;
  using Bits = typename Word<sizeof(Value)>::Type;
  using Step = typename std::conditional<std::is_pointer<Value>::value, std::ptrdiff_t, Value>::type;
  using IsInteger = typename std::is_integral<Value>::type;

public:
  using value_type = Value;
  static constexpr bool is_always_lock_free = true;

  Operations() = default;
  template <class Initial> CU2HIP_FUNCTION constexpr explicit Operations(Initial initial) : storage(initial) {}

  CU2HIP_FUNCTION bool is_lock_free() const volatile { return true; }
  CU2HIP_FUNCTION operator Value() const volatile { return load(); }

  CU2HIP_FUNCTION Value load(Order order = strongest) const volatile {
    return valueOf(CU2HIP_SCOPED(load, load_n, word(), builtinOrder(order)));
  }
  CU2HIP_FUNCTION void store(Value value, Order order = strongest) const volatile {
    CU2HIP_SCOPED(store, store_n, word(), bitsOf(value), builtinOrder(order));
  }
  CU2HIP_FUNCTION Value exchange(Value value, Order order = strongest) const volatile {
    return valueOf(CU2HIP_SCOPED(exchange, exchange_n, word(), bitsOf(value), builtinOrder(order)));
  }

  CU2HIP_FUNCTION bool compare_exchange_strong(Value &expected, Value desired, Order success, Order failure) const
      volatile {
    Bits seen = bitsOf(expected);
#ifdef __HIP_DEVICE_COMPILE__
    const bool isDone = __hip_atomic_compare_exchange_strong(word(), &seen, bitsOf(desired), builtinOrder(success),
                                                             builtinOrder(failure), hardwareScope(Scope));
#else
    const bool isDone = __atomic_compare_exchange_n(word(), &seen, bitsOf(desired), false, builtinOrder(success),
                                                    builtinOrder(failure));
#endif
    if (!isDone) expected = valueOf(seen);
    return isDone;
  }
  CU2HIP_FUNCTION bool compare_exchange_strong(Value &expected, Value desired, Order order = strongest) const volatile {
    return compare_exchange_strong(expected, desired, order, onFailure(order));
  }
  CU2HIP_FUNCTION bool compare_exchange_weak(Value &expected, Value desired, Order success, Order failure) const
      volatile {
    return compare_exchange_strong(expected, desired, success, failure);
  }
  CU2HIP_FUNCTION bool compare_exchange_weak(Value &expected, Value desired, Order order = strongest) const volatile {
    return compare_exchange_strong(expected, desired, order);
  }

  CU2HIP_FUNCTION Value fetch_add(Step step, Order order = strongest) const volatile {
    return add(step, order, IsInteger());
  }
  CU2HIP_FUNCTION Value fetch_sub(Step step, Order order = strongest) const volatile {
    return add(negated(step, IsInteger()), order, IsInteger());
  }
  CU2HIP_FUNCTION Value fetch_and(Value mask, Order order = strongest) const volatile {
    return CU2HIP_SCOPED(fetch_and, fetch_and, storage.address(), mask, builtinOrder(order));
  }
  CU2HIP_FUNCTION Value fetch_or(Value mask, Order order = strongest) const volatile {
    return CU2HIP_SCOPED(fetch_or, fetch_or, storage.address(), mask, builtinOrder(order));
  }
  CU2HIP_FUNCTION Value fetch_xor(Value mask, Order order = strongest) const volatile {
    return CU2HIP_SCOPED(fetch_xor, fetch_xor, storage.address(), mask, builtinOrder(order));
  }
  CU2HIP_FUNCTION Value fetch_min(Value limit, Order order = strongest) const volatile {
    return lower(limit, order, IsInteger());
  }
  CU2HIP_FUNCTION Value fetch_max(Value limit, Order order = strongest) const volatile {
    return lift(limit, order, IsInteger());
  }

  CU2HIP_FUNCTION Value operator+=(Step step) const volatile { return sum(fetch_add(step), step, IsInteger()); }
  CU2HIP_FUNCTION Value operator-=(Step step) const volatile { return *this += negated(step, IsInteger()); }
  CU2HIP_FUNCTION Value operator&=(Value mask) const volatile { return Value(fetch_and(mask) & mask); }
  CU2HIP_FUNCTION Value operator|=(Value mask) const volatile { return Value(fetch_or(mask) | mask); }
  CU2HIP_FUNCTION Value operator^=(Value mask) const volatile { return Value(fetch_xor(mask) ^ mask); }
  CU2HIP_FUNCTION Value operator++() const volatile { return *this += 1; }
  CU2HIP_FUNCTION Value operator--() const volatile { return *this -= 1; }
  CU2HIP_FUNCTION Value operator++(int) const volatile { return fetch_add(1); }
  CU2HIP_FUNCTION Value operator--(int) const volatile { return fetch_sub(1); }

  CU2HIP_FUNCTION void wait(Value old, Order order = strongest) const volatile {
    while (bitsOf(load(order)) == bitsOf(old)) {
#ifdef __HIP_DEVICE_COMPILE__
      __builtin_amdgcn_s_sleep(1);
#endif
    }
  }
  // A waiter polls, so the store alone wakes it.
  CU2HIP_FUNCTION void notify_one() const volatile {}
  CU2HIP_FUNCTION void notify_all() const volatile {}

private:
  CU2HIP_FUNCTION Bits *word() const volatile { return (Bits *)storage.address(); }
  CU2HIP_FUNCTION static Bits bitsOf(Value value) { return __builtin_bit_cast(Bits, value); }
  CU2HIP_FUNCTION static Value valueOf(Bits bits) { return __builtin_bit_cast(Value, bits); }

  // Integers wrap, signed ones too.
  CU2HIP_FUNCTION static Step negated(Step step, std::true_type) { return Step(0 - bitsOf(step)); }
  CU2HIP_FUNCTION static Step negated(Step step, std::false_type) { return -step; }
  CU2HIP_FUNCTION static Value sum(Value value, Step step, std::true_type) {
    return Value(bitsOf(value) + bitsOf(step));
  }
  CU2HIP_FUNCTION static Value sum(Value value, Step step, std::false_type) { return value + step; }

  template <class Change> CU2HIP_FUNCTION Value update(Order order, Change change) const volatile {
    Value seen = load(std::memory_order_relaxed);
    while (!compare_exchange_strong(seen, change(seen), order, std::memory_order_relaxed)) {
    }
    return seen;
  }

  CU2HIP_FUNCTION Value add(Step step, Order order, std::true_type) const volatile {
    return CU2HIP_SCOPED(fetch_add, fetch_add, storage.address(), step, builtinOrder(order));
  }
  // AMD's floating-point atomic instructions do not work on every kind of memory, so this is a loop.
  CU2HIP_FUNCTION Value add(Step step, Order order, std::false_type) const volatile {
    return update(order, [=](Value seen) { return Value(seen + step); });
  }

  template <class Kind> CU2HIP_FUNCTION Value lower(Value limit, Order order, Kind) const volatile {
    return update(order, [=](Value seen) { return limit < seen ? limit : seen; });
  }
  template <class Kind> CU2HIP_FUNCTION Value lift(Value limit, Order order, Kind) const volatile {
    return update(order, [=](Value seen) { return seen < limit ? limit : seen; });
  }
#ifdef __HIP_DEVICE_COMPILE__
  CU2HIP_FUNCTION Value lower(Value limit, Order order, std::true_type) const volatile {
    return __hip_atomic_fetch_min(storage.address(), limit, builtinOrder(order), hardwareScope(Scope));
  }
  CU2HIP_FUNCTION Value lift(Value limit, Order order, std::true_type) const volatile {
    return __hip_atomic_fetch_max(storage.address(), limit, builtinOrder(order), hardwareScope(Scope));
  }
#endif

  Storage storage;
};

} // namespace cell
} // namespace cu2hip

#undef CU2HIP_SCOPED

#endif
