// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <algorithm>
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/min_max.h"

#define CLAMP(v, top) min(v, top)
// CHECK: #define CLAMP(v, top) cu2hip::min(v, top)

template <typename T> T larger(T a, T b) { return max(a, b); }
// CHECK: template <typename T> T larger(T a, T b) { return cu2hip::max(a, b); }

double onHost(size_t bytes, double ratio, int count, short few) {
  bytes = min(bytes, (size_t)1 << 40);
  // CHECK: bytes = cu2hip::min(bytes, (size_t)1 << 40);
  ratio = ::max(ratio, 2.5);
  // CHECK: ratio = ::cu2hip::max(ratio, 2.5);
  count = min(count, 8) + max(few, few);
  // CHECK: count = min(count, 8) + max(few, few);
  ratio = std::max(ratio, 1.0);
  // CHECK: ratio = std::max(ratio, 1.0);
  return CLAMP(ratio, 9.0) + larger(bytes, bytes);
}

__host__ __device__ float onBoth(float a) { return max(a, 0.f); }
// CHECK: __host__ __device__ float onBoth(float a) { return cu2hip::max(a, 0.f); }

__global__ void onDevice(float *real, long long *wide, unsigned limit) {
  *real = min(*real, 1.f);
  // CHECK: *real = min(*real, 1.f);
  *wide = max(*wide, 0LL);
  // CHECK: *wide = max(*wide, 0LL);
  *wide = min(limit, threadIdx.x);
  // CHECK: *wide = min(limit, threadIdx.x);
  *wide = min(*wide, (unsigned long long)limit);
  // CHECK: *wide = cu2hip::min(*wide, (unsigned long long)limit);
}

namespace own {
double max(double a, double b) { return a > b ? a : b; }
double positive(double a) { return max(a, 0.0); }
// CHECK: double positive(double a) { return max(a, 0.0); }
} // namespace own
