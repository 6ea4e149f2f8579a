#include <cublas_v2.h>

void dot(cublasHandle_t handle, const float *x, float *result) {
  cublasSdot(handle, 4, x, 1, x, 1, result);
  cudaDeviceSynchronize();
}
