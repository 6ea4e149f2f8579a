// RUN: %check_port --disable speed-difference
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// RUN: %check_port --prefix BUILTIN -DBUILTIN --disable speed-difference
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/bfloat16.h"
// CHECK: #include "cu2hip/half_atomics.h"
// BUILTIN-NOT: _atomics.h

#define ADD(p, v) atomicAdd(p, v)
// CHECK: #define ADD(p, v) atomicAdd(p, v)

template <typename T> __device__ void add(T *sum, T value) { atomicAdd(sum, value); }
// CHECK: template <typename T> __device__ void add(T *sum, T value) { atomicAdd(sum, value); }

__global__ void builtIn(float *sum, int *word) {
  // BUILTIN: __global__ void builtIn(
  add(sum, 1.f);
  ADD(word, 1);
  atomicCAS(word, 0, 1);
  // BUILTIN-NOT: _atomics.h
}

#ifndef BUILTIN
// CHECK: #include "cu2hip/bfloat16_atomics.h"
// CHECK: #include "cu2hip/short_atomics.h"
// CHECK: #include "cu2hip/wide_atomics.h"
__global__ void supplied(__half *half, __nv_bfloat16 *brain, unsigned short *flag, long long *bits) {
  add(half, half[1]);
  ADD(brain, __ldg(brain + 1));
  atomicCAS(flag, (unsigned short)0, (unsigned short)1);
  // CHECK: atomicCAS(flag, (unsigned short)0, (unsigned short)1);
  atomicOr(bits, 1LL);
  // CHECK: atomicOr(bits, 1LL);
}
#endif

__global__ void turn(float *pair, double *wide) {
  sincos(pair[0], pair, pair + 1);
  sincospi(pair[0], pair, pair + 1);
  sincos(wide[0], wide, wide + 1);
}
