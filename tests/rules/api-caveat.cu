// RUN: %check_port
// RUN: not %cu2hip port %s 2>&1 >/dev/null | FileCheck %s --check-prefix ADVICE
#include <cuda.h>

#define CAN_WAIT CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1' is not quite the same in HIP [api-caveat]
// CHECK: #define CAN_WAIT hipDeviceAttributeCanUseStreamWaitValue
// ADVICE: HIP cannot tell it from

void update(CUgraphExec ready, CUgraph graph) {
  cuGraphExecUpdate(ready, graph, nullptr);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipGraphExecUpdate' takes other arguments than 'cuGraphExecUpdate' [api-caveat]
  // CHECK: hipGraphExecUpdate(ready, graph, nullptr);
  // ADVICE: hipGraphExecUpdate takes (hGraphExec, hGraph, hErrorNode_out, updateResult_out)
#ifdef TWICE
  cuGraphExecUpdate(ready, graph, nullptr);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipGraphExecUpdate' takes other arguments
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  cuGraphExecUpdate(ready, graph, nullptr);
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
