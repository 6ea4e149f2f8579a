#include "arithmetic.cuh"
#include "steps.h"

namespace power {

__global__ void multiplyKernel(const float *matrix, const float *vector, int size, float *product) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < size) product[row] = dot(matrix + row, size, vector, size);
}

void multiply(const float *matrix, const float *vector, int size, float *product) {
  multiplyKernel<<<(size + 127) / 128, 128>>>(matrix, vector, size, product);
  check(cudaGetLastError());
}

} // namespace power
