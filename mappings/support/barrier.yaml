version: 1
library: support-barrier
title: "libcu++'s barriers"
support: barrier.h
headers:
  cuda/barrier: {}
  cuda/std/barrier: {}
functions:
  cuda::memcpy_async: {note: "On AMD the copy has ended when the call returns."}
  cuda::device::barrier_arrive_tx: {}
  cuda::device::barrier_expect_tx: {}
  cuda::device::barrier_native_handle: {}
  cuda::device::memcpy_async_tx: {}
types:
  cuda::aligned_size_t: {}
  cuda::async_contract_fulfillment: {}
  cuda::barrier: {}
  cuda::std::barrier: {}
constants:
  cuda::async: {}
  cuda::none: {}
