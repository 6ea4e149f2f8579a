// What all translated PTX needs. The instructions are in ptx_*.h, as functions named after them: the template
// arguments are the instruction's types and modifiers, and the result is its destination.
#ifndef CU2HIP_PTX_H
#define CU2HIP_PTX_H

#include "bits.h"

#if defined(__HIP__)

#include <stdint.h>
#include <type_traits>

// Chooses between a translation, in parentheses, and an asm statement, where #if cannot stand.
#define CU2HIP_AMD_OR_PTX(translation, ...) CU2HIP_UNWRAP translation
#define CU2HIP_UNWRAP(...) __VA_ARGS__

namespace cu2hip {
namespace ptx {

// A PTX register holds bits, and each instruction says how to read them. Signed integers are extended with their sign.
class Register {
public:
  __device__ Register() : bits(0) {}
  __device__ Register(float x) : bits(detail::bit_cast<uint32_t>(x)) {}
  __device__ Register(double x) : bits(detail::bit_cast<uint64_t>(x)) {}
  template <class T, class = typename std::enable_if<std::is_scalar<T>::value>::type>
  __device__ Register(T x) : bits((uint64_t)x) {}
  // In HIP 5.7, threadIdx.x is an empty object that converts to unsigned.
  template <class T, typename std::enable_if<std::is_empty<T>::value, int>::type = 0>
  __device__ Register(const T &coordinate) : bits((uint32_t)coordinate) {}

  template <class T, class = typename std::enable_if<std::is_scalar<T>::value>::type> __device__ operator T() const {
    return read((T *)nullptr);
  }

private:
  template <class T> __device__ T read(T *) const { return (T)bits; }
  __device__ float read(float *) const { return detail::bit_cast<float>((uint32_t)bits); }
  __device__ double read(double *) const { return detail::bit_cast<double>(bits); }

  uint64_t bits;
};

// The destinations of an instruction that has several.
struct Registers {
  Register at[4];

  template <class... Destinations> __device__ void into(Destinations &&...destinations) const {
    const Register *next = at;
    const int in_order[] = {(destinations = *next++, 0)...};
    (void)in_order;
  }
};

// PTX's own spellings, except where those are taken in C++.
// clang-format off
enum Modifier {
  rn, rz, rm, rp, rni, rzi, rmi, rpi, ftz, sat, relu, keep_nan,
  lo, hi, clamp, shiftamt, f4e, b4e, rc8, ecl, ecr, rc16,
  eq, ne, lt, le, gt, ge, ls, hs, equ, neu, ltu, leu, gtu, geu, num, either_nan,
  sum, least, greatest, conjunction, disjunction, difference,
  shared, cg, cs, lu, cv, wt, nc, uncached, relaxed, acquire, release, acq_rel, cta, gpu, sys,
  up, down, bfly, idx
};
// clang-format on

constexpr bool has(Modifier) { return false; }
template <class... Others> constexpr bool has(Modifier wanted, Modifier first, Others... others) {
  return wanted == first || has(wanted, others...);
}

// Which of the `known` texts the macros of an asm statement have made. One that the port did not see is an error.
__host__ __device__ int port_the_original_again_to_translate_this_ptx();
template <int = 0> constexpr int form_of(const char *text) {
  return text ? port_the_original_again_to_translate_this_ptx() : 0;
}
template <class... Others> constexpr int form_of(const char *text, const char *known, Others... others) {
  return __builtin_strcmp(text, known) == 0 ? 0 : 1 + form_of(text, others...);
}

template <class T> __device__ inline Register mov(Register a) { return (T)a; }
template <class T> __device__ inline Register selp(Register a, Register b, Register first) {
  return (T)(first ? a : b);
}

// An address with a displacement, as in [%0 + 16].
__device__ inline Register offset(Register base, Register bytes) { return (uint64_t)base + (uint64_t)bytes; }

// Keeps the compiler from moving memory accesses across this point, as it does not move them across an asm statement.
__device__ inline void compiler_barrier() { __asm__ volatile("" ::: "memory"); }

// An instruction that only tunes NVIDIA's speed.
template <class = void> __device__ inline void hint(Register = Register()) {}

// Whether the relation among the modifiers holds. Those that end in u also hold when an operand is NaN.
template <Modifier... Mods, class T> __device__ inline bool related(T a, T b) {
  const bool less = has(lt, Mods...) || has(le, Mods...) || has(ne, Mods...) || has(lo, Mods...) || has(ls, Mods...) ||
                    has(ltu, Mods...) || has(leu, Mods...) || has(neu, Mods...) || has(num, Mods...);
  const bool greater = has(gt, Mods...) || has(ge, Mods...) || has(ne, Mods...) || has(hi, Mods...) ||
                       has(hs, Mods...) || has(gtu, Mods...) || has(geu, Mods...) || has(neu, Mods...) ||
                       has(num, Mods...);
  const bool equal = has(eq, Mods...) || has(le, Mods...) || has(ge, Mods...) || has(ls, Mods...) || has(hs, Mods...) ||
                     has(equ, Mods...) || has(leu, Mods...) || has(geu, Mods...) || has(num, Mods...);
  const bool unordered = has(equ, Mods...) || has(neu, Mods...) || has(ltu, Mods...) || has(leu, Mods...) ||
                         has(gtu, Mods...) || has(geu, Mods...) || has(either_nan, Mods...);
  return a < b ? less : a > b ? greater : a == b ? equal : unordered;
}

template <class T, Modifier... Mods> __device__ inline Register setp(Register a, Register b) {
  return related<Mods...>((T)a, (T)b);
}
template <Modifier... Mods> __device__ inline bool combined(bool holds, bool c) {
  return has(conjunction, Mods...) ? holds && c : has(disjunction, Mods...) ? holds || c : holds != c;
}
template <class T, Modifier... Mods> __device__ inline Register setp(Register a, Register b, Register other) {
  return combined<Mods...>(related<Mods...>((T)a, (T)b), other);
}
// The second result starts from the opposite of the relation.
template <class T, Modifier... Mods>
__device__ inline Registers setp_pair(Register a, Register b, Register other = false) {
  const bool holds = related<Mods...>((T)a, (T)b);
  return {{combined<Mods...>(holds, other), combined<Mods...>(!holds, other)}};
}

// True is 1.0 as a float, and all ones as an integer.
template <class Result, class T, Modifier... Mods>
__device__ inline Register set(Register a, Register b, Register other = false) {
  const bool holds = setp<T, Mods...>(a, b, other);
  return (Result)0.5 != 0 ? (Result)holds : (Result) - (int)holds;
}
template <class T, class Selector> __device__ inline Register slct(Register a, Register b, Register c) {
  return (Selector)c >= 0 ? (T)a : (T)b;
}

} // namespace ptx
} // namespace cu2hip

#else

#define CU2HIP_AMD_OR_PTX(translation, ...) __VA_ARGS__

#endif

#endif
