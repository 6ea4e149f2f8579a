// PTX's logic, shifts, bit fields and byte permutations.
#ifndef CU2HIP_PTX_BITS_H
#define CU2HIP_PTX_BITS_H

#include "ptx.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// The lowest `count` bits set, for any count.
__device__ inline uint64_t low_bits(uint32_t count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

template <class T> __device__ inline Register bit_and(Register a, Register b) { return (T)((uint64_t)a & (uint64_t)b); }
template <class T> __device__ inline Register bit_or(Register a, Register b) { return (T)((uint64_t)a | (uint64_t)b); }
template <class T> __device__ inline Register bit_xor(Register a, Register b) { return (T)((uint64_t)a ^ (uint64_t)b); }
template <class T> __device__ inline Register bit_not(Register a) { return (T) ~(uint64_t)a; }
template <class T> __device__ inline Register cnot(Register a) { return (T)a == 0; }

// Bit i of the table is the result where the bits of a, b and c spell i. Choosing by one source at a time lets the
// optimiser reduce a constant table to a few instructions.
__device__ inline uint32_t choose(uint32_t by, uint32_t one, uint32_t zero) { return (by & one) | (~by & zero); }
__device__ inline uint32_t look_up(uint32_t table, uint32_t c) {
  return choose(c, 0 - (table >> 1 & 1), 0 - (table & 1));
}
__device__ inline uint32_t look_up(uint32_t table, uint32_t b, uint32_t c) {
  return choose(b, look_up(table >> 2, c), look_up(table, c));
}
template <class T> __device__ inline Register lop3(Register a, Register b, Register c, Register table) {
  const uint32_t one = (T)table >> 4 & 15, zero = (T)table & 15;
  if ((one ^ zero) == 15) return (T)a ^ look_up(zero, b, c);
  return choose(a, look_up(one, b, c), look_up(zero, b, c));
}

// A count beyond the width shifts everything out.
template <class T> __device__ inline Register shl(Register a, Register count) {
  return (T)((uint32_t)count < 8 * sizeof(T) ? (uint64_t)a << (uint32_t)count : 0);
}
template <class T> __device__ inline Register shr(Register a, Register count) {
  if ((uint32_t)count < 8 * sizeof(T)) return (T)((T)a >> (uint32_t)count);
  return (T)(std::is_signed<T>::value ? (T)a >> (8 * sizeof(T) - 1) : 0);
}

template <Modifier... Mods> __device__ inline uint32_t shift_count(uint32_t count) {
  return has(clamp, Mods...) ? (count < 32 ? count : 32) : count % 32;
}
__device__ inline uint64_t joined(uint32_t low, uint32_t high) { return (uint64_t)high << 32 | low; }

template <class T, Modifier... Mods> __device__ inline Register shf_l(Register low, Register high, Register count) {
  return (T)(joined(low, high) << shift_count<Mods...>(count) >> 32);
}
template <class T, Modifier... Mods> __device__ inline Register shf_r(Register low, Register high, Register count) {
  return (T)(joined(low, high) >> shift_count<Mods...>(count));
}

template <class T, Modifier... Mods> __device__ inline Register bmsk(Register position, Register width) {
  return (T)(low_bits(shift_count<Mods...>(width)) << shift_count<Mods...>(position));
}

// The lowest `count` bits of a, extended as T's signedness says.
template <class T> __device__ inline T extended(T a, uint32_t count) {
  const uint64_t mask = low_bits(count), top = mask ^ mask >> 1;
  return (T)(std::is_signed<T>::value ? (((uint64_t)a & mask) ^ top) - top : (uint64_t)a & mask);
}
template <class T, Modifier... Mods> __device__ inline Register szext(Register a, Register count) {
  return extended<T>(a, shift_count<Mods...>(count));
}

template <class T> __device__ inline Register bfe(Register a, Register position, Register length) {
  return extended<T>(shr<T>(a, (uint8_t)position), (uint8_t)length);
}
template <class T> __device__ inline Register bfi(Register field, Register base, Register position, Register length) {
  const T mask = shl<T>(low_bits((uint8_t)length), (uint8_t)position);
  return (T)(((T)base & ~mask) | ((T)shl<T>(field, (uint8_t)position) & mask));
}

template <class T> __device__ inline Register popc(Register a) { return __builtin_popcountll((T)a); }
template <class T> __device__ inline Register clz(Register a) {
  if ((T)a == 0) return 8 * sizeof(T);
  return sizeof(T) == 4 ? __builtin_clz((uint32_t)a) : __builtin_clzll((uint64_t)a);
}
template <class T> __device__ inline Register brev(Register a) {
  return sizeof(T) == 4 ? __builtin_bitreverse32((uint32_t)a) : __builtin_bitreverse64((uint64_t)a);
}

// The position of the highest bit that is not a sign bit.
template <class T, Modifier... Mods> __device__ inline Register bfind(Register a) {
  typedef typename std::make_unsigned<T>::type Bits;
  const Bits bits = std::is_signed<T>::value && (Bits)a >> (8 * sizeof(T) - 1) ? ~(Bits)a : (Bits)a;
  if (bits == 0) return ~0u;
  const uint32_t zeros = clz<Bits>(bits);
  return has(shiftamt, Mods...) ? zeros : 8 * sizeof(T) - 1 - zeros;
}

// Which of the eight source bytes becomes byte i. Adding 8 asks for its sign in every bit.
template <Modifier... Mods> __device__ inline uint32_t byte_source(uint32_t control, uint32_t i) {
  const uint32_t start = control % 4;
  if (has(f4e, Mods...)) return start + i;
  if (has(b4e, Mods...)) return (start - i) % 8;
  if (has(rc8, Mods...)) return start;
  if (has(ecl, Mods...)) return i > start ? i : start;
  if (has(ecr, Mods...)) return i < start ? i : start;
  if (has(rc16, Mods...)) return start % 2 * 2 + i % 2;
  return control >> 4 * i & 15;
}
template <class T, Modifier... Mods> __device__ inline Register prmt(Register low, Register high, Register control) {
  T result = 0;
  for (uint32_t i = 0; i < 4; ++i) {
    const uint32_t source = byte_source<Mods...>(control, i);
    const int8_t byte = (int8_t)(joined(low, high) >> 8 * (source % 8));
    result |= (T)(uint8_t)(source < 8 ? byte : byte >> 7) << 8 * i;
  }
  return result;
}

// mov between a register and its equal parts, the lowest first.
template <class T> __device__ inline Register pack(Register a, Register b) {
  const uint32_t bits = 4 * sizeof(T);
  return (T)(((uint64_t)a & low_bits(bits)) | (uint64_t)b << bits);
}
template <class T> __device__ inline Register pack(Register a, Register b, Register c, Register d) {
  const uint32_t bits = 2 * sizeof(T);
  const uint64_t mask = low_bits(bits);
  return pack<T>(((uint64_t)a & mask) | (uint64_t)b << bits, ((uint64_t)c & mask) | (uint64_t)d << bits);
}
template <class T, unsigned Count> __device__ inline Registers unpack(Register a) {
  const uint32_t bits = 8 * sizeof(T) / Count;
  Registers parts;
  for (unsigned i = 0; i < Count; ++i) parts.at[i] = (uint64_t)a >> bits * i & low_bits(bits);
  return parts;
}
template <class T> __device__ inline Registers unpack2(Register a) { return unpack<T, 2>(a); }
template <class T> __device__ inline Registers unpack4(Register a) { return unpack<T, 4>(a); }

} // namespace ptx
} // namespace cu2hip
#endif

#endif
