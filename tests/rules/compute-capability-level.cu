// Where device code is chosen by its architecture, the host is told the level that was compiled.
// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdio>
#include <cuda.h>
#include <cuda_runtime.h>

__global__ void newer(int *out) {
#if __CUDA_ARCH__ >= 900
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  *out = threadIdx.x;
#endif
}

int level(cudaDeviceProp &device) {
  printf("%d.%d\n", device.major, device.minor);
  // CHECK: printf("%d.%d\n", device.major, device.minor);
  if (device.major < 3 || (device.major == 3 && device.minor < 5)) return 0;
  // CHECK: if (device.major < 3 || (device.major == 3 && device.minor < 5)) return 0;
  return device.major * 10 + device.minor;
  // CHECK: return CU2HIP_MAJOR(device.major) * 10 + CU2HIP_MINOR(device.minor);
}

bool isHopper(CUdevice device) {
  int first = 0, second = 0;
  if (cudaDeviceGetAttribute(&first, cudaDevAttrComputeCapabilityMajor, 0) != cudaSuccess) return false;
  // CHECK: if (cu2hip::query_major(hipDeviceGetAttribute, &first, hipDeviceAttributeComputeCapabilityMajor, 0) != hipSuccess)
  if (cuDeviceComputeCapability(&first, &second, device) != CUDA_SUCCESS) return false;
  // CHECK: if (cu2hip::query_capability(hipDeviceComputeCapability, &first, &second, device) != hipSuccess)
  return first >= 9;
}
