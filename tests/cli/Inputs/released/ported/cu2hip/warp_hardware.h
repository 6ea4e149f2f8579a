// The few operations on an AMD wave, of 32 or 64 lanes, that the other warp headers are built from.
#ifndef CU2HIP_WARP_HARDWARE_H
#define CU2HIP_WARP_HARDWARE_H

#include "platform.h"

// Neither is defined under a host-only compiler, which sees no device function.
#if CU2HIP_FOR_AMD && defined(__HIP__)
#define CU2HIP_WARP_AMD 1
#elif defined(__CUDACC__)
#define CU2HIP_WARP_NVIDIA 1
#endif

#define CU2HIP_WARP_FUNCTION __device__ __forceinline__

// A broadcast often passes a variable that only the source lane has set. Without this attribute Clang may conclude
// that every lane took the branch that sets it.
#ifdef CU2HIP_WARP_AMD
#define CU2HIP_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define CU2HIP_MAYBE_UNSET
#endif

#ifdef CU2HIP_WARP_AMD

#include <type_traits>

namespace cu2hip {
namespace wave {

// CUDA's overloads of a shuffle or a match, so that a short or an enum is promoted as it is there. The small classes
// are the half and bfloat16 types, whose headers may come later.
__host__ __device__ int as_operand(int);
__host__ __device__ unsigned as_operand(unsigned);
__host__ __device__ long as_operand(long);
__host__ __device__ unsigned long as_operand(unsigned long);
__host__ __device__ long long as_operand(long long);
__host__ __device__ unsigned long long as_operand(unsigned long long);
__host__ __device__ float as_operand(float);
__host__ __device__ double as_operand(double);
template <class T>
__host__ __device__ typename std::enable_if<std::is_class<T>::value && sizeof(T) <= 4, T>::type as_operand(T);
template <class T> using operand = decltype(wave::as_operand(*static_cast<T *>(nullptr)));

CU2HIP_WARP_FUNCTION unsigned lane() { return ::__lane_id(); }

// One bit for each active lane whose predicate holds.
CU2HIP_WARP_FUNCTION unsigned long long ballot(bool predicate) { return ::__ballot(predicate); }

// The lanes of a wave run in lockstep, so only the compiler and the memory system have to be held back.
CU2HIP_WARP_FUNCTION void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// The value that lane `source` of the wave passes; all bits zero if that lane is inactive.
template <class T> CU2HIP_WARP_FUNCTION T read(T value, unsigned source) {
  int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
#pragma unroll
  for (int &word : words) word = __builtin_amdgcn_ds_bpermute(static_cast<int>(source * sizeof(int)), word);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

// The source lane of each kind of shuffle. `last` is the width of a segment less one. A lane whose source would lie
// outside its segment reads itself, except that the xor form may read an earlier segment.
CU2HIP_WARP_FUNCTION unsigned lane_at(unsigned index, unsigned last) { return (lane() & ~last) | (index & last); }
CU2HIP_WARP_FUNCTION unsigned lane_below(unsigned delta, unsigned last) {
  return lane() - ((lane() & last) >= delta ? delta : 0);
}
CU2HIP_WARP_FUNCTION unsigned lane_above(unsigned delta, unsigned last) {
  return lane() + ((lane() & last) + delta <= last ? delta : 0);
}
CU2HIP_WARP_FUNCTION unsigned lane_across(unsigned bits, unsigned last) {
  return ((lane() ^ bits) & ~last) <= (lane() & ~last) ? lane() ^ bits : lane();
}

// A match compares bits, not values: NaNs can match, and 0.0 does not match -0.0.
template <class T> using bits_type = typename std::conditional<(sizeof(T) > 4), unsigned long long, unsigned>::type;
template <class T> CU2HIP_WARP_FUNCTION bits_type<T> bits_of(T value) {
  bits_type<T> bits = 0;
  __builtin_memcpy(&bits, static_cast<const void *>(&value), sizeof(T));
  return bits;
}

// In the rest, `members` is a set of active lanes that holds the caller, and all of them pass the same set.

// Whether every member passes the same bits.
template <class T> CU2HIP_WARP_FUNCTION bool uniform(unsigned long long members, T value) {
  const bits_type<T> bits = wave::bits_of(value);
  return (wave::ballot(wave::read(bits, __builtin_ctzll(members)) != bits) & members) == 0;
}

// The members that pass the same bits as the caller. It takes one round for each distinct value.
template <class T> CU2HIP_WARP_FUNCTION unsigned long long match(unsigned long long members, T value) {
  const bits_type<T> bits = wave::bits_of(value);
  unsigned long long peers = 0;
  for (unsigned long long left = members; left != 0;) {
    const bool same = wave::read(bits, __builtin_ctzll(left)) == bits;
    const unsigned long long alike = wave::ballot(same) & members;
    peers = same ? alike : peers;
    left &= (left - 1) & ~alike;
  }
  return peers;
}

// The inclusive scan of at most `Limit` members. Each lane links to the member before it, and every step doubles the
// reach of the links, so gaps in the set cost nothing.
template <unsigned Limit, class T, class Op> CU2HIP_WARP_FUNCTION T scan(unsigned long long members, T value, Op &op) {
  const unsigned long long earlier = members & ((1ull << lane()) - 1);
  const unsigned rank = __builtin_popcountll(earlier);
  unsigned link = earlier != 0 ? 63 - __builtin_clzll(earlier) : lane();
#pragma unroll
  for (unsigned reach = 1; reach < Limit; reach *= 2) {
    const T before = wave::read(value, link);
    link = wave::read(link, link);
    if (rank >= reach) value = op(before, value);
  }
  return value;
}

// Combines the values of at most `Limit` members, and gives each the result.
template <unsigned Limit, class T, class Op>
CU2HIP_WARP_FUNCTION T reduce(unsigned long long members, T value, Op &&op) {
  return wave::read(wave::scan<Limit>(members, value, op), 63 - __builtin_clzll(members));
}

// The operations of __reduce_*_sync, which takes int or unsigned. The sum wraps.
struct add {
  template <class T> CU2HIP_WARP_FUNCTION T operator()(T a, T b) const {
    return static_cast<T>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
  }
};
struct minimum {
  template <class T> CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return b < a ? b : a; }
};
struct maximum {
  template <class T> CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a < b ? b : a; }
};
struct bitwise_and {
  CU2HIP_WARP_FUNCTION unsigned operator()(unsigned a, unsigned b) const { return a & b; }
};
struct bitwise_or {
  CU2HIP_WARP_FUNCTION unsigned operator()(unsigned a, unsigned b) const { return a | b; }
};
struct bitwise_xor {
  CU2HIP_WARP_FUNCTION unsigned operator()(unsigned a, unsigned b) const { return a ^ b; }
};

} // namespace wave
} // namespace cu2hip

#endif // CU2HIP_WARP_AMD
#endif // CU2HIP_WARP_HARDWARE_H
