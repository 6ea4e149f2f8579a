// Queries of the device in code that no parse gave types.
// RUN: %check_port
#include <cuda_runtime.h>

__global__ void kernel(int *v) {
#if __CUDA_ARCH__ >= 700
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  *v = 1;
#endif
}

#ifdef WITH_TUNING
int lanes(const cudaDeviceProp &device) { return device.warpSize * device.major; }
// CHECK: { return cu2hip::host_warp_size(device.warpSize) * CU2HIP_MAJOR(device.major); }
void ask(int *width, int *level) {
  cudaDeviceGetAttribute(width, cudaDevAttrWarpSize, 0);
  // CHECK: cu2hip::device_get_attribute(width, hipDeviceAttributeWarpSize, 0);
  cudaDeviceGetAttribute(level, cudaDevAttrComputeCapabilityMajor, 0);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this gives the gfx version on AMD
}
int fromElsewhere() { return currentDevice().warpSize + version().major; }
// FINDING: :[[@LINE-1]]:{{.*}} warning: if this is the device's warp size, it is 64 on some AMD GPUs
#endif
