// RUN: %check_port
#include <cuda_runtime.h>

__constant__ float taps[8];

void upload(const float *host) {
  cudaMemcpyToSymbol("taps", host, sizeof taps);
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP does not find a symbol by its name in a string [symbol-argument]
  // CHECK: hipMemcpyToSymbol("taps", host, sizeof taps);
}
