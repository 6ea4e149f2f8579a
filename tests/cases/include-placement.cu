// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The file relies on the runtime header that nvcc includes by itself. A port must add the
// HIP header where it is always seen: not inside the conditional, and before the first use.

__device__ __forceinline__ int slot() { return blockIdx.x * blockDim.x + threadIdx.x; }
// CHECK: #include <hip/hip_runtime.h>
// CHECK-NEXT: __device__ __forceinline__ int slot()

#ifdef TRACE_SLOTS
#include <cstdio>
#endif

__global__ void number(int *v) { v[slot()] = slot(); }

int main() {
  number<<<1, 32>>>(nullptr);
  return cudaDeviceSynchronize() != cudaSuccess;
  // CHECK: return hipDeviceSynchronize() != hipSuccess;
}
