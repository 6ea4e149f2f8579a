// RUN: %check_port
// RUN: not %cu2hip port %s 2>&1 >/dev/null | FileCheck %s --check-prefix ADVICE
#include <cuda.h>
#include <cuda_runtime.h>

#define CAN_WAIT CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1' is not quite the same in HIP [api-caveat]
// CHECK: #define CAN_WAIT hipDeviceAttributeCanUseStreamWaitValue
// ADVICE: HIP cannot tell it from

__device__ int total;
void update(cudaGraphNode_t node, CUgraph graph) {
  cudaGraphMemcpyNodeSetParamsToSymbol(node, total, nullptr, 4, 0, {});
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipGraphMemcpyNodeSetParamsToSymbol' takes other arguments than 'cudaGraphMemcpyNodeSetParamsToSymbol' [api-caveat]
  // CHECK: hipGraphMemcpyNodeSetParamsToSymbol(node, total, nullptr, 4, 0, {});
  // ADVICE: HIP takes the symbol's address
#ifdef TWICE
  cudaGraphMemcpyNodeSetParamsToSymbol(node, total, nullptr, 4, 0, {});
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipGraphMemcpyNodeSetParamsToSymbol' takes other arguments
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  cudaGraphMemcpyNodeSetParamsToSymbol(node, total, nullptr, 4, 0, {});
#endif
  cuGraphDestroy(graph);
}

bool hasAsserted() { return cuCtxSynchronize() == CUDA_ERROR_ASSERT; }
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'CUDA_ERROR_ASSERT' is not quite the same in HIP [api-caveat]
// CHECK: {{^}}bool hasAsserted() { return hipDeviceSynchronize() == hipErrorAssert; }

const char *nameOf(CUresult status) {
  switch (status) {
  case CUDA_ERROR_ASSERT:
    return "assert";
  default:
    return "other";
  }
}
