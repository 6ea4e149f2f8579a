// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The driver's device pointer is an integer in CUDA and an untyped pointer on AMD.
// A port must keep the byte offsets and the alignment test working on both platforms.
#include <cuda.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/device_pointer.h"

bool zero_second_half(size_t bytes) {
  CUdeviceptr base = 0;
  // CHECK: hipDeviceptr_t base = 0;
  if (cuMemAlloc(&base, bytes) != CUDA_SUCCESS) return false;
  // CHECK: if (hipMalloc((void **)&base, bytes) != hipSuccess) return false;
  CUdeviceptr middle = base + bytes / 2;
  // CHECK: hipDeviceptr_t middle = cu2hip::device_pointer(cu2hip::address(base) + bytes / 2);
  bool done = middle % 4 == 0 && cuMemsetD8(middle, 0, bytes / 2) == CUDA_SUCCESS;
  // CHECK: bool done = cu2hip::address(middle) % 4 == 0 && hipMemsetD8(middle, 0, bytes / 2) == hipSuccess;
  return cuMemFree(base) == CUDA_SUCCESS && done;
  // CHECK: return hipFree((void *)base) == hipSuccess && done;
}
