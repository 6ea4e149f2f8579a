// Orders the work of an AMD wave's lanes where some wait for others, since those that spin keep the rest from running.
// NVIDIA's threads progress independently, so there each function just does the work.
#ifndef CU2HIP_TURNS_H
#define CU2HIP_TURNS_H

#include "platform.h"

#ifdef __cplusplus
namespace cu2hip {
namespace detail {

template <unsigned Lanes, class Section> CU2HIP_FUNCTION void take_turns(Section &section) {
#if CU2HIP_FOR_AMD && defined(__HIP_DEVICE_COMPILE__)
  // Every lane stays in the loop until all have had their turn, and the barrier after each turn keeps the optimiser
  // from moving the section behind the loop.
  for (unsigned long long waiting = ::__ballot(1); waiting != 0;) {
    const unsigned turn = __builtin_ctzll(waiting) / Lanes;
    if (::__lane_id() / Lanes == turn) section();
    __builtin_amdgcn_wave_barrier();
    waiting &= ~(~0ull >> (64 - Lanes) << (turn * Lanes));
  }
#else
  section();
#endif
}

} // namespace detail

// For a critical section: the lanes of a wave leave a loop together, so the one that has won a spin lock would wait for
// ever for those that spin on it. The section must not wait for another thread of the wave, as a barrier or a warp
// operation does.
template <class Section> CU2HIP_FUNCTION void one_lane_at_a_time(Section section) { detail::take_turns<1>(section); }

// For a lock that one lane takes for its warp of 32. The section may use warp operations.
template <class Section> CU2HIP_FUNCTION void one_warp_at_a_time(Section section) { detail::take_turns<32>(section); }

// The compiler may not copy this into the branches before it. So lanes that took different ways there have all done
// their work when any goes on to wait for it.
CU2HIP_FUNCTION void rejoin_lanes() {
#if CU2HIP_FOR_AMD && defined(__HIP_DEVICE_COMPILE__)
  __builtin_amdgcn_wave_barrier();
#endif
}

namespace detail {

template <bool First, class Branch> CU2HIP_FUNCTION void in_order(bool holds, Branch &branch) {
#if CU2HIP_FOR_AMD && defined(__HIP_DEVICE_COMPILE__)
  if (holds == First) branch(First);
  rejoin_lanes();
  if (holds != First) branch(!First);
#else
  branch(holds);
#endif
}

} // namespace detail

// For an `if` whose one arm waits for the other. `branch` takes the value of the condition.
template <class Condition, class Branch> CU2HIP_FUNCTION void true_lanes_first(const Condition &holds, Branch branch) {
  detail::in_order<true>(static_cast<bool>(holds), branch);
}
template <class Condition, class Branch> CU2HIP_FUNCTION void false_lanes_first(const Condition &holds, Branch branch) {
  detail::in_order<false>(static_cast<bool>(holds), branch);
}

// For the work of a branch that then jumps away, which would otherwise wait until the other lanes have got there too.
template <class Condition, class Work> CU2HIP_FUNCTION bool run_first(const Condition &condition, Work work) {
  const bool holds = static_cast<bool>(condition);
  if (holds) work();
  rejoin_lanes();
  return holds;
}

// The condition of an `if` whose one arm only calls a barrier to match the other's. AMD's barrier counts waves, so a
// wave that takes both arms must call it in just one.
class branch {
public:
  template <class Condition> CU2HIP_FUNCTION branch(const Condition &condition) : holds(static_cast<bool>(condition)) {
#if CU2HIP_FOR_AMD && defined(__HIP_DEVICE_COMPILE__)
    isSplit = ::__ballot(holds) != 0 && ::__ballot(!holds) != 0;
#endif
  }
  // The lanes that left the barrier out go on with the others.
  CU2HIP_FUNCTION ~branch() { rejoin_lanes(); }

  CU2HIP_FUNCTION explicit operator bool() const { return holds; }
  CU2HIP_FUNCTION bool splits_wave() const { return isSplit; }

private:
  bool holds, isSplit = false;
};

} // namespace cu2hip
#endif // __cplusplus
#endif // CU2HIP_TURNS_H
