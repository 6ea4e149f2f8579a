#include <power/solver.h>

#include "steps.h"

namespace power {
namespace {

class DeviceArray {
public:
  explicit DeviceArray(const std::vector<float> &values) {
    check(cudaMalloc(&data, values.size() * sizeof(float)));
    check(cudaMemcpy(data, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
  }
  DeviceArray(const DeviceArray &) = delete;
  DeviceArray &operator=(const DeviceArray &) = delete;
  ~DeviceArray() { static_cast<void>(cudaFree(data)); }

  float *data = nullptr;
};

} // namespace

float largestEigenvalue(const std::vector<float> &matrix, int size, int iterations) {
  const DeviceArray onDevice(matrix);
  const DeviceArray guess(std::vector<float>(size, 1.0f));
  const DeviceArray product(std::vector<float>(size, 0.0f));
  const DeviceArray length(std::vector<float>(1, 0.0f));
  for (int i = 0; i < iterations; ++i) {
    multiply(onDevice.data, guess.data, size, product.data);
    normalize(product.data, size, guess.data, length.data);
  }

  float value = 0;
  check(cudaMemcpy(&value, length.data, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

} // namespace power
