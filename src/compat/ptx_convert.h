// PTX's cvt. D is the destination's type and A the source's.
#ifndef CU2HIP_PTX_CONVERT_H
#define CU2HIP_PTX_CONVERT_H

#include "directed_rounding.h"
#include "ptx_formats.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

template <class D, class A, Modifier... M> __device__ inline Register cvt_integer(Register a) {
  const __int128 x = (A)a, values = (__int128)1 << 8 * sizeof(D);
  const __int128 lowest = std::is_signed<D>::value ? -values / 2 : 0, highest = lowest + values - 1;
  return (D)(!has(sat, M...) ? x : x < lowest ? lowest : x > highest ? highest : x);
}

template <class D, class A, Modifier... M> __device__ inline Register cvt_to_integer(Register a) {
  return detail::to_integer<D>(operand<A, M...>(a), rounding<M...>());
}

template <class D, class A, Modifier... M> __device__ inline Register cvt_from_integer(Register a) {
  const D nearest = (D)(A)a;
  if (rounding<M...>() == detail::Rounding::rn) return finish_real<D, M...>(nearest);
  const D beyond_highest = std::ldexp((D)1, 8 * (int)sizeof(A) - std::is_signed<A>::value);
  const int excess = nearest == beyond_highest ? -1 : ((A)a > (A)nearest) - ((A)a < (A)nearest);
  return finish_real<D, M...>(detail::step<D>(nearest, excess, rounding<M...>()));
}

template <class D, class A, Modifier... M> __device__ inline Register cvt_integer_to_16(Register a) {
  return finish_real<D, M...>(Format<D>::Bits::from_integer((A)a, rounding<M...>()));
}

// To float or double, or to a whole number of the same type. .ftz concerns only the side that is f32.
template <class D, class A, Modifier... M> __device__ inline Register cvt_real(Register a) {
  typedef typename Format<D>::Real Real;
  auto x = std::is_same<A, float>::value ? operand<A, M...>(a) : operand<A>(a);
  if (has(rni, M...) || has(rzi, M...) || has(rmi, M...) || has(rpi, M...))
    x = detail::round_to_whole(x, rounding<M...>());
  const Real nearest = (Real)x;
  const Real result = detail::step<Real>(nearest, (x > nearest) - (x < nearest), rounding<M...>());
  return finish_real<D, M...>(Format<D>::write(result));
}

template <class D, class A, Modifier... M> __device__ inline Register cvt_to_16(Register a) {
  const auto x = operand<A, M...>(a);
  const bool direct = sizeof x == sizeof(float) && rounding<M...>() == detail::Rounding::rn;
  const Register lane = direct ? Format<D>::write((float)x) : Register(Format<D>::Bits::from_real(x, rounding<M...>()));
  return has(sat, M...) ? finish_real<D, sat>(lane) : has(relu, M...) ? finish_real<D, relu>(lane) : lane;
}

// The first source becomes the high half.
template <class D, class A, Modifier... M> __device__ inline Register cvt_to_16(Register high, Register low) {
  return (uint32_t)cvt_to_16<D, A, M...>(high) << 16 | (uint16_t)cvt_to_16<D, A, M...>(low);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
