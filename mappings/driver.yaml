# yaml-language-server: $schema=schema.json
version: 1
library: driver
title: "CUDA driver"
prefixes: {cu: hip, CUDA_ERROR_: "", CU_DEVICE_ATTRIBUTE_: "", PFN_cu: ""}
returns: CUresult
needs: [runtime]

headers:
  cuda.h: {hip: hip/hip_runtime.h, defines: [__cuda_cuda_h__]}
  cudaProfiler.h: {hip: hip/hip_runtime_api.h, defines: [__cuda_cuda_h__]}
  cudaTypedefs.h: {unsupported: &declare-function "declare each function pointer with decltype, from the HIP function itself", defines: [__cuda_cuda_h__]}
  cudaProfilerTypedefs.h: {unsupported: *declare-function, defines: [__cuda_cuda_h__]}

guards:
  __cuda_cuda_h__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

functions:
  cuArray3DCreate: {hip: hipArray3DCreate, nvidia_since: "6.0", proof: amd}
  cuArray3DCreate_v2: {hip: hipArray3DCreate, nvidia_since: "6.0", proof: amd}
  cuArray3DGetDescriptor: hipArray3DGetDescriptor
  cuArray3DGetDescriptor_v2: hipArray3DGetDescriptor
  cuArrayCreate: {hip: hipArrayCreate, nvidia_since: "6.0", proof: amd}
  cuArrayCreate_v2: {hip: hipArrayCreate, nvidia_since: "6.0", proof: amd}
  cuArrayDestroy: {hip: hipArrayDestroy, nvidia_since: "6.0", proof: amd}
  cuArrayGetDescriptor: hipArrayGetDescriptor
  cuArrayGetDescriptor_v2: hipArrayGetDescriptor
  cuArrayGetMemoryRequirements: {unsupported: &sparse-deferred "HIP has no sparse or deferred arrays; allocate the whole array with hipMallocArray"}
  cuArrayGetPlane: {unsupported: &textures-lack "HIP textures lack this; use a texture or surface object with a plain integer or float channel format"}
  cuArrayGetSparseProperties: {unsupported: *sparse-deferred}
  cuCheckpointProcessCheckpoint: {unsupported: &debugging-api "HIP has no such debugging API; use rocgdb, or set AMD_LOG_LEVEL"}
  cuCheckpointProcessGetRestoreThreadId: {unsupported: *debugging-api}
  cuCheckpointProcessGetState: {unsupported: *debugging-api}
  cuCheckpointProcessLock: {unsupported: *debugging-api}
  cuCheckpointProcessRestore: {unsupported: *debugging-api}
  cuCheckpointProcessUnlock: {unsupported: *debugging-api}
  cuCoredumpGetAttribute: {unsupported: *debugging-api}
  cuCoredumpGetAttributeGlobal: {unsupported: *debugging-api}
  cuCoredumpSetAttribute: {unsupported: *debugging-api}
  cuCoredumpSetAttributeGlobal: {unsupported: *debugging-api}
  cuCtxAttach: {unsupported: &one-context "HIP has one context for each device; choose it with hipSetDevice"}
  cuCtxCreate: {hip: hipCtxCreate, note: &cuda-changed "HIP takes the parameters of CUDA 12, to which the port converts those of CUDA 13"}
  cuCtxCreate_v2: {hip: hipCtxCreate, cuda_removed: "13.0"}
  cuCtxCreate_v3: {unsupported: *one-context, cuda_removed: "13.0"}
  cuCtxCreate_v4: {unsupported: *one-context}
  cuCtxDestroy: hipCtxDestroy
  cuCtxDestroy_v2: hipCtxDestroy
  cuCtxDetach: {hip: hipCtxDestroy, note: "that is the same as long as nothing has called cuCtxAttach"}
  cuCtxDisablePeerAccess: hipCtxDisablePeerAccess
  cuCtxEnablePeerAccess: hipCtxEnablePeerAccess
  cuCtxFromGreenCtx: {unsupported: &green-contexts "HIP has no green contexts; restrict a stream to some compute units with hipExtStreamCreateWithCUMask"}
  cuCtxGetApiVersion: {hip: hipCtxGetApiVersion, since: "7.0", proof: amd, note: &before-name "HIP before 7.0 has the name, with other parameters"}
  cuCtxGetCacheConfig: hipDeviceGetCacheConfig
  cuCtxGetCurrent: hipCtxGetCurrent
  cuCtxGetDevice: hipCtxGetDevice
  cuCtxGetDevice_v2: {unsupported: *one-context}
  cuCtxGetDevResource: {unsupported: *green-contexts}
  cuCtxGetExecAffinity: {unsupported: *one-context}
  cuCtxGetFlags: hipCtxGetFlags
  cuCtxGetId: {unsupported: *one-context}
  cuCtxGetLimit: hipDeviceGetLimit
  cuCtxGetSharedMemConfig: hipCtxGetSharedMemConfig
  cuCtxGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cuCtxPopCurrent: hipCtxPopCurrent
  cuCtxPopCurrent_v2: hipCtxPopCurrent
  cuCtxPushCurrent: hipCtxPushCurrent
  cuCtxPushCurrent_v2: hipCtxPushCurrent
  cuCtxRecordEvent: {unsupported: *one-context}
  cuCtxResetPersistingL2Cache: {unsupported: &cache-scheduling "HIP has no cache or scheduling attributes for streams; they only tune speed, so remove this"}
  cuCtxSetCacheConfig: hipDeviceSetCacheConfig
  cuCtxSetCurrent: hipCtxSetCurrent
  cuCtxSetFlags: {unsupported: *one-context}
  cuCtxSetLimit: hipDeviceSetLimit
  cuCtxSetSharedMemConfig: hipCtxSetSharedMemConfig
  cuCtxSynchronize: {hip: hipDeviceSynchronize, note: "hipCtxSynchronize always fails on AMD"}
  cuCtxSynchronize_v2: {unsupported: *one-context}
  cuCtxWaitEvent: {unsupported: *one-context}
  cuDestroyExternalMemory: hipDestroyExternalMemory
  cuDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cuDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cuDeviceComputeCapability: {hip: hipDeviceComputeCapability, note: &reports-gfx "AMD reports its gfx version, so gfx90a reads as 9.0"}
  cuDeviceGet: hipDeviceGet
  cuDeviceGetAttribute: hipDeviceGetAttribute
  cuDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cuDeviceGetCount: hipGetDeviceCount
  cuDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cuDeviceGetDevResource: {unsupported: *green-contexts}
  cuDeviceGetExecAffinitySupport: {unsupported: *one-context}
  cuDeviceGetGraphMemAttribute: hipDeviceGetGraphMemAttribute
  cuDeviceGetHostAtomicCapabilities: {unsupported: &query-hipdeviceattributehostnativeatomicsupported "query hipDeviceAttributeHostNativeAtomicSupported instead"}
  cuDeviceGetLuid: {unsupported: &counterpart-remove "HIP has no counterpart; remove it, or keep it under #ifdef __HIP_PLATFORM_NVIDIA__"}
  cuDeviceGetMemPool: hipDeviceGetMemPool
  cuDeviceGetName: hipDeviceGetName
  cuDeviceGetNvSciSyncAttributes: {unsupported: &nvsci-share "HIP has no NvSci; share the object through a file descriptor"}
  cuDeviceGetP2PAtomicCapabilities: {unsupported: *query-hipdeviceattributehostnativeatomicsupported}
  cuDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cuDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cuDeviceGetProperties: {unsupported: &hipgetdeviceproperties-hipdeviceprop "use hipGetDeviceProperties and hipDeviceProp_t"}
  cuDeviceGetTexture1DLinearMaxWidth: {unsupported: "use hipDeviceGetTexture1DLinearMaxWidth, which takes the format and the channels as one hipChannelFormatDesc"}
  cuDeviceGetUuid: hipDeviceGetUuid
  cuDeviceGetUuid_v2: hipDeviceGetUuid
  cuDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cuDevicePrimaryCtxGetState: hipDevicePrimaryCtxGetState
  cuDevicePrimaryCtxRelease: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxRelease_v2: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxReset: hipDevicePrimaryCtxReset
  cuDevicePrimaryCtxReset_v2: hipDevicePrimaryCtxReset
  cuDevicePrimaryCtxRetain: hipDevicePrimaryCtxRetain
  cuDevicePrimaryCtxSetFlags: hipDevicePrimaryCtxSetFlags
  cuDevicePrimaryCtxSetFlags_v2: hipDevicePrimaryCtxSetFlags
  cuDeviceRegisterAsyncNotification: {unsupported: &sends-notices "HIP sends no such notices; poll hipMemGetInfo"}
  cuDeviceSetGraphMemAttribute: hipDeviceSetGraphMemAttribute
  cuDeviceSetMemPool: hipDeviceSetMemPool
  cuDeviceTotalMem: hipDeviceTotalMem
  cuDeviceTotalMem_v2: hipDeviceTotalMem
  cuDeviceUnregisterAsyncNotification: {unsupported: *sends-notices}
  cuDevResourceGenerateDesc: {unsupported: *green-contexts}
  cuDevSmResourceSplitByCount: {unsupported: *green-contexts}
  cuDriverGetVersion: {hip: hipDriverGetVersion, note: "AMD reports HIP_VERSION, which exceeds every CUDA version"}
  cuEventCreate: hipEventCreateWithFlags
  cuEventDestroy: hipEventDestroy
  cuEventDestroy_v2: hipEventDestroy
  cuEventElapsedTime: hipEventElapsedTime
  cuEventElapsedTime_v2: hipEventElapsedTime
  cuEventQuery: hipEventQuery
  cuEventRecord: hipEventRecord
  cuEventRecordWithFlags: {hip: hipEventRecordWithFlags, since: "6.4", proof: amd}
  cuEventSynchronize: hipEventSynchronize
  cuExternalMemoryGetMappedBuffer: {hip: hipExternalMemoryGetMappedBuffer, casts: {0: "void **"}}
  cuExternalMemoryGetMappedMipmappedArray: {unsupported: &kind-external "HIP lacks this kind of external object; share it through an opaque file descriptor"}
  cuFlushGPUDirectRDMAWrites: {unsupported: &flush-remote "HIP cannot flush remote writes; synchronise the stream or the device"}
  cuFuncGetAttribute: hipFuncGetAttribute
  cuFuncGetModule: {unsupported: &set-query "HIP cannot set or query this for a kernel; use hipFuncGetAttributes, or give the size at the launch"}
  cuFuncGetName: {unsupported: *set-query}
  cuFuncGetParamInfo: {unsupported: *set-query}
  cuFuncIsLoaded: {unsupported: *set-query}
  cuFuncLoad: {unsupported: *set-query}
  cuFuncSetAttribute: {unsupported: &set-function "HIP cannot set this for a function from a module, and AMD does not need it; remove the call"}
  cuFuncSetBlockShape: {unsupported: &launch-hipmodulelaunchkernel "launch with hipModuleLaunchKernel or hipLaunchKernel, which take the sizes and the arguments"}
  cuFuncSetCacheConfig: {unsupported: *set-function}
  cuFuncSetSharedMemConfig: {unsupported: *set-function}
  cuFuncSetSharedSize: {unsupported: *launch-hipmodulelaunchkernel}
  cuGetErrorName: hipDrvGetErrorName
  cuGetErrorString: hipDrvGetErrorString
  cuGetExportTable: {unsupported: &function-directly "call the HIP function directly, or find it with hipGetProcAddress"}
  cuGetProcAddress: {hip: hipGetProcAddress, since: "6.2", proof: amd}
  cuGetProcAddress_v2: {hip: hipGetProcAddress, since: "6.2", proof: amd}
  cuGraphAddBatchMemOpNode: {hip: hipGraphAddBatchMemOpNode, since: "6.4", proof: amd}
  cuGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cuGraphAddDependencies: {hip: hipGraphAddDependencies, note: *cuda-changed}
  cuGraphAddDependencies_v2: {unsupported: &graphs-lack "HIP graphs lack this; use the node functions that HIP has, such as hipGraphAddKernelNode, or capture a stream"}
  cuGraphAddEmptyNode: hipGraphAddEmptyNode
  cuGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cuGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cuGraphAddExternalSemaphoresSignalNode: {hip: hipGraphAddExternalSemaphoresSignalNode, nvidia_since: "6.4", proof: amd}
  cuGraphAddExternalSemaphoresWaitNode: {hip: hipGraphAddExternalSemaphoresWaitNode, nvidia_since: "6.4", proof: amd}
  cuGraphAddHostNode: hipGraphAddHostNode
  cuGraphAddKernelNode: hipGraphAddKernelNode
  cuGraphAddKernelNode_v2: hipGraphAddKernelNode
  cuGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cuGraphAddMemcpyNode: {hip: hipDrvGraphAddMemcpyNode, since: "6.0", nvidia_since: "6.2", proof: amd}
  cuGraphAddMemFreeNode: {hip: hipDrvGraphAddMemFreeNode, since: "6.3", nvidia_since: "6.4", args: {4: device-pointer}, proof: amd}
  cuGraphAddMemsetNode: {hip: hipDrvGraphAddMemsetNode, since: "7.0", proof: amd, note: *before-name}
  cuGraphAddNode: {hip: hipGraphAddNode, since: "6.2", nvidia_since: "6.4", proof: amd, note: *cuda-changed}
  cuGraphAddNode_v2: {unsupported: *graphs-lack}
  cuGraphBatchMemOpNodeGetParams: {hip: hipGraphBatchMemOpNodeGetParams, since: "6.4", proof: amd}
  cuGraphBatchMemOpNodeSetParams: {hip: hipGraphBatchMemOpNodeSetParams, since: "6.4", casts: {1: "hipBatchMemOpNodeParams *"}, proof: amd}
  cuGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cuGraphClone: hipGraphClone
  cuGraphConditionalHandleCreate: {unsupported: &graphs-conditional "HIP graphs have no conditional nodes; decide on the host, and launch the graph that applies"}
  cuGraphCreate: hipGraphCreate
  cuGraphDebugDotPrint: hipGraphDebugDotPrint
  cuGraphDestroy: hipGraphDestroy
  cuGraphDestroyNode: hipGraphDestroyNode
  cuGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cuGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cuGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cuGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cuGraphExecBatchMemOpNodeSetParams: {hip: hipGraphExecBatchMemOpNodeSetParams, since: "6.4", proof: amd}
  cuGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cuGraphExecDestroy: hipGraphExecDestroy
  cuGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cuGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cuGraphExecExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExecExternalSemaphoresSignalNodeSetParams, nvidia_since: "6.4", proof: amd}
  cuGraphExecExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExecExternalSemaphoresWaitNodeSetParams, nvidia_since: "6.4", proof: amd}
  cuGraphExecGetFlags: {hip: hipGraphExecGetFlags, since: "6.3", nvidia_since: "6.4", casts: {1: "unsigned long long *"}, proof: amd}
  cuGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cuGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cuGraphExecKernelNodeSetParams_v2: hipGraphExecKernelNodeSetParams
  cuGraphExecMemcpyNodeSetParams: {hip: hipDrvGraphExecMemcpyNodeSetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cuGraphExecMemsetNodeSetParams: {hip: hipDrvGraphExecMemsetNodeSetParams, since: "7.0", proof: amd, note: *before-name}
  cuGraphExecNodeSetParams: {hip: hipGraphExecNodeSetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cuGraphExecUpdate: {hip: hipGraphExecUpdate, adapter: manual, warning: &hipgraphexecupdate-takes "hipGraphExecUpdate takes (hGraphExec, hGraph, hErrorNode_out, updateResult_out); adapt the call by hand"}
  cuGraphExecUpdate_v2: {hip: hipGraphExecUpdate, adapter: manual, warning: *hipgraphexecupdate-takes}
  cuGraphExternalSemaphoresSignalNodeGetParams: {hip: hipGraphExternalSemaphoresSignalNodeGetParams, nvidia_since: "6.4", proof: amd}
  cuGraphExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExternalSemaphoresSignalNodeSetParams, nvidia_since: "6.4", proof: amd}
  cuGraphExternalSemaphoresWaitNodeGetParams: {hip: hipGraphExternalSemaphoresWaitNodeGetParams, nvidia_since: "6.4", proof: amd}
  cuGraphExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExternalSemaphoresWaitNodeSetParams, nvidia_since: "6.4", proof: amd}
  cuGraphGetEdges: {hip: hipGraphGetEdges, note: *cuda-changed}
  cuGraphGetEdges_v2: {unsupported: *graphs-lack}
  cuGraphGetNodes: hipGraphGetNodes
  cuGraphGetRootNodes: hipGraphGetRootNodes
  cuGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cuGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cuGraphicsMapResources: hipGraphicsMapResources
  cuGraphicsResourceGetMappedMipmappedArray: {unsupported: "register the object with hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, and map it with hipGraphicsMapResources"}
  cuGraphicsResourceGetMappedPointer: {hip: hipGraphicsResourceGetMappedPointer, casts: {0: "void **"}}
  cuGraphicsResourceGetMappedPointer_v2: {hip: hipGraphicsResourceGetMappedPointer, casts: {0: "void **"}}
  cuGraphicsResourceSetMapFlags: {unsupported: &hint-remove "it is only a hint; remove the call, and give the flag when you register the resource"}
  cuGraphicsResourceSetMapFlags_v2: {unsupported: *hint-remove}
  cuGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cuGraphicsUnmapResources: hipGraphicsUnmapResources
  cuGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cuGraphInstantiate: hipGraphInstantiateWithFlags
  cuGraphInstantiate_v2: {hip: hipGraphInstantiate, proof: none}
  cuGraphInstantiateWithFlags: hipGraphInstantiateWithFlags
  cuGraphInstantiateWithParams: {hip: hipGraphInstantiateWithParams, since: "6.2", proof: amd}
  cuGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cuGraphKernelNodeGetAttribute: hipGraphKernelNodeGetAttribute
  cuGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cuGraphKernelNodeGetParams_v2: hipGraphKernelNodeGetParams
  cuGraphKernelNodeSetAttribute: hipGraphKernelNodeSetAttribute
  cuGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cuGraphKernelNodeSetParams_v2: hipGraphKernelNodeSetParams
  cuGraphLaunch: hipGraphLaunch
  cuGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cuGraphMemcpyNodeGetParams: {hip: hipDrvGraphMemcpyNodeGetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cuGraphMemcpyNodeSetParams: {hip: hipDrvGraphMemcpyNodeSetParams, since: "6.3", nvidia_since: "6.4", casts: {1: "HIP_MEMCPY3D *"}, proof: amd}
  cuGraphMemFreeNodeGetParams: hipGraphMemFreeNodeGetParams
  cuGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cuGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cuGraphNodeFindInClone: hipGraphNodeFindInClone
  cuGraphNodeGetDependencies: {hip: hipGraphNodeGetDependencies, note: *cuda-changed}
  cuGraphNodeGetDependencies_v2: {unsupported: *graphs-lack}
  cuGraphNodeGetDependentNodes: {hip: hipGraphNodeGetDependentNodes, note: *cuda-changed}
  cuGraphNodeGetDependentNodes_v2: {unsupported: *graphs-lack}
  cuGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cuGraphNodeGetType: hipGraphNodeGetType
  cuGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cuGraphNodeSetParams: {hip: hipGraphNodeSetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cuGraphReleaseUserObject: hipGraphReleaseUserObject
  cuGraphRemoveDependencies: {hip: hipGraphRemoveDependencies, note: *cuda-changed}
  cuGraphRemoveDependencies_v2: {unsupported: *graphs-lack}
  cuGraphRetainUserObject: hipGraphRetainUserObject
  cuGraphUpload: hipGraphUpload
  cuGreenCtxCreate: {unsupported: *green-contexts}
  cuGreenCtxDestroy: {unsupported: *green-contexts}
  cuGreenCtxGetDevResource: {unsupported: *green-contexts}
  cuGreenCtxGetId: {unsupported: *green-contexts}
  cuGreenCtxRecordEvent: {unsupported: *green-contexts}
  cuGreenCtxStreamCreate: {unsupported: *green-contexts}
  cuGreenCtxWaitEvent: {unsupported: *green-contexts}
  cuImportExternalMemory: hipImportExternalMemory
  cuImportExternalSemaphore: hipImportExternalSemaphore
  cuInit: hipInit
  cuIpcCloseMemHandle: {hip: hipIpcCloseMemHandle, args: {0: device-pointer}, casts: {0: "void *"}}
  cuIpcGetEventHandle: hipIpcGetEventHandle
  cuIpcGetMemHandle: {hip: hipIpcGetMemHandle, args: {1: device-pointer}, casts: {1: "void *"}}
  cuIpcOpenEventHandle: hipIpcOpenEventHandle
  cuIpcOpenMemHandle: {hip: hipIpcOpenMemHandle, casts: {0: "void **"}}
  cuIpcOpenMemHandle_v2: {hip: hipIpcOpenMemHandle, casts: {0: "void **"}}
  cuKernelGetAttribute: {unsupported: &load-code "load the code object with hipModuleLoadData, and find its kernels with hipModuleGetFunction"}
  cuKernelGetFunction: {unsupported: *load-code}
  cuKernelGetLibrary: {hip: hipKernelGetLibrary, since: "7.2", proof: amd}
  cuKernelGetName: {hip: hipKernelGetName, since: "7.2", proof: amd}
  cuKernelGetParamInfo: {unsupported: *load-code}
  cuKernelSetAttribute: {unsupported: *load-code}
  cuKernelSetCacheConfig: {unsupported: *load-code}
  cuLaunch: {unsupported: *launch-hipmodulelaunchkernel}
  cuLaunchCooperativeKernel: hipModuleLaunchCooperativeKernel
  cuLaunchCooperativeKernelMultiDevice: hipModuleLaunchCooperativeKernelMultiDevice
  cuLaunchGrid: {unsupported: *launch-hipmodulelaunchkernel}
  cuLaunchGridAsync: {unsupported: *launch-hipmodulelaunchkernel}
  cuLaunchHostFunc: hipLaunchHostFunc
  cuLaunchKernel: hipModuleLaunchKernel
  cuLaunchKernelEx: {hip: hipDrvLaunchKernelEx, since: "7.0", proof: amd}
  cuLibraryEnumerateKernels: {hip: hipLibraryEnumerateKernels, since: "7.2", proof: amd}
  cuLibraryGetGlobal: {unsupported: *load-code}
  cuLibraryGetKernel: {hip: hipLibraryGetKernel, since: "7.2", proof: amd}
  cuLibraryGetKernelCount: {hip: hipLibraryGetKernelCount, since: "7.2", proof: amd}
  cuLibraryGetManaged: {unsupported: *load-code}
  cuLibraryGetModule: {unsupported: *load-code}
  cuLibraryGetUnifiedFunction: {unsupported: *load-code}
  cuLibraryLoadData: {hip: hipLibraryLoadData, since: "7.2", proof: amd}
  cuLibraryLoadFromFile: {hip: hipLibraryLoadFromFile, since: "7.2", proof: amd}
  cuLibraryUnload: {hip: hipLibraryUnload, since: "7.2", proof: amd}
  cuLinkAddData: {hip: hipLinkAddData, since: "6.4", platforms: [amd], warning: &links-llvm "AMD links LLVM bitcode and SPIR-V, not PTX or cubin files"}
  cuLinkAddData_v2: {hip: hipLinkAddData, since: "6.4", platforms: [amd], warning: *links-llvm}
  cuLinkAddFile: {hip: hipLinkAddFile, since: "6.4", platforms: [amd], warning: *links-llvm}
  cuLinkAddFile_v2: {hip: hipLinkAddFile, since: "6.4", platforms: [amd], warning: *links-llvm}
  cuLinkComplete: {hip: hipLinkComplete, since: "6.4", platforms: [amd]}
  cuLinkCreate: {hip: hipLinkCreate, since: "6.4", platforms: [amd], warning: *links-llvm}
  cuLinkCreate_v2: {hip: hipLinkCreate, since: "6.4", platforms: [amd], warning: *links-llvm}
  cuLinkDestroy: {hip: hipLinkDestroy, since: "6.4", platforms: [amd]}
  cuLogsCurrent: {unsupported: *debugging-api}
  cuLogsDumpToFile: {unsupported: *debugging-api}
  cuLogsDumpToMemory: {unsupported: *debugging-api}
  cuLogsRegisterCallback: {unsupported: *debugging-api}
  cuLogsUnregisterCallback: {unsupported: *debugging-api}
  cuMemAddressFree: {hip: hipMemAddressFree, args: {0: device-pointer}}
  cuMemAddressReserve: {hip: hipMemAddressReserve, args: {3: device-pointer}}
  cuMemAdvise: {hip: hipMemAdvise, args: {0: device-pointer}, casts: {0: "const void *"}, note: *cuda-changed}
  cuMemAdvise_v2: {hip: hipMemAdvise_v2, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemAlloc: {hip: hipMalloc, casts: {0: "void **"}}
  cuMemAlloc_v2: {hip: hipMalloc, casts: {0: "void **"}}
  cuMemAllocAsync: {hip: hipMallocAsync, casts: {0: "void **"}}
  cuMemAllocFromPoolAsync: {hip: hipMallocFromPoolAsync, casts: {0: "void **"}}
  cuMemAllocHost: {hip: hipHostMalloc, defaults: {2: hipHostMallocDefault}}
  cuMemAllocHost_v2: {hip: hipHostMalloc, defaults: {2: hipHostMallocDefault}}
  cuMemAllocManaged: {hip: hipMallocManaged, casts: {0: "void **"}}
  cuMemAllocPitch: hipMemAllocPitch
  cuMemAllocPitch_v2: hipMemAllocPitch
  cuMemBatchDecompressAsync: {unsupported: &decompression-engine "AMD has no decompression engine; decompress in a kernel"}
  cuMemcpy: {hip: hipMemcpy, args: {0: device-pointer, 1: device-pointer}, defaults: {3: hipMemcpyDefault}, casts: {0: "void *", 1: "const void *"}}
  cuMemcpy2D: hipMemcpyParam2D
  cuMemcpy2D_v2: hipMemcpyParam2D
  cuMemcpy2DAsync: hipMemcpyParam2DAsync
  cuMemcpy2DAsync_v2: hipMemcpyParam2DAsync
  cuMemcpy2DUnaligned: {hip: hipDrvMemcpy2DUnaligned, nvidia_since: "6.3", proof: amd}
  cuMemcpy2DUnaligned_v2: {hip: hipDrvMemcpy2DUnaligned, nvidia_since: "6.3", proof: amd}
  cuMemcpy3D: hipDrvMemcpy3D
  cuMemcpy3D_v2: hipDrvMemcpy3D
  cuMemcpy3DAsync: hipDrvMemcpy3DAsync
  cuMemcpy3DAsync_v2: hipDrvMemcpy3DAsync
  cuMemcpy3DBatchAsync: {hip: hipMemcpy3DBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cuMemcpy3DBatchAsync_v2: {hip: hipMemcpy3DBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cuMemcpy3DPeer: {unsupported: &hipmemcpy-hipmemcpypeer "use hipMemcpy, hipMemcpyPeer or hipMemcpyParam2D, which name the direction or the devices"}
  cuMemcpy3DPeerAsync: {unsupported: *hipmemcpy-hipmemcpypeer}
  cuMemcpyAsync: {unsupported: *hipmemcpy-hipmemcpypeer}
  cuMemcpyAtoA: {hip: hipMemcpyAtoA, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyAtoA_v2: {hip: hipMemcpyAtoA, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyAtoD: {hip: hipMemcpyAtoD, since: "6.2", nvidia_since: "6.3", args: {0: device-pointer}, proof: amd}
  cuMemcpyAtoD_v2: {hip: hipMemcpyAtoD, since: "6.2", nvidia_since: "6.3", args: {0: device-pointer}, proof: amd}
  cuMemcpyAtoH: hipMemcpyAtoH
  cuMemcpyAtoH_v2: hipMemcpyAtoH
  cuMemcpyAtoHAsync: {hip: hipMemcpyAtoHAsync, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyAtoHAsync_v2: {hip: hipMemcpyAtoHAsync, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyBatchAsync: {hip: hipMemcpyBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cuMemcpyBatchAsync_v2: {hip: hipMemcpyBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cuMemcpyDtoA: {hip: hipMemcpyDtoA, since: "6.2", nvidia_since: "6.3", args: {2: device-pointer}, proof: amd}
  cuMemcpyDtoA_v2: {hip: hipMemcpyDtoA, since: "6.2", nvidia_since: "6.3", args: {2: device-pointer}, proof: amd}
  cuMemcpyDtoD: {hip: hipMemcpyDtoD, args: {0: device-pointer, 1: device-pointer}}
  cuMemcpyDtoD_v2: {hip: hipMemcpyDtoD, args: {0: device-pointer, 1: device-pointer}}
  cuMemcpyDtoDAsync: {hip: hipMemcpyDtoDAsync, args: {0: device-pointer, 1: device-pointer}}
  cuMemcpyDtoDAsync_v2: {hip: hipMemcpyDtoDAsync, args: {0: device-pointer, 1: device-pointer}}
  cuMemcpyDtoH: {hip: hipMemcpyDtoH, args: {1: device-pointer}}
  cuMemcpyDtoH_v2: {hip: hipMemcpyDtoH, args: {1: device-pointer}}
  cuMemcpyDtoHAsync: {hip: hipMemcpyDtoHAsync, args: {1: device-pointer}}
  cuMemcpyDtoHAsync_v2: {hip: hipMemcpyDtoHAsync, args: {1: device-pointer}}
  cuMemcpyHtoA: hipMemcpyHtoA
  cuMemcpyHtoA_v2: hipMemcpyHtoA
  cuMemcpyHtoAAsync: {hip: hipMemcpyHtoAAsync, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyHtoAAsync_v2: {hip: hipMemcpyHtoAAsync, since: "6.2", nvidia_since: "6.3", proof: amd}
  cuMemcpyHtoD: {hip: hipMemcpyHtoD, args: {0: device-pointer, 1: mutable}}
  cuMemcpyHtoD_v2: {hip: hipMemcpyHtoD, args: {0: device-pointer, 1: mutable}}
  cuMemcpyHtoDAsync: {hip: hipMemcpyHtoDAsync, args: {0: device-pointer, 1: mutable}}
  cuMemcpyHtoDAsync_v2: {hip: hipMemcpyHtoDAsync, args: {0: device-pointer, 1: mutable}}
  cuMemcpyPeer: {unsupported: *hipmemcpy-hipmemcpypeer}
  cuMemcpyPeerAsync: {unsupported: *hipmemcpy-hipmemcpypeer}
  cuMemCreate: hipMemCreate
  cuMemDiscardAndPrefetchBatchAsync: {unsupported: &hipmemprefetchasync-hipmemadvise "use hipMemPrefetchAsync or hipMemAdvise, which take a device number"}
  cuMemDiscardBatchAsync: {unsupported: *hipmemprefetchasync-hipmemadvise}
  cuMemExportToShareableHandle: hipMemExportToShareableHandle
  cuMemFree: {hip: hipFree, args: {0: device-pointer}, casts: {0: "void *"}}
  cuMemFree_v2: {hip: hipFree, args: {0: device-pointer}, casts: {0: "void *"}}
  cuMemFreeAsync: {hip: hipFreeAsync, args: {0: device-pointer}, casts: {0: "void *"}}
  cuMemFreeHost: hipHostFree
  cuMemGetAccess: {hip: hipMemGetAccess, args: {2: device-pointer}}
  cuMemGetAddressRange: {hip: hipMemGetAddressRange, args: {2: device-pointer}}
  cuMemGetAddressRange_v2: {hip: hipMemGetAddressRange, args: {2: device-pointer}}
  cuMemGetAllocationGranularity: hipMemGetAllocationGranularity
  cuMemGetAllocationPropertiesFromHandle: hipMemGetAllocationPropertiesFromHandle
  cuMemGetDefaultMemPool: {unsupported: &memory-feature "HIP lacks this memory feature; use plain device, pinned or managed memory"}
  cuMemGetHandleForAddressRange: {hip: hipMemGetHandleForAddressRange, since: "7.0", args: {1: device-pointer}, proof: amd}
  cuMemGetInfo: hipMemGetInfo
  cuMemGetInfo_v2: hipMemGetInfo
  cuMemGetMemPool: {unsupported: *memory-feature}
  cuMemHostAlloc: {hip: hipHostMalloc, note: "on AMD the memory is coherent only with no flags, with the Mapped flag, or with hipHostMallocCoherent"}
  cuMemHostGetDevicePointer: {hip: hipHostGetDevicePointer, casts: {0: "void **"}}
  cuMemHostGetDevicePointer_v2: {hip: hipHostGetDevicePointer, casts: {0: "void **"}}
  cuMemHostGetFlags: hipHostGetFlags
  cuMemHostRegister: hipHostRegister
  cuMemHostRegister_v2: hipHostRegister
  cuMemHostUnregister: hipHostUnregister
  cuMemImportFromShareableHandle: hipMemImportFromShareableHandle
  cuMemMap: {hip: hipMemMap, args: {0: device-pointer}}
  cuMemMapArrayAsync: hipMemMapArrayAsync
  cuMemPoolCreate: hipMemPoolCreate
  cuMemPoolDestroy: hipMemPoolDestroy
  cuMemPoolExportPointer: {hip: hipMemPoolExportPointer, args: {1: device-pointer}, casts: {1: "void *"}}
  cuMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cuMemPoolGetAccess: hipMemPoolGetAccess
  cuMemPoolGetAttribute: hipMemPoolGetAttribute
  cuMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cuMemPoolImportPointer: {hip: hipMemPoolImportPointer, casts: {0: "void **"}}
  cuMemPoolSetAccess: hipMemPoolSetAccess
  cuMemPoolSetAttribute: hipMemPoolSetAttribute
  cuMemPoolTrimTo: hipMemPoolTrimTo
  cuMemPrefetchAsync: {hip: hipMemPrefetchAsync, args: {0: device-pointer}, casts: {0: "const void *"}, note: *cuda-changed}
  cuMemPrefetchAsync_v2: {hip: hipMemPrefetchAsync_v2, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemPrefetchBatchAsync: {unsupported: *hipmemprefetchasync-hipmemadvise}
  cuMemRangeGetAttribute: {hip: hipMemRangeGetAttribute, args: {3: device-pointer}, casts: {3: "const void *"}}
  cuMemRangeGetAttributes: {hip: hipMemRangeGetAttributes, args: {4: device-pointer}, casts: {4: "const void *"}}
  cuMemRelease: hipMemRelease
  cuMemRetainAllocationHandle: hipMemRetainAllocationHandle
  cuMemSetAccess: {hip: hipMemSetAccess, args: {0: device-pointer}}
  cuMemsetD16: {hip: hipMemsetD16, args: {0: device-pointer}}
  cuMemsetD16_v2: {hip: hipMemsetD16, args: {0: device-pointer}}
  cuMemsetD16Async: {hip: hipMemsetD16Async, args: {0: device-pointer}}
  cuMemsetD2D16: {hip: hipMemsetD2D16, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D16_v2: {hip: hipMemsetD2D16, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D16Async: {hip: hipMemsetD2D16Async, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D32: {hip: hipMemsetD2D32, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D32_v2: {hip: hipMemsetD2D32, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D32Async: {hip: hipMemsetD2D32Async, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D8: {hip: hipMemsetD2D8, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D8_v2: {hip: hipMemsetD2D8, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD2D8Async: {hip: hipMemsetD2D8Async, since: "7.1", args: {0: device-pointer}, proof: amd}
  cuMemsetD32: {hip: hipMemsetD32, args: {0: device-pointer}}
  cuMemsetD32_v2: {hip: hipMemsetD32, args: {0: device-pointer}}
  cuMemsetD32Async: {hip: hipMemsetD32Async, args: {0: device-pointer}}
  cuMemsetD8: {hip: hipMemsetD8, args: {0: device-pointer}}
  cuMemsetD8_v2: {hip: hipMemsetD8, args: {0: device-pointer}}
  cuMemsetD8Async: {hip: hipMemsetD8Async, args: {0: device-pointer}}
  cuMemSetMemPool: {unsupported: *memory-feature}
  cuMemUnmap: {hip: hipMemUnmap, args: {0: device-pointer}}
  cuMipmappedArrayCreate: {hip: hipMipmappedArrayCreate, platforms: [amd], casts: {1: "HIP_ARRAY3D_DESCRIPTOR *"}}
  cuMipmappedArrayDestroy: {hip: hipMipmappedArrayDestroy, platforms: [amd]}
  cuMipmappedArrayGetLevel: {hip: hipMipmappedArrayGetLevel, platforms: [amd]}
  cuMipmappedArrayGetMemoryRequirements: {unsupported: *sparse-deferred}
  cuMipmappedArrayGetSparseProperties: {unsupported: *sparse-deferred}
  cuModuleEnumerateFunctions: {unsupported: &hipmoduleloaddata-hipmodulegetfunction "use hipModuleLoadData, hipModuleGetFunction and hipModuleGetGlobal"}
  cuModuleGetFunction: hipModuleGetFunction
  cuModuleGetFunctionCount: {hip: hipModuleGetFunctionCount, since: "7.1", proof: amd}
  cuModuleGetGlobal: hipModuleGetGlobal
  cuModuleGetGlobal_v2: hipModuleGetGlobal
  cuModuleGetLoadingMode: {unsupported: *hipmoduleloaddata-hipmodulegetfunction}
  cuModuleGetSurfRef: {unsupported: *textures-lack}
  cuModuleGetTexRef: hipModuleGetTexRef
  cuModuleLoad: hipModuleLoad
  cuModuleLoadData: hipModuleLoadData
  cuModuleLoadDataEx: hipModuleLoadDataEx
  cuModuleLoadFatBinary: hipModuleLoadData
  cuModuleUnload: hipModuleUnload
  cuMulticastAddDevice: {unsupported: &multicast-memory "HIP has no multicast memory; copy to each device, or use RCCL"}
  cuMulticastBindAddr: {unsupported: *multicast-memory}
  cuMulticastBindMem: {unsupported: *multicast-memory}
  cuMulticastCreate: {unsupported: *multicast-memory}
  cuMulticastGetGranularity: {unsupported: *multicast-memory}
  cuMulticastUnbind: {unsupported: *multicast-memory}
  cuOccupancyAvailableDynamicSMemPerBlock: {unsupported: &hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize "use hipOccupancyMaxActiveBlocksPerMultiprocessor or hipOccupancyMaxPotentialBlockSize"}
  cuOccupancyMaxActiveBlocksPerMultiprocessor: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cuOccupancyMaxActiveClusters: {unsupported: &thread-block "AMD has no thread block clusters; share data through global memory, and synchronise the grid with a cooperative launch"}
  cuOccupancyMaxPotentialBlockSize: {hip: hipModuleOccupancyMaxPotentialBlockSize, args: {3: drop}, warning: &takes-function "HIP takes no function for the shared memory size; the port removes that argument, which is right only if it is null"}
  cuOccupancyMaxPotentialBlockSizeWithFlags: {hip: hipModuleOccupancyMaxPotentialBlockSizeWithFlags, args: {3: drop}, warning: *takes-function}
  cuOccupancyMaxPotentialClusterSize: {unsupported: *thread-block}
  cuParamSetf: {unsupported: *launch-hipmodulelaunchkernel}
  cuParamSeti: {unsupported: *launch-hipmodulelaunchkernel}
  cuParamSetSize: {unsupported: *launch-hipmodulelaunchkernel}
  cuParamSetTexRef: {unsupported: *textures-lack}
  cuParamSetv: {unsupported: *launch-hipmodulelaunchkernel}
  cuPointerGetAttribute: {hip: hipPointerGetAttribute, args: {2: device-pointer}}
  cuPointerGetAttributes: {hip: hipDrvPointerGetAttributes, args: {3: device-pointer}}
  cuPointerSetAttribute: {hip: hipPointerSetAttribute, platforms: [amd], args: {2: device-pointer}}
  cuProfilerInitialize: {unsupported: &configure-profile "configure the profile on the command line of rocprof"}
  cuProfilerStart: hipProfilerStart
  cuProfilerStop: hipProfilerStop
  cuSignalExternalSemaphoresAsync: hipSignalExternalSemaphoresAsync
  cuStreamAddCallback: hipStreamAddCallback
  cuStreamAttachMemAsync: {hip: hipStreamAttachMemAsync, args: {1: device-pointer}, casts: {1: "hipDeviceptr_t *"}}
  cuStreamBatchMemOp: {hip: hipStreamBatchMemOp, since: "6.4", proof: amd}
  cuStreamBatchMemOp_v2: {hip: hipStreamBatchMemOp, since: "6.4", proof: amd}
  cuStreamBeginCapture: hipStreamBeginCapture
  cuStreamBeginCapture_ptsz: {unsupported: &function-without "call the function without _ptsz, and pass hipStreamPerThread", proof: none}
  cuStreamBeginCapture_v2: hipStreamBeginCapture
  cuStreamBeginCaptureToGraph: {hip: hipStreamBeginCaptureToGraph, since: "6.2", proof: amd}
  cuStreamCopyAttributes: {hip: hipStreamCopyAttributes, since: "7.2", proof: amd}
  cuStreamCreate: hipStreamCreateWithFlags
  cuStreamCreateWithPriority: hipStreamCreateWithPriority
  cuStreamDestroy: hipStreamDestroy
  cuStreamDestroy_v2: hipStreamDestroy
  cuStreamEndCapture: hipStreamEndCapture
  cuStreamGetAttribute: {hip: hipStreamGetAttribute, since: "7.1", proof: amd}
  cuStreamGetCaptureInfo: {hip: hipStreamGetCaptureInfo_v2, casts: {2: "unsigned long long *"}, note: *cuda-changed}
  cuStreamGetCaptureInfo_v2: {hip: hipStreamGetCaptureInfo_v2, cuda_removed: "13.0", casts: {2: "unsigned long long *"}}
  cuStreamGetCaptureInfo_v3: {unsupported: &hipstreamgetcaptureinfo-v2 "use hipStreamGetCaptureInfo_v2 and hipStreamUpdateCaptureDependencies, which carry no edge data"}
  cuStreamGetCtx: {unsupported: *one-context}
  cuStreamGetCtx_v2: {unsupported: *one-context}
  cuStreamGetDevice: hipStreamGetDevice
  cuStreamGetFlags: hipStreamGetFlags
  cuStreamGetGreenCtx: {unsupported: *green-contexts}
  cuStreamGetId: {hip: hipStreamGetId, since: "7.1", proof: amd}
  cuStreamGetPriority: hipStreamGetPriority
  cuStreamIsCapturing: hipStreamIsCapturing
  cuStreamQuery: hipStreamQuery
  cuStreamSetAttribute: {hip: hipStreamSetAttribute, since: "7.1", proof: amd}
  cuStreamSynchronize: hipStreamSynchronize
  cuStreamUpdateCaptureDependencies: {hip: hipStreamUpdateCaptureDependencies, note: *cuda-changed}
  cuStreamUpdateCaptureDependencies_v2: {unsupported: *hipstreamgetcaptureinfo-v2}
  cuStreamWaitEvent: hipStreamWaitEvent
  cuStreamWaitValue32: {hip: hipStreamWaitValue32, platforms: [amd], args: {1: device-pointer}}
  cuStreamWaitValue32_v2: {hip: hipStreamWaitValue32, args: {1: device-pointer}, casts: {1: "void *"}}
  cuStreamWaitValue64: {hip: hipStreamWaitValue64, platforms: [amd], args: {1: device-pointer}}
  cuStreamWaitValue64_v2: {hip: hipStreamWaitValue64, args: {1: device-pointer}, casts: {1: "void *"}}
  cuStreamWriteValue32: {hip: hipStreamWriteValue32, args: {1: device-pointer}, casts: {1: "void *"}}
  cuStreamWriteValue32_v2: {hip: hipStreamWriteValue32, args: {1: device-pointer}, casts: {1: "void *"}}
  cuStreamWriteValue64: {hip: hipStreamWriteValue64, args: {1: device-pointer}, casts: {1: "void *"}}
  cuStreamWriteValue64_v2: {hip: hipStreamWriteValue64, args: {1: device-pointer}, casts: {1: "void *"}}
  cuSurfObjectCreate: {unsupported: &hipcreatesurfaceobject-hipdestroysurfaceobject "use hipCreateSurfaceObject and hipDestroySurfaceObject"}
  cuSurfObjectDestroy: hipDestroySurfaceObject
  cuSurfObjectGetResourceDesc: {unsupported: *hipcreatesurfaceobject-hipdestroysurfaceobject}
  cuSurfRefGetArray: {unsupported: *textures-lack}
  cuSurfRefSetArray: {unsupported: *textures-lack}
  cuTensorMapEncodeIm2col: {unsupported: &tensor-memory "AMD has no tensor memory accelerator; copy tiles with ordinary loads and stores"}
  cuTensorMapEncodeIm2colWide: {unsupported: *tensor-memory}
  cuTensorMapEncodeTiled: {unsupported: *tensor-memory}
  cuTensorMapReplaceAddress: {unsupported: *tensor-memory}
  cuTexObjectCreate: hipTexObjectCreate
  cuTexObjectDestroy: hipTexObjectDestroy
  cuTexObjectGetResourceDesc: hipTexObjectGetResourceDesc
  cuTexObjectGetResourceViewDesc: hipTexObjectGetResourceViewDesc
  cuTexObjectGetTextureDesc: hipTexObjectGetTextureDesc
  cuTexRefCreate: {unsupported: *textures-lack}
  cuTexRefDestroy: {unsupported: *textures-lack}
  cuTexRefGetAddress: {hip: hipTexRefGetAddress, nvidia_since: "6.4", proof: amd}
  cuTexRefGetAddress_v2: {hip: hipTexRefGetAddress, nvidia_since: "6.4", proof: amd}
  cuTexRefGetAddressMode: {hip: hipTexRefGetAddressMode, platforms: [amd], casts: {0: "hipTextureAddressMode *"}}
  cuTexRefGetArray: {hip: hipTexRefGetArray, since: "6.1", nvidia_since: "6.4", proof: amd}
  cuTexRefGetBorderColor: {hip: hipTexRefGetBorderColor, since: "6.1", nvidia_since: "6.4", proof: amd}
  cuTexRefGetFilterMode: {hip: hipTexRefGetFilterMode, platforms: [amd], casts: {0: "hipTextureFilterMode *"}}
  cuTexRefGetFlags: {hip: hipTexRefGetFlags, nvidia_since: "6.4", proof: amd}
  cuTexRefGetFormat: {hip: hipTexRefGetFormat, nvidia_since: "6.4", proof: amd}
  cuTexRefGetMaxAnisotropy: {hip: hipTexRefGetMaxAnisotropy, nvidia_since: "6.4", proof: amd}
  cuTexRefGetMipmapFilterMode: {hip: hipTexRefGetMipmapFilterMode, platforms: [amd], casts: {0: "hipTextureFilterMode *"}}
  cuTexRefGetMipmapLevelBias: {hip: hipTexRefGetMipmapLevelBias, platforms: [amd]}
  cuTexRefGetMipmapLevelClamp: {hip: hipTexRefGetMipmapLevelClamp, platforms: [amd]}
  cuTexRefGetMipmappedArray: {hip: hipTexRefGetMipMappedArray, platforms: [amd]}
  cuTexRefSetAddress: {hip: hipTexRefSetAddress, args: {2: device-pointer}}
  cuTexRefSetAddress2D: {hip: hipTexRefSetAddress2D, args: {2: device-pointer}}
  cuTexRefSetAddress2D_v2: {hip: hipTexRefSetAddress2D, proof: none}
  cuTexRefSetAddress2D_v3: {hip: hipTexRefSetAddress2D, args: {2: device-pointer}}
  cuTexRefSetAddress_v2: {hip: hipTexRefSetAddress, args: {2: device-pointer}}
  cuTexRefSetAddressMode: {hip: hipTexRefSetAddressMode, platforms: [amd], casts: {2: hipTextureAddressMode}}
  cuTexRefSetArray: {hip: hipTexRefSetArray, nvidia_since: "6.0", proof: amd}
  cuTexRefSetBorderColor: {hip: hipTexRefSetBorderColor, nvidia_since: "6.4", proof: amd}
  cuTexRefSetFilterMode: {hip: hipTexRefSetFilterMode, platforms: [amd], casts: {1: hipTextureFilterMode}}
  cuTexRefSetFlags: hipTexRefSetFlags
  cuTexRefSetFormat: hipTexRefSetFormat
  cuTexRefSetMaxAnisotropy: {hip: hipTexRefSetMaxAnisotropy, nvidia_since: "6.4", proof: amd}
  cuTexRefSetMipmapFilterMode: {hip: hipTexRefSetMipmapFilterMode, platforms: [amd], casts: {1: hipTextureFilterMode}}
  cuTexRefSetMipmapLevelBias: {hip: hipTexRefSetMipmapLevelBias, platforms: [amd]}
  cuTexRefSetMipmapLevelClamp: {hip: hipTexRefSetMipmapLevelClamp, platforms: [amd]}
  cuTexRefSetMipmappedArray: {hip: hipTexRefSetMipmappedArray, platforms: [amd]}
  cuThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cuUserObjectCreate: hipUserObjectCreate
  cuUserObjectRelease: hipUserObjectRelease
  cuUserObjectRetain: hipUserObjectRetain
  cuWaitExternalSemaphoresAsync: hipWaitExternalSemaphoresAsync

types:
  cl_context_flags: {unsupported: *one-context, type: cl_context_flags_enum}
  cl_context_flags_enum: {unsupported: *one-context, form: enum}
  cl_event_flags: {unsupported: &stream-feature "HIP lacks this stream feature; order the work with hipEventRecord and hipStreamWaitEvent", type: cl_event_flags_enum}
  cl_event_flags_enum: {unsupported: *stream-feature, form: enum}
  CUaccessPolicyWindow: {hip: hipAccessPolicyWindow, type: CUaccessPolicyWindow_v1}
  CUaccessPolicyWindow_st: {hip: hipAccessPolicyWindow, form: struct, tagless: true}
  CUaccessPolicyWindow_v1: {hip: hipAccessPolicyWindow, type: CUaccessPolicyWindow_st}
  CUaccessProperty: {hip: hipAccessProperty, type: CUaccessProperty_enum}
  CUaccessProperty_enum: {hip: hipAccessProperty, form: enum, tagless: true}
  CUaddress_mode: {hip: HIPaddress_mode, type: CUaddress_mode_enum, nvidia_since: "6.4", proof: amd}
  CUaddress_mode_enum: {hip: HIPaddress_mode_enum, form: enum, platforms: [amd]}
  CUarray: {hip: hipArray_t, type: "CUarray_st *"}
  CUarray_cubemap_face: {unsupported: *textures-lack, type: CUarray_cubemap_face_enum}
  CUarray_cubemap_face_enum: {unsupported: *textures-lack, form: enum}
  CUarray_format: {hip: hipArray_Format, type: CUarray_format_enum}
  CUarray_format_enum: {hip: hipArray_Format, form: enum, tagless: true}
  CUarray_st: {hip: hipArray, form: struct, tagless: true, platforms: [amd]}
  CUarrayMapInfo: {hip: hipArrayMapInfo, type: CUarrayMapInfo_v1}
  CUarrayMapInfo_st: {hip: hipArrayMapInfo, form: struct, tagless: true}
  CUarrayMapInfo_v1: {hip: hipArrayMapInfo, type: CUarrayMapInfo_st}
  CUarraySparseSubresourceType: {hip: hipArraySparseSubresourceType, type: CUarraySparseSubresourceType_enum}
  CUarraySparseSubresourceType_enum: {hip: hipArraySparseSubresourceType, form: enum, tagless: true}
  CUasyncCallback: {unsupported: *sends-notices, type: "void (*)(CUasyncNotificationInfo *, void *, CUasyncCallbackHandle)"}
  CUasyncCallbackEntry_st: {unsupported: *sends-notices, form: struct}
  CUasyncCallbackHandle: {unsupported: *sends-notices, type: "CUasyncCallbackEntry_st *"}
  CUasyncNotificationInfo: {unsupported: *sends-notices, type: CUasyncNotificationInfo_st}
  CUasyncNotificationInfo_st: {unsupported: *sends-notices, form: struct}
  CUasyncNotificationType: {unsupported: *sends-notices, type: CUasyncNotificationType_enum}
  CUasyncNotificationType_enum: {unsupported: *sends-notices, form: enum}
  CUatomicOperation: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum}
  CUatomicOperation_enum: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, form: enum}
  CUatomicOperationCapability: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum}
  CUatomicOperationCapability_enum: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, form: enum}
  CUcheckpointCheckpointArgs: {unsupported: *debugging-api, type: CUcheckpointCheckpointArgs_st}
  CUcheckpointCheckpointArgs_st: {unsupported: *debugging-api, form: struct}
  CUcheckpointGpuPair: {unsupported: *debugging-api, type: CUcheckpointGpuPair_st}
  CUcheckpointGpuPair_st: {unsupported: *debugging-api, form: struct}
  CUcheckpointLockArgs: {unsupported: *debugging-api, type: CUcheckpointLockArgs_st}
  CUcheckpointLockArgs_st: {unsupported: *debugging-api, form: struct}
  CUcheckpointRestoreArgs: {unsupported: *debugging-api, type: CUcheckpointRestoreArgs_st}
  CUcheckpointRestoreArgs_st: {unsupported: *debugging-api, form: struct}
  CUcheckpointUnlockArgs: {unsupported: *debugging-api, type: CUcheckpointUnlockArgs_st}
  CUcheckpointUnlockArgs_st: {unsupported: *debugging-api, form: struct}
  CUcigDataType: {unsupported: *one-context, type: CUcigDataType_enum}
  CUcigDataType_enum: {unsupported: *one-context, form: enum}
  CUclusterSchedulingPolicy: {unsupported: *thread-block, type: CUclusterSchedulingPolicy_enum}
  CUclusterSchedulingPolicy_enum: {unsupported: *thread-block, form: enum}
  CUcomputemode: {hip: hipComputeMode, type: CUcomputemode_enum}
  CUcomputemode_enum: {hip: hipComputeMode, form: enum}
  CUcontext: {hip: hipCtx_t, type: "CUctx_st *"}
  CUCoredumpGenerationFlags: {unsupported: *debugging-api, form: enum}
  CUcoredumpSettings: {unsupported: *debugging-api, type: CUcoredumpSettings_enum}
  CUcoredumpSettings_enum: {unsupported: *debugging-api, form: enum}
  CUctx_flags: {unsupported: *one-context, type: CUctx_flags_enum}
  CUctx_flags_enum: {unsupported: *one-context, form: enum}
  CUctx_st: {hip: ihipCtx_t, form: struct, platforms: [amd]}
  CUctxCigParam: {unsupported: *one-context, type: CUctxCigParam_st}
  CUctxCigParam_st: {unsupported: *one-context, form: struct}
  CUctxCreateParams: {unsupported: *one-context, type: CUctxCreateParams_st}
  CUctxCreateParams_st: {unsupported: *one-context, form: struct}
  CUDA_ARRAY3D_DESCRIPTOR: {hip: HIP_ARRAY3D_DESCRIPTOR, type: CUDA_ARRAY3D_DESCRIPTOR_v2}
  CUDA_ARRAY3D_DESCRIPTOR_st: {hip: HIP_ARRAY3D_DESCRIPTOR, form: struct, tagless: true}
  CUDA_ARRAY3D_DESCRIPTOR_v2: {hip: HIP_ARRAY3D_DESCRIPTOR, type: CUDA_ARRAY3D_DESCRIPTOR_st}
  CUDA_ARRAY_DESCRIPTOR: {hip: HIP_ARRAY_DESCRIPTOR, type: CUDA_ARRAY_DESCRIPTOR_v2}
  CUDA_ARRAY_DESCRIPTOR_st: {hip: HIP_ARRAY_DESCRIPTOR, form: struct, tagless: true}
  CUDA_ARRAY_DESCRIPTOR_v1: {hip: HIP_ARRAY_DESCRIPTOR, proof: none}
  CUDA_ARRAY_DESCRIPTOR_v1_st: {hip: HIP_ARRAY_DESCRIPTOR, proof: none}
  CUDA_ARRAY_DESCRIPTOR_v2: {hip: HIP_ARRAY_DESCRIPTOR, type: CUDA_ARRAY_DESCRIPTOR_st}
  CUDA_ARRAY_MEMORY_REQUIREMENTS: {unsupported: *sparse-deferred, type: CUDA_ARRAY_MEMORY_REQUIREMENTS_v1}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_st: {unsupported: *sparse-deferred, form: struct}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_v1: {unsupported: *sparse-deferred, type: CUDA_ARRAY_MEMORY_REQUIREMENTS_st}
  CUDA_ARRAY_SPARSE_PROPERTIES: {unsupported: *sparse-deferred, type: CUDA_ARRAY_SPARSE_PROPERTIES_v1}
  CUDA_ARRAY_SPARSE_PROPERTIES_st: {unsupported: *sparse-deferred, form: struct}
  CUDA_ARRAY_SPARSE_PROPERTIES_v1: {unsupported: *sparse-deferred, type: CUDA_ARRAY_SPARSE_PROPERTIES_st}
  CUDA_BATCH_MEM_OP_NODE_PARAMS: {hip: hipBatchMemOpNodeParams, type: CUDA_BATCH_MEM_OP_NODE_PARAMS_v1, since: "6.4", proof: amd}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_st: {hip: hipBatchMemOpNodeParams, since: "6.4", cuda_removed: "12.2", proof: amd}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1: {hip: hipBatchMemOpNodeParams, type: CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st, since: "6.4", proof: amd}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st: {hip: hipBatchMemOpNodeParams, form: struct, since: "6.4", proof: amd}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2: {hip: hipBatchMemOpNodeParams, type: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st, since: "6.4", proof: amd}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st: {hip: hipBatchMemOpNodeParams, form: struct, since: "6.4", proof: amd}
  CUDA_CHILD_GRAPH_NODE_PARAMS: {hip: hipChildGraphNodeParams, type: CUDA_CHILD_GRAPH_NODE_PARAMS_st, since: "6.1", platforms: [amd]}
  CUDA_CHILD_GRAPH_NODE_PARAMS_st: {hip: hipChildGraphNodeParams, form: struct, since: "6.1", platforms: [amd]}
  CUDA_CONDITIONAL_NODE_PARAMS: {unsupported: *graphs-conditional, form: struct}
  CUDA_EVENT_RECORD_NODE_PARAMS: {hip: hipEventRecordNodeParams, type: CUDA_EVENT_RECORD_NODE_PARAMS_st, since: "6.1", platforms: [amd]}
  CUDA_EVENT_RECORD_NODE_PARAMS_st: {hip: hipEventRecordNodeParams, form: struct, since: "6.1", platforms: [amd]}
  CUDA_EVENT_WAIT_NODE_PARAMS: {hip: hipEventWaitNodeParams, type: CUDA_EVENT_WAIT_NODE_PARAMS_st, since: "6.1", platforms: [amd]}
  CUDA_EVENT_WAIT_NODE_PARAMS_st: {hip: hipEventWaitNodeParams, form: struct, since: "6.1", platforms: [amd]}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS: {hip: hipExternalSemaphoreSignalNodeParams, type: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st: {hip: hipExternalSemaphoreSignalNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1: {hip: hipExternalSemaphoreSignalNodeParams, type: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2: {hip: hipExternalSemaphoreSignalNodeParams, type: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st: {hip: hipExternalSemaphoreSignalNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS: {hip: hipExternalSemaphoreWaitNodeParams, type: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st: {hip: hipExternalSemaphoreWaitNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1: {hip: hipExternalSemaphoreWaitNodeParams, type: CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2: {hip: hipExternalSemaphoreWaitNodeParams, type: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st, nvidia_since: "6.4", proof: amd}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st: {hip: hipExternalSemaphoreWaitNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC: {hip: hipExternalMemoryBufferDesc, type: CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st: {hip: hipExternalMemoryBufferDesc_st, form: struct, platforms: [amd]}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1: {hip: hipExternalMemoryBufferDesc, type: CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC: {hip: hipExternalMemoryHandleDesc, type: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st: {hip: hipExternalMemoryHandleDesc_st, form: struct, platforms: [amd]}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1: {hip: hipExternalMemoryHandleDesc, type: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC: {hip: hipExternalMemoryMipmappedArrayDesc, type: CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1, since: "6.0", proof: amd}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st: {hip: hipExternalMemoryMipmappedArrayDesc, form: struct, tagless: true, since: "6.0", proof: amd}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1: {hip: hipExternalMemoryMipmappedArrayDesc, type: CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st, since: "6.0", proof: amd}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC: {hip: hipExternalSemaphoreHandleDesc, type: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st: {hip: hipExternalSemaphoreHandleDesc_st, form: struct, platforms: [amd]}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1: {hip: hipExternalSemaphoreHandleDesc, type: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS: {hip: hipExternalSemaphoreSignalParams, type: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st: {hip: hipExternalSemaphoreSignalParams_st, form: struct, platforms: [amd]}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1: {hip: hipExternalSemaphoreSignalParams, type: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS: {hip: hipExternalSemaphoreWaitParams, type: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st: {hip: hipExternalSemaphoreWaitParams_st, form: struct, platforms: [amd]}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1: {hip: hipExternalSemaphoreWaitParams, type: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st}
  CUDA_GRAPH_INSTANTIATE_PARAMS: {hip: hipGraphInstantiateParams, type: CUDA_GRAPH_INSTANTIATE_PARAMS_st, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_PARAMS_st: {hip: hipGraphInstantiateParams, form: struct, tagless: true, since: "6.2", proof: amd}
  CUDA_HOST_NODE_PARAMS: {hip: hipHostNodeParams, type: CUDA_HOST_NODE_PARAMS_v1}
  CUDA_HOST_NODE_PARAMS_st: {hip: hipHostNodeParams, form: struct, tagless: true}
  CUDA_HOST_NODE_PARAMS_v1: {hip: hipHostNodeParams, type: CUDA_HOST_NODE_PARAMS_st}
  CUDA_HOST_NODE_PARAMS_v2: {hip: hipHostNodeParams, type: CUDA_HOST_NODE_PARAMS_v2_st}
  CUDA_HOST_NODE_PARAMS_v2_st: {hip: hipHostNodeParams, form: struct, tagless: true}
  CUDA_KERNEL_NODE_PARAMS: {hip: hipKernelNodeParams, type: CUDA_KERNEL_NODE_PARAMS_v2}
  CUDA_KERNEL_NODE_PARAMS_st: {hip: hipKernelNodeParams, form: struct, tagless: true}
  CUDA_KERNEL_NODE_PARAMS_v1: {hip: hipKernelNodeParams, type: CUDA_KERNEL_NODE_PARAMS_st}
  CUDA_KERNEL_NODE_PARAMS_v2: {hip: hipKernelNodeParams, type: CUDA_KERNEL_NODE_PARAMS_v2_st}
  CUDA_KERNEL_NODE_PARAMS_v2_st: {hip: hipKernelNodeParams, form: struct, tagless: true}
  CUDA_KERNEL_NODE_PARAMS_v3: {hip: hipKernelNodeParams, type: CUDA_KERNEL_NODE_PARAMS_v3_st}
  CUDA_KERNEL_NODE_PARAMS_v3_st: {hip: hipKernelNodeParams, form: struct, tagless: true}
  CUDA_LAUNCH_PARAMS: {hip: hipFunctionLaunchParams, type: CUDA_LAUNCH_PARAMS_v1}
  CUDA_LAUNCH_PARAMS_st: {hip: hipFunctionLaunchParams_t, form: struct, platforms: [amd]}
  CUDA_LAUNCH_PARAMS_v1: {hip: hipFunctionLaunchParams, type: CUDA_LAUNCH_PARAMS_st}
  CUDA_MEM_ALLOC_NODE_PARAMS: {hip: hipMemAllocNodeParams, type: CUDA_MEM_ALLOC_NODE_PARAMS_v1}
  CUDA_MEM_ALLOC_NODE_PARAMS_st: {hip: hipMemAllocNodeParams, cuda_removed: "12.2"}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1: {hip: hipMemAllocNodeParams, type: CUDA_MEM_ALLOC_NODE_PARAMS_v1_st}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st: {hip: hipMemAllocNodeParams, form: struct, tagless: true}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2: {hip: hipMemAllocNodeParams, type: CUDA_MEM_ALLOC_NODE_PARAMS_v2_st}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st: {hip: hipMemAllocNodeParams, form: struct, tagless: true}
  CUDA_MEM_FREE_NODE_PARAMS: {hip: hipMemFreeNodeParams, type: CUDA_MEM_FREE_NODE_PARAMS_st, since: "6.1", platforms: [amd]}
  CUDA_MEM_FREE_NODE_PARAMS_st: {hip: hipMemFreeNodeParams, form: struct, since: "6.1", platforms: [amd]}
  CUDA_MEMCPY2D: {hip: hip_Memcpy2D, type: CUDA_MEMCPY2D_v2}
  CUDA_MEMCPY2D_st: {hip: hip_Memcpy2D, form: struct, tagless: true}
  CUDA_MEMCPY2D_v1: {hip: hip_Memcpy2D, proof: none}
  CUDA_MEMCPY2D_v1_st: {hip: hip_Memcpy2D, proof: none}
  CUDA_MEMCPY2D_v2: {hip: hip_Memcpy2D, type: CUDA_MEMCPY2D_st}
  CUDA_MEMCPY3D: {hip: HIP_MEMCPY3D, type: CUDA_MEMCPY3D_v2}
  CUDA_MEMCPY3D_BATCH_OP: {hip: hipMemcpy3DBatchOp, type: CUDA_MEMCPY3D_BATCH_OP_v1, since: "7.1", proof: amd}
  CUDA_MEMCPY3D_BATCH_OP_st: {hip: hipMemcpy3DBatchOp, form: struct, since: "7.1", proof: amd}
  CUDA_MEMCPY3D_BATCH_OP_v1: {hip: hipMemcpy3DBatchOp, type: CUDA_MEMCPY3D_BATCH_OP_st, since: "7.1", proof: amd}
  CUDA_MEMCPY3D_PEER: {unsupported: *hipmemcpy-hipmemcpypeer, type: CUDA_MEMCPY3D_PEER_v1}
  CUDA_MEMCPY3D_PEER_st: {unsupported: *hipmemcpy-hipmemcpypeer, form: struct}
  CUDA_MEMCPY3D_PEER_v1: {unsupported: *hipmemcpy-hipmemcpypeer, type: CUDA_MEMCPY3D_PEER_st}
  CUDA_MEMCPY3D_st: {hip: HIP_MEMCPY3D, form: struct, tagless: true}
  CUDA_MEMCPY3D_v1: {hip: HIP_MEMCPY3D, proof: none}
  CUDA_MEMCPY3D_v1_st: {hip: HIP_MEMCPY3D, proof: none}
  CUDA_MEMCPY3D_v2: {hip: HIP_MEMCPY3D, type: CUDA_MEMCPY3D_st}
  CUDA_MEMCPY_NODE_PARAMS: {hip: hipMemcpyNodeParams, type: CUDA_MEMCPY_NODE_PARAMS_st, since: "6.1", platforms: [amd]}
  CUDA_MEMCPY_NODE_PARAMS_st: {hip: hipMemcpyNodeParams, form: struct, since: "6.1", platforms: [amd]}
  CUDA_MEMSET_NODE_PARAMS: {hip: hipMemsetParams, type: CUDA_MEMSET_NODE_PARAMS_v1}
  CUDA_MEMSET_NODE_PARAMS_st: {hip: hipMemsetParams, form: struct, tagless: true}
  CUDA_MEMSET_NODE_PARAMS_v1: {hip: hipMemsetParams, type: CUDA_MEMSET_NODE_PARAMS_st}
  CUDA_MEMSET_NODE_PARAMS_v2: {hip: hipMemsetParams, type: CUDA_MEMSET_NODE_PARAMS_v2_st}
  CUDA_MEMSET_NODE_PARAMS_v2_st: {hip: hipMemsetParams, form: struct, tagless: true}
  CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum}
  CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum: {unsupported: *memory-feature, form: enum}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st: {unsupported: *memory-feature, form: struct}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st}
  CUDA_RESOURCE_DESC: {hip: HIP_RESOURCE_DESC, type: CUDA_RESOURCE_DESC_v1}
  CUDA_RESOURCE_DESC_st: {hip: HIP_RESOURCE_DESC_st, form: struct, nvidia_since: "6.0", proof: amd}
  CUDA_RESOURCE_DESC_v1: {hip: HIP_RESOURCE_DESC, type: CUDA_RESOURCE_DESC_st}
  CUDA_RESOURCE_VIEW_DESC: {hip: HIP_RESOURCE_VIEW_DESC, type: CUDA_RESOURCE_VIEW_DESC_v1}
  CUDA_RESOURCE_VIEW_DESC_st: {hip: HIP_RESOURCE_VIEW_DESC_st, form: struct, platforms: [amd]}
  CUDA_RESOURCE_VIEW_DESC_v1: {hip: HIP_RESOURCE_VIEW_DESC, type: CUDA_RESOURCE_VIEW_DESC_st}
  CUDA_TEXTURE_DESC: {hip: HIP_TEXTURE_DESC, type: CUDA_TEXTURE_DESC_v1}
  CUDA_TEXTURE_DESC_st: {hip: HIP_TEXTURE_DESC_st, form: struct, platforms: [amd]}
  CUDA_TEXTURE_DESC_v1: {hip: HIP_TEXTURE_DESC, type: CUDA_TEXTURE_DESC_st}
  cudaError_enum: {hip: hipError_t, form: enum}
  CUdevice: {hip: hipDevice_t, type: CUdevice_v1}
  CUdevice_attribute: {hip: hipDeviceAttribute_t, type: CUdevice_attribute_enum}
  CUdevice_attribute_enum: {hip: hipDeviceAttribute_t, form: enum}
  CUdevice_P2PAttribute: {hip: hipDeviceP2PAttr, type: CUdevice_P2PAttribute_enum}
  CUdevice_P2PAttribute_enum: {hip: hipDeviceP2PAttr, form: enum, tagless: true}
  CUdevice_v1: {hip: hipDevice_t, type: int}
  CUdeviceNumaConfig: {unsupported: *counterpart-remove, type: CUdeviceNumaConfig_enum}
  CUdeviceNumaConfig_enum: {unsupported: *counterpart-remove, form: enum}
  CUdeviceptr: {hip: hipDeviceptr_t, type: CUdeviceptr_v2, note: "it is a pointer on AMD and an integer on NVIDIA"}
  CUdeviceptr_v1: {hip: hipDeviceptr_t, proof: none}
  CUdeviceptr_v2: {hip: hipDeviceptr_t, type: "unsigned long long"}
  CUdevprop: {unsupported: *hipgetdeviceproperties-hipdeviceprop, type: CUdevprop_v1}
  CUdevprop_st: {unsupported: *hipgetdeviceproperties-hipdeviceprop, form: struct}
  CUdevprop_v1: {unsupported: *hipgetdeviceproperties-hipdeviceprop, type: CUdevprop_st}
  CUdevResource: {unsupported: *green-contexts, type: CUdevResource_v1}
  CUdevResource_st: {unsupported: *green-contexts, form: struct}
  CUdevResource_v1: {unsupported: *green-contexts, type: CUdevResource_st}
  CUdevResourceDesc: {unsupported: *green-contexts, type: "CUdevResourceDesc_st *"}
  CUdevResourceDesc_st: {unsupported: *green-contexts, form: struct}
  CUdevResourceType: {unsupported: *green-contexts, form: enum}
  CUdevSmResource: {unsupported: *green-contexts, type: CUdevSmResource_st}
  CUdevSmResource_st: {unsupported: *green-contexts, form: struct}
  CUdevSmResourceSplit_flags: {unsupported: *green-contexts, form: enum}
  CUdriverProcAddress_flags: {unsupported: *function-directly, type: CUdriverProcAddress_flags_enum}
  CUdriverProcAddress_flags_enum: {unsupported: *function-directly, form: enum}
  CUdriverProcAddressQueryResult: {hip: hipDriverProcAddressQueryResult, type: CUdriverProcAddressQueryResult_enum, since: "6.2", proof: amd}
  CUdriverProcAddressQueryResult_enum: {hip: hipDriverProcAddressQueryResult, form: enum, since: "6.2", proof: amd}
  CUevent: {hip: hipEvent_t, type: "CUevent_st *"}
  CUevent_flags: {unsupported: *stream-feature, type: CUevent_flags_enum}
  CUevent_flags_enum: {unsupported: *stream-feature, form: enum}
  CUevent_record_flags: {unsupported: *stream-feature, type: CUevent_record_flags_enum}
  CUevent_record_flags_enum: {unsupported: *stream-feature, form: enum}
  CUevent_sched_flags: {unsupported: *stream-feature, type: CUevent_sched_flags_enum}
  CUevent_sched_flags_enum: {unsupported: *stream-feature, form: enum}
  CUevent_wait_flags: {unsupported: *stream-feature, type: CUevent_wait_flags_enum}
  CUevent_wait_flags_enum: {unsupported: *stream-feature, form: enum}
  CUexecAffinityParam: {unsupported: *one-context, type: CUexecAffinityParam_v1}
  CUexecAffinityParam_st: {unsupported: *one-context, form: struct}
  CUexecAffinityParam_v1: {unsupported: *one-context, type: CUexecAffinityParam_st}
  CUexecAffinitySmCount: {unsupported: *one-context, type: CUexecAffinitySmCount_v1}
  CUexecAffinitySmCount_st: {unsupported: *one-context, form: struct}
  CUexecAffinitySmCount_v1: {unsupported: *one-context, type: CUexecAffinitySmCount_st}
  CUexecAffinityType: {unsupported: *one-context, type: CUexecAffinityType_enum}
  CUexecAffinityType_enum: {unsupported: *one-context, form: enum}
  CUextent3D: {hip: hipExtent, type: CUextent3D_v1}
  CUextent3D_st: {hip: hipExtent, form: struct, tagless: true}
  CUextent3D_v1: {hip: hipExtent, type: CUextent3D_st}
  CUexternalMemory: {hip: hipExternalMemory_t, type: "CUextMemory_st *"}
  CUexternalMemoryHandleType: {hip: hipExternalMemoryHandleType, type: CUexternalMemoryHandleType_enum}
  CUexternalMemoryHandleType_enum: {hip: hipExternalMemoryHandleType_enum, form: enum, platforms: [amd]}
  CUexternalSemaphore: {hip: hipExternalSemaphore_t, type: "CUextSemaphore_st *"}
  CUexternalSemaphoreHandleType: {hip: hipExternalSemaphoreHandleType, type: CUexternalSemaphoreHandleType_enum}
  CUexternalSemaphoreHandleType_enum: {hip: hipExternalSemaphoreHandleType_enum, form: enum, platforms: [amd]}
  CUextMemory_st: {unsupported: *memory-feature, form: struct}
  CUextSemaphore_st: {unsupported: *counterpart-remove, form: struct}
  CUfilter_mode: {hip: HIPfilter_mode, type: CUfilter_mode_enum, platforms: [amd]}
  CUfilter_mode_enum: {hip: HIPfilter_mode_enum, form: enum, platforms: [amd]}
  CUflushGPUDirectRDMAWritesOptions: {hip: hipFlushGPUDirectRDMAWritesOptions, type: CUflushGPUDirectRDMAWritesOptions_enum, since: "6.1", proof: amd}
  CUflushGPUDirectRDMAWritesOptions_enum: {hip: hipFlushGPUDirectRDMAWritesOptions, form: enum, since: "6.1", proof: amd}
  CUflushGPUDirectRDMAWritesScope: {unsupported: *flush-remote, type: CUflushGPUDirectRDMAWritesScope_enum}
  CUflushGPUDirectRDMAWritesScope_enum: {unsupported: *flush-remote, form: enum}
  CUflushGPUDirectRDMAWritesTarget: {unsupported: *flush-remote, type: CUflushGPUDirectRDMAWritesTarget_enum}
  CUflushGPUDirectRDMAWritesTarget_enum: {unsupported: *flush-remote, form: enum}
  CUfunc_cache: {hip: hipFuncCache_t, type: CUfunc_cache_enum}
  CUfunc_cache_enum: {hip: hipFuncCache_t, form: enum, tagless: true}
  CUfunction: {hip: hipFunction_t, type: "CUfunc_st *"}
  CUfunction_attribute: {hip: hipFunction_attribute, type: CUfunction_attribute_enum}
  CUfunction_attribute_enum: {hip: hipFunction_attribute, form: enum, tagless: true}
  CUfunctionLoadingState: {unsupported: *set-query, type: CUfunctionLoadingState_enum}
  CUfunctionLoadingState_enum: {unsupported: *set-query, form: enum}
  CUGPUDirectRDMAWritesOrdering: {hip: hipGPUDirectRDMAWritesOrdering, type: CUGPUDirectRDMAWritesOrdering_enum, since: "6.1", proof: amd}
  CUGPUDirectRDMAWritesOrdering_enum: {hip: hipGPUDirectRDMAWritesOrdering, form: enum, since: "6.1", proof: amd}
  CUgraph: {hip: hipGraph_t, type: "CUgraph_st *"}
  CUgraphChildGraphNodeOwnership: {unsupported: *graphs-lack, type: CUgraphChildGraphNodeOwnership_enum}
  CUgraphChildGraphNodeOwnership_enum: {unsupported: *graphs-lack, form: enum}
  CUgraphConditionalHandle: {unsupported: *graphs-conditional, type: cuuint64_t}
  CUgraphConditionalNodeType: {unsupported: *graphs-conditional, type: CUgraphConditionalNodeType_enum}
  CUgraphConditionalNodeType_enum: {unsupported: *graphs-conditional, form: enum}
  CUgraphDebugDot_flags: {hip: hipGraphDebugDotFlags, type: CUgraphDebugDot_flags_enum}
  CUgraphDebugDot_flags_enum: {hip: hipGraphDebugDotFlags, form: enum, tagless: true}
  CUgraphDependencyType: {hip: hipGraphDependencyType, type: CUgraphDependencyType_enum, since: "6.2", platforms: [amd]}
  CUgraphDependencyType_enum: {hip: hipGraphDependencyType, form: enum, since: "6.2", platforms: [amd]}
  CUgraphDeviceNode: {unsupported: &kernels-launch "AMD kernels cannot launch or change other work; do it from the host", type: "CUgraphDeviceUpdatableNode_st *"}
  CUgraphEdgeData: {hip: hipGraphEdgeData, type: CUgraphEdgeData_st, since: "6.2", proof: amd}
  CUgraphEdgeData_st: {hip: hipGraphEdgeData, form: struct, tagless: true, since: "6.2", proof: amd}
  CUgraphExec: {hip: hipGraphExec_t, type: "CUgraphExec_st *"}
  CUgraphExecUpdateResult: {hip: hipGraphExecUpdateResult, type: CUgraphExecUpdateResult_enum}
  CUgraphExecUpdateResult_enum: {hip: hipGraphExecUpdateResult, form: enum, tagless: true}
  CUgraphExecUpdateResultInfo: {unsupported: *graphs-lack, type: CUgraphExecUpdateResultInfo_v1}
  CUgraphExecUpdateResultInfo_st: {unsupported: *graphs-lack, form: struct}
  CUgraphExecUpdateResultInfo_v1: {unsupported: *graphs-lack, type: CUgraphExecUpdateResultInfo_st}
  CUgraphicsMapResourceFlags: {hip: hipGraphicsRegisterFlags, type: CUgraphicsMapResourceFlags_enum}
  CUgraphicsMapResourceFlags_enum: {hip: hipGraphicsRegisterFlags, form: enum, tagless: true}
  CUgraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags, type: CUgraphicsRegisterFlags_enum}
  CUgraphicsRegisterFlags_enum: {hip: hipGraphicsRegisterFlags, form: enum, tagless: true}
  CUgraphicsResource: {hip: hipGraphicsResource_t, type: "CUgraphicsResource_st *"}
  CUgraphicsResource_st: {hip: hipGraphicsResource, form: struct, tagless: true}
  CUgraphInstantiate_flags: {hip: hipGraphInstantiateFlags, type: CUgraphInstantiate_flags_enum}
  CUgraphInstantiate_flags_enum: {hip: hipGraphInstantiateFlags, form: enum, tagless: true}
  CUgraphInstantiateResult: {hip: hipGraphInstantiateResult, type: CUgraphInstantiateResult_enum, since: "6.2", proof: amd}
  CUgraphInstantiateResult_enum: {hip: hipGraphInstantiateResult, form: enum, tagless: true, since: "6.2", proof: amd}
  CUgraphMem_attribute: {hip: hipGraphMemAttributeType, type: CUgraphMem_attribute_enum}
  CUgraphMem_attribute_enum: {hip: hipGraphMemAttributeType, form: enum, tagless: true}
  CUgraphNode: {hip: hipGraphNode_t, type: "CUgraphNode_st *"}
  CUgraphNodeParams: {hip: hipGraphNodeParams, type: CUgraphNodeParams_st, since: "6.1", nvidia_since: "6.4", proof: amd}
  CUgraphNodeParams_st: {hip: hipGraphNodeParams, form: struct, tagless: true, since: "6.1", nvidia_since: "6.4", proof: amd}
  CUgraphNodeType: {hip: hipGraphNodeType, type: CUgraphNodeType_enum}
  CUgraphNodeType_enum: {hip: hipGraphNodeType, form: enum, tagless: true}
  CUgreenCtx: {unsupported: *green-contexts, type: "CUgreenCtx_st *"}
  CUgreenCtx_st: {unsupported: *green-contexts, form: struct}
  CUgreenCtxCreate_flags: {unsupported: *green-contexts, form: enum}
  CUhostFn: {hip: hipHostFn_t, type: "void (*)(void *)"}
  CUipcEventHandle: {hip: hipIpcEventHandle_t, type: CUipcEventHandle_v1}
  CUipcEventHandle_st: {hip: hipIpcEventHandle_st, form: struct, platforms: [amd]}
  CUipcEventHandle_v1: {hip: hipIpcEventHandle_t, type: CUipcEventHandle_st}
  CUipcMem_flags: {unsupported: *memory-feature, type: CUipcMem_flags_enum}
  CUipcMem_flags_enum: {unsupported: *memory-feature, form: enum}
  CUipcMemHandle: {hip: hipIpcMemHandle_t, type: CUipcMemHandle_v1}
  CUipcMemHandle_st: {hip: hipIpcMemHandle_st, form: struct, platforms: [amd]}
  CUipcMemHandle_v1: {hip: hipIpcMemHandle_t, type: CUipcMemHandle_st}
  CUjit_cacheMode: {hip: hipJitCacheMode, type: CUjit_cacheMode_enum, since: "6.4", platforms: [amd]}
  CUjit_cacheMode_enum: {hip: hipJitCacheMode, form: enum, since: "6.4", platforms: [amd]}
  CUjit_fallback: {hip: hipJitFallback, type: CUjit_fallback_enum, since: "6.4", platforms: [amd]}
  CUjit_fallback_enum: {hip: hipJitFallback, form: enum, since: "6.4", platforms: [amd]}
  CUjit_option: {hip: hipJitOption, type: CUjit_option_enum}
  CUjit_option_enum: {hip: hipJitOption, form: enum, tagless: true}
  CUjit_target: {unsupported: &compile-ptx "AMD does not compile PTX; build a code object with hipRTC, and leave this option out", type: CUjit_target_enum}
  CUjit_target_enum: {unsupported: *compile-ptx, form: enum}
  CUjitInputType: {hip: hipJitInputType, type: CUjitInputType_enum, since: "6.4", platforms: [amd]}
  CUjitInputType_enum: {hip: hipJitInputType, form: enum, since: "6.4", platforms: [amd]}
  CUkernel: {hip: hipKernel_t, type: "CUkern_st *", since: "7.2", proof: amd}
  CUkernelNodeAttrID: {hip: hipKernelNodeAttrID, type: CUlaunchAttributeID}
  CUkernelNodeAttrID_enum: {hip: hipKernelNodeAttrID, cuda_removed: "11.8"}
  CUkernelNodeAttrValue: {hip: hipKernelNodeAttrValue, type: CUkernelNodeAttrValue_v1}
  CUkernelNodeAttrValue_union: {hip: hipKernelNodeAttrValue, cuda_removed: "11.8"}
  CUkernelNodeAttrValue_v1: {hip: hipKernelNodeAttrValue, type: CUlaunchAttributeValue}
  CUlaunchAttribute: {hip: hipLaunchAttribute, type: CUlaunchAttribute_st, since: "7.0", proof: amd}
  CUlaunchAttribute_st: {hip: hipLaunchAttribute_st, form: struct, since: "7.0", proof: amd}
  CUlaunchAttributeID: {hip: hipLaunchAttributeID, type: CUlaunchAttributeID_enum, since: "6.2", platforms: [amd]}
  CUlaunchAttributeID_enum: {hip: hipLaunchAttributeID, form: enum, since: "6.2", platforms: [amd]}
  CUlaunchAttributeValue: {hip: hipLaunchAttributeValue, type: CUlaunchAttributeValue_union, since: "6.2", platforms: [amd]}
  CUlaunchAttributeValue_union: {hip: hipLaunchAttributeValue, form: union, since: "6.2", platforms: [amd]}
  CUlaunchConfig: {hip: HIP_LAUNCH_CONFIG, type: CUlaunchConfig_st, since: "7.0", proof: amd}
  CUlaunchConfig_st: {hip: HIP_LAUNCH_CONFIG_st, form: struct, since: "7.0", proof: amd}
  CUlaunchMemSyncDomain: {hip: hipLaunchMemSyncDomain, type: CUlaunchMemSyncDomain_enum, since: "7.1", proof: amd}
  CUlaunchMemSyncDomain_enum: {hip: hipLaunchMemSyncDomain, form: enum, since: "7.1", proof: amd}
  CUlaunchMemSyncDomainMap: {hip: hipLaunchMemSyncDomainMap, type: CUlaunchMemSyncDomainMap_st, since: "7.1", proof: amd}
  CUlaunchMemSyncDomainMap_st: {hip: hipLaunchMemSyncDomainMap, form: struct, since: "7.1", proof: amd}
  CUlib_st: {hip: ihipLibrary_t, form: struct, since: "7.2", platforms: [amd]}
  CUlibrary: {hip: hipLibrary_t, type: "CUlib_st *", since: "7.2", proof: amd}
  CUlibraryHostUniversalFunctionAndDataTable: {unsupported: *load-code, type: CUlibraryHostUniversalFunctionAndDataTable_st}
  CUlibraryHostUniversalFunctionAndDataTable_st: {unsupported: *load-code, form: struct}
  CUlibraryOption: {hip: hipLibraryOption, type: CUlibraryOption_enum, since: "7.2", proof: amd}
  CUlibraryOption_enum: {hip: hipLibraryOption, form: enum, since: "7.2", tagless: true, proof: amd}
  CUlimit: {hip: hipLimit_t, type: CUlimit_enum}
  CUlimit_enum: {hip: hipLimit_t, form: enum, tagless: true}
  CUlinkState: {hip: hipLinkState_t, type: "CUlinkState_st *", since: "6.4", platforms: [amd]}
  CUlinkState_st: {hip: ihipLinkState_t, form: struct, since: "6.4", platforms: [amd]}
  CUlogIterator: {unsupported: *debugging-api, type: "unsigned int"}
  CUlogLevel: {unsupported: *debugging-api, type: CUlogLevel_enum}
  CUlogLevel_enum: {unsupported: *debugging-api, form: enum}
  CUlogsCallback: {unsupported: *debugging-api, type: "void (*)(void *, CUlogLevel, char *, size_t)"}
  CUlogsCallbackHandle: {unsupported: *debugging-api, type: "CUlogsCallbackEntry_st *"}
  CUmem_advise: {hip: hipMemoryAdvise, type: CUmem_advise_enum}
  CUmem_advise_enum: {hip: hipMemoryAdvise, form: enum}
  CUmem_range_attribute: {hip: hipMemRangeAttribute, type: CUmem_range_attribute_enum}
  CUmem_range_attribute_enum: {hip: hipMemRangeAttribute, form: enum, tagless: true}
  CUmemAccess_flags: {hip: hipMemAccessFlags, type: CUmemAccess_flags_enum}
  CUmemAccess_flags_enum: {hip: hipMemAccessFlags, form: enum, tagless: true}
  CUmemAccessDesc: {hip: hipMemAccessDesc, type: CUmemAccessDesc_v1}
  CUmemAccessDesc_st: {hip: hipMemAccessDesc, form: struct, tagless: true}
  CUmemAccessDesc_v1: {hip: hipMemAccessDesc, type: CUmemAccessDesc_st}
  CUmemAllocationCompType: {unsupported: *memory-feature, type: CUmemAllocationCompType_enum}
  CUmemAllocationCompType_enum: {unsupported: *memory-feature, form: enum}
  CUmemAllocationGranularity_flags: {hip: hipMemAllocationGranularity_flags, type: CUmemAllocationGranularity_flags_enum}
  CUmemAllocationGranularity_flags_enum: {hip: hipMemAllocationGranularity_flags, form: enum, tagless: true}
  CUmemAllocationHandleType: {hip: hipMemAllocationHandleType, type: CUmemAllocationHandleType_enum}
  CUmemAllocationHandleType_enum: {hip: hipMemAllocationHandleType, form: enum, tagless: true}
  CUmemAllocationProp: {hip: hipMemAllocationProp, type: CUmemAllocationProp_v1}
  CUmemAllocationProp_st: {hip: hipMemAllocationProp, form: struct}
  CUmemAllocationProp_v1: {hip: hipMemAllocationProp, type: CUmemAllocationProp_st}
  CUmemAllocationType: {hip: hipMemAllocationType, type: CUmemAllocationType_enum}
  CUmemAllocationType_enum: {hip: hipMemAllocationType, form: enum, tagless: true}
  CUmemAttach_flags: {unsupported: *memory-feature, type: CUmemAttach_flags_enum}
  CUmemAttach_flags_enum: {unsupported: *memory-feature, form: enum}
  CUmemcpy3DOperand: {hip: hipMemcpy3DOperand, type: CUmemcpy3DOperand_v1, since: "7.1", proof: amd}
  CUmemcpy3DOperand_st: {hip: hipMemcpy3DOperand, form: struct, since: "7.1", proof: amd}
  CUmemcpy3DOperand_v1: {hip: hipMemcpy3DOperand, type: CUmemcpy3DOperand_st, since: "7.1", proof: amd}
  CUmemcpy3DOperandType: {hip: hipMemcpy3DOperandType, type: CUmemcpy3DOperandType_enum, since: "7.1", proof: amd}
  CUmemcpy3DOperandType_enum: {hip: hipMemcpy3DOperandType, form: enum, since: "7.1", proof: amd}
  CUmemcpyAttributes: {hip: hipMemcpyAttributes, type: CUmemcpyAttributes_v1, since: "7.1", proof: amd}
  CUmemcpyAttributes_st: {hip: hipMemcpyAttributes, form: struct, since: "7.1", proof: amd}
  CUmemcpyAttributes_v1: {hip: hipMemcpyAttributes, type: CUmemcpyAttributes_st, since: "7.1", proof: amd}
  CUmemcpyFlags: {hip: hipMemcpyFlags, type: CUmemcpyFlags_enum, since: "7.1", proof: amd}
  CUmemcpyFlags_enum: {hip: hipMemcpyFlags, form: enum, since: "7.1", proof: amd}
  CUmemcpySrcAccessOrder: {hip: hipMemcpySrcAccessOrder, type: CUmemcpySrcAccessOrder_enum, since: "7.1", proof: amd}
  CUmemcpySrcAccessOrder_enum: {hip: hipMemcpySrcAccessOrder, form: enum, since: "7.1", proof: amd}
  CUmemDecompressAlgorithm: {unsupported: *decompression-engine, type: CUmemDecompressAlgorithm_enum}
  CUmemDecompressAlgorithm_enum: {unsupported: *decompression-engine, form: enum}
  CUmemDecompressParams: {unsupported: *decompression-engine, type: CUmemDecompressParams_st}
  CUmemDecompressParams_st: {unsupported: *decompression-engine, form: struct}
  CUmemFabricHandle: {unsupported: *memory-feature, type: CUmemFabricHandle_v1}
  CUmemFabricHandle_st: {unsupported: *memory-feature, form: struct}
  CUmemFabricHandle_v1: {unsupported: *memory-feature, type: CUmemFabricHandle_st}
  CUmemGenericAllocationHandle: {hip: hipMemGenericAllocationHandle_t, type: CUmemGenericAllocationHandle_v1}
  CUmemGenericAllocationHandle_v1: {hip: hipMemGenericAllocationHandle_t, type: "unsigned long long"}
  CUmemHandleType: {hip: hipMemHandleType, type: CUmemHandleType_enum}
  CUmemHandleType_enum: {hip: hipMemHandleType, form: enum, tagless: true}
  CUmemLocation: {hip: hipMemLocation, type: CUmemLocation_v1}
  CUmemLocation_st: {hip: hipMemLocation, form: struct, tagless: true}
  CUmemLocation_v1: {hip: hipMemLocation, type: CUmemLocation_st}
  CUmemLocationType: {hip: hipMemLocationType, type: CUmemLocationType_enum}
  CUmemLocationType_enum: {hip: hipMemLocationType, form: enum, tagless: true}
  CUmemOperationType: {hip: hipMemOperationType, type: CUmemOperationType_enum}
  CUmemOperationType_enum: {hip: hipMemOperationType, form: enum, tagless: true}
  CUmemoryPool: {hip: hipMemPool_t, type: "CUmemPoolHandle_st *"}
  CUmemorytype: {hip: hipMemoryType, type: CUmemorytype_enum}
  CUmemorytype_enum: {hip: hipMemoryType, form: enum}
  CUmemPool_attribute: {hip: hipMemPoolAttr, type: CUmemPool_attribute_enum}
  CUmemPool_attribute_enum: {hip: hipMemPoolAttr, form: enum, tagless: true}
  CUmemPoolProps: {hip: hipMemPoolProps, type: CUmemPoolProps_v1}
  CUmemPoolProps_st: {hip: hipMemPoolProps, form: struct, tagless: true}
  CUmemPoolProps_v1: {hip: hipMemPoolProps, type: CUmemPoolProps_st}
  CUmemPoolPtrExportData: {hip: hipMemPoolPtrExportData, type: CUmemPoolPtrExportData_v1}
  CUmemPoolPtrExportData_st: {hip: hipMemPoolPtrExportData, form: struct, tagless: true}
  CUmemPoolPtrExportData_v1: {hip: hipMemPoolPtrExportData, type: CUmemPoolPtrExportData_st}
  CUmemRangeFlags: {hip: hipMemRangeFlags, type: CUmemRangeFlags_enum, since: "7.0", proof: amd}
  CUmemRangeFlags_enum: {hip: hipMemRangeFlags, form: enum, since: "7.0", proof: amd}
  CUmemRangeHandleType: {hip: hipMemRangeHandleType, type: CUmemRangeHandleType_enum, since: "7.0", proof: amd}
  CUmemRangeHandleType_enum: {hip: hipMemRangeHandleType, form: enum, since: "7.0", proof: amd}
  CUmipmappedArray: {hip: hipMipmappedArray_t, type: "CUmipmappedArray_st *"}
  CUmipmappedArray_st: {hip: hipMipmappedArray, form: struct, platforms: [amd]}
  CUmod_st: {hip: ihipModule_t, form: struct, platforms: [amd]}
  CUmodule: {hip: hipModule_t, type: "CUmod_st *"}
  CUmoduleLoadingMode: {unsupported: *hipmoduleloaddata-hipmodulegetfunction, type: CUmoduleLoadingMode_enum}
  CUmoduleLoadingMode_enum: {unsupported: *hipmoduleloaddata-hipmodulegetfunction, form: enum}
  CUmulticastGranularity_flags: {unsupported: *multicast-memory, type: CUmulticastGranularity_flags_enum}
  CUmulticastGranularity_flags_enum: {unsupported: *multicast-memory, form: enum}
  CUmulticastObjectProp: {unsupported: *multicast-memory, type: CUmulticastObjectProp_v1}
  CUmulticastObjectProp_st: {unsupported: *multicast-memory, form: struct}
  CUmulticastObjectProp_v1: {unsupported: *multicast-memory, type: CUmulticastObjectProp_st}
  CUoccupancy_flags: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: CUoccupancy_flags_enum}
  CUoccupancy_flags_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  CUoccupancyB2DSize: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: "size_t (*)(int)"}
  CUoffset3D: {hip: hipOffset3D, type: CUoffset3D_v1, since: "7.1", proof: amd}
  CUoffset3D_st: {hip: hipOffset3D, form: struct, since: "7.1", proof: amd}
  CUoffset3D_v1: {hip: hipOffset3D, type: CUoffset3D_st, since: "7.1", proof: amd}
  CUoutput_mode: {unsupported: *counterpart-remove, type: CUoutput_mode_enum}
  CUoutput_mode_enum: {unsupported: *counterpart-remove, form: enum}
  CUpointer_attribute: {hip: hipPointer_attribute, type: CUpointer_attribute_enum}
  CUpointer_attribute_enum: {hip: hipPointer_attribute, form: enum, tagless: true}
  CUprocessState: {unsupported: *debugging-api, type: CUprocessState_enum}
  CUprocessState_enum: {unsupported: *debugging-api, form: enum}
  CUresourcetype: {hip: HIPresourcetype, type: CUresourcetype_enum, platforms: [amd]}
  CUresourcetype_enum: {hip: HIPresourcetype_enum, form: enum, platforms: [amd]}
  CUresourceViewFormat: {hip: HIPresourceViewFormat, type: CUresourceViewFormat_enum, platforms: [amd]}
  CUresourceViewFormat_enum: {hip: HIPresourceViewFormat_enum, form: enum, platforms: [amd]}
  CUresult: {hip: hipError_t, type: cudaError_enum}
  CUshared_carveout: {unsupported: &write-number "write its number: -1 for the default, 0 for the most cache, 100 for the most shared memory", type: CUshared_carveout_enum}
  CUshared_carveout_enum: {unsupported: *write-number, form: enum}
  CUsharedconfig: {hip: hipSharedMemConfig, type: CUsharedconfig_enum}
  CUsharedconfig_enum: {hip: hipSharedMemConfig, form: enum, tagless: true}
  CUstream: {hip: hipStream_t, type: "CUstream_st *"}
  CUstream_flags: {unsupported: *stream-feature, type: CUstream_flags_enum}
  CUstream_flags_enum: {unsupported: *stream-feature, form: enum}
  CUstreamAttrID: {hip: hipKernelNodeAttrID, type: CUlaunchAttributeID}
  CUstreamAttrID_enum: {hip: hipKernelNodeAttrID, cuda_removed: "11.8"}
  CUstreamAttrValue: {hip: hipKernelNodeAttrValue, type: CUstreamAttrValue_v1}
  CUstreamAttrValue_union: {hip: hipKernelNodeAttrValue, proof: none}
  CUstreamAttrValue_v1: {hip: hipKernelNodeAttrValue, type: CUlaunchAttributeValue}
  CUstreamBatchMemOpParams: {hip: hipStreamBatchMemOpParams, type: CUstreamBatchMemOpParams_v1, since: "6.4", proof: amd}
  CUstreamBatchMemOpParams_union: {hip: hipStreamBatchMemOpParams_union, form: union, since: "6.4", proof: amd}
  CUstreamBatchMemOpParams_v1: {hip: hipStreamBatchMemOpParams, type: CUstreamBatchMemOpParams_union, since: "6.4", proof: amd}
  CUstreamBatchMemOpType: {hip: hipStreamBatchMemOpType, type: CUstreamBatchMemOpType_enum, since: "6.4", proof: amd}
  CUstreamBatchMemOpType_enum: {hip: hipStreamBatchMemOpType, form: enum, tagless: true, since: "6.4", proof: amd}
  CUstreamCallback: {hip: hipStreamCallback_t, type: "void (*)(CUstream, CUresult, void *)"}
  CUstreamCaptureMode: {hip: hipStreamCaptureMode, type: CUstreamCaptureMode_enum}
  CUstreamCaptureMode_enum: {hip: hipStreamCaptureMode, form: enum, tagless: true}
  CUstreamCaptureStatus: {hip: hipStreamCaptureStatus, type: CUstreamCaptureStatus_enum}
  CUstreamCaptureStatus_enum: {hip: hipStreamCaptureStatus, form: enum, tagless: true}
  CUstreamMemOpMemoryBarrierParams_st: {unsupported: *memory-feature, proof: none}
  CUstreamMemoryBarrier_flags: {unsupported: *memory-feature, type: CUstreamMemoryBarrier_flags_enum}
  CUstreamMemoryBarrier_flags_enum: {unsupported: *memory-feature, form: enum}
  CUstreamUpdateCaptureDependencies_flags: {hip: hipStreamUpdateCaptureDependenciesFlags, type: CUstreamUpdateCaptureDependencies_flags_enum}
  CUstreamUpdateCaptureDependencies_flags_enum: {hip: hipStreamUpdateCaptureDependenciesFlags, form: enum, tagless: true}
  CUstreamWaitValue_flags: {unsupported: *stream-feature, type: CUstreamWaitValue_flags_enum}
  CUstreamWaitValue_flags_enum: {unsupported: *stream-feature, form: enum}
  CUstreamWriteValue_flags: {unsupported: *stream-feature, type: CUstreamWriteValue_flags_enum}
  CUstreamWriteValue_flags_enum: {unsupported: *stream-feature, form: enum}
  CUsurfObject: {hip: hipSurfaceObject_t, type: CUsurfObject_v1}
  CUsurfObject_v1: {hip: hipSurfaceObject_t, type: "unsigned long long"}
  CUsurfref: {unsupported: *textures-lack, type: "CUsurfref_st *"}
  CUsurfref_st: {unsupported: *textures-lack, form: struct}
  CUsynchronizationPolicy: {hip: hipSynchronizationPolicy, type: CUsynchronizationPolicy_enum, since: "7.1", proof: amd}
  CUsynchronizationPolicy_enum: {hip: hipSynchronizationPolicy, form: enum, since: "7.1", proof: amd}
  CUtensorMap: {unsupported: *tensor-memory, type: CUtensorMap_st}
  CUtensorMap_st: {unsupported: *tensor-memory, form: struct}
  CUtensorMapDataType: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum}
  CUtensorMapDataType_enum: {unsupported: *tensor-memory, form: enum}
  CUtensorMapFloatOOBfill: {unsupported: *tensor-memory, type: CUtensorMapFloatOOBfill_enum}
  CUtensorMapFloatOOBfill_enum: {unsupported: *tensor-memory, form: enum}
  CUtensorMapIm2ColWideMode: {unsupported: *tensor-memory, type: CUtensorMapIm2ColWideMode_enum}
  CUtensorMapIm2ColWideMode_enum: {unsupported: *tensor-memory, form: enum}
  CUtensorMapInterleave: {unsupported: *tensor-memory, type: CUtensorMapInterleave_enum}
  CUtensorMapInterleave_enum: {unsupported: *tensor-memory, form: enum}
  CUtensorMapL2promotion: {unsupported: *tensor-memory, type: CUtensorMapL2promotion_enum}
  CUtensorMapL2promotion_enum: {unsupported: *tensor-memory, form: enum}
  CUtensorMapSwizzle: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum}
  CUtensorMapSwizzle_enum: {unsupported: *tensor-memory, form: enum}
  CUtexObject: {hip: hipTextureObject_t, type: CUtexObject_v1}
  CUtexObject_v1: {hip: hipTextureObject_t, type: "unsigned long long"}
  CUtexref: {hip: hipTexRef, type: "CUtexref_st *"}
  CUtexref_st: {hip: textureReference, form: struct, platforms: [amd]}
  cuuint32_t: {hip: uint32_t, type: "unsigned int"}
  cuuint64_t: {hip: uint64_t, type: "unsigned long"}
  CUuserObject: {hip: hipUserObject_t, type: "CUuserObject_st *"}
  CUuserObject_flags: {hip: hipUserObjectFlags, type: CUuserObject_flags_enum}
  CUuserObject_flags_enum: {hip: hipUserObjectFlags, form: enum, tagless: true}
  CUuserObjectRetain_flags: {hip: hipUserObjectRetainFlags, type: CUuserObjectRetain_flags_enum}
  CUuserObjectRetain_flags_enum: {hip: hipUserObjectRetainFlags, form: enum, tagless: true}
  PFN_cuArray3DCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArray3DCreate_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArray3DGetDescriptor: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArray3DGetDescriptor_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayCreate_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayDestroy_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayGetDescriptor: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayGetDescriptor_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayGetMemoryRequirements: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayGetMemoryRequirements_v11060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayGetPlane: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayGetPlane_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuArrayGetSparseProperties: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuArrayGetSparseProperties_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessCheckpoint_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessGetRestoreThreadId_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessGetState_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessLock_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessRestore_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCheckpointProcessUnlock_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCoredumpGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCoredumpGetAttribute_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCoredumpGetAttributeGlobal: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCoredumpGetAttributeGlobal_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCoredumpSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCoredumpSetAttribute_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCoredumpSetAttributeGlobal: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCoredumpSetAttributeGlobal_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxAttach: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxAttach_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxCreate_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxCreate_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxCreate_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxDestroy_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxDetach: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxDetach_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxDisablePeerAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxDisablePeerAccess_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxEnablePeerAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxEnablePeerAccess_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxFromGreenCtx: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxFromGreenCtx_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetApiVersion: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetApiVersion_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetCacheConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetCacheConfig_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetCurrent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetCurrent_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetDevice: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetDevice_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetDevice_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetDevResource: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetDevResource_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetExecAffinity: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetExecAffinity_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetFlags_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetId: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetId_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetLimit: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetLimit_v3010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetSharedMemConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetSharedMemConfig_v4020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxGetStreamPriorityRange: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxGetStreamPriorityRange_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxPopCurrent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxPopCurrent_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxPushCurrent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxPushCurrent_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxRecordEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxRecordEvent_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxResetPersistingL2Cache: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxResetPersistingL2Cache_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSetCacheConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSetCacheConfig_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSetCurrent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSetCurrent_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSetFlags_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSetLimit: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSetLimit_v3010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSetSharedMemConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSetSharedMemConfig_v4020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSynchronize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxSynchronize_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxSynchronize_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuCtxWaitEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuCtxWaitEvent_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDestroyExternalMemory: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDestroyExternalMemory_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDestroyExternalSemaphore: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDestroyExternalSemaphore_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceCanAccessPeer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceCanAccessPeer_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceComputeCapability: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceComputeCapability_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGet: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGet_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetAttribute_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetByPCIBusId: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetByPCIBusId_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetCount: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetCount_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetDefaultMemPool: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetDefaultMemPool_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetDevResource: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetDevResource_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetExecAffinitySupport: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetExecAffinitySupport_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetGraphMemAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetGraphMemAttribute_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetHostAtomicCapabilities_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetLuid: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetLuid_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetMemPool: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetMemPool_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetName: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetName_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetNvSciSyncAttributes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetNvSciSyncAttributes_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetP2PAtomicCapabilities_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetP2PAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetP2PAttribute_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetPCIBusId: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetPCIBusId_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetProperties: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetProperties_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetTexture1DLinearMaxWidth: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetTexture1DLinearMaxWidth_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetUuid: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGetUuid_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGetUuid_v9020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceGraphMemTrim: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceGraphMemTrim_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevicePrimaryCtxGetState: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevicePrimaryCtxGetState_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevicePrimaryCtxRelease: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevicePrimaryCtxRelease_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevicePrimaryCtxReset: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevicePrimaryCtxReset_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevicePrimaryCtxRetain: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevicePrimaryCtxRetain_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevicePrimaryCtxSetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevicePrimaryCtxSetFlags_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceRegisterAsyncNotification: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceRegisterAsyncNotification_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceSetGraphMemAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceSetGraphMemAttribute_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceSetMemPool: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceSetMemPool_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceTotalMem: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceTotalMem_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDeviceUnregisterAsyncNotification: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDeviceUnregisterAsyncNotification_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevResourceGenerateDesc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevResourceGenerateDesc_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDevSmResourceSplitByCount: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDevSmResourceSplitByCount_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuDriverGetVersion: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuDriverGetVersion_v2020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamConsumerAcquireFrame: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamConsumerAcquireFrame_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamConsumerConnect: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamConsumerConnect_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamConsumerConnectWithFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamConsumerConnectWithFlags_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamConsumerDisconnect: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamConsumerDisconnect_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamConsumerReleaseFrame: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamConsumerReleaseFrame_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamProducerConnect: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamProducerConnect_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamProducerDisconnect: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamProducerDisconnect_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamProducerPresentFrame: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamProducerPresentFrame_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEGLStreamProducerReturnFrame: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEGLStreamProducerReturnFrame_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventCreate_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventCreateFromEGLSync: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventCreateFromEGLSync_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventDestroy_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventElapsedTime: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventElapsedTime_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventElapsedTime_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventQuery: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventQuery_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventRecord_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventRecord_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuEventRecordWithFlags_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuEventRecordWithFlags_v11010_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuEventSynchronize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuEventSynchronize_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuExternalMemoryGetMappedBuffer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuExternalMemoryGetMappedBuffer_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuExternalMemoryGetMappedMipmappedArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuExternalMemoryGetMappedMipmappedArray_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFlushGPUDirectRDMAWrites: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFlushGPUDirectRDMAWrites_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncGetAttribute_v2020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncGetModule: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncGetModule_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncGetName: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncGetName_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncGetParamInfo: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncGetParamInfo_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncIsLoaded: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncIsLoaded_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncLoad: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncLoad_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncSetAttribute_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncSetBlockShape: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncSetBlockShape_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncSetCacheConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncSetCacheConfig_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncSetSharedMemConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncSetSharedMemConfig_v4020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuFuncSetSharedSize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuFuncSetSharedSize_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGetErrorName: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGetErrorName_v6000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGetErrorString: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGetErrorString_v6000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGetExportTable: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGetExportTable_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGetProcAddress: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGetProcAddress_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGetProcAddress_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLCtxCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLCtxCreate_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLGetDevices: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLGetDevices_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLInit: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLInit_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLMapBufferObject_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLMapBufferObject_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLMapBufferObjectAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLMapBufferObjectAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGLRegisterBufferObject: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLRegisterBufferObject_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLSetBufferObjectMapFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLSetBufferObjectMapFlags_v2030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLUnmapBufferObject: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLUnmapBufferObject_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLUnmapBufferObjectAsync: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLUnmapBufferObjectAsync_v2030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGLUnregisterBufferObject: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGLUnregisterBufferObject_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddBatchMemOpNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddBatchMemOpNode_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddChildGraphNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddChildGraphNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddDependencies: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddDependencies_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddDependencies_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddEmptyNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddEmptyNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddEventRecordNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddEventRecordNode_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddEventWaitNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddEventWaitNode_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddExternalSemaphoresSignalNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddExternalSemaphoresSignalNode_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddExternalSemaphoresWaitNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddExternalSemaphoresWaitNode_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddHostNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddHostNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddKernelNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddKernelNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddKernelNode_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddMemAllocNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddMemAllocNode_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddMemcpyNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddMemcpyNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddMemFreeNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddMemFreeNode_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddMemsetNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddMemsetNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphAddNode_v12020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphAddNode_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphBatchMemOpNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphBatchMemOpNodeGetParams_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphBatchMemOpNodeSetParams_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphChildGraphNodeGetGraph: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphChildGraphNodeGetGraph_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphClone: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphClone_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphConditionalHandleCreate_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphCreate_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphDebugDotPrint: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphDebugDotPrint_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphDestroy_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphDestroyNode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphDestroyNode_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphEventRecordNodeGetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphEventRecordNodeGetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphEventRecordNodeSetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphEventRecordNodeSetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphEventWaitNodeGetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphEventWaitNodeGetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphEventWaitNodeSetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphEventWaitNodeSetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecBatchMemOpNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecBatchMemOpNodeSetParams_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecChildGraphNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecChildGraphNodeSetParams_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecDestroy_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecEventRecordNodeSetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecEventRecordNodeSetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecEventWaitNodeSetEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecEventWaitNodeSetEvent_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecExternalSemaphoresSignalNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecExternalSemaphoresSignalNodeSetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecExternalSemaphoresWaitNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecExternalSemaphoresWaitNodeSetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecGetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecGetFlags_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecHostNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecHostNodeSetParams_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecKernelNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecKernelNodeSetParams_v10010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecKernelNodeSetParams_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecMemcpyNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecMemcpyNodeSetParams_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecMemsetNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecMemsetNodeSetParams_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecNodeSetParams_v12020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecUpdate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExecUpdate_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExecUpdate_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExternalSemaphoresSignalNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExternalSemaphoresSignalNodeGetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExternalSemaphoresSignalNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExternalSemaphoresSignalNodeSetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExternalSemaphoresWaitNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExternalSemaphoresWaitNodeGetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphExternalSemaphoresWaitNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphExternalSemaphoresWaitNodeSetParams_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphGetEdges: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphGetEdges_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphGetEdges_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphGetNodes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphGetNodes_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphGetRootNodes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphGetRootNodes_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphHostNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphHostNodeGetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphHostNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphHostNodeSetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsEGLRegisterImage: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsEGLRegisterImage_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsGLRegisterBuffer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsGLRegisterBuffer_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsGLRegisterImage: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsGLRegisterImage_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsMapResources_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsMapResources_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGraphicsResourceGetMappedEglFrame: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsResourceGetMappedEglFrame_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsResourceGetMappedMipmappedArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsResourceGetMappedMipmappedArray_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsResourceGetMappedPointer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsResourceGetMappedPointer_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsResourceSetMapFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsResourceSetMapFlags_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsSubResourceGetMappedArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsSubResourceGetMappedArray_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsUnmapResources_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsUnmapResources_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGraphicsUnregisterResource: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsUnregisterResource_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsVDPAURegisterOutputSurface: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsVDPAURegisterOutputSurface_v3010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphicsVDPAURegisterVideoSurface: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphicsVDPAURegisterVideoSurface_v3010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphInstantiate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphInstantiateWithFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphInstantiateWithFlags_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphInstantiateWithParams_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphInstantiateWithParams_v12000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeCopyAttributes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphKernelNodeCopyAttributes_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphKernelNodeGetAttribute_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphKernelNodeGetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeGetParams_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphKernelNodeSetAttribute_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphKernelNodeSetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphKernelNodeSetParams_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphLaunch_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphLaunch_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGraphMemAllocNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemAllocNodeGetParams_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphMemcpyNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemcpyNodeGetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphMemcpyNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemcpyNodeSetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphMemFreeNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemFreeNodeGetParams_v11040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphMemsetNodeGetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemsetNodeGetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphMemsetNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphMemsetNodeSetParams_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeFindInClone: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeFindInClone_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetDependencies: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeGetDependencies_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetDependencies_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetDependentNodes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeGetDependentNodes_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetDependentNodes_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetEnabled: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeGetEnabled_v11060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeGetType: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeGetType_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeSetEnabled: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeSetEnabled_v11060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphNodeSetParams: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphNodeSetParams_v12020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphReleaseUserObject: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphReleaseUserObject_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphRemoveDependencies: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphRemoveDependencies_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphRemoveDependencies_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphRetainUserObject: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGraphRetainUserObject_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphUpload_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGraphUpload_v11010_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxCreate_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxDestroy_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxGetDevResource: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxGetDevResource_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxGetId_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxRecordEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxRecordEvent_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxStreamCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxStreamCreate_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuGreenCtxWaitEvent: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuGreenCtxWaitEvent_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuImportExternalMemory: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuImportExternalMemory_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuImportExternalSemaphore: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuImportExternalSemaphore_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuInit: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuInit_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuIpcCloseMemHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuIpcCloseMemHandle_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuIpcGetEventHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuIpcGetEventHandle_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuIpcGetMemHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuIpcGetMemHandle_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuIpcOpenEventHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuIpcOpenEventHandle_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuIpcOpenMemHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuIpcOpenMemHandle_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelGetAttribute_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelGetFunction: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelGetFunction_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelGetLibrary: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelGetLibrary_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelGetName: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelGetName_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelGetParamInfo: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelGetParamInfo_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelSetAttribute_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuKernelSetCacheConfig: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuKernelSetCacheConfig_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunch: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLaunch_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchCooperativeKernel_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchCooperativeKernel_v9000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuLaunchCooperativeKernelMultiDevice: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLaunchCooperativeKernelMultiDevice_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchGrid: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLaunchGrid_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchGridAsync: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLaunchGridAsync_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchHostFunc_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchHostFunc_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuLaunchKernel_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchKernel_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuLaunchKernelEx_v11060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLaunchKernelEx_v11060_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuLibraryEnumerateKernels: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryEnumerateKernels_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetGlobal: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetGlobal_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetKernel: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetKernel_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetKernelCount: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetKernelCount_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetManaged: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetManaged_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetModule: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetModule_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryGetUnifiedFunction: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryGetUnifiedFunction_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryLoadData: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryLoadData_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryLoadFromFile: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryLoadFromFile_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLibraryUnload: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLibraryUnload_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLinkAddData: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLinkAddData_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLinkAddFile: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLinkAddFile_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLinkComplete: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLinkComplete_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLinkCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLinkCreate_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLinkDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuLinkDestroy_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLogsCurrent_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLogsDumpToFile_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLogsDumpToMemory_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLogsRegisterCallback_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuLogsUnregisterCallback_v12090: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAddressFree: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAddressFree_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAddressReserve: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAddressReserve_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAdvise: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAdvise_v12020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAdvise_v2: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAdvise_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAlloc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAlloc_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAllocAsync_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAllocAsync_v11020_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemAllocFromPoolAsync_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAllocFromPoolAsync_v11020_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemAllocHost: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAllocHost_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAllocManaged: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAllocManaged_v6000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemAllocPitch: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemAllocPitch_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemBatchDecompressAsync_v12060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemBatchDecompressAsync_v12060_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2D_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2D_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2DAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2DAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2DUnaligned_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy2DUnaligned_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3D_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3D_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DBatchAsync_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DBatchAsync_v12080_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DBatchAsync_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DBatchAsync_v13000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DPeer_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DPeer_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DPeerAsync_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy3DPeerAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpy_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpy_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAsync_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoA_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoA_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoD_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoD_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoH_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoH_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoHAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyAtoHAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyBatchAsync_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyBatchAsync_v12080_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyBatchAsync_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyBatchAsync_v13000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoA_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoA_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoD_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoD_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoDAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoDAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoH_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoH_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoHAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyDtoHAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoA_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoA_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoAAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoAAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoD_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoD_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoDAsync_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyHtoDAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemcpyPeer_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyPeer_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyPeerAsync_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemcpyPeerAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemCreate_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemDiscardAndPrefetchBatchAsync_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemDiscardAndPrefetchBatchAsync_v13000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemDiscardBatchAsync_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemDiscardBatchAsync_v13000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemExportToShareableHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemExportToShareableHandle_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemFree: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemFree_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemFreeAsync_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemFreeAsync_v11020_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemFreeHost: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemFreeHost_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetAccess_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetAddressRange: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetAddressRange_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetAllocationGranularity: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetAllocationGranularity_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetAllocationPropertiesFromHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetAllocationPropertiesFromHandle_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetDefaultMemPool_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetHandleForAddressRange: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetHandleForAddressRange_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetInfo: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemGetInfo_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemGetMemPool_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemHostAlloc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemHostAlloc_v2020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemHostGetDevicePointer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemHostGetDevicePointer_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemHostGetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemHostGetFlags_v2030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemHostRegister: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemHostRegister_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemHostUnregister: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemHostUnregister_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemImportFromShareableHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemImportFromShareableHandle_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemMap: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemMap_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemMapArrayAsync_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemMapArrayAsync_v11010_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemPoolCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolCreate_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolDestroy_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolExportPointer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolExportPointer_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolExportToShareableHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolExportToShareableHandle_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolGetAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolGetAccess_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolGetAttribute_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolImportFromShareableHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolImportFromShareableHandle_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolImportPointer: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolImportPointer_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolSetAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolSetAccess_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolSetAttribute_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPoolTrimTo: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemPoolTrimTo_v11020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchAsync_v12020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchAsync_v12020_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchAsync_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchAsync_v8000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchBatchAsync_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemPrefetchBatchAsync_v13000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemRangeGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemRangeGetAttribute_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemRangeGetAttributes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemRangeGetAttributes_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemRelease: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemRelease_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemRetainAllocationHandle: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemRetainAllocationHandle_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemSetAccess: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemSetAccess_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD16_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD16_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD16Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD16Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D16_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D16_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D16Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D16Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D32_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D32_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D32Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D32Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D8_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D8_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D8Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD2D8Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemsetD32_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD32_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD32Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD32Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemsetD8_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD8_v7000_ptds: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD8Async_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemsetD8Async_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuMemSetMemPool_v13000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMemUnmap: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMemUnmap_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMipmappedArrayCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMipmappedArrayCreate_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMipmappedArrayDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMipmappedArrayDestroy_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMipmappedArrayGetLevel: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMipmappedArrayGetLevel_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMipmappedArrayGetMemoryRequirements: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMipmappedArrayGetMemoryRequirements_v11060: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMipmappedArrayGetSparseProperties: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMipmappedArrayGetSparseProperties_v11010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleEnumerateFunctions: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleEnumerateFunctions_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetFunction: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetFunction_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetFunctionCount: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetFunctionCount_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetGlobal: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetGlobal_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetLoadingMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetLoadingMode_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetSurfRef: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetSurfRef_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleGetTexRef: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleGetTexRef_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleLoad: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleLoad_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleLoadData: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleLoadData_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleLoadDataEx: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleLoadDataEx_v2010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleLoadFatBinary: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleLoadFatBinary_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuModuleUnload: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuModuleUnload_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastAddDevice: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastAddDevice_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastBindAddr: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastBindAddr_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastBindMem: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastBindMem_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastCreate_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastGetGranularity: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastGetGranularity_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuMulticastUnbind: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuMulticastUnbind_v12010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyAvailableDynamicSMemPerBlock: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyAvailableDynamicSMemPerBlock_v10020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxActiveClusters: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxActiveClusters_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxPotentialBlockSize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxPotentialBlockSize_v6050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxPotentialBlockSizeWithFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxPotentialBlockSizeWithFlags_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuOccupancyMaxPotentialClusterSize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuOccupancyMaxPotentialClusterSize_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuParamSetf: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuParamSetf_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuParamSeti: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuParamSeti_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuParamSetSize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuParamSetSize_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuParamSetTexRef: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuParamSetTexRef_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuParamSetv: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuParamSetv_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuPointerGetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuPointerGetAttribute_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuPointerGetAttributes: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuPointerGetAttributes_v7000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuPointerSetAttribute: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuPointerSetAttribute_v6000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuProfilerInitialize: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuProfilerInitialize_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuProfilerStart: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuProfilerStart_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuProfilerStop: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuProfilerStop_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSignalExternalSemaphoresAsync_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSignalExternalSemaphoresAsync_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamAddCallback_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamAddCallback_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamAttachMemAsync_v6000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamAttachMemAsync_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamBatchMemOp_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamBatchMemOp_v11070_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamBatchMemOp_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamBatchMemOp_v8000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamBeginCapture_v10010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamBeginCapture_v10010_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamBeginCaptureToGraph_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamBeginCaptureToGraph_v12030_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamCopyAttributes_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamCopyAttributes_v11000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuStreamCreate_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamCreateWithPriority: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuStreamCreateWithPriority_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuStreamDestroy_v4000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamEndCapture_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamEndCapture_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetAttribute_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetAttribute_v11000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v10010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v10010_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v11030_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCaptureInfo_v12030_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCtx_v12050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCtx_v12050_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCtx_v9020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetCtx_v9020_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetDevice_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetDevice_v12080_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetFlags_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetFlags_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetGreenCtx: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuStreamGetGreenCtx_v12040: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetId_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetId_v12000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamGetPriority_v5050: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamGetPriority_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamIsCapturing_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamIsCapturing_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamQuery_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamQuery_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamSetAttribute_v11000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamSetAttribute_v11000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamSynchronize_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamSynchronize_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamUpdateCaptureDependencies_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamUpdateCaptureDependencies_v11030_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamUpdateCaptureDependencies_v12030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamUpdateCaptureDependencies_v12030_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitEvent_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitEvent_v7000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue32_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue32_v11070_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue32_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue32_v8000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue64_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue64_v11070_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue64_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWaitValue64_v9000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue32_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue32_v11070_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue32_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue32_v8000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue64_v11070: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue64_v11070_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue64_v9000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuStreamWriteValue64_v9000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}
  PFN_cuSurfObjectCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuSurfObjectCreate_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSurfObjectDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuSurfObjectDestroy_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSurfObjectGetResourceDesc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuSurfObjectGetResourceDesc_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSurfRefGetArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuSurfRefGetArray_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuSurfRefSetArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuSurfRefSetArray_v3000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTensorMapEncodeIm2col: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTensorMapEncodeIm2col_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTensorMapEncodeIm2colWide_v12080: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTensorMapEncodeTiled: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTensorMapEncodeTiled_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTensorMapReplaceAddress: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTensorMapReplaceAddress_v12000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexObjectCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexObjectCreate_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexObjectDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexObjectDestroy_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexObjectGetResourceDesc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexObjectGetResourceDesc_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexObjectGetResourceViewDesc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexObjectGetResourceViewDesc_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexObjectGetTextureDesc: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexObjectGetTextureDesc_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefCreate_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefDestroy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefDestroy_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetAddress: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetAddress_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetAddressMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetAddressMode_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetArray_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetBorderColor: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetBorderColor_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetFilterMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetFilterMode_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetFlags_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetFormat: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetFormat_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetMaxAnisotropy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetMaxAnisotropy_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetMipmapFilterMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetMipmapFilterMode_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetMipmapLevelBias: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetMipmapLevelBias_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetMipmapLevelClamp: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetMipmapLevelClamp_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefGetMipmappedArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefGetMipmappedArray_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetAddress: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetAddress2D: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetAddress2D_v4010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetAddress_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetAddressMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetAddressMode_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetArray_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetBorderColor: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetBorderColor_v8000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetFilterMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetFilterMode_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetFlags: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetFlags_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetFormat: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetFormat_v2000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetMaxAnisotropy: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetMaxAnisotropy_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetMipmapFilterMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetMipmapFilterMode_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetMipmapLevelBias: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetMipmapLevelBias_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetMipmapLevelClamp: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetMipmapLevelClamp_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuTexRefSetMipmappedArray: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuTexRefSetMipmappedArray_v5000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuThreadExchangeStreamCaptureMode: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuThreadExchangeStreamCaptureMode_v10010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuUserObjectCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuUserObjectCreate_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuUserObjectRelease: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuUserObjectRelease_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuUserObjectRetain: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuUserObjectRetain_v11030: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuVDPAUCtxCreate: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuVDPAUCtxCreate_v3020: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuVDPAUGetDevice: {unsupported: *declare-function, type: "CUresult (*)(...)", cuda_removed: "13.0"}
  PFN_cuVDPAUGetDevice_v3010: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuWaitExternalSemaphoresAsync_v10000: {unsupported: *declare-function, type: "CUresult (*)(...)"}
  PFN_cuWaitExternalSemaphoresAsync_v10000_ptsz: {unsupported: *function-without, type: "CUresult (*)(...)"}

constants:
  CUDA_ARRAY3D_2DARRAY: {unsupported: *textures-lack, value: 1}
  CUDA_ARRAY3D_COLOR_ATTACHMENT: {unsupported: *textures-lack, value: 32}
  CUDA_ARRAY3D_CUBEMAP: {hip: hipArrayCubemap, value: 4}
  CUDA_ARRAY3D_DEFERRED_MAPPING: {unsupported: *sparse-deferred, value: 128}
  CUDA_ARRAY3D_DEPTH_TEXTURE: {unsupported: *textures-lack, value: 16}
  CUDA_ARRAY3D_LAYERED: {hip: hipArrayLayered, value: 1}
  CUDA_ARRAY3D_SPARSE: {unsupported: *sparse-deferred, value: 64}
  CUDA_ARRAY3D_SURFACE_LDST: {hip: hipArraySurfaceLoadStore, value: 2}
  CUDA_ARRAY3D_TEXTURE_GATHER: {hip: hipArrayTextureGather, value: 8}
  CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: {unsupported: *textures-lack, value: 256}
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: {hip: hipCooperativeLaunchMultiDeviceNoPostSync, value: 2}
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: {hip: hipCooperativeLaunchMultiDeviceNoPreSync, value: 1}
  CUDA_EXTERNAL_MEMORY_DEDICATED: {hip: hipExternalMemoryDedicated, value: 1, platforms: [amd]}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: {unsupported: *nvsci-share, value: 1}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: {unsupported: *nvsci-share, value: 2}
  CUDA_NVSCISYNC_ATTR_SIGNAL: {unsupported: *nvsci-share, value: 1}
  CUDA_NVSCISYNC_ATTR_WAIT: {unsupported: *nvsci-share, value: 2}
  CUDA_VERSION: {value: 12060, adapter: platform-macro, proof: none, note: "HIP does not define it on AMD, where a test of it takes the other branch; HIP_VERSION has another scale"}
  CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: {unsupported: *sparse-deferred, value: 1}
  CU_COMPUTEMODE_EXCLUSIVE: {hip: hipComputeModeExclusive, type: int, cuda_removed: "8.0"}
  CU_COMPUTE_ACCELERATED_TARGET_BASE: {unsupported: *compile-ptx, value: 65536}
  CU_COMPUTE_FAMILY_TARGET_BASE: {unsupported: *compile-ptx, value: 131072}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2: {unsupported: &query-look "HIP cannot query this; look for a field of hipDeviceProp_t, or treat the feature as absent", type: int, cuda_removed: "12.0", proof: none}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS: {unsupported: *query-look, type: int, cuda_removed: "12.0", proof: none}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2: {unsupported: *query-look, type: int, cuda_removed: "12.0", proof: none}
  CU_DEVICE_P2P_ATTRIBUTE_ARRAY_ACCESS_ACCESS_SUPPORTED: {hip: hipDevP2PAttrHipArrayAccessSupported, type: int, cuda_removed: "10.1"}
  CU_DEV_RESOURCE_TYPE_MAX: {unsupported: *green-contexts, type: int, proof: none}
  CU_GRAPH_COND_ASSIGN_DEFAULT: {unsupported: *graphs-conditional, value: 1}
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: {hip: hipGraphKernelNodePortDefault, value: 0, since: "6.2", platforms: [amd]}
  CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: {hip: hipGraphKernelNodePortLaunchCompletion, value: 2, since: "6.2", platforms: [amd]}
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: {hip: hipGraphKernelNodePortProgrammatic, value: 1, since: "6.2", platforms: [amd]}
  CU_GRAPH_NODE_TYPE_COUNT: {hip: hipGraphNodeTypeCount, type: int, cuda_removed: "11.0"}
  CU_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE, value: 64, platforms: [amd]}
  CU_LAUNCH_ATTRIBUTE_MAX: {unsupported: &launch-hiplaunchkernel "launch with hipLaunchKernel or hipLaunchCooperativeKernel, without launch attributes", type: int, proof: none}
  CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: {unsupported: *counterpart-remove, value: 1}
  CU_LAUNCH_PARAM_BUFFER_POINTER: {hip: HIP_LAUNCH_PARAM_BUFFER_POINTER, type: "void *", value: 1}
  CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: {unsupported: *memory-feature, value: 1}
  CU_LAUNCH_PARAM_BUFFER_SIZE: {hip: HIP_LAUNCH_PARAM_BUFFER_SIZE, type: "void *", value: 2}
  CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: {unsupported: *counterpart-remove, value: 2}
  CU_LAUNCH_PARAM_END: {hip: HIP_LAUNCH_PARAM_END, type: "void *", value: 0, hip_value: 3}
  CU_LAUNCH_PARAM_END_AS_INT: {unsupported: *counterpart-remove, value: 0}
  CU_MEMHOSTALLOC_DEVICEMAP: {hip: hipHostMallocMapped, value: 2}
  CU_MEMHOSTALLOC_PORTABLE: {hip: hipHostMallocPortable, value: 1}
  CU_MEMHOSTALLOC_WRITECOMBINED: {hip: hipHostMallocWriteCombined, value: 4}
  CU_MEMHOSTREGISTER_DEVICEMAP: {hip: hipHostRegisterMapped, value: 2}
  CU_MEMHOSTREGISTER_IOMEMORY: {hip: hipHostRegisterIoMemory, value: 4}
  CU_MEMHOSTREGISTER_PORTABLE: {hip: hipHostRegisterPortable, value: 1}
  CU_MEMHOSTREGISTER_READ_ONLY: {hip: hipHostRegisterReadOnly, value: 8}
  CU_MEM_CREATE_USAGE_HW_DECOMPRESS: {unsupported: *decompression-engine, value: 2}
  CU_MEM_CREATE_USAGE_TILE_POOL: {unsupported: *memory-feature, value: 1}
  CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: {unsupported: *decompression-engine, value: 2}
  CU_PARAM_TR_DEFAULT: {unsupported: *counterpart-remove, value: -1}
  CU_TARGET_COMPUTE_10: {unsupported: *compile-ptx, type: int, cuda_removed: "9.0", proof: none}
  CU_TARGET_COMPUTE_101: {unsupported: *compile-ptx, type: int, cuda_removed: "13.0", proof: none}
  CU_TARGET_COMPUTE_101A: {unsupported: *compile-ptx, type: int, cuda_removed: "13.0", proof: none}
  CU_TARGET_COMPUTE_101F: {unsupported: *compile-ptx, type: int, cuda_removed: "13.0", proof: none}
  CU_TARGET_COMPUTE_11: {unsupported: *compile-ptx, type: int, cuda_removed: "9.0", proof: none}
  CU_TARGET_COMPUTE_12: {unsupported: *compile-ptx, type: int, cuda_removed: "9.0", proof: none}
  CU_TARGET_COMPUTE_13: {unsupported: *compile-ptx, type: int, cuda_removed: "9.0", proof: none}
  CU_TARGET_COMPUTE_20: {unsupported: *compile-ptx, type: int, cuda_removed: "12.0", proof: none}
  CU_TARGET_COMPUTE_21: {unsupported: *compile-ptx, type: int, cuda_removed: "12.0", proof: none}
  CU_TARGET_COMPUTE_73: {unsupported: *compile-ptx, type: int, cuda_removed: "10.0", proof: none}
  CU_TENSOR_MAP_NUM_QWORDS: {unsupported: *tensor-memory, value: 16}
  CU_TRSA_OVERRIDE_FORMAT: {hip: HIP_TRSA_OVERRIDE_FORMAT, value: 1}
  CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: {unsupported: *textures-lack, value: 32}
  CU_TRSF_NORMALIZED_COORDINATES: {hip: HIP_TRSF_NORMALIZED_COORDINATES, value: 2}
  CU_TRSF_READ_AS_INTEGER: {hip: HIP_TRSF_READ_AS_INTEGER, value: 1}
  CU_TRSF_SEAMLESS_CUBEMAP: {unsupported: *textures-lack, value: 64}
  CU_TRSF_SRGB: {hip: HIP_TRSF_SRGB, value: 16}
  NVCL_CTX_SCHED_AUTO: {unsupported: *one-context, type: cl_context_flags_enum, value: 0}
  NVCL_CTX_SCHED_SPIN: {unsupported: *one-context, type: cl_context_flags_enum, value: 1}
  NVCL_CTX_SCHED_YIELD: {unsupported: *one-context, type: cl_context_flags_enum, value: 2}
  NVCL_CTX_SCHED_BLOCKING_SYNC: {unsupported: *one-context, type: cl_context_flags_enum, value: 4}
  NVCL_EVENT_SCHED_AUTO: {unsupported: *stream-feature, type: cl_event_flags_enum, value: 0}
  NVCL_EVENT_SCHED_SPIN: {unsupported: *stream-feature, type: cl_event_flags_enum, value: 1}
  NVCL_EVENT_SCHED_YIELD: {unsupported: *stream-feature, type: cl_event_flags_enum, value: 2}
  NVCL_EVENT_SCHED_BLOCKING_SYNC: {unsupported: *stream-feature, type: cl_event_flags_enum, value: 4}
  CU_ACCESS_PROPERTY_NORMAL: {hip: hipAccessPropertyNormal, type: CUaccessProperty_enum, value: 0}
  CU_ACCESS_PROPERTY_STREAMING: {hip: hipAccessPropertyStreaming, type: CUaccessProperty_enum, value: 1}
  CU_ACCESS_PROPERTY_PERSISTING: {hip: hipAccessPropertyPersisting, type: CUaccessProperty_enum, value: 2}
  CU_TR_ADDRESS_MODE_WRAP: {hip: HIP_TR_ADDRESS_MODE_WRAP, type: CUaddress_mode_enum, value: 0}
  CU_TR_ADDRESS_MODE_CLAMP: {hip: HIP_TR_ADDRESS_MODE_CLAMP, type: CUaddress_mode_enum, value: 1}
  CU_TR_ADDRESS_MODE_MIRROR: {hip: HIP_TR_ADDRESS_MODE_MIRROR, type: CUaddress_mode_enum, value: 2}
  CU_TR_ADDRESS_MODE_BORDER: {hip: HIP_TR_ADDRESS_MODE_BORDER, type: CUaddress_mode_enum, value: 3}
  CU_CUBEMAP_FACE_POSITIVE_X: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 0}
  CU_CUBEMAP_FACE_NEGATIVE_X: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 1}
  CU_CUBEMAP_FACE_POSITIVE_Y: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 2}
  CU_CUBEMAP_FACE_NEGATIVE_Y: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 3}
  CU_CUBEMAP_FACE_POSITIVE_Z: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 4}
  CU_CUBEMAP_FACE_NEGATIVE_Z: {unsupported: *counterpart-remove, type: CUarray_cubemap_face_enum, value: 5}
  CU_AD_FORMAT_UNSIGNED_INT8: {hip: HIP_AD_FORMAT_UNSIGNED_INT8, type: CUarray_format_enum, value: 1}
  CU_AD_FORMAT_UNSIGNED_INT16: {hip: HIP_AD_FORMAT_UNSIGNED_INT16, type: CUarray_format_enum, value: 2}
  CU_AD_FORMAT_UNSIGNED_INT32: {hip: HIP_AD_FORMAT_UNSIGNED_INT32, type: CUarray_format_enum, value: 3}
  CU_AD_FORMAT_SIGNED_INT8: {hip: HIP_AD_FORMAT_SIGNED_INT8, type: CUarray_format_enum, value: 8}
  CU_AD_FORMAT_SIGNED_INT16: {hip: HIP_AD_FORMAT_SIGNED_INT16, type: CUarray_format_enum, value: 9}
  CU_AD_FORMAT_SIGNED_INT32: {hip: HIP_AD_FORMAT_SIGNED_INT32, type: CUarray_format_enum, value: 10}
  CU_AD_FORMAT_HALF: {hip: HIP_AD_FORMAT_HALF, type: CUarray_format_enum, value: 16}
  CU_AD_FORMAT_FLOAT: {hip: HIP_AD_FORMAT_FLOAT, type: CUarray_format_enum, value: 32}
  CU_AD_FORMAT_UNORM_INT_101010_2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 80}
  CU_AD_FORMAT_BC1_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 145}
  CU_AD_FORMAT_BC1_UNORM_SRGB: {unsupported: *textures-lack, type: CUarray_format_enum, value: 146}
  CU_AD_FORMAT_BC2_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 147}
  CU_AD_FORMAT_BC2_UNORM_SRGB: {unsupported: *textures-lack, type: CUarray_format_enum, value: 148}
  CU_AD_FORMAT_BC3_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 149}
  CU_AD_FORMAT_BC3_UNORM_SRGB: {unsupported: *textures-lack, type: CUarray_format_enum, value: 150}
  CU_AD_FORMAT_BC4_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 151}
  CU_AD_FORMAT_BC4_SNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 152}
  CU_AD_FORMAT_BC5_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 153}
  CU_AD_FORMAT_BC5_SNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 154}
  CU_AD_FORMAT_BC6H_UF16: {unsupported: *textures-lack, type: CUarray_format_enum, value: 155}
  CU_AD_FORMAT_BC6H_SF16: {unsupported: *textures-lack, type: CUarray_format_enum, value: 156}
  CU_AD_FORMAT_BC7_UNORM: {unsupported: *textures-lack, type: CUarray_format_enum, value: 157}
  CU_AD_FORMAT_BC7_UNORM_SRGB: {unsupported: *textures-lack, type: CUarray_format_enum, value: 158}
  CU_AD_FORMAT_P010: {unsupported: *textures-lack, type: CUarray_format_enum, value: 159}
  CU_AD_FORMAT_P016: {unsupported: *textures-lack, type: CUarray_format_enum, value: 161}
  CU_AD_FORMAT_NV16: {unsupported: *textures-lack, type: CUarray_format_enum, value: 162}
  CU_AD_FORMAT_P210: {unsupported: *textures-lack, type: CUarray_format_enum, value: 163}
  CU_AD_FORMAT_P216: {unsupported: *textures-lack, type: CUarray_format_enum, value: 164}
  CU_AD_FORMAT_YUY2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 165}
  CU_AD_FORMAT_Y210: {unsupported: *textures-lack, type: CUarray_format_enum, value: 166}
  CU_AD_FORMAT_Y216: {unsupported: *textures-lack, type: CUarray_format_enum, value: 167}
  CU_AD_FORMAT_AYUV: {unsupported: *textures-lack, type: CUarray_format_enum, value: 168}
  CU_AD_FORMAT_Y410: {unsupported: *textures-lack, type: CUarray_format_enum, value: 169}
  CU_AD_FORMAT_NV12: {unsupported: *textures-lack, type: CUarray_format_enum, value: 176}
  CU_AD_FORMAT_Y416: {unsupported: *textures-lack, type: CUarray_format_enum, value: 177}
  CU_AD_FORMAT_Y444_PLANAR8: {unsupported: *textures-lack, type: CUarray_format_enum, value: 178}
  CU_AD_FORMAT_Y444_PLANAR10: {unsupported: *textures-lack, type: CUarray_format_enum, value: 179}
  CU_AD_FORMAT_YUV444_8bit_SemiPlanar: {unsupported: *textures-lack, type: CUarray_format_enum, value: 180}
  CU_AD_FORMAT_YUV444_16bit_SemiPlanar: {unsupported: *textures-lack, type: CUarray_format_enum, value: 181}
  CU_AD_FORMAT_UNORM_INT8X1: {unsupported: *textures-lack, type: CUarray_format_enum, value: 192}
  CU_AD_FORMAT_UNORM_INT8X2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 193}
  CU_AD_FORMAT_UNORM_INT8X4: {unsupported: *textures-lack, type: CUarray_format_enum, value: 194}
  CU_AD_FORMAT_UNORM_INT16X1: {unsupported: *textures-lack, type: CUarray_format_enum, value: 195}
  CU_AD_FORMAT_UNORM_INT16X2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 196}
  CU_AD_FORMAT_UNORM_INT16X4: {unsupported: *textures-lack, type: CUarray_format_enum, value: 197}
  CU_AD_FORMAT_SNORM_INT8X1: {unsupported: *textures-lack, type: CUarray_format_enum, value: 198}
  CU_AD_FORMAT_SNORM_INT8X2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 199}
  CU_AD_FORMAT_SNORM_INT8X4: {unsupported: *textures-lack, type: CUarray_format_enum, value: 200}
  CU_AD_FORMAT_SNORM_INT16X1: {unsupported: *textures-lack, type: CUarray_format_enum, value: 201}
  CU_AD_FORMAT_SNORM_INT16X2: {unsupported: *textures-lack, type: CUarray_format_enum, value: 202}
  CU_AD_FORMAT_SNORM_INT16X4: {unsupported: *textures-lack, type: CUarray_format_enum, value: 203}
  CU_AD_FORMAT_MAX: {unsupported: *textures-lack, type: CUarray_format_enum, value: 2147483647}
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: {hip: hipArraySparseSubresourceTypeSparseLevel, type: CUarraySparseSubresourceType_enum, value: 0}
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: {hip: hipArraySparseSubresourceTypeMiptail, type: CUarraySparseSubresourceType_enum, value: 1}
  CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET: {unsupported: *sends-notices, type: CUasyncNotificationType_enum, value: 1}
  CU_ATOMIC_OPERATION_INTEGER_ADD: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 0}
  CU_ATOMIC_OPERATION_INTEGER_MIN: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 1}
  CU_ATOMIC_OPERATION_INTEGER_MAX: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 2}
  CU_ATOMIC_OPERATION_INTEGER_INCREMENT: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 3}
  CU_ATOMIC_OPERATION_INTEGER_DECREMENT: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 4}
  CU_ATOMIC_OPERATION_AND: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 5}
  CU_ATOMIC_OPERATION_OR: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 6}
  CU_ATOMIC_OPERATION_XOR: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 7}
  CU_ATOMIC_OPERATION_EXCHANGE: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 8}
  CU_ATOMIC_OPERATION_CAS: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 9}
  CU_ATOMIC_OPERATION_FLOAT_ADD: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 10}
  CU_ATOMIC_OPERATION_FLOAT_MIN: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 11}
  CU_ATOMIC_OPERATION_FLOAT_MAX: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 12}
  CU_ATOMIC_OPERATION_MAX: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperation_enum, value: 13}
  CU_ATOMIC_CAPABILITY_SIGNED: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 1}
  CU_ATOMIC_CAPABILITY_UNSIGNED: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 2}
  CU_ATOMIC_CAPABILITY_REDUCTION: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 4}
  CU_ATOMIC_CAPABILITY_SCALAR_32: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 8}
  CU_ATOMIC_CAPABILITY_SCALAR_64: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 16}
  CU_ATOMIC_CAPABILITY_SCALAR_128: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 32}
  CU_ATOMIC_CAPABILITY_VECTOR_32x4: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUatomicOperationCapability_enum, value: 64}
  CIG_DATA_TYPE_D3D12_COMMAND_QUEUE: {unsupported: *one-context, type: CUcigDataType_enum, value: 1}
  CIG_DATA_TYPE_NV_BLOB: {unsupported: *one-context, type: CUcigDataType_enum, value: 2}
  CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: {unsupported: *thread-block, type: CUclusterSchedulingPolicy_enum, value: 0}
  CU_CLUSTER_SCHEDULING_POLICY_SPREAD: {unsupported: *thread-block, type: CUclusterSchedulingPolicy_enum, value: 1}
  CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: {unsupported: *thread-block, type: CUclusterSchedulingPolicy_enum, value: 2}
  CU_COMPUTEMODE_DEFAULT: {hip: hipComputeModeDefault, type: CUcomputemode_enum, value: 0}
  CU_COMPUTEMODE_PROHIBITED: {hip: hipComputeModeProhibited, type: CUcomputemode_enum, value: 2}
  CU_COMPUTEMODE_EXCLUSIVE_PROCESS: {hip: hipComputeModeExclusiveProcess, type: CUcomputemode_enum, value: 3}
  CU_COREDUMP_DEFAULT_FLAGS: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 0}
  CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 1}
  CU_COREDUMP_SKIP_GLOBAL_MEMORY: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 2}
  CU_COREDUMP_SKIP_SHARED_MEMORY: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 4}
  CU_COREDUMP_SKIP_LOCAL_MEMORY: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 8}
  CU_COREDUMP_SKIP_ABORT: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 16}
  CU_COREDUMP_SKIP_CONSTBANK_MEMORY: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 32}
  CU_COREDUMP_LIGHTWEIGHT_FLAGS: {unsupported: *debugging-api, type: CUCoredumpGenerationFlags, value: 47}
  CU_COREDUMP_ENABLE_ON_EXCEPTION: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 1}
  CU_COREDUMP_TRIGGER_HOST: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 2}
  CU_COREDUMP_LIGHTWEIGHT: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 3}
  CU_COREDUMP_ENABLE_USER_TRIGGER: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 4}
  CU_COREDUMP_FILE: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 5}
  CU_COREDUMP_PIPE: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 6}
  CU_COREDUMP_GENERATION_FLAGS: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 7}
  CU_COREDUMP_MAX: {unsupported: *debugging-api, type: CUcoredumpSettings_enum, value: 8}
  CU_CTX_SCHED_AUTO: {hip: hipDeviceScheduleAuto, type: CUctx_flags_enum, value: 0}
  CU_CTX_SCHED_SPIN: {hip: hipDeviceScheduleSpin, type: CUctx_flags_enum, value: 1}
  CU_CTX_SCHED_YIELD: {hip: hipDeviceScheduleYield, type: CUctx_flags_enum, value: 2}
  CU_CTX_BLOCKING_SYNC: {hip: hipDeviceScheduleBlockingSync, type: CUctx_flags_enum, value: 4}
  CU_CTX_SCHED_BLOCKING_SYNC: {hip: hipDeviceScheduleBlockingSync, type: CUctx_flags_enum, value: 4}
  CU_CTX_SCHED_MASK: {hip: hipDeviceScheduleMask, type: CUctx_flags_enum, value: 7}
  CU_CTX_MAP_HOST: {hip: hipDeviceMapHost, type: CUctx_flags_enum, value: 8}
  CU_CTX_LMEM_RESIZE_TO_MAX: {hip: hipDeviceLmemResizeToMax, type: CUctx_flags_enum, value: 16}
  CU_CTX_COREDUMP_ENABLE: {unsupported: *debugging-api, type: CUctx_flags_enum, value: 32}
  CU_CTX_USER_COREDUMP_ENABLE: {unsupported: *debugging-api, type: CUctx_flags_enum, value: 64}
  CU_CTX_SYNC_MEMOPS: {unsupported: *one-context, type: CUctx_flags_enum, value: 128}
  CU_CTX_FLAGS_MASK: {unsupported: *one-context, type: CUctx_flags_enum, value: 255}
  CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum, value: 0}
  CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum, value: 1}
  CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE: {unsupported: *memory-feature, type: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum, value: 3}
  CUDA_SUCCESS: {hip: hipSuccess, type: cudaError_enum, value: 0}
  CUDA_ERROR_INVALID_VALUE: {hip: hipErrorInvalidValue, type: cudaError_enum, value: 1}
  CUDA_ERROR_OUT_OF_MEMORY: {hip: hipErrorOutOfMemory, type: cudaError_enum, value: 2}
  CUDA_ERROR_NOT_INITIALIZED: {hip: hipErrorNotInitialized, type: cudaError_enum, value: 3}
  CUDA_ERROR_DEINITIALIZED: {hip: hipErrorDeinitialized, type: cudaError_enum, value: 4}
  CUDA_ERROR_PROFILER_DISABLED: {hip: hipErrorProfilerDisabled, type: cudaError_enum, value: 5}
  CUDA_ERROR_PROFILER_NOT_INITIALIZED: {hip: hipErrorProfilerNotInitialized, type: cudaError_enum, value: 6}
  CUDA_ERROR_PROFILER_ALREADY_STARTED: {hip: hipErrorProfilerAlreadyStarted, type: cudaError_enum, value: 7}
  CUDA_ERROR_PROFILER_ALREADY_STOPPED: {hip: hipErrorProfilerAlreadyStopped, type: cudaError_enum, value: 8}
  CUDA_ERROR_STUB_LIBRARY: {unsupported: &never-returns "HIP never returns this error; remove the case, or test for hipErrorUnknown", type: cudaError_enum, value: 34}
  CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: {unsupported: *never-returns, type: cudaError_enum, value: 36}
  CUDA_ERROR_DEVICE_UNAVAILABLE: {unsupported: *never-returns, type: cudaError_enum, value: 46}
  CUDA_ERROR_NO_DEVICE: {hip: hipErrorNoDevice, type: cudaError_enum, value: 100}
  CUDA_ERROR_INVALID_DEVICE: {hip: hipErrorInvalidDevice, type: cudaError_enum, value: 101}
  CUDA_ERROR_DEVICE_NOT_LICENSED: {unsupported: *never-returns, type: cudaError_enum, value: 102}
  CUDA_ERROR_INVALID_IMAGE: {hip: hipErrorInvalidImage, type: cudaError_enum, value: 200}
  CUDA_ERROR_INVALID_CONTEXT: {hip: hipErrorInvalidContext, type: cudaError_enum, value: 201}
  CUDA_ERROR_CONTEXT_ALREADY_CURRENT: {hip: hipErrorContextAlreadyCurrent, type: cudaError_enum, value: 202}
  CUDA_ERROR_MAP_FAILED: {hip: hipErrorMapFailed, type: cudaError_enum, value: 205}
  CUDA_ERROR_UNMAP_FAILED: {hip: hipErrorUnmapFailed, type: cudaError_enum, value: 206}
  CUDA_ERROR_ARRAY_IS_MAPPED: {hip: hipErrorArrayIsMapped, type: cudaError_enum, value: 207}
  CUDA_ERROR_ALREADY_MAPPED: {hip: hipErrorAlreadyMapped, type: cudaError_enum, value: 208}
  CUDA_ERROR_NO_BINARY_FOR_GPU: {hip: hipErrorNoBinaryForGpu, type: cudaError_enum, value: 209}
  CUDA_ERROR_ALREADY_ACQUIRED: {hip: hipErrorAlreadyAcquired, type: cudaError_enum, value: 210}
  CUDA_ERROR_NOT_MAPPED: {hip: hipErrorNotMapped, type: cudaError_enum, value: 211}
  CUDA_ERROR_NOT_MAPPED_AS_ARRAY: {hip: hipErrorNotMappedAsArray, type: cudaError_enum, value: 212}
  CUDA_ERROR_NOT_MAPPED_AS_POINTER: {hip: hipErrorNotMappedAsPointer, type: cudaError_enum, value: 213}
  CUDA_ERROR_ECC_UNCORRECTABLE: {hip: hipErrorECCNotCorrectable, type: cudaError_enum, value: 214}
  CUDA_ERROR_UNSUPPORTED_LIMIT: {hip: hipErrorUnsupportedLimit, type: cudaError_enum, value: 215}
  CUDA_ERROR_CONTEXT_ALREADY_IN_USE: {hip: hipErrorContextAlreadyInUse, type: cudaError_enum, value: 216}
  CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: {hip: hipErrorPeerAccessUnsupported, type: cudaError_enum, value: 217}
  CUDA_ERROR_INVALID_PTX: {hip: hipErrorInvalidKernelFile, type: cudaError_enum, value: 218}
  CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: {hip: hipErrorInvalidGraphicsContext, type: cudaError_enum, value: 219}
  CUDA_ERROR_NVLINK_UNCORRECTABLE: {unsupported: *never-returns, type: cudaError_enum, value: 220}
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND: {unsupported: *never-returns, type: cudaError_enum, value: 221}
  CUDA_ERROR_UNSUPPORTED_PTX_VERSION: {unsupported: *never-returns, type: cudaError_enum, value: 222}
  CUDA_ERROR_JIT_COMPILATION_DISABLED: {unsupported: *never-returns, type: cudaError_enum, value: 223}
  CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: {unsupported: *never-returns, type: cudaError_enum, value: 224}
  CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: {unsupported: *never-returns, type: cudaError_enum, value: 225}
  CUDA_ERROR_CONTAINED: {unsupported: *never-returns, type: cudaError_enum, value: 226}
  CUDA_ERROR_INVALID_SOURCE: {hip: hipErrorInvalidSource, type: cudaError_enum, value: 300}
  CUDA_ERROR_FILE_NOT_FOUND: {hip: hipErrorFileNotFound, type: cudaError_enum, value: 301}
  CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: {hip: hipErrorSharedObjectSymbolNotFound, type: cudaError_enum, value: 302}
  CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: {hip: hipErrorSharedObjectInitFailed, type: cudaError_enum, value: 303}
  CUDA_ERROR_OPERATING_SYSTEM: {hip: hipErrorOperatingSystem, type: cudaError_enum, value: 304}
  CUDA_ERROR_INVALID_HANDLE: {hip: hipErrorInvalidHandle, type: cudaError_enum, value: 400}
  CUDA_ERROR_ILLEGAL_STATE: {hip: hipErrorIllegalState, type: cudaError_enum, value: 401}
  CUDA_ERROR_LOSSY_QUERY: {unsupported: *never-returns, type: cudaError_enum, value: 402}
  CUDA_ERROR_NOT_FOUND: {hip: hipErrorNotFound, type: cudaError_enum, value: 500}
  CUDA_ERROR_NOT_READY: {hip: hipErrorNotReady, type: cudaError_enum, value: 600}
  CUDA_ERROR_ILLEGAL_ADDRESS: {hip: hipErrorIllegalAddress, type: cudaError_enum, value: 700}
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: {hip: hipErrorLaunchOutOfResources, type: cudaError_enum, value: 701}
  CUDA_ERROR_LAUNCH_TIMEOUT: {hip: hipErrorLaunchTimeOut, type: cudaError_enum, value: 702}
  CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: {unsupported: *never-returns, type: cudaError_enum, value: 703}
  CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: {hip: hipErrorPeerAccessAlreadyEnabled, type: cudaError_enum, value: 704}
  CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: {hip: hipErrorPeerAccessNotEnabled, type: cudaError_enum, value: 705}
  CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: {hip: hipErrorSetOnActiveProcess, type: cudaError_enum, value: 708}
  CUDA_ERROR_CONTEXT_IS_DESTROYED: {hip: hipErrorContextIsDestroyed, type: cudaError_enum, value: 709}
  CUDA_ERROR_ASSERT: {hip: hipErrorAssert, type: cudaError_enum, value: 710, warning: "on AMD a failed assert in a kernel ends the whole program, so no call returns this; pass the failure in memory"}
  CUDA_ERROR_TOO_MANY_PEERS: {unsupported: *never-returns, type: cudaError_enum, value: 711}
  CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: {hip: hipErrorHostMemoryAlreadyRegistered, type: cudaError_enum, value: 712}
  CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: {hip: hipErrorHostMemoryNotRegistered, type: cudaError_enum, value: 713}
  CUDA_ERROR_HARDWARE_STACK_ERROR: {unsupported: *never-returns, type: cudaError_enum, value: 714}
  CUDA_ERROR_ILLEGAL_INSTRUCTION: {unsupported: *never-returns, type: cudaError_enum, value: 715}
  CUDA_ERROR_MISALIGNED_ADDRESS: {unsupported: *never-returns, type: cudaError_enum, value: 716}
  CUDA_ERROR_INVALID_ADDRESS_SPACE: {unsupported: *never-returns, type: cudaError_enum, value: 717}
  CUDA_ERROR_INVALID_PC: {unsupported: *never-returns, type: cudaError_enum, value: 718}
  CUDA_ERROR_LAUNCH_FAILED: {hip: hipErrorLaunchFailure, type: cudaError_enum, value: 719}
  CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: {hip: hipErrorCooperativeLaunchTooLarge, type: cudaError_enum, value: 720}
  CUDA_ERROR_TENSOR_MEMORY_LEAK: {unsupported: *never-returns, type: cudaError_enum, value: 721}
  CUDA_ERROR_NOT_PERMITTED: {unsupported: *never-returns, type: cudaError_enum, value: 800}
  CUDA_ERROR_NOT_SUPPORTED: {hip: hipErrorNotSupported, type: cudaError_enum, value: 801}
  CUDA_ERROR_SYSTEM_NOT_READY: {unsupported: *never-returns, type: cudaError_enum, value: 802}
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: {unsupported: *never-returns, type: cudaError_enum, value: 803}
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: {unsupported: *never-returns, type: cudaError_enum, value: 804}
  CUDA_ERROR_MPS_CONNECTION_FAILED: {unsupported: *never-returns, type: cudaError_enum, value: 805}
  CUDA_ERROR_MPS_RPC_FAILURE: {unsupported: *never-returns, type: cudaError_enum, value: 806}
  CUDA_ERROR_MPS_SERVER_NOT_READY: {unsupported: *never-returns, type: cudaError_enum, value: 807}
  CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: {unsupported: *never-returns, type: cudaError_enum, value: 808}
  CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: {unsupported: *never-returns, type: cudaError_enum, value: 809}
  CUDA_ERROR_MPS_CLIENT_TERMINATED: {unsupported: *never-returns, type: cudaError_enum, value: 810}
  CUDA_ERROR_CDP_NOT_SUPPORTED: {unsupported: *never-returns, type: cudaError_enum, value: 811}
  CUDA_ERROR_CDP_VERSION_MISMATCH: {unsupported: *never-returns, type: cudaError_enum, value: 812}
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: {hip: hipErrorStreamCaptureUnsupported, type: cudaError_enum, value: 900}
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: {hip: hipErrorStreamCaptureInvalidated, type: cudaError_enum, value: 901}
  CUDA_ERROR_STREAM_CAPTURE_MERGE: {hip: hipErrorStreamCaptureMerge, type: cudaError_enum, value: 902}
  CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: {hip: hipErrorStreamCaptureUnmatched, type: cudaError_enum, value: 903}
  CUDA_ERROR_STREAM_CAPTURE_UNJOINED: {hip: hipErrorStreamCaptureUnjoined, type: cudaError_enum, value: 904}
  CUDA_ERROR_STREAM_CAPTURE_ISOLATION: {hip: hipErrorStreamCaptureIsolation, type: cudaError_enum, value: 905}
  CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: {hip: hipErrorStreamCaptureImplicit, type: cudaError_enum, value: 906}
  CUDA_ERROR_CAPTURED_EVENT: {hip: hipErrorCapturedEvent, type: cudaError_enum, value: 907}
  CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: {hip: hipErrorStreamCaptureWrongThread, type: cudaError_enum, value: 908}
  CUDA_ERROR_TIMEOUT: {unsupported: *never-returns, type: cudaError_enum, value: 909}
  CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: {hip: hipErrorGraphExecUpdateFailure, type: cudaError_enum, value: 910}
  CUDA_ERROR_EXTERNAL_DEVICE: {unsupported: *never-returns, type: cudaError_enum, value: 911}
  CUDA_ERROR_INVALID_CLUSTER_SIZE: {unsupported: *thread-block, type: cudaError_enum, value: 912}
  CUDA_ERROR_FUNCTION_NOT_LOADED: {unsupported: *never-returns, type: cudaError_enum, value: 913}
  CUDA_ERROR_INVALID_RESOURCE_TYPE: {unsupported: *never-returns, type: cudaError_enum, value: 914}
  CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: {unsupported: *never-returns, type: cudaError_enum, value: 915}
  CUDA_ERROR_KEY_ROTATION: {unsupported: *never-returns, type: cudaError_enum, value: 916}
  CUDA_ERROR_UNKNOWN: {hip: hipErrorUnknown, type: cudaError_enum, value: 999}
  CU_DEVICE_INVALID: {hip: hipInvalidDeviceId, type: CUdevice, value: -2}
  CU_DEVICE_CPU: {hip: hipCpuDeviceId, type: CUdevice, value: -1}
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: hipDeviceAttributeMaxThreadsPerBlock, type: CUdevice_attribute_enum, value: 1, hip_value: 56}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: {hip: hipDeviceAttributeMaxBlockDimX, type: CUdevice_attribute_enum, value: 2, hip_value: 26}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: {hip: hipDeviceAttributeMaxBlockDimY, type: CUdevice_attribute_enum, value: 3, hip_value: 27}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: {hip: hipDeviceAttributeMaxBlockDimZ, type: CUdevice_attribute_enum, value: 4, hip_value: 28}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: {hip: hipDeviceAttributeMaxGridDimX, type: CUdevice_attribute_enum, value: 5, hip_value: 29}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: {hip: hipDeviceAttributeMaxGridDimY, type: CUdevice_attribute_enum, value: 6, hip_value: 30}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: {hip: hipDeviceAttributeMaxGridDimZ, type: CUdevice_attribute_enum, value: 7, hip_value: 31}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock, type: CUdevice_attribute_enum, value: 8, hip_value: 74}
  CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock, type: CUdevice_attribute_enum, value: 8, hip_value: 74}
  CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: {hip: hipDeviceAttributeTotalConstantMemory, type: CUdevice_attribute_enum, value: 9, hip_value: 83}
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: {hip: hipDeviceAttributeWarpSize, type: CUdevice_attribute_enum, value: 10, hip_value: 87}
  CU_DEVICE_ATTRIBUTE_MAX_PITCH: {hip: hipDeviceAttributeMaxPitch, type: CUdevice_attribute_enum, value: 11, hip_value: 58}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: {hip: hipDeviceAttributeMaxRegistersPerBlock, type: CUdevice_attribute_enum, value: 12, hip_value: 71}
  CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: {hip: hipDeviceAttributeMaxRegistersPerBlock, type: CUdevice_attribute_enum, value: 12, hip_value: 71}
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: {hip: hipDeviceAttributeClockRate, type: CUdevice_attribute_enum, value: 13, hip_value: 5}
  CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: {hip: hipDeviceAttributeTextureAlignment, type: CUdevice_attribute_enum, value: 14, hip_value: 81}
  CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: {hip: hipDeviceAttributeDeviceOverlap, type: CUdevice_attribute_enum, value: 15, hip_value: 12}
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: {hip: hipDeviceAttributeMultiprocessorCount, type: CUdevice_attribute_enum, value: 16, hip_value: 63}
  CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: {hip: hipDeviceAttributeKernelExecTimeout, type: CUdevice_attribute_enum, value: 17, hip_value: 18}
  CU_DEVICE_ATTRIBUTE_INTEGRATED: {hip: hipDeviceAttributeIntegrated, type: CUdevice_attribute_enum, value: 18, hip_value: 16}
  CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: {hip: hipDeviceAttributeCanMapHostMemory, type: CUdevice_attribute_enum, value: 19, hip_value: 3}
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: {hip: hipDeviceAttributeComputeMode, type: CUdevice_attribute_enum, value: 20, hip_value: 6}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: {hip: hipDeviceAttributeMaxTexture1DWidth, type: CUdevice_attribute_enum, value: 21, hip_value: 39}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: {hip: hipDeviceAttributeMaxTexture2DWidth, type: CUdevice_attribute_enum, value: 22, hip_value: 43}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: {hip: hipDeviceAttributeMaxTexture2DHeight, type: CUdevice_attribute_enum, value: 23, hip_value: 44}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: {hip: hipDeviceAttributeMaxTexture3DWidth, type: CUdevice_attribute_enum, value: 24, hip_value: 49}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: {hip: hipDeviceAttributeMaxTexture3DHeight, type: CUdevice_attribute_enum, value: 25, hip_value: 50}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: {hip: hipDeviceAttributeMaxTexture3DDepth, type: CUdevice_attribute_enum, value: 26, hip_value: 51}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: {hip: hipDeviceAttributeMaxTexture2DLayered, type: CUdevice_attribute_enum, value: 27, hip_value: 46}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxTexture2DLayered, type: CUdevice_attribute_enum, value: 27, hip_value: 46}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: {unsupported: &read-matching "read the matching array of hipDeviceProp_t, which holds every dimension", type: CUdevice_attribute_enum, value: 28}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 28}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 29}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 29}
  CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: {hip: hipDeviceAttributeSurfaceAlignment, type: CUdevice_attribute_enum, value: 30, hip_value: 79}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: {hip: hipDeviceAttributeConcurrentKernels, type: CUdevice_attribute_enum, value: 31, hip_value: 8}
  CU_DEVICE_ATTRIBUTE_ECC_ENABLED: {hip: hipDeviceAttributeEccEnabled, type: CUdevice_attribute_enum, value: 32, hip_value: 0}
  CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: {hip: hipDeviceAttributePciBusId, type: CUdevice_attribute_enum, value: 33, hip_value: 67}
  CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: {hip: hipDeviceAttributePciDeviceId, type: CUdevice_attribute_enum, value: 34, hip_value: 68}
  CU_DEVICE_ATTRIBUTE_TCC_DRIVER: {hip: hipDeviceAttributeTccDriver, type: CUdevice_attribute_enum, value: 35, hip_value: 80}
  CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: {hip: hipDeviceAttributeMemoryClockRate, type: CUdevice_attribute_enum, value: 36, hip_value: 60}
  CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: {hip: hipDeviceAttributeMemoryBusWidth, type: CUdevice_attribute_enum, value: 37, hip_value: 59}
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: {hip: hipDeviceAttributeL2CacheSize, type: CUdevice_attribute_enum, value: 38, hip_value: 19}
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxThreadsPerMultiProcessor, type: CUdevice_attribute_enum, value: 39, hip_value: 57}
  CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: {hip: hipDeviceAttributeAsyncEngineCount, type: CUdevice_attribute_enum, value: 40, hip_value: 2}
  CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: {hip: hipDeviceAttributeUnifiedAddressing, type: CUdevice_attribute_enum, value: 41, hip_value: 85}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxTexture1DLayered, type: CUdevice_attribute_enum, value: 42, hip_value: 40}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 43}
  CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 44}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: {hip: hipDeviceAttributeMaxTexture2DGather, type: CUdevice_attribute_enum, value: 45}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 46}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: {hip: hipDeviceAttributeMaxTexture3DAlt, type: CUdevice_attribute_enum, value: 47, hip_value: 52}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 48}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 49}
  CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: {hip: hipDeviceAttributePciDomainID, type: CUdevice_attribute_enum, value: 50, hip_value: 69}
  CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: {hip: hipDeviceAttributeTexturePitchAlignment, type: CUdevice_attribute_enum, value: 51, hip_value: 82}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: {hip: hipDeviceAttributeMaxTextureCubemap, type: CUdevice_attribute_enum, value: 52, hip_value: 53}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxTextureCubemapLayered, type: CUdevice_attribute_enum, value: 53, hip_value: 54}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 54}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: {hip: hipDeviceAttributeMaxSurface1D, type: CUdevice_attribute_enum, value: 55, hip_value: 32}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: {hip: hipDeviceAttributeMaxSurface2D, type: CUdevice_attribute_enum, value: 56, hip_value: 34}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 57}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: {hip: hipDeviceAttributeMaxSurface3D, type: CUdevice_attribute_enum, value: 58, hip_value: 36}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 59}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 60}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxSurface1DLayered, type: CUdevice_attribute_enum, value: 61, hip_value: 33}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 62}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxSurface2DLayered, type: CUdevice_attribute_enum, value: 63, hip_value: 35}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 64}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 65}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: {hip: hipDeviceAttributeMaxSurfaceCubemap, type: CUdevice_attribute_enum, value: 66, hip_value: 37}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: {hip: hipDeviceAttributeMaxSurfaceCubemapLayered, type: CUdevice_attribute_enum, value: 67, hip_value: 38}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 68}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: {hip: hipDeviceAttributeMaxTexture1DLinear, type: CUdevice_attribute_enum, value: 69, hip_value: 41}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: {hip: hipDeviceAttributeMaxTexture2DLinear, type: CUdevice_attribute_enum, value: 70, hip_value: 47}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 71}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 72}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: {hip: hipDeviceAttributeMaxTexture2DMipmap, type: CUdevice_attribute_enum, value: 73, hip_value: 48}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: {unsupported: *read-matching, type: CUdevice_attribute_enum, value: 74}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: {hip: hipDeviceAttributeComputeCapabilityMajor, type: CUdevice_attribute_enum, value: 75, hip_value: 23, note: *reports-gfx}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {hip: hipDeviceAttributeComputeCapabilityMinor, type: CUdevice_attribute_enum, value: 76, hip_value: 61, note: *reports-gfx}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: {hip: hipDeviceAttributeMaxTexture1DMipmap, type: CUdevice_attribute_enum, value: 77, hip_value: 42}
  CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: {hip: hipDeviceAttributeStreamPrioritiesSupported, type: CUdevice_attribute_enum, value: 78}
  CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: {hip: hipDeviceAttributeGlobalL1CacheSupported, type: CUdevice_attribute_enum, value: 79, hip_value: 14}
  CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: {hip: hipDeviceAttributeLocalL1CacheSupported, type: CUdevice_attribute_enum, value: 80, hip_value: 20}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, type: CUdevice_attribute_enum, value: 81, hip_value: 10002}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxRegistersPerMultiprocessor, type: CUdevice_attribute_enum, value: 82, hip_value: 72}
  CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: {hip: hipDeviceAttributeManagedMemory, type: CUdevice_attribute_enum, value: 83, hip_value: 24}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: {hip: hipDeviceAttributeIsMultiGpuBoard, type: CUdevice_attribute_enum, value: 84, hip_value: 17}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: {hip: hipDeviceAttributeMultiGpuBoardGroupID, type: CUdevice_attribute_enum, value: 85, hip_value: 62}
  CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: {hip: hipDeviceAttributeHostNativeAtomicSupported, type: CUdevice_attribute_enum, value: 86, hip_value: 15}
  CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio, type: CUdevice_attribute_enum, value: 87, hip_value: 77}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: {hip: hipDeviceAttributePageableMemoryAccess, type: CUdevice_attribute_enum, value: 88, hip_value: 65}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: {hip: hipDeviceAttributeConcurrentManagedAccess, type: CUdevice_attribute_enum, value: 89, hip_value: 9}
  CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: {hip: hipDeviceAttributeComputePreemptionSupported, type: CUdevice_attribute_enum, value: 90, hip_value: 7}
  CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: {hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem, type: CUdevice_attribute_enum, value: 91, hip_value: 4}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 92}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 93}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: {hip: hipDeviceAttributeCanUseStreamWaitValue, type: CUdevice_attribute_enum, value: 94, hip_value: 10013, warning: "HIP cannot tell it from CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR"}
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: {hip: hipDeviceAttributeCooperativeLaunch, type: CUdevice_attribute_enum, value: 95, hip_value: 10}
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: {hip: hipDeviceAttributeCooperativeMultiDeviceLaunch, type: CUdevice_attribute_enum, value: 96, hip_value: 11}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: {hip: hipDeviceAttributeSharedMemPerBlockOptin, type: CUdevice_attribute_enum, value: 97, hip_value: 75}
  CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 98}
  CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: {hip: hipDeviceAttributeHostRegisterSupported, type: CUdevice_attribute_enum, value: 99, hip_value: 90, since: "6.0", proof: amd}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: {hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables, type: CUdevice_attribute_enum, value: 100, hip_value: 66}
  CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: {hip: hipDeviceAttributeDirectManagedMemAccessFromHost, type: CUdevice_attribute_enum, value: 101, hip_value: 13}
  CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: {hip: hipDeviceAttributeVirtualMemoryManagementSupported, type: CUdevice_attribute_enum, value: 102, hip_value: 89}
  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {hip: hipDeviceAttributeVirtualMemoryManagementSupported, type: CUdevice_attribute_enum, value: 102, hip_value: 89}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 103}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 104}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 105}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor, type: CUdevice_attribute_enum, value: 106, hip_value: 25}
  CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 107}
  CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: {hip: hipDeviceAttributePersistingL2CacheMaxSize, type: CUdevice_attribute_enum, value: 108, hip_value: 70}
  CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: {hip: hipDeviceAttributeAccessPolicyMaxWindowSize, type: CUdevice_attribute_enum, value: 109, hip_value: 1}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 110}
  CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeReservedSharedMemPerBlock, type: CUdevice_attribute_enum, value: 111, hip_value: 73}
  CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 112}
  CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 113}
  CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 114}
  CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: {hip: hipDeviceAttributeMemoryPoolsSupported, type: CUdevice_attribute_enum, value: 115, hip_value: 88}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 116}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 117}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 118}
  CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: {hip: hipDeviceAttributeMemoryPoolSupportedHandleTypes, type: CUdevice_attribute_enum, value: 119, hip_value: 91, since: "6.1", proof: amd}
  CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: {unsupported: *thread-block, type: CUdevice_attribute_enum, value: 120}
  CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 121}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 122}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: {hip: hipDeviceAttributeCanUseStreamWaitValue, type: CUdevice_attribute_enum, value: 123, hip_value: 10013}
  CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 124}
  CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 125}
  CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 126}
  CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 127}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 128}
  CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 129}
  CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 130}
  CU_DEVICE_ATTRIBUTE_NUMA_ID: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 131}
  CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 132}
  CU_DEVICE_ATTRIBUTE_MPS_ENABLED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 133}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: {hip: hipDeviceAttributeHostNumaId, type: CUdevice_attribute_enum, value: 134, hip_value: 92, since: "7.2", proof: amd}
  CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 135}
  CU_DEVICE_ATTRIBUTE_MAX: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 136}
  CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 136}
  CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 137}
  CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 138}
  CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 139}
  CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 140}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 141}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 142}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 143}
  CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 144}
  CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 145}
  CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 146}
  CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: {unsupported: *query-look, type: CUdevice_attribute_enum, value: 147}
  CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: {hip: hipDevP2PAttrPerformanceRank, type: CUdevice_P2PAttribute_enum, value: 1, hip_value: 0}
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: {hip: hipDevP2PAttrAccessSupported, type: CUdevice_P2PAttribute_enum, value: 2, hip_value: 1}
  CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: {hip: hipDevP2PAttrNativeAtomicSupported, type: CUdevice_P2PAttribute_enum, value: 3, hip_value: 2}
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: {hip: hipDevP2PAttrHipArrayAccessSupported, type: CUdevice_P2PAttribute_enum, value: 4, hip_value: 3}
  CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: {hip: hipDevP2PAttrHipArrayAccessSupported, type: CUdevice_P2PAttribute_enum, value: 4, hip_value: 3}
  CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: CUdevice_P2PAttribute_enum, value: 5}
  CU_DEVICE_NUMA_CONFIG_NONE: {unsupported: *counterpart-remove, type: CUdeviceNumaConfig_enum, value: 0}
  CU_DEVICE_NUMA_CONFIG_NUMA_NODE: {unsupported: *counterpart-remove, type: CUdeviceNumaConfig_enum, value: 1}
  CU_DEV_RESOURCE_TYPE_INVALID: {unsupported: *green-contexts, type: CUdevResourceType, value: 0}
  CU_DEV_RESOURCE_TYPE_SM: {unsupported: *green-contexts, type: CUdevResourceType, value: 1}
  CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING: {unsupported: *green-contexts, type: CUdevSmResourceSplit_flags, value: 1}
  CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE: {unsupported: *thread-block, type: CUdevSmResourceSplit_flags, value: 2}
  CU_GET_PROC_ADDRESS_DEFAULT: {unsupported: *function-directly, type: CUdriverProcAddress_flags_enum, value: 0}
  CU_GET_PROC_ADDRESS_LEGACY_STREAM: {unsupported: *function-directly, type: CUdriverProcAddress_flags_enum, value: 1}
  CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM: {unsupported: *function-directly, type: CUdriverProcAddress_flags_enum, value: 2}
  CU_GET_PROC_ADDRESS_SUCCESS: {hip: HIP_GET_PROC_ADDRESS_SUCCESS, type: CUdriverProcAddressQueryResult_enum, value: 0, since: "6.2", proof: amd}
  CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: {hip: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, type: CUdriverProcAddressQueryResult_enum, value: 1, since: "6.2", proof: amd}
  CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: {hip: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, type: CUdriverProcAddressQueryResult_enum, value: 2, since: "6.2", proof: amd}
  CU_EVENT_DEFAULT: {hip: hipEventDefault, type: CUevent_flags_enum, value: 0}
  CU_EVENT_BLOCKING_SYNC: {hip: hipEventBlockingSync, type: CUevent_flags_enum, value: 1}
  CU_EVENT_DISABLE_TIMING: {hip: hipEventDisableTiming, type: CUevent_flags_enum, value: 2}
  CU_EVENT_INTERPROCESS: {hip: hipEventInterprocess, type: CUevent_flags_enum, value: 4}
  CU_EVENT_RECORD_DEFAULT: {hip: hipEventRecordDefault, type: CUevent_record_flags_enum, value: 0, since: "6.4", proof: amd}
  CU_EVENT_RECORD_EXTERNAL: {hip: hipEventRecordExternal, type: CUevent_record_flags_enum, value: 1, since: "6.4", proof: amd}
  CU_EVENT_SCHED_AUTO: {unsupported: *stream-feature, type: CUevent_sched_flags_enum, value: 0}
  CU_EVENT_SCHED_SPIN: {unsupported: *stream-feature, type: CUevent_sched_flags_enum, value: 1}
  CU_EVENT_SCHED_YIELD: {unsupported: *stream-feature, type: CUevent_sched_flags_enum, value: 2}
  CU_EVENT_SCHED_BLOCKING_SYNC: {unsupported: *stream-feature, type: CUevent_sched_flags_enum, value: 4}
  CU_EVENT_WAIT_DEFAULT: {hip: hipEventWaitDefault, type: CUevent_wait_flags_enum, value: 0, since: "6.4", platforms: [amd]}
  CU_EVENT_WAIT_EXTERNAL: {hip: hipEventWaitExternal, type: CUevent_wait_flags_enum, value: 1, since: "6.4", platforms: [amd]}
  CU_EXEC_AFFINITY_TYPE_SM_COUNT: {unsupported: *one-context, type: CUexecAffinityType_enum, value: 0}
  CU_EXEC_AFFINITY_TYPE_MAX: {unsupported: *one-context, type: CUexecAffinityType_enum, value: 1}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: {hip: hipExternalMemoryHandleTypeOpaqueFd, type: CUexternalMemoryHandleType_enum, value: 1}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: {hip: hipExternalMemoryHandleTypeOpaqueWin32, type: CUexternalMemoryHandleType_enum, value: 2}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: {hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt, type: CUexternalMemoryHandleType_enum, value: 3}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: {hip: hipExternalMemoryHandleTypeD3D12Heap, type: CUexternalMemoryHandleType_enum, value: 4}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: {hip: hipExternalMemoryHandleTypeD3D12Resource, type: CUexternalMemoryHandleType_enum, value: 5}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: {hip: hipExternalMemoryHandleTypeD3D11Resource, type: CUexternalMemoryHandleType_enum, value: 6}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: {hip: hipExternalMemoryHandleTypeD3D11ResourceKmt, type: CUexternalMemoryHandleType_enum, value: 7}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: {hip: hipExternalMemoryHandleTypeNvSciBuf, type: CUexternalMemoryHandleType_enum, value: 8, since: "6.0"}
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD: {unsupported: *kind-external, type: CUexternalMemoryHandleType_enum, value: 9}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: {hip: hipExternalSemaphoreHandleTypeOpaqueFd, type: CUexternalSemaphoreHandleType_enum, value: 1}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32, type: CUexternalSemaphoreHandleType_enum, value: 2}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt, type: CUexternalSemaphoreHandleType_enum, value: 3}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: {hip: hipExternalSemaphoreHandleTypeD3D12Fence, type: CUexternalSemaphoreHandleType_enum, value: 4}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE: {hip: hipExternalSemaphoreHandleTypeD3D11Fence, type: CUexternalSemaphoreHandleType_enum, value: 5, since: "6.0"}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: {hip: hipExternalSemaphoreHandleTypeNvSciSync, type: CUexternalSemaphoreHandleType_enum, value: 6, since: "6.0"}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX: {unsupported: &share-resources "HIP does not share resources with Direct3D; export the resource and open it with hipImportExternalMemory", type: CUexternalSemaphoreHandleType_enum, value: 7}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT: {unsupported: *share-resources, type: CUexternalSemaphoreHandleType_enum, value: 8}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, type: CUexternalSemaphoreHandleType_enum, value: 9, since: "6.0"}
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, type: CUexternalSemaphoreHandleType_enum, value: 10, since: "6.0"}
  CU_TR_FILTER_MODE_POINT: {hip: HIP_TR_FILTER_MODE_POINT, type: CUfilter_mode_enum, value: 0}
  CU_TR_FILTER_MODE_LINEAR: {hip: HIP_TR_FILTER_MODE_LINEAR, type: CUfilter_mode_enum, value: 1}
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: {hip: hipFlushGPUDirectRDMAWritesOptionHost, type: CUflushGPUDirectRDMAWritesOptions_enum, value: 1, since: "6.1", proof: amd}
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: {hip: hipFlushGPUDirectRDMAWritesOptionMemOps, type: CUflushGPUDirectRDMAWritesOptions_enum, value: 2, since: "6.1", proof: amd}
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER: {unsupported: *flush-remote, type: CUflushGPUDirectRDMAWritesScope_enum, value: 100}
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES: {unsupported: *flush-remote, type: CUflushGPUDirectRDMAWritesScope_enum, value: 200}
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX: {unsupported: *flush-remote, type: CUflushGPUDirectRDMAWritesTarget_enum, value: 0}
  CU_FUNC_CACHE_PREFER_NONE: {hip: hipFuncCachePreferNone, type: CUfunc_cache_enum, value: 0}
  CU_FUNC_CACHE_PREFER_SHARED: {hip: hipFuncCachePreferShared, type: CUfunc_cache_enum, value: 1}
  CU_FUNC_CACHE_PREFER_L1: {hip: hipFuncCachePreferL1, type: CUfunc_cache_enum, value: 2}
  CU_FUNC_CACHE_PREFER_EQUAL: {hip: hipFuncCachePreferEqual, type: CUfunc_cache_enum, value: 3}
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, type: CUfunction_attribute_enum, value: 0}
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, type: CUfunction_attribute_enum, value: 1}
  CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, type: CUfunction_attribute_enum, value: 2}
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, type: CUfunction_attribute_enum, value: 3}
  CU_FUNC_ATTRIBUTE_NUM_REGS: {hip: HIP_FUNC_ATTRIBUTE_NUM_REGS, type: CUfunction_attribute_enum, value: 4}
  CU_FUNC_ATTRIBUTE_PTX_VERSION: {hip: HIP_FUNC_ATTRIBUTE_PTX_VERSION, type: CUfunction_attribute_enum, value: 5}
  CU_FUNC_ATTRIBUTE_BINARY_VERSION: {hip: HIP_FUNC_ATTRIBUTE_BINARY_VERSION, type: CUfunction_attribute_enum, value: 6}
  CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: {hip: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA, type: CUfunction_attribute_enum, value: 7}
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, type: CUfunction_attribute_enum, value: 8}
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {hip: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, type: CUfunction_attribute_enum, value: 9}
  CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 10}
  CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 11}
  CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 12}
  CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 13}
  CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 14}
  CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: {unsupported: *thread-block, type: CUfunction_attribute_enum, value: 15}
  CU_FUNC_ATTRIBUTE_MAX: {hip: HIP_FUNC_ATTRIBUTE_MAX, type: CUfunction_attribute_enum, value: 16, hip_value: 10}
  CU_FUNCTION_LOADING_STATE_UNLOADED: {unsupported: *set-query, type: CUfunctionLoadingState_enum, value: 0}
  CU_FUNCTION_LOADING_STATE_LOADED: {unsupported: *set-query, type: CUfunctionLoadingState_enum, value: 1}
  CU_FUNCTION_LOADING_STATE_MAX: {unsupported: *set-query, type: CUfunctionLoadingState_enum, value: 2}
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: {hip: hipGPUDirectRDMAWritesOrderingNone, type: CUGPUDirectRDMAWritesOrdering_enum, value: 0, since: "6.1", proof: amd}
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: {hip: hipGPUDirectRDMAWritesOrderingOwner, type: CUGPUDirectRDMAWritesOrdering_enum, value: 100, since: "6.1", proof: amd}
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: {hip: hipGPUDirectRDMAWritesOrderingAllDevices, type: CUGPUDirectRDMAWritesOrdering_enum, value: 200, since: "6.1", proof: amd}
  CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE: {unsupported: *graphs-lack, type: CUgraphChildGraphNodeOwnership_enum, value: 0}
  CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE: {unsupported: *graphs-lack, type: CUgraphChildGraphNodeOwnership_enum, value: 1}
  CU_GRAPH_COND_TYPE_IF: {unsupported: *graphs-conditional, type: CUgraphConditionalNodeType_enum, value: 0}
  CU_GRAPH_COND_TYPE_WHILE: {unsupported: *graphs-conditional, type: CUgraphConditionalNodeType_enum, value: 1}
  CU_GRAPH_COND_TYPE_SWITCH: {unsupported: *graphs-conditional, type: CUgraphConditionalNodeType_enum, value: 2}
  CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: {hip: hipGraphDebugDotFlagsVerbose, type: CUgraphDebugDot_flags_enum, value: 1}
  CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES: {unsupported: *graphs-lack, type: CUgraphDebugDot_flags_enum, value: 2}
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: {hip: hipGraphDebugDotFlagsKernelNodeParams, type: CUgraphDebugDot_flags_enum, value: 4}
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: {hip: hipGraphDebugDotFlagsMemcpyNodeParams, type: CUgraphDebugDot_flags_enum, value: 8}
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: {hip: hipGraphDebugDotFlagsMemsetNodeParams, type: CUgraphDebugDot_flags_enum, value: 16}
  CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: {hip: hipGraphDebugDotFlagsHostNodeParams, type: CUgraphDebugDot_flags_enum, value: 32}
  CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: {hip: hipGraphDebugDotFlagsEventNodeParams, type: CUgraphDebugDot_flags_enum, value: 64}
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: {hip: hipGraphDebugDotFlagsExtSemasSignalNodeParams, type: CUgraphDebugDot_flags_enum, value: 128}
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: {hip: hipGraphDebugDotFlagsExtSemasWaitNodeParams, type: CUgraphDebugDot_flags_enum, value: 256}
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: {hip: hipGraphDebugDotFlagsKernelNodeAttributes, type: CUgraphDebugDot_flags_enum, value: 512}
  CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: {hip: hipGraphDebugDotFlagsHandles, type: CUgraphDebugDot_flags_enum, value: 1024}
  CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS: {unsupported: *graphs-lack, type: CUgraphDebugDot_flags_enum, value: 2048}
  CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS: {unsupported: *graphs-lack, type: CUgraphDebugDot_flags_enum, value: 4096}
  CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS: {unsupported: *graphs-lack, type: CUgraphDebugDot_flags_enum, value: 8192}
  CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO: {unsupported: *graphs-lack, type: CUgraphDebugDot_flags_enum, value: 16384}
  CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS: {unsupported: *graphs-conditional, type: CUgraphDebugDot_flags_enum, value: 32768}
  CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: {hip: hipGraphDependencyTypeDefault, type: CUgraphDependencyType_enum, value: 0, since: "6.2", platforms: [amd]}
  CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: {hip: hipGraphDependencyTypeProgrammatic, type: CUgraphDependencyType_enum, value: 1, since: "6.2", platforms: [amd]}
  CU_GRAPH_EXEC_UPDATE_SUCCESS: {hip: hipGraphExecUpdateSuccess, type: CUgraphExecUpdateResult_enum, value: 0}
  CU_GRAPH_EXEC_UPDATE_ERROR: {hip: hipGraphExecUpdateError, type: CUgraphExecUpdateResult_enum, value: 1}
  CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: {hip: hipGraphExecUpdateErrorTopologyChanged, type: CUgraphExecUpdateResult_enum, value: 2}
  CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: {hip: hipGraphExecUpdateErrorNodeTypeChanged, type: CUgraphExecUpdateResult_enum, value: 3}
  CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: {hip: hipGraphExecUpdateErrorFunctionChanged, type: CUgraphExecUpdateResult_enum, value: 4}
  CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: {hip: hipGraphExecUpdateErrorParametersChanged, type: CUgraphExecUpdateResult_enum, value: 5}
  CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: {hip: hipGraphExecUpdateErrorNotSupported, type: CUgraphExecUpdateResult_enum, value: 6}
  CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: {hip: hipGraphExecUpdateErrorUnsupportedFunctionChange, type: CUgraphExecUpdateResult_enum, value: 7}
  CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED: {unsupported: *graphs-lack, type: CUgraphExecUpdateResult_enum, value: 8}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: {hip: hipGraphicsRegisterFlagsNone, type: CUgraphicsMapResourceFlags_enum, value: 0, note: &takes-hint "HIP takes this hint only when the resource is registered"}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: {hip: hipGraphicsRegisterFlagsReadOnly, type: CUgraphicsMapResourceFlags_enum, value: 1, note: *takes-hint}
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: {hip: hipGraphicsRegisterFlagsWriteDiscard, type: CUgraphicsMapResourceFlags_enum, value: 2, note: *takes-hint}
  CU_GRAPHICS_REGISTER_FLAGS_NONE: {hip: hipGraphicsRegisterFlagsNone, type: CUgraphicsRegisterFlags_enum, value: 0}
  CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: {hip: hipGraphicsRegisterFlagsReadOnly, type: CUgraphicsRegisterFlags_enum, value: 1}
  CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: {hip: hipGraphicsRegisterFlagsWriteDiscard, type: CUgraphicsRegisterFlags_enum, value: 2}
  CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: {hip: hipGraphicsRegisterFlagsSurfaceLoadStore, type: CUgraphicsRegisterFlags_enum, value: 4}
  CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: {hip: hipGraphicsRegisterFlagsTextureGather, type: CUgraphicsRegisterFlags_enum, value: 8}
  CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: {hip: hipGraphInstantiateFlagAutoFreeOnLaunch, type: CUgraphInstantiate_flags_enum, value: 1}
  CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: {hip: hipGraphInstantiateFlagUpload, type: CUgraphInstantiate_flags_enum, value: 2}
  CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: {hip: hipGraphInstantiateFlagDeviceLaunch, type: CUgraphInstantiate_flags_enum, value: 4}
  CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: {hip: hipGraphInstantiateFlagUseNodePriority, type: CUgraphInstantiate_flags_enum, value: 8}
  CUDA_GRAPH_INSTANTIATE_SUCCESS: {hip: hipGraphInstantiateSuccess, type: CUgraphInstantiateResult_enum, value: 0, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_ERROR: {hip: hipGraphInstantiateError, type: CUgraphInstantiateResult_enum, value: 1, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: {hip: hipGraphInstantiateInvalidStructure, type: CUgraphInstantiateResult_enum, value: 2, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: {hip: hipGraphInstantiateNodeOperationNotSupported, type: CUgraphInstantiateResult_enum, value: 3, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: {hip: hipGraphInstantiateMultipleDevicesNotSupported, type: CUgraphInstantiateResult_enum, value: 4, since: "6.2", proof: amd}
  CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED: {unsupported: *graphs-conditional, type: CUgraphInstantiateResult_enum, value: 5}
  CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: {hip: hipGraphMemAttrUsedMemCurrent, type: CUgraphMem_attribute_enum, value: 0}
  CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: {hip: hipGraphMemAttrUsedMemHigh, type: CUgraphMem_attribute_enum, value: 1}
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: {hip: hipGraphMemAttrReservedMemCurrent, type: CUgraphMem_attribute_enum, value: 2}
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: {hip: hipGraphMemAttrReservedMemHigh, type: CUgraphMem_attribute_enum, value: 3}
  CU_GRAPH_NODE_TYPE_KERNEL: {hip: hipGraphNodeTypeKernel, type: CUgraphNodeType_enum, value: 0}
  CU_GRAPH_NODE_TYPE_MEMCPY: {hip: hipGraphNodeTypeMemcpy, type: CUgraphNodeType_enum, value: 1}
  CU_GRAPH_NODE_TYPE_MEMSET: {hip: hipGraphNodeTypeMemset, type: CUgraphNodeType_enum, value: 2}
  CU_GRAPH_NODE_TYPE_HOST: {hip: hipGraphNodeTypeHost, type: CUgraphNodeType_enum, value: 3}
  CU_GRAPH_NODE_TYPE_GRAPH: {hip: hipGraphNodeTypeGraph, type: CUgraphNodeType_enum, value: 4}
  CU_GRAPH_NODE_TYPE_EMPTY: {hip: hipGraphNodeTypeEmpty, type: CUgraphNodeType_enum, value: 5}
  CU_GRAPH_NODE_TYPE_WAIT_EVENT: {hip: hipGraphNodeTypeWaitEvent, type: CUgraphNodeType_enum, value: 6}
  CU_GRAPH_NODE_TYPE_EVENT_RECORD: {hip: hipGraphNodeTypeEventRecord, type: CUgraphNodeType_enum, value: 7}
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: {hip: hipGraphNodeTypeExtSemaphoreSignal, type: CUgraphNodeType_enum, value: 8}
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: {hip: hipGraphNodeTypeExtSemaphoreWait, type: CUgraphNodeType_enum, value: 9}
  CU_GRAPH_NODE_TYPE_MEM_ALLOC: {hip: hipGraphNodeTypeMemAlloc, type: CUgraphNodeType_enum, value: 10, platforms: [amd]}
  CU_GRAPH_NODE_TYPE_MEM_FREE: {hip: hipGraphNodeTypeMemFree, type: CUgraphNodeType_enum, value: 11, platforms: [amd]}
  CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: {hip: hipGraphNodeTypeBatchMemOp, type: CUgraphNodeType_enum, value: 12, hip_value: 14, since: "6.4", platforms: [amd]}
  CU_GRAPH_NODE_TYPE_CONDITIONAL: {unsupported: *graphs-conditional, type: CUgraphNodeType_enum, value: 13}
  CU_GREEN_CTX_DEFAULT_STREAM: {unsupported: *green-contexts, type: CUgreenCtxCreate_flags, value: 1}
  CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: {hip: hipIpcMemLazyEnablePeerAccess, type: CUipcMem_flags_enum, value: 1, note: &gives-value "HIP 5.7 gives it the value 0"}
  CU_JIT_CACHE_OPTION_NONE: {hip: hipJitCacheOptionNone, type: CUjit_cacheMode_enum, value: 0, since: "6.4", platforms: [amd]}
  CU_JIT_CACHE_OPTION_CG: {hip: hipJitCacheOptionCG, type: CUjit_cacheMode_enum, value: 1, since: "6.4", platforms: [amd]}
  CU_JIT_CACHE_OPTION_CA: {hip: hipJitCacheOptionCA, type: CUjit_cacheMode_enum, value: 2, since: "6.4", platforms: [amd]}
  CU_PREFER_PTX: {hip: hipJitPreferPTX, type: CUjit_fallback_enum, value: 0, since: "6.4", platforms: [amd]}
  CU_PREFER_BINARY: {hip: hipJitPreferBinary, type: CUjit_fallback_enum, value: 1, since: "6.4", platforms: [amd]}
  CU_JIT_MAX_REGISTERS: {hip: hipJitOptionMaxRegisters, type: CUjit_option_enum, value: 0, platforms: [amd]}
  CU_JIT_THREADS_PER_BLOCK: {hip: hipJitOptionThreadsPerBlock, type: CUjit_option_enum, value: 1, platforms: [amd]}
  CU_JIT_WALL_TIME: {hip: hipJitOptionWallTime, type: CUjit_option_enum, value: 2, platforms: [amd]}
  CU_JIT_INFO_LOG_BUFFER: {hip: hipJitOptionInfoLogBuffer, type: CUjit_option_enum, value: 3, platforms: [amd]}
  CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: {hip: hipJitOptionInfoLogBufferSizeBytes, type: CUjit_option_enum, value: 4, platforms: [amd]}
  CU_JIT_ERROR_LOG_BUFFER: {hip: hipJitOptionErrorLogBuffer, type: CUjit_option_enum, value: 5, platforms: [amd]}
  CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: {hip: hipJitOptionErrorLogBufferSizeBytes, type: CUjit_option_enum, value: 6, platforms: [amd]}
  CU_JIT_OPTIMIZATION_LEVEL: {hip: hipJitOptionOptimizationLevel, type: CUjit_option_enum, value: 7, platforms: [amd]}
  CU_JIT_TARGET_FROM_CUCONTEXT: {hip: hipJitOptionTargetFromContext, type: CUjit_option_enum, value: 8, platforms: [amd]}
  CU_JIT_TARGET: {hip: hipJitOptionTarget, type: CUjit_option_enum, value: 9, platforms: [amd]}
  CU_JIT_FALLBACK_STRATEGY: {hip: hipJitOptionFallbackStrategy, type: CUjit_option_enum, value: 10, platforms: [amd]}
  CU_JIT_GENERATE_DEBUG_INFO: {hip: hipJitOptionGenerateDebugInfo, type: CUjit_option_enum, value: 11, platforms: [amd]}
  CU_JIT_LOG_VERBOSE: {hip: hipJitOptionLogVerbose, type: CUjit_option_enum, value: 12, platforms: [amd]}
  CU_JIT_GENERATE_LINE_INFO: {hip: hipJitOptionGenerateLineInfo, type: CUjit_option_enum, value: 13, platforms: [amd]}
  CU_JIT_CACHE_MODE: {hip: hipJitOptionCacheMode, type: CUjit_option_enum, value: 14, platforms: [amd]}
  CU_JIT_NEW_SM3X_OPT: {hip: hipJitOptionSm3xOpt, type: CUjit_option_enum, value: 15, platforms: [amd]}
  CU_JIT_FAST_COMPILE: {hip: hipJitOptionFastCompile, type: CUjit_option_enum, value: 16, platforms: [amd]}
  CU_JIT_GLOBAL_SYMBOL_NAMES: {hip: hipJitOptionGlobalSymbolNames, type: CUjit_option_enum, value: 17, since: "6.4", platforms: [amd]}
  CU_JIT_GLOBAL_SYMBOL_ADDRESSES: {hip: hipJitOptionGlobalSymbolAddresses, type: CUjit_option_enum, value: 18, since: "6.4", platforms: [amd]}
  CU_JIT_GLOBAL_SYMBOL_COUNT: {hip: hipJitOptionGlobalSymbolCount, type: CUjit_option_enum, value: 19, since: "6.4", platforms: [amd]}
  CU_JIT_LTO: {hip: hipJitOptionLto, type: CUjit_option_enum, value: 20, since: "6.4", platforms: [amd]}
  CU_JIT_FTZ: {hip: hipJitOptionFtz, type: CUjit_option_enum, value: 21, since: "6.4", platforms: [amd]}
  CU_JIT_PREC_DIV: {hip: hipJitOptionPrecDiv, type: CUjit_option_enum, value: 22, since: "6.4", platforms: [amd]}
  CU_JIT_PREC_SQRT: {hip: hipJitOptionPrecSqrt, type: CUjit_option_enum, value: 23, since: "6.4", platforms: [amd]}
  CU_JIT_FMA: {hip: hipJitOptionFma, type: CUjit_option_enum, value: 24, since: "6.4", platforms: [amd]}
  CU_JIT_REFERENCED_KERNEL_NAMES: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 25}
  CU_JIT_REFERENCED_KERNEL_COUNT: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 26}
  CU_JIT_REFERENCED_VARIABLE_NAMES: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 27}
  CU_JIT_REFERENCED_VARIABLE_COUNT: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 28}
  CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 29}
  CU_JIT_POSITION_INDEPENDENT_CODE: {hip: hipJitOptionPositionIndependentCode, type: CUjit_option_enum, value: 30, hip_value: 25, since: "6.4", platforms: [amd]}
  CU_JIT_MIN_CTA_PER_SM: {hip: hipJitOptionMinCTAPerSM, type: CUjit_option_enum, value: 31, hip_value: 26, since: "6.4", platforms: [amd]}
  CU_JIT_MAX_THREADS_PER_BLOCK: {hip: hipJitOptionMaxThreadsPerBlock, type: CUjit_option_enum, value: 32, hip_value: 27, since: "6.4", platforms: [amd]}
  CU_JIT_OVERRIDE_DIRECTIVE_VALUES: {hip: hipJitOptionOverrideDirectiveValues, type: CUjit_option_enum, value: 33, hip_value: 28, since: "6.4", platforms: [amd]}
  CU_JIT_NUM_OPTIONS: {hip: hipJitOptionNumOptions, type: CUjit_option_enum, value: 34, hip_value: 29, platforms: [amd]}
  CU_JIT_SPLIT_COMPILE: {unsupported: *compile-ptx, type: CUjit_option_enum, value: 34}
  CU_TARGET_COMPUTE_30: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 30}
  CU_TARGET_COMPUTE_32: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 32}
  CU_TARGET_COMPUTE_35: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 35}
  CU_TARGET_COMPUTE_37: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 37}
  CU_TARGET_COMPUTE_50: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 50}
  CU_TARGET_COMPUTE_52: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 52}
  CU_TARGET_COMPUTE_53: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 53}
  CU_TARGET_COMPUTE_60: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 60}
  CU_TARGET_COMPUTE_61: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 61}
  CU_TARGET_COMPUTE_62: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 62}
  CU_TARGET_COMPUTE_70: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 70}
  CU_TARGET_COMPUTE_72: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 72}
  CU_TARGET_COMPUTE_75: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 75}
  CU_TARGET_COMPUTE_80: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 80}
  CU_TARGET_COMPUTE_86: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 86}
  CU_TARGET_COMPUTE_87: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 87}
  CU_TARGET_COMPUTE_89: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 89}
  CU_TARGET_COMPUTE_90: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 90}
  CU_TARGET_COMPUTE_100: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 100}
  CU_TARGET_COMPUTE_103: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 103}
  CU_TARGET_COMPUTE_110: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 110}
  CU_TARGET_COMPUTE_120: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 120}
  CU_TARGET_COMPUTE_121: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 121}
  CU_TARGET_COMPUTE_90A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65626}
  CU_TARGET_COMPUTE_100A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65636}
  CU_TARGET_COMPUTE_103A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65639}
  CU_TARGET_COMPUTE_110A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65646}
  CU_TARGET_COMPUTE_120A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65656}
  CU_TARGET_COMPUTE_121A: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 65657}
  CU_TARGET_COMPUTE_100F: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 131172}
  CU_TARGET_COMPUTE_103F: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 131175}
  CU_TARGET_COMPUTE_110F: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 131182}
  CU_TARGET_COMPUTE_120F: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 131192}
  CU_TARGET_COMPUTE_121F: {unsupported: *compile-ptx, type: CUjit_target_enum, value: 131193}
  CU_JIT_INPUT_CUBIN: {hip: hipJitInputCubin, type: CUjitInputType_enum, value: 0, since: "6.4", platforms: [amd]}
  CU_JIT_INPUT_PTX: {hip: hipJitInputPtx, type: CUjitInputType_enum, value: 1, since: "6.4", platforms: [amd]}
  CU_JIT_INPUT_FATBINARY: {hip: hipJitInputFatBinary, type: CUjitInputType_enum, value: 2, since: "6.4", platforms: [amd]}
  CU_JIT_INPUT_OBJECT: {hip: hipJitInputObject, type: CUjitInputType_enum, value: 3, since: "6.4", platforms: [amd]}
  CU_JIT_INPUT_LIBRARY: {hip: hipJitInputLibrary, type: CUjitInputType_enum, value: 4, since: "6.4", platforms: [amd]}
  CU_JIT_INPUT_NVVM: {hip: hipJitInputNvvm, type: CUjitInputType_enum, value: 5, since: "6.4", platforms: [amd]}
  CU_JIT_NUM_INPUT_TYPES: {hip: hipJitNumLegacyInputTypes, type: CUjitInputType_enum, value: 6, since: "6.4", platforms: [amd]}
  CU_LAUNCH_ATTRIBUTE_IGNORE: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 0}
  CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: {hip: hipKernelNodeAttributeAccessPolicyWindow, type: CUlaunchAttributeID_enum, value: 1}
  CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: {hip: hipLaunchAttributeAccessPolicyWindow, type: CUlaunchAttributeID_enum, value: 1, since: "6.2", platforms: [amd]}
  CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: {hip: hipKernelNodeAttributeAccessPolicyWindow, type: CUlaunchAttributeID_enum, value: 1}
  CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: {hip: hipKernelNodeAttributeCooperative, type: CUlaunchAttributeID_enum, value: 2}
  CU_LAUNCH_ATTRIBUTE_COOPERATIVE: {hip: hipLaunchAttributeCooperative, type: CUlaunchAttributeID_enum, value: 2, since: "6.2", platforms: [amd]}
  CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: {hip: hipLaunchAttributeSynchronizationPolicy, type: CUlaunchAttributeID_enum, value: 3, since: "7.1", proof: amd}
  CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: {hip: hipStreamAttributeSynchronizationPolicy, type: CUlaunchAttributeID_enum, value: 3, since: "7.1", proof: amd}
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 4}
  CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 4}
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 5}
  CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 5}
  CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 6}
  CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 7}
  CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: {hip: hipKernelNodeAttributePriority, type: CUlaunchAttributeID_enum, value: 8, since: "6.2", proof: amd}
  CU_LAUNCH_ATTRIBUTE_PRIORITY: {hip: hipLaunchAttributePriority, type: CUlaunchAttributeID_enum, value: 8, since: "6.2", platforms: [amd]}
  CU_STREAM_ATTRIBUTE_PRIORITY: {hip: hipKernelNodeAttributePriority, type: CUlaunchAttributeID_enum, value: 8, since: "6.2", proof: amd}
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {hip: hipLaunchAttributeMemSyncDomainMap, type: CUlaunchAttributeID_enum, value: 9, since: "7.1", proof: amd}
  CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {hip: hipLaunchAttributeMemSyncDomainMap, type: CUlaunchAttributeID_enum, value: 9, since: "7.1", proof: amd}
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {hip: hipStreamAttributeMemSyncDomainMap, type: CUlaunchAttributeID_enum, value: 9, since: "7.1", proof: amd}
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: {hip: hipLaunchAttributeMemSyncDomain, type: CUlaunchAttributeID_enum, value: 10, since: "7.1", proof: amd}
  CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: {hip: hipLaunchAttributeMemSyncDomain, type: CUlaunchAttributeID_enum, value: 10, since: "7.1", proof: amd}
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: {hip: hipStreamAttributeMemSyncDomain, type: CUlaunchAttributeID_enum, value: 10, since: "7.1", proof: amd}
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 11}
  CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: {unsupported: *thread-block, type: CUlaunchAttributeID_enum, value: 11}
  CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 12}
  CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: {unsupported: *counterpart-remove, type: CUlaunchAttributeID_enum, value: 13}
  CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 13}
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {unsupported: *memory-feature, type: CUlaunchAttributeID_enum, value: 14}
  CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 14}
  CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: {unsupported: *launch-hiplaunchkernel, type: CUlaunchAttributeID_enum, value: 16}
  CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: {hip: hipLaunchMemSyncDomainDefault, type: CUlaunchMemSyncDomain_enum, value: 0, since: "7.1", proof: amd}
  CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: {hip: hipLaunchMemSyncDomainRemote, type: CUlaunchMemSyncDomain_enum, value: 1, since: "7.1", proof: amd}
  CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: {hip: hipLibraryHostUniversalFunctionAndDataTable, type: CUlibraryOption_enum, value: 0, since: "7.2", proof: amd}
  CU_LIBRARY_BINARY_IS_PRESERVED: {hip: hipLibraryBinaryIsPreserved, type: CUlibraryOption_enum, value: 1, since: "7.2", proof: amd}
  CU_LIBRARY_NUM_OPTIONS: {unsupported: *load-code, type: CUlibraryOption_enum, value: 2}
  CU_LIMIT_STACK_SIZE: {hip: hipLimitStackSize, type: CUlimit_enum, value: 0}
  CU_LIMIT_PRINTF_FIFO_SIZE: {hip: hipLimitPrintfFifoSize, type: CUlimit_enum, value: 1}
  CU_LIMIT_MALLOC_HEAP_SIZE: {hip: hipLimitMallocHeapSize, type: CUlimit_enum, value: 2}
  CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: {unsupported: *kernels-launch, type: CUlimit_enum, value: 3}
  CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: {unsupported: *kernels-launch, type: CUlimit_enum, value: 4}
  CU_LIMIT_MAX_L2_FETCH_GRANULARITY: {unsupported: &limit-remove "HIP has no such limit; remove the call that sets or reads it", type: CUlimit_enum, value: 5}
  CU_LIMIT_PERSISTING_L2_CACHE_SIZE: {unsupported: *cache-scheduling, type: CUlimit_enum, value: 6}
  CU_LIMIT_SHMEM_SIZE: {unsupported: *limit-remove, type: CUlimit_enum, value: 7}
  CU_LIMIT_CIG_ENABLED: {unsupported: *one-context, type: CUlimit_enum, value: 8}
  CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED: {unsupported: *one-context, type: CUlimit_enum, value: 9}
  CU_LIMIT_MAX: {unsupported: *limit-remove, type: CUlimit_enum, value: 10}
  CU_LOG_LEVEL_ERROR: {unsupported: *debugging-api, type: CUlogLevel_enum, value: 0}
  CU_LOG_LEVEL_WARNING: {unsupported: *debugging-api, type: CUlogLevel_enum, value: 1}
  CU_MEM_ADVISE_SET_READ_MOSTLY: {hip: hipMemAdviseSetReadMostly, type: CUmem_advise_enum, value: 1}
  CU_MEM_ADVISE_UNSET_READ_MOSTLY: {hip: hipMemAdviseUnsetReadMostly, type: CUmem_advise_enum, value: 2}
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION: {hip: hipMemAdviseSetPreferredLocation, type: CUmem_advise_enum, value: 3}
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: {hip: hipMemAdviseUnsetPreferredLocation, type: CUmem_advise_enum, value: 4}
  CU_MEM_ADVISE_SET_ACCESSED_BY: {hip: hipMemAdviseSetAccessedBy, type: CUmem_advise_enum, value: 5}
  CU_MEM_ADVISE_UNSET_ACCESSED_BY: {hip: hipMemAdviseUnsetAccessedBy, type: CUmem_advise_enum, value: 6}
  CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: {hip: hipMemRangeAttributeReadMostly, type: CUmem_range_attribute_enum, value: 1}
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: {hip: hipMemRangeAttributePreferredLocation, type: CUmem_range_attribute_enum, value: 2}
  CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: {hip: hipMemRangeAttributeAccessedBy, type: CUmem_range_attribute_enum, value: 3}
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: {hip: hipMemRangeAttributeLastPrefetchLocation, type: CUmem_range_attribute_enum, value: 4}
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: {unsupported: *memory-feature, type: CUmem_range_attribute_enum, value: 5}
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: {unsupported: *memory-feature, type: CUmem_range_attribute_enum, value: 6}
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: {unsupported: *hipmemprefetchasync-hipmemadvise, type: CUmem_range_attribute_enum, value: 7}
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: {unsupported: *hipmemprefetchasync-hipmemadvise, type: CUmem_range_attribute_enum, value: 8}
  CU_MEM_ACCESS_FLAGS_PROT_NONE: {hip: hipMemAccessFlagsProtNone, type: CUmemAccess_flags_enum, value: 0}
  CU_MEM_ACCESS_FLAGS_PROT_READ: {hip: hipMemAccessFlagsProtRead, type: CUmemAccess_flags_enum, value: 1}
  CU_MEM_ACCESS_FLAGS_PROT_READWRITE: {hip: hipMemAccessFlagsProtReadWrite, type: CUmemAccess_flags_enum, value: 3}
  CU_MEM_ACCESS_FLAGS_PROT_MAX: {unsupported: *memory-feature, type: CUmemAccess_flags_enum, value: 2147483647}
  CU_MEM_ALLOCATION_COMP_NONE: {unsupported: *memory-feature, type: CUmemAllocationCompType_enum, value: 0}
  CU_MEM_ALLOCATION_COMP_GENERIC: {unsupported: *memory-feature, type: CUmemAllocationCompType_enum, value: 1}
  CU_MEM_ALLOC_GRANULARITY_MINIMUM: {hip: hipMemAllocationGranularityMinimum, type: CUmemAllocationGranularity_flags_enum, value: 0}
  CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: {hip: hipMemAllocationGranularityRecommended, type: CUmemAllocationGranularity_flags_enum, value: 1}
  CU_MEM_HANDLE_TYPE_NONE: {hip: hipMemHandleTypeNone, type: CUmemAllocationHandleType_enum, value: 0}
  CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: {hip: hipMemHandleTypePosixFileDescriptor, type: CUmemAllocationHandleType_enum, value: 1}
  CU_MEM_HANDLE_TYPE_WIN32: {hip: hipMemHandleTypeWin32, type: CUmemAllocationHandleType_enum, value: 2}
  CU_MEM_HANDLE_TYPE_WIN32_KMT: {hip: hipMemHandleTypeWin32Kmt, type: CUmemAllocationHandleType_enum, value: 4}
  CU_MEM_HANDLE_TYPE_FABRIC: {unsupported: *memory-feature, type: CUmemAllocationHandleType_enum, value: 8}
  CU_MEM_HANDLE_TYPE_MAX: {unsupported: *memory-feature, type: CUmemAllocationHandleType_enum, value: 2147483647}
  CU_MEM_ALLOCATION_TYPE_INVALID: {hip: hipMemAllocationTypeInvalid, type: CUmemAllocationType_enum, value: 0}
  CU_MEM_ALLOCATION_TYPE_PINNED: {hip: hipMemAllocationTypePinned, type: CUmemAllocationType_enum, value: 1}
  CU_MEM_ALLOCATION_TYPE_MANAGED: {unsupported: *memory-feature, type: CUmemAllocationType_enum, value: 2}
  CU_MEM_ALLOCATION_TYPE_MAX: {hip: hipMemAllocationTypeMax, type: CUmemAllocationType_enum, value: 2147483647}
  CU_MEM_ATTACH_GLOBAL: {hip: hipMemAttachGlobal, type: CUmemAttach_flags_enum, value: 1}
  CU_MEM_ATTACH_HOST: {hip: hipMemAttachHost, type: CUmemAttach_flags_enum, value: 2}
  CU_MEM_ATTACH_SINGLE: {hip: hipMemAttachSingle, type: CUmemAttach_flags_enum, value: 4}
  CU_MEMCPY_OPERAND_TYPE_POINTER: {hip: hipMemcpyOperandTypePointer, type: CUmemcpy3DOperandType_enum, value: 1, since: "7.1", proof: amd}
  CU_MEMCPY_OPERAND_TYPE_ARRAY: {hip: hipMemcpyOperandTypeArray, type: CUmemcpy3DOperandType_enum, value: 2, since: "7.1", proof: amd, warning: "on AMD, a batch cannot copy an array that is in software; copy it with cudaMemcpy3DAsync"}
  CU_MEMCPY_OPERAND_TYPE_MAX: {hip: hipMemcpyOperandTypeMax, type: CUmemcpy3DOperandType_enum, value: 2147483647, since: "7.1", proof: amd}
  CU_MEMCPY_FLAG_DEFAULT: {hip: hipMemcpyFlagDefault, type: CUmemcpyFlags_enum, value: 0, since: "7.1", proof: amd}
  CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: {hip: hipMemcpyFlagPreferOverlapWithCompute, type: CUmemcpyFlags_enum, value: 1, since: "7.1", proof: amd}
  CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: {hip: hipMemcpySrcAccessOrderInvalid, type: CUmemcpySrcAccessOrder_enum, value: 0, since: "7.1", proof: amd}
  CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: {hip: hipMemcpySrcAccessOrderStream, type: CUmemcpySrcAccessOrder_enum, value: 1, since: "7.1", proof: amd}
  CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: {hip: hipMemcpySrcAccessOrderDuringApiCall, type: CUmemcpySrcAccessOrder_enum, value: 2, since: "7.1", proof: amd}
  CU_MEMCPY_SRC_ACCESS_ORDER_ANY: {hip: hipMemcpySrcAccessOrderAny, type: CUmemcpySrcAccessOrder_enum, value: 3, since: "7.1", proof: amd}
  CU_MEMCPY_SRC_ACCESS_ORDER_MAX: {hip: hipMemcpySrcAccessOrderMax, type: CUmemcpySrcAccessOrder_enum, value: 2147483647, since: "7.1", proof: amd}
  CU_MEM_DECOMPRESS_UNSUPPORTED: {unsupported: *decompression-engine, type: CUmemDecompressAlgorithm_enum, value: 0}
  CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE: {unsupported: *decompression-engine, type: CUmemDecompressAlgorithm_enum, value: 1}
  CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY: {unsupported: *decompression-engine, type: CUmemDecompressAlgorithm_enum, value: 2}
  CU_MEM_DECOMPRESS_ALGORITHM_LZ4: {unsupported: *decompression-engine, type: CUmemDecompressAlgorithm_enum, value: 4}
  CU_MEM_HANDLE_TYPE_GENERIC: {hip: hipMemHandleTypeGeneric, type: CUmemHandleType_enum, value: 0}
  CU_MEM_LOCATION_TYPE_INVALID: {hip: hipMemLocationTypeInvalid, type: CUmemLocationType_enum, value: 0}
  CU_MEM_LOCATION_TYPE_NONE: {hip: hipMemLocationTypeNone, type: CUmemLocationType_enum, value: 0, since: "7.2", proof: amd}
  CU_MEM_LOCATION_TYPE_DEVICE: {hip: hipMemLocationTypeDevice, type: CUmemLocationType_enum, value: 1}
  CU_MEM_LOCATION_TYPE_HOST: {hip: hipMemLocationTypeHost, type: CUmemLocationType_enum, value: 2, since: "7.2", proof: amd}
  CU_MEM_LOCATION_TYPE_HOST_NUMA: {hip: hipMemLocationTypeHostNuma, type: CUmemLocationType_enum, value: 3, since: "7.2", proof: amd}
  CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: {hip: hipMemLocationTypeHostNumaCurrent, type: CUmemLocationType_enum, value: 4, since: "7.2", proof: amd}
  CU_MEM_LOCATION_TYPE_MAX: {unsupported: *memory-feature, type: CUmemLocationType_enum, value: 2147483647}
  CU_MEM_OPERATION_TYPE_MAP: {hip: hipMemOperationTypeMap, type: CUmemOperationType_enum, value: 1}
  CU_MEM_OPERATION_TYPE_UNMAP: {hip: hipMemOperationTypeUnmap, type: CUmemOperationType_enum, value: 2}
  CU_MEMORYTYPE_HOST: {hip: hipMemoryTypeHost, type: CUmemorytype_enum, value: 1, note: *gives-value}
  CU_MEMORYTYPE_DEVICE: {hip: hipMemoryTypeDevice, type: CUmemorytype_enum, value: 2, note: "HIP 5.7 gives it the value 1"}
  CU_MEMORYTYPE_ARRAY: {hip: hipMemoryTypeArray, type: CUmemorytype_enum, value: 3, hip_value: 10}
  CU_MEMORYTYPE_UNIFIED: {hip: hipMemoryTypeUnified, type: CUmemorytype_enum, value: 4, hip_value: 11}
  CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: {hip: hipMemPoolReuseFollowEventDependencies, type: CUmemPool_attribute_enum, value: 1}
  CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: {hip: hipMemPoolReuseAllowOpportunistic, type: CUmemPool_attribute_enum, value: 2}
  CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: {hip: hipMemPoolReuseAllowInternalDependencies, type: CUmemPool_attribute_enum, value: 3}
  CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: {hip: hipMemPoolAttrReleaseThreshold, type: CUmemPool_attribute_enum, value: 4}
  CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: {hip: hipMemPoolAttrReservedMemCurrent, type: CUmemPool_attribute_enum, value: 5}
  CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: {hip: hipMemPoolAttrReservedMemHigh, type: CUmemPool_attribute_enum, value: 6}
  CU_MEMPOOL_ATTR_USED_MEM_CURRENT: {hip: hipMemPoolAttrUsedMemCurrent, type: CUmemPool_attribute_enum, value: 7}
  CU_MEMPOOL_ATTR_USED_MEM_HIGH: {hip: hipMemPoolAttrUsedMemHigh, type: CUmemPool_attribute_enum, value: 8}
  CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: {hip: hipMemRangeFlagDmaBufMappingTypePcie, type: CUmemRangeFlags_enum, value: 1, since: "7.0", proof: amd}
  CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: {hip: hipMemRangeHandleTypeDmaBufFd, type: CUmemRangeHandleType_enum, value: 1, since: "7.0", proof: amd}
  CU_MEM_RANGE_HANDLE_TYPE_MAX: {hip: hipMemRangeHandleTypeMax, type: CUmemRangeHandleType_enum, value: 2147483647, since: "7.0", proof: amd}
  CU_MODULE_EAGER_LOADING: {unsupported: *hipmoduleloaddata-hipmodulegetfunction, type: CUmoduleLoadingMode_enum, value: 1}
  CU_MODULE_LAZY_LOADING: {unsupported: *hipmoduleloaddata-hipmodulegetfunction, type: CUmoduleLoadingMode_enum, value: 2}
  CU_MULTICAST_GRANULARITY_MINIMUM: {unsupported: *multicast-memory, type: CUmulticastGranularity_flags_enum, value: 0}
  CU_MULTICAST_GRANULARITY_RECOMMENDED: {unsupported: *multicast-memory, type: CUmulticastGranularity_flags_enum, value: 1}
  CU_OCCUPANCY_DEFAULT: {hip: hipOccupancyDefault, type: CUoccupancy_flags_enum, value: 0}
  CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: {hip: hipOccupancyDisableCachingOverride, type: CUoccupancy_flags_enum, value: 1}
  CU_OUT_KEY_VALUE_PAIR: {unsupported: *configure-profile, type: CUoutput_mode_enum, value: 0}
  CU_OUT_CSV: {unsupported: *configure-profile, type: CUoutput_mode_enum, value: 1}
  CU_POINTER_ATTRIBUTE_CONTEXT: {hip: HIP_POINTER_ATTRIBUTE_CONTEXT, type: CUpointer_attribute_enum, value: 1}
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE: {hip: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, type: CUpointer_attribute_enum, value: 2}
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, type: CUpointer_attribute_enum, value: 3}
  CU_POINTER_ATTRIBUTE_HOST_POINTER: {hip: HIP_POINTER_ATTRIBUTE_HOST_POINTER, type: CUpointer_attribute_enum, value: 4}
  CU_POINTER_ATTRIBUTE_P2P_TOKENS: {hip: HIP_POINTER_ATTRIBUTE_P2P_TOKENS, type: CUpointer_attribute_enum, value: 5}
  CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: {hip: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, type: CUpointer_attribute_enum, value: 6}
  CU_POINTER_ATTRIBUTE_BUFFER_ID: {hip: HIP_POINTER_ATTRIBUTE_BUFFER_ID, type: CUpointer_attribute_enum, value: 7}
  CU_POINTER_ATTRIBUTE_IS_MANAGED: {hip: HIP_POINTER_ATTRIBUTE_IS_MANAGED, type: CUpointer_attribute_enum, value: 8}
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, type: CUpointer_attribute_enum, value: 9}
  CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: {hip: HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE, type: CUpointer_attribute_enum, value: 10}
  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: {hip: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, type: CUpointer_attribute_enum, value: 11}
  CU_POINTER_ATTRIBUTE_RANGE_SIZE: {hip: HIP_POINTER_ATTRIBUTE_RANGE_SIZE, type: CUpointer_attribute_enum, value: 12}
  CU_POINTER_ATTRIBUTE_MAPPED: {hip: HIP_POINTER_ATTRIBUTE_MAPPED, type: CUpointer_attribute_enum, value: 13}
  CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: {hip: HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, type: CUpointer_attribute_enum, value: 14}
  CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: {hip: HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, type: CUpointer_attribute_enum, value: 15}
  CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: {hip: HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS, type: CUpointer_attribute_enum, value: 16}
  CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: {hip: HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, type: CUpointer_attribute_enum, value: 17}
  CU_POINTER_ATTRIBUTE_MAPPING_SIZE: {unsupported: *memory-feature, type: CUpointer_attribute_enum, value: 18}
  CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: {unsupported: *memory-feature, type: CUpointer_attribute_enum, value: 19}
  CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: {unsupported: *memory-feature, type: CUpointer_attribute_enum, value: 20}
  CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: {unsupported: *decompression-engine, type: CUpointer_attribute_enum, value: 21}
  CU_PROCESS_STATE_RUNNING: {unsupported: *debugging-api, type: CUprocessState_enum, value: 0}
  CU_PROCESS_STATE_LOCKED: {unsupported: *debugging-api, type: CUprocessState_enum, value: 1}
  CU_PROCESS_STATE_CHECKPOINTED: {unsupported: *debugging-api, type: CUprocessState_enum, value: 2}
  CU_PROCESS_STATE_FAILED: {unsupported: *debugging-api, type: CUprocessState_enum, value: 3}
  CU_RESOURCE_TYPE_ARRAY: {hip: HIP_RESOURCE_TYPE_ARRAY, type: CUresourcetype_enum, value: 0}
  CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: {hip: HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY, type: CUresourcetype_enum, value: 1}
  CU_RESOURCE_TYPE_LINEAR: {hip: HIP_RESOURCE_TYPE_LINEAR, type: CUresourcetype_enum, value: 2}
  CU_RESOURCE_TYPE_PITCH2D: {hip: HIP_RESOURCE_TYPE_PITCH2D, type: CUresourcetype_enum, value: 3}
  CU_RES_VIEW_FORMAT_NONE: {hip: HIP_RES_VIEW_FORMAT_NONE, type: CUresourceViewFormat_enum, value: 0, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_1X8: {hip: HIP_RES_VIEW_FORMAT_UINT_1X8, type: CUresourceViewFormat_enum, value: 1, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_2X8: {hip: HIP_RES_VIEW_FORMAT_UINT_2X8, type: CUresourceViewFormat_enum, value: 2, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_4X8: {hip: HIP_RES_VIEW_FORMAT_UINT_4X8, type: CUresourceViewFormat_enum, value: 3, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_1X8: {hip: HIP_RES_VIEW_FORMAT_SINT_1X8, type: CUresourceViewFormat_enum, value: 4, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_2X8: {hip: HIP_RES_VIEW_FORMAT_SINT_2X8, type: CUresourceViewFormat_enum, value: 5, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_4X8: {hip: HIP_RES_VIEW_FORMAT_SINT_4X8, type: CUresourceViewFormat_enum, value: 6, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_1X16: {hip: HIP_RES_VIEW_FORMAT_UINT_1X16, type: CUresourceViewFormat_enum, value: 7, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_2X16: {hip: HIP_RES_VIEW_FORMAT_UINT_2X16, type: CUresourceViewFormat_enum, value: 8, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_4X16: {hip: HIP_RES_VIEW_FORMAT_UINT_4X16, type: CUresourceViewFormat_enum, value: 9, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_1X16: {hip: HIP_RES_VIEW_FORMAT_SINT_1X16, type: CUresourceViewFormat_enum, value: 10, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_2X16: {hip: HIP_RES_VIEW_FORMAT_SINT_2X16, type: CUresourceViewFormat_enum, value: 11, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_4X16: {hip: HIP_RES_VIEW_FORMAT_SINT_4X16, type: CUresourceViewFormat_enum, value: 12, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_1X32: {hip: HIP_RES_VIEW_FORMAT_UINT_1X32, type: CUresourceViewFormat_enum, value: 13, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_2X32: {hip: HIP_RES_VIEW_FORMAT_UINT_2X32, type: CUresourceViewFormat_enum, value: 14, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UINT_4X32: {hip: HIP_RES_VIEW_FORMAT_UINT_4X32, type: CUresourceViewFormat_enum, value: 15, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_1X32: {hip: HIP_RES_VIEW_FORMAT_SINT_1X32, type: CUresourceViewFormat_enum, value: 16, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_2X32: {hip: HIP_RES_VIEW_FORMAT_SINT_2X32, type: CUresourceViewFormat_enum, value: 17, platforms: [amd]}
  CU_RES_VIEW_FORMAT_SINT_4X32: {hip: HIP_RES_VIEW_FORMAT_SINT_4X32, type: CUresourceViewFormat_enum, value: 18, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_1X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_1X16, type: CUresourceViewFormat_enum, value: 19, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_2X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_2X16, type: CUresourceViewFormat_enum, value: 20, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_4X16: {hip: HIP_RES_VIEW_FORMAT_FLOAT_4X16, type: CUresourceViewFormat_enum, value: 21, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_1X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_1X32, type: CUresourceViewFormat_enum, value: 22, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_2X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_2X32, type: CUresourceViewFormat_enum, value: 23, platforms: [amd]}
  CU_RES_VIEW_FORMAT_FLOAT_4X32: {hip: HIP_RES_VIEW_FORMAT_FLOAT_4X32, type: CUresourceViewFormat_enum, value: 24, platforms: [amd]}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC1: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC1, type: CUresourceViewFormat_enum, value: 25, platforms: [amd], warning: &compressed-view "on AMD, a texture with a compressed view cannot be created"}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC2: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC2, type: CUresourceViewFormat_enum, value: 26, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC3: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC3, type: CUresourceViewFormat_enum, value: 27, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC4: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC4, type: CUresourceViewFormat_enum, value: 28, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_SIGNED_BC4: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC4, type: CUresourceViewFormat_enum, value: 29, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC5: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC5, type: CUresourceViewFormat_enum, value: 30, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_SIGNED_BC5: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC5, type: CUresourceViewFormat_enum, value: 31, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H, type: CUresourceViewFormat_enum, value: 32, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_SIGNED_BC6H: {hip: HIP_RES_VIEW_FORMAT_SIGNED_BC6H, type: CUresourceViewFormat_enum, value: 33, platforms: [amd], warning: *compressed-view}
  CU_RES_VIEW_FORMAT_UNSIGNED_BC7: {hip: HIP_RES_VIEW_FORMAT_UNSIGNED_BC7, type: CUresourceViewFormat_enum, value: 34, platforms: [amd], warning: *compressed-view}
  CU_SHAREDMEM_CARVEOUT_DEFAULT: {unsupported: *write-number, type: CUshared_carveout_enum, value: -1}
  CU_SHAREDMEM_CARVEOUT_MAX_L1: {unsupported: *write-number, type: CUshared_carveout_enum, value: 0}
  CU_SHAREDMEM_CARVEOUT_MAX_SHARED: {unsupported: *write-number, type: CUshared_carveout_enum, value: 100}
  CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: {hip: hipSharedMemBankSizeDefault, type: CUsharedconfig_enum, value: 0}
  CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeFourByte, type: CUsharedconfig_enum, value: 1}
  CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeEightByte, type: CUsharedconfig_enum, value: 2}
  CU_STREAM_LEGACY: {hip: hipStreamLegacy, type: CUstream, value: 1, since: "6.2", nvidia_since: "6.3", proof: amd}
  CU_STREAM_PER_THREAD: {hip: hipStreamPerThread, type: CUstream, value: 2}
  CU_STREAM_DEFAULT: {hip: hipStreamDefault, type: CUstream_flags_enum, value: 0}
  CU_STREAM_NON_BLOCKING: {hip: hipStreamNonBlocking, type: CUstream_flags_enum, value: 1}
  CU_STREAM_MEM_OP_WAIT_VALUE_32: {hip: hipStreamMemOpWaitValue32, type: CUstreamBatchMemOpType_enum, value: 1, since: "6.4", proof: amd}
  CU_STREAM_MEM_OP_WRITE_VALUE_32: {hip: hipStreamMemOpWriteValue32, type: CUstreamBatchMemOpType_enum, value: 2, since: "6.4", proof: amd}
  CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: {hip: hipStreamMemOpFlushRemoteWrites, type: CUstreamBatchMemOpType_enum, value: 3, since: "6.4", proof: amd}
  CU_STREAM_MEM_OP_WAIT_VALUE_64: {hip: hipStreamMemOpWaitValue64, type: CUstreamBatchMemOpType_enum, value: 4, since: "6.4", proof: amd}
  CU_STREAM_MEM_OP_WRITE_VALUE_64: {hip: hipStreamMemOpWriteValue64, type: CUstreamBatchMemOpType_enum, value: 5, since: "6.4", proof: amd}
  CU_STREAM_MEM_OP_BARRIER: {hip: hipStreamMemOpBarrier, type: CUstreamBatchMemOpType_enum, value: 6, since: "6.4", proof: amd}
  CU_STREAM_CAPTURE_MODE_GLOBAL: {hip: hipStreamCaptureModeGlobal, type: CUstreamCaptureMode_enum, value: 0}
  CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: {hip: hipStreamCaptureModeThreadLocal, type: CUstreamCaptureMode_enum, value: 1}
  CU_STREAM_CAPTURE_MODE_RELAXED: {hip: hipStreamCaptureModeRelaxed, type: CUstreamCaptureMode_enum, value: 2}
  CU_STREAM_CAPTURE_STATUS_NONE: {hip: hipStreamCaptureStatusNone, type: CUstreamCaptureStatus_enum, value: 0}
  CU_STREAM_CAPTURE_STATUS_ACTIVE: {hip: hipStreamCaptureStatusActive, type: CUstreamCaptureStatus_enum, value: 1}
  CU_STREAM_CAPTURE_STATUS_INVALIDATED: {hip: hipStreamCaptureStatusInvalidated, type: CUstreamCaptureStatus_enum, value: 2}
  CU_STREAM_MEMORY_BARRIER_TYPE_SYS: {unsupported: *memory-feature, type: CUstreamMemoryBarrier_flags_enum, value: 0}
  CU_STREAM_MEMORY_BARRIER_TYPE_GPU: {unsupported: *memory-feature, type: CUstreamMemoryBarrier_flags_enum, value: 1}
  CU_STREAM_ADD_CAPTURE_DEPENDENCIES: {hip: hipStreamAddCaptureDependencies, type: CUstreamUpdateCaptureDependencies_flags_enum, value: 0}
  CU_STREAM_SET_CAPTURE_DEPENDENCIES: {hip: hipStreamSetCaptureDependencies, type: CUstreamUpdateCaptureDependencies_flags_enum, value: 1}
  CU_STREAM_WAIT_VALUE_GEQ: {hip: hipStreamWaitValueGte, type: CUstreamWaitValue_flags_enum, value: 0}
  CU_STREAM_WAIT_VALUE_EQ: {hip: hipStreamWaitValueEq, type: CUstreamWaitValue_flags_enum, value: 1}
  CU_STREAM_WAIT_VALUE_AND: {hip: hipStreamWaitValueAnd, type: CUstreamWaitValue_flags_enum, value: 2}
  CU_STREAM_WAIT_VALUE_NOR: {hip: hipStreamWaitValueNor, type: CUstreamWaitValue_flags_enum, value: 3}
  CU_STREAM_WAIT_VALUE_FLUSH: {unsupported: *stream-feature, type: CUstreamWaitValue_flags_enum, value: 1073741824}
  CU_STREAM_WRITE_VALUE_DEFAULT: {unsupported: *stream-feature, type: CUstreamWriteValue_flags_enum, value: 0}
  CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER: {unsupported: *memory-feature, type: CUstreamWriteValue_flags_enum, value: 1}
  CU_SYNC_POLICY_AUTO: {hip: hipSyncPolicyAuto, type: CUsynchronizationPolicy_enum, value: 1, since: "7.1", proof: amd}
  CU_SYNC_POLICY_SPIN: {hip: hipSyncPolicySpin, type: CUsynchronizationPolicy_enum, value: 2, since: "7.1", proof: amd}
  CU_SYNC_POLICY_YIELD: {hip: hipSyncPolicyYield, type: CUsynchronizationPolicy_enum, value: 3, since: "7.1", proof: amd}
  CU_SYNC_POLICY_BLOCKING_SYNC: {hip: hipSyncPolicyBlockingSync, type: CUsynchronizationPolicy_enum, value: 4, since: "7.1", proof: amd}
  CU_TENSOR_MAP_DATA_TYPE_UINT8: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 0}
  CU_TENSOR_MAP_DATA_TYPE_UINT16: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 1}
  CU_TENSOR_MAP_DATA_TYPE_UINT32: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 2}
  CU_TENSOR_MAP_DATA_TYPE_INT32: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 3}
  CU_TENSOR_MAP_DATA_TYPE_UINT64: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 4}
  CU_TENSOR_MAP_DATA_TYPE_INT64: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 5}
  CU_TENSOR_MAP_DATA_TYPE_FLOAT16: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 6}
  CU_TENSOR_MAP_DATA_TYPE_FLOAT32: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 7}
  CU_TENSOR_MAP_DATA_TYPE_FLOAT64: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 8}
  CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 9}
  CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 10}
  CU_TENSOR_MAP_DATA_TYPE_TFLOAT32: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 11}
  CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 12}
  CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 13}
  CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 14}
  CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B: {unsupported: *tensor-memory, type: CUtensorMapDataType_enum, value: 15}
  CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE: {unsupported: *tensor-memory, type: CUtensorMapFloatOOBfill_enum, value: 0}
  CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA: {unsupported: *tensor-memory, type: CUtensorMapFloatOOBfill_enum, value: 1}
  CU_TENSOR_MAP_IM2COL_WIDE_MODE_W: {unsupported: *tensor-memory, type: CUtensorMapIm2ColWideMode_enum, value: 0}
  CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128: {unsupported: *tensor-memory, type: CUtensorMapIm2ColWideMode_enum, value: 1}
  CU_TENSOR_MAP_INTERLEAVE_NONE: {unsupported: *tensor-memory, type: CUtensorMapInterleave_enum, value: 0}
  CU_TENSOR_MAP_INTERLEAVE_16B: {unsupported: *tensor-memory, type: CUtensorMapInterleave_enum, value: 1}
  CU_TENSOR_MAP_INTERLEAVE_32B: {unsupported: *tensor-memory, type: CUtensorMapInterleave_enum, value: 2}
  CU_TENSOR_MAP_L2_PROMOTION_NONE: {unsupported: *tensor-memory, type: CUtensorMapL2promotion_enum, value: 0}
  CU_TENSOR_MAP_L2_PROMOTION_L2_64B: {unsupported: *tensor-memory, type: CUtensorMapL2promotion_enum, value: 1}
  CU_TENSOR_MAP_L2_PROMOTION_L2_128B: {unsupported: *tensor-memory, type: CUtensorMapL2promotion_enum, value: 2}
  CU_TENSOR_MAP_L2_PROMOTION_L2_256B: {unsupported: *tensor-memory, type: CUtensorMapL2promotion_enum, value: 3}
  CU_TENSOR_MAP_SWIZZLE_NONE: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 0}
  CU_TENSOR_MAP_SWIZZLE_32B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 1}
  CU_TENSOR_MAP_SWIZZLE_64B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 2}
  CU_TENSOR_MAP_SWIZZLE_128B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 3}
  CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 4}
  CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 5}
  CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B: {unsupported: *tensor-memory, type: CUtensorMapSwizzle_enum, value: 6}
  CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: {hip: hipUserObjectNoDestructorSync, type: CUuserObject_flags_enum, value: 1}
  CU_GRAPH_USER_OBJECT_MOVE: {hip: hipGraphUserObjectMove, type: CUuserObjectRetain_flags_enum, value: 1}

macros:
  CUDA_CB: {unsupported: "it is a calling convention that only 32-bit Windows needs; remove it"}
  PFN_cuEventRecord: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuEventRecordWithFlags: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGLMapBufferObject: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGLMapBufferObjectAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphBatchMemOpNodeSetParams: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphicsMapResources: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphicsUnmapResources: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphInstantiateWithParams: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphLaunch: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuGraphUpload: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuLaunchCooperativeKernel: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuLaunchHostFunc: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuLaunchKernel: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuLaunchKernelEx: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemAllocAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemAllocFromPoolAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy2D: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy2DAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy2DUnaligned: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy3D: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy3DAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy3DPeer: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpy3DPeerAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyAtoA: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyAtoD: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyAtoH: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyAtoHAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyDtoA: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyDtoD: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyDtoDAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyDtoH: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyDtoHAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyHtoA: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyHtoAAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyHtoD: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyHtoDAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyPeer: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemcpyPeerAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemFreeAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemMapArrayAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemPrefetchAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemPrefetchAsync_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD16: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD16Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D16: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D16Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D32: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D32Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D8: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD2D8Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD32: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD32Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD8: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuMemsetD8Async: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuSignalExternalSemaphoresAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamAddCallback: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamAttachMemAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamBatchMemOp: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamBatchMemOp_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamBeginCapture: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamBeginCaptureToGraph: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamCopyAttributes: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamEndCapture: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetAttribute: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetCaptureInfo: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetCaptureInfo_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetCaptureInfo_v3: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetCtx: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetCtx_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetFlags: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetId: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamGetPriority: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamIsCapturing: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamQuery: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamSetAttribute: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamSynchronize: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamUpdateCaptureDependencies: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamUpdateCaptureDependencies_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWaitEvent: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWaitValue32: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWaitValue32_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWaitValue64: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWaitValue64_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWriteValue32: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWriteValue32_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWriteValue64: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuStreamWriteValue64_v2: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuWaitExternalSemaphoresAsync: {unsupported: *declare-function, cuda_removed: "13.0"}
  PFN_cuWGLGetDevice: {unsupported: *declare-function, cuda_removed: "13.0"}

fields:
  CUaccessPolicyWindow_st.base_ptr: {type: "void *"}
  CUaccessPolicyWindow_st.num_bytes: {type: size_t}
  CUaccessPolicyWindow_st.hitRatio: {type: float}
  CUaccessPolicyWindow_st.hitProp: {type: CUaccessProperty}
  CUaccessPolicyWindow_st.missProp: {type: CUaccessProperty}
  CUarrayMapInfo_st.resourceType: {type: CUresourcetype, adapter: manual, warning: &field-another "HIP's field has another type; convert the value by hand"}
  CUarrayMapInfo_st.resource.mipmap: {type: CUmipmappedArray, adapter: manual, warning: *field-another}
  CUarrayMapInfo_st.resource.array: {type: CUarray, platforms: [amd]}
  CUarrayMapInfo_st.subresourceType: {type: CUarraySparseSubresourceType}
  CUarrayMapInfo_st.subresource.sparseLevel.level: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.layer: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.offsetX: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.offsetY: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.offsetZ: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.extentWidth: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.extentHeight: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.sparseLevel.extentDepth: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.miptail.layer: {type: "unsigned int"}
  CUarrayMapInfo_st.subresource.miptail.offset: {type: "unsigned long long"}
  CUarrayMapInfo_st.subresource.miptail.size: {type: "unsigned long long"}
  CUarrayMapInfo_st.memOperationType: {type: CUmemOperationType}
  CUarrayMapInfo_st.memHandleType: {type: CUmemHandleType}
  CUarrayMapInfo_st.memHandle.memHandle: {type: CUmemGenericAllocationHandle}
  CUarrayMapInfo_st.offset: {type: "unsigned long long"}
  CUarrayMapInfo_st.deviceBitMask: {type: "unsigned int"}
  CUarrayMapInfo_st.flags: {type: "unsigned int"}
  CUarrayMapInfo_st.reserved: {type: "unsigned int[2]"}
  CUasyncNotificationInfo_st.type: {type: CUasyncNotificationType}
  CUasyncNotificationInfo_st.info.overBudget.bytesOverBudget: {type: "unsigned long long"}
  CUcheckpointCheckpointArgs_st.reserved: {type: "cuuint64_t[8]"}
  CUcheckpointGpuPair_st.oldUuid: {type: CUuuid}
  CUcheckpointGpuPair_st.newUuid: {type: CUuuid}
  CUcheckpointLockArgs_st.timeoutMs: {type: "unsigned int"}
  CUcheckpointLockArgs_st.reserved0: {type: "unsigned int"}
  CUcheckpointLockArgs_st.reserved1: {type: "cuuint64_t[7]"}
  CUcheckpointRestoreArgs_st.gpuPairs: {type: "CUcheckpointGpuPair *"}
  CUcheckpointRestoreArgs_st.gpuPairsCount: {type: "unsigned int"}
  CUcheckpointRestoreArgs_st.reserved: {type: "char[44]"}
  CUcheckpointRestoreArgs_st.reserved1: {type: cuuint64_t}
  CUcheckpointUnlockArgs_st.reserved: {type: "cuuint64_t[8]"}
  CUctxCigParam_st.sharedDataType: {type: CUcigDataType}
  CUctxCigParam_st.sharedData: {type: "void *"}
  CUctxCreateParams_st.execAffinityParams: {type: "CUexecAffinityParam *"}
  CUctxCreateParams_st.numExecAffinityParams: {type: int}
  CUctxCreateParams_st.cigParams: {type: "CUctxCigParam *"}
  CUDA_ARRAY3D_DESCRIPTOR_st.Width: {type: size_t}
  CUDA_ARRAY3D_DESCRIPTOR_st.Height: {type: size_t}
  CUDA_ARRAY3D_DESCRIPTOR_st.Depth: {type: size_t}
  CUDA_ARRAY3D_DESCRIPTOR_st.Format: {type: CUarray_format}
  CUDA_ARRAY3D_DESCRIPTOR_st.NumChannels: {type: "unsigned int"}
  CUDA_ARRAY3D_DESCRIPTOR_st.Flags: {type: "unsigned int"}
  CUDA_ARRAY_DESCRIPTOR_st.Width: {type: size_t}
  CUDA_ARRAY_DESCRIPTOR_st.Height: {type: size_t}
  CUDA_ARRAY_DESCRIPTOR_st.Format: {type: CUarray_format}
  CUDA_ARRAY_DESCRIPTOR_st.NumChannels: {type: "unsigned int"}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_st.size: {type: size_t}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_st.alignment: {type: size_t}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_st.reserved: {type: "unsigned int[4]"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.tileExtent.width: {type: "unsigned int"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.tileExtent.height: {type: "unsigned int"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.tileExtent.depth: {type: "unsigned int"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.miptailFirstLevel: {type: "unsigned int"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.miptailSize: {type: "unsigned long long"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.flags: {type: "unsigned int"}
  CUDA_ARRAY_SPARSE_PROPERTIES_st.reserved: {type: "unsigned int[4]"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st.ctx: {type: CUcontext, nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st.count: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st.paramArray: {type: "CUstreamBatchMemOpParams *", nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st.ctx: {type: CUcontext, nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st.count: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st.paramArray: {type: "CUstreamBatchMemOpParams *", nvidia_since: "6.4"}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_CHILD_GRAPH_NODE_PARAMS_st.graph: {type: CUgraph}
  CUDA_CONDITIONAL_NODE_PARAMS.handle: {type: CUgraphConditionalHandle}
  CUDA_CONDITIONAL_NODE_PARAMS.type: {type: CUgraphConditionalNodeType}
  CUDA_CONDITIONAL_NODE_PARAMS.size: {type: "unsigned int"}
  CUDA_CONDITIONAL_NODE_PARAMS.phGraph_out: {type: "CUgraph *"}
  CUDA_CONDITIONAL_NODE_PARAMS.ctx: {type: CUcontext}
  CUDA_EVENT_RECORD_NODE_PARAMS_st.event: {type: CUevent}
  CUDA_EVENT_WAIT_NODE_PARAMS_st.event: {type: CUevent}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st.extSemArray: {type: "CUexternalSemaphore *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st.paramsArray: {type: "const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st.extSemArray: {type: "CUexternalSemaphore *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st.paramsArray: {type: "const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st.extSemArray: {type: "CUexternalSemaphore *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st.paramsArray: {type: "const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st.extSemArray: {type: "CUexternalSemaphore *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st.paramsArray: {type: "const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *", nvidia_since: "6.4"}
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st.offset: {type: "unsigned long long"}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st.size: {type: "unsigned long long"}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st.flags: {type: "unsigned int"}
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st.reserved: {type: "unsigned int[16]", since: "6.0"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.type: {type: CUexternalMemoryHandleType}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.handle.fd: {type: int}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.handle.win32.handle: {type: "void *"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.handle.win32.name: {type: "const void *"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.handle.nvSciBufObject: {type: "const void *", since: "6.0"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.size: {type: "unsigned long long"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.flags: {type: "unsigned int"}
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st.reserved: {type: "unsigned int[16]", since: "6.0"}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st.offset: {type: "unsigned long long", nvidia_since: "6.0"}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st.arrayDesc: {unsupported: &struct-field "HIP's struct has no such field; leave it out, or set the fields that HIP has for the purpose", type: CUDA_ARRAY3D_DESCRIPTOR}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st.numLevels: {type: "unsigned int", nvidia_since: "6.0"}
  CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st.reserved: {unsupported: &struct-padding "HIP's struct has no such padding; zero the whole struct instead", type: "unsigned int[16]"}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.type: {type: CUexternalSemaphoreHandleType}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.handle.fd: {type: int}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.handle.win32.handle: {type: "void *"}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.handle.win32.name: {type: "const void *"}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.handle.nvSciSyncObj: {hip: NvSciSyncObj, type: "const void *", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.flags: {type: "unsigned int"}
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st.reserved: {type: "unsigned int[16]", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.params.fence.value: {type: "unsigned long long"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.params.keyedMutex.key: {type: "unsigned long long"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.params.reserved: {type: "unsigned int[12]"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.flags: {type: "unsigned int"}
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st.reserved: {type: "unsigned int[16]"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.fence.value: {type: "unsigned long long"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.keyedMutex.key: {type: "unsigned long long"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.keyedMutex.timeoutMs: {type: "unsigned int"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.params.reserved: {type: "unsigned int[10]"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.flags: {type: "unsigned int"}
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st.reserved: {type: "unsigned int[16]"}
  CUDA_GRAPH_INSTANTIATE_PARAMS_st.flags: {type: cuuint64_t, nvidia_since: "6.2"}
  CUDA_GRAPH_INSTANTIATE_PARAMS_st.hUploadStream: {unsupported: *struct-field, type: CUstream}
  CUDA_GRAPH_INSTANTIATE_PARAMS_st.hErrNode_out: {unsupported: *struct-field, type: CUgraphNode}
  CUDA_GRAPH_INSTANTIATE_PARAMS_st.result_out: {type: CUgraphInstantiateResult, nvidia_since: "6.2"}
  CUDA_HOST_NODE_PARAMS_st.fn: {type: CUhostFn}
  CUDA_HOST_NODE_PARAMS_st.userData: {type: "void *"}
  CUDA_HOST_NODE_PARAMS_v2_st.fn: {type: CUhostFn}
  CUDA_HOST_NODE_PARAMS_v2_st.userData: {type: "void *"}
  CUDA_KERNEL_NODE_PARAMS_st.func: {type: CUfunction}
  CUDA_KERNEL_NODE_PARAMS_st.gridDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.gridDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.gridDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.blockDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.blockDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.blockDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.sharedMemBytes: {type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_st.kernelParams: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_st.extra: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.func: {type: CUfunction}
  CUDA_KERNEL_NODE_PARAMS_v2_st.gridDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.gridDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.gridDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.blockDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.blockDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.blockDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.sharedMemBytes: {type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.kernelParams: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.extra: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_v2_st.kern: {unsupported: *struct-field, type: CUkernel}
  CUDA_KERNEL_NODE_PARAMS_v2_st.ctx: {unsupported: *struct-field, type: CUcontext}
  CUDA_KERNEL_NODE_PARAMS_v3_st.func: {type: CUfunction}
  CUDA_KERNEL_NODE_PARAMS_v3_st.gridDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.gridDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.gridDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.blockDimX: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.blockDimY: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.blockDimZ: {unsupported: *struct-field, type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.sharedMemBytes: {type: "unsigned int"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.kernelParams: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.extra: {type: "void **"}
  CUDA_KERNEL_NODE_PARAMS_v3_st.kern: {unsupported: *struct-field, type: CUkernel}
  CUDA_KERNEL_NODE_PARAMS_v3_st.ctx: {unsupported: *struct-field, type: CUcontext}
  CUDA_LAUNCH_PARAMS_st.function: {type: CUfunction}
  CUDA_LAUNCH_PARAMS_st.gridDimX: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.gridDimY: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.gridDimZ: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.blockDimX: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.blockDimY: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.blockDimZ: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.sharedMemBytes: {type: "unsigned int"}
  CUDA_LAUNCH_PARAMS_st.hStream: {type: CUstream}
  CUDA_LAUNCH_PARAMS_st.kernelParams: {type: "void **"}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st.poolProps: {type: CUmemPoolProps}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st.accessDescs: {type: "const CUmemAccessDesc *"}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st.accessDescCount: {type: size_t}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st.bytesize: {type: size_t}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st.dptr: {type: CUdeviceptr, platforms: [amd]}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st.poolProps: {type: CUmemPoolProps}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st.accessDescs: {type: "const CUmemAccessDesc *"}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st.accessDescCount: {type: size_t}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st.bytesize: {type: size_t}
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st.dptr: {type: CUdeviceptr, platforms: [amd]}
  CUDA_MEM_FREE_NODE_PARAMS_st.dptr: {type: CUdeviceptr}
  CUDA_MEMCPY2D_st.srcXInBytes: {type: size_t}
  CUDA_MEMCPY2D_st.srcY: {type: size_t}
  CUDA_MEMCPY2D_st.srcMemoryType: {type: CUmemorytype, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY2D_st.srcHost: {type: "const void *"}
  CUDA_MEMCPY2D_st.srcDevice: {type: CUdeviceptr}
  CUDA_MEMCPY2D_st.srcArray: {type: CUarray, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY2D_st.srcPitch: {type: size_t}
  CUDA_MEMCPY2D_st.dstXInBytes: {type: size_t}
  CUDA_MEMCPY2D_st.dstY: {type: size_t}
  CUDA_MEMCPY2D_st.dstMemoryType: {type: CUmemorytype, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY2D_st.dstHost: {type: "void *"}
  CUDA_MEMCPY2D_st.dstDevice: {type: CUdeviceptr}
  CUDA_MEMCPY2D_st.dstArray: {type: CUarray, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY2D_st.dstPitch: {type: size_t}
  CUDA_MEMCPY2D_st.WidthInBytes: {type: size_t}
  CUDA_MEMCPY2D_st.Height: {type: size_t}
  CUDA_MEMCPY3D_BATCH_OP_st.src: {type: CUmemcpy3DOperand}
  CUDA_MEMCPY3D_BATCH_OP_st.dst: {type: CUmemcpy3DOperand}
  CUDA_MEMCPY3D_BATCH_OP_st.extent: {type: CUextent3D}
  CUDA_MEMCPY3D_BATCH_OP_st.srcAccessOrder: {type: CUmemcpySrcAccessOrder}
  CUDA_MEMCPY3D_BATCH_OP_st.flags: {type: "unsigned int"}
  CUDA_MEMCPY3D_PEER_st.srcXInBytes: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.srcY: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.srcZ: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.srcLOD: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.srcMemoryType: {type: CUmemorytype}
  CUDA_MEMCPY3D_PEER_st.srcHost: {type: "const void *"}
  CUDA_MEMCPY3D_PEER_st.srcDevice: {type: CUdeviceptr}
  CUDA_MEMCPY3D_PEER_st.srcArray: {type: CUarray}
  CUDA_MEMCPY3D_PEER_st.srcContext: {type: CUcontext}
  CUDA_MEMCPY3D_PEER_st.srcPitch: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.srcHeight: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstXInBytes: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstY: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstZ: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstLOD: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstMemoryType: {type: CUmemorytype}
  CUDA_MEMCPY3D_PEER_st.dstHost: {type: "void *"}
  CUDA_MEMCPY3D_PEER_st.dstDevice: {type: CUdeviceptr}
  CUDA_MEMCPY3D_PEER_st.dstArray: {type: CUarray}
  CUDA_MEMCPY3D_PEER_st.dstContext: {type: CUcontext}
  CUDA_MEMCPY3D_PEER_st.dstPitch: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.dstHeight: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.WidthInBytes: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.Height: {type: size_t}
  CUDA_MEMCPY3D_PEER_st.Depth: {type: size_t}
  CUDA_MEMCPY3D_st.srcXInBytes: {type: size_t}
  CUDA_MEMCPY3D_st.srcY: {type: size_t}
  CUDA_MEMCPY3D_st.srcZ: {type: size_t}
  CUDA_MEMCPY3D_st.srcLOD: {type: size_t}
  CUDA_MEMCPY3D_st.srcMemoryType: {type: CUmemorytype, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY3D_st.srcHost: {type: "const void *"}
  CUDA_MEMCPY3D_st.srcDevice: {type: CUdeviceptr}
  CUDA_MEMCPY3D_st.srcArray: {type: CUarray, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY3D_st.reserved0: {unsupported: *struct-padding, type: "void *"}
  CUDA_MEMCPY3D_st.srcPitch: {type: size_t}
  CUDA_MEMCPY3D_st.srcHeight: {type: size_t}
  CUDA_MEMCPY3D_st.dstXInBytes: {type: size_t}
  CUDA_MEMCPY3D_st.dstY: {type: size_t}
  CUDA_MEMCPY3D_st.dstZ: {type: size_t}
  CUDA_MEMCPY3D_st.dstLOD: {type: size_t}
  CUDA_MEMCPY3D_st.dstMemoryType: {type: CUmemorytype, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY3D_st.dstHost: {type: "void *"}
  CUDA_MEMCPY3D_st.dstDevice: {type: CUdeviceptr}
  CUDA_MEMCPY3D_st.dstArray: {type: CUarray, nvidia_since: "6.0", proof: amd}
  CUDA_MEMCPY3D_st.reserved1: {unsupported: *struct-padding, type: "void *"}
  CUDA_MEMCPY3D_st.dstPitch: {type: size_t}
  CUDA_MEMCPY3D_st.dstHeight: {type: size_t}
  CUDA_MEMCPY3D_st.WidthInBytes: {type: size_t}
  CUDA_MEMCPY3D_st.Height: {type: size_t}
  CUDA_MEMCPY3D_st.Depth: {type: size_t}
  CUDA_MEMCPY_NODE_PARAMS_st.flags: {type: int}
  CUDA_MEMCPY_NODE_PARAMS_st.reserved: {type: int, adapter: manual, warning: *field-another}
  CUDA_MEMCPY_NODE_PARAMS_st.copyCtx: {unsupported: *struct-field, type: CUcontext}
  CUDA_MEMCPY_NODE_PARAMS_st.copyParams: {type: CUDA_MEMCPY3D, adapter: manual, warning: *field-another}
  CUDA_MEMSET_NODE_PARAMS_st.dst: {type: CUdeviceptr, platforms: [amd]}
  CUDA_MEMSET_NODE_PARAMS_st.pitch: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_st.value: {type: "unsigned int"}
  CUDA_MEMSET_NODE_PARAMS_st.elementSize: {type: "unsigned int"}
  CUDA_MEMSET_NODE_PARAMS_st.width: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_st.height: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_v2_st.dst: {type: CUdeviceptr, platforms: [amd]}
  CUDA_MEMSET_NODE_PARAMS_v2_st.pitch: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_v2_st.value: {type: "unsigned int"}
  CUDA_MEMSET_NODE_PARAMS_v2_st.elementSize: {type: "unsigned int"}
  CUDA_MEMSET_NODE_PARAMS_v2_st.width: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_v2_st.height: {type: size_t}
  CUDA_MEMSET_NODE_PARAMS_v2_st.ctx: {unsupported: *struct-field, type: CUcontext}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st.p2pToken: {type: "unsigned long long"}
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st.vaSpaceToken: {type: "unsigned int"}
  CUDA_RESOURCE_DESC_st.resType: {type: CUresourcetype, platforms: [amd]}
  CUDA_RESOURCE_DESC_st.res.array.hArray: {type: CUarray, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.mipmap.hMipmappedArray: {type: CUmipmappedArray, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.linear.devPtr: {type: CUdeviceptr, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.linear.format: {type: CUarray_format, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.linear.numChannels: {type: "unsigned int", nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.linear.sizeInBytes: {type: size_t, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.devPtr: {type: CUdeviceptr, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.format: {type: CUarray_format, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.numChannels: {type: "unsigned int", nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.width: {type: size_t, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.height: {type: size_t, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.pitch2D.pitchInBytes: {type: size_t, nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.res.reserved.reserved: {type: "int[32]", nvidia_since: "6.0"}
  CUDA_RESOURCE_DESC_st.flags: {type: "unsigned int", nvidia_since: "6.0"}
  CUDA_RESOURCE_VIEW_DESC_st.format: {type: CUresourceViewFormat}
  CUDA_RESOURCE_VIEW_DESC_st.width: {type: size_t}
  CUDA_RESOURCE_VIEW_DESC_st.height: {type: size_t}
  CUDA_RESOURCE_VIEW_DESC_st.depth: {type: size_t}
  CUDA_RESOURCE_VIEW_DESC_st.firstMipmapLevel: {type: "unsigned int"}
  CUDA_RESOURCE_VIEW_DESC_st.lastMipmapLevel: {type: "unsigned int"}
  CUDA_RESOURCE_VIEW_DESC_st.firstLayer: {type: "unsigned int"}
  CUDA_RESOURCE_VIEW_DESC_st.lastLayer: {type: "unsigned int"}
  CUDA_RESOURCE_VIEW_DESC_st.reserved: {type: "unsigned int[16]"}
  CUDA_TEXTURE_DESC_st.addressMode: {type: "CUaddress_mode[3]"}
  CUDA_TEXTURE_DESC_st.filterMode: {type: CUfilter_mode}
  CUDA_TEXTURE_DESC_st.flags: {type: "unsigned int"}
  CUDA_TEXTURE_DESC_st.maxAnisotropy: {type: "unsigned int"}
  CUDA_TEXTURE_DESC_st.mipmapFilterMode: {type: CUfilter_mode}
  CUDA_TEXTURE_DESC_st.mipmapLevelBias: {type: float}
  CUDA_TEXTURE_DESC_st.minMipmapLevelClamp: {type: float}
  CUDA_TEXTURE_DESC_st.maxMipmapLevelClamp: {type: float}
  CUDA_TEXTURE_DESC_st.borderColor: {type: "float[4]"}
  CUDA_TEXTURE_DESC_st.reserved: {type: "int[12]"}
  CUdevprop_st.maxThreadsPerBlock: {type: int}
  CUdevprop_st.maxThreadsDim: {type: "int[3]"}
  CUdevprop_st.maxGridSize: {type: "int[3]"}
  CUdevprop_st.sharedMemPerBlock: {type: int}
  CUdevprop_st.totalConstantMemory: {type: int}
  CUdevprop_st.SIMDWidth: {type: int}
  CUdevprop_st.memPitch: {type: int}
  CUdevprop_st.regsPerBlock: {type: int}
  CUdevprop_st.clockRate: {type: int}
  CUdevprop_st.textureAlign: {type: int}
  CUdevResource_st.type: {type: CUdevResourceType}
  CUdevResource_st._internal_padding: {type: "unsigned char[92]"}
  CUdevResource_st.sm: {type: CUdevSmResource}
  CUdevResource_st._oversize: {type: "unsigned char[48]"}
  CUdevSmResource_st.smCount: {type: "unsigned int"}
  CUexecAffinityParam_st.type: {type: CUexecAffinityType}
  CUexecAffinityParam_st.param.smCount: {type: CUexecAffinitySmCount}
  CUexecAffinitySmCount_st.val: {type: "unsigned int"}
  CUextent3D_st.width: {type: size_t}
  CUextent3D_st.height: {type: size_t}
  CUextent3D_st.depth: {type: size_t}
  CUgraphEdgeData_st.from_port: {type: "unsigned char", nvidia_since: "6.2"}
  CUgraphEdgeData_st.to_port: {type: "unsigned char", nvidia_since: "6.2"}
  CUgraphEdgeData_st.type: {type: "unsigned char", nvidia_since: "6.2"}
  CUgraphEdgeData_st.reserved: {type: "unsigned char[5]", nvidia_since: "6.2"}
  CUgraphExecUpdateResultInfo_st.result: {type: CUgraphExecUpdateResult}
  CUgraphExecUpdateResultInfo_st.errorNode: {type: CUgraphNode}
  CUgraphExecUpdateResultInfo_st.errorFromNode: {type: CUgraphNode}
  CUgraphNodeParams_st.type: {type: CUgraphNodeType, nvidia_since: "6.4"}
  CUgraphNodeParams_st.reserved0: {type: "int[3]", nvidia_since: "6.4"}
  CUgraphNodeParams_st.reserved1: {type: "long long[29]", nvidia_since: "6.4"}
  CUgraphNodeParams_st.kernel: {type: CUDA_KERNEL_NODE_PARAMS_v3, platforms: [amd]}
  CUgraphNodeParams_st.memcpy: {type: CUDA_MEMCPY_NODE_PARAMS, platforms: [amd]}
  CUgraphNodeParams_st.memset: {type: CUDA_MEMSET_NODE_PARAMS_v2, platforms: [amd]}
  CUgraphNodeParams_st.host: {type: CUDA_HOST_NODE_PARAMS_v2, platforms: [amd]}
  CUgraphNodeParams_st.graph: {type: CUDA_CHILD_GRAPH_NODE_PARAMS, platforms: [amd]}
  CUgraphNodeParams_st.eventWait: {type: CUDA_EVENT_WAIT_NODE_PARAMS, platforms: [amd]}
  CUgraphNodeParams_st.eventRecord: {type: CUDA_EVENT_RECORD_NODE_PARAMS, platforms: [amd]}
  CUgraphNodeParams_st.extSemSignal: {type: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2, platforms: [amd]}
  CUgraphNodeParams_st.extSemWait: {type: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2, platforms: [amd]}
  CUgraphNodeParams_st.alloc: {type: CUDA_MEM_ALLOC_NODE_PARAMS_v2, platforms: [amd]}
  CUgraphNodeParams_st.free: {type: CUDA_MEM_FREE_NODE_PARAMS, platforms: [amd]}
  CUgraphNodeParams_st.memOp: {unsupported: *struct-field, type: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2}
  CUgraphNodeParams_st.conditional: {unsupported: *struct-field, type: CUDA_CONDITIONAL_NODE_PARAMS}
  CUgraphNodeParams_st.reserved2: {type: "long long", nvidia_since: "6.4"}
  CUipcEventHandle_st.reserved: {type: "char[64]"}
  CUipcMemHandle_st.reserved: {type: "char[64]"}
  CUlaunchAttribute_st.id: {type: CUlaunchAttributeID}
  CUlaunchAttribute_st.pad: {type: "char[4]"}
  CUlaunchAttribute_st.value: {type: CUlaunchAttributeValue}
  CUlaunchAttributeValue_union.pad: {unsupported: *struct-padding, type: "char[64]"}
  CUlaunchAttributeValue_union.accessPolicyWindow: {type: CUaccessPolicyWindow}
  CUlaunchAttributeValue_union.cooperative: {type: int}
  CUlaunchAttributeValue_union.syncPolicy: {type: CUsynchronizationPolicy, since: "7.1"}
  CUlaunchAttributeValue_union.clusterDim.x: {unsupported: *struct-field, type: "unsigned int"}
  CUlaunchAttributeValue_union.clusterDim.y: {unsupported: *struct-field, type: "unsigned int"}
  CUlaunchAttributeValue_union.clusterDim.z: {unsupported: *struct-field, type: "unsigned int"}
  CUlaunchAttributeValue_union.clusterSchedulingPolicyPreference: {unsupported: *struct-field, type: CUclusterSchedulingPolicy}
  CUlaunchAttributeValue_union.programmaticStreamSerializationAllowed: {unsupported: *struct-field, type: int}
  CUlaunchAttributeValue_union.programmaticEvent.event: {unsupported: *struct-field, type: CUevent}
  CUlaunchAttributeValue_union.programmaticEvent.flags: {unsupported: *struct-field, type: int}
  CUlaunchAttributeValue_union.programmaticEvent.triggerAtBlockStart: {unsupported: *struct-field, type: int}
  CUlaunchAttributeValue_union.launchCompletionEvent.event: {unsupported: *struct-field, type: CUevent}
  CUlaunchAttributeValue_union.launchCompletionEvent.flags: {unsupported: *struct-field, type: int}
  CUlaunchAttributeValue_union.priority: {type: int}
  CUlaunchAttributeValue_union.memSyncDomainMap: {type: CUlaunchMemSyncDomainMap, since: "7.1"}
  CUlaunchAttributeValue_union.memSyncDomain: {type: CUlaunchMemSyncDomain, since: "7.1"}
  CUlaunchAttributeValue_union.deviceUpdatableKernelNode.deviceUpdatable: {unsupported: *struct-field, type: int}
  CUlaunchAttributeValue_union.deviceUpdatableKernelNode.devNode: {unsupported: *struct-field, type: CUgraphDeviceNode}
  CUlaunchAttributeValue_union.sharedMemCarveout: {unsupported: *struct-field, type: "unsigned int"}
  CUlaunchConfig_st.gridDimX: {type: "unsigned int"}
  CUlaunchConfig_st.gridDimY: {type: "unsigned int"}
  CUlaunchConfig_st.gridDimZ: {type: "unsigned int"}
  CUlaunchConfig_st.blockDimX: {type: "unsigned int"}
  CUlaunchConfig_st.blockDimY: {type: "unsigned int"}
  CUlaunchConfig_st.blockDimZ: {type: "unsigned int"}
  CUlaunchConfig_st.sharedMemBytes: {type: "unsigned int"}
  CUlaunchConfig_st.hStream: {type: CUstream}
  CUlaunchConfig_st.attrs: {type: "CUlaunchAttribute *"}
  CUlaunchConfig_st.numAttrs: {type: "unsigned int"}
  CUlaunchMemSyncDomainMap_st.default_: {type: "unsigned char"}
  CUlaunchMemSyncDomainMap_st.remote: {type: "unsigned char"}
  CUlibraryHostUniversalFunctionAndDataTable_st.functionTable: {type: "void *"}
  CUlibraryHostUniversalFunctionAndDataTable_st.functionWindowSize: {type: size_t}
  CUlibraryHostUniversalFunctionAndDataTable_st.dataTable: {type: "void *"}
  CUlibraryHostUniversalFunctionAndDataTable_st.dataWindowSize: {type: size_t}
  CUmemAccessDesc_st.location: {type: CUmemLocation}
  CUmemAccessDesc_st.flags: {type: CUmemAccess_flags}
  CUmemAllocationProp_st.type: {type: CUmemAllocationType}
  CUmemAllocationProp_st.requestedHandleTypes: {hip: requestedHandleType, nvidia_since: "6.4", proof: amd, type: CUmemAllocationHandleType}
  CUmemAllocationProp_st.location: {type: CUmemLocation}
  CUmemAllocationProp_st.win32HandleMetaData: {type: "void *"}
  CUmemAllocationProp_st.allocFlags.compressionType: {type: "unsigned char"}
  CUmemAllocationProp_st.allocFlags.gpuDirectRDMACapable: {type: "unsigned char"}
  CUmemAllocationProp_st.allocFlags.usage: {type: "unsigned short"}
  CUmemAllocationProp_st.allocFlags.reserved: {unsupported: *struct-padding, type: "unsigned char[4]"}
  CUmemcpy3DOperand_st.type: {type: CUmemcpy3DOperandType}
  CUmemcpy3DOperand_st.op.ptr.ptr: {type: CUdeviceptr}
  CUmemcpy3DOperand_st.op.ptr.rowLength: {type: size_t}
  CUmemcpy3DOperand_st.op.ptr.layerHeight: {type: size_t}
  CUmemcpy3DOperand_st.op.ptr.locHint: {type: CUmemLocation}
  CUmemcpy3DOperand_st.op.array.array: {type: CUarray}
  CUmemcpy3DOperand_st.op.array.offset: {type: CUoffset3D}
  CUmemcpyAttributes_st.srcAccessOrder: {type: CUmemcpySrcAccessOrder}
  CUmemcpyAttributes_st.srcLocHint: {type: CUmemLocation}
  CUmemcpyAttributes_st.dstLocHint: {type: CUmemLocation}
  CUmemcpyAttributes_st.flags: {type: "unsigned int"}
  CUmemDecompressParams_st.srcNumBytes: {type: size_t}
  CUmemDecompressParams_st.dstNumBytes: {type: size_t}
  CUmemDecompressParams_st.dstActBytes: {type: "cuuint32_t *"}
  CUmemDecompressParams_st.src: {type: "const void *"}
  CUmemDecompressParams_st.dst: {type: "void *"}
  CUmemDecompressParams_st.algo: {type: CUmemDecompressAlgorithm}
  CUmemDecompressParams_st.padding: {type: "unsigned char[20]"}
  CUmemFabricHandle_st.data: {type: "unsigned char[64]"}
  CUmemLocation_st.type: {type: CUmemLocationType}
  CUmemLocation_st.id: {type: int}
  CUmemPoolProps_st.allocType: {type: CUmemAllocationType}
  CUmemPoolProps_st.handleTypes: {type: CUmemAllocationHandleType}
  CUmemPoolProps_st.location: {type: CUmemLocation}
  CUmemPoolProps_st.win32SecurityAttributes: {type: "void *"}
  CUmemPoolProps_st.maxSize: {type: size_t, since: "6.2"}
  CUmemPoolProps_st.usage: {unsupported: *struct-field, type: "unsigned short"}
  CUmemPoolProps_st.reserved: {type: "unsigned char[54]"}
  CUmemPoolPtrExportData_st.reserved: {type: "unsigned char[64]"}
  CUmulticastObjectProp_st.numDevices: {type: "unsigned int"}
  CUmulticastObjectProp_st.size: {type: size_t}
  CUmulticastObjectProp_st.handleTypes: {type: "unsigned long long"}
  CUmulticastObjectProp_st.flags: {type: "unsigned long long"}
  CUoffset3D_st.x: {type: size_t}
  CUoffset3D_st.y: {type: size_t}
  CUoffset3D_st.z: {type: size_t}
  CUstreamBatchMemOpParams_union.operation: {type: CUstreamBatchMemOpType, platforms: [amd]}
  CUstreamBatchMemOpParams_union.waitValue.operation: {type: CUstreamBatchMemOpType, platforms: [amd]}
  CUstreamBatchMemOpParams_union.waitValue.address: {type: CUdeviceptr, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.waitValue.value: {type: cuuint32_t, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.waitValue.value64: {type: cuuint64_t, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.waitValue.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.waitValue.alias: {type: CUdeviceptr, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.writeValue.operation: {type: CUstreamBatchMemOpType, platforms: [amd]}
  CUstreamBatchMemOpParams_union.writeValue.address: {type: CUdeviceptr, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.writeValue.value: {type: cuuint32_t, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.writeValue.value64: {type: cuuint64_t, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.writeValue.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.writeValue.alias: {type: CUdeviceptr, nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.flushRemoteWrites.operation: {type: CUstreamBatchMemOpType, platforms: [amd]}
  CUstreamBatchMemOpParams_union.flushRemoteWrites.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.memoryBarrier.operation: {type: CUstreamBatchMemOpType, platforms: [amd]}
  CUstreamBatchMemOpParams_union.memoryBarrier.flags: {type: "unsigned int", nvidia_since: "6.4"}
  CUstreamBatchMemOpParams_union.pad: {type: "cuuint64_t[6]", nvidia_since: "6.4"}
  CUtensorMap_st.opaque: {type: "cuuint64_t[16]"}
