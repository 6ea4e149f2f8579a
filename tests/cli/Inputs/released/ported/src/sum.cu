#include "sum.h"

#include <hip/hip_runtime.h>
#include <pool_hip.h>
#include "../cu2hip/warp.h"

__global__ void sum(int *total) {
  int value = threadIdx.x;
  for (int offset = 16; offset > 0; offset /= 2) value += cu2hip::shfl_down_sync(0xffffffff, value, offset);
  cu2hip::syncwarp();
  if (threadIdx.x % 32 == 0) atomicAdd(total, value);
}

int sumOnDevice() {
  int *total = nullptr, result = -1;
  if (poolHipAlloc((void **)&total, sizeof result) != hipSuccess) return result;
  if (hipMemset(total, 0, sizeof result) != hipSuccess) return result;
  hipLaunchKernelGGL(sum, 1, 64, 0, 0, total);
  if (hipMemcpy(&result, total, sizeof result, hipMemcpyDeviceToHost) != hipSuccess) return -1;
  return result;
}
