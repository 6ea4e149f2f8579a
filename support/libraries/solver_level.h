// cuSOLVER's version macros. On AMD they are those of CUDA 12.0, as in levels.h.
#ifndef CU2HIP_SOLVER_LEVEL_H
#define CU2HIP_SOLVER_LEVEL_H

#include "version_part.h"

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#ifndef CU2HIP_CUSOLVER_VERSION
#define CU2HIP_CUSOLVER_VERSION 11402
#endif
#ifndef CU2HIP_CUSOLVER_VER_MAJOR
#define CU2HIP_CUSOLVER_VER_MAJOR (CU2HIP_CUSOLVER_VERSION / 1000)
#endif
#ifndef CU2HIP_CUSOLVER_VER_MINOR
#define CU2HIP_CUSOLVER_VER_MINOR (CU2HIP_CUSOLVER_VERSION % 1000 / 100)
#endif
#ifndef CU2HIP_CUSOLVER_VER_PATCH
#define CU2HIP_CUSOLVER_VER_PATCH (CU2HIP_CUSOLVER_VERSION % 100)
#endif
#ifndef CU2HIP_CUSOLVER_VER_BUILD
#define CU2HIP_CUSOLVER_VER_BUILD 0
#endif

#elif __has_include(<cusolver_common.h>)

#include <cusolver_common.h>

#undef CU2HIP_CUSOLVER_VERSION
#define CU2HIP_CUSOLVER_VERSION CUSOLVER_VERSION
#undef CU2HIP_CUSOLVER_VER_MAJOR
#define CU2HIP_CUSOLVER_VER_MAJOR CUSOLVER_VER_MAJOR
#undef CU2HIP_CUSOLVER_VER_MINOR
#define CU2HIP_CUSOLVER_VER_MINOR CUSOLVER_VER_MINOR
#undef CU2HIP_CUSOLVER_VER_PATCH
#define CU2HIP_CUSOLVER_VER_PATCH CUSOLVER_VER_PATCH
#undef CU2HIP_CUSOLVER_VER_BUILD
#define CU2HIP_CUSOLVER_VER_BUILD CUSOLVER_VER_BUILD

#endif

#define hipsolverGetProperty(part, value)                                                                              \
  ((hipsolverStatus_t)cu2hipGiveVersionPart(part, value, CU2HIP_CUSOLVER_VER_MAJOR, CU2HIP_CUSOLVER_VER_MINOR,         \
                                            CU2HIP_CUSOLVER_VER_PATCH))

#endif
