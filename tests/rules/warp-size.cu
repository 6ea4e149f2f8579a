// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// RUN: %check_port --prefix NATIVE --warp=native
#include <cuda.h>
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/warp.h"
// NATIVE-NOT: cu2hip::

#define WARPS(prop, threads) ((threads) / (prop).warpSize)
// CHECK: #define WARPS(prop, threads) ((threads) / cu2hip::host_warp_size((prop).warpSize))

template <int Warps> int threadsFor(const cudaDeviceProp *prop) { return Warps * prop->warpSize; }
// CHECK: { return Warps * cu2hip::host_warp_size(prop->warpSize); }

struct Settings {
  int warpSize;
};

int query(cudaDeviceProp &prop, Settings &settings, cudaDeviceAttr any, CUdevice device) {
  settings.warpSize = prop.warpSize;
  // CHECK: settings.warpSize = cu2hip::host_warp_size(prop.warpSize);
  // NATIVE: settings.warpSize = prop.warpSize;
  int value = settings.warpSize;
  // CHECK: int value = settings.warpSize;
  prop.warpSize = 32;
  // CHECK: prop.warpSize = 32;
  cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 0);
  // CHECK: cu2hip::device_get_attribute(&value, hipDeviceAttributeWarpSize, 0);
  // NATIVE: hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, 0);
  cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device);
  // CHECK: cu2hip::device_get_attribute(&value, hipDeviceAttributeWarpSize, device);
  ::cudaDeviceGetAttribute(&value, any, 0);
  // CHECK: ::cu2hip::device_get_attribute(&value, any, 0);
  cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0);
  // CHECK: hipDeviceGetAttribute(&value, hipDeviceAttributeMultiprocessorCount, 0);
  return WARPS(prop, value) + threadsFor<4>(&prop);
}

// HIP's own warpSize is 64 in host code, even for a GPU with 32 lanes.
__host__ __device__ int warpsIn(int threads) { return threads / warpSize; }
// CHECK: { return threads / cu2hip::warp_size; }
