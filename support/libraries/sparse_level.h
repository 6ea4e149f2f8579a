// cuSPARSE's version macros. On AMD they are those of CUDA 12.0, as in levels.h.
#ifndef CU2HIP_SPARSE_LEVEL_H
#define CU2HIP_SPARSE_LEVEL_H

#include "version_part.h"

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#ifndef CU2HIP_CUSPARSE_VERSION
#define CU2HIP_CUSPARSE_VERSION 12000
#endif
#ifndef CU2HIP_CUSPARSE_VER_MAJOR
#define CU2HIP_CUSPARSE_VER_MAJOR (CU2HIP_CUSPARSE_VERSION / 1000)
#endif
#ifndef CU2HIP_CUSPARSE_VER_MINOR
#define CU2HIP_CUSPARSE_VER_MINOR (CU2HIP_CUSPARSE_VERSION % 1000 / 100)
#endif
#ifndef CU2HIP_CUSPARSE_VER_PATCH
#define CU2HIP_CUSPARSE_VER_PATCH (CU2HIP_CUSPARSE_VERSION % 100)
#endif
#ifndef CU2HIP_CUSPARSE_VER_BUILD
#define CU2HIP_CUSPARSE_VER_BUILD 0
#endif

#elif __has_include(<cusparse.h>)

#include <cusparse.h>

#undef CU2HIP_CUSPARSE_VERSION
#define CU2HIP_CUSPARSE_VERSION CUSPARSE_VERSION
#undef CU2HIP_CUSPARSE_VER_MAJOR
#define CU2HIP_CUSPARSE_VER_MAJOR CUSPARSE_VER_MAJOR
#undef CU2HIP_CUSPARSE_VER_MINOR
#define CU2HIP_CUSPARSE_VER_MINOR CUSPARSE_VER_MINOR
#undef CU2HIP_CUSPARSE_VER_PATCH
#define CU2HIP_CUSPARSE_VER_PATCH CUSPARSE_VER_PATCH
#undef CU2HIP_CUSPARSE_VER_BUILD
#define CU2HIP_CUSPARSE_VER_BUILD CUSPARSE_VER_BUILD

#endif

#define hipsparseGetProperty(part, value)                                                                              \
  ((hipsparseStatus_t)cu2hipGiveVersionPart(part, value, CU2HIP_CUSPARSE_VER_MAJOR, CU2HIP_CUSPARSE_VER_MINOR,         \
                                            CU2HIP_CUSPARSE_VER_PATCH))

#endif
