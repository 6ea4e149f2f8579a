#include "steps.h"

#include <cublas_v2.h>

namespace power {

void multiply(const float *matrix, const float *vector, int size, float *product) {
  static cublasHandle_t handle = nullptr;
  if (!handle && cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("cannot start BLAS");

  const float one = 1;
  const float zero = 0;
  const cublasStatus_t status =
      cublasSgemv(handle, CUBLAS_OP_N, size, size, &one, matrix, size, vector, 1, &zero, product, 1);
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("cannot multiply");
}

} // namespace power
