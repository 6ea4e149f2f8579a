# yaml-language-server: $schema=schema.json
version: 1
library: libcudacxx
title: "libcu++"

headers:
  "cuda/std/*": {unsupported: &ship-libcu "HIP does not ship libcu++; use libhipcxx, a separate project, or the standard library and HIP built-ins"}
  cuda/atomic: {unsupported: &ship-libcu-atomic "HIP does not ship libcu++; use HIP's atomic functions, such as atomicAdd, with __threadfence, or libhipcxx"}
  cuda/std/atomic: {unsupported: *ship-libcu-atomic}
  cuda/barrier: {unsupported: &asynchronous-copy "AMD has no asynchronous copy or barrier objects; copy with ordinary loads and stores, then call __syncthreads"}
  cuda/pipeline: {unsupported: *asynchronous-copy}
  cuda/std/barrier: {unsupported: *asynchronous-copy}
  cuda/access_property: {unsupported: *ship-libcu, proof: none}
  cuda/annotated_ptr: {unsupported: *ship-libcu}
  cuda/bit: {unsupported: *ship-libcu}
  cuda/cmath: {unsupported: *ship-libcu}
  cuda/discard_memory: {unsupported: *ship-libcu}
  cuda/functional: {unsupported: *ship-libcu}
  cuda/iterator: {unsupported: *ship-libcu, proof: none}
  cuda/latch: {unsupported: *ship-libcu}
  cuda/mdspan: {unsupported: *ship-libcu}
  cuda/memory: {unsupported: *ship-libcu, proof: none}
  cuda/memory_resource: {unsupported: *ship-libcu}
  cuda/numeric: {unsupported: *ship-libcu}
  cuda/ptx: {unsupported: *ship-libcu}
  cuda/semaphore: {unsupported: *ship-libcu}
  cuda/stream_ref: {unsupported: *ship-libcu}
  cuda/type_traits: {unsupported: *ship-libcu}
  cuda/utility: {unsupported: *ship-libcu, proof: none}
  cuda/version: {unsupported: *ship-libcu}
  cuda/warp: {unsupported: *ship-libcu}
  cuda/work_stealing: {unsupported: *ship-libcu}
  nv/target: {unsupported: &test-device "test __HIP_DEVICE_COMPILE__ with #if"}

namespaces:
  cuda::std: {unsupported: *ship-libcu}
  cuda::ptx: {unsupported: *ship-libcu}
  cuda::device: {unsupported: *ship-libcu}
  cuda::mr: {unsupported: *ship-libcu, proof: none}

functions:
  cuda::apply_access_property: {unsupported: *ship-libcu}
  cuda::associate_access_property: {unsupported: *ship-libcu}
  cuda::atomic_signal_fence: {unsupported: *ship-libcu-atomic}
  cuda::atomic_thread_fence: {unsupported: *ship-libcu-atomic}
  cuda::bit_reverse: {unsupported: *ship-libcu}
  cuda::bitfield_extract: {unsupported: *ship-libcu}
  cuda::bitfield_insert: {unsupported: *ship-libcu}
  cuda::bitmask: {unsupported: *ship-libcu}
  cuda::ceil_div: {unsupported: *ship-libcu}
  cuda::device::barrier_arrive_tx: {unsupported: *asynchronous-copy, proof: none}
  cuda::device::barrier_expect_tx: {unsupported: *asynchronous-copy, proof: none}
  cuda::device::barrier_native_handle: {unsupported: *asynchronous-copy}
  cuda::device::memcpy_async_tx: {unsupported: *asynchronous-copy, proof: none}
  cuda::discard_memory: {unsupported: *ship-libcu}
  cuda::get_device_address: {unsupported: *ship-libcu}
  cuda::ilog10: {unsupported: *ship-libcu}
  cuda::ilog2: {unsupported: *ship-libcu}
  cuda::make_pipeline: {unsupported: *asynchronous-copy}
  cuda::memcpy_async: {unsupported: *asynchronous-copy}
  cuda::pipeline_consumer_wait_prior: {unsupported: *asynchronous-copy}
  cuda::pipeline_producer_commit: {unsupported: *asynchronous-copy}
  cuda::proclaim_copyable_arguments: {unsupported: *ship-libcu}
  cuda::proclaim_return_type: {unsupported: *ship-libcu}
  cuda::round_down: {unsupported: *ship-libcu}
  cuda::round_up: {unsupported: *ship-libcu}

types:
  cuda::access_property: {unsupported: *ship-libcu}
  cuda::aligned_size_t: {unsupported: *asynchronous-copy}
  cuda::annotated_ptr: {unsupported: *ship-libcu}
  cuda::async_contract_fulfillment: {unsupported: *ship-libcu}
  cuda::atomic: {unsupported: *ship-libcu-atomic}
  cuda::atomic_ref: {unsupported: *ship-libcu-atomic}
  cuda::barrier: {unsupported: *asynchronous-copy}
  cuda::binary_semaphore: {unsupported: *ship-libcu}
  cuda::counting_semaphore: {unsupported: *ship-libcu}
  cuda::cuda_error: {unsupported: *ship-libcu}
  cuda::is_floating_point: {unsupported: *ship-libcu}
  cuda::latch: {unsupported: *ship-libcu}
  cuda::maximum: {unsupported: *ship-libcu}
  cuda::memory_order: {unsupported: *ship-libcu-atomic}
  cuda::minimum: {unsupported: *ship-libcu}
  cuda::pipeline: {unsupported: *asynchronous-copy}
  cuda::pipeline_role: {unsupported: *asynchronous-copy}
  cuda::pipeline_shared_state: {unsupported: *asynchronous-copy}
  cuda::proclaims_copyable_arguments: {unsupported: *ship-libcu}
  cuda::thread_scope: {unsupported: *ship-libcu-atomic}
  cuda::thread_scope_block: {unsupported: *ship-libcu-atomic}
  cuda::thread_scope_device: {unsupported: *ship-libcu-atomic}
  cuda::thread_scope_system: {unsupported: *ship-libcu-atomic}
  cuda::thread_scope_thread: {unsupported: *ship-libcu-atomic}

constants:
  cuda::async: {unsupported: *ship-libcu}
  cuda::none: {unsupported: *ship-libcu}

variables:
  cuda::memory_order_acq_rel: {unsupported: *ship-libcu-atomic}
  cuda::memory_order_acquire: {unsupported: *ship-libcu-atomic}
  cuda::memory_order_consume: {unsupported: *ship-libcu-atomic}
  cuda::memory_order_relaxed: {unsupported: *ship-libcu-atomic}
  cuda::memory_order_release: {unsupported: *ship-libcu-atomic}
  cuda::memory_order_seq_cst: {unsupported: *ship-libcu-atomic}

macros:
  _ALIGNAS: {unsupported: "it is one of libcu++'s own macros; write alignas", proof: none}
  NV_DISPATCH_TARGET: {unsupported: *test-device}
  NV_IF_ELSE_TARGET: {unsupported: *test-device}
  NV_IF_TARGET: {unsupported: *test-device}
