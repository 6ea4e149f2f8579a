// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The toolkit version macro is used as a value and as a feature test. After a port the value
// must exist and the stream-ordered allocator, which HIP has, must stay selected.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/levels.h"

int built_against() { return CUDART_VERSION; }
// FINDING: :[[@LINE-1]]:{{.*}} note: 'CUDART_VERSION' does not exist on AMD, where the port takes it as 12000 [platform-macro]
// CHECK: int built_against() { return CU2HIP_CUDART_VERSION; }

#if CUDART_VERSION >= 11020
// FINDING: :[[@LINE-1]]:{{.*}} note: 'CUDART_VERSION' does not exist on AMD, where the port takes it as 12000 [platform-macro]
// CHECK: #if CU2HIP_CUDART_VERSION >= 11020
#define HAVE_ORDERED_ALLOC 1
#endif

cudaError_t scratch(void **p, size_t n, cudaStream_t s) {
// CHECK: hipError_t scratch(void **p, size_t n, hipStream_t s) {
  static_assert(HAVE_ORDERED_ALLOC, "the feature test chose the old path");
  return cudaMallocAsync(p, n, s);
  // CHECK: return hipMallocAsync(p, n, s);
}
