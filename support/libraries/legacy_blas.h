// The common routines of cublas.h, which takes no handle, letters for its choices, and scalars by value. Both platforms
// call hipBLAS, with one handle for each device.
#ifndef CU2HIP_LEGACY_BLAS_H
#define CU2HIP_LEGACY_BLAS_H

#include "handle_table.h"

// hipBLAS must take HIP's own complex types, whichever header includes it first.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2 1
#endif
#ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
#define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
#endif
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>

typedef struct {
  hipblasHandle_t handle;
  hipblasStatus_t lastError;
} cu2hipBlasState;

CU2HIP_HANDLE_TABLE(cu2hipBlasStates);

static inline cu2hipBlasState *cu2hipBlasStateHere(void) {
  static cu2hipBlasState none;
  int device = 0;
  void *state = hipGetDevice(&device) == hipSuccess ? cu2hipRecordOf(&cu2hipBlasStates, device, sizeof none) : NULL;
  return state ? (cu2hipBlasState *)state : &none;
}

static inline hipblasStatus_t hipblasInit(void) {
  cu2hipBlasState *state = cu2hipBlasStateHere();
  return state->handle ? HIPBLAS_STATUS_SUCCESS : hipblasCreate(&state->handle);
}

static inline hipblasStatus_t hipblasShutdown(void) {
  cu2hipBlasState *state = cu2hipBlasStateHere();
  const hipblasStatus_t status = state->handle ? hipblasDestroy(state->handle) : HIPBLAS_STATUS_SUCCESS;
  state->handle = NULL;
  return status;
}

static inline hipblasStatus_t hipblasGetError(void) {
  cu2hipBlasState *state = cu2hipBlasStateHere();
  const hipblasStatus_t status = state->lastError;
  state->lastError = HIPBLAS_STATUS_SUCCESS;
  return status;
}

// Null if it cannot be created, which each routine then reports.
static inline hipblasHandle_t cu2hipBlasHandle(void) { return hipblasInit(), cu2hipBlasStateHere()->handle; }

static inline void cu2hipKeepError(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS) cu2hipBlasStateHere()->lastError = status;
}

static inline hipblasStatus_t hipblasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(cu2hipBlasHandle(), stream);
}

static inline hipblasStatus_t hipblasAlloc(int count, int size, void **memory) {
  if (count <= 0 || size <= 0) return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(memory, (size_t)count * size) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t hipblasFree(const void *memory) {
  return hipFree((void *)memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

// The choice for a letter of either case, or zero, which hipBLAS rejects.
static inline int cu2hipChoice(char given, char letter, int choice) { return (given | 32) == letter ? choice : 0; }

#define CU2HIP_OPERATION(given)                                                                                        \
  (hipblasOperation_t)(cu2hipChoice(given, 'n', HIPBLAS_OP_N) | cu2hipChoice(given, 't', HIPBLAS_OP_T) |               \
                       cu2hipChoice(given, 'c', HIPBLAS_OP_C))
#define CU2HIP_FILL(given)                                                                                             \
  (hipblasFillMode_t)(cu2hipChoice(given, 'u', HIPBLAS_FILL_MODE_UPPER) |                                              \
                      cu2hipChoice(given, 'l', HIPBLAS_FILL_MODE_LOWER))
#define CU2HIP_SIDE(given)                                                                                             \
  (hipblasSideMode_t)(cu2hipChoice(given, 'l', HIPBLAS_SIDE_LEFT) | cu2hipChoice(given, 'r', HIPBLAS_SIDE_RIGHT))
#define CU2HIP_DIAGONAL(given)                                                                                         \
  (hipblasDiagType_t)(cu2hipChoice(given, 'u', HIPBLAS_DIAG_UNIT) | cu2hipChoice(given, 'n', HIPBLAS_DIAG_NON_UNIT))

#define CU2HIP_ROUTINE(name, parameters, ...)                                                                          \
  static inline void cu2hip##name parameters { cu2hipKeepError(hipblas##name(cu2hipBlasHandle(), __VA_ARGS__)); }
#define CU2HIP_REDUCTION(Result, name, parameters, ...)                                                                \
  static inline Result cu2hip##name parameters {                                                                       \
    Result result = 0;                                                                                                 \
    cu2hipKeepError(hipblas##name(cu2hipBlasHandle(), __VA_ARGS__, &result));                                          \
    return result;                                                                                                     \
  }

#define CU2HIP_ROUTINES(Letter, letter, Value)                                                                         \
  CU2HIP_REDUCTION(int, I##letter##amax, (int n, const Value *x, int incx), n, x, incx)                                \
  CU2HIP_REDUCTION(int, I##letter##amin, (int n, const Value *x, int incx), n, x, incx)                                \
  CU2HIP_ROUTINE(Letter##scal, (int n, Value alpha, Value *x, int incx), n, &alpha, x, incx)                           \
  CU2HIP_ROUTINE(Letter##copy, (int n, const Value *x, int incx, Value *y, int incy), n, x, incx, y, incy)             \
  CU2HIP_ROUTINE(Letter##swap, (int n, Value *x, int incx, Value *y, int incy), n, x, incx, y, incy)                   \
  CU2HIP_ROUTINE(Letter##axpy, (int n, Value alpha, const Value *x, int incx, Value *y, int incy), n, &alpha, x, incx, \
                 y, incy)                                                                                              \
  CU2HIP_ROUTINE(Letter##gemv,                                                                                         \
                 (char trans, int m, int n, Value alpha, const Value *a, int lda, const Value *x, int incx,            \
                  Value beta, Value *y, int incy),                                                                     \
                 CU2HIP_OPERATION(trans), m, n, &alpha, a, lda, x, incx, &beta, y, incy)                               \
  CU2HIP_ROUTINE(Letter##trsv,                                                                                         \
                 (char fill, char trans, char diagonal, int n, const Value *a, int lda, Value *x, int incx),           \
                 CU2HIP_FILL(fill), CU2HIP_OPERATION(trans), CU2HIP_DIAGONAL(diagonal), n, a, lda, x, incx)            \
  CU2HIP_ROUTINE(Letter##gemm,                                                                                         \
                 (char transA, char transB, int m, int n, int k, Value alpha, const Value *a, int lda, const Value *b, \
                  int ldb, Value beta, Value *c, int ldc),                                                             \
                 CU2HIP_OPERATION(transA), CU2HIP_OPERATION(transB), m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)   \
  CU2HIP_ROUTINE(Letter##symm,                                                                                         \
                 (char side, char fill, int m, int n, Value alpha, const Value *a, int lda, const Value *b, int ldb,   \
                  Value beta, Value *c, int ldc),                                                                      \
                 CU2HIP_SIDE(side), CU2HIP_FILL(fill), m, n, &alpha, a, lda, b, ldb, &beta, c, ldc)                    \
  CU2HIP_ROUTINE(                                                                                                      \
      Letter##syrk,                                                                                                    \
      (char fill, char trans, int n, int k, Value alpha, const Value *a, int lda, Value beta, Value *c, int ldc),      \
      CU2HIP_FILL(fill), CU2HIP_OPERATION(trans), n, k, &alpha, a, lda, &beta, c, ldc)                                 \
  CU2HIP_ROUTINE(Letter##trsm,                                                                                         \
                 (char side, char fill, char trans, char diagonal, int m, int n, Value alpha, const Value *a, int lda, \
                  Value *b, int ldb),                                                                                  \
                 CU2HIP_SIDE(side), CU2HIP_FILL(fill), CU2HIP_OPERATION(trans), CU2HIP_DIAGONAL(diagonal), m, n,       \
                 &alpha, (Value *)a, lda, b, ldb)

#define CU2HIP_REAL_ROUTINES(Letter, letter, Value)                                                                    \
  CU2HIP_ROUTINES(Letter, letter, Value)                                                                               \
  CU2HIP_REDUCTION(Value, Letter##asum, (int n, const Value *x, int incx), n, x, incx)                                 \
  CU2HIP_REDUCTION(Value, Letter##nrm2, (int n, const Value *x, int incx), n, x, incx)                                 \
  CU2HIP_REDUCTION(Value, Letter##dot, (int n, const Value *x, int incx, const Value *y, int incy), n, x, incx, y,     \
                   incy)                                                                                               \
  CU2HIP_ROUTINE(Letter##ger,                                                                                          \
                 (int m, int n, Value alpha, const Value *x, int incx, const Value *y, int incy, Value *a, int lda),   \
                 m, n, &alpha, x, incx, y, incy, a, lda)

CU2HIP_REAL_ROUTINES(S, s, float)
CU2HIP_REAL_ROUTINES(D, d, double)
// Before HIP 6.0, hipBLAS has complex types of its own.
#if hipblasVersionMajor >= 2
CU2HIP_ROUTINES(C, c, hipFloatComplex)
CU2HIP_ROUTINES(Z, z, hipDoubleComplex)
#endif

#endif
