// PTX's video instructions, on whole words and on lanes of 16 and 8 bits. The types give the signedness
// of the destination and of the two sources.
#ifndef CU2HIP_PTX_VIDEO_H
#define CU2HIP_PTX_VIDEO_H

#include "packed.h"
#include "ptx_bits.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// Saturates the exact result, and then combines it with c.
template <class Result, Modifier... Mods> __device__ inline Register finish_word(int64_t x, Register c) {
  const int64_t lowest = std::is_signed<Result>::value ? INT32_MIN : 0, highest = lowest + UINT32_MAX,
                other = (Result)c;
  if (has(sat, Mods...)) x = x < lowest ? lowest : x > highest ? highest : x;
  if (has(least, Mods...)) return (Result)(x < other ? x : other);
  if (has(greatest, Mods...)) return (Result)(x > other ? x : other);
  return (Result)(has(sum, Mods...) ? (uint64_t)x + other : x);
}

// Packs the lanes' results, or adds them all to c.
template <int Bytes, class Result, class First, class Second, Modifier... Mods, class Operation>
__device__ inline Register finish_lanes(uint32_t a, uint32_t b, uint32_t c, Operation operation) {
  uint32_t word = has(sum, Mods...) ? c : 0;
  for (unsigned i = 0; i < 4 / Bytes; ++i) {
    int x = operation(detail::lane_of<detail::LaneLike<First, Bytes>>(a, i),
                      detail::lane_of<detail::LaneLike<Second, Bytes>>(b, i));
    if (has(sat, Mods...)) x = detail::saturate_to<detail::LaneLike<Result, Bytes>>(x);
    word += has(sum, Mods...) ? x : (x & (uint32_t)low_bits(8 * Bytes)) << 8 * Bytes * i;
  }
  return word;
}

#define CU2HIP_ON_LANES(name, bytes, result)                                                                           \
  template <class Result, class First, class Second, Modifier... Mods>                                                 \
  __device__ inline Register name(Register a, Register b, Register c) {                                                \
    return finish_lanes<bytes, Result, First, Second, Mods...>(a, b, c, [](int x, int y) { return result; });          \
  }
#define CU2HIP_VIDEO(name, result)                                                                                     \
  template <class Result, class First, class Second, Modifier... Mods>                                                 \
  __device__ inline Register name(Register a, Register b, Register c = 0) {                                            \
    const int64_t x = (First)a, y = (Second)b;                                                                         \
    return finish_word<Result, Mods...>(result, c);                                                                    \
  }                                                                                                                    \
  CU2HIP_ON_LANES(name##2, 2, result)                                                                                  \
  CU2HIP_ON_LANES(name##4, 1, result)
CU2HIP_VIDEO(vadd, x + y)
CU2HIP_VIDEO(vsub, x - y)
CU2HIP_VIDEO(vabsdiff, x < y ? y - x : x - y)
CU2HIP_VIDEO(vmin, x < y ? x : y)
CU2HIP_VIDEO(vmax, x < y ? y : x)
CU2HIP_ON_LANES(vavrg2, 2, (x + y + (x + y < 0 ? -1 : 1)) / 2)
CU2HIP_ON_LANES(vavrg4, 1, (x + y + (x + y < 0 ? -1 : 1)) / 2)
#undef CU2HIP_VIDEO
#undef CU2HIP_ON_LANES

// The form that block matching is built on, which is one instruction on AMD too.
template <>
__device__ inline Register vabsdiff4<uint32_t, uint32_t, uint32_t, sum>(Register a, Register b, Register c) {
  return detail::sum_of_differences<uint8_t>(a, b, c);
}

template <class Result, class First, class Second, Modifier... Mods>
__device__ inline Register vshl(Register a, Register b, Register c = 0) {
  return finish_word<Result, Mods...>((int64_t)((uint64_t)(First)a << shift_count<Mods...>(b)), c);
}
template <class Result, class First, class Second, Modifier... Mods>
__device__ inline Register vshr(Register a, Register b, Register c = 0) {
  return finish_word<Result, Mods...>((int64_t)(First)a >> shift_count<Mods...>(b), c);
}

template <class First, class Second, Modifier... Mods>
__device__ inline Register vset2(Register a, Register b, Register c) {
  return finish_lanes<2, uint32_t, First, Second, Mods...>(a, b, c,
                                                           [](int x, int y) { return related<Mods...>(x, y); });
}
template <class First, class Second, Modifier... Mods>
__device__ inline Register vset4(Register a, Register b, Register c) {
  return finish_lanes<1, uint32_t, First, Second, Mods...>(a, b, c,
                                                           [](int x, int y) { return related<Mods...>(x, y); });
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
