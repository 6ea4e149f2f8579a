// RUN: %check_port --prefix CYCLES -DCOUNT_CYCLES
// RUN: %check_port
#include <cuda_runtime.h>
#include <time.h>

#ifdef COUNT_CYCLES
__global__ void stamp(long long *when) { *when = clock64(); }
#endif

// The host's clock is another function, so alone it draws no warning.
long long cyclesIn(int milliseconds, const cudaDeviceProp &properties) {
  return clock() + 1LL * milliseconds * properties.clockRate;
  // CYCLES-FINDING: :[[@LINE-1]]:{{.*}} warning: a kernel here reads the clock{{.*}} [device-clock]
}
