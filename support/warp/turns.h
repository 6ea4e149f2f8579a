// Runs a critical section for one lane, or one warp, of an AMD wave at a time. The lanes of a wave leave a loop
// together, so the one that has won a spin lock would otherwise wait for ever for those that spin on it. NVIDIA's
// threads progress independently, so there each function just calls the section.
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

// The section must not wait for another thread of the wave, as a barrier or a warp operation does.
template <class Section> CU2HIP_FUNCTION void one_lane_at_a_time(Section section) { detail::take_turns<1>(section); }

// For a lock that one lane takes for its warp of 32. The section may use warp operations.
template <class Section> CU2HIP_FUNCTION void one_warp_at_a_time(Section section) { detail::take_turns<32>(section); }

} // namespace cu2hip
#endif // __cplusplus
#endif // CU2HIP_TURNS_H
