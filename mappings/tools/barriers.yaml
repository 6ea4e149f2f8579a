# warp-synchronous: what waits for other threads at a barrier object, a pipeline or a named barrier, and what ends that.
#   arrives, waits, polls: the counter of the object that it acts on. A poll waits only in a loop.
#   ahead: it waits for an earlier round of its loop, and the support header stops a kernel in which it does not.
#   drops: the thread takes no part in later phases.
#   object: which argument or operand is the barrier. By default it is a method's object, PTX's last address, or else
#     the first argument.
#   operands: with fewer, the instruction is a barrier for the whole block.
version: 1

operations:
  cuda::barrier::arrive: &arrive {arrives: barrier}
  cuda::barrier::arrive_and_drop: &drop {arrives: barrier, drops: true}
  cuda::barrier::arrive_and_wait: &both {arrives: barrier, waits: barrier}
  cuda::barrier::wait: &wait {waits: barrier}
  cuda::barrier::wait_parity: *wait
  cuda::barrier::try_wait_for: &poll {polls: barrier}
  cuda::barrier::try_wait_until: *poll
  cuda::barrier::try_wait_parity_for: *poll
  cuda::barrier::try_wait_parity_until: *poll
  cuda::device::barrier_arrive_tx: *arrive
  cuda::device::memcpy_async_tx: {arrives: barrier, object: 3}

  cuda::pipeline::producer_acquire: {waits: emptied, ahead: true}
  cuda::pipeline::producer_commit: {arrives: filled}
  cuda::pipeline::consumer_wait: {waits: filled}
  cuda::pipeline::consumer_wait_for: {polls: filled}
  cuda::pipeline::consumer_wait_until: {polls: filled}
  cuda::pipeline::consumer_release: {arrives: emptied}

  nvcuda::experimental::awbarrier::arrive: *arrive
  nvcuda::experimental::awbarrier::arrive_and_drop: *drop
  nvcuda::experimental::awbarrier::arrive_and_wait: *both
  nvcuda::experimental::awbarrier::wait: *wait
  nvcuda::experimental::awbarrier::timed_wait: *poll
  nvcuda::experimental::awbarrier::timed_wait_parity: *poll
  nvcuda::experimental::awbarrier::try_wait: *poll
  nvcuda::experimental::awbarrier::try_wait_parity: *poll

  __mbarrier_arrive: *arrive
  __mbarrier_arrive_and_drop: *drop
  __mbarrier_test_wait: *poll
  __mbarrier_test_wait_parity: *poll
  __mbarrier_try_wait: *poll
  __mbarrier_try_wait_parity: *poll

  # PTX, by the start of an instruction.
  mbarrier.arrive: *arrive
  mbarrier.arrive_drop: *drop
  mbarrier.complete_tx: *arrive
  mbarrier.test_wait: *poll
  mbarrier.try_wait: *poll
  cp.async.mbarrier.arrive.noinc: *arrive
  cp.async.bulk.shared::cluster: *arrive
  cp.async.bulk.shared::cta: *arrive
  bar.arrive: &named-arrive {arrives: named, object: 0}
  bar.cta.arrive: *named-arrive
  barrier.arrive: *named-arrive
  barrier.cta.arrive: *named-arrive
  bar.sync: &named-sync {arrives: named, waits: named, object: 0, operands: 2}
  bar.cta.sync: *named-sync
  barrier.sync: *named-sync
  barrier.cta.sync: *named-sync
  bar.red: &named-vote {arrives: named, waits: named, object: 1, operands: 4}
  bar.cta.red: *named-vote
  barrier.red: *named-vote
  barrier.cta.red: *named-vote
