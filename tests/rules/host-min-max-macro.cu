// One macro argument names both a new function and CUDA's.
// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 --cuda-host-only -c %t.once/host-min-max-macro.cu -o %t.o && %cxx %t.o -o %t.run && %t.run %}
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/global_min_max.h"

struct Range {
  float low, high;
};
#define FOR_RANGES(name) \
  inline __host__ __device__ Range name(Range a, Range b) { return {name(a.low, b.low), name(a.high, b.high)}; }
FOR_RANGES(max)
// CHECK: FOR_RANGES(max)

int main() { return max(Range{0.5f, 2.5f}, Range{0.75f, 1.5f}).high != 2.5f; }
