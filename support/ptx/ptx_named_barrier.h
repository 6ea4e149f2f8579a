// PTX's sixteen barriers with a count of threads. AMD has one barrier, for the whole block, so these count the warps
// that arrive in shared memory, and the warps that wait poll it.
#ifndef CU2HIP_PTX_NAMED_BARRIER_H
#define CU2HIP_PTX_NAMED_BARRIER_H

#include "arrivals.h"
#include "ptx.h"
#include "warp.h"

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

__device__ uint64_t launch_number() __asm__("llvm.amdgcn.dispatch.id");

// Nothing clears shared memory when a block starts. So a barrier's word carries a mark of the launch and the block, and
// one with another mark counts as new.
class NamedBarrier {
public:
  __device__ explicit NamedBarrier(unsigned name) : slot(slots() + name % 16) {}

  // The active lanes of each warp arrive for the whole warp. The result is the round that they are part of.
  __device__ unsigned arrive(unsigned threads, bool vote = false) const {
    const unsigned lanes = cu2hip::activemask(), votes = __builtin_popcount(ballot_sync(lanes, vote));
    const unsigned first = __builtin_ctz(lanes);
    unsigned round = 0;
    cell::fence(std::memory_order_release, cell::thread_scope_block);
    if (lane_id() == first) round = add_warp(threads, votes);
    return shfl_sync(lanes, round, first);
  }

  // The result is the number of votes in that round.
  __device__ unsigned wait(unsigned round) const {
    while (bit_cast<State>(word().load(std::memory_order_relaxed)).round == round) yield_while_waiting();
    cell::fence(std::memory_order_acquire, cell::thread_scope_block);
    return outcome().load(std::memory_order_relaxed);
  }

private:
  struct State {
    uint64_t mark : 40, round : 7, warps : 6, votes : 11;
  };
  struct Slot {
    uint64_t word, outcome;
  };
  typedef cell::Operations<cell::Borrowed<uint64_t>, uint64_t, cell::thread_scope_block> Cell;

  static __device__ Slot *slots() {
    __shared__ Slot all[16];
    return all;
  }

  // Each queue numbers its own launches, and has its own packets.
  static __device__ uint64_t own_mark() {
    const uint64_t launch = launch_number() ^ (uint64_t)__builtin_amdgcn_dispatch_ptr() << 16;
    const uint64_t block = ((uint64_t)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    return ((launch * 0x9e3779b97f4a7c15 >> 24) + block) << 24 >> 24;
  }

  __device__ Cell word() const { return Cell(&slot->word); }
  __device__ Cell outcome() const { return Cell(&slot->outcome); }

  __device__ unsigned add_warp(unsigned threads, unsigned votes) const {
    const uint64_t mark = own_mark();
    for (uint64_t seen = word().load(std::memory_order_relaxed);;) {
      State state = bit_cast<State>(seen);
      if (state.mark != mark) state = State{mark, 0, 0, 0};
      const unsigned round = state.round;
      state.votes += votes;
      if (++state.warps * (unsigned)warp_size >= threads) {
        outcome().store(state.votes, std::memory_order_relaxed);
        state = State{mark, (round + 1) % 128, 0, 0};
      }
      if (word().compare_exchange_strong(seen, bit_cast<uint64_t>(state))) return round;
    }
  }

  Slot *slot;
};

} // namespace detail

namespace ptx {

__device__ inline void bar_arrive(Register name, Register threads) { detail::NamedBarrier(name).arrive(threads); }

__device__ inline unsigned count_votes(Register name, Register threads, bool vote) {
  const detail::NamedBarrier barrier(name);
  return barrier.wait(barrier.arrive(threads, vote));
}
__device__ inline void bar_sync(Register name, Register threads) { count_votes(name, threads, false); }

template <class T> __device__ inline Register bar_red_popc(Register name, Register threads, Register vote) {
  return count_votes(name, threads, vote);
}
template <class T> __device__ inline Register bar_red_and(Register name, Register threads, Register vote) {
  return count_votes(name, threads, !(bool)vote) == 0;
}
template <class T> __device__ inline Register bar_red_or(Register name, Register threads, Register vote) {
  return count_votes(name, threads, vote) != 0;
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
