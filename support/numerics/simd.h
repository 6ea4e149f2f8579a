// CUDA's SIMD-in-a-word functions: __vadd4, __vcmpeq2 and the rest.
#ifndef CU2HIP_SIMD_H
#define CU2HIP_SIMD_H

#include "packed.h"

#if CU2HIP_FOR_AMD

// Each line of the list defines name##2 and name##4 by what they do to the lanes x and y. Kind is int or uint.
#define CU2HIP_LANES(name, Type, result)                                                                               \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned name(unsigned a, unsigned b) {                                              \
    typedef Type Lane;                                                                                                 \
    return cu2hip::detail::each_lane<Lane>(a, b, 0, [](int x, int y, int) { return result; });                         \
  }
#define CU2HIP_BINARY(name, Kind, result)                                                                              \
  CU2HIP_LANES(name##2, Kind##16_t, result)                                                                            \
  CU2HIP_LANES(name##4, Kind##8_t, result)
#define CU2HIP_COMPARISON(name, Kind, relation)                                                                        \
  CU2HIP_BINARY(__vset##name, Kind, x relation y ? 1 : 0)                                                              \
  CU2HIP_BINARY(__vcmp##name, Kind, x relation y ? -1 : 0)

CU2HIP_BINARY(__vadd, uint, x + y)
CU2HIP_BINARY(__vaddss, int, cu2hip::detail::saturate_to<Lane>(x + y))
CU2HIP_BINARY(__vaddus, uint, cu2hip::detail::saturate_to<Lane>(x + y))
CU2HIP_BINARY(__vsub, uint, x - y)
CU2HIP_BINARY(__vsubss, int, cu2hip::detail::saturate_to<Lane>(x - y))
CU2HIP_BINARY(__vsubus, uint, cu2hip::detail::saturate_to<Lane>(x - y))
CU2HIP_BINARY(__vabsdiffs, int, x < y ? y - x : x - y)
CU2HIP_BINARY(__vabsdiffu, uint, x < y ? y - x : x - y)
CU2HIP_BINARY(__vavgs, int, (x + y + (x + y < 0 ? -1 : 1)) / 2)
CU2HIP_BINARY(__vavgu, uint, (x + y + 1) / 2)
CU2HIP_BINARY(__vhaddu, uint, (x + y) / 2)
CU2HIP_BINARY(__vmaxs, int, x < y ? y : x)
CU2HIP_BINARY(__vmaxu, uint, x < y ? y : x)
CU2HIP_BINARY(__vmins, int, x < y ? x : y)
CU2HIP_BINARY(__vminu, uint, x < y ? x : y)
CU2HIP_COMPARISON(eq, uint, ==)
CU2HIP_COMPARISON(ne, uint, !=)
CU2HIP_COMPARISON(ges, int, >=)
CU2HIP_COMPARISON(geu, uint, >=)
CU2HIP_COMPARISON(gts, int, >)
CU2HIP_COMPARISON(gtu, uint, >)
CU2HIP_COMPARISON(les, int, <=)
CU2HIP_COMPARISON(leu, uint, <=)
CU2HIP_COMPARISON(lts, int, <)
CU2HIP_COMPARISON(ltu, uint, <)

#define CU2HIP_DERIVED(n, bits)                                                                                        \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vneg##n(unsigned a) { return __vsub##n(0u, a); }                          \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vnegss##n(unsigned a) { return __vsubss##n(0u, a); }                      \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vabs##n(unsigned a) { return __vabsdiffs##n(a, 0u); }                     \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vabsss##n(unsigned a) { return __vmaxs##n(a, __vnegss##n(a)); }           \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vsads##n(unsigned a, unsigned b) {                                        \
    return cu2hip::detail::sum_of_differences<int##bits##_t>(a, b, 0);                                                 \
  }                                                                                                                    \
  CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __vsadu##n(unsigned a, unsigned b) {                                        \
    return cu2hip::detail::sum_of_differences<uint##bits##_t>(a, b, 0);                                                \
  }
CU2HIP_DERIVED(2, 16)
CU2HIP_DERIVED(4, 8)

#undef CU2HIP_DERIVED
#undef CU2HIP_COMPARISON
#undef CU2HIP_BINARY
#undef CU2HIP_LANES

#endif

#endif
