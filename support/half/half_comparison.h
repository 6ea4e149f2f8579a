// Comparisons of half and bfloat16 values. Those in namespace cu2hip replace HIP functions that treat NaN or infinity
// differently, or get one half of a pair wrong. The global ones are missing from HIP for one type or both.
#ifndef CU2HIP_HALF_COMPARISON_H
#define CU2HIP_HALF_COMPARISON_H

#include "half_types.h"

#if CU2HIP_FOR_AMD

// CUDA's relations. Those that end in u hold when an operand is NaN, and the others do not.
#define CU2HIP_RELATIONS(APPLY)                                                                                        \
  APPLY(eq, x == y)                                                                                                    \
  APPLY(ne, x < y || y < x)                                                                                            \
  APPLY(le, x <= y)                                                                                                    \
  APPLY(ge, x >= y)                                                                                                    \
  APPLY(lt, x < y)                                                                                                     \
  APPLY(gt, x > y)                                                                                                     \
  APPLY(equ, !(x < y || y < x))                                                                                        \
  APPLY(neu, x != y)                                                                                                   \
  APPLY(leu, !(x > y))                                                                                                 \
  APPLY(geu, !(x < y))                                                                                                 \
  APPLY(ltu, !(x >= y))                                                                                                \
  APPLY(gtu, !(x <= y))

#define CU2HIP_RELATION(name, holds)                                                                                   \
  template <class T> CU2HIP_FUNCTION bool is_##name(T a, T b) {                                                        \
    const float x = to_float(a), y = to_float(b);                                                                      \
    return holds;                                                                                                      \
  }                                                                                                                    \
  template <class T, class Pair> CU2HIP_FUNCTION unsigned mask_##name(Pair a, Pair b) {                                \
    return (is_##name(low<T>(a), low<T>(b)) ? 0xffffu : 0) | (is_##name(high<T>(a), high<T>(b)) ? 0xffff0000u : 0);    \
  }

namespace cu2hip {
namespace detail {

CU2HIP_RELATIONS(CU2HIP_RELATION)

// 1.0 in each half that the mask selects, and 0.0 in the others.
template <class T, class Pair> CU2HIP_FUNCTION Pair ones_where(unsigned mask) {
  return bit_cast<Pair>(mask & bit_cast<unsigned short>(from_float<T>(1)) * 0x10001u);
}

} // namespace detail
} // namespace cu2hip

#define CU2HIP_EACH(T, Pair, prefix, name)                                                                             \
  CU2HIP_FUNCTION Pair prefix##name##2(Pair a, Pair b) {                                                               \
    return cu2hip::detail::ones_where<T, Pair>(cu2hip::detail::mask_##name<T>(a, b));                                  \
  }
#define CU2HIP_BOTH(T, Pair, name)                                                                                     \
  CU2HIP_FUNCTION bool hb##name##2(Pair a, Pair b) { return detail::mask_##name<T>(a, b) == 0xffffffffu; }
#define CU2HIP_MASK(T, Pair, name)                                                                                     \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __h##name##2_mask(Pair a, Pair b) {                                         \
    return cu2hip::detail::mask_##name<T>(a, b);                                                                       \
  }
#define CU2HIP_MASKS(name, holds) CU2HIP_BOTH_HALF_TYPES(CU2HIP_MASK, name)
#define CU2HIP_UNORDERED(T, Pair, name) CU2HIP_FALLBACK CU2HIP_EACH(T, Pair, __h, name)

CU2HIP_RELATIONS(CU2HIP_MASKS)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, equ)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, neu)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, leu)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, geu)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, ltu)
CU2HIP_BOTH_HALF_TYPES(CU2HIP_UNORDERED, gtu)

#define CU2HIP_CORRECTED(T, Pair)                                                                                      \
  CU2HIP_FUNCTION bool hne(T a, T b) { return detail::is_ne(a, b); }                                                   \
  CU2HIP_FUNCTION int hisinf(T a) {                                                                                    \
    const float x = detail::to_float(a);                                                                               \
    return x == __builtin_inff() ? 1 : x == -__builtin_inff() ? -1 : 0;                                                \
  }                                                                                                                    \
  CU2HIP_FUNCTION Pair hisnan2(Pair a) { return detail::ones_where<T, Pair>(detail::mask_neu<T>(a, a)); }              \
  CU2HIP_EACH(T, Pair, h, ne)                                                                                          \
  CU2HIP_EACH(T, Pair, h, gt)                                                                                          \
  CU2HIP_BOTH(T, Pair, ne)                                                                                             \
  CU2HIP_BOTH(T, Pair, equ)                                                                                            \
  CU2HIP_BOTH(T, Pair, neu)                                                                                            \
  CU2HIP_BOTH(T, Pair, leu)                                                                                            \
  CU2HIP_BOTH(T, Pair, geu)                                                                                            \
  CU2HIP_BOTH(T, Pair, ltu)                                                                                            \
  CU2HIP_BOTH(T, Pair, gtu)

namespace cu2hip {
CU2HIP_CORRECTED(__half, __half2)
CU2HIP_CORRECTED(__hip_bfloat16, __hip_bfloat162)
} // namespace cu2hip

#undef CU2HIP_CORRECTED
#undef CU2HIP_UNORDERED
#undef CU2HIP_MASKS
#undef CU2HIP_MASK
#undef CU2HIP_BOTH
#undef CU2HIP_EACH
#undef CU2HIP_RELATION
#undef CU2HIP_RELATIONS

#else

namespace cu2hip {
CU2HIP_FORWARD(hne)
CU2HIP_FORWARD(hisinf)
CU2HIP_FORWARD(hisnan2)
CU2HIP_FORWARD(hne2)
CU2HIP_FORWARD(hgt2)
CU2HIP_FORWARD(hbne2)
CU2HIP_FORWARD(hbequ2)
CU2HIP_FORWARD(hbneu2)
CU2HIP_FORWARD(hbleu2)
CU2HIP_FORWARD(hbgeu2)
CU2HIP_FORWARD(hbltu2)
CU2HIP_FORWARD(hbgtu2)
} // namespace cu2hip

#endif

#endif
