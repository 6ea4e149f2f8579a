// For an additive port: CUDA's overloads of min and max, under their own names. As templates they give way to HIP's and
// the program's own for the same types.
#ifndef CU2HIP_CUDA_MIN_MAX_H
#define CU2HIP_CUDA_MIN_MAX_H

#include "min_max.h"

#if defined(__HIP__)

#define CU2HIP_GLOBAL_MIN_MAX(Result, First, Second)                                                                   \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Result(min)(First a, Second b) { return (cu2hip::min)(a, b); }                       \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Result(max)(First a, Second b) { return (cu2hip::max)(a, b); }
#define CU2HIP_GLOBAL_PAIRS(Narrow, Wide)                                                                              \
  CU2HIP_GLOBAL_MIN_MAX(Narrow, Narrow, Narrow)                                                                        \
  CU2HIP_GLOBAL_MIN_MAX(Wide, Wide, Wide)                                                                              \
  CU2HIP_GLOBAL_MIN_MAX(Wide, Wide, Narrow)                                                                            \
  CU2HIP_GLOBAL_MIN_MAX(Wide, Narrow, Wide)
CU2HIP_GLOBAL_PAIRS(int, unsigned)
CU2HIP_GLOBAL_PAIRS(long, unsigned long)
CU2HIP_GLOBAL_PAIRS(long long, unsigned long long)
CU2HIP_GLOBAL_PAIRS(float, double)
#undef CU2HIP_GLOBAL_PAIRS
#undef CU2HIP_GLOBAL_MIN_MAX

#endif

#endif
