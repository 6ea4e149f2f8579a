// RUN: %check_port
// RUN: rm -rf %t.plain && not %cu2hip port %s -o %t.plain --plain 2>&1 | grep -F '[compute-type]'
// RUN: %if sdk-amd %{ rm -rf %t.out && %cu2hip port %s -o %t.out && %amd --cuda-host-only -fsyntax-only %t.out/*.cu %}
#include <cublas_v2.h>

void multiply(cublasHandle_t handle, const void *scale, void *m, int n, cudaDataType type) {
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, scale, m, type, n, m, type, n, scale, m, type, n,
               type, CUBLAS_GEMM_DEFAULT);
  // CHECK: {{^ *}}cu2hipComputeType(type), HIPBLAS_GEMM_DEFAULT);
}
