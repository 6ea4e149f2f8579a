// Thrust, CUB and cuRAND's device functions are headers, so they run. The scan's blocks wait for each other.
//
// RUN: %run %s --gpu gfx942
#include <cub/device/device_scan.cuh>
#include <curand_kernel.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

__global__ void tossCoins(int *heads) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  curandStatePhilox4_32_10_t state;
  curand_init(1, index, 0, &state);
  heads[index] = curand_uniform(&state) < 0.5F;
}

int main() {
  const int count = 200000;
  thrust::device_vector<int> heads(count), sums(count);
  tossCoins<<<count / 100, 100>>>(heads.data().get());
  size_t bytes = 0;
  cub::DeviceScan::InclusiveSum(nullptr, bytes, heads.data().get(), sums.data().get(), count);
  thrust::device_vector<char> scratch(bytes);
  cub::DeviceScan::InclusiveSum(scratch.data().get(), bytes, heads.data().get(), sums.data().get(), count);
  const int total = thrust::reduce(heads.begin(), heads.end());
  return total == sums.back() && abs(total - count / 2) < 2000 ? 0 : 1;
}
