// RUN: %check_port
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 -fsyntax-only -w %t.once/compute-type.cu %}
// HIP 5.7 for NVIDIA has no compute types, but hipBLAS's headers of 6.4 serve both platforms.
// RUN: rm -rf %t.include && mkdir %t.include && ln -s %sdk/amd-6.4/include/hipblas{,-common} %t.include
// RUN: %if sdk-amd && sdk-nvidia %{ %cxx -x c++ -fsyntax-only -w -D__HIP_PLATFORM_NVIDIA__ -D__HIP_PLATFORM_NVCC__ \
// RUN:   -I%t.include -I%sdk/nvidia/include -I %sdk/cuda/targets/*/include %t.once/compute-type.cu %}
#include <cublas_v2.h>

#define GEMM(h, s, m, n) cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, s, m, CUDA_R_64F, n, m, CUDA_R_64F, n, s, m, \
                                      CUDA_R_64F, n, CUDA_R_64F, CUBLAS_GEMM_DEFAULT)
// CHECK: HIP_R_64F, n, HIPBLAS_COMPUTE_64F, HIPBLAS_GEMM_DEFAULT)

template <typename T> void square(cublasHandle_t handle, const float *scale, T *m, cudaDataType type, int n) {
  cublasGemmStridedBatchedEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, type, n, 0, m, type, n, 0, scale, m,
                             type, n, 0, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
  // CHECK: type, n, 0, 1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

void multiply(cublasHandle_t handle, const float *scale, float *m, int n, cublasComputeType_t compute) {
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, CUDA_R_32F, n, m, CUDA_R_32F, n, scale, m,
               CUDA_R_32F, n, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
  // CHECK: HIP_R_32F, n, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, CUDA_R_32F, n, m, CUDA_R_32F, n, scale, m,
               CUDA_R_32F, n, CUBLAS_COMPUTE_32F_PEDANTIC, CUBLAS_GEMM_DEFAULT);
  // CHECK: HIP_R_32F, n, HIPBLAS_COMPUTE_32F_PEDANTIC, HIPBLAS_GEMM_DEFAULT);
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, CUDA_R_32F, n, m, CUDA_R_32F, n, scale, m,
               CUDA_R_32F, n, compute, CUBLAS_GEMM_DEFAULT);
  // CHECK: HIP_R_32F, n, compute, HIPBLAS_GEMM_DEFAULT);
  square(handle, scale, m, CUDA_R_32F, n);
  // CHECK: square(handle, scale, m, HIP_R_32F, n);
}

void multiply(cublasHandle_t handle, const double *scale, double *m, int n) { GEMM(handle, scale, m, n); }
