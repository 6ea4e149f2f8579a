// Dot products of packed integers: __dp4a, __dp2a_lo and __dp2a_hi.
#ifndef CU2HIP_DOT_PRODUCT_H
#define CU2HIP_DOT_PRODUCT_H

#include "bits.h"
#include "packed.h"

#if CU2HIP_FOR_AMD

namespace cu2hip {
namespace detail {

// c plus the products of a's lanes with the bytes of b, wrapping around.
template <class First, class Second> CU2HIP_FUNCTION unsigned dot(unsigned a, unsigned b, unsigned c) {
#if defined(__HIP_DEVICE_COMPILE__) && defined(__AMDGCN__)
  const bool signed_a = (First)-1 < 0, signed_b = (Second)-1 < 0;
#if __has_builtin(__builtin_amdgcn_udot4)
  if (sizeof(First) == 1 && !signed_a && !signed_b) return __builtin_amdgcn_udot4(a, b, c, false);
#endif
#if __has_builtin(__builtin_amdgcn_sudot4)
  if (sizeof(First) == 1) return __builtin_amdgcn_sudot4(signed_a, a, signed_b, b, c, false);
#elif __has_builtin(__builtin_amdgcn_sdot4)
  if (sizeof(First) == 1 && signed_a && signed_b) return __builtin_amdgcn_sdot4(a, b, c, false);
#endif
  (void)signed_a, (void)signed_b;
#endif
  for (unsigned i = 0; i < 4 / sizeof(First); ++i) c += (unsigned)(lane_of<First>(a, i) * lane_of<Second>(b, i));
  return c;
}

} // namespace detail
} // namespace cu2hip

#define CU2HIP_DOT(name, T, First, LaneA, Second, LaneB, shift)                                                        \
  CU2HIP_FALLBACK CU2HIP_FUNCTION T name(First a, Second b, T c) {                                                     \
    using cu2hip::detail::bit_cast;                                                                                    \
    return (T)cu2hip::detail::dot<LaneA, LaneB>(bit_cast<unsigned>(a), bit_cast<unsigned>(b) >> shift, (unsigned)c);   \
  }
#define CU2HIP_DOTS(T, Kind, Bytes, Shorts)                                                                            \
  CU2HIP_DOT(__dp4a, T, Bytes, Kind##8_t, Bytes, Kind##8_t, 0)                                                         \
  CU2HIP_DOT(__dp2a_lo, T, Shorts, Kind##16_t, Bytes, Kind##8_t, 0)                                                    \
  CU2HIP_DOT(__dp2a_hi, T, Shorts, Kind##16_t, Bytes, Kind##8_t, 16)

CU2HIP_DOTS(int, int, int, int)
CU2HIP_DOTS(unsigned, uint, unsigned, unsigned)
#if defined(__HIP__)
CU2HIP_DOTS(int, int, char4, short2)
CU2HIP_DOTS(unsigned, uint, uchar4, ushort2)
#endif

#undef CU2HIP_DOTS
#undef CU2HIP_DOT

#endif

#endif
