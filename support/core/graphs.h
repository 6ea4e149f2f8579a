// The node parameters and the constants of graphs that HIP's NVIDIA back end lacks.
#ifndef CU2HIP_GRAPHS_H
#define CU2HIP_GRAPHS_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

// Macros serve C too, and cannot collide with a function or type that a later HIP declares.
#if !CU2HIP_FOR_AMD

#ifndef hipChildGraphNodeParams
#define hipChildGraphNodeParams cudaChildGraphNodeParams
#define hipEventRecordNodeParams cudaEventRecordNodeParams
#define hipEventWaitNodeParams cudaEventWaitNodeParams
#define hipMemcpyNodeParams cudaMemcpyNodeParams
#define hipMemFreeNodeParams cudaMemFreeNodeParams
#endif

#ifndef hipGraphNodeTypeMemAlloc
#define hipGraphNodeTypeMemAlloc cudaGraphNodeTypeMemAlloc
#define hipGraphNodeTypeMemFree cudaGraphNodeTypeMemFree
#endif

#ifndef hipGraphDependencyType
#define hipGraphDependencyType cudaGraphDependencyType
#define hipGraphDependencyTypeDefault cudaGraphDependencyTypeDefault
#define hipGraphDependencyTypeProgrammatic cudaGraphDependencyTypeProgrammatic
#endif

#ifndef hipGraphKernelNodePortDefault
#define hipGraphKernelNodePortDefault cudaGraphKernelNodePortDefault
#define hipGraphKernelNodePortLaunchCompletion cudaGraphKernelNodePortLaunchCompletion
#define hipGraphKernelNodePortProgrammatic cudaGraphKernelNodePortProgrammatic
#endif

#ifndef hipLaunchAttributeAccessPolicyWindow
#define hipLaunchAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define hipLaunchAttributeCooperative cudaLaunchAttributeCooperative
#define hipLaunchAttributePriority cudaLaunchAttributePriority
#endif

#ifndef hipEventWaitDefault
#define hipEventWaitDefault cudaEventWaitDefault
#define hipEventWaitExternal cudaEventWaitExternal
#endif

#endif

#endif
