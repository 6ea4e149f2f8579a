// How PTX's floating-point types sit in a register, and what the modifiers of a result do.
#ifndef CU2HIP_PTX_FORMATS_H
#define CU2HIP_PTX_FORMATS_H

#include "arithmetic.h"
#include "ptx.h"
#include "rounding16.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

struct f16;
struct bf16;
struct f16x2;
struct bf16x2;

template <Modifier... Mods> constexpr detail::Rounding rounding() {
  return has(rz, Mods...) || has(rzi, Mods...)   ? detail::Rounding::rz
         : has(rm, Mods...) || has(rmi, Mods...) ? detail::Rounding::rd
         : has(rp, Mods...) || has(rpi, Mods...) ? detail::Rounding::ru
                                                 : detail::Rounding::rn;
}

// Instructions compute in Real. read() takes a lane from the low bits, and write() rounds to the nearest lane.
template <class T> struct Format {
  typedef T Real;
  static const int lanes = 1;
  static constexpr Real smallest_normal() { return sizeof(T) == 4 ? __FLT_MIN__ : (Real)__DBL_MIN__; }
  static __device__ Real read(Register a) { return a; }
  static __device__ Register write(Real x) { return x; }
};

template <> struct Format<f16> {
  typedef float Real;
  typedef detail::Format16<10> Bits;
  static const int lanes = 1;
  static constexpr Real smallest_normal() { return 1.f / 16384; }
  static __device__ Real read(Register a) { return detail::bit_cast<_Float16>((uint16_t)a); }
  static __device__ Register write(Real x) { return detail::bit_cast<uint16_t>((_Float16)x); }
};

template <> struct Format<bf16> {
  typedef float Real;
  typedef detail::Format16<7> Bits;
  static const int lanes = 1;
  static constexpr Real smallest_normal() { return __FLT_MIN__; }
  static __device__ Real read(Register a) { return Register((uint32_t)a << 16); }
  static __device__ Register write(Real x) {
    const uint32_t bits = Register(x);
    return (uint16_t)(x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16) % 2) >> 16);
  }
};

template <> struct Format<f16x2> : Format<f16> {
  static const int lanes = 2;
};
template <> struct Format<bf16x2> : Format<bf16> {
  static const int lanes = 2;
};

// A lane's value, after .ftz.
template <class T, Modifier... Mods> __device__ inline typename Format<T>::Real operand(Register a) {
  const typename Format<T>::Real x = Format<T>::read(a);
  return has(ftz, Mods...) && std::fabs(x) < Format<T>::smallest_normal() ? std::copysign((decltype(x))0, x) : x;
}

// A lane that is already rounded, after .ftz, .sat and .relu.
template <class T, Modifier... Mods> __device__ inline Register finish_real(Register lane) {
  if (!has(ftz, Mods...) && !has(sat, Mods...) && !has(relu, Mods...)) return lane;
  const typename Format<T>::Real x = operand<T, Mods...>(lane);
  if (has(sat, Mods...)) return Format<T>::write(x > 0 ? (x < 1 ? x : 1) : 0);
  return Format<T>::write(has(relu, Mods...) && x <= 0 ? 0 : x);
}

// Applies operation to the values of each lane.
template <class T, Modifier... Mods, class Operation, class... Sources>
__device__ inline Register each_real(Operation operation, Sources... sources) {
  const Register low = finish_real<T, Mods...>(Format<T>::write(operation(operand<T, Mods...>(sources)...)));
  if (Format<T>::lanes == 1) return low;
  const Register high =
      finish_real<T, Mods...>(Format<T>::write(operation(operand<T, Mods...>((uint32_t)sources >> 16)...)));
  return (uint32_t)high << 16 | (uint16_t)low;
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
