// RUN: %check_port
#include <cuda_runtime.h>

#if 0
This text is never parsed ( ] .
#endif

void release(void *p) {
  int count = (1 + ;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: cannot parse this code: expected expression [parse-error]
  cudaFree(p);
  // CHECK: hipFree(p);
}

// Later errors are often echoes of the first, so a unit gets one warning.
void finish() {
  int other = * ;
  cudaDeviceSynchronize();
  // CHECK: hipDeviceSynchronize();
}
