#include "arithmetic.cuh"
#include "steps.h"

namespace power {

__global__ void normalizeKernel(const float *vector, int size, float *unit, float *length) {
  if (threadIdx.x == 0) *length = sqrtf(dot(vector, 1, vector, size));
  __syncthreads();
  for (int i = threadIdx.x; i < size; i += blockDim.x) unit[i] = vector[i] / *length;
}

void normalize(const float *vector, int size, float *unit, float *length) {
  normalizeKernel<<<1, 128>>>(vector, size, unit, length);
  check(cudaGetLastError());
}

} // namespace power
