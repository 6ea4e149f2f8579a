// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The mixed-precision product takes runtime data-type tags and a compute type.
// A port must reach the hipBLAS interface that accepts the translated tags.
#include <cuda_runtime.h>
#include <cublas_v2.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #define HIPBLAS_V2 1
// CHECK: #define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
// CHECK: #include <hipblas/hipblas.h>

cublasStatus_t square(cublasHandle_t h, int n, const void *a, float *c) {
// CHECK: hipblasStatus_t square(hipblasHandle_t h, int n, const void *a, float *c) {
  const float one = 1.0f, zero = 0.0f;
  const cudaDataType_t narrow = CUDA_R_16F;
  // CHECK: const hipDataType narrow = HIP_R_16F;
  return cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, narrow, n, a, narrow, n, &zero, c,
  // CHECK: return hipblasGemmEx(h, HIPBLAS_OP_N, HIPBLAS_OP_N, n, n, n, &one, a, narrow, n, a, narrow, n, &zero, c,
                      CUDA_R_32F, n, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
                      // CHECK: HIP_R_32F, n, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}
