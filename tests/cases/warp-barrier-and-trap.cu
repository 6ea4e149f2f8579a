// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// HIP 6 on AMD has no warp barrier or trap under these names. A port must supply both,
// and the barrier must still order the shared-memory accesses around it.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/control.h"
// CHECK: #include "cu2hip/warp.h"

__global__ void swap_neighbours(int *v) {
  __shared__ int slot[32];
  if (blockDim.x != 32) __trap();
  // CHECK: if (blockDim.x != 32) __trap();
  slot[threadIdx.x] = v[threadIdx.x];
  __syncwarp();
  // CHECK: cu2hip::syncwarp();
  v[threadIdx.x] = slot[threadIdx.x ^ 1];
}
