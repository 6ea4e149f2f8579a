// libcu++'s pipeline for a group of threads. On AMD a producer's copies have ended when it commits them.
#ifndef CU2HIP_PIPELINE_H
#define CU2HIP_PIPELINE_H

#include "barrier.h"
#include "thread_pipeline.h"

#if CU2HIP_FOR_AMD

namespace cuda {

enum class pipeline_role { producer, consumer };

} // namespace cuda

namespace cu2hip {
namespace detail {

struct PipelineStage {
  uint64_t filled, emptied;
};

// Stops a producer that waits for consumers of its own wave. They cannot run while it does, so it would never go on.
class WaveWatch {
public:
  static constexpr unsigned most_waves = 32;

  WaveWatch() = default;

#ifdef __HIP_DEVICE_COMPILE__
  // Whole waves call it together, and then synchronise.
  __device__ explicit WaveWatch(unsigned *tallies)
      : tally(tallies + ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / warpSize),
        lanes(__builtin_popcountll(::__ballot(1))) {
    Tally(tally).store(0, std::memory_order_relaxed);
  }

  __device__ void note_release() const {
    if (tally) Tally(tally).fetch_add(one_release, std::memory_order_relaxed);
  }

  __device__ void note_acquire(unsigned stages) {
    if (!tally) return;
    if (acquires++ == 0) Tally(tally).fetch_add(1, std::memory_order_relaxed);
    rejoin_lanes();
    if (acquires <= stages) return;
    const unsigned seen = Tally(tally).load(std::memory_order_relaxed), consumers = lanes - seen % one_release;
    if (consumers != 0) stop_if_negative(seen - consumers * (acquires - stages) * one_release);
  }

  // A trap in the caller's loop would count as a way out of it, and so wait for the lanes that stay.
  static __attribute__((noinline)) __device__ void stop_if_negative(int spareReleases) {
    if (spareReleases >= 0) return;
    printf("cuda::pipeline would hang: a producer waits for a consumer of its own wave\n");
    trap();
  }
#else
  CU2HIP_FUNCTION explicit WaveWatch(unsigned *) {}
  CU2HIP_FUNCTION void note_release() const {}
  CU2HIP_FUNCTION void note_acquire(unsigned) {}
#endif

protected:
  typedef cell::Operations<cell::Borrowed<unsigned>, unsigned, cell::thread_scope_block> Tally;
  static constexpr unsigned one_release = 128;

  unsigned *tally = nullptr; // The wave's releases, and below them the number of its producers.
  unsigned lanes = 0;
  uint64_t acquires = 0;
};

struct PipelineMaker;

} // namespace detail
} // namespace cu2hip

namespace cuda {

template <thread_scope Scope, uint8_t Stages> class pipeline_shared_state {
public:
  pipeline_shared_state() = default;
  pipeline_shared_state(const pipeline_shared_state &) = delete;
  pipeline_shared_state &operator=(const pipeline_shared_state &) = delete;

private:
  friend struct cu2hip::detail::PipelineMaker;

  cu2hip::detail::PipelineStage stages[Stages];
  unsigned members, producers;
  unsigned tallies[cu2hip::detail::WaveWatch::most_waves];
};

template <thread_scope Scope> class pipeline {
  typedef cu2hip::detail::ArrivalsIn<Scope> Counter;

public:
  CU2HIP_FUNCTION pipeline(pipeline &&other)
      : stages(other.stages), members(other.members), watch(other.watch), stageCount(other.stageCount),
        head(other.head), tail(other.tail) {
    other.members = nullptr;
  }
  CU2HIP_FUNCTION ~pipeline() { quit(); }

  // True for the last thread, after which the shared state is free.
  CU2HIP_FUNCTION bool quit() {
    const bool isLast = members && atomic_ref<unsigned, Scope>(*members).fetch_sub(1) == 1;
    members = nullptr;
    return isLast;
  }

  CU2HIP_FUNCTION void producer_acquire() {
    watch.note_acquire(stageCount);
    Counter(&stages[head.stage].emptied).wait(!head.isOddRound);
  }
  CU2HIP_FUNCTION void producer_commit() {
    Counter(&stages[head.stage].filled).arrive();
    advance(head);
  }

  CU2HIP_FUNCTION void consumer_wait() { oldest().wait(tail.isOddRound); }
  template <class Duration> CU2HIP_FUNCTION bool consumer_wait_for(const Duration &limit) {
    return cu2hip::detail::wait_for(oldest(), tail.isOddRound, limit);
  }
  template <class Time> CU2HIP_FUNCTION bool consumer_wait_until(const Time &limit) {
    return cu2hip::detail::wait_until(oldest(), tail.isOddRound, limit);
  }
  CU2HIP_FUNCTION void consumer_release() {
    watch.note_release();
    Counter(&stages[tail.stage].emptied).arrive();
    advance(tail);
  }

private:
  friend struct cu2hip::detail::PipelineMaker;

  struct Cursor {
    uint8_t stage;
    bool isOddRound;
  };

  CU2HIP_FUNCTION pipeline(cu2hip::detail::PipelineStage *stages, uint8_t stageCount, unsigned *members,
                           cu2hip::detail::WaveWatch watch)
      : stages(stages), members(members), watch(watch), stageCount(stageCount), head(), tail() {}

  CU2HIP_FUNCTION Counter oldest() const { return Counter(&stages[tail.stage].filled); }
  CU2HIP_FUNCTION void advance(Cursor &cursor) const {
    if (++cursor.stage == stageCount) cursor = Cursor{0, !cursor.isOddRound};
  }

  cu2hip::detail::PipelineStage *stages;
  unsigned *members;
  cu2hip::detail::WaveWatch watch;
  uint8_t stageCount;
  Cursor head, tail;
};

} // namespace cuda

namespace cu2hip {
namespace detail {

struct PipelineMaker {
  template <class Group, cuda::thread_scope Scope, uint8_t Stages>
  static CU2HIP_FUNCTION cuda::pipeline<Scope> make(const Group &group,
                                                    cuda::pipeline_shared_state<Scope, Stages> &state, size_t producers,
                                                    size_t consumers, WaveWatch watch = WaveWatch()) {
    if (group.thread_rank() == 0) {
      for (PipelineStage &stage : state.stages)
        stage = {ArrivalsIn<Scope>::first_phase(producers), ArrivalsIn<Scope>::first_phase(consumers)};
      state.members = group.size();
    }
    group.sync();
    return {state.stages, Stages, &state.members, watch};
  }

  template <class Group, cuda::thread_scope Scope, uint8_t Stages>
  static CU2HIP_FUNCTION cuda::pipeline<Scope>
  partition(const Group &group, cuda::pipeline_shared_state<Scope, Stages> &state, size_t producers) {
    // A smaller group may share its wave with another, which has its own pipeline.
    const bool isWatched = Scope == cuda::thread_scope_block && group.size() > 32;
    return make(group, state, producers, group.size() - producers, isWatched ? WaveWatch(state.tallies) : WaveWatch());
  }

  template <class Group, cuda::thread_scope Scope, uint8_t Stages>
  static CU2HIP_FUNCTION unsigned count_producers(const Group &group, cuda::pipeline_shared_state<Scope, Stages> &state,
                                                  bool isProducer) {
    const cuda::atomic_ref<unsigned, Scope> count(state.producers);
    if (group.thread_rank() == 0) count.store(0, cuda::std::memory_order_relaxed);
    group.sync();
    if (isProducer) count.fetch_add(1, cuda::std::memory_order_relaxed);
    group.sync();
    return count.load(cuda::std::memory_order_relaxed);
  }
};

} // namespace detail
} // namespace cu2hip

namespace cuda {

// Every thread both produces and consumes.
template <class Group, thread_scope Scope, uint8_t Stages>
CU2HIP_FUNCTION pipeline<Scope> make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state) {
  return cu2hip::detail::PipelineMaker::make(group, *state, group.size(), group.size());
}

template <class Group, thread_scope Scope, uint8_t Stages>
CU2HIP_FUNCTION pipeline<Scope> make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
                                              size_t producers) {
  return cu2hip::detail::PipelineMaker::partition(group, *state, producers);
}

template <class Group, thread_scope Scope, uint8_t Stages>
CU2HIP_FUNCTION pipeline<Scope> make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
                                              pipeline_role role) {
  typedef cu2hip::detail::PipelineMaker Maker;
  return Maker::partition(group, *state, Maker::count_producers(group, *state, role == pipeline_role::producer));
}

// It holds the barrier's phase until the thread's copies have ended, which they have.
template <thread_scope Scope>
CU2HIP_FUNCTION void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier<Scope> &) {}

} // namespace cuda

#endif

#endif
