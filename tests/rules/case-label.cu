// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>
#include <cuda_runtime.h>

const char *describe(cudaError_t status) {
  switch (status) {
  case cudaSuccess: return "fine";
  // CHECK: case hipSuccess: return "fine";
  case cudaErrorMixedDeviceExecution: return "mixed";
  case cudaErrorInvalidValue:
  // CHECK-NEXT: case hipErrorInvalidValue:
  case cudaErrorSyncDepthExceeded:
    return "bad call";
    // CHECK-NEXT: {{^ *}}return "bad call";
#ifdef _WIN32
  case cudaErrorTextureNotBound: return "texture";
  case cudaErrorNotReady: return "busy";
#endif
  // CHECK-NEXT: #ifdef _WIN32
  // CHECK-NEXT: case hipErrorNotReady: return "busy";
  // CHECK-NEXT: #endif
  default: return "other";
  // CHECK-NEXT: default: return "other";
  }
}

int rank(int status) {
  switch (status) {
  case cudaErrorMemoryAllocation: return 1;
  // CHECK: case hipErrorOutOfMemory: return 1;
  case CUDA_ERROR_OUT_OF_MEMORY: return 2;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: 'cudaErrorMemoryAllocation' and 'CUDA_ERROR_OUT_OF_MEMORY' are one value in HIP, so this later label is removed [case-label]
  case 1000: return 3;
  // CHECK-NEXT: case 1000: return 3;
  }
  return 0;
}

// Statements that an earlier case may fall into stay.
int retries(cudaError_t status, bool isLast) {
  switch (status) {
  case cudaErrorNotReady:
    if (isLast) { return 0; }
    // CHECK: if (isLast) { return 0; }
  case cudaErrorSyncDepthExceeded:
    return 1;
    // CHECK-NEXT: {{^ *}}return 1;
  case cudaErrorInvalidValue:
#ifdef STRICT
    return 0;
#endif
  case cudaErrorMixedDeviceExecution:
    return 2;
    // CHECK: #endif
    // CHECK-NEXT: {{^ *}}return 2;
  default: return 3;
  }
}

#define IS_BUSY(status) switch (status) { case cudaErrorSyncDepthExceeded: case cudaErrorNotReady: return true; default: return false; }
// CHECK: #define IS_BUSY(status) switch (status) { case hipErrorNotReady: return true; default: return false; }
bool isBusy(cudaError_t status) { IS_BUSY(status) }
