#include "dot.h"

#include "check.h"
#include "reduce.cuh"

__constant__ float deviceScale;

__global__ void dotKernel(const float *a, const float *b, int count, float *total) {
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) sum += a[i] * b[i];
  sum = warpSum(sum);
  if (threadIdx.x % lanes == 0) atomicAdd(total, deviceScale * sum);
}

static float *upload(const std::vector<float> &values) {
  float *copy = nullptr;
  CHECK(cudaMalloc(&copy, values.size() * sizeof(float)));
  CHECK(cudaMemcpy(copy, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
  return copy;
}

float scaledDot(const std::vector<float> &a, const std::vector<float> &b, float scale) {
  float *deviceA = upload(a);
  float *deviceB = upload(b);
  float *deviceTotal = upload({0.0f});
  CHECK(cudaMemcpyToSymbol(deviceScale, &scale, sizeof scale));

  dotKernel<<<16, 256>>>(deviceA, deviceB, static_cast<int>(a.size()), deviceTotal);
  CHECK(cudaGetLastError());

  float total = 0;
  CHECK(cudaMemcpy(&total, deviceTotal, sizeof total, cudaMemcpyDeviceToHost));
  for (float *buffer : {deviceA, deviceB, deviceTotal}) CHECK(cudaFree(buffer));
  return total;
}
