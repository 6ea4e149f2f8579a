// cuDNN's version macros. On AMD they are those of 8.9.7, the last release in which the descriptor API is not
// deprecated. Another number must have the form of cuDNN 7's and 8's: 7605 is 7.6.5.
#ifndef CU2HIP_DNN_LEVEL_H
#define CU2HIP_DNN_LEVEL_H

#include "platform.h"

#if CU2HIP_FOR_AMD

#ifndef CU2HIP_CUDNN_VERSION
#define CU2HIP_CUDNN_VERSION 8907
#endif
#ifndef CU2HIP_CUDNN_MAJOR
#define CU2HIP_CUDNN_MAJOR (CU2HIP_CUDNN_VERSION / 1000)
#endif
#ifndef CU2HIP_CUDNN_MINOR
#define CU2HIP_CUDNN_MINOR (CU2HIP_CUDNN_VERSION % 1000 / 100)
#endif
#ifndef CU2HIP_CUDNN_PATCHLEVEL
#define CU2HIP_CUDNN_PATCHLEVEL (CU2HIP_CUDNN_VERSION % 100)
#endif

#elif __has_include(<cudnn.h>)

#include <cudnn.h>

#undef CU2HIP_CUDNN_VERSION
#define CU2HIP_CUDNN_VERSION CUDNN_VERSION
#undef CU2HIP_CUDNN_MAJOR
#define CU2HIP_CUDNN_MAJOR CUDNN_MAJOR
#undef CU2HIP_CUDNN_MINOR
#define CU2HIP_CUDNN_MINOR CUDNN_MINOR
#undef CU2HIP_CUDNN_PATCHLEVEL
#define CU2HIP_CUDNN_PATCHLEVEL CUDNN_PATCHLEVEL

#endif

#endif
