version: 1
library: support-graphs
title: Graph nodes and edges
support: graphs.h
types:
  cudaChildGraphNodeParams: {hip: hipChildGraphNodeParams, since: "6.1", tagless: true}
  cudaEventRecordNodeParams: {hip: hipEventRecordNodeParams, since: "6.1", tagless: true}
  cudaEventWaitNodeParams: {hip: hipEventWaitNodeParams, since: "6.1", tagless: true}
  cudaGraphDependencyType: {hip: hipGraphDependencyType, since: "6.2", tagless: true}
  cudaGraphDependencyType_enum: {hip: hipGraphDependencyType, since: "6.2", tagless: true}
  cudaMemcpyNodeParams: {hip: hipMemcpyNodeParams, since: "6.1", tagless: true}
  cudaMemFreeNodeParams: {hip: hipMemFreeNodeParams, since: "6.1", tagless: true}
  CUgraphDependencyType: {hip: hipGraphDependencyType, since: "6.2", tagless: true}
  CUgraphDependencyType_enum: {hip: hipGraphDependencyType, since: "6.2", tagless: true}
constants:
  cudaEventWaitDefault: {hip: hipEventWaitDefault, since: "6.4"}
  cudaEventWaitExternal: {hip: hipEventWaitExternal, since: "6.4"}
  cudaGraphKernelNodePortDefault: {hip: hipGraphKernelNodePortDefault, since: "6.2"}
  cudaGraphKernelNodePortLaunchCompletion: {hip: hipGraphKernelNodePortLaunchCompletion, since: "6.2"}
  cudaGraphKernelNodePortProgrammatic: {hip: hipGraphKernelNodePortProgrammatic, since: "6.2"}
  cudaGraphDependencyTypeDefault: {hip: hipGraphDependencyTypeDefault, since: "6.2"}
  cudaGraphDependencyTypeProgrammatic: {hip: hipGraphDependencyTypeProgrammatic, since: "6.2"}
  cudaGraphNodeTypeMemAlloc: hipGraphNodeTypeMemAlloc
  cudaGraphNodeTypeMemFree: hipGraphNodeTypeMemFree
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: {hip: hipGraphKernelNodePortDefault, since: "6.2"}
  CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: {hip: hipGraphKernelNodePortLaunchCompletion, since: "6.2"}
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: {hip: hipGraphKernelNodePortProgrammatic, since: "6.2"}
  CU_EVENT_WAIT_DEFAULT: {hip: hipEventWaitDefault, since: "6.4"}
  CU_EVENT_WAIT_EXTERNAL: {hip: hipEventWaitExternal, since: "6.4"}
  CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: {hip: hipGraphDependencyTypeDefault, since: "6.2"}
  CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: {hip: hipGraphDependencyTypeProgrammatic, since: "6.2"}
  CU_GRAPH_NODE_TYPE_MEM_ALLOC: hipGraphNodeTypeMemAlloc
  CU_GRAPH_NODE_TYPE_MEM_FREE: hipGraphNodeTypeMemFree
fields:
  cudaGraphNodeParams.kernel: {since: "6.1", nvidia_since: "6.4", note: &nvidia-type "on NVIDIA it has a type of its own, so set its members one by one"}
  cudaGraphNodeParams.memcpy: {since: "6.1", nvidia_since: "6.4"}
  cudaGraphNodeParams.memset: {since: "6.1", nvidia_since: "6.4", note: *nvidia-type}
  cudaGraphNodeParams.host: {since: "6.1", nvidia_since: "6.4", note: *nvidia-type}
  cudaGraphNodeParams.graph: {since: "6.1", nvidia_since: "6.4"}
  cudaGraphNodeParams.eventWait: {since: "6.1", nvidia_since: "6.4"}
  cudaGraphNodeParams.eventRecord: {since: "6.1", nvidia_since: "6.4"}
  cudaGraphNodeParams.extSemSignal: {since: "6.1", nvidia_since: "6.4", note: *nvidia-type}
  cudaGraphNodeParams.extSemWait: {since: "6.1", nvidia_since: "6.4", note: *nvidia-type}
  cudaGraphNodeParams.alloc: {since: "6.1", nvidia_since: "6.4", note: *nvidia-type}
  cudaGraphNodeParams.free: {since: "6.1", nvidia_since: "6.4"}
