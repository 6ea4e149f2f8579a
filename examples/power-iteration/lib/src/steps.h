// The steps of one iteration. All pointers lead to device memory.
#pragma once

#include <cuda_runtime.h>

#include <stdexcept>

namespace power {

inline void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

void multiply(const float *matrix, const float *vector, int size, float *product);

// Writes `vector` scaled to length 1 into `unit`, and its old length into `length`.
void normalize(const float *vector, int size, float *unit, float *length);

} // namespace power
