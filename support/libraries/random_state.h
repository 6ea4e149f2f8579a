// The members of cuRAND's states, under their own names. On AMD hipRAND has the same words, and hides them.
#ifndef CU2HIP_RANDOM_STATE_H
#define CU2HIP_RANDOM_STATE_H

#include "random.h"

namespace cu2hip {

#if CU2HIP_FOR_AMD

namespace detail {

template <class Engine> struct Opened : Engine {
  static CU2HIP_FUNCTION auto words(const Engine &engine) -> decltype((std::declval<Opened &>().m_state)) {
    return const_cast<Engine &>(engine).*&Opened::m_state;
  }
};

// Each has `->` too, so that it can stand for a pointer to the state.
struct XorwowMembers {
  unsigned &d, (&v)[5];
  CU2HIP_FUNCTION const XorwowMembers *operator->() const { return this; }
};
struct PhiloxMembers {
  uint4 &ctr, &output;
  uint2 &key;
  unsigned &STATE;
  CU2HIP_FUNCTION const PhiloxMembers *operator->() const { return this; }
};
struct MrgMembers {
  unsigned (&s1)[3], (&s2)[3];
  CU2HIP_FUNCTION const MrgMembers *operator->() const { return this; }
};

} // namespace detail

CU2HIP_FUNCTION detail::XorwowMembers random_members(const rocrand_state_xorwow &state) {
  auto &words = detail::Opened<rocrand_state_xorwow>::words(state);
  return {words.d, words.x};
}
CU2HIP_FUNCTION detail::PhiloxMembers random_members(const rocrand_state_philox4x32_10 &state) {
  auto &words = detail::Opened<rocrand_state_philox4x32_10>::words(state);
  return {words.counter, words.result, words.key, words.substate};
}
CU2HIP_FUNCTION detail::MrgMembers random_members(const rocrand_state_mrg32k3a &state) {
  auto &words = detail::Opened<rocrand_state_mrg32k3a>::words(state);
  return {words.g1, words.g2};
}
template <class State> CU2HIP_FUNCTION auto random_members(State *state) -> decltype(random_members(*state)) {
  return random_members(*state);
}

#else

template <class State> CU2HIP_FUNCTION State &&random_members(State &&state) { return static_cast<State &&>(state); }

#endif

} // namespace cu2hip

#endif
