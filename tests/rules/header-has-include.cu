// A test for a header finds, on a machine with ROCm alone, what the ported include needs.
// RUN: %check_port
#if __has_include(<cuda_runtime.h>)
// CHECK: #if __has_include(<hip/hip_runtime.h>)
#include <cuda_runtime.h>
#endif

#if defined(WITH_GROUPS) && __has_include("cooperative_groups.h")
// CHECK: #if defined(WITH_GROUPS) && (__has_include("cooperative_groups.h") || __has_include(<hip/hip_cooperative_groups.h>))
#include "cooperative_groups.h"
#endif

#define HAS_BLAS __has_include(<cublas_v2.h>)
// CHECK: #define HAS_BLAS __has_include(<hipblas/hipblas.h>)

// This chain tells the platforms apart.
#if __has_include(<hip/hip_fp16.h>)
#define VENDOR "AMD"
#elif __has_include(<cuda_fp16.h>)
// CHECK: #elif __has_include(<cuda_fp16.h>)
#define VENDOR "NVIDIA"
#endif
