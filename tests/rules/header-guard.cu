// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
#include <cublas_v2.h>
// CHECK-NOT: CU2HIP_WITH

#ifdef __DRIVER_TYPES_H__
// CHECK: #ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
const char *describe(cudaError_t status) { return cudaGetErrorName(status); }
#endif

#if defined(CUBLAS_API_H_) && !defined(QUIET)
// CHECK: #if defined(HIPBLAS_H) && !defined(QUIET)
const char *describe(cublasStatus_t) { return "BLAS"; }
#endif

#ifdef _CUFFT_H_
// CHECK: #ifdef HIPFFT_H_
#error "Nothing includes the FFT library."
#endif

#ifndef MY_CUDA_UTILS_H
// CHECK: #ifndef MY_CUDA_UTILS_H
const char *first = describe(cudaSuccess), *second = describe(CUBLAS_STATUS_SUCCESS);
#endif
