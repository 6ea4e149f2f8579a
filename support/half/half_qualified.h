// Lets `::hexp(x)` and its kin find the functions for half. HIP 6 has those in an unnamed namespace, where a global
// function of the same name hides them from a qualified call: bfloat16's, or the __hadd of integers.
#ifndef CU2HIP_HALF_QUALIFIED_H
#define CU2HIP_HALF_QUALIFIED_H

#include "platform.h"

#if defined(__HIP__)

#include <hip/hip_fp16.h>

// Each call here is unqualified, and prefers HIP's plain function to the template that it stands in.
#define CU2HIP_UNHIDE(Result, name, parameters, arguments)                                                             \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Result name parameters { return name arguments; }
#define CU2HIP_OF_ONE(Result, name, T) CU2HIP_UNHIDE(Result, name, (T a), (a))
#define CU2HIP_OF_TWO(Result, name, T) CU2HIP_UNHIDE(Result, name, (T a, T b), (a, b))
#define CU2HIP_UNARY(one, two) CU2HIP_OF_ONE(__half, one, __half) CU2HIP_OF_ONE(__half2, two, __half2)
#define CU2HIP_BINARY(one, two) CU2HIP_OF_TWO(__half, one, __half) CU2HIP_OF_TWO(__half2, two, __half2)
#define CU2HIP_MATH(name) CU2HIP_UNARY(h##name, h2##name)
#define CU2HIP_RELATION(name)                                                                                          \
  CU2HIP_OF_TWO(bool, __h##name, __half)                                                                               \
  CU2HIP_OF_TWO(bool, __h##name##u, __half)                                                                            \
  CU2HIP_OF_TWO(bool, __hb##name##2, __half2)                                                                          \
  CU2HIP_OF_TWO(__half2, __h##name##2, __half2)

CU2HIP_MATH(ceil)
CU2HIP_MATH(floor)
CU2HIP_MATH(rint)
CU2HIP_MATH(trunc)
CU2HIP_MATH(sin)
CU2HIP_MATH(cos)
CU2HIP_MATH(exp)
CU2HIP_MATH(exp2)
CU2HIP_MATH(exp10)
CU2HIP_MATH(log)
CU2HIP_MATH(log2)
CU2HIP_MATH(log10)
CU2HIP_MATH(rcp)
CU2HIP_MATH(sqrt)
CU2HIP_MATH(rsqrt)
CU2HIP_UNARY(__habs, __habs2)
CU2HIP_UNARY(__hneg, __hneg2)
CU2HIP_BINARY(__hadd, __hadd2)
CU2HIP_BINARY(__hsub, __hsub2)
CU2HIP_BINARY(__hmul, __hmul2)
CU2HIP_BINARY(__hdiv, __h2div)
CU2HIP_RELATION(eq)
CU2HIP_RELATION(ne)
CU2HIP_RELATION(lt)
CU2HIP_RELATION(le)
CU2HIP_RELATION(gt)
CU2HIP_RELATION(ge)
CU2HIP_OF_TWO(__half, __hmax, __half)
CU2HIP_OF_TWO(__half, __hmin, __half)
CU2HIP_OF_ONE(bool, __hisnan, __half)
CU2HIP_OF_ONE(float, __low2float, __half2)
CU2HIP_OF_ONE(float, __high2float, __half2)
CU2HIP_OF_ONE(__half2, __lowhigh2highlow, __half2)
CU2HIP_OF_ONE(__half, __ldg, const __half *)
CU2HIP_OF_ONE(__half2, __ldg, const __half2 *)
CU2HIP_UNHIDE(__half, __hfma, (__half a, __half b, __half c), (a, b, c))
CU2HIP_UNHIDE(__half2, __hfma2, (__half2 a, __half2 b, __half2 c), (a, b, c))

#undef CU2HIP_RELATION
#undef CU2HIP_MATH
#undef CU2HIP_BINARY
#undef CU2HIP_UNARY
#undef CU2HIP_OF_TWO
#undef CU2HIP_OF_ONE
#undef CU2HIP_UNHIDE

#endif

#endif
