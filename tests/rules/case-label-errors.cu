// RUN: %check_port
#include <cuda.h>
#include <cuda_runtime.h>

// Only a status is safe to drop: the program itself may pass any other constant.
int cost(int attribute) {
  switch (attribute) {
  case cudaDevAttrMaxThreadsPerBlock: return 1;
  // CHECK: case hipDeviceAttributeMaxThreadsPerBlock: return 1;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: return 2;
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaDevAttrMaxThreadsPerBlock' and 'CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK' are one value in HIP [case-label]
  // CHECK-NEXT: case hipDeviceAttributeMaxThreadsPerBlock: return 2;
  case cudaDevAttrNumaConfig: return 3;
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaDevAttrNumaConfig' has no counterpart in HIP [unsupported-api]
  // CHECK-NEXT: case cudaDevAttrNumaConfig: return 3;
  }
  return 0;
}
