version: 1
library: support-atomic
title: "libcu++ atomics"
support: atomic.h
headers:
  cuda/atomic: {warning: &threads-wave "threads of one wave do not progress independently on AMD, so one that waits for another in its wave, as in a lock, can hang"}
  cuda/std/atomic: {warning: *threads-wave}
functions:
  cuda::atomic_thread_fence: {}
  cuda::atomic_signal_fence: {}
  cuda::std::atomic_thread_fence: {}
  cuda::std::atomic_signal_fence: {}
types:
  cuda::atomic: {}
  cuda::atomic_ref: {}
  cuda::memory_order: {}
  cuda::std::atomic: {}
  cuda::std::atomic_ref: {}
  cuda::std::memory_order: {}
  cuda::std::atomic_bool: {}
  cuda::std::atomic_int: {}
  cuda::std::atomic_uint: {}
  cuda::std::atomic_long: {}
  cuda::std::atomic_ulong: {}
  cuda::std::atomic_llong: {}
  cuda::std::atomic_ullong: {}
  cuda::std::atomic_size_t: {}
  cuda::thread_scope: {}
constants:
  cuda::thread_scope_system: {}
  cuda::thread_scope_device: {}
  cuda::thread_scope_block: {}
  cuda::thread_scope_thread: {}
variables:
  cuda::memory_order_relaxed: {}
  cuda::memory_order_consume: {}
  cuda::memory_order_acquire: {}
  cuda::memory_order_release: {}
  cuda::memory_order_acq_rel: {}
  cuda::memory_order_seq_cst: {}
  cuda::std::memory_order_relaxed: {}
  cuda::std::memory_order_consume: {}
  cuda::std::memory_order_acquire: {}
  cuda::std::memory_order_release: {}
  cuda::std::memory_order_acq_rel: {}
  cuda::std::memory_order_seq_cst: {}
