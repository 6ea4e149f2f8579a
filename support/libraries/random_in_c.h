// hipRAND's host interface for C. Its header names a half-precision type that HIP declares only for C++.
#ifndef CU2HIP_RANDOM_IN_C_H
#define CU2HIP_RANDOM_IN_C_H

#if !defined(__cplusplus)

typedef struct {
  unsigned short bits;
} cu2hipHalfBits;

// The program stays free to use both names.
#pragma push_macro("half")
#undef half
#define half cu2hipHalf
#define __half cu2hipHalfBits
#include <hiprand/hiprand.h>
#undef __half
#pragma pop_macro("half")

#endif

#endif
