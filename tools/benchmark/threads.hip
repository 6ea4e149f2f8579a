// Prints the nanoseconds that one thread of each kernel takes, the best of five launches.
#include <hip/hip_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

constexpr int blocks = 16384, threads = 256;

__device__ int ownIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void store(int *out) { out[ownIndex()] = threadIdx.x; }

__global__ void barrier(int *out) {
  __shared__ int values[threads];
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[ownIndex()] = values[threads - 1 - threadIdx.x];
}

__global__ void fiveShuffles(int *out) {
  int value = threadIdx.x;
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor(value, step, 32);
  out[ownIndex()] = value;
}

bool show(const char *name, void (*kernel)(int *), int *out) {
  double best = 1e30;
  for (int launch = 0; launch < 5; ++launch) {
    const auto start = std::chrono::steady_clock::now();
    kernel<<<blocks, threads>>>(out);
    if (hipDeviceSynchronize() != hipSuccess) return false;
    best = std::min(best, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
  }
  return std::printf("%s: %.1f\n", name, best / blocks / threads) > 0;
}

int main() {
  int *out;
  const bool ran = hipMalloc(&out, sizeof *out * blocks * threads) == hipSuccess && show("one store", store, out) &&
                   show("one barrier", barrier, out) && show("five shuffles", fiveShuffles, out);
  return ran ? 0 : 1;
}
