// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include "cuda_runtime.h"
// CHECK: #include "hip/hip_runtime.h"
#include <device_launch_parameters.h>
#include <cuda.h>
#include <CUDA_Runtime.h>
#include <cuda_fp16.h> // For __half.
// CHECK-NEXT: #include <hip/hip_fp16.h> // For __half.
#include <cublas_v2.h>
// CHECK-NEXT: #define HIPBLAS_V2 1
// CHECK-NEXT: #define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
// CHECK-NEXT: #include <hipblas/hipblas.h>
#include <cooperative_groups.h>
// CHECK-NEXT: #include "cu2hip/groups.h"
#include <cstdio>
// CHECK-NEXT: #include <cstdio>

#ifdef _WIN32
#include <cufft.h>
// CHECK: #include <hipfft/hipfft.h>
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda_profiler_api.h>
// CHECK: #include <cuda_profiler_api.h>
#endif

const char *text = "#include <cuda_runtime.h>";
// CHECK: const char *text = "#include <cuda_runtime.h>";

cublasHandle_t handle;
__global__ void widen(const __half *in, float *out) {
  out[cooperative_groups::this_thread_block().thread_rank()] = __half2float(*in);
}
