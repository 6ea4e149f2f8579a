// RUN: %check_port -DWITH_RUNTIME
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t -- -DWITH_RUNTIME %}
#include <cuda.h>
#include <cuda_runtime.h>

#if defined(WITH_RUNTIME) || !defined(WITHOUT_RUNTIME)
static const char *origin(cudaError_t) { return "runtime"; }
// CHECK: {{^}}static const char *origin(hipError_t) { return "runtime"; }
#endif
static const char *origin(CUresult) { return "driver"; }
// CHECK: template <int = 0> static const char *origin(hipError_t) { return "driver"; }

template <typename Status> const char *describe(Status status) { return origin(status); }
// CHECK: { return origin(status); }
// FINDING: :[[@LINE-2]]:{{.*}} warning: two overloads of 'origin' are one in HIP{{.*}} [merged-overload]

bool run() {
  return origin(cuInit(0)) != origin(cudaFree(0)) && describe(cuInit(0)) != describe(cudaFree(0));
  // CHECK: return origin<>(hipInit(0)) != origin(hipFree(0))
}
