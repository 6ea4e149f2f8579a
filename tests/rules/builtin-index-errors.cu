// RUN: %check_port
#include <cuda_runtime.h>

dim3 nextSize();

uint3 nextShape() {
  return nextSize();
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, dim3 and uint3 do not convert to each other [builtin-index]
  // CHECK: return nextSize();
}
