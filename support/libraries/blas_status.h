// On NVIDIA, hipBLAS's status for cuBLAS's or cuBLASLt's, which is numbered differently.
#ifndef CU2HIP_BLAS_STATUS_H
#define CU2HIP_BLAS_STATUS_H

#include <cublas_v2.h>
#include <hipblas/hipblas.h>

static inline hipblasStatus_t cu2hipLtStatus(cublasStatus_t status) {
  switch (status) {
  case CUBLAS_STATUS_SUCCESS:
    return HIPBLAS_STATUS_SUCCESS;
  case CUBLAS_STATUS_NOT_INITIALIZED:
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  case CUBLAS_STATUS_ALLOC_FAILED:
    return HIPBLAS_STATUS_ALLOC_FAILED;
  case CUBLAS_STATUS_INVALID_VALUE:
    return HIPBLAS_STATUS_INVALID_VALUE;
  case CUBLAS_STATUS_ARCH_MISMATCH:
    return HIPBLAS_STATUS_ARCH_MISMATCH;
  case CUBLAS_STATUS_MAPPING_ERROR:
    return HIPBLAS_STATUS_MAPPING_ERROR;
  case CUBLAS_STATUS_EXECUTION_FAILED:
    return HIPBLAS_STATUS_EXECUTION_FAILED;
  case CUBLAS_STATUS_INTERNAL_ERROR:
    return HIPBLAS_STATUS_INTERNAL_ERROR;
  case CUBLAS_STATUS_NOT_SUPPORTED:
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  default:
    return HIPBLAS_STATUS_UNKNOWN;
  }
}

#endif
