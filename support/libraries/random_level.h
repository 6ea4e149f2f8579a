// cuRAND's version macros. On AMD they are those of CUDA 12.0, as in levels.h.
#ifndef CU2HIP_RANDOM_LEVEL_H
#define CU2HIP_RANDOM_LEVEL_H

#include "version_part.h"

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#ifndef CU2HIP_CURAND_VERSION
#define CU2HIP_CURAND_VERSION 10301
#endif
#ifndef CU2HIP_CURAND_VER_MAJOR
#define CU2HIP_CURAND_VER_MAJOR (CU2HIP_CURAND_VERSION / 1000)
#endif
#ifndef CU2HIP_CURAND_VER_MINOR
#define CU2HIP_CURAND_VER_MINOR (CU2HIP_CURAND_VERSION % 1000 / 100)
#endif
#ifndef CU2HIP_CURAND_VER_PATCH
#define CU2HIP_CURAND_VER_PATCH (CU2HIP_CURAND_VERSION % 100)
#endif
#ifndef CU2HIP_CURAND_VER_BUILD
#define CU2HIP_CURAND_VER_BUILD 0
#endif

#elif __has_include(<curand.h>)

#include <curand.h>

#undef CU2HIP_CURAND_VERSION
#define CU2HIP_CURAND_VERSION CURAND_VERSION
#undef CU2HIP_CURAND_VER_MAJOR
#define CU2HIP_CURAND_VER_MAJOR CURAND_VER_MAJOR
#undef CU2HIP_CURAND_VER_MINOR
#define CU2HIP_CURAND_VER_MINOR CURAND_VER_MINOR
#undef CU2HIP_CURAND_VER_PATCH
#define CU2HIP_CURAND_VER_PATCH CURAND_VER_PATCH
#undef CU2HIP_CURAND_VER_BUILD
#define CU2HIP_CURAND_VER_BUILD CURAND_VER_BUILD

#endif

#define hiprandGetProperty(part, value)                                                                                \
  ((hiprandStatus_t)cu2hipGiveVersionPart(part, value, CU2HIP_CURAND_VER_MAJOR, CU2HIP_CURAND_VER_MINOR,               \
                                          CU2HIP_CURAND_VER_PATCH))

#endif
