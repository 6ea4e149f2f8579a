// nccl.h stays NVIDIA's own there, and brings CUDA's guard but not HIP's.
// RUN: %check_port
// RUN: %check_port --prefix PLAIN --plain --disable one-platform,unsupported-api
#include <nccl.h>
// CHECK: #include "cu2hip/float8.h"

#ifdef __CUDA_FP8_TYPES_EXIST__
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} warning: 'nccl.h' defines this in CUDA, but 'rccl/rccl.h' may not on AMD
// CHECK: #ifdef CU2HIP_FLOAT8_H
// PLAIN: #if defined(__CUDA_FP8_TYPES_EXIST__) || defined(HIP_INCLUDE_HIP_HIP_FP8_H)
#define WITH_FP8 1
#endif
