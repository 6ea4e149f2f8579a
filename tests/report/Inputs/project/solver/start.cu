#include <cuda_runtime.h>

void start(int *devices) {
  cudaSetValidDevices(devices, 1);
  cudaInitDevice(0, 0, 0);
  cudaInitDevice(1, 0, 0); cudaFree(0);
  cudaInitDevice(2, 0, 0);
  // cudaMalloc in a comment is no use.
}

// Six lines
// keep the
// next call
// apart from
// the ones
// above.

void stop() { cudaDeviceReset(); }
