// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The settings key and the member names belong to the program, though they look like API names.
// A port must leave them as they are and translate only the real API call.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

constexpr char kSettingsKey[] = "cudaMalloc";
// CHECK: constexpr char kSettingsKey[] = "cudaMalloc";
static_assert(kSettingsKey[0] == 'c' && sizeof(kSettingsKey) == 11, "the stored key was rewritten");

struct CallCounts {
  int cudaFree;
  // CHECK: int cudaFree;
  int hipFree;
};

void release(void *p, CallCounts &counts) {
  if (cudaFree(p) == cudaSuccess) ++counts.cudaFree;
  // CHECK: if (hipFree(p) == hipSuccess) ++counts.cudaFree;
}
