// RUN: rm -rf %t && split-file %s %t/in
// RUN: %cu2hip port %t/in -o %t/out 2>&1 | not grep -E ': (error|warning|note): '
// RUN: grep -v '^ *//' %t/out/main.cu | FileCheck %s
// RUN: grep -v '^ *//' %t/out/gain.cuh | FileCheck %s --check-prefix HEADER
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %t/in %t/built main.cu %}

//--- main.cu
// The header compiles only after the declarations that precede its inclusion.
// A port must translate it in that context.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

typedef float sample_t;
constexpr int kBlock = 64;

#include "gain.cuh"
// CHECK: #include "gain.cuh"

int main() { return apply_gain(nullptr, 2.0f) != cudaSuccess; }
// CHECK: int main() { return apply_gain(nullptr, 2.0f) != hipSuccess; }

//--- gain.cuh
// Relies on sample_t and kBlock from the including file; its API calls must be translated.
__global__ void gain(sample_t *v, sample_t k) { v[threadIdx.x] *= k; }

inline cudaError_t apply_gain(sample_t *v, sample_t k) {
// HEADER: inline hipError_t apply_gain(sample_t *v, sample_t k) {
  gain<<<1, kBlock>>>(v, k);
  // HEADER: gain<<<1, kBlock>>>(v, k);
  return cudaDeviceSynchronize();
  // HEADER: return hipDeviceSynchronize();
}
