// PTX's integer arithmetic.
#ifndef CU2HIP_PTX_INTEGER_H
#define CU2HIP_PTX_INTEGER_H

#include "dot_product.h"
#include "ptx.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// The type of twice T's width, which holds any product of two.
template <class T> struct Wider;
template <> struct Wider<uint16_t> {
  typedef uint32_t type;
};
template <> struct Wider<int16_t> {
  typedef int32_t type;
};
template <> struct Wider<uint32_t> {
  typedef uint64_t type;
};
template <> struct Wider<int32_t> {
  typedef int64_t type;
};
template <> struct Wider<uint64_t> {
  typedef unsigned __int128 type;
};
template <> struct Wider<int64_t> {
  typedef __int128 type;
};

template <class T> __device__ inline typename Wider<T>::type product(Register a, Register b) {
  return (typename Wider<T>::type)(T)a * (T)b;
}

// The saturating forms exist only for s32.
__device__ inline int32_t saturate_s32(int64_t x) {
  return x < INT32_MIN ? INT32_MIN : x > INT32_MAX ? INT32_MAX : (int32_t)x;
}

template <class T, Modifier... Mods> __device__ inline Register add(Register a, Register b) {
  if (has(sat, Mods...)) return saturate_s32((int64_t)(int32_t)a + (int32_t)b);
  return (T)((uint64_t)a + (uint64_t)b);
}
template <class T, Modifier... Mods> __device__ inline Register sub(Register a, Register b) {
  if (has(sat, Mods...)) return saturate_s32((int64_t)(int32_t)a - (int32_t)b);
  return (T)((uint64_t)a - (uint64_t)b);
}

template <class T, Modifier... Mods> __device__ inline Register mul(Register a, Register b) {
  return (T)(product<T>(a, b) >> (has(hi, Mods...) ? 8 * sizeof(T) : 0));
}
template <class T, Modifier... Mods> __device__ inline Register mad(Register a, Register b, Register c) {
  return add<T, Mods...>(mul<T, Mods...>(a, b), c);
}
template <class T> __device__ inline Register mul_wide(Register a, Register b) { return product<T>(a, b); }
template <class T> __device__ inline Register mad_wide(Register a, Register b, Register c) {
  return add<typename Wider<T>::type>(product<T>(a, b), c);
}

// The low or the high 32 bits of the 48-bit product of two 24-bit integers.
template <class T, Modifier... Mods> __device__ inline Register mul24(Register a, Register b) {
  return (T)(product<T>((T)((uint32_t)a << 8) >> 8, (T)((uint32_t)b << 8) >> 8) >> (has(hi, Mods...) ? 16 : 0));
}
template <class T, Modifier... Mods> __device__ inline Register mad24(Register a, Register b, Register c) {
  return add<T, Mods...>(mul24<T, Mods...>(a, b), c);
}

template <class T> __device__ inline Register neg(Register a) { return sub<T>(0, a); }
template <class T> __device__ inline Register absolute(Register a) { return (T)a < 0 ? neg<T>(a) : a; }
template <class T> __device__ inline Register minimum(Register a, Register b) { return (T)a < (T)b ? a : b; }
template <class T> __device__ inline Register maximum(Register a, Register b) { return (T)a > (T)b ? a : b; }
template <class T> __device__ inline Register sad(Register a, Register b, Register c) {
  return add<T>(c, (T)a < (T)b ? sub<T>(b, a) : sub<T>(a, b));
}

// PTX leaves the result of a division by zero open, but it does not fail, and neither does the lowest value over -1.
template <class T> __device__ inline Register div(Register a, Register b) {
  if ((T)b == 0) return (T)-1;
  return std::is_signed<T>::value && (T)b == (T)-1 ? neg<T>(a) : Register((T)((T)a / (T)b));
}
template <class T> __device__ inline Register rem(Register a, Register b) { return sub<T>(a, mul<T>(div<T>(a, b), b)); }

// The thread's carry flag, for programs that pass it from one asm statement to another. Shared memory is the only place
// that every function can reach. Where the optimiser sees each reader with its writer, it removes the array.
static __device__ inline bool &carry_flag() {
#if defined(__HIP_DEVICE_COMPILE__)
  __shared__ bool flags[1024];
  return flags[(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x];
#else
  static thread_local bool flag;
  return flag;
#endif
}

// Arithmetic with the carry flag, which after a subtraction holds the borrow.
template <class T> __device__ inline Register addc_cc(Register a, Register b, bool &carry) {
  typename std::make_unsigned<T>::type x = a, y = b, partial, total;
  const bool first = __builtin_add_overflow(x, y, &partial);
  carry = __builtin_add_overflow(partial, (decltype(x))carry, &total) || first;
  return (T)total;
}
template <class T> __device__ inline Register subc_cc(Register a, Register b, bool &borrow) {
  typename std::make_unsigned<T>::type x = a, y = b, partial, total;
  const bool first = __builtin_sub_overflow(x, y, &partial);
  borrow = __builtin_sub_overflow(partial, (decltype(x))borrow, &total) || first;
  return (T)total;
}
template <class T> __device__ inline Register add_cc(Register a, Register b, bool &carry) {
  return addc_cc<T>(a, b, carry = false);
}
template <class T> __device__ inline Register sub_cc(Register a, Register b, bool &borrow) {
  return subc_cc<T>(a, b, borrow = false);
}
template <class T> __device__ inline Register addc(Register a, Register b, bool carry) {
  return addc_cc<T>(a, b, carry);
}
template <class T> __device__ inline Register subc(Register a, Register b, bool borrow) {
  return subc_cc<T>(a, b, borrow);
}

template <class T, Modifier... Mods>
__device__ inline Register mad_cc(Register a, Register b, Register c, bool &carry) {
  return add_cc<T>(mul<T, Mods...>(a, b), c, carry);
}
template <class T, Modifier... Mods>
__device__ inline Register madc_cc(Register a, Register b, Register c, bool &carry) {
  return addc_cc<T>(mul<T, Mods...>(a, b), c, carry);
}
template <class T, Modifier... Mods> __device__ inline Register madc(Register a, Register b, Register c, bool carry) {
  return addc<T>(mul<T, Mods...>(a, b), c, carry);
}

template <class First, class Second> __device__ inline Register dp4a(Register a, Register b, Register c) {
  return detail::dot<detail::LaneLike<First, 1>, detail::LaneLike<Second, 1>>(a, b, c);
}
template <class First, class Second, Modifier... Mods>
__device__ inline Register dp2a(Register a, Register b, Register c) {
  return detail::dot<detail::LaneLike<First, 2>, detail::LaneLike<Second, 1>>(
      a, (uint32_t)b >> (has(hi, Mods...) ? 16 : 0), c);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
