// sincos and sincospi for float, which HIP has only under the names that end in f.
#ifndef CU2HIP_FLOAT_SINCOS_H
#define CU2HIP_FLOAT_SINCOS_H

#include "platform.h"

#if defined(__HIP__)

#include <math.h>

extern "C++" {
CU2HIP_FALLBACK CU2HIP_FUNCTION void sincos(float angle, float *sine, float *cosine) { sincosf(angle, sine, cosine); }
CU2HIP_FALLBACK __device__ inline void sincospi(float angle, float *sine, float *cosine) {
  sincospif(angle, sine, cosine);
}
}

#endif

#endif
