// CUDA's overloads of min and max. In HIP's host code they exist only for int, and narrow every other type.
#ifndef CU2HIP_MIN_MAX_H
#define CU2HIP_MIN_MAX_H

#include "platform.h"

#include <math.h>

namespace cu2hip {

#if !CU2HIP_FOR_AMD && defined(__CUDACC__)

using ::max;
using ::min;

#else

// The names are in parentheses because many programs have macros called min and max.
#define CU2HIP_INTEGER_MIN_MAX(Result, First, Second)                                                                  \
  CU2HIP_FUNCTION Result(min)(First a, Second b) { return (Result)a < (Result)b ? (Result)a : (Result)b; }             \
  CU2HIP_FUNCTION Result(max)(First a, Second b) { return (Result)a > (Result)b ? (Result)a : (Result)b; }
#define CU2HIP_EACH_SIGNEDNESS(T)                                                                                      \
  CU2HIP_INTEGER_MIN_MAX(T, T, T)                                                                                      \
  CU2HIP_INTEGER_MIN_MAX(unsigned T, unsigned T, unsigned T)                                                           \
  CU2HIP_INTEGER_MIN_MAX(unsigned T, unsigned T, T)                                                                    \
  CU2HIP_INTEGER_MIN_MAX(unsigned T, T, unsigned T)
CU2HIP_EACH_SIGNEDNESS(int)
CU2HIP_EACH_SIGNEDNESS(long)
CU2HIP_EACH_SIGNEDNESS(long long)
#undef CU2HIP_EACH_SIGNEDNESS
#undef CU2HIP_INTEGER_MIN_MAX

CU2HIP_FUNCTION float(min)(float a, float b) { return fminf(a, b); }
CU2HIP_FUNCTION float(max)(float a, float b) { return fmaxf(a, b); }
CU2HIP_FUNCTION double(min)(double a, double b) { return fmin(a, b); }
CU2HIP_FUNCTION double(max)(double a, double b) { return fmax(a, b); }
CU2HIP_FUNCTION double(min)(float a, double b) { return fmin((double)a, b); }
CU2HIP_FUNCTION double(max)(float a, double b) { return fmax((double)a, b); }
CU2HIP_FUNCTION double(min)(double a, float b) { return fmin(a, (double)b); }
CU2HIP_FUNCTION double(max)(double a, float b) { return fmax(a, (double)b); }

#endif

} // namespace cu2hip

#endif
