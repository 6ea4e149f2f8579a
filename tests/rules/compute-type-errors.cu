// RUN: %check_port
#include <cublas_v2.h>

void multiply(cublasHandle_t handle, const void *scale, void *m, int n, cudaDataType type) {
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, type, n, m, type, n, scale, m, type, n,
               type, CUBLAS_GEMM_DEFAULT);
  // FINDING: :[[@LINE-1]]:{{.*}} error: hipBLAS takes no data type as the compute type [compute-type]
}
