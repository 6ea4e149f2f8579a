// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
// CHECK: #include <math.h>
// CHECK: #include "cu2hip/host_math.h"

template <class T> bool isUsable(T value) { return isfinite(value); }
// CHECK: { return isfinite(value); }

__host__ __device__ inline float inverseLength(float square) { return rsqrtf(square); }
// CHECK: { return rsqrtf(square); }

__global__ void onDevice(float *values) { *values = inverseLength(*values) + erfinv(*values); }

double onHost(float value) {
  static_assert(sizeof fabs(value) == sizeof value, "nvcc has the overloads for float");
  return isUsable(value) ? inverseLength(value) + normcdf(0.5) : 0;
}
