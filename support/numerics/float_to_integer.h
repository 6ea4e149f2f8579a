// __float2int_rn and its family. CUDA saturates; HIP's are C casts, which are undefined out of range.
#ifndef CU2HIP_FLOAT_TO_INTEGER_H
#define CU2HIP_FLOAT_TO_INTEGER_H

#include "rounding.h"

namespace cu2hip {

#if CU2HIP_FOR_AMD
#define CU2HIP_TO_INTEGER(mode, Real, name, Integer)                                                                   \
  CU2HIP_FUNCTION Integer Real##2##name##_##mode(Real x) {                                                             \
    return detail::to_integer<Integer>(x, detail::Rounding::mode);                                                     \
  }
#else
#define CU2HIP_TO_INTEGER(mode, Real, name, Integer) CU2HIP_FORWARD(Real##2##name##_##mode)
#endif

CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, float, int, int)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, float, uint, unsigned)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, float, ll, long long)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, float, ull, unsigned long long)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, double, int, int)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, double, uint, unsigned)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, double, ll, long long)
CU2HIP_ALL_MODES(CU2HIP_TO_INTEGER, double, ull, unsigned long long)

#undef CU2HIP_TO_INTEGER

} // namespace cu2hip

#endif
