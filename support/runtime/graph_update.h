// The update of a graph as CUDA 12 has it, with one struct for what HIP returns through two arguments.
#ifndef CU2HIP_GRAPH_UPDATE_H
#define CU2HIP_GRAPH_UPDATE_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

typedef struct cu2hipGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode, errorFromNode;
} cu2hipGraphExecUpdateResultInfo;

// HIP does not tell which edge differs.
static inline hipError_t cu2hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                               cu2hipGraphExecUpdateResultInfo *info) {
  if (!info) return hipErrorInvalidValue;
#if CU2HIP_FOR_AMD || CUDART_VERSION < 12000
  info->errorNode = info->errorFromNode = NULL;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
#else
  cudaGraphExecUpdateResultInfo own = {cudaGraphExecUpdateError, NULL, NULL};
  const hipError_t status = hipCUDAErrorTohipError(cudaGraphExecUpdate(executable, graph, &own));
  info->result = own.result, info->errorNode = own.errorNode, info->errorFromNode = own.errorFromNode;
  return status;
#endif
}

#define hipGraphExecUpdateResultInfo cu2hipGraphExecUpdateResultInfo

// The count of arguments tells the two forms apart, in C too.
#define CU2HIP_FIFTH(first, second, third, fourth, fifth, ...) fifth
#define hipGraphExecUpdate(...) CU2HIP_FIFTH(__VA_ARGS__, (hipGraphExecUpdate), cu2hipGraphExecUpdate, )(__VA_ARGS__)

#endif
