// RUN: %check_port
#include <cublasLt.h>
#include <cublas_v2.h>
// CHECK: #include "cu2hip/blaslt_handle.h"

void use(cublasLtHandle_t);
#define AS_LT(handle) reinterpret_cast<cublasLtHandle_t>(handle)

void share(cublasHandle_t blas, void *unknown) {
  use((cublasLtHandle_t)blas);
  // CHECK: use((hipblasLtHandle_t)cu2hipLtHandle(blas));
  use(AS_LT(blas));
  // CHECK: use(AS_LT(cu2hipLtHandle(blas)));
  void *erased = blas;
  use(static_cast<cublasLtHandle_t>(erased));
  // CHECK: use(static_cast<hipblasLtHandle_t>(cu2hipLtHandle(erased)));
  use(*(cublasLtHandle_t *)&blas);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads cuBLAS's handle as cuBLASLt's, and on AMD the two are unrelated [library-handle]
  use((cublasLtHandle_t)unknown);
  // CHECK: use((hipblasLtHandle_t)unknown);
}
