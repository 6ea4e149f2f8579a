// RUN: %check_port
#include "/opt/cuda-10.1/targets/x86_64-linux/include/cuda_runtime.h"
// CHECK: #include "hip/hip_runtime.h"
cudaError_t release(void *data) { return cudaFree(data); }
// CHECK-NEXT: hipError_t release(
