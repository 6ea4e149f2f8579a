// PTX's cvt.
#ifndef CU2HIP_PTX_CONVERT_H
#define CU2HIP_PTX_CONVERT_H

#include "directed_rounding.h"
#include "ptx_formats.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_integer(Register a) {
  const __int128 x = (Source)a, values = (__int128)1 << 8 * sizeof(Result);
  const __int128 lowest = std::is_signed<Result>::value ? -values / 2 : 0, highest = lowest + values - 1;
  return (Result)(!has(sat, Mods...) ? x : x < lowest ? lowest : x > highest ? highest : x);
}

template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_to_integer(Register a) {
  return detail::to_integer<Result>(operand<Source, Mods...>(a), rounding<Mods...>());
}

template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_from_integer(Register a) {
  const Result nearest = (Result)(Source)a;
  if (rounding<Mods...>() == detail::Rounding::rn) return finish_real<Result, Mods...>(nearest);
  const Result beyond_highest = std::ldexp((Result)1, 8 * (int)sizeof(Source) - std::is_signed<Source>::value);
  const int excess = nearest == beyond_highest ? -1 : ((Source)a > (Source)nearest) - ((Source)a < (Source)nearest);
  return finish_real<Result, Mods...>(detail::step<Result>(nearest, excess, rounding<Mods...>()));
}

template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_integer_to_16(Register a) {
  return finish_real<Result, Mods...>(Format<Result>::Bits::from_integer((Source)a, rounding<Mods...>()));
}

// To float or double, or to a whole number of the same type. .ftz concerns only the side that is f32.
template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_real(Register a) {
  typedef typename Format<Result>::Real Real;
  auto x = std::is_same<Source, float>::value ? operand<Source, Mods...>(a) : operand<Source>(a);
  if (has(rni, Mods...) || has(rzi, Mods...) || has(rmi, Mods...) || has(rpi, Mods...))
    x = detail::round_to_whole(x, rounding<Mods...>());
  const Real nearest = (Real)x;
  const Real result = detail::step<Real>(nearest, (x > nearest) - (x < nearest), rounding<Mods...>());
  return finish_real<Result, Mods...>(Format<Result>::write(result));
}

template <class Result, class Source, Modifier... Mods> __device__ inline Register cvt_to_16(Register a) {
  const auto x = operand<Source, Mods...>(a);
  const bool direct = sizeof x == sizeof(float) && rounding<Mods...>() == detail::Rounding::rn;
  const Register lane =
      direct ? Format<Result>::write((float)x) : Register(Format<Result>::Bits::from_real(x, rounding<Mods...>()));
  return has(sat, Mods...)    ? finish_real<Result, sat>(lane)
         : has(relu, Mods...) ? finish_real<Result, relu>(lane)
                              : lane;
}

// The first source becomes the high half.
template <class Result, class Source, Modifier... Mods>
__device__ inline Register cvt_to_16(Register high, Register low) {
  return (uint32_t)cvt_to_16<Result, Source, Mods...>(high) << 16 | (uint16_t)cvt_to_16<Result, Source, Mods...>(low);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
