// cuRAND's numbers for a seed. hipRAND has the same XORWOW and Philox generators, but scrambles XORWOW's seed with
// other constants, and turns bits into uniform numbers in another way.
#ifndef CU2HIP_RANDOM_H
#define CU2HIP_RANDOM_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP
#include <curand_kernel.h>
#else
#include <hiprand/hiprand_kernel.h>
#endif

#include <type_traits>

namespace cu2hip {

#if CU2HIP_FOR_AMD

namespace detail {

// The number that undoes a multiplication by an odd factor. Each step doubles the count of right bits.
constexpr unsigned inverse_of(unsigned factor, unsigned guess = 1, int steps = 5) {
  return steps == 0 ? guess : inverse_of(factor, guess * (2 - factor * guess), steps - 1);
}

// Each library scrambles a half of the seed as (half ^ salt) * factor.
template <unsigned CudaSalt, unsigned CudaFactor, unsigned AmdSalt, unsigned AmdFactor>
CU2HIP_FUNCTION unsigned long long equivalent_half(unsigned long long half) {
  constexpr unsigned ratio = CudaFactor * inverse_of(AmdFactor);
  return (((unsigned)half ^ CudaSalt) * ratio) ^ AmdSalt;
}

// The seed that gives hipRAND's XORWOW the state that `seed` gives cuRAND's.
CU2HIP_FUNCTION unsigned long long equivalent_seed(unsigned long long seed, const rocrand_state_xorwow *) {
  return equivalent_half<0xaad26b49u, 1099087573u, 0x2c7f967fu, 1228688033u>(seed) |
         equivalent_half<0xf7dcefddu, 2591861531u, 0xa03697cbu, 2073658381u>(seed >> 32) << 32;
}
template <class First> CU2HIP_FUNCTION First equivalent_seed(First seed, const void *) { return seed; }

// The middle of one of 2^32 or 2^53 equal parts of the unit interval.
CU2HIP_FUNCTION float unit_float(unsigned bits) { return ((float)bits + 0.5f) / 4294967296.0f; }
CU2HIP_FUNCTION double unit_double(unsigned low, unsigned high) {
  return ((double)(low ^ (unsigned long long)high << 21) + 0.5) / 9007199254740992.0;
}

template <class State> using IsXorwow = std::is_base_of<rocrand_state_xorwow, State>;
template <class State> using IsPhilox = std::is_base_of<rocrand_state_philox4x32_10, State>;

// Only the overload that is chosen is compiled, since some generators run on the device alone.
enum class Generator { other, xorwow, philox };
template <Generator Kind> using Is = std::integral_constant<Generator, Kind>;
template <class State>
using KindOf = Is<IsXorwow<State>::value   ? Generator::xorwow
                  : IsPhilox<State>::value ? Generator::philox
                                           : Generator::other>;

template <class State> CU2HIP_FUNCTION float uniform(State *state, Is<Generator::other>) {
  return rocrand_uniform(state);
}
template <class State, class Kind> CU2HIP_FUNCTION float uniform(State *state, Kind) {
  return unit_float(rocrand(state));
}

template <class State> CU2HIP_FUNCTION double uniform_double(State *state, Is<Generator::other>) {
  return rocrand_uniform_double(state);
}
template <class State> CU2HIP_FUNCTION double uniform_double(State *state, Is<Generator::xorwow>) {
  const unsigned low = rocrand(state);
  return unit_double(low, rocrand(state));
}
// cuRAND spends only one word on it.
template <class State> CU2HIP_FUNCTION double uniform_double(State *state, Is<Generator::philox>) {
  return (rocrand(state) + 1.0) / 4294967296.0;
}

} // namespace detail

// For Sobol's generators, the first argument is the direction vectors.
template <class First, class State>
CU2HIP_FUNCTION void random_init(First seed, unsigned long long subsequence, unsigned long long offset, State *state) {
  typedef typename std::conditional<std::is_pointer<First>::value, First, unsigned long long>::type Seed;
  rocrand_init(detail::equivalent_seed((Seed)seed, state), subsequence, offset, state);
}
template <class Vectors, class State>
CU2HIP_FUNCTION void random_init(Vectors *directions, unsigned long long offset, State *state) {
  rocrand_init(directions, offset, state);
}

template <class State> CU2HIP_FUNCTION float random_uniform(State *state) {
  return detail::uniform(state, detail::KindOf<State>());
}
template <class State> CU2HIP_FUNCTION double random_uniform_double(State *state) {
  return detail::uniform_double(state, detail::KindOf<State>());
}
template <class State> CU2HIP_FUNCTION float4 random_uniform4(State *state) {
  const uint4 bits = rocrand4(state);
  return make_float4(detail::unit_float(bits.x), detail::unit_float(bits.y), detail::unit_float(bits.z),
                     detail::unit_float(bits.w));
}
template <class State> CU2HIP_FUNCTION double2 random_uniform2_double(State *state) {
  const uint4 bits = rocrand4(state);
  return make_double2(detail::unit_double(bits.x, bits.y), detail::unit_double(bits.z, bits.w));
}
template <class State> CU2HIP_FUNCTION double4 random_uniform4_double(State *state) {
  const double2 first = random_uniform2_double(state), second = random_uniform2_double(state);
  return make_double4(first.x, first.y, second.x, second.y);
}

#else

// A program chooses whether cuRAND's functions also run on the host.
#if defined(__NVCC__)
#define CU2HIP_EITHER_SIDE _Pragma("nv_exec_check_disable")
#else
#define CU2HIP_EITHER_SIDE
#endif
#define CU2HIP_FORWARD_RANDOM(name)                                                                                    \
  CU2HIP_EITHER_SIDE template <class... Arguments>                                                                     \
  CU2HIP_FUNCTION auto random_##name(Arguments... arguments) -> decltype(curand_##name(arguments...)) {                \
    return curand_##name(arguments...);                                                                                \
  }
CU2HIP_FORWARD_RANDOM(init)
CU2HIP_FORWARD_RANDOM(uniform)
CU2HIP_FORWARD_RANDOM(uniform4)
CU2HIP_FORWARD_RANDOM(uniform_double)
CU2HIP_FORWARD_RANDOM(uniform2_double)
CU2HIP_FORWARD_RANDOM(uniform4_double)
#undef CU2HIP_FORWARD_RANDOM
#undef CU2HIP_EITHER_SIDE

#endif

} // namespace cu2hip

#endif
