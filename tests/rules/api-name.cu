// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

// A comment keeps cudaMalloc.
// CHECK: // A comment keeps cudaMalloc.
const char *key = "cudaMalloc";
// CHECK: const char *key = "cudaMalloc";

#define RELEASE(p) cudaFree(p)
// CHECK: #define RELEASE(p) hipFree(p)
#define NAME_OF(cudaFree) #cudaFree
// CHECK: #define NAME_OF(cudaFree) #cudaFree

struct Counts {
  int cudaFree;
  // CHECK: int cudaFree;
};

namespace own {
enum Status { cudaSuccess };
// CHECK: enum Status { cudaSuccess };
} // namespace own

bool release(void *p, Counts &counts) {
  ++counts.cudaFree;
  // CHECK: ++counts.cudaFree;
  key = NAME_OF(cudaSuccess);
  // CHECK: key = NAME_OF(cudaSuccess);
#ifdef _WIN32
  ::cudaDeviceSynchronize();
  // CHECK: ::hipDeviceSynchronize();
  counts.cudaFree = own::cudaSuccess;
  // CHECK: counts.cudaFree = own::cudaSuccess;
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  cudaDeviceReset();
  // CHECK: cudaDeviceReset();
#endif
  return RELEASE(p) == cudaSuccess && own::cudaSuccess == 0;
  // CHECK: return RELEASE(p) == hipSuccess && own::cudaSuccess == 0;
}
