// libcu++'s pipeline for one thread. On AMD each copy has ended when its call returns, so there is nothing to wait for.
#ifndef CU2HIP_THREAD_PIPELINE_H
#define CU2HIP_THREAD_PIPELINE_H

#include "async_copy.h"
#include "atomic.h"

#if !CU2HIP_FOR_AMD

#include <cuda/pipeline>

#else

namespace cuda {

template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;
  CU2HIP_FUNCTION explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  CU2HIP_FUNCTION constexpr operator size_t() const { return value; }
};

// One that threads share is left undefined.
template <thread_scope Scope> class pipeline;
template <> class pipeline<thread_scope_thread> {
public:
  CU2HIP_FUNCTION void producer_acquire() {}
  CU2HIP_FUNCTION void producer_commit() {}
  CU2HIP_FUNCTION void consumer_wait() {}
  CU2HIP_FUNCTION void consumer_release() {}
  CU2HIP_FUNCTION bool quit() { return true; }
};

CU2HIP_FUNCTION pipeline<thread_scope_thread> make_pipeline() { return {}; }
template <unsigned char Prior> CU2HIP_FUNCTION void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

CU2HIP_FUNCTION void memcpy_async(void *to, const void *from, size_t bytes, pipeline<thread_scope_thread> &) {
  __builtin_memcpy(to, from, bytes);
}

template <size_t Alignment>
CU2HIP_FUNCTION void memcpy_async(void *to, const void *from, aligned_size_t<Alignment> bytes,
                                  pipeline<thread_scope_thread> &) {
  __builtin_memcpy(__builtin_assume_aligned(to, Alignment), __builtin_assume_aligned(from, Alignment), bytes);
}

// The threads of the group take the pieces in turn.
template <class Group, size_t Alignment>
CU2HIP_FUNCTION void memcpy_async(const Group &group, void *to, const void *from, aligned_size_t<Alignment> bytes,
                                  pipeline<thread_scope_thread> &pipe) {
  constexpr size_t piece = Alignment < 16 ? Alignment : 16;
  for (size_t at = group.thread_rank() * piece; at < bytes; at += group.size() * piece)
    cuda::memcpy_async((char *)to + at, (const char *)from + at, aligned_size_t<piece>(piece), pipe);
}

template <class Group>
CU2HIP_FUNCTION void memcpy_async(const Group &group, void *to, const void *from, size_t bytes,
                                  pipeline<thread_scope_thread> &pipe) {
  cuda::memcpy_async(group, to, from, aligned_size_t<1>(bytes), pipe);
}

} // namespace cuda

#endif

#endif
