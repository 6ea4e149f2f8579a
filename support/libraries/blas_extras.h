// cuBLAS's settings and mixed-precision products that hipBLAS lacks, in some releases or in all.
#ifndef CU2HIP_BLAS_EXTRAS_H
#define CU2HIP_BLAS_EXTRAS_H

#include "blas_level.h"
#include "levels.h"
#include "platform.h"

// hipBLAS must take HIP's own data types, whichever header includes it first.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2 1
#endif
#ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
#define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
#endif
#include <hip/library_types.h>
#include <hipblas/hipblas.h>

#if CU2HIP_FOR_AMD

static inline hipblasStatus_t cu2hipBlasHint(hipblasHandle_t handle) {
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t cu2hipBlasAnswer(int *place, int value) {
  if (place) *place = value;
  return place ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

// rocBLAS allocates what it needs. A workspace whose size was chosen for cuBLAS could be too small for it.
static inline hipblasStatus_t cu2hipBlasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t bytes) {
  (void)workspace, (void)bytes;
  return cu2hipBlasHint(handle);
}

static inline hipblasStatus_t cu2hipBlasSetSmCountTarget(hipblasHandle_t handle, int count) {
  return count < 0 ? HIPBLAS_STATUS_INVALID_VALUE : cu2hipBlasHint(handle);
}

// Zero stands for the whole device.
static inline hipblasStatus_t cu2hipBlasGetSmCountTarget(hipblasHandle_t handle, int *count) {
  return handle ? cu2hipBlasAnswer(count, 0) : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t cu2hipBlasGetVersion(hipblasHandle_t handle, int *version) {
  (void)handle;
  return cu2hipBlasAnswer(version, CU2HIP_CUBLAS_VERSION);
}

static inline size_t cu2hipBlasGetCudartVersion(void) { return CU2HIP_CUDART_VERSION; }

static inline hipblasStatus_t cu2hipBlasGetProperty(hipLibraryPropertyType part, int *value) {
  return cu2hipBlasAnswer(value, part == HIP_LIBRARY_MAJOR_VERSION   ? CU2HIP_CUBLAS_VER_MAJOR
                                 : part == HIP_LIBRARY_MINOR_VERSION ? CU2HIP_CUBLAS_VER_MINOR
                                                                     : CU2HIP_CUBLAS_VER_PATCH);
}

#else

#include "blas_status.h"

#include <dlfcn.h>

// hipBLAS has loaded cuBLAS, which the program need not link. Its handle is cuBLAS's.
#define CU2HIP_CUBLAS(name, ...)                                                                                       \
  __typeof__(&name) function;                                                                                          \
  *(void **)&function = dlsym(dlopen(NULL, RTLD_LAZY), #name);                                                         \
  return function ? cu2hipLtStatus(function(__VA_ARGS__)) : HIPBLAS_STATUS_NOT_SUPPORTED

static inline hipblasStatus_t cu2hipBlasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t bytes) {
  CU2HIP_CUBLAS(cublasSetWorkspace_v2, (cublasHandle_t)handle, workspace, bytes);
}

static inline hipblasStatus_t cu2hipBlasSetSmCountTarget(hipblasHandle_t handle, int count) {
  CU2HIP_CUBLAS(cublasSetSmCountTarget, (cublasHandle_t)handle, count);
}

static inline hipblasStatus_t cu2hipBlasGetSmCountTarget(hipblasHandle_t handle, int *count) {
  CU2HIP_CUBLAS(cublasGetSmCountTarget, (cublasHandle_t)handle, count);
}

static inline hipblasStatus_t cu2hipBlasGetVersion(hipblasHandle_t handle, int *version) {
  CU2HIP_CUBLAS(cublasGetVersion_v2, (cublasHandle_t)handle, version);
}

static inline size_t cu2hipBlasGetCudartVersion(void) { return cublasGetCudartVersion(); }

static inline hipblasStatus_t cu2hipBlasGetProperty(libraryPropertyType part, int *value) {
  CU2HIP_CUBLAS(cublasGetProperty, part, value);
}

#undef CU2HIP_CUBLAS

#endif

#undef hipblasSetWorkspace
#define hipblasSetWorkspace cu2hipBlasSetWorkspace
#define hipblasSetSmCountTarget cu2hipBlasSetSmCountTarget
#define hipblasGetSmCountTarget cu2hipBlasGetSmCountTarget
#define hipblasGetVersion cu2hipBlasGetVersion
#define hipblasGetProperty cu2hipBlasGetProperty

// Both compute in single precision, whatever the matrices hold. Compute types came with HIP 6.0.
#if hipblasVersionMajor >= 2
static inline hipblasStatus_t cu2hipBlasSgemmEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                                hipblasOperation_t transB, int m, int n, int k, const float *alpha,
                                                const void *a, hipDataType aType, int lda, const void *b,
                                                hipDataType bType, int ldb, const float *beta, void *c,
                                                hipDataType cType, int ldc) {
  return hipblasGemmEx(handle, transA, transB, m, n, k, alpha, a, aType, lda, b, bType, ldb, beta, c, cType, ldc,
                       HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

#define hipblasSgemmEx cu2hipBlasSgemmEx
#define hipblasCgemmEx(...) hipblasGemmEx(__VA_ARGS__, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)
#endif

#endif
