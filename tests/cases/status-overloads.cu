// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// Driver and runtime status types are distinct in CUDA and one type in HIP.
// A port must not define the same function twice.
#include <cuda.h>
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

static bool fine(CUresult status) { return status == CUDA_SUCCESS; }
static bool fine(cudaError_t status) { return status == cudaSuccess; }
// CHECK: static bool fine(hipError_t status) { return status == hipSuccess; }
// CHECK-NOT: bool fine(

int main() {
  int count = 0;
  return fine(cuInit(0)) && fine(cudaGetDeviceCount(&count)) ? 0 : 1;
  // CHECK: return fine(hipInit(0)) && fine(hipGetDeviceCount(&count)) ? 0 : 1;
}
