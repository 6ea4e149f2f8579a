// Each kind of node: adding one, changing it in a graph or in an executable graph, and reading it back.
#include "emulator/runtime/hip/allocation.h"
#include "emulator/runtime/hip/copy.h"
#include "emulator/runtime/hip/graph.h"
#include "emulator/runtime/hip/kernel.h"

namespace cu2hip {
namespace {

void replaceOperation(Node &node, const Operation &operation) {
  require(node.operation.type == operation.type);
  node.operation = operation;
}

template <typename Parameters> const Parameters &parametersOf(hipGraphNode_t node, hipGraphNodeType type) {
  require(nodeOf(node).operation.type == type);
  const auto *const parameters = std::any_cast<Parameters>(&nodeOf(node).operation.parameters);
  if (!parameters) stopForLack("the parameters of this node of a graph");
  return *parameters;
}

Operation kernelNode(const hipKernelNodeParams &node) {
  return kernelLaunch({node.func, node.gridDim, node.blockDim, node.sharedMemBytes, node.kernelParams, node.extra});
}

Operation childNode(hipGraph_t child) {
  const std::shared_ptr<Graph> copy = graphOf(child).copy();
  return {hipGraphNodeTypeGraph, [copy](Stream &stream) { copy->asOperation().issue(stream); }, copy};
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

#define CU2HIP_ADD_NODE(name, operation, ...)                                                                          \
  hipError_t name(hipGraphNode_t *added, hipGraph_t graph, const hipGraphNode_t *after, size_t count, ##__VA_ARGS__) { \
    return api([&] {                                                                                                   \
      require(added && (after || count == 0));                                                                         \
      *added = addNode(graph, {after, after + count}, operation);                                                      \
    });                                                                                                                \
  }
#define CU2HIP_SET_NODE(name, operation, ...)                                                                          \
  hipError_t name(hipGraphNode_t node, __VA_ARGS__) {                                                                  \
    return api([&] { replaceOperation(nodeOf(node), operation); });                                                    \
  }
#define CU2HIP_SET_EXECUTABLE_NODE(name, operation, ...)                                                               \
  hipError_t name(hipGraphExec_t executable, hipGraphNode_t node, __VA_ARGS__) {                                       \
    return api([&] { replaceOperation(graphOf(executable).copyOf(node), operation); });                                \
  }
/// The three functions of a kind whose names end in `setter`.
#define CU2HIP_NODE_KIND(adder, setter, operation, ...)                                                                \
  CU2HIP_ADD_NODE(hipGraphAdd##adder, operation, __VA_ARGS__)                                                          \
  CU2HIP_SET_NODE(hipGraph##setter, operation, __VA_ARGS__)                                                            \
  CU2HIP_SET_EXECUTABLE_NODE(hipGraphExec##setter, operation, __VA_ARGS__)
#define CU2HIP_GET_NODE(name, Parameters, type)                                                                        \
  hipError_t name(hipGraphNode_t node, std::add_pointer_t<Parameters> parameters) {                                    \
    return api([&] { needed(parameters) = parametersOf<Parameters>(node, type); });                                    \
  }

CU2HIP_NODE_KIND(KernelNode, KernelNodeSetParams, kernelNode(needed(launch)), const hipKernelNodeParams *launch)
CU2HIP_NODE_KIND(MemsetNode, MemsetNodeSetParams, fillOperation(needed(fill)), const hipMemsetParams *fill)
CU2HIP_NODE_KIND(HostNode, HostNodeSetParams, hostCall(needed(call)), const hipHostNodeParams *call)
CU2HIP_NODE_KIND(EventRecordNode, EventRecordNodeSetEvent, eventRecord(event), hipEvent_t event)
CU2HIP_NODE_KIND(EventWaitNode, EventWaitNodeSetEvent, eventWait(event), hipEvent_t event)
CU2HIP_NODE_KIND(MemcpyNode1D, MemcpyNodeSetParams1D, copyOperation(linearCopy(to, from, bytes)), void *to,
                 const void *from, size_t bytes, hipMemcpyKind)
CU2HIP_NODE_KIND(MemcpyNodeToSymbol, MemcpyNodeSetParamsToSymbol,
                 copyOperation(linearCopy(symbolAddress(symbol, offset, bytes), from, bytes)), const void *symbol,
                 const void *from, size_t bytes, size_t offset, hipMemcpyKind)
CU2HIP_NODE_KIND(MemcpyNodeFromSymbol, MemcpyNodeSetParamsFromSymbol,
                 copyOperation(linearCopy(to, symbolAddress(symbol, offset, bytes), bytes)), void *to,
                 const void *symbol, size_t bytes, size_t offset, hipMemcpyKind)

CU2HIP_ADD_NODE(hipGraphAddMemcpyNode, copyOperation(needed(copy)), const hipMemcpy3DParms *copy)
CU2HIP_SET_NODE(hipGraphMemcpyNodeSetParams, copyOperation(needed(copy)), const hipMemcpy3DParms *copy)
CU2HIP_SET_EXECUTABLE_NODE(hipGraphExecMemcpyNodeSetParams, copyOperation(needed(copy)), hipMemcpy3DParms *copy)
CU2HIP_ADD_NODE(hipGraphAddChildGraphNode, childNode(child), hipGraph_t child)
CU2HIP_SET_EXECUTABLE_NODE(hipGraphExecChildGraphNodeSetParams, childNode(child), hipGraph_t child)
CU2HIP_ADD_NODE(hipGraphAddEmptyNode, Operation())
CU2HIP_ADD_NODE(hipGraphAddMemAllocNode, graphAllocation(needed(request)), hipMemAllocNodeParams *request)
CU2HIP_ADD_NODE(hipGraphAddMemFreeNode, freeOperation(address), void *address)

CU2HIP_GET_NODE(hipGraphMemsetNodeGetParams, hipMemsetParams, hipGraphNodeTypeMemset)
CU2HIP_GET_NODE(hipGraphMemcpyNodeGetParams, hipMemcpy3DParms, hipGraphNodeTypeMemcpy)
CU2HIP_GET_NODE(hipGraphHostNodeGetParams, hipHostNodeParams, hipGraphNodeTypeHost)
CU2HIP_GET_NODE(hipGraphEventRecordNodeGetEvent, hipEvent_t, hipGraphNodeTypeEventRecord)
CU2HIP_GET_NODE(hipGraphEventWaitNodeGetEvent, hipEvent_t, hipGraphNodeTypeWaitEvent)
CU2HIP_GET_NODE(hipGraphMemAllocNodeGetParams, hipMemAllocNodeParams, hipGraphNodeTypeMemAlloc)

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams *launch) {
  return api([&] { needed(launch) = parametersOf<KernelParameters>(node, hipGraphNodeTypeKernel)->view; });
}

hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void *address) {
  return api([&] { needed(static_cast<void **>(address)) = parametersOf<void *>(node, hipGraphNodeTypeMemFree); });
}

hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t *child) {
  return api([&] {
    needed(child) =
        reinterpret_cast<hipGraph_t>(parametersOf<std::shared_ptr<Graph>>(node, hipGraphNodeTypeGraph).get());
  });
}
