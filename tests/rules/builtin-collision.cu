// RUN: %check_port --disable speed-difference
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__device__ float atomicMax(float *address, float value);
// CHECK: __device__ float atomicMax_float(float *address, float value);

__device__ float atomicMax(float *address, float value) {
  // CHECK: __device__ float atomicMax_float(float *address, float value) {
  return __int_as_float(atomicMax((int *)address, __float_as_int(value)));
  // CHECK: return __int_as_float(atomicMax((int *)address, __float_as_int(value)));
}

namespace own {
__device__ float atomicMin(float *address, float value) { return *address = fminf(*address, value); }
// CHECK: __device__ float atomicMin(float *address, float value) { return *address = fminf(*address, value); }
} // namespace own

struct Score {
  int value;
};
__device__ void atomicMin(Score *best, Score next) { atomicMin(&best->value, next.value); }
// CHECK: __device__ void atomicMin(Score *best, Score next) { atomicMin(&best->value, next.value); }

#define RAISE(p, v) atomicMax(p, v)
// FINDING: :[[@LINE-1]]:{{.*}} warning: this call may serve several types, so it now reaches HIP's 'atomicMax'{{.*}} [builtin-collision]
// CHECK: #define RAISE(p, v) atomicMax(p, v)

template <typename T> __device__ void raise(T *top, T value) {
  atomicMax(top, value);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this call may serve several types, so it now reaches HIP's 'atomicMax'{{.*}} [builtin-collision]
  // CHECK: atomicMax(top, value);
}

__global__ void extremes(float *top, int *count, double *sum) {
  atomicMax(top, 1.f);
  // CHECK: atomicMax_float(top, 1.f);
  atomicMax(count, 1);
  // CHECK: atomicMax(count, 1);
  atomicAdd(sum, 1.0);
  // CHECK: atomicAdd(sum, 1.0);
  own::atomicMin(top, 2.f);
  // CHECK: own::atomicMin(top, 2.f);
  RAISE(top, 3.f);
  raise(top, 4.f);
  raise(count, 4);
}
