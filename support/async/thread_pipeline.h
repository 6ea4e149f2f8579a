// libcu++'s pipeline for one thread. On AMD each copy has ended when its call returns, so there is nothing to wait for.
#ifndef CU2HIP_THREAD_PIPELINE_H
#define CU2HIP_THREAD_PIPELINE_H

#include "async_copy.h"
#include "atomic.h"
#include "sized_copy.h"

#if CU2HIP_FOR_AMD

namespace cuda {

// pipeline.h has the one that threads share.
template <thread_scope Scope> class pipeline;
template <> class pipeline<thread_scope_thread> {
public:
  CU2HIP_FUNCTION void producer_acquire() {}
  CU2HIP_FUNCTION void producer_commit() {}
  CU2HIP_FUNCTION void consumer_wait() {}
  template <class Duration> CU2HIP_FUNCTION bool consumer_wait_for(const Duration &) { return true; }
  template <class Time> CU2HIP_FUNCTION bool consumer_wait_until(const Time &) { return true; }
  CU2HIP_FUNCTION void consumer_release() {}
  CU2HIP_FUNCTION bool quit() { return true; }
};

CU2HIP_FUNCTION pipeline<thread_scope_thread> make_pipeline() { return {}; }
template <unsigned char Prior> CU2HIP_FUNCTION void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

template <class To, class From, class Size, thread_scope Scope>
CU2HIP_FUNCTION async_contract_fulfillment memcpy_async(To *to, const From *from, Size bytes, pipeline<Scope> &) {
  return cu2hip::detail::copy_now(to, from, bytes);
}

template <class Group, class To, class From, class Size, thread_scope Scope>
CU2HIP_FUNCTION async_contract_fulfillment memcpy_async(const Group &group, To *to, const From *from, Size bytes,
                                                        pipeline<Scope> &) {
  return cu2hip::detail::copy_now(to, from, bytes, group.thread_rank(), group.size());
}

} // namespace cuda

#endif

#endif
