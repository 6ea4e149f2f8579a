#include <power/solver.h>

#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>

int main() {
  cudaDeviceProp device;
  if (cudaGetDeviceProperties(&device, 0) != cudaSuccess) {
    std::fprintf(stderr, "no GPU\n");
    return 2;
  }

  // Ones, with twos on the diagonal: the largest eigenvalue is the size plus one.
  const int size = 100;
  std::vector<float> matrix(size * size, 1.0f);
  for (int i = 0; i < size; ++i) matrix[i * size + i] = 2.0f;

  const float value = power::largestEigenvalue(matrix, size, 20);
  std::printf("%g on %s (expected %d)\n", value, device.name, size + 1);
  return std::fabs(value - (size + 1)) < 0.01f ? 0 : 1;
}
