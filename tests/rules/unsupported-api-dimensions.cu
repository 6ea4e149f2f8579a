// RUN: %check_port
// HIP has one attribute for all dimensions of a limit. Only the first may take it.
#include <cuda_runtime.h>

void largestSurface(int *width, int *height) {
  cudaDeviceGetAttribute(width, cudaDevAttrMaxSurface2DWidth, 0);
  // CHECK: hipDeviceGetAttribute(width, hipDeviceAttributeMaxSurface2D, 0);
  cudaDeviceGetAttribute(height, cudaDevAttrMaxSurface2DHeight, 0);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaDevAttrMaxSurface2DHeight' has no counterpart in HIP [unsupported-api]
}
