#include <hip/hip_runtime.h>
#include "cu2hip/control.h"
#include "cu2hip/warp.h"

__global__ void sum(float *values) {
  float total = values[threadIdx.x];
  for (int step = cu2hip::warp_size / 2; step > 0; step /= 2) total += cu2hip::shfl_down_sync(0xffffffff, total, step);
  if (total < 0) __trap();
  values[0] = total;
}
