// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cublas_v2.h>
#include <cuda_runtime.h>

#define TRANSPOSED ((cublasOperation_t)1)
// FINDING: :[[@LINE-1]]:{{.*}} warning: this number stands for a constant, but CUBLAS_OP_T is 1 in CUDA and 112 on AMD [enum-value]

template <bool Transposed> cublasOperation_t operationFor(int flag) {
  return static_cast<cublasOperation_t>(flag);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this makes a cublasOperation_t from a number, but {{.*}} [enum-value]
}

int shifted(cublasOperation_t operation, bool transpose) {
  cublasFillMode_t fill = (cublasFillMode_t)0;
  // CHECK: hipblasFillMode_t fill = HIPBLAS_FILL_MODE_LOWER;
  if (operation == 1) operation = TRANSPOSED;
  // CHECK: if (operation == HIPBLAS_OP_T) operation = TRANSPOSED;
  operation = (cublasOperation_t)transpose;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this makes a cublasOperation_t from a number, but {{.*}} [enum-value]
  if (operation) return operationFor<true>(1);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this tests a constant for truth, but CUBLAS_OP_N is 0 in CUDA and 111 on AMD [enum-value]
  if (transpose) return "NTC"[operation];
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this indexes an array by a constant, but {{.*}} [enum-value]
  switch (operation) {
  case 2:
    // CHECK: case HIPBLAS_OP_C:
    return 0;
  default:
    return fill * 2;
    // FINDING: :[[@LINE-1]]:{{.*}} warning: this computes with a constant's value, but {{.*}} [enum-value]
  }
}

int unchanged(cublasOperation_t operation, cublasStatus_t status, int number) {
  if (operation == CUBLAS_OP_N || status != 0 || status) return 0;
  // CHECK: if (operation == HIPBLAS_OP_N || status != 0 || status) return 0;
  operation = (cublasOperation_t)(number ? CUBLAS_OP_T : CUBLAS_OP_N);
  cudaMemcpyKind kind = (cudaMemcpyKind)1;
  // CHECK: hipMemcpyKind kind = (hipMemcpyKind)1;
  cudaError_t error = (cudaError_t)number;
  // CHECK: hipError_t error = (hipError_t)number;
  return error ? kind : 0;
}
