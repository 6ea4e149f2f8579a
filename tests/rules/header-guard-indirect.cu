// nccl.h stays NVIDIA's own there, and brings CUDA's guard but not HIP's.
// RUN: %check_port
#include <nccl.h>

#ifdef __CUDA_FP8_TYPES_EXIST__
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'nccl.h' defines this in CUDA, but 'rccl/rccl.h' may not on AMD
// CHECK: #if defined(__CUDA_FP8_TYPES_EXIST__) || defined(HIP_INCLUDE_HIP_HIP_FP8_H)
#define WITH_FP8 1
#endif
