// CUDA's dynamic-programming (DPX) functions: __vimax3_s32, __viaddmin_u16x2 and the rest.
#ifndef CU2HIP_DPX_H
#define CU2HIP_DPX_H

#include "packed.h"

#if CU2HIP_FOR_AMD

namespace cu2hip {
namespace detail {

// pick() is the greater or the lesser, for whole words and for pairs of 16-bit lanes. The first wins a tie.
template <bool Greater> struct Extreme {
  template <class T> static CU2HIP_FUNCTION bool first_wins(T a, T b) { return Greater ? a >= b : a <= b; }
  template <class T> static CU2HIP_FUNCTION T pick(T a, T b) { return first_wins(a, b) ? a : b; }
  template <class Lane> static CU2HIP_FUNCTION unsigned pick_lanes(unsigned a, unsigned b) {
    return each_lane<Lane>(a, b, 0, [](int x, int y, int) { return pick(x, y); });
  }
};
typedef Extreme<true> Greatest;
typedef Extreme<false> Least;

CU2HIP_FUNCTION unsigned add_lanes(unsigned a, unsigned b) {
  return each_lane<uint16_t>(a, b, 0, [](int x, int y, int) { return x + y; });
}
CU2HIP_FUNCTION int relu_s32(int a) { return Greatest::pick(a, 0); }
CU2HIP_FUNCTION unsigned relu_s16x2(unsigned a) { return Greatest::pick_lanes<int16_t>(a, 0); }

} // namespace detail
} // namespace cu2hip

#define CU2HIP_DPX CU2HIP_FALLBACK CU2HIP_FUNCTION

#define CU2HIP_WORDS(op, Pick, type, T)                                                                                \
  CU2HIP_DPX T __vi##op##3_##type(T a, T b, T c) {                                                                     \
    return cu2hip::detail::Pick::pick(cu2hip::detail::Pick::pick(a, b), c);                                            \
  }                                                                                                                    \
  CU2HIP_DPX T __viadd##op##_##type(T a, T b, T c) {                                                                   \
    return cu2hip::detail::Pick::pick((T)((unsigned)a + (unsigned)b), c);                                              \
  }                                                                                                                    \
  CU2HIP_DPX T __vib##op##_##type(T a, T b, bool *first) {                                                             \
    *first = cu2hip::detail::Pick::first_wins(a, b);                                                                   \
    return cu2hip::detail::Pick::pick(a, b);                                                                           \
  }

#define CU2HIP_PAIRS(op, Pick, type, Lane)                                                                             \
  CU2HIP_DPX unsigned __vi##op##3_##type(unsigned a, unsigned b, unsigned c) {                                         \
    return cu2hip::detail::Pick::pick_lanes<Lane>(cu2hip::detail::Pick::pick_lanes<Lane>(a, b), c);                    \
  }                                                                                                                    \
  CU2HIP_DPX unsigned __viadd##op##_##type(unsigned a, unsigned b, unsigned c) {                                       \
    return cu2hip::detail::Pick::pick_lanes<Lane>(cu2hip::detail::add_lanes(a, b), c);                                 \
  }                                                                                                                    \
  CU2HIP_DPX unsigned __vib##op##_##type(unsigned a, unsigned b, bool *first_high, bool *first_low) {                  \
    *first_high = cu2hip::detail::Pick::first_wins((Lane)(a >> 16), (Lane)(b >> 16));                                  \
    *first_low = cu2hip::detail::Pick::first_wins((Lane)a, (Lane)b);                                                   \
    return cu2hip::detail::Pick::pick_lanes<Lane>(a, b);                                                               \
  }

#define CU2HIP_RELU(op, type, T)                                                                                       \
  CU2HIP_DPX T __vi##op##3_##type##_relu(T a, T b, T c) {                                                              \
    return cu2hip::detail::relu_##type(__vi##op##3_##type(a, b, c));                                                   \
  }                                                                                                                    \
  CU2HIP_DPX T __vi##op##_##type##_relu(T a, T b) { return __vi##op##3_##type##_relu(a, b, b); }                       \
  CU2HIP_DPX T __viadd##op##_##type##_relu(T a, T b, T c) {                                                            \
    return cu2hip::detail::relu_##type(__viadd##op##_##type(a, b, c));                                                 \
  }

#define CU2HIP_FAMILY(op, Pick)                                                                                        \
  CU2HIP_WORDS(op, Pick, s32, int)                                                                                     \
  CU2HIP_WORDS(op, Pick, u32, unsigned)                                                                                \
  CU2HIP_PAIRS(op, Pick, s16x2, int16_t)                                                                               \
  CU2HIP_PAIRS(op, Pick, u16x2, uint16_t)                                                                              \
  CU2HIP_RELU(op, s32, int)                                                                                            \
  CU2HIP_RELU(op, s16x2, unsigned)
CU2HIP_FAMILY(max, Greatest)
CU2HIP_FAMILY(min, Least)

#undef CU2HIP_FAMILY
#undef CU2HIP_RELU
#undef CU2HIP_PAIRS
#undef CU2HIP_WORDS
#undef CU2HIP_DPX

#endif

#endif
