// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#ifndef __CUDA_ARCH__
#define __CUDA_ARCH__ 0
#endif
// CHECK:      #define __CUDA_ARCH__ 0
// CHECK-NEXT: #ifndef CU2HIP_CUDA_ARCH
// CHECK-NEXT: #define CU2HIP_CUDA_ARCH 0

__global__ void report(int *level) { *level = __CUDA_ARCH__; }
// FINDING: :[[@LINE-1]]:{{.*}} note: {{.*}} takes it as 800
// CHECK: *level = CU2HIP_CUDA_ARCH;
