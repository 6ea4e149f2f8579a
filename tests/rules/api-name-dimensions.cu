// RUN: %check_port
// HIP has one attribute for all dimensions of a limit. Only the first may take it.
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/device_attributes.h"

void largestSurface(int *width, int *height) {
  cudaDeviceGetAttribute(width, cudaDevAttrMaxSurface2DWidth, 0);
  // CHECK: hipDeviceGetAttribute(width, hipDeviceAttributeMaxSurface2D, 0);
  cudaDeviceGetAttribute(height, cudaDevAttrMaxSurface2DHeight, 0);
  // CHECK: hipDeviceGetAttribute(height, hipDeviceAttributeMaxSurface2DHeight, 0);
}
