# yaml-language-server: $schema=schema.json
version: 1
library: runtime
title: "CUDA runtime"
prefixes: {cuda: hip}
returns: cudaError_t

headers:
  cuda_runtime.h: {hip: hip/hip_runtime.h, runtime: true, declares: [runtime, device], defines: [__CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_runtime_api.h: {hip: hip/hip_runtime_api.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  cuda_profiler_api.h: {hip: hip/hip_runtime_api.h, defines: [__CUDA_PROFILER_API_H__, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  builtin_types.h: {hip: hip/hip_runtime_api.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  driver_types.h: {hip: hip/hip_runtime_api.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  driver_functions.h: {hip: hip/hip_runtime_api.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  device_types.h: hip/hip_runtime_api.h
  library_types.h: {hip: hip/hip_runtime_api.h, defines: [__LIBRARY_TYPES_H__]}
  surface_types.h: {hip: hip/hip_runtime_api.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  texture_types.h: {hip: hip/hip_runtime_api.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  channel_descriptor.h: {hip: hip/hip_runtime.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  cuda_device_runtime_api.h: hip/hip_runtime.h
  cuda_surface_types.h: hip/hip_runtime.h
  cuda_texture_types.h: hip/hip_runtime.h
  host_config.h: hip/hip_runtime.h
  host_defines.h: hip/hip_runtime.h
  crt/host_config.h: hip/hip_runtime.h
  crt/host_defines.h: hip/hip_runtime.h
  cudart_platform.h: hip/hip_runtime.h
  cuda_occupancy.h: {unsupported: &hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize "use hipOccupancyMaxActiveBlocksPerMultiprocessor or hipOccupancyMaxPotentialBlockSize"}

guards:
  __CUDA_RUNTIME_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __CUDA_RUNTIME_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __DRIVER_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __LIBRARY_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __CUDA_PROFILER_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

functions:
  cudaArrayGetInfo: hipArrayGetInfo
  cudaArrayGetMemoryRequirements: {unsupported: &sparse-deferred "HIP has no sparse or deferred arrays; allocate the whole array with hipMallocArray"}
  cudaArrayGetPlane: {unsupported: &textures-lack "HIP textures lack this; use a texture or surface object with a plain integer or float channel format"}
  cudaArrayGetSparseProperties: {unsupported: *sparse-deferred}
  cudaBindSurfaceToArray: {unsupported: *textures-lack, cuda_removed: "12.0", proof: none}
  cudaBindTexture: {hip: hipBindTexture, platforms: [amd], cuda_removed: "12.0"}
  cudaBindTexture2D: {hip: hipBindTexture2D, platforms: [amd], cuda_removed: "12.0"}
  cudaBindTextureToArray: {hip: hipBindTextureToArray, platforms: [amd], cuda_removed: "12.0"}
  cudaBindTextureToMipmappedArray: {hip: hipBindTextureToMipmappedArray, platforms: [amd], cuda_removed: "12.0"}
  cudaCGGetIntrinsicHandle: {unsupported: &kernels-launch "AMD kernels cannot launch or change other work; do it from the host", type: "unsigned long long"}
  cudaCGGetRank: {unsupported: *kernels-launch}
  cudaCGGetSize: {unsupported: *kernels-launch}
  cudaCGSynchronize: {unsupported: *kernels-launch}
  cudaCGSynchronizeGrid: {unsupported: *kernels-launch}
  cudaChooseDevice: hipChooseDevice
  cudaConfigureCall: {hip: hipConfigureCall, platforms: [amd], cuda_removed: "10.1"}
  cudaCreateChannelDesc: {hip: hipCreateChannelDesc, type: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf: {hip: hipCreateChannelDescHalf, type: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf1: {hip: hipCreateChannelDescHalf1, type: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf2: {hip: hipCreateChannelDescHalf2, type: cudaChannelFormatDesc}
  cudaCreateChannelDescHalf4: {hip: hipCreateChannelDescHalf4, type: cudaChannelFormatDesc}
  cudaCreateChannelDescNV12: {unsupported: &counterpart-remove "HIP has no counterpart; remove it, or keep it under #ifdef __HIP_PLATFORM_NVIDIA__", type: cudaChannelFormatDesc}
  cudaCreateSurfaceObject: hipCreateSurfaceObject
  cudaCreateTextureObject: hipCreateTextureObject
  cudaCreateTextureObject_v2: {hip: hipCreateTextureObject, cuda_removed: "12.0"}
  cudaCtxResetPersistingL2Cache: {unsupported: &cache-scheduling "HIP has no cache or scheduling attributes for streams; they only tune speed, so remove this"}
  cudaDestroyExternalMemory: hipDestroyExternalMemory
  cudaDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cudaDestroySurfaceObject: hipDestroySurfaceObject
  cudaDestroyTextureObject: hipDestroyTextureObject
  cudaDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cudaDeviceDisablePeerAccess: hipDeviceDisablePeerAccess
  cudaDeviceEnablePeerAccess: hipDeviceEnablePeerAccess
  cudaDeviceFlushGPUDirectRDMAWrites: {unsupported: &flush-remote "HIP cannot flush remote writes; synchronise the stream or the device"}
  cudaDeviceGetAttribute: hipDeviceGetAttribute
  cudaDeviceGetByPCIBusId: hipDeviceGetByPCIBusId
  cudaDeviceGetCacheConfig: hipDeviceGetCacheConfig
  cudaDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cudaDeviceGetGraphMemAttribute: hipDeviceGetGraphMemAttribute
  cudaDeviceGetHostAtomicCapabilities: {unsupported: &query-hipdeviceattributehostnativeatomicsupported "query hipDeviceAttributeHostNativeAtomicSupported instead"}
  cudaDeviceGetLimit: hipDeviceGetLimit
  cudaDeviceGetMemPool: hipDeviceGetMemPool
  cudaDeviceGetNvSciSyncAttributes: {unsupported: &nvsci-share "HIP has no NvSci; share the object through a file descriptor"}
  cudaDeviceGetP2PAtomicCapabilities: {unsupported: *query-hipdeviceattributehostnativeatomicsupported}
  cudaDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cudaDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cudaDeviceGetTexture1DLinearMaxWidth: {hip: hipDeviceGetTexture1DLinearMaxWidth, since: "7.0", proof: amd, note: "HIP before 7.0 has the name, with other parameters"}
  cudaDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cudaDevicePropDontCare: {unsupported: *counterpart-remove, cuda_removed: "12.0", proof: none}
  cudaDeviceRegisterAsyncNotification: {unsupported: &sends-notices "HIP sends no such notices; poll hipMemGetInfo"}
  cudaDeviceReset: hipDeviceReset
  cudaDeviceSetCacheConfig: {hip: hipDeviceSetCacheConfig, note: &accepts-setting "AMD accepts the setting and ignores it"}
  cudaDeviceSetGraphMemAttribute: hipDeviceSetGraphMemAttribute
  cudaDeviceSetLimit: hipDeviceSetLimit
  cudaDeviceSetMemPool: hipDeviceSetMemPool
  cudaDeviceSetSharedMemConfig: {hip: hipDeviceSetSharedMemConfig, note: *accepts-setting}
  cudaDeviceSynchronize: hipDeviceSynchronize
  cudaDeviceUnregisterAsyncNotification: {unsupported: *sends-notices}
  cudaDriverGetVersion: {hip: hipDriverGetVersion, note: &reports-version "AMD reports HIP_VERSION, which exceeds every CUDA version"}
  cudaEventCreate: {hip: hipEventCreate, overloads: {2: hipEventCreateWithFlags}}
  cudaEventCreateWithFlags: hipEventCreateWithFlags
  cudaEventDestroy: hipEventDestroy
  cudaEventElapsedTime: hipEventElapsedTime
  cudaEventElapsedTime_v2: {hip: hipEventElapsedTime, proof: none}
  cudaEventQuery: hipEventQuery
  cudaEventRecord: hipEventRecord
  cudaEventRecord_ptsz: {unsupported: &function-without "call the function without _ptsz, and pass hipStreamPerThread"}
  cudaEventRecordWithFlags: {hip: hipEventRecordWithFlags, since: "6.4", proof: amd}
  cudaEventRecordWithFlags_ptsz: {unsupported: *function-without}
  cudaEventSynchronize: hipEventSynchronize
  cudaExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cudaExternalMemoryGetMappedMipmappedArray: {hip: hipExternalMemoryGetMappedMipmappedArray, since: "6.0", proof: amd}
  cudaFree: hipFree
  cudaFreeArray: hipFreeArray
  cudaFreeAsync: hipFreeAsync
  cudaFreeHost: hipHostFree
  cudaFreeMipmappedArray: hipFreeMipmappedArray
  cudaFuncGetAttributes: {hip: hipFuncGetAttributes, args: {1: kernel}}
  cudaFuncGetName: {unsupported: &set-query "HIP cannot set or query this for a kernel; use hipFuncGetAttributes, or give the size at the launch"}
  cudaFuncGetParamInfo: {unsupported: *set-query}
  cudaFuncSetAttribute: {hip: hipFuncSetAttribute, args: {0: kernel}}
  cudaFuncSetCacheConfig: {hip: hipFuncSetCacheConfig, args: {0: kernel}, note: *accepts-setting}
  cudaFuncSetSharedMemConfig: {hip: hipFuncSetSharedMemConfig, args: {0: kernel}, note: *accepts-setting}
  cudaGetChannelDesc: hipGetChannelDesc
  cudaGetCurrentGraphExec: {unsupported: *kernels-launch, type: cudaGraphExec_t}
  cudaGetDevice: hipGetDevice
  cudaGetDeviceCount: hipGetDeviceCount
  cudaGetDeviceFlags: hipGetDeviceFlags
  cudaGetDeviceProperties: hipGetDeviceProperties
  cudaGetDeviceProperties_v2: {hip: hipGetDeviceProperties, cuda_removed: "13.0"}
  cudaGetDriverEntryPoint: {hip: hipGetDriverEntryPoint, since: "7.1", defaults: {3: "NULL"}, proof: amd, warning: "on AMD this finds HIP's functions, by their HIP names; check the name that it is given"}
  cudaGetDriverEntryPointByVersion: {unsupported: &function-directly "call the HIP function directly, or find it with hipGetProcAddress"}
  cudaGetErrorName: {hip: hipGetErrorName, type: "const char *"}
  cudaGetErrorString: {hip: hipGetErrorString, type: "const char *"}
  cudaGetExportTable: {unsupported: *function-directly}
  cudaGetFuncBySymbol: {hip: hipGetFuncBySymbol, since: "6.2", proof: amd}
  cudaGetKernel: {unsupported: &load-code "load the code object with hipModuleLoadData, and find its kernels with hipModuleGetFunction"}
  cudaGetLastError: {hip: hipGetLastError, note: &before-later "before HIP 7.0, a later call that succeeds erases the error"}
  cudaGetMipmappedArrayLevel: hipGetMipmappedArrayLevel
  cudaGetParameterBuffer: {unsupported: *kernels-launch, type: "void *"}
  cudaGetParameterBufferV2: {unsupported: *kernels-launch, type: "void *"}
  cudaGetSurfaceObjectResourceDesc: {unsupported: *textures-lack}
  cudaGetSurfaceReference: {unsupported: *textures-lack, cuda_removed: "12.0", proof: none}
  cudaGetSymbolAddress: {hip: hipGetSymbolAddress, args: {1: symbol}}
  cudaGetSymbolSize: {hip: hipGetSymbolSize, args: {1: symbol}}
  cudaGetTextureAlignmentOffset: {hip: hipGetTextureAlignmentOffset, platforms: [amd], cuda_removed: "12.0"}
  cudaGetTextureObjectResourceDesc: hipGetTextureObjectResourceDesc
  cudaGetTextureObjectResourceViewDesc: {hip: hipGetTextureObjectResourceViewDesc, platforms: [amd]}
  cudaGetTextureObjectTextureDesc: {hip: hipGetTextureObjectTextureDesc, platforms: [amd]}
  cudaGetTextureObjectTextureDesc_v2: {hip: hipGetTextureObjectTextureDesc, platforms: [amd], cuda_removed: "12.0"}
  cudaGetTextureReference: {hip: hipGetTextureReference, platforms: [amd], cuda_removed: "12.0"}
  cudaGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cudaGraphAddDependencies: {hip: hipGraphAddDependencies, note: &cuda-changed "HIP takes the parameters of CUDA 12, to which the port converts those of CUDA 13"}
  cudaGraphAddDependencies_v2: {unsupported: &graphs-lack "HIP graphs lack this; use the node functions that HIP has, such as hipGraphAddKernelNode, or capture a stream", cuda_removed: "13.0"}
  cudaGraphAddEmptyNode: hipGraphAddEmptyNode
  cudaGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cudaGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cudaGraphAddExternalSemaphoresSignalNode: {hip: hipGraphAddExternalSemaphoresSignalNode, nvidia_since: "6.4", proof: amd}
  cudaGraphAddExternalSemaphoresWaitNode: {hip: hipGraphAddExternalSemaphoresWaitNode, nvidia_since: "6.4", proof: amd}
  cudaGraphAddHostNode: hipGraphAddHostNode
  cudaGraphAddKernelNode: hipGraphAddKernelNode
  cudaGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cudaGraphAddMemcpyNode: hipGraphAddMemcpyNode
  cudaGraphAddMemcpyNode1D: hipGraphAddMemcpyNode1D
  cudaGraphAddMemcpyNodeFromSymbol: {hip: hipGraphAddMemcpyNodeFromSymbol, adapter: manual, warning: &takes-symbol "HIP takes the symbol's address; write & before a symbol that is not an array"}
  cudaGraphAddMemcpyNodeToSymbol: {hip: hipGraphAddMemcpyNodeToSymbol, adapter: manual, warning: *takes-symbol}
  cudaGraphAddMemFreeNode: hipGraphAddMemFreeNode
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphAddNode: {hip: hipGraphAddNode, since: "6.2", nvidia_since: "6.4", proof: amd, note: *cuda-changed}
  cudaGraphAddNode_v2: {unsupported: *graphs-lack, cuda_removed: "13.0"}
  cudaGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cudaGraphClone: hipGraphClone
  cudaGraphConditionalHandleCreate: {unsupported: &graphs-conditional "HIP graphs have no conditional nodes; decide on the host, and launch the graph that applies"}
  cudaGraphCreate: hipGraphCreate
  cudaGraphDebugDotPrint: hipGraphDebugDotPrint
  cudaGraphDestroy: hipGraphDestroy
  cudaGraphDestroyNode: hipGraphDestroyNode
  cudaGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cudaGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cudaGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cudaGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cudaGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cudaGraphExecDestroy: hipGraphExecDestroy
  cudaGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cudaGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cudaGraphExecExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExecExternalSemaphoresSignalNodeSetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphExecExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExecExternalSemaphoresWaitNodeSetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphExecGetFlags: {hip: hipGraphExecGetFlags, since: "6.3", nvidia_since: "6.4", proof: amd}
  cudaGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cudaGraphExecKernelNodeSetParams: hipGraphExecKernelNodeSetParams
  cudaGraphExecMemcpyNodeSetParams: {hip: hipGraphExecMemcpyNodeSetParams, casts: {2: "hipMemcpy3DParms *"}}
  cudaGraphExecMemcpyNodeSetParams1D: hipGraphExecMemcpyNodeSetParams1D
  cudaGraphExecMemcpyNodeSetParamsFromSymbol: {hip: hipGraphExecMemcpyNodeSetParamsFromSymbol, adapter: manual, warning: *takes-symbol}
  cudaGraphExecMemcpyNodeSetParamsToSymbol: {hip: hipGraphExecMemcpyNodeSetParamsToSymbol, adapter: manual, warning: *takes-symbol}
  cudaGraphExecMemsetNodeSetParams: hipGraphExecMemsetNodeSetParams
  cudaGraphExecNodeSetParams: {hip: hipGraphExecNodeSetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cudaGraphExecUpdate: {hip: hipGraphExecUpdate, note: "HIP lacks the form (cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *)"}
  cudaGraphExternalSemaphoresSignalNodeGetParams: {hip: hipGraphExternalSemaphoresSignalNodeGetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphExternalSemaphoresSignalNodeSetParams: {hip: hipGraphExternalSemaphoresSignalNodeSetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphExternalSemaphoresWaitNodeGetParams: {hip: hipGraphExternalSemaphoresWaitNodeGetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphExternalSemaphoresWaitNodeSetParams: {hip: hipGraphExternalSemaphoresWaitNodeSetParams, nvidia_since: "6.4", proof: amd}
  cudaGraphGetEdges: {hip: hipGraphGetEdges, note: *cuda-changed}
  cudaGraphGetEdges_v2: {unsupported: *graphs-lack, cuda_removed: "13.0"}
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cudaGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cudaGraphicsMapResources: hipGraphicsMapResources
  cudaGraphicsResourceGetMappedMipmappedArray: {unsupported: &register-object "register the object with hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, and map it with hipGraphicsMapResources"}
  cudaGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cudaGraphicsResourceSetMapFlags: {unsupported: "it is only a hint; remove the call, and give the flag when you register the resource"}
  cudaGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cudaGraphicsUnmapResources: hipGraphicsUnmapResources
  cudaGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cudaGraphInstantiate: {hip: hipGraphInstantiate, overloads: {2: hipGraphInstantiateWithFlags, 3: hipGraphInstantiateWithFlags}, defaults: {2: "0"}}
  cudaGraphInstantiateWithFlags: {hip: hipGraphInstantiateWithFlags, defaults: {2: "0"}}
  cudaGraphInstantiateWithParams: {hip: hipGraphInstantiateWithParams, since: "6.2", proof: amd}
  cudaGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cudaGraphKernelNodeGetAttribute: hipGraphKernelNodeGetAttribute
  cudaGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cudaGraphKernelNodeSetAttribute: hipGraphKernelNodeSetAttribute
  cudaGraphKernelNodeSetEnabled: {unsupported: *kernels-launch}
  cudaGraphKernelNodeSetGridDim: {unsupported: *kernels-launch}
  cudaGraphKernelNodeSetParam: {unsupported: *kernels-launch}
  cudaGraphKernelNodeSetParams: hipGraphKernelNodeSetParams
  cudaGraphKernelNodeUpdatesApply: {unsupported: *kernels-launch}
  cudaGraphLaunch: hipGraphLaunch
  cudaGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cudaGraphMemcpyNodeGetParams: hipGraphMemcpyNodeGetParams
  cudaGraphMemcpyNodeSetParams: hipGraphMemcpyNodeSetParams
  cudaGraphMemcpyNodeSetParams1D: hipGraphMemcpyNodeSetParams1D
  cudaGraphMemcpyNodeSetParamsFromSymbol: {hip: hipGraphMemcpyNodeSetParamsFromSymbol, adapter: manual, warning: *takes-symbol}
  cudaGraphMemcpyNodeSetParamsToSymbol: {hip: hipGraphMemcpyNodeSetParamsToSymbol, adapter: manual, warning: *takes-symbol}
  cudaGraphMemFreeNodeGetParams: hipGraphMemFreeNodeGetParams
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: hipGraphNodeFindInClone
  cudaGraphNodeGetDependencies: {hip: hipGraphNodeGetDependencies, note: *cuda-changed}
  cudaGraphNodeGetDependencies_v2: {unsupported: *graphs-lack, cuda_removed: "13.0"}
  cudaGraphNodeGetDependentNodes: {hip: hipGraphNodeGetDependentNodes, note: *cuda-changed}
  cudaGraphNodeGetDependentNodes_v2: {unsupported: *graphs-lack, cuda_removed: "13.0"}
  cudaGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cudaGraphNodeGetType: hipGraphNodeGetType
  cudaGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cudaGraphNodeSetParams: {hip: hipGraphNodeSetParams, since: "6.3", nvidia_since: "6.4", proof: amd}
  cudaGraphReleaseUserObject: hipGraphReleaseUserObject
  cudaGraphRemoveDependencies: {hip: hipGraphRemoveDependencies, note: *cuda-changed}
  cudaGraphRemoveDependencies_v2: {unsupported: *graphs-lack, cuda_removed: "13.0"}
  cudaGraphRetainUserObject: hipGraphRetainUserObject
  cudaGraphSetConditional: {unsupported: *graphs-conditional, type: void}
  cudaGraphUpload: hipGraphUpload
  cudaGridDependencySynchronize: {unsupported: &launch-hiplaunchkernel "launch with hipLaunchKernel or hipLaunchCooperativeKernel, without launch attributes", type: void}
  cudaHostAlloc: {hip: hipHostMalloc, note: "on AMD the memory is coherent only with no flags, with the Mapped flag, or with hipHostMallocCoherent"}
  cudaHostGetDevicePointer: {hip: hipHostGetDevicePointer, args: {0: void-out}}
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaImportExternalMemory: hipImportExternalMemory
  cudaImportExternalSemaphore: hipImportExternalSemaphore
  cudaInitDevice: {unsupported: &hipsetdevice-initialises "call hipSetDevice, which initialises the device"}
  cudaIpcCloseMemHandle: hipIpcCloseMemHandle
  cudaIpcGetEventHandle: hipIpcGetEventHandle
  cudaIpcGetMemHandle: hipIpcGetMemHandle
  cudaIpcOpenEventHandle: hipIpcOpenEventHandle
  cudaIpcOpenMemHandle: hipIpcOpenMemHandle
  cudaKernelSetAttributeForDevice: {unsupported: *load-code}
  cudaLaunch: {hip: hipLaunchByPtr, platforms: [amd], cuda_removed: "10.1"}
  cudaLaunchCooperativeKernel: {hip: hipLaunchCooperativeKernel, args: {0: kernel}, defaults: {4: "0", 5: "0"}}
  cudaLaunchCooperativeKernelMultiDevice: {hip: hipLaunchCooperativeKernelMultiDevice, cuda_removed: "13.0", defaults: {2: "0"}}
  cudaLaunchDevice: {unsupported: *kernels-launch}
  cudaLaunchDevice_ptsz: {unsupported: *function-without}
  cudaLaunchDeviceV2: {unsupported: *kernels-launch}
  cudaLaunchDeviceV2_ptsz: {unsupported: *function-without}
  cudaLaunchHostFunc: hipLaunchHostFunc
  cudaLaunchKernel: {hip: hipLaunchKernel, args: {0: kernel}, defaults: {4: "0", 5: "0"}}
  cudaLaunchKernelEx: {hip: hipLaunchKernelEx, since: "7.0", proof: amd}
  cudaLaunchKernelExC: {hip: hipLaunchKernelExC, since: "7.0", proof: amd}
  cudaLibraryEnumerateKernels: {hip: hipLibraryEnumerateKernels, since: "7.2", proof: amd}
  cudaLibraryGetGlobal: {unsupported: *load-code}
  cudaLibraryGetKernel: {hip: hipLibraryGetKernel, since: "7.2", proof: amd}
  cudaLibraryGetKernelCount: {hip: hipLibraryGetKernelCount, since: "7.2", proof: amd}
  cudaLibraryGetManaged: {unsupported: *load-code}
  cudaLibraryGetUnifiedFunction: {unsupported: *load-code}
  cudaLibraryLoadData: {hip: hipLibraryLoadData, since: "7.2", proof: amd}
  cudaLibraryLoadFromFile: {hip: hipLibraryLoadFromFile, since: "7.2", proof: amd}
  cudaLibraryUnload: {hip: hipLibraryUnload, since: "7.2", proof: amd}
  cudaLogsCurrent: {unsupported: &debugging-api "HIP has no such debugging API; use rocgdb, or set AMD_LOG_LEVEL"}
  cudaLogsDumpToFile: {unsupported: *debugging-api}
  cudaLogsDumpToMemory: {unsupported: *debugging-api}
  cudaLogsRegisterCallback: {unsupported: *debugging-api}
  cudaLogsUnregisterCallback: {unsupported: *debugging-api}
  cudaMalloc: hipMalloc
  cudaMalloc3D: hipMalloc3D
  cudaMalloc3DArray: {hip: hipMalloc3DArray, defaults: {3: "0"}}
  cudaMallocArray: hipMallocArray
  cudaMallocAsync: {hip: hipMallocAsync, args: {0: void-out}, overloads: {4: hipMallocFromPoolAsync}}
  cudaMallocFromPoolAsync: {hip: hipMallocFromPoolAsync, args: {0: void-out}}
  cudaMallocHost: {hip: hipHostMalloc, defaults: {2: hipHostMallocDefault}}
  cudaMallocManaged: hipMallocManaged
  cudaMallocMipmappedArray: hipMallocMipmappedArray
  cudaMallocPitch: {hip: hipMallocPitch, args: {0: void-out}}
  cudaMemAdvise: {hip: hipMemAdvise, note: "HIP lacks the form (T *, size_t, cudaMemoryAdvise, cudaMemLocation); HIP takes the parameters of CUDA 12, to which the port converts those of CUDA 13"}
  cudaMemAdvise_v2: {hip: hipMemAdvise_v2, since: "7.1", cuda_removed: "13.0", proof: amd}
  cudaMemcpy: hipMemcpy
  cudaMemcpy2D: hipMemcpy2D
  cudaMemcpy2DArrayToArray: {hip: hipMemcpy2DArrayToArray, since: "6.2", nvidia_since: "6.3", defaults: {8: hipMemcpyDeviceToDevice}, proof: amd}
  cudaMemcpy2DAsync: {hip: hipMemcpy2DAsync, defaults: {7: "0"}}
  cudaMemcpy2DAsync_ptsz: {unsupported: *function-without}
  cudaMemcpy2DFromArray: hipMemcpy2DFromArray
  cudaMemcpy2DFromArrayAsync: {hip: hipMemcpy2DFromArrayAsync, defaults: {8: "0"}}
  cudaMemcpy2DToArray: hipMemcpy2DToArray
  cudaMemcpy2DToArrayAsync: {hip: hipMemcpy2DToArrayAsync, defaults: {8: "0"}}
  cudaMemcpy3D: hipMemcpy3D
  cudaMemcpy3DAsync: {hip: hipMemcpy3DAsync, defaults: {1: "0"}}
  cudaMemcpy3DAsync_ptsz: {unsupported: *function-without}
  cudaMemcpy3DBatchAsync: {hip: hipMemcpy3DBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cudaMemcpy3DPeer: {hip: hipMemcpy3DPeer, since: "7.1", casts: {0: "hipMemcpy3DPeerParms *"}, proof: amd}
  cudaMemcpy3DPeerAsync: {hip: hipMemcpy3DPeerAsync, since: "7.1", casts: {0: "hipMemcpy3DPeerParms *"}, proof: amd}
  cudaMemcpyArrayToArray: {unsupported: &hipmemcpy2dtoarray-hipmemcpy2dfromarray "use hipMemcpy2DToArray, hipMemcpy2DFromArray or their Async forms"}
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyAsync_ptsz: {unsupported: *function-without}
  cudaMemcpyBatchAsync: {hip: hipMemcpyBatchAsync, since: "7.1", adapter: manual, proof: amd, warning: "HIP takes the parameters of CUDA 12.8; a call for CUDA 13 needs 'size_t *failIdx' added"}
  cudaMemcpyFromArray: hipMemcpyFromArray
  cudaMemcpyFromArrayAsync: {unsupported: *hipmemcpy2dtoarray-hipmemcpy2dfromarray}
  cudaMemcpyFromSymbol: {hip: hipMemcpyFromSymbol, args: {1: symbol}}
  cudaMemcpyFromSymbolAsync: {hip: hipMemcpyFromSymbolAsync, args: {1: symbol}, defaults: {3: "0", 4: hipMemcpyDeviceToHost}}
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: hipMemcpyPeerAsync
  cudaMemcpyToArray: hipMemcpyToArray
  cudaMemcpyToArrayAsync: {unsupported: *hipmemcpy2dtoarray-hipmemcpy2dfromarray}
  cudaMemcpyToSymbol: {hip: hipMemcpyToSymbol, args: {0: symbol}}
  cudaMemcpyToSymbolAsync: {hip: hipMemcpyToSymbolAsync, args: {0: symbol}, defaults: {3: "0", 4: hipMemcpyHostToDevice}}
  cudaMemDiscardAndPrefetchBatchAsync: {unsupported: &hipmemprefetchasync-hipmemadvise "use hipMemPrefetchAsync or hipMemAdvise, which take a device number"}
  cudaMemDiscardBatchAsync: {unsupported: *hipmemprefetchasync-hipmemadvise}
  cudaMemGetDefaultMemPool: {unsupported: &memory-feature "HIP lacks this memory feature; use plain device, pinned or managed memory"}
  cudaMemGetInfo: hipMemGetInfo
  cudaMemGetMemPool: {unsupported: *memory-feature}
  cudaMemPoolCreate: hipMemPoolCreate
  cudaMemPoolDestroy: hipMemPoolDestroy
  cudaMemPoolExportPointer: hipMemPoolExportPointer
  cudaMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cudaMemPoolGetAccess: hipMemPoolGetAccess
  cudaMemPoolGetAttribute: hipMemPoolGetAttribute
  cudaMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cudaMemPoolImportPointer: hipMemPoolImportPointer
  cudaMemPoolSetAccess: hipMemPoolSetAccess
  cudaMemPoolSetAttribute: hipMemPoolSetAttribute
  cudaMemPoolTrimTo: hipMemPoolTrimTo
  cudaMemPrefetchAsync: {hip: hipMemPrefetchAsync, note: "HIP lacks the forms (T *, size_t, cudaMemLocation, unsigned int), (T *, size_t, cudaMemLocation, unsigned int, cudaStream_t); HIP takes the parameters of CUDA 12, to which the port converts those of CUDA 13"}
  cudaMemPrefetchAsync_v2: {hip: hipMemPrefetchAsync_v2, since: "7.1", cuda_removed: "13.0", proof: amd}
  cudaMemPrefetchBatchAsync: {unsupported: *hipmemprefetchasync-hipmemadvise}
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemset: hipMemset
  cudaMemset2D: hipMemset2D
  cudaMemset2DAsync: hipMemset2DAsync
  cudaMemset2DAsync_ptsz: {unsupported: *function-without}
  cudaMemset3D: hipMemset3D
  cudaMemset3DAsync: hipMemset3DAsync
  cudaMemset3DAsync_ptsz: {unsupported: *function-without}
  cudaMemsetAsync: hipMemsetAsync
  cudaMemsetAsync_ptsz: {unsupported: *function-without}
  cudaMemSetMemPool: {unsupported: *memory-feature}
  cudaMipmappedArrayGetMemoryRequirements: {unsupported: *sparse-deferred}
  cudaMipmappedArrayGetSparseProperties: {unsupported: *sparse-deferred}
  cudaOccAlignUpShmemSizeVoltaPlus: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccAvailableDynamicSMemPerBlock: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccDevicePropCheck: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccDeviceStateCheck: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccFuncAttributesCheck: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccInputCheck: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxActiveBlocksPerMultiprocessor: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerMultiprocessor: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerSMBlockBarrierLimit: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerSMRegsLimit: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerSMSmemLimit: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerSMVirtualResource: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxBlocksPerSMWarpsLimit: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxPotentialOccupancyBlockSize: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxPotentialOccupancyBlockSizeVariableSMem: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccMaxVirtualResourceCountPerSM: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccPartitionedGCExpected: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCConfig}
  cudaOccPartitionedGlobalCachingModeSupport: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccRegAllocationGranularity: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccRegAllocationMaxPerThread: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSMemAllocationGranularity: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSMemPerBlock: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSMemPerMultiprocessor: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSMemPreference: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSMemPreferenceVoltaPlus: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccSubPartitionsPerMultiprocessor: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError}
  cudaOccupancyAvailableDynamicSMemPerBlock: {hip: hipOccupancyAvailableDynamicSMemPerBlock, since: "7.2", args: {1: kernel}, proof: amd}
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: hipOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyMaxActiveClusters: {unsupported: &thread-block "AMD has no thread block clusters; share data through global memory, and synchronise the grid with a cooperative launch"}
  cudaOccupancyMaxPotentialBlockSize: hipOccupancyMaxPotentialBlockSize
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: {hip: hipOccupancyMaxPotentialBlockSizeVariableSMem, platforms: [amd]}
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  cudaOccupancyMaxPotentialBlockSizeWithFlags: {hip: hipOccupancyMaxPotentialBlockSizeWithFlags, platforms: [amd], defaults: {3: "0"}}
  cudaOccupancyMaxPotentialClusterSize: {unsupported: *thread-block}
  cudaPeekAtLastError: {hip: hipPeekAtLastError, note: *before-later}
  cudaPointerGetAttributes: hipPointerGetAttributes
  cudaProfilerInitialize: {unsupported: &configure-profile "configure the profile on the command line of rocprof", cuda_removed: "12.0", proof: none}
  cudaProfilerStart: hipProfilerStart
  cudaProfilerStop: hipProfilerStop
  cudaRuntimeGetVersion: {hip: hipRuntimeGetVersion, note: *reports-version}
  cudaSetDevice: hipSetDevice
  cudaSetDeviceFlags: hipSetDeviceFlags
  cudaSetDoubleForDevice: {unsupported: &launch-hipmodulelaunchkernel "launch with hipModuleLaunchKernel or hipLaunchKernel, which take the sizes and the arguments", cuda_removed: "13.0"}
  cudaSetDoubleForHost: {unsupported: *launch-hipmodulelaunchkernel, cuda_removed: "13.0"}
  cudaSetupArgument: {hip: hipSetupArgument, platforms: [amd], cuda_removed: "10.1"}
  cudaSetValidDevices: {hip: hipSetValidDevices, since: "6.2", nvidia_since: "6.3", proof: amd}
  cudaSignalExternalSemaphoresAsync: {hip: hipSignalExternalSemaphoresAsync, defaults: {3: "0"}}
  cudaSignalExternalSemaphoresAsync_v2: {hip: hipSignalExternalSemaphoresAsync, cuda_removed: "13.0", defaults: {3: "0"}}
  cudaStreamAddCallback: hipStreamAddCallback
  cudaStreamAttachMemAsync: {hip: hipStreamAttachMemAsync, casts: {1: "hipDeviceptr_t *"}}
  cudaStreamBeginCapture: hipStreamBeginCapture
  cudaStreamBeginCaptureToGraph: {hip: hipStreamBeginCaptureToGraph, since: "6.2", proof: amd}
  cudaStreamCopyAttributes: {hip: hipStreamCopyAttributes, since: "7.2", proof: amd}
  cudaStreamCreate: hipStreamCreate
  cudaStreamCreateWithFlags: hipStreamCreateWithFlags
  cudaStreamCreateWithPriority: hipStreamCreateWithPriority
  cudaStreamDestroy: hipStreamDestroy
  cudaStreamEndCapture: hipStreamEndCapture
  cudaStreamGetAttribute: {hip: hipStreamGetAttribute, since: "7.1", proof: amd}
  cudaStreamGetCaptureInfo: {hip: hipStreamGetCaptureInfo, overloads: {4: hipStreamGetCaptureInfo_v2, 5: hipStreamGetCaptureInfo_v2, 6: hipStreamGetCaptureInfo_v2}, defaults: {2: "0"}, note: *cuda-changed}
  cudaStreamGetCaptureInfo_v2: {hip: hipStreamGetCaptureInfo_v2, cuda_removed: "13.0"}
  cudaStreamGetCaptureInfo_v3: {unsupported: &hipstreamgetcaptureinfo-v2 "use hipStreamGetCaptureInfo_v2 and hipStreamUpdateCaptureDependencies, which carry no edge data", cuda_removed: "13.0"}
  cudaStreamGetDevice: hipStreamGetDevice
  cudaStreamGetFlags: hipStreamGetFlags
  cudaStreamGetId: {hip: hipStreamGetId, since: "7.1", proof: amd}
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: hipStreamIsCapturing
  cudaStreamQuery: hipStreamQuery
  cudaStreamSetAttribute: {hip: hipStreamSetAttribute, since: "7.1", proof: amd}
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamUpdateCaptureDependencies: {hip: hipStreamUpdateCaptureDependencies, note: *cuda-changed}
  cudaStreamUpdateCaptureDependencies_v2: {unsupported: *hipstreamgetcaptureinfo-v2, cuda_removed: "13.0"}
  cudaStreamWaitEvent: {hip: hipStreamWaitEvent, defaults: {2: "0"}}
  cudaStreamWaitEvent_ptsz: {unsupported: *function-without}
  cudaThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cudaThreadExit: {hip: hipDeviceReset, cuda_removed: "13.0"}
  cudaThreadGetCacheConfig: {hip: hipDeviceGetCacheConfig, cuda_removed: "13.0"}
  cudaThreadGetLimit: {hip: hipDeviceGetLimit, cuda_removed: "13.0"}
  cudaThreadSetCacheConfig: {hip: hipDeviceSetCacheConfig, cuda_removed: "13.0"}
  cudaThreadSetLimit: {hip: hipDeviceSetLimit, cuda_removed: "13.0"}
  cudaThreadSynchronize: {hip: hipDeviceSynchronize, cuda_removed: "13.0"}
  cudaTriggerProgrammaticLaunchCompletion: {unsupported: *launch-hiplaunchkernel, type: void}
  cudaUnbindTexture: {hip: hipUnbindTexture, platforms: [amd], cuda_removed: "12.0"}
  cudaUserObjectCreate: {hip: hipUserObjectCreate, note: "HIP lacks the forms (cudaUserObject_t *, T *, unsigned int, unsigned int), (cudaUserObject_t *, T *, unsigned int, cudaUserObjectFlags)"}
  cudaUserObjectRelease: hipUserObjectRelease
  cudaUserObjectRetain: hipUserObjectRetain
  cudaWaitExternalSemaphoresAsync: {hip: hipWaitExternalSemaphoresAsync, defaults: {3: "0"}}
  cudaWaitExternalSemaphoresAsync_v2: {hip: hipWaitExternalSemaphoresAsync, cuda_removed: "13.0", defaults: {3: "0"}}
  make_cudaExtent: {hip: make_hipExtent, type: cudaExtent}
  make_cudaPitchedPtr: {hip: make_hipPitchedPtr, type: cudaPitchedPtr}
  make_cudaPos: {hip: make_hipPos, type: cudaPos}

types:
  cudaAccessPolicyWindow: {hip: hipAccessPolicyWindow, form: struct, tagless: true}
  cudaAccessProperty: {hip: hipAccessProperty, form: enum, tagless: true}
  cudaArray: {hip: hipArray, form: struct, tagless: true, platforms: [amd]}
  cudaArray_const_t: {hip: hipArray_const_t, type: "const cudaArray *"}
  cudaArray_t: {hip: hipArray_t, type: "cudaArray *"}
  cudaArrayMemoryRequirements: {unsupported: *sparse-deferred, form: struct}
  cudaArraySparseProperties: {unsupported: *sparse-deferred, form: struct}
  cudaAsyncCallback: {unsupported: *sends-notices, type: "void (*)(cudaAsyncNotificationInfo_t *, void *, cudaAsyncCallbackHandle_t)"}
  cudaAsyncCallbackEntry: {unsupported: *sends-notices, form: struct}
  cudaAsyncCallbackHandle_t: {unsupported: *sends-notices, type: "cudaAsyncCallbackEntry *"}
  cudaAsyncNotificationInfo: {unsupported: *sends-notices, form: struct}
  cudaAsyncNotificationInfo_t: {unsupported: *sends-notices, type: cudaAsyncNotificationInfo}
  cudaAsyncNotificationType: {unsupported: *sends-notices, type: cudaAsyncNotificationType_enum}
  cudaAsyncNotificationType_enum: {unsupported: *sends-notices, form: enum}
  cudaAtomicOperation: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, form: enum}
  cudaAtomicOperationCapability: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, form: enum}
  cudaCGScope: {unsupported: *kernels-launch, form: enum}
  cudaChannelFormatDesc: {hip: hipChannelFormatDesc, form: struct, tagless: true}
  cudaChannelFormatKind: {hip: hipChannelFormatKind, form: enum, tagless: true}
  cudaChildGraphNodeParams: {hip: hipChildGraphNodeParams, form: struct, since: "6.1", platforms: [amd]}
  cudaClusterSchedulingPolicy: {unsupported: *thread-block, form: enum}
  cudaComputeMode: {hip: hipComputeMode, form: enum}
  cudaConditionalNodeParams: {unsupported: *graphs-conditional, form: struct}
  cudaDataType: {hip: hipDataType, type: cudaDataType_t}
  cudaDataType_t: {hip: hipDataType, form: enum, tagless: true}
  cudaDeviceAttr: {hip: hipDeviceAttribute_t, form: enum}
  cudaDeviceNumaConfig: {unsupported: *counterpart-remove, form: enum}
  cudaDeviceP2PAttr: {hip: hipDeviceP2PAttr, form: enum, tagless: true}
  cudaDeviceProp: {hip: hipDeviceProp_t, form: struct}
  cudaDriverEntryPointQueryResult: {hip: hipDriverEntryPointQueryResult, form: enum, since: "7.1", proof: amd}
  cudaEmulationMantissaControl: {unsupported: &libraries-lack "HIP libraries lack this number format; convert to one that hipDataType has", type: cudaEmulationMantissaControl_t}
  cudaEmulationMantissaControl_t: {unsupported: *libraries-lack, form: enum}
  cudaEmulationSpecialValuesSupport: {unsupported: *libraries-lack, type: cudaEmulationSpecialValuesSupport_t}
  cudaEmulationSpecialValuesSupport_t: {unsupported: *libraries-lack, form: enum}
  cudaEmulationStrategy: {unsupported: *libraries-lack, type: cudaEmulationStrategy_t}
  cudaEmulationStrategy_t: {unsupported: *libraries-lack, form: enum}
  cudaError: {hip: hipError_t, form: enum}
  cudaError_t: {hip: hipError_t, type: cudaError}
  cudaEvent_t: {hip: hipEvent_t, type: "CUevent_st *"}
  cudaEventRecordNodeParams: {hip: hipEventRecordNodeParams, form: struct, since: "6.1", platforms: [amd]}
  cudaEventWaitNodeParams: {hip: hipEventWaitNodeParams, form: struct, since: "6.1", platforms: [amd]}
  cudaExtent: {hip: hipExtent, form: struct, tagless: true}
  cudaExternalMemory_t: {hip: hipExternalMemory_t, type: "CUexternalMemory_st *"}
  cudaExternalMemoryBufferDesc: {hip: hipExternalMemoryBufferDesc, form: struct, tagless: true}
  cudaExternalMemoryHandleDesc: {hip: hipExternalMemoryHandleDesc, form: struct, tagless: true}
  cudaExternalMemoryHandleType: {hip: hipExternalMemoryHandleType, form: enum, tagless: true}
  cudaExternalMemoryMipmappedArrayDesc: {hip: hipExternalMemoryMipmappedArrayDesc, form: struct, tagless: true, since: "6.0", proof: amd}
  cudaExternalSemaphore_t: {hip: hipExternalSemaphore_t, type: "CUexternalSemaphore_st *"}
  cudaExternalSemaphoreHandleDesc: {hip: hipExternalSemaphoreHandleDesc, form: struct, tagless: true}
  cudaExternalSemaphoreHandleType: {hip: hipExternalSemaphoreHandleType, form: enum, tagless: true}
  cudaExternalSemaphoreSignalNodeParams: {hip: hipExternalSemaphoreSignalNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  cudaExternalSemaphoreSignalNodeParamsV2: {hip: hipExternalSemaphoreSignalNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  cudaExternalSemaphoreSignalParams: {hip: hipExternalSemaphoreSignalParams, form: struct, tagless: true}
  cudaExternalSemaphoreSignalParams_v1: {hip: hipExternalSemaphoreSignalParams, form: struct, tagless: true, cuda_removed: "13.0"}
  cudaExternalSemaphoreWaitNodeParams: {hip: hipExternalSemaphoreWaitNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  cudaExternalSemaphoreWaitNodeParamsV2: {hip: hipExternalSemaphoreWaitNodeParams, form: struct, tagless: true, nvidia_since: "6.4", proof: amd}
  cudaExternalSemaphoreWaitParams: {hip: hipExternalSemaphoreWaitParams, form: struct, tagless: true}
  cudaExternalSemaphoreWaitParams_v1: {hip: hipExternalSemaphoreWaitParams, form: struct, tagless: true, cuda_removed: "13.0"}
  cudaFlushGPUDirectRDMAWritesOptions: {hip: hipFlushGPUDirectRDMAWritesOptions, form: enum, since: "6.1", proof: amd}
  cudaFlushGPUDirectRDMAWritesScope: {unsupported: *flush-remote, form: enum}
  cudaFlushGPUDirectRDMAWritesTarget: {unsupported: *flush-remote, form: enum}
  cudaFuncAttribute: {hip: hipFuncAttribute, form: enum, tagless: true}
  cudaFuncAttributes: {hip: hipFuncAttributes, form: struct, tagless: true}
  cudaFuncCache: {hip: hipFuncCache_t, form: enum, tagless: true}
  cudaFunction_t: {hip: hipFunction_t, type: "CUfunc_st *"}
  cudaGetDriverEntryPointFlags: {unsupported: *function-directly, form: enum}
  cudaGPUDirectRDMAWritesOrdering: {hip: hipGPUDirectRDMAWritesOrdering, form: enum, since: "6.1", proof: amd}
  cudaGraph_t: {hip: hipGraph_t, type: "CUgraph_st *"}
  cudaGraphChildGraphNodeOwnership: {unsupported: *graphs-lack, form: enum}
  cudaGraphConditionalHandle: {unsupported: *graphs-conditional, type: "unsigned long long"}
  cudaGraphConditionalHandleFlags: {unsupported: *graphs-conditional, form: enum}
  cudaGraphConditionalNodeType: {unsupported: *graphs-conditional, form: enum}
  cudaGraphDebugDotFlags: {hip: hipGraphDebugDotFlags, form: enum, tagless: true}
  cudaGraphDependencyType: {hip: hipGraphDependencyType, type: cudaGraphDependencyType_enum, since: "6.2", platforms: [amd]}
  cudaGraphDependencyType_enum: {hip: hipGraphDependencyType, form: enum, since: "6.2", platforms: [amd]}
  cudaGraphDeviceNode_t: {unsupported: *kernels-launch, type: "CUgraphDeviceUpdatableNode_st *"}
  cudaGraphEdgeData: {hip: hipGraphEdgeData, type: cudaGraphEdgeData_st, since: "6.2", proof: amd}
  cudaGraphEdgeData_st: {hip: hipGraphEdgeData, form: struct, tagless: true, since: "6.2", proof: amd}
  cudaGraphExec_t: {hip: hipGraphExec_t, type: "CUgraphExec_st *"}
  cudaGraphExecUpdateResult: {hip: hipGraphExecUpdateResult, form: enum, tagless: true}
  cudaGraphExecUpdateResultInfo: {unsupported: *graphs-lack, type: cudaGraphExecUpdateResultInfo_st}
  cudaGraphExecUpdateResultInfo_st: {unsupported: *graphs-lack, form: struct}
  cudaGraphicsCubeFace: {unsupported: *register-object, form: enum}
  cudaGraphicsMapFlags: {hip: hipGraphicsRegisterFlags, form: enum, tagless: true}
  cudaGraphicsRegisterFlags: {hip: hipGraphicsRegisterFlags, form: enum, tagless: true}
  cudaGraphicsResource: {hip: hipGraphicsResource, form: struct, tagless: true}
  cudaGraphicsResource_t: {hip: hipGraphicsResource_t, type: "cudaGraphicsResource *"}
  cudaGraphInstantiateFlags: {hip: hipGraphInstantiateFlags, form: enum, tagless: true}
  cudaGraphInstantiateParams: {hip: hipGraphInstantiateParams, type: cudaGraphInstantiateParams_st, since: "6.2", proof: amd}
  cudaGraphInstantiateParams_st: {hip: hipGraphInstantiateParams, form: struct, tagless: true, since: "6.2", proof: amd}
  cudaGraphInstantiateResult: {hip: hipGraphInstantiateResult, form: enum, tagless: true, since: "6.2", proof: amd}
  cudaGraphKernelNodeField: {unsupported: *kernels-launch, form: enum}
  cudaGraphKernelNodeUpdate: {unsupported: *kernels-launch, form: struct}
  cudaGraphMemAttributeType: {hip: hipGraphMemAttributeType, form: enum, tagless: true}
  cudaGraphNode_t: {hip: hipGraphNode_t, type: "CUgraphNode_st *"}
  cudaGraphNodeParams: {hip: hipGraphNodeParams, form: struct, tagless: true, since: "6.1", nvidia_since: "6.4", proof: amd}
  cudaGraphNodeType: {hip: hipGraphNodeType, form: enum, tagless: true}
  cudaHostFn_t: {hip: hipHostFn_t, type: "void (*)(void *)"}
  cudaHostNodeParams: {hip: hipHostNodeParams, form: struct, tagless: true}
  cudaHostNodeParamsV2: {hip: hipHostNodeParams, form: struct, tagless: true}
  cudaIpcEventHandle_st: {hip: hipIpcEventHandle_st, form: struct, platforms: [amd]}
  cudaIpcEventHandle_t: {hip: hipIpcEventHandle_t, type: cudaIpcEventHandle_st}
  cudaIpcMemHandle_st: {hip: hipIpcMemHandle_st, form: struct, platforms: [amd]}
  cudaIpcMemHandle_t: {hip: hipIpcMemHandle_t, type: cudaIpcMemHandle_st}
  cudaJit_CacheMode: {hip: hipJitCacheMode, form: enum, since: "6.4", platforms: [amd]}
  cudaJit_Fallback: {hip: hipJitFallback, form: enum, since: "6.4", platforms: [amd]}
  cudaJitOption: {hip: hipJitOption, form: enum, tagless: true}
  cudaKernel_t: {hip: hipKernel_t, type: "CUkern_st *", since: "7.2", proof: amd}
  cudaKernelNodeAttrID: {hip: hipKernelNodeAttrID, type: cudaLaunchAttributeID}
  cudaKernelNodeAttrValue: {hip: hipKernelNodeAttrValue, type: cudaLaunchAttributeValue}
  cudaKernelNodeParams: {hip: hipKernelNodeParams, form: struct, tagless: true}
  cudaKernelNodeParamsV2: {hip: hipKernelNodeParams, form: struct, tagless: true}
  cudaLaunchAttribute: {hip: hipLaunchAttribute, type: cudaLaunchAttribute_st, since: "7.0", proof: amd}
  cudaLaunchAttribute_st: {hip: hipLaunchAttribute_st, form: struct, since: "7.0", proof: amd}
  cudaLaunchAttributeID: {hip: hipKernelNodeAttrID, form: enum, tagless: true}
  cudaLaunchAttributeValue: {hip: hipKernelNodeAttrValue, form: union, tagless: true}
  cudaLaunchConfig_st: {hip: hipLaunchConfig_st, form: struct, since: "7.0", proof: amd}
  cudaLaunchConfig_t: {hip: hipLaunchConfig_t, type: cudaLaunchConfig_st, since: "7.0", proof: amd}
  cudaLaunchMemSyncDomain: {hip: hipLaunchMemSyncDomain, form: enum, since: "7.1", proof: amd}
  cudaLaunchMemSyncDomainMap: {hip: hipLaunchMemSyncDomainMap, type: cudaLaunchMemSyncDomainMap_st, since: "7.1", proof: amd}
  cudaLaunchMemSyncDomainMap_st: {hip: hipLaunchMemSyncDomainMap, form: struct, since: "7.1", proof: amd}
  cudaLaunchParams: {hip: hipLaunchParams, form: struct, tagless: true, cuda_removed: "13.0"}
  cudaLibrary_t: {hip: hipLibrary_t, type: "CUlib_st *", since: "7.2", proof: amd}
  cudalibraryHostUniversalFunctionAndDataTable: {unsupported: *load-code, form: struct}
  cudaLibraryOption: {hip: hipLibraryOption, form: enum, since: "7.2", tagless: true, proof: amd}
  cudaLimit: {hip: hipLimit_t, form: enum, tagless: true}
  cudaLogIterator: {unsupported: *debugging-api, type: "unsigned int"}
  cudaLogLevel: {unsupported: *debugging-api, type: CUDAlogLevel_enum}
  CUDAlogLevel_enum: {unsupported: *debugging-api, form: enum}
  cudaLogsCallback_t: {unsupported: *debugging-api, type: "void (*)(void *, cudaLogLevel, char *, size_t)"}
  cudaLogsCallbackHandle: {unsupported: *debugging-api, type: "CUlogsCallbackEntry_st *"}
  cudaMemAccessDesc: {hip: hipMemAccessDesc, form: struct, tagless: true}
  cudaMemAccessFlags: {hip: hipMemAccessFlags, form: enum, tagless: true}
  cudaMemAllocationHandleType: {hip: hipMemAllocationHandleType, form: enum, tagless: true}
  cudaMemAllocationType: {hip: hipMemAllocationType, form: enum, tagless: true}
  cudaMemAllocNodeParams: {hip: hipMemAllocNodeParams, form: struct, tagless: true}
  cudaMemAllocNodeParamsV2: {hip: hipMemAllocNodeParams, form: struct, tagless: true}
  cudaMemcpy3DBatchOp: {hip: hipMemcpy3DBatchOp, form: struct, since: "7.1", proof: amd}
  cudaMemcpy3DOperand: {hip: hipMemcpy3DOperand, form: struct, since: "7.1", proof: amd}
  cudaMemcpy3DOperandType: {hip: hipMemcpy3DOperandType, form: enum, since: "7.1", proof: amd}
  cudaMemcpy3DParms: {hip: hipMemcpy3DParms, form: struct}
  cudaMemcpy3DPeerParms: {hip: hipMemcpy3DPeerParms, form: struct, since: "7.1", proof: amd}
  cudaMemcpyAttributes: {hip: hipMemcpyAttributes, form: struct, since: "7.1", proof: amd}
  cudaMemcpyFlags: {hip: hipMemcpyFlags, form: enum, since: "7.1", proof: amd}
  cudaMemcpyKind: {hip: hipMemcpyKind, form: enum, tagless: true}
  cudaMemcpyNodeParams: {hip: hipMemcpyNodeParams, form: struct, since: "6.1", platforms: [amd]}
  cudaMemcpySrcAccessOrder: {hip: hipMemcpySrcAccessOrder, form: enum, since: "7.1", proof: amd}
  cudaMemFabricHandle_st: {unsupported: *memory-feature, form: struct}
  cudaMemFabricHandle_t: {unsupported: *memory-feature, type: cudaMemFabricHandle_st}
  cudaMemFreeNodeParams: {hip: hipMemFreeNodeParams, form: struct, since: "6.1", platforms: [amd]}
  cudaMemLocation: {hip: hipMemLocation, form: struct, tagless: true}
  cudaMemLocationType: {hip: hipMemLocationType, form: enum, tagless: true}
  cudaMemoryAdvise: {hip: hipMemoryAdvise, form: enum}
  cudaMemoryType: {hip: hipMemoryType, form: enum}
  cudaMemPool_t: {hip: hipMemPool_t, type: "CUmemPoolHandle_st *"}
  cudaMemPoolAttr: {hip: hipMemPoolAttr, form: enum, tagless: true}
  cudaMemPoolProps: {hip: hipMemPoolProps, form: struct, tagless: true}
  cudaMemPoolPtrExportData: {hip: hipMemPoolPtrExportData, form: struct, tagless: true}
  cudaMemRangeAttribute: {hip: hipMemRangeAttribute, form: enum, tagless: true}
  cudaMemsetParams: {hip: hipMemsetParams, form: struct, tagless: true}
  cudaMemsetParamsV2: {hip: hipMemsetParams, form: struct, tagless: true}
  cudaMipmappedArray: {hip: hipMipmappedArray, form: struct, platforms: [amd]}
  cudaMipmappedArray_const_t: {hip: hipMipmappedArray_const_t, type: "const cudaMipmappedArray *", platforms: [amd]}
  cudaMipmappedArray_t: {hip: hipMipmappedArray_t, type: "cudaMipmappedArray *"}
  cudaOccCacheConfig: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCacheConfig_enum}
  cudaOccCacheConfig_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccCarveoutConfig: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCarveoutConfig_enum}
  cudaOccCarveoutConfig_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccDeviceProp: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: struct}
  cudaOccDeviceState: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: struct}
  cudaOccError: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError_enum}
  cudaOccError_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccFuncAttributes: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: struct}
  cudaOccFuncShmemConfig: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccFuncShmemConfig_enum}
  cudaOccFuncShmemConfig_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccLimitingFactor: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum}
  cudaOccLimitingFactor_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccPartitionedGCConfig: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCConfig_enum}
  cudaOccPartitionedGCConfig_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccPartitionedGCSupport: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCSupport_enum}
  cudaOccPartitionedGCSupport_enum: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: enum}
  cudaOccResult: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, form: struct}
  cudaOffset3D: {hip: hipOffset3D, form: struct, since: "7.1", proof: amd}
  cudaOutputMode: {unsupported: *configure-profile, cuda_removed: "12.0", proof: none}
  cudaOutputMode_t: {unsupported: *configure-profile, cuda_removed: "12.0", proof: none}
  cudaPitchedPtr: {hip: hipPitchedPtr, form: struct, tagless: true}
  cudaPointerAttributes: {hip: hipPointerAttribute_t, form: struct}
  cudaPos: {hip: hipPos, form: struct, tagless: true}
  cudaResourceDesc: {hip: hipResourceDesc, form: struct, tagless: true}
  cudaResourceType: {hip: hipResourceType, form: enum}
  cudaResourceViewDesc: {hip: hipResourceViewDesc, form: struct, tagless: true}
  cudaResourceViewFormat: {hip: hipResourceViewFormat, form: enum, tagless: true}
  cudaRoundMode: {hip: hipRoundMode, form: enum, since: "7.0", proof: amd, note: "HIP declares it in hip/hip_fp4.h and hip/hip_fp6.h"}
  cudaSharedCarveout: {unsupported: &write-number "write its number: -1 for the default, 0 for the most cache, 100 for the most shared memory", form: enum}
  cudaSharedMemConfig: {hip: hipSharedMemConfig, form: enum, tagless: true}
  cudaStream_t: {hip: hipStream_t, type: "CUstream_st *"}
  cudaStreamAttrID: {hip: hipKernelNodeAttrID, type: cudaLaunchAttributeID}
  cudaStreamAttrValue: {hip: hipKernelNodeAttrValue, type: cudaLaunchAttributeValue}
  cudaStreamCallback_t: {hip: hipStreamCallback_t, type: "void (*)(cudaStream_t, cudaError_t, void *)"}
  cudaStreamCaptureMode: {hip: hipStreamCaptureMode, form: enum, tagless: true}
  cudaStreamCaptureStatus: {hip: hipStreamCaptureStatus, form: enum, tagless: true}
  cudaStreamUpdateCaptureDependenciesFlags: {hip: hipStreamUpdateCaptureDependenciesFlags, form: enum, tagless: true}
  cudaSurfaceBoundaryMode: {hip: hipSurfaceBoundaryMode, form: enum}
  cudaSurfaceFormatMode: {unsupported: *textures-lack, form: enum}
  cudaSurfaceObject_t: {hip: hipSurfaceObject_t, type: "unsigned long long"}
  cudaSynchronizationPolicy: {hip: hipSynchronizationPolicy, form: enum, since: "7.1", proof: amd}
  cudaTextureAddressMode: {hip: hipTextureAddressMode, form: enum, tagless: true}
  cudaTextureDesc: {hip: hipTextureDesc, form: struct, tagless: true}
  cudaTextureFilterMode: {hip: hipTextureFilterMode, form: enum, tagless: true}
  cudaTextureObject_t: {hip: hipTextureObject_t, type: "unsigned long long"}
  cudaTextureReadMode: {hip: hipTextureReadMode, form: enum, tagless: true}
  cudaUserObject_t: {hip: hipUserObject_t, type: "CUuserObject_st *"}
  cudaUserObjectFlags: {hip: hipUserObjectFlags, form: enum, tagless: true}
  cudaUserObjectRetainFlags: {hip: hipUserObjectRetainFlags, form: enum, tagless: true}
  cudaUUID_t: {hip: hipUUID, type: CUuuid_st}
  CUevent_st: {hip: ihipEvent_t, form: struct, platforms: [amd]}
  CUexternalMemory_st: {unsupported: &kind-external "HIP lacks this kind of external object; share it through an opaque file descriptor", form: struct}
  CUexternalSemaphore_st: {unsupported: *kind-external, form: struct}
  CUfunc_st: {hip: ihipModuleSymbol_t, form: struct, platforms: [amd]}
  CUgraph_st: {hip: ihipGraph, form: struct, platforms: [amd]}
  CUgraphDeviceUpdatableNode_st: {unsupported: *graphs-lack, form: struct}
  CUgraphExec_st: {hip: hipGraphExec, form: struct, platforms: [amd]}
  CUgraphNode_st: {hip: hipGraphNode, form: struct, platforms: [amd]}
  CUkern_st: {hip: ihipKernel_t, form: struct, since: "7.2", platforms: [amd]}
  CUlogsCallbackEntry_st: {unsupported: *debugging-api, form: struct}
  CUmemPoolHandle_st: {hip: ihipMemPoolHandle_t, form: struct, platforms: [amd]}
  CUstream_st: {hip: ihipStream_t, form: struct, platforms: [amd]}
  CUuserObject_st: {hip: hipUserObject, form: struct, platforms: [amd]}
  CUuuid: {hip: hipUUID, type: CUuuid_st}
  CUuuid_st: {hip: hipUUID_t, form: struct}
  libraryPropertyType: {hip: hipLibraryPropertyType, type: libraryPropertyType_t}
  libraryPropertyType_t: {hip: hipLibraryPropertyType, form: enum, tagless: true}
  surface: {unsupported: "HIP has no surface references; use a surface object", cuda_removed: "12.0", proof: none}
  surfaceReference: {platforms: [amd], cuda_removed: "12.0"}
  texture: {platforms: [amd], cuda_removed: "12.0", note: &cuda-removed "CUDA 12 removed texture references; use a texture object"}
  textureReference: {platforms: [amd], cuda_removed: "12.0", note: *cuda-removed}

constants:
  CUDART_VERSION: {value: 12060, adapter: platform-macro, proof: none, note: "HIP does not define it on AMD, where a test of it takes the other branch; HIP_VERSION has another scale"}
  CUDA_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE, value: 64, platforms: [amd]}
  cudaArrayColorAttachment: {unsupported: *textures-lack, value: 32}
  cudaArrayCubemap: {hip: hipArrayCubemap, value: 4}
  cudaArrayDefault: {hip: hipArrayDefault, value: 0}
  cudaArrayDeferredMapping: {unsupported: *sparse-deferred, value: 128}
  cudaArrayLayered: {hip: hipArrayLayered, value: 1}
  cudaArraySparse: {unsupported: *sparse-deferred, value: 64}
  cudaArraySparsePropertiesSingleMipTail: {unsupported: *sparse-deferred, value: 1}
  cudaArraySurfaceLoadStore: {hip: hipArraySurfaceLoadStore, value: 2}
  cudaArrayTextureGather: {hip: hipArrayTextureGather, value: 8}
  cudaCSV: {unsupported: *configure-profile, type: int, cuda_removed: "12.0", proof: none}
  cudaCooperativeLaunchMultiDeviceNoPostSync: {hip: hipCooperativeLaunchMultiDeviceNoPostSync, value: 2, cuda_removed: "13.0"}
  cudaCooperativeLaunchMultiDeviceNoPreSync: {hip: hipCooperativeLaunchMultiDeviceNoPreSync, value: 1, cuda_removed: "13.0"}
  cudaCpuDeviceId: {hip: hipCpuDeviceId, value: -1}
  cudaDeviceBlockingSync: {hip: hipDeviceScheduleBlockingSync, value: 4}
  cudaDeviceLmemResizeToMax: {hip: hipDeviceLmemResizeToMax, value: 16}
  cudaDeviceMapHost: {hip: hipDeviceMapHost, value: 8}
  cudaDeviceMask: {unsupported: *counterpart-remove, value: 255}
  cudaDeviceScheduleAuto: {hip: hipDeviceScheduleAuto, value: 0}
  cudaDeviceScheduleBlockingSync: {hip: hipDeviceScheduleBlockingSync, value: 4}
  cudaDeviceScheduleMask: {hip: hipDeviceScheduleMask, value: 7}
  cudaDeviceScheduleSpin: {hip: hipDeviceScheduleSpin, value: 1}
  cudaDeviceScheduleYield: {hip: hipDeviceScheduleYield, value: 2}
  cudaDeviceSyncMemops: {unsupported: *memory-feature, value: 128}
  cudaEventBlockingSync: {hip: hipEventBlockingSync, value: 1}
  cudaEventDefault: {hip: hipEventDefault, value: 0}
  cudaEventDisableTiming: {hip: hipEventDisableTiming, value: 2}
  cudaEventInterprocess: {hip: hipEventInterprocess, value: 4}
  cudaEventRecordDefault: {hip: hipEventRecordDefault, value: 0, since: "6.4", proof: amd}
  cudaEventRecordExternal: {hip: hipEventRecordExternal, value: 1, since: "6.4", proof: amd}
  cudaEventWaitDefault: {hip: hipEventWaitDefault, value: 0, since: "6.4", platforms: [amd]}
  cudaEventWaitExternal: {hip: hipEventWaitExternal, value: 1, since: "6.4", platforms: [amd]}
  cudaExternalMemoryDedicated: {hip: hipExternalMemoryDedicated, value: 1, platforms: [amd]}
  cudaExternalSemaphoreSignalSkipNvSciBufMemSync: {unsupported: *nvsci-share, value: 1}
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync: {unsupported: *nvsci-share, value: 2}
  cudaGraphKernelNodePortDefault: {hip: hipGraphKernelNodePortDefault, value: 0, since: "6.2", platforms: [amd]}
  cudaGraphKernelNodePortLaunchCompletion: {hip: hipGraphKernelNodePortLaunchCompletion, value: 2, since: "6.2", platforms: [amd]}
  cudaGraphKernelNodePortProgrammatic: {hip: hipGraphKernelNodePortProgrammatic, value: 1, since: "6.2", platforms: [amd]}
  cudaHostAllocDefault: {hip: hipHostMallocDefault, value: 0}
  cudaHostAllocMapped: {hip: hipHostMallocMapped, value: 2}
  cudaHostAllocPortable: {hip: hipHostMallocPortable, value: 1}
  cudaHostAllocWriteCombined: {hip: hipHostMallocWriteCombined, value: 4}
  cudaHostRegisterDefault: {hip: hipHostRegisterDefault, value: 0}
  cudaHostRegisterIoMemory: {hip: hipHostRegisterIoMemory, value: 4}
  cudaHostRegisterMapped: {hip: hipHostRegisterMapped, value: 2}
  cudaHostRegisterPortable: {hip: hipHostRegisterPortable, value: 1}
  cudaHostRegisterReadOnly: {hip: hipHostRegisterReadOnly, value: 8}
  cudaInitDeviceFlagsAreValid: {unsupported: *hipsetdevice-initialises, value: 1}
  cudaInvalidDeviceId: {hip: hipInvalidDeviceId, value: -2}
  cudaIpcMemLazyEnablePeerAccess: {hip: hipIpcMemLazyEnablePeerAccess, value: 1, note: &gives-value "HIP 5.7 gives it the value 0"}
  cudaKeyValuePair: {unsupported: *configure-profile, type: int, cuda_removed: "12.0", proof: none}
  cudaMemAttachGlobal: {hip: hipMemAttachGlobal, value: 1}
  cudaMemAttachHost: {hip: hipMemAttachHost, value: 2}
  cudaMemAttachSingle: {hip: hipMemAttachSingle, value: 4}
  cudaMemPoolCreateUsageHwDecompress: {unsupported: "AMD has no decompression engine; decompress in a kernel", value: 2}
  cudaNvSciSyncAttrSignal: {unsupported: *nvsci-share, value: 1}
  cudaNvSciSyncAttrWait: {unsupported: *nvsci-share, value: 2}
  cudaOccupancyDefault: {hip: hipOccupancyDefault, value: 0}
  cudaOccupancyDisableCachingOverride: {hip: hipOccupancyDisableCachingOverride, value: 1}
  cudaPeerAccessDefault: {unsupported: *counterpart-remove, value: 0}
  cudaStreamDefault: {hip: hipStreamDefault, value: 0}
  cudaStreamNonBlocking: {hip: hipStreamNonBlocking, value: 1}
  cudaSurfaceType1D: {unsupported: *textures-lack, value: 1}
  cudaSurfaceType1DLayered: {unsupported: *textures-lack, value: 241}
  cudaSurfaceType2D: {unsupported: *textures-lack, value: 2}
  cudaSurfaceType2DLayered: {unsupported: *textures-lack, value: 242}
  cudaSurfaceType3D: {unsupported: *textures-lack, value: 3}
  cudaSurfaceTypeCubemap: {unsupported: *textures-lack, value: 12}
  cudaSurfaceTypeCubemapLayered: {unsupported: *textures-lack, value: 252}
  cudaTextureType1D: {hip: hipTextureType1D, value: 1}
  cudaTextureType1DLayered: {hip: hipTextureType1DLayered, value: 241}
  cudaTextureType2D: {hip: hipTextureType2D, value: 2}
  cudaTextureType2DLayered: {hip: hipTextureType2DLayered, value: 242}
  cudaTextureType3D: {hip: hipTextureType3D, value: 3}
  cudaTextureTypeCubemap: {hip: hipTextureTypeCubemap, value: 12, platforms: [amd]}
  cudaTextureTypeCubemapLayered: {hip: hipTextureTypeCubemapLayered, value: 252, platforms: [amd]}
  cudaAccessPropertyNormal: {hip: hipAccessPropertyNormal, type: cudaAccessProperty, value: 0}
  cudaAccessPropertyStreaming: {hip: hipAccessPropertyStreaming, type: cudaAccessProperty, value: 1}
  cudaAccessPropertyPersisting: {hip: hipAccessPropertyPersisting, type: cudaAccessProperty, value: 2}
  cudaAsyncNotificationTypeOverBudget: {unsupported: *sends-notices, type: cudaAsyncNotificationType_enum, value: 1}
  cudaAtomicOperationIntegerAdd: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 0}
  cudaAtomicOperationIntegerMin: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 1}
  cudaAtomicOperationIntegerMax: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 2}
  cudaAtomicOperationIntegerIncrement: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 3}
  cudaAtomicOperationIntegerDecrement: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 4}
  cudaAtomicOperationAnd: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 5}
  cudaAtomicOperationOr: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 6}
  cudaAtomicOperationXOR: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 7}
  cudaAtomicOperationExchange: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 8}
  cudaAtomicOperationCAS: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 9}
  cudaAtomicOperationFloatAdd: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 10}
  cudaAtomicOperationFloatMin: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 11}
  cudaAtomicOperationFloatMax: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperation, value: 12}
  cudaAtomicCapabilitySigned: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 1}
  cudaAtomicCapabilityUnsigned: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 2}
  cudaAtomicCapabilityReduction: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 4}
  cudaAtomicCapabilityScalar32: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 8}
  cudaAtomicCapabilityScalar64: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 16}
  cudaAtomicCapabilityScalar128: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 32}
  cudaAtomicCapabilityVector32x4: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaAtomicOperationCapability, value: 64}
  cudaCGScopeInvalid: {unsupported: *kernels-launch, type: cudaCGScope, value: 0}
  cudaCGScopeGrid: {unsupported: *kernels-launch, type: cudaCGScope, value: 1}
  cudaCGScopeMultiGrid: {unsupported: *kernels-launch, type: cudaCGScope, value: 2, cuda_removed: "13.0"}
  cudaCGScopeReserved: {unsupported: *kernels-launch, type: cudaCGScope, value: 2}
  cudaChannelFormatKindSigned: {hip: hipChannelFormatKindSigned, type: cudaChannelFormatKind, value: 0}
  cudaChannelFormatKindUnsigned: {hip: hipChannelFormatKindUnsigned, type: cudaChannelFormatKind, value: 1}
  cudaChannelFormatKindFloat: {hip: hipChannelFormatKindFloat, type: cudaChannelFormatKind, value: 2}
  cudaChannelFormatKindNone: {hip: hipChannelFormatKindNone, type: cudaChannelFormatKind, value: 3}
  cudaChannelFormatKindNV12: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 4}
  cudaChannelFormatKindUnsignedNormalized8X1: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 5}
  cudaChannelFormatKindUnsignedNormalized8X2: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 6}
  cudaChannelFormatKindUnsignedNormalized8X4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 7}
  cudaChannelFormatKindUnsignedNormalized16X1: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 8}
  cudaChannelFormatKindUnsignedNormalized16X2: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 9}
  cudaChannelFormatKindUnsignedNormalized16X4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 10}
  cudaChannelFormatKindSignedNormalized8X1: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 11}
  cudaChannelFormatKindSignedNormalized8X2: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 12}
  cudaChannelFormatKindSignedNormalized8X4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 13}
  cudaChannelFormatKindSignedNormalized16X1: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 14}
  cudaChannelFormatKindSignedNormalized16X2: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 15}
  cudaChannelFormatKindSignedNormalized16X4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 16}
  cudaChannelFormatKindUnsignedBlockCompressed1: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 17}
  cudaChannelFormatKindUnsignedBlockCompressed1SRGB: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 18}
  cudaChannelFormatKindUnsignedBlockCompressed2: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 19}
  cudaChannelFormatKindUnsignedBlockCompressed2SRGB: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 20}
  cudaChannelFormatKindUnsignedBlockCompressed3: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 21}
  cudaChannelFormatKindUnsignedBlockCompressed3SRGB: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 22}
  cudaChannelFormatKindUnsignedBlockCompressed4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 23}
  cudaChannelFormatKindSignedBlockCompressed4: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 24}
  cudaChannelFormatKindUnsignedBlockCompressed5: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 25}
  cudaChannelFormatKindSignedBlockCompressed5: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 26}
  cudaChannelFormatKindUnsignedBlockCompressed6H: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 27}
  cudaChannelFormatKindSignedBlockCompressed6H: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 28}
  cudaChannelFormatKindUnsignedBlockCompressed7: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 29}
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 30}
  cudaChannelFormatKindUnsignedNormalized1010102: {unsupported: *textures-lack, type: cudaChannelFormatKind, value: 31}
  cudaClusterSchedulingPolicyDefault: {unsupported: *thread-block, type: cudaClusterSchedulingPolicy, value: 0}
  cudaClusterSchedulingPolicySpread: {unsupported: *thread-block, type: cudaClusterSchedulingPolicy, value: 1}
  cudaClusterSchedulingPolicyLoadBalancing: {unsupported: *thread-block, type: cudaClusterSchedulingPolicy, value: 2}
  cudaComputeModeDefault: {hip: hipComputeModeDefault, type: cudaComputeMode, value: 0}
  cudaComputeModeExclusive: {hip: hipComputeModeExclusive, type: cudaComputeMode, value: 1}
  cudaComputeModeProhibited: {hip: hipComputeModeProhibited, type: cudaComputeMode, value: 2}
  cudaComputeModeExclusiveProcess: {hip: hipComputeModeExclusiveProcess, type: cudaComputeMode, value: 3}
  CUDA_R_32F: {hip: HIP_R_32F, type: cudaDataType_t, value: 0}
  CUDA_R_64F: {hip: HIP_R_64F, type: cudaDataType_t, value: 1}
  CUDA_R_16F: {hip: HIP_R_16F, type: cudaDataType_t, value: 2}
  CUDA_R_8I: {hip: HIP_R_8I, type: cudaDataType_t, value: 3}
  CUDA_C_32F: {hip: HIP_C_32F, type: cudaDataType_t, value: 4}
  CUDA_C_64F: {hip: HIP_C_64F, type: cudaDataType_t, value: 5}
  CUDA_C_16F: {hip: HIP_C_16F, type: cudaDataType_t, value: 6}
  CUDA_C_8I: {hip: HIP_C_8I, type: cudaDataType_t, value: 7}
  CUDA_R_8U: {hip: HIP_R_8U, type: cudaDataType_t, value: 8}
  CUDA_C_8U: {hip: HIP_C_8U, type: cudaDataType_t, value: 9}
  CUDA_R_32I: {hip: HIP_R_32I, type: cudaDataType_t, value: 10}
  CUDA_C_32I: {hip: HIP_C_32I, type: cudaDataType_t, value: 11}
  CUDA_R_32U: {hip: HIP_R_32U, type: cudaDataType_t, value: 12}
  CUDA_C_32U: {hip: HIP_C_32U, type: cudaDataType_t, value: 13}
  CUDA_R_16BF: {hip: HIP_R_16BF, type: cudaDataType_t, value: 14}
  CUDA_C_16BF: {hip: HIP_C_16BF, type: cudaDataType_t, value: 15}
  CUDA_R_4I: {hip: HIP_R_4I, type: cudaDataType_t, value: 16}
  CUDA_C_4I: {hip: HIP_C_4I, type: cudaDataType_t, value: 17}
  CUDA_R_4U: {hip: HIP_R_4U, type: cudaDataType_t, value: 18}
  CUDA_C_4U: {hip: HIP_C_4U, type: cudaDataType_t, value: 19}
  CUDA_R_16I: {hip: HIP_R_16I, type: cudaDataType_t, value: 20}
  CUDA_C_16I: {hip: HIP_C_16I, type: cudaDataType_t, value: 21}
  CUDA_R_16U: {hip: HIP_R_16U, type: cudaDataType_t, value: 22}
  CUDA_C_16U: {hip: HIP_C_16U, type: cudaDataType_t, value: 23}
  CUDA_R_64I: {hip: HIP_R_64I, type: cudaDataType_t, value: 24}
  CUDA_C_64I: {hip: HIP_C_64I, type: cudaDataType_t, value: 25}
  CUDA_R_64U: {hip: HIP_R_64U, type: cudaDataType_t, value: 26}
  CUDA_C_64U: {hip: HIP_C_64U, type: cudaDataType_t, value: 27}
  CUDA_R_8F_E4M3: {hip: HIP_R_8F_E4M3, type: cudaDataType_t, value: 28, since: "6.3", proof: amd}
  CUDA_R_8F_UE4M3: {hip: HIP_R_8F_E4M3, type: cudaDataType_t, value: 28, since: "6.3", proof: amd}
  CUDA_R_8F_E5M2: {hip: HIP_R_8F_E5M2, type: cudaDataType_t, value: 29, since: "6.3", proof: amd}
  CUDA_R_8F_UE8M0: {hip: HIP_R_8F_UE8M0, type: cudaDataType_t, value: 30, since: "7.0", proof: amd}
  CUDA_R_6F_E2M3: {hip: HIP_R_6F_E2M3, type: cudaDataType_t, value: 31, since: "7.0", proof: amd}
  CUDA_R_6F_E3M2: {hip: HIP_R_6F_E3M2, type: cudaDataType_t, value: 32, since: "7.0", proof: amd}
  CUDA_R_4F_E2M1: {hip: HIP_R_4F_E2M1, type: cudaDataType_t, value: 33, since: "7.0", proof: amd}
  cudaDevAttrMaxThreadsPerBlock: {hip: hipDeviceAttributeMaxThreadsPerBlock, type: cudaDeviceAttr, value: 1, hip_value: 56}
  cudaDevAttrMaxBlockDimX: {hip: hipDeviceAttributeMaxBlockDimX, type: cudaDeviceAttr, value: 2, hip_value: 26}
  cudaDevAttrMaxBlockDimY: {hip: hipDeviceAttributeMaxBlockDimY, type: cudaDeviceAttr, value: 3, hip_value: 27}
  cudaDevAttrMaxBlockDimZ: {hip: hipDeviceAttributeMaxBlockDimZ, type: cudaDeviceAttr, value: 4, hip_value: 28}
  cudaDevAttrMaxGridDimX: {hip: hipDeviceAttributeMaxGridDimX, type: cudaDeviceAttr, value: 5, hip_value: 29}
  cudaDevAttrMaxGridDimY: {hip: hipDeviceAttributeMaxGridDimY, type: cudaDeviceAttr, value: 6, hip_value: 30}
  cudaDevAttrMaxGridDimZ: {hip: hipDeviceAttributeMaxGridDimZ, type: cudaDeviceAttr, value: 7, hip_value: 31}
  cudaDevAttrMaxSharedMemoryPerBlock: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock, type: cudaDeviceAttr, value: 8, hip_value: 74}
  cudaDevAttrTotalConstantMemory: {hip: hipDeviceAttributeTotalConstantMemory, type: cudaDeviceAttr, value: 9, hip_value: 83}
  cudaDevAttrWarpSize: {hip: hipDeviceAttributeWarpSize, type: cudaDeviceAttr, value: 10, hip_value: 87}
  cudaDevAttrMaxPitch: {hip: hipDeviceAttributeMaxPitch, type: cudaDeviceAttr, value: 11, hip_value: 58}
  cudaDevAttrMaxRegistersPerBlock: {hip: hipDeviceAttributeMaxRegistersPerBlock, type: cudaDeviceAttr, value: 12, hip_value: 71}
  cudaDevAttrClockRate: {hip: hipDeviceAttributeClockRate, type: cudaDeviceAttr, value: 13, hip_value: 5}
  cudaDevAttrTextureAlignment: {hip: hipDeviceAttributeTextureAlignment, type: cudaDeviceAttr, value: 14, hip_value: 81}
  cudaDevAttrGpuOverlap: {hip: hipDeviceAttributeDeviceOverlap, type: cudaDeviceAttr, value: 15, hip_value: 12}
  cudaDevAttrMultiProcessorCount: {hip: hipDeviceAttributeMultiprocessorCount, type: cudaDeviceAttr, value: 16, hip_value: 63}
  cudaDevAttrKernelExecTimeout: {hip: hipDeviceAttributeKernelExecTimeout, type: cudaDeviceAttr, value: 17, hip_value: 18}
  cudaDevAttrIntegrated: {hip: hipDeviceAttributeIntegrated, type: cudaDeviceAttr, value: 18, hip_value: 16}
  cudaDevAttrCanMapHostMemory: {hip: hipDeviceAttributeCanMapHostMemory, type: cudaDeviceAttr, value: 19, hip_value: 3}
  cudaDevAttrComputeMode: {hip: hipDeviceAttributeComputeMode, type: cudaDeviceAttr, value: 20, hip_value: 6}
  cudaDevAttrMaxTexture1DWidth: {hip: hipDeviceAttributeMaxTexture1DWidth, type: cudaDeviceAttr, value: 21, hip_value: 39}
  cudaDevAttrMaxTexture2DWidth: {hip: hipDeviceAttributeMaxTexture2DWidth, type: cudaDeviceAttr, value: 22, hip_value: 43}
  cudaDevAttrMaxTexture2DHeight: {hip: hipDeviceAttributeMaxTexture2DHeight, type: cudaDeviceAttr, value: 23, hip_value: 44}
  cudaDevAttrMaxTexture3DWidth: {hip: hipDeviceAttributeMaxTexture3DWidth, type: cudaDeviceAttr, value: 24, hip_value: 49}
  cudaDevAttrMaxTexture3DHeight: {hip: hipDeviceAttributeMaxTexture3DHeight, type: cudaDeviceAttr, value: 25, hip_value: 50}
  cudaDevAttrMaxTexture3DDepth: {hip: hipDeviceAttributeMaxTexture3DDepth, type: cudaDeviceAttr, value: 26, hip_value: 51}
  cudaDevAttrMaxTexture2DLayeredWidth: {hip: hipDeviceAttributeMaxTexture2DLayered, type: cudaDeviceAttr, value: 27, hip_value: 46}
  cudaDevAttrMaxTexture2DLayeredHeight: {unsupported: &read-matching "read the matching array of hipDeviceProp_t, which holds every dimension", type: cudaDeviceAttr, value: 28}
  cudaDevAttrMaxTexture2DLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 29}
  cudaDevAttrSurfaceAlignment: {hip: hipDeviceAttributeSurfaceAlignment, type: cudaDeviceAttr, value: 30, hip_value: 79}
  cudaDevAttrConcurrentKernels: {hip: hipDeviceAttributeConcurrentKernels, type: cudaDeviceAttr, value: 31, hip_value: 8}
  cudaDevAttrEccEnabled: {hip: hipDeviceAttributeEccEnabled, type: cudaDeviceAttr, value: 32, hip_value: 0}
  cudaDevAttrPciBusId: {hip: hipDeviceAttributePciBusId, type: cudaDeviceAttr, value: 33, hip_value: 67}
  cudaDevAttrPciDeviceId: {hip: hipDeviceAttributePciDeviceId, type: cudaDeviceAttr, value: 34, hip_value: 68}
  cudaDevAttrTccDriver: {hip: hipDeviceAttributeTccDriver, type: cudaDeviceAttr, value: 35, hip_value: 80}
  cudaDevAttrMemoryClockRate: {hip: hipDeviceAttributeMemoryClockRate, type: cudaDeviceAttr, value: 36, hip_value: 60}
  cudaDevAttrGlobalMemoryBusWidth: {hip: hipDeviceAttributeMemoryBusWidth, type: cudaDeviceAttr, value: 37, hip_value: 59}
  cudaDevAttrL2CacheSize: {hip: hipDeviceAttributeL2CacheSize, type: cudaDeviceAttr, value: 38, hip_value: 19}
  cudaDevAttrMaxThreadsPerMultiProcessor: {hip: hipDeviceAttributeMaxThreadsPerMultiProcessor, type: cudaDeviceAttr, value: 39, hip_value: 57}
  cudaDevAttrAsyncEngineCount: {hip: hipDeviceAttributeAsyncEngineCount, type: cudaDeviceAttr, value: 40, hip_value: 2}
  cudaDevAttrUnifiedAddressing: {hip: hipDeviceAttributeUnifiedAddressing, type: cudaDeviceAttr, value: 41, hip_value: 85}
  cudaDevAttrMaxTexture1DLayeredWidth: {hip: hipDeviceAttributeMaxTexture1DLayered, type: cudaDeviceAttr, value: 42, hip_value: 40}
  cudaDevAttrMaxTexture1DLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 43}
  cudaDevAttrMaxTexture2DGatherWidth: {hip: hipDeviceAttributeMaxTexture2DGather, type: cudaDeviceAttr, value: 45}
  cudaDevAttrMaxTexture2DGatherHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 46}
  cudaDevAttrMaxTexture3DWidthAlt: {hip: hipDeviceAttributeMaxTexture3DAlt, type: cudaDeviceAttr, value: 47, hip_value: 52}
  cudaDevAttrMaxTexture3DHeightAlt: {unsupported: *read-matching, type: cudaDeviceAttr, value: 48}
  cudaDevAttrMaxTexture3DDepthAlt: {unsupported: *read-matching, type: cudaDeviceAttr, value: 49}
  cudaDevAttrPciDomainId: {hip: hipDeviceAttributePciDomainID, type: cudaDeviceAttr, value: 50, hip_value: 69}
  cudaDevAttrTexturePitchAlignment: {hip: hipDeviceAttributeTexturePitchAlignment, type: cudaDeviceAttr, value: 51, hip_value: 82}
  cudaDevAttrMaxTextureCubemapWidth: {hip: hipDeviceAttributeMaxTextureCubemap, type: cudaDeviceAttr, value: 52, hip_value: 53}
  cudaDevAttrMaxTextureCubemapLayeredWidth: {hip: hipDeviceAttributeMaxTextureCubemapLayered, type: cudaDeviceAttr, value: 53, hip_value: 54}
  cudaDevAttrMaxTextureCubemapLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 54}
  cudaDevAttrMaxSurface1DWidth: {hip: hipDeviceAttributeMaxSurface1D, type: cudaDeviceAttr, value: 55, hip_value: 32}
  cudaDevAttrMaxSurface2DWidth: {hip: hipDeviceAttributeMaxSurface2D, type: cudaDeviceAttr, value: 56, hip_value: 34}
  cudaDevAttrMaxSurface2DHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 57}
  cudaDevAttrMaxSurface3DWidth: {hip: hipDeviceAttributeMaxSurface3D, type: cudaDeviceAttr, value: 58, hip_value: 36}
  cudaDevAttrMaxSurface3DHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 59}
  cudaDevAttrMaxSurface3DDepth: {unsupported: *read-matching, type: cudaDeviceAttr, value: 60}
  cudaDevAttrMaxSurface1DLayeredWidth: {hip: hipDeviceAttributeMaxSurface1DLayered, type: cudaDeviceAttr, value: 61, hip_value: 33}
  cudaDevAttrMaxSurface1DLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 62}
  cudaDevAttrMaxSurface2DLayeredWidth: {hip: hipDeviceAttributeMaxSurface2DLayered, type: cudaDeviceAttr, value: 63, hip_value: 35}
  cudaDevAttrMaxSurface2DLayeredHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 64}
  cudaDevAttrMaxSurface2DLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 65}
  cudaDevAttrMaxSurfaceCubemapWidth: {hip: hipDeviceAttributeMaxSurfaceCubemap, type: cudaDeviceAttr, value: 66, hip_value: 37}
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: {hip: hipDeviceAttributeMaxSurfaceCubemapLayered, type: cudaDeviceAttr, value: 67, hip_value: 38}
  cudaDevAttrMaxSurfaceCubemapLayeredLayers: {unsupported: *read-matching, type: cudaDeviceAttr, value: 68}
  cudaDevAttrMaxTexture1DLinearWidth: {hip: hipDeviceAttributeMaxTexture1DLinear, type: cudaDeviceAttr, value: 69, hip_value: 41}
  cudaDevAttrMaxTexture2DLinearWidth: {hip: hipDeviceAttributeMaxTexture2DLinear, type: cudaDeviceAttr, value: 70, hip_value: 47}
  cudaDevAttrMaxTexture2DLinearHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 71}
  cudaDevAttrMaxTexture2DLinearPitch: {unsupported: *read-matching, type: cudaDeviceAttr, value: 72}
  cudaDevAttrMaxTexture2DMipmappedWidth: {hip: hipDeviceAttributeMaxTexture2DMipmap, type: cudaDeviceAttr, value: 73, hip_value: 48}
  cudaDevAttrMaxTexture2DMipmappedHeight: {unsupported: *read-matching, type: cudaDeviceAttr, value: 74}
  cudaDevAttrComputeCapabilityMajor: {hip: hipDeviceAttributeComputeCapabilityMajor, type: cudaDeviceAttr, value: 75, hip_value: 23, note: &reports-gfx "AMD reports its gfx version, so gfx90a reads as 9.0"}
  cudaDevAttrComputeCapabilityMinor: {hip: hipDeviceAttributeComputeCapabilityMinor, type: cudaDeviceAttr, value: 76, hip_value: 61, note: *reports-gfx}
  cudaDevAttrMaxTexture1DMipmappedWidth: {hip: hipDeviceAttributeMaxTexture1DMipmap, type: cudaDeviceAttr, value: 77, hip_value: 42}
  cudaDevAttrStreamPrioritiesSupported: {hip: hipDeviceAttributeStreamPrioritiesSupported, type: cudaDeviceAttr, value: 78}
  cudaDevAttrGlobalL1CacheSupported: {hip: hipDeviceAttributeGlobalL1CacheSupported, type: cudaDeviceAttr, value: 79, hip_value: 14}
  cudaDevAttrLocalL1CacheSupported: {hip: hipDeviceAttributeLocalL1CacheSupported, type: cudaDeviceAttr, value: 80, hip_value: 20}
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: {hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, type: cudaDeviceAttr, value: 81, hip_value: 10002}
  cudaDevAttrMaxRegistersPerMultiprocessor: {hip: hipDeviceAttributeMaxRegistersPerMultiprocessor, type: cudaDeviceAttr, value: 82, hip_value: 72}
  cudaDevAttrManagedMemory: {hip: hipDeviceAttributeManagedMemory, type: cudaDeviceAttr, value: 83, hip_value: 24}
  cudaDevAttrIsMultiGpuBoard: {hip: hipDeviceAttributeIsMultiGpuBoard, type: cudaDeviceAttr, value: 84, hip_value: 17}
  cudaDevAttrMultiGpuBoardGroupID: {hip: hipDeviceAttributeMultiGpuBoardGroupID, type: cudaDeviceAttr, value: 85, hip_value: 62}
  cudaDevAttrHostNativeAtomicSupported: {hip: hipDeviceAttributeHostNativeAtomicSupported, type: cudaDeviceAttr, value: 86, hip_value: 15}
  cudaDevAttrSingleToDoublePrecisionPerfRatio: {hip: hipDeviceAttributeSingleToDoublePrecisionPerfRatio, type: cudaDeviceAttr, value: 87, hip_value: 77}
  cudaDevAttrPageableMemoryAccess: {hip: hipDeviceAttributePageableMemoryAccess, type: cudaDeviceAttr, value: 88, hip_value: 65}
  cudaDevAttrConcurrentManagedAccess: {hip: hipDeviceAttributeConcurrentManagedAccess, type: cudaDeviceAttr, value: 89, hip_value: 9}
  cudaDevAttrComputePreemptionSupported: {hip: hipDeviceAttributeComputePreemptionSupported, type: cudaDeviceAttr, value: 90, hip_value: 7}
  cudaDevAttrCanUseHostPointerForRegisteredMem: {hip: hipDeviceAttributeCanUseHostPointerForRegisteredMem, type: cudaDeviceAttr, value: 91, hip_value: 4}
  cudaDevAttrReserved92: {unsupported: &query-look "HIP cannot query this; look for a field of hipDeviceProp_t, or treat the feature as absent", type: cudaDeviceAttr, value: 92}
  cudaDevAttrReserved93: {unsupported: *query-look, type: cudaDeviceAttr, value: 93}
  cudaDevAttrReserved94: {hip: hipDeviceAttributeCanUseStreamWaitValue, type: cudaDeviceAttr, value: 94, hip_value: 10013}
  cudaDevAttrCooperativeLaunch: {hip: hipDeviceAttributeCooperativeLaunch, type: cudaDeviceAttr, value: 95, hip_value: 10}
  cudaDevAttrCooperativeMultiDeviceLaunch: {hip: hipDeviceAttributeCooperativeMultiDeviceLaunch, type: cudaDeviceAttr, value: 96, hip_value: 11, cuda_removed: "13.0"}
  cudaDevAttrReserved96: {unsupported: *query-look, type: cudaDeviceAttr, value: 96}
  cudaDevAttrMaxSharedMemoryPerBlockOptin: {hip: hipDeviceAttributeSharedMemPerBlockOptin, type: cudaDeviceAttr, value: 97, hip_value: 75}
  cudaDevAttrCanFlushRemoteWrites: {unsupported: *query-look, type: cudaDeviceAttr, value: 98}
  cudaDevAttrHostRegisterSupported: {hip: hipDeviceAttributeHostRegisterSupported, type: cudaDeviceAttr, value: 99, hip_value: 90, since: "6.0", proof: amd}
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: {hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables, type: cudaDeviceAttr, value: 100, hip_value: 66}
  cudaDevAttrDirectManagedMemAccessFromHost: {hip: hipDeviceAttributeDirectManagedMemAccessFromHost, type: cudaDeviceAttr, value: 101, hip_value: 13}
  cudaDevAttrMaxBlocksPerMultiprocessor: {hip: hipDeviceAttributeMaxBlocksPerMultiProcessor, type: cudaDeviceAttr, value: 106, hip_value: 25}
  cudaDevAttrMaxPersistingL2CacheSize: {hip: hipDeviceAttributePersistingL2CacheMaxSize, type: cudaDeviceAttr, value: 108, hip_value: 70}
  cudaDevAttrMaxAccessPolicyWindowSize: {hip: hipDeviceAttributeAccessPolicyMaxWindowSize, type: cudaDeviceAttr, value: 109, hip_value: 1}
  cudaDevAttrReservedSharedMemoryPerBlock: {hip: hipDeviceAttributeReservedSharedMemPerBlock, type: cudaDeviceAttr, value: 111, hip_value: 73}
  cudaDevAttrSparseCudaArraySupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 112}
  cudaDevAttrHostRegisterReadOnlySupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 113}
  cudaDevAttrMaxTimelineSemaphoreInteropSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 114, cuda_removed: "13.0"}
  cudaDevAttrTimelineSemaphoreInteropSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 114}
  cudaDevAttrMemoryPoolsSupported: {hip: hipDeviceAttributeMemoryPoolsSupported, type: cudaDeviceAttr, value: 115, hip_value: 88}
  cudaDevAttrGPUDirectRDMASupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 116}
  cudaDevAttrGPUDirectRDMAFlushWritesOptions: {unsupported: *query-look, type: cudaDeviceAttr, value: 117}
  cudaDevAttrGPUDirectRDMAWritesOrdering: {unsupported: *query-look, type: cudaDeviceAttr, value: 118}
  cudaDevAttrMemoryPoolSupportedHandleTypes: {hip: hipDeviceAttributeMemoryPoolSupportedHandleTypes, type: cudaDeviceAttr, value: 119, hip_value: 91, since: "6.1", proof: amd}
  cudaDevAttrClusterLaunch: {unsupported: *thread-block, type: cudaDeviceAttr, value: 120}
  cudaDevAttrDeferredMappingCudaArraySupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 121}
  cudaDevAttrReserved122: {unsupported: *query-look, type: cudaDeviceAttr, value: 122}
  cudaDevAttrReserved123: {unsupported: *query-look, type: cudaDeviceAttr, value: 123}
  cudaDevAttrReserved124: {unsupported: *query-look, type: cudaDeviceAttr, value: 124}
  cudaDevAttrIpcEventSupport: {unsupported: *query-look, type: cudaDeviceAttr, value: 125}
  cudaDevAttrMemSyncDomainCount: {unsupported: *query-look, type: cudaDeviceAttr, value: 126}
  cudaDevAttrReserved127: {unsupported: *query-look, type: cudaDeviceAttr, value: 127}
  cudaDevAttrReserved128: {unsupported: *query-look, type: cudaDeviceAttr, value: 128}
  cudaDevAttrReserved129: {unsupported: *query-look, type: cudaDeviceAttr, value: 129}
  cudaDevAttrNumaConfig: {unsupported: *query-look, type: cudaDeviceAttr, value: 130}
  cudaDevAttrNumaId: {unsupported: *query-look, type: cudaDeviceAttr, value: 131}
  cudaDevAttrReserved132: {unsupported: *query-look, type: cudaDeviceAttr, value: 132}
  cudaDevAttrMpsEnabled: {unsupported: *query-look, type: cudaDeviceAttr, value: 133}
  cudaDevAttrHostNumaId: {hip: hipDeviceAttributeHostNumaId, type: cudaDeviceAttr, value: 134, hip_value: 92, since: "7.2", proof: amd}
  cudaDevAttrD3D12CigSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 135}
  cudaDevAttrMax: {unsupported: *query-look, type: cudaDeviceAttr, value: 136}
  cudaDevAttrVulkanCigSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 138}
  cudaDevAttrGpuPciDeviceId: {unsupported: *query-look, type: cudaDeviceAttr, value: 139}
  cudaDevAttrGpuPciSubsystemId: {unsupported: *query-look, type: cudaDeviceAttr, value: 140}
  cudaDevAttrReserved141: {unsupported: *query-look, type: cudaDeviceAttr, value: 141}
  cudaDevAttrHostNumaMemoryPoolsSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 142}
  cudaDevAttrHostNumaMultinodeIpcSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 143}
  cudaDevAttrHostMemoryPoolsSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 144}
  cudaDevAttrReserved145: {unsupported: *query-look, type: cudaDeviceAttr, value: 145}
  cudaDevAttrOnlyPartialHostNativeAtomicSupported: {unsupported: *query-look, type: cudaDeviceAttr, value: 147}
  cudaDeviceNumaConfigNone: {unsupported: *counterpart-remove, type: cudaDeviceNumaConfig, value: 0}
  cudaDeviceNumaConfigNumaNode: {unsupported: *counterpart-remove, type: cudaDeviceNumaConfig, value: 1}
  cudaDevP2PAttrPerformanceRank: {hip: hipDevP2PAttrPerformanceRank, type: cudaDeviceP2PAttr, value: 1, hip_value: 0}
  cudaDevP2PAttrAccessSupported: {hip: hipDevP2PAttrAccessSupported, type: cudaDeviceP2PAttr, value: 2, hip_value: 1}
  cudaDevP2PAttrNativeAtomicSupported: {hip: hipDevP2PAttrNativeAtomicSupported, type: cudaDeviceP2PAttr, value: 3, hip_value: 2}
  cudaDevP2PAttrCudaArrayAccessSupported: {hip: hipDevP2PAttrHipArrayAccessSupported, type: cudaDeviceP2PAttr, value: 4, hip_value: 3}
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported: {unsupported: *query-hipdeviceattributehostnativeatomicsupported, type: cudaDeviceP2PAttr, value: 5}
  cudaDriverEntryPointSuccess: {hip: hipDriverEntryPointSuccess, type: cudaDriverEntryPointQueryResult, value: 0, since: "7.1", proof: amd}
  cudaDriverEntryPointSymbolNotFound: {hip: hipDriverEntryPointSymbolNotFound, type: cudaDriverEntryPointQueryResult, value: 1, since: "7.1", proof: amd}
  cudaDriverEntryPointVersionNotSufficent: {hip: hipDriverEntryPointVersionNotSufficent, type: cudaDriverEntryPointQueryResult, value: 2, since: "7.1", proof: amd}
  CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: {unsupported: *libraries-lack, type: cudaEmulationMantissaControl_t, value: 0}
  CUDA_EMULATION_MANTISSA_CONTROL_FIXED: {unsupported: *libraries-lack, type: cudaEmulationMantissaControl_t, value: 1}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: {unsupported: *libraries-lack, type: cudaEmulationSpecialValuesSupport_t, value: 0}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: {unsupported: *libraries-lack, type: cudaEmulationSpecialValuesSupport_t, value: 1}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: {unsupported: *libraries-lack, type: cudaEmulationSpecialValuesSupport_t, value: 2}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: {unsupported: *libraries-lack, type: cudaEmulationSpecialValuesSupport_t, value: 65535}
  CUDA_EMULATION_STRATEGY_DEFAULT: {unsupported: *libraries-lack, type: cudaEmulationStrategy_t, value: 0}
  CUDA_EMULATION_STRATEGY_PERFORMANT: {unsupported: *libraries-lack, type: cudaEmulationStrategy_t, value: 1}
  CUDA_EMULATION_STRATEGY_EAGER: {unsupported: *libraries-lack, type: cudaEmulationStrategy_t, value: 2}
  cudaSuccess: {hip: hipSuccess, type: cudaError, value: 0}
  cudaErrorInvalidValue: {hip: hipErrorInvalidValue, type: cudaError, value: 1}
  cudaErrorMemoryAllocation: {hip: hipErrorOutOfMemory, type: cudaError, value: 2}
  cudaErrorInitializationError: {hip: hipErrorNotInitialized, type: cudaError, value: 3}
  cudaErrorCudartUnloading: {hip: hipErrorDeinitialized, type: cudaError, value: 4}
  cudaErrorProfilerDisabled: {hip: hipErrorProfilerDisabled, type: cudaError, value: 5}
  cudaErrorProfilerNotInitialized: {hip: hipErrorProfilerNotInitialized, type: cudaError, value: 6}
  cudaErrorProfilerAlreadyStarted: {hip: hipErrorProfilerAlreadyStarted, type: cudaError, value: 7}
  cudaErrorProfilerAlreadyStopped: {hip: hipErrorProfilerAlreadyStopped, type: cudaError, value: 8}
  cudaErrorInvalidConfiguration: {hip: hipErrorInvalidConfiguration, type: cudaError, value: 9}
  cudaErrorInvalidPitchValue: {hip: hipErrorInvalidPitchValue, type: cudaError, value: 12}
  cudaErrorInvalidSymbol: {hip: hipErrorInvalidSymbol, type: cudaError, value: 13}
  cudaErrorInvalidHostPointer: {unsupported: &never-returns "HIP never returns this error; remove the case, or test for hipErrorUnknown", type: cudaError, value: 16}
  cudaErrorInvalidDevicePointer: {hip: hipErrorInvalidDevicePointer, type: cudaError, value: 17}
  cudaErrorInvalidTexture: {hip: hipErrorInvalidTexture, type: cudaError, value: 18, hip_value: 912, since: "6.4", proof: amd}
  cudaErrorInvalidTextureBinding: {unsupported: *never-returns, type: cudaError, value: 19}
  cudaErrorInvalidChannelDescriptor: {hip: hipErrorInvalidChannelDescriptor, type: cudaError, value: 20, hip_value: 911, since: "6.4", proof: amd}
  cudaErrorInvalidMemcpyDirection: {hip: hipErrorInvalidMemcpyDirection, type: cudaError, value: 21}
  cudaErrorAddressOfConstant: {unsupported: *never-returns, type: cudaError, value: 22}
  cudaErrorTextureFetchFailed: {unsupported: *never-returns, type: cudaError, value: 23}
  cudaErrorTextureNotBound: {unsupported: *never-returns, type: cudaError, value: 24}
  cudaErrorSynchronizationError: {unsupported: *never-returns, type: cudaError, value: 25}
  cudaErrorInvalidFilterSetting: {unsupported: *never-returns, type: cudaError, value: 26}
  cudaErrorInvalidNormSetting: {unsupported: *never-returns, type: cudaError, value: 27}
  cudaErrorMixedDeviceExecution: {unsupported: *never-returns, type: cudaError, value: 28}
  cudaErrorNotYetImplemented: {unsupported: *never-returns, type: cudaError, value: 31}
  cudaErrorMemoryValueTooLarge: {unsupported: *never-returns, type: cudaError, value: 32}
  cudaErrorStubLibrary: {unsupported: *never-returns, type: cudaError, value: 34}
  cudaErrorInsufficientDriver: {hip: hipErrorInsufficientDriver, type: cudaError, value: 35}
  cudaErrorCallRequiresNewerDriver: {unsupported: *never-returns, type: cudaError, value: 36}
  cudaErrorInvalidSurface: {unsupported: *never-returns, type: cudaError, value: 37}
  cudaErrorDuplicateVariableName: {unsupported: *never-returns, type: cudaError, value: 43}
  cudaErrorDuplicateTextureName: {unsupported: *never-returns, type: cudaError, value: 44}
  cudaErrorDuplicateSurfaceName: {unsupported: *never-returns, type: cudaError, value: 45}
  cudaErrorDevicesUnavailable: {unsupported: *never-returns, type: cudaError, value: 46}
  cudaErrorIncompatibleDriverContext: {unsupported: *never-returns, type: cudaError, value: 49}
  cudaErrorMissingConfiguration: {hip: hipErrorMissingConfiguration, type: cudaError, value: 52}
  cudaErrorPriorLaunchFailure: {hip: hipErrorPriorLaunchFailure, type: cudaError, value: 53}
  cudaErrorLaunchMaxDepthExceeded: {unsupported: *never-returns, type: cudaError, value: 65}
  cudaErrorLaunchFileScopedTex: {unsupported: *never-returns, type: cudaError, value: 66}
  cudaErrorLaunchFileScopedSurf: {unsupported: *never-returns, type: cudaError, value: 67}
  cudaErrorSyncDepthExceeded: {unsupported: *never-returns, type: cudaError, value: 68}
  cudaErrorLaunchPendingCountExceeded: {unsupported: *never-returns, type: cudaError, value: 69}
  cudaErrorInvalidDeviceFunction: {hip: hipErrorInvalidDeviceFunction, type: cudaError, value: 98}
  cudaErrorNoDevice: {hip: hipErrorNoDevice, type: cudaError, value: 100}
  cudaErrorInvalidDevice: {hip: hipErrorInvalidDevice, type: cudaError, value: 101}
  cudaErrorDeviceNotLicensed: {unsupported: *never-returns, type: cudaError, value: 102}
  cudaErrorSoftwareValidityNotEstablished: {unsupported: *never-returns, type: cudaError, value: 103}
  cudaErrorStartupFailure: {unsupported: *never-returns, type: cudaError, value: 127}
  cudaErrorInvalidKernelImage: {hip: hipErrorInvalidImage, type: cudaError, value: 200}
  cudaErrorDeviceUninitialized: {hip: hipErrorInvalidContext, type: cudaError, value: 201}
  cudaErrorMapBufferObjectFailed: {hip: hipErrorMapFailed, type: cudaError, value: 205}
  cudaErrorUnmapBufferObjectFailed: {hip: hipErrorUnmapFailed, type: cudaError, value: 206}
  cudaErrorArrayIsMapped: {hip: hipErrorArrayIsMapped, type: cudaError, value: 207}
  cudaErrorAlreadyMapped: {hip: hipErrorAlreadyMapped, type: cudaError, value: 208}
  cudaErrorNoKernelImageForDevice: {hip: hipErrorNoBinaryForGpu, type: cudaError, value: 209}
  cudaErrorAlreadyAcquired: {hip: hipErrorAlreadyAcquired, type: cudaError, value: 210}
  cudaErrorNotMapped: {hip: hipErrorNotMapped, type: cudaError, value: 211}
  cudaErrorNotMappedAsArray: {hip: hipErrorNotMappedAsArray, type: cudaError, value: 212}
  cudaErrorNotMappedAsPointer: {hip: hipErrorNotMappedAsPointer, type: cudaError, value: 213}
  cudaErrorECCUncorrectable: {hip: hipErrorECCNotCorrectable, type: cudaError, value: 214}
  cudaErrorUnsupportedLimit: {hip: hipErrorUnsupportedLimit, type: cudaError, value: 215}
  cudaErrorDeviceAlreadyInUse: {hip: hipErrorContextAlreadyInUse, type: cudaError, value: 216}
  cudaErrorPeerAccessUnsupported: {hip: hipErrorPeerAccessUnsupported, type: cudaError, value: 217}
  cudaErrorInvalidPtx: {hip: hipErrorInvalidKernelFile, type: cudaError, value: 218}
  cudaErrorInvalidGraphicsContext: {hip: hipErrorInvalidGraphicsContext, type: cudaError, value: 219}
  cudaErrorNvlinkUncorrectable: {unsupported: *never-returns, type: cudaError, value: 220}
  cudaErrorJitCompilerNotFound: {unsupported: *never-returns, type: cudaError, value: 221}
  cudaErrorUnsupportedPtxVersion: {unsupported: *never-returns, type: cudaError, value: 222}
  cudaErrorJitCompilationDisabled: {unsupported: *never-returns, type: cudaError, value: 223}
  cudaErrorUnsupportedExecAffinity: {unsupported: *never-returns, type: cudaError, value: 224}
  cudaErrorUnsupportedDevSideSync: {unsupported: *never-returns, type: cudaError, value: 225}
  cudaErrorContained: {unsupported: *never-returns, type: cudaError, value: 226}
  cudaErrorInvalidSource: {hip: hipErrorInvalidSource, type: cudaError, value: 300}
  cudaErrorFileNotFound: {hip: hipErrorFileNotFound, type: cudaError, value: 301}
  cudaErrorSharedObjectSymbolNotFound: {hip: hipErrorSharedObjectSymbolNotFound, type: cudaError, value: 302}
  cudaErrorSharedObjectInitFailed: {hip: hipErrorSharedObjectInitFailed, type: cudaError, value: 303}
  cudaErrorOperatingSystem: {hip: hipErrorOperatingSystem, type: cudaError, value: 304}
  cudaErrorInvalidResourceHandle: {hip: hipErrorInvalidHandle, type: cudaError, value: 400}
  cudaErrorIllegalState: {hip: hipErrorIllegalState, type: cudaError, value: 401}
  cudaErrorLossyQuery: {unsupported: *never-returns, type: cudaError, value: 402}
  cudaErrorSymbolNotFound: {hip: hipErrorNotFound, type: cudaError, value: 500}
  cudaErrorNotReady: {hip: hipErrorNotReady, type: cudaError, value: 600}
  cudaErrorIllegalAddress: {hip: hipErrorIllegalAddress, type: cudaError, value: 700}
  cudaErrorLaunchOutOfResources: {hip: hipErrorLaunchOutOfResources, type: cudaError, value: 701}
  cudaErrorLaunchTimeout: {hip: hipErrorLaunchTimeOut, type: cudaError, value: 702}
  cudaErrorLaunchIncompatibleTexturing: {unsupported: *never-returns, type: cudaError, value: 703}
  cudaErrorPeerAccessAlreadyEnabled: {hip: hipErrorPeerAccessAlreadyEnabled, type: cudaError, value: 704}
  cudaErrorPeerAccessNotEnabled: {hip: hipErrorPeerAccessNotEnabled, type: cudaError, value: 705}
  cudaErrorSetOnActiveProcess: {hip: hipErrorSetOnActiveProcess, type: cudaError, value: 708}
  cudaErrorContextIsDestroyed: {hip: hipErrorContextIsDestroyed, type: cudaError, value: 709}
  cudaErrorAssert: {hip: hipErrorAssert, type: cudaError, value: 710, warning: "on AMD a failed assert in a kernel ends the whole program, so no call returns this; pass the failure in memory"}
  cudaErrorTooManyPeers: {unsupported: *never-returns, type: cudaError, value: 711}
  cudaErrorHostMemoryAlreadyRegistered: {hip: hipErrorHostMemoryAlreadyRegistered, type: cudaError, value: 712}
  cudaErrorHostMemoryNotRegistered: {hip: hipErrorHostMemoryNotRegistered, type: cudaError, value: 713}
  cudaErrorHardwareStackError: {unsupported: *never-returns, type: cudaError, value: 714}
  cudaErrorIllegalInstruction: {unsupported: *never-returns, type: cudaError, value: 715}
  cudaErrorMisalignedAddress: {unsupported: *never-returns, type: cudaError, value: 716}
  cudaErrorInvalidAddressSpace: {unsupported: *never-returns, type: cudaError, value: 717}
  cudaErrorInvalidPc: {unsupported: *never-returns, type: cudaError, value: 718}
  cudaErrorLaunchFailure: {hip: hipErrorLaunchFailure, type: cudaError, value: 719}
  cudaErrorCooperativeLaunchTooLarge: {hip: hipErrorCooperativeLaunchTooLarge, type: cudaError, value: 720}
  cudaErrorTensorMemoryLeak: {unsupported: *never-returns, type: cudaError, value: 721}
  cudaErrorNotPermitted: {unsupported: *never-returns, type: cudaError, value: 800}
  cudaErrorNotSupported: {hip: hipErrorNotSupported, type: cudaError, value: 801}
  cudaErrorSystemNotReady: {unsupported: *never-returns, type: cudaError, value: 802}
  cudaErrorSystemDriverMismatch: {unsupported: *never-returns, type: cudaError, value: 803}
  cudaErrorCompatNotSupportedOnDevice: {unsupported: *never-returns, type: cudaError, value: 804}
  cudaErrorMpsConnectionFailed: {unsupported: *never-returns, type: cudaError, value: 805}
  cudaErrorMpsRpcFailure: {unsupported: *never-returns, type: cudaError, value: 806}
  cudaErrorMpsServerNotReady: {unsupported: *never-returns, type: cudaError, value: 807}
  cudaErrorMpsMaxClientsReached: {unsupported: *never-returns, type: cudaError, value: 808}
  cudaErrorMpsMaxConnectionsReached: {unsupported: *never-returns, type: cudaError, value: 809}
  cudaErrorMpsClientTerminated: {unsupported: *never-returns, type: cudaError, value: 810}
  cudaErrorCdpNotSupported: {unsupported: *never-returns, type: cudaError, value: 811}
  cudaErrorCdpVersionMismatch: {unsupported: *never-returns, type: cudaError, value: 812}
  cudaErrorStreamCaptureUnsupported: {hip: hipErrorStreamCaptureUnsupported, type: cudaError, value: 900}
  cudaErrorStreamCaptureInvalidated: {hip: hipErrorStreamCaptureInvalidated, type: cudaError, value: 901}
  cudaErrorStreamCaptureMerge: {hip: hipErrorStreamCaptureMerge, type: cudaError, value: 902}
  cudaErrorStreamCaptureUnmatched: {hip: hipErrorStreamCaptureUnmatched, type: cudaError, value: 903}
  cudaErrorStreamCaptureUnjoined: {hip: hipErrorStreamCaptureUnjoined, type: cudaError, value: 904}
  cudaErrorStreamCaptureIsolation: {hip: hipErrorStreamCaptureIsolation, type: cudaError, value: 905}
  cudaErrorStreamCaptureImplicit: {hip: hipErrorStreamCaptureImplicit, type: cudaError, value: 906}
  cudaErrorCapturedEvent: {hip: hipErrorCapturedEvent, type: cudaError, value: 907}
  cudaErrorStreamCaptureWrongThread: {hip: hipErrorStreamCaptureWrongThread, type: cudaError, value: 908}
  cudaErrorTimeout: {unsupported: *never-returns, type: cudaError, value: 909}
  cudaErrorGraphExecUpdateFailure: {hip: hipErrorGraphExecUpdateFailure, type: cudaError, value: 910}
  cudaErrorExternalDevice: {unsupported: *never-returns, type: cudaError, value: 911}
  cudaErrorInvalidClusterSize: {unsupported: *thread-block, type: cudaError, value: 912}
  cudaErrorFunctionNotLoaded: {unsupported: *never-returns, type: cudaError, value: 913}
  cudaErrorInvalidResourceType: {unsupported: *never-returns, type: cudaError, value: 914}
  cudaErrorInvalidResourceConfiguration: {unsupported: *never-returns, type: cudaError, value: 915}
  cudaErrorUnknown: {hip: hipErrorUnknown, type: cudaError, value: 999}
  cudaErrorApiFailureBase: {unsupported: *never-returns, type: cudaError, value: 10000}
  cudaExternalMemoryHandleTypeOpaqueFd: {hip: hipExternalMemoryHandleTypeOpaqueFd, type: cudaExternalMemoryHandleType, value: 1}
  cudaExternalMemoryHandleTypeOpaqueWin32: {hip: hipExternalMemoryHandleTypeOpaqueWin32, type: cudaExternalMemoryHandleType, value: 2}
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt: {hip: hipExternalMemoryHandleTypeOpaqueWin32Kmt, type: cudaExternalMemoryHandleType, value: 3}
  cudaExternalMemoryHandleTypeD3D12Heap: {hip: hipExternalMemoryHandleTypeD3D12Heap, type: cudaExternalMemoryHandleType, value: 4}
  cudaExternalMemoryHandleTypeD3D12Resource: {hip: hipExternalMemoryHandleTypeD3D12Resource, type: cudaExternalMemoryHandleType, value: 5}
  cudaExternalMemoryHandleTypeD3D11Resource: {hip: hipExternalMemoryHandleTypeD3D11Resource, type: cudaExternalMemoryHandleType, value: 6}
  cudaExternalMemoryHandleTypeD3D11ResourceKmt: {hip: hipExternalMemoryHandleTypeD3D11ResourceKmt, type: cudaExternalMemoryHandleType, value: 7}
  cudaExternalMemoryHandleTypeNvSciBuf: {hip: hipExternalMemoryHandleTypeNvSciBuf, type: cudaExternalMemoryHandleType, value: 8, since: "6.0"}
  cudaExternalSemaphoreHandleTypeOpaqueFd: {hip: hipExternalSemaphoreHandleTypeOpaqueFd, type: cudaExternalSemaphoreHandleType, value: 1}
  cudaExternalSemaphoreHandleTypeOpaqueWin32: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32, type: cudaExternalSemaphoreHandleType, value: 2}
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: {hip: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt, type: cudaExternalSemaphoreHandleType, value: 3}
  cudaExternalSemaphoreHandleTypeD3D12Fence: {hip: hipExternalSemaphoreHandleTypeD3D12Fence, type: cudaExternalSemaphoreHandleType, value: 4}
  cudaExternalSemaphoreHandleTypeD3D11Fence: {hip: hipExternalSemaphoreHandleTypeD3D11Fence, type: cudaExternalSemaphoreHandleType, value: 5, since: "6.0"}
  cudaExternalSemaphoreHandleTypeNvSciSync: {hip: hipExternalSemaphoreHandleTypeNvSciSync, type: cudaExternalSemaphoreHandleType, value: 6, since: "6.0"}
  cudaExternalSemaphoreHandleTypeKeyedMutex: {hip: hipExternalSemaphoreHandleTypeKeyedMutex, type: cudaExternalSemaphoreHandleType, value: 7, since: "6.0"}
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt: {hip: hipExternalSemaphoreHandleTypeKeyedMutexKmt, type: cudaExternalSemaphoreHandleType, value: 8, since: "6.0"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd, type: cudaExternalSemaphoreHandleType, value: 9, since: "6.0"}
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: {hip: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32, type: cudaExternalSemaphoreHandleType, value: 10, since: "6.0"}
  cudaFlushGPUDirectRDMAWritesOptionHost: {hip: hipFlushGPUDirectRDMAWritesOptionHost, type: cudaFlushGPUDirectRDMAWritesOptions, value: 1, since: "6.1", proof: amd}
  cudaFlushGPUDirectRDMAWritesOptionMemOps: {hip: hipFlushGPUDirectRDMAWritesOptionMemOps, type: cudaFlushGPUDirectRDMAWritesOptions, value: 2, since: "6.1", proof: amd}
  cudaFlushGPUDirectRDMAWritesToOwner: {unsupported: *flush-remote, type: cudaFlushGPUDirectRDMAWritesScope, value: 100}
  cudaFlushGPUDirectRDMAWritesToAllDevices: {unsupported: *flush-remote, type: cudaFlushGPUDirectRDMAWritesScope, value: 200}
  cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: {unsupported: *flush-remote, type: cudaFlushGPUDirectRDMAWritesTarget, value: 0}
  cudaFuncAttributeMaxDynamicSharedMemorySize: {hip: hipFuncAttributeMaxDynamicSharedMemorySize, type: cudaFuncAttribute, value: 8}
  cudaFuncAttributePreferredSharedMemoryCarveout: {hip: hipFuncAttributePreferredSharedMemoryCarveout, type: cudaFuncAttribute, value: 9}
  cudaFuncAttributeClusterDimMustBeSet: {unsupported: *thread-block, type: cudaFuncAttribute, value: 10}
  cudaFuncAttributeRequiredClusterWidth: {unsupported: *thread-block, type: cudaFuncAttribute, value: 11}
  cudaFuncAttributeRequiredClusterHeight: {unsupported: *thread-block, type: cudaFuncAttribute, value: 12}
  cudaFuncAttributeRequiredClusterDepth: {unsupported: *thread-block, type: cudaFuncAttribute, value: 13}
  cudaFuncAttributeNonPortableClusterSizeAllowed: {unsupported: *thread-block, type: cudaFuncAttribute, value: 14}
  cudaFuncAttributeClusterSchedulingPolicyPreference: {unsupported: *thread-block, type: cudaFuncAttribute, value: 15}
  cudaFuncAttributeMax: {hip: hipFuncAttributeMax, type: cudaFuncAttribute, value: 16, hip_value: 10, platforms: [amd]}
  cudaFuncCachePreferNone: {hip: hipFuncCachePreferNone, type: cudaFuncCache, value: 0}
  cudaFuncCachePreferShared: {hip: hipFuncCachePreferShared, type: cudaFuncCache, value: 1}
  cudaFuncCachePreferL1: {hip: hipFuncCachePreferL1, type: cudaFuncCache, value: 2}
  cudaFuncCachePreferEqual: {hip: hipFuncCachePreferEqual, type: cudaFuncCache, value: 3}
  cudaEnableDefault: {hip: hipEnableDefault, type: cudaGetDriverEntryPointFlags, value: 0, since: "7.1", proof: amd}
  cudaEnableLegacyStream: {hip: hipEnableLegacyStream, type: cudaGetDriverEntryPointFlags, value: 1, since: "7.1", proof: amd}
  cudaEnablePerThreadDefaultStream: {hip: hipEnablePerThreadDefaultStream, type: cudaGetDriverEntryPointFlags, value: 2, since: "7.1", proof: amd}
  cudaGPUDirectRDMAWritesOrderingNone: {hip: hipGPUDirectRDMAWritesOrderingNone, type: cudaGPUDirectRDMAWritesOrdering, value: 0, since: "6.1", proof: amd}
  cudaGPUDirectRDMAWritesOrderingOwner: {hip: hipGPUDirectRDMAWritesOrderingOwner, type: cudaGPUDirectRDMAWritesOrdering, value: 100, since: "6.1", proof: amd}
  cudaGPUDirectRDMAWritesOrderingAllDevices: {hip: hipGPUDirectRDMAWritesOrderingAllDevices, type: cudaGPUDirectRDMAWritesOrdering, value: 200, since: "6.1", proof: amd}
  cudaGraphChildGraphOwnershipClone: {unsupported: *graphs-lack, type: cudaGraphChildGraphNodeOwnership, value: 0}
  cudaGraphChildGraphOwnershipMove: {unsupported: *graphs-lack, type: cudaGraphChildGraphNodeOwnership, value: 1}
  cudaGraphCondAssignDefault: {unsupported: *graphs-conditional, type: cudaGraphConditionalHandleFlags, value: 1}
  cudaGraphCondTypeIf: {unsupported: *graphs-conditional, type: cudaGraphConditionalNodeType, value: 0}
  cudaGraphCondTypeWhile: {unsupported: *graphs-conditional, type: cudaGraphConditionalNodeType, value: 1}
  cudaGraphCondTypeSwitch: {unsupported: *graphs-conditional, type: cudaGraphConditionalNodeType, value: 2}
  cudaGraphDebugDotFlagsVerbose: {hip: hipGraphDebugDotFlagsVerbose, type: cudaGraphDebugDotFlags, value: 1}
  cudaGraphDebugDotFlagsKernelNodeParams: {hip: hipGraphDebugDotFlagsKernelNodeParams, type: cudaGraphDebugDotFlags, value: 4}
  cudaGraphDebugDotFlagsMemcpyNodeParams: {hip: hipGraphDebugDotFlagsMemcpyNodeParams, type: cudaGraphDebugDotFlags, value: 8}
  cudaGraphDebugDotFlagsMemsetNodeParams: {hip: hipGraphDebugDotFlagsMemsetNodeParams, type: cudaGraphDebugDotFlags, value: 16}
  cudaGraphDebugDotFlagsHostNodeParams: {hip: hipGraphDebugDotFlagsHostNodeParams, type: cudaGraphDebugDotFlags, value: 32}
  cudaGraphDebugDotFlagsEventNodeParams: {hip: hipGraphDebugDotFlagsEventNodeParams, type: cudaGraphDebugDotFlags, value: 64}
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams: {hip: hipGraphDebugDotFlagsExtSemasSignalNodeParams, type: cudaGraphDebugDotFlags, value: 128}
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams: {hip: hipGraphDebugDotFlagsExtSemasWaitNodeParams, type: cudaGraphDebugDotFlags, value: 256}
  cudaGraphDebugDotFlagsKernelNodeAttributes: {hip: hipGraphDebugDotFlagsKernelNodeAttributes, type: cudaGraphDebugDotFlags, value: 512}
  cudaGraphDebugDotFlagsHandles: {hip: hipGraphDebugDotFlagsHandles, type: cudaGraphDebugDotFlags, value: 1024}
  cudaGraphDebugDotFlagsConditionalNodeParams: {unsupported: *graphs-conditional, type: cudaGraphDebugDotFlags, value: 32768}
  cudaGraphDependencyTypeDefault: {hip: hipGraphDependencyTypeDefault, type: cudaGraphDependencyType_enum, value: 0, since: "6.2", platforms: [amd]}
  cudaGraphDependencyTypeProgrammatic: {hip: hipGraphDependencyTypeProgrammatic, type: cudaGraphDependencyType_enum, value: 1, since: "6.2", platforms: [amd]}
  cudaGraphExecUpdateSuccess: {hip: hipGraphExecUpdateSuccess, type: cudaGraphExecUpdateResult, value: 0}
  cudaGraphExecUpdateError: {hip: hipGraphExecUpdateError, type: cudaGraphExecUpdateResult, value: 1}
  cudaGraphExecUpdateErrorTopologyChanged: {hip: hipGraphExecUpdateErrorTopologyChanged, type: cudaGraphExecUpdateResult, value: 2}
  cudaGraphExecUpdateErrorNodeTypeChanged: {hip: hipGraphExecUpdateErrorNodeTypeChanged, type: cudaGraphExecUpdateResult, value: 3}
  cudaGraphExecUpdateErrorFunctionChanged: {hip: hipGraphExecUpdateErrorFunctionChanged, type: cudaGraphExecUpdateResult, value: 4}
  cudaGraphExecUpdateErrorParametersChanged: {hip: hipGraphExecUpdateErrorParametersChanged, type: cudaGraphExecUpdateResult, value: 5}
  cudaGraphExecUpdateErrorNotSupported: {hip: hipGraphExecUpdateErrorNotSupported, type: cudaGraphExecUpdateResult, value: 6}
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: {hip: hipGraphExecUpdateErrorUnsupportedFunctionChange, type: cudaGraphExecUpdateResult, value: 7}
  cudaGraphExecUpdateErrorAttributesChanged: {unsupported: *graphs-lack, type: cudaGraphExecUpdateResult, value: 8}
  cudaGraphicsCubeFacePositiveX: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 0}
  cudaGraphicsCubeFaceNegativeX: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 1}
  cudaGraphicsCubeFacePositiveY: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 2}
  cudaGraphicsCubeFaceNegativeY: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 3}
  cudaGraphicsCubeFacePositiveZ: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 4}
  cudaGraphicsCubeFaceNegativeZ: {unsupported: *register-object, type: cudaGraphicsCubeFace, value: 5}
  cudaGraphicsMapFlagsNone: {hip: hipGraphicsRegisterFlagsNone, type: cudaGraphicsMapFlags, value: 0, note: &takes-hint "HIP takes this hint only when the resource is registered"}
  cudaGraphicsMapFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, type: cudaGraphicsMapFlags, value: 1, note: *takes-hint}
  cudaGraphicsMapFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, type: cudaGraphicsMapFlags, value: 2, note: *takes-hint}
  cudaGraphicsRegisterFlagsNone: {hip: hipGraphicsRegisterFlagsNone, type: cudaGraphicsRegisterFlags, value: 0}
  cudaGraphicsRegisterFlagsReadOnly: {hip: hipGraphicsRegisterFlagsReadOnly, type: cudaGraphicsRegisterFlags, value: 1}
  cudaGraphicsRegisterFlagsWriteDiscard: {hip: hipGraphicsRegisterFlagsWriteDiscard, type: cudaGraphicsRegisterFlags, value: 2}
  cudaGraphicsRegisterFlagsSurfaceLoadStore: {hip: hipGraphicsRegisterFlagsSurfaceLoadStore, type: cudaGraphicsRegisterFlags, value: 4}
  cudaGraphicsRegisterFlagsTextureGather: {hip: hipGraphicsRegisterFlagsTextureGather, type: cudaGraphicsRegisterFlags, value: 8}
  cudaGraphInstantiateFlagAutoFreeOnLaunch: {hip: hipGraphInstantiateFlagAutoFreeOnLaunch, type: cudaGraphInstantiateFlags, value: 1}
  cudaGraphInstantiateFlagUpload: {hip: hipGraphInstantiateFlagUpload, type: cudaGraphInstantiateFlags, value: 2}
  cudaGraphInstantiateFlagDeviceLaunch: {hip: hipGraphInstantiateFlagDeviceLaunch, type: cudaGraphInstantiateFlags, value: 4}
  cudaGraphInstantiateFlagUseNodePriority: {hip: hipGraphInstantiateFlagUseNodePriority, type: cudaGraphInstantiateFlags, value: 8}
  cudaGraphInstantiateSuccess: {hip: hipGraphInstantiateSuccess, type: cudaGraphInstantiateResult, value: 0, since: "6.2", proof: amd}
  cudaGraphInstantiateError: {hip: hipGraphInstantiateError, type: cudaGraphInstantiateResult, value: 1, since: "6.2", proof: amd}
  cudaGraphInstantiateInvalidStructure: {hip: hipGraphInstantiateInvalidStructure, type: cudaGraphInstantiateResult, value: 2, since: "6.2", proof: amd}
  cudaGraphInstantiateNodeOperationNotSupported: {hip: hipGraphInstantiateNodeOperationNotSupported, type: cudaGraphInstantiateResult, value: 3, since: "6.2", proof: amd}
  cudaGraphInstantiateMultipleDevicesNotSupported: {hip: hipGraphInstantiateMultipleDevicesNotSupported, type: cudaGraphInstantiateResult, value: 4, since: "6.2", proof: amd}
  cudaGraphInstantiateConditionalHandleUnused: {unsupported: *graphs-conditional, type: cudaGraphInstantiateResult, value: 5}
  cudaGraphKernelNodeFieldInvalid: {unsupported: *kernels-launch, type: cudaGraphKernelNodeField, value: 0}
  cudaGraphKernelNodeFieldGridDim: {unsupported: *kernels-launch, type: cudaGraphKernelNodeField, value: 1}
  cudaGraphKernelNodeFieldParam: {unsupported: *kernels-launch, type: cudaGraphKernelNodeField, value: 2}
  cudaGraphKernelNodeFieldEnabled: {unsupported: *kernels-launch, type: cudaGraphKernelNodeField, value: 3}
  cudaGraphMemAttrUsedMemCurrent: {hip: hipGraphMemAttrUsedMemCurrent, type: cudaGraphMemAttributeType, value: 0}
  cudaGraphMemAttrUsedMemHigh: {hip: hipGraphMemAttrUsedMemHigh, type: cudaGraphMemAttributeType, value: 1}
  cudaGraphMemAttrReservedMemCurrent: {hip: hipGraphMemAttrReservedMemCurrent, type: cudaGraphMemAttributeType, value: 2}
  cudaGraphMemAttrReservedMemHigh: {hip: hipGraphMemAttrReservedMemHigh, type: cudaGraphMemAttributeType, value: 3}
  cudaGraphNodeTypeKernel: {hip: hipGraphNodeTypeKernel, type: cudaGraphNodeType, value: 0}
  cudaGraphNodeTypeMemcpy: {hip: hipGraphNodeTypeMemcpy, type: cudaGraphNodeType, value: 1}
  cudaGraphNodeTypeMemset: {hip: hipGraphNodeTypeMemset, type: cudaGraphNodeType, value: 2}
  cudaGraphNodeTypeHost: {hip: hipGraphNodeTypeHost, type: cudaGraphNodeType, value: 3}
  cudaGraphNodeTypeGraph: {hip: hipGraphNodeTypeGraph, type: cudaGraphNodeType, value: 4}
  cudaGraphNodeTypeEmpty: {hip: hipGraphNodeTypeEmpty, type: cudaGraphNodeType, value: 5}
  cudaGraphNodeTypeWaitEvent: {hip: hipGraphNodeTypeWaitEvent, type: cudaGraphNodeType, value: 6}
  cudaGraphNodeTypeEventRecord: {hip: hipGraphNodeTypeEventRecord, type: cudaGraphNodeType, value: 7}
  cudaGraphNodeTypeExtSemaphoreSignal: {hip: hipGraphNodeTypeExtSemaphoreSignal, type: cudaGraphNodeType, value: 8}
  cudaGraphNodeTypeExtSemaphoreWait: {hip: hipGraphNodeTypeExtSemaphoreWait, type: cudaGraphNodeType, value: 9}
  cudaGraphNodeTypeMemAlloc: {hip: hipGraphNodeTypeMemAlloc, type: cudaGraphNodeType, value: 10, platforms: [amd]}
  cudaGraphNodeTypeMemFree: {hip: hipGraphNodeTypeMemFree, type: cudaGraphNodeType, value: 11, platforms: [amd]}
  cudaGraphNodeTypeConditional: {unsupported: *graphs-conditional, type: cudaGraphNodeType, value: 13}
  cudaGraphNodeTypeCount: {hip: hipGraphNodeTypeCount, type: cudaGraphNodeType, value: 14, hip_value: 15}
  cudaJitCacheOptionNone: {hip: hipJitCacheOptionNone, type: cudaJit_CacheMode, value: 0, since: "6.4", platforms: [amd]}
  cudaJitCacheOptionCG: {hip: hipJitCacheOptionCG, type: cudaJit_CacheMode, value: 1, since: "6.4", platforms: [amd]}
  cudaJitCacheOptionCA: {hip: hipJitCacheOptionCA, type: cudaJit_CacheMode, value: 2, since: "6.4", platforms: [amd]}
  cudaPreferPtx: {hip: hipJitPreferPTX, type: cudaJit_Fallback, value: 0, since: "6.4", platforms: [amd]}
  cudaPreferBinary: {hip: hipJitPreferBinary, type: cudaJit_Fallback, value: 1, since: "6.4", platforms: [amd]}
  cudaJitMaxRegisters: {hip: hipJitOptionMaxRegisters, type: cudaJitOption, value: 0, platforms: [amd]}
  cudaJitThreadsPerBlock: {hip: hipJitOptionThreadsPerBlock, type: cudaJitOption, value: 1, platforms: [amd]}
  cudaJitWallTime: {hip: hipJitOptionWallTime, type: cudaJitOption, value: 2, platforms: [amd]}
  cudaJitInfoLogBuffer: {hip: hipJitOptionInfoLogBuffer, type: cudaJitOption, value: 3, platforms: [amd]}
  cudaJitInfoLogBufferSizeBytes: {hip: hipJitOptionInfoLogBufferSizeBytes, type: cudaJitOption, value: 4, platforms: [amd]}
  cudaJitErrorLogBuffer: {hip: hipJitOptionErrorLogBuffer, type: cudaJitOption, value: 5, platforms: [amd]}
  cudaJitErrorLogBufferSizeBytes: {hip: hipJitOptionErrorLogBufferSizeBytes, type: cudaJitOption, value: 6, platforms: [amd]}
  cudaJitOptimizationLevel: {hip: hipJitOptionOptimizationLevel, type: cudaJitOption, value: 7, platforms: [amd]}
  cudaJitFallbackStrategy: {hip: hipJitOptionFallbackStrategy, type: cudaJitOption, value: 10, platforms: [amd]}
  cudaJitGenerateDebugInfo: {hip: hipJitOptionGenerateDebugInfo, type: cudaJitOption, value: 11, platforms: [amd]}
  cudaJitLogVerbose: {hip: hipJitOptionLogVerbose, type: cudaJitOption, value: 12, platforms: [amd]}
  cudaJitGenerateLineInfo: {hip: hipJitOptionGenerateLineInfo, type: cudaJitOption, value: 13, platforms: [amd]}
  cudaJitCacheMode: {hip: hipJitOptionCacheMode, type: cudaJitOption, value: 14, platforms: [amd]}
  cudaJitPositionIndependentCode: {hip: hipJitOptionPositionIndependentCode, type: cudaJitOption, value: 30, hip_value: 25, since: "6.4", platforms: [amd]}
  cudaJitMinCtaPerSm: {hip: hipJitOptionMinCTAPerSM, type: cudaJitOption, value: 31, hip_value: 26, since: "6.4", platforms: [amd]}
  cudaJitMaxThreadsPerBlock: {hip: hipJitOptionMaxThreadsPerBlock, type: cudaJitOption, value: 32, hip_value: 27, since: "6.4", platforms: [amd]}
  cudaJitOverrideDirectiveValues: {hip: hipJitOptionOverrideDirectiveValues, type: cudaJitOption, value: 33, hip_value: 28, since: "6.4", platforms: [amd]}
  cudaLaunchAttributeIgnore: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 0}
  cudaKernelNodeAttributeAccessPolicyWindow: {hip: hipKernelNodeAttributeAccessPolicyWindow, type: cudaLaunchAttributeID, value: 1}
  cudaLaunchAttributeAccessPolicyWindow: {hip: hipLaunchAttributeAccessPolicyWindow, type: cudaLaunchAttributeID, value: 1, since: "6.2", platforms: [amd]}
  cudaStreamAttributeAccessPolicyWindow: {hip: hipKernelNodeAttributeAccessPolicyWindow, type: cudaLaunchAttributeID, value: 1}
  cudaKernelNodeAttributeCooperative: {hip: hipKernelNodeAttributeCooperative, type: cudaLaunchAttributeID, value: 2}
  cudaLaunchAttributeCooperative: {hip: hipLaunchAttributeCooperative, type: cudaLaunchAttributeID, value: 2, since: "6.2", platforms: [amd]}
  cudaLaunchAttributeSynchronizationPolicy: {hip: hipLaunchAttributeSynchronizationPolicy, type: cudaLaunchAttributeID, value: 3, since: "7.1", proof: amd}
  cudaStreamAttributeSynchronizationPolicy: {hip: hipStreamAttributeSynchronizationPolicy, type: cudaLaunchAttributeID, value: 3, since: "7.1", proof: amd}
  cudaKernelNodeAttributeClusterDimension: {unsupported: *thread-block, type: cudaLaunchAttributeID, value: 4}
  cudaLaunchAttributeClusterDimension: {unsupported: *thread-block, type: cudaLaunchAttributeID, value: 4}
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference: {unsupported: *thread-block, type: cudaLaunchAttributeID, value: 5}
  cudaLaunchAttributeClusterSchedulingPolicyPreference: {unsupported: *thread-block, type: cudaLaunchAttributeID, value: 5}
  cudaLaunchAttributeProgrammaticStreamSerialization: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 6}
  cudaLaunchAttributeProgrammaticEvent: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 7}
  cudaKernelNodeAttributePriority: {hip: hipKernelNodeAttributePriority, type: cudaLaunchAttributeID, value: 8, since: "6.2", proof: amd}
  cudaLaunchAttributePriority: {hip: hipLaunchAttributePriority, type: cudaLaunchAttributeID, value: 8, since: "6.2", platforms: [amd]}
  cudaStreamAttributePriority: {hip: hipKernelNodeAttributePriority, type: cudaLaunchAttributeID, value: 8, since: "6.2", proof: amd}
  cudaKernelNodeAttributeMemSyncDomainMap: {hip: hipLaunchAttributeMemSyncDomainMap, type: cudaLaunchAttributeID, value: 9, since: "7.1", proof: amd}
  cudaLaunchAttributeMemSyncDomainMap: {hip: hipLaunchAttributeMemSyncDomainMap, type: cudaLaunchAttributeID, value: 9, since: "7.1", proof: amd}
  cudaStreamAttributeMemSyncDomainMap: {hip: hipStreamAttributeMemSyncDomainMap, type: cudaLaunchAttributeID, value: 9, since: "7.1", proof: amd}
  cudaKernelNodeAttributeMemSyncDomain: {hip: hipLaunchAttributeMemSyncDomain, type: cudaLaunchAttributeID, value: 10, since: "7.1", proof: amd}
  cudaLaunchAttributeMemSyncDomain: {hip: hipLaunchAttributeMemSyncDomain, type: cudaLaunchAttributeID, value: 10, since: "7.1", proof: amd}
  cudaStreamAttributeMemSyncDomain: {hip: hipStreamAttributeMemSyncDomain, type: cudaLaunchAttributeID, value: 10, since: "7.1", proof: amd}
  cudaLaunchAttributePreferredClusterDimension: {unsupported: *thread-block, type: cudaLaunchAttributeID, value: 11}
  cudaLaunchAttributeLaunchCompletionEvent: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 12}
  cudaKernelNodeAttributeDeviceUpdatableKernelNode: {unsupported: *counterpart-remove, type: cudaLaunchAttributeID, value: 13}
  cudaLaunchAttributeDeviceUpdatableKernelNode: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 13}
  cudaKernelNodeAttributePreferredSharedMemoryCarveout: {unsupported: *memory-feature, type: cudaLaunchAttributeID, value: 14}
  cudaLaunchAttributePreferredSharedMemoryCarveout: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 14}
  cudaKernelNodeAttributeNvlinkUtilCentricScheduling: {unsupported: *counterpart-remove, type: cudaLaunchAttributeID, value: 16}
  cudaLaunchAttributeNvlinkUtilCentricScheduling: {unsupported: *launch-hiplaunchkernel, type: cudaLaunchAttributeID, value: 16}
  cudaLaunchMemSyncDomainDefault: {hip: hipLaunchMemSyncDomainDefault, type: cudaLaunchMemSyncDomain, value: 0, since: "7.1", proof: amd}
  cudaLaunchMemSyncDomainRemote: {hip: hipLaunchMemSyncDomainRemote, type: cudaLaunchMemSyncDomain, value: 1, since: "7.1", proof: amd}
  cudaLibraryHostUniversalFunctionAndDataTable: {hip: hipLibraryHostUniversalFunctionAndDataTable, type: cudaLibraryOption, value: 0, since: "7.2", proof: amd}
  cudaLibraryBinaryIsPreserved: {hip: hipLibraryBinaryIsPreserved, type: cudaLibraryOption, value: 1, since: "7.2", proof: amd}
  cudaLimitStackSize: {hip: hipLimitStackSize, type: cudaLimit, value: 0}
  cudaLimitPrintfFifoSize: {hip: hipLimitPrintfFifoSize, type: cudaLimit, value: 1}
  cudaLimitMallocHeapSize: {hip: hipLimitMallocHeapSize, type: cudaLimit, value: 2}
  cudaLimitDevRuntimeSyncDepth: {unsupported: *kernels-launch, type: cudaLimit, value: 3}
  cudaLimitDevRuntimePendingLaunchCount: {unsupported: *kernels-launch, type: cudaLimit, value: 4}
  cudaLimitMaxL2FetchGranularity: {unsupported: "HIP has no such limit; remove the call that sets or reads it", type: cudaLimit, value: 5}
  cudaLimitPersistingL2CacheSize: {unsupported: *cache-scheduling, type: cudaLimit, value: 6}
  cudaLogLevelError: {unsupported: *debugging-api, type: CUDAlogLevel_enum, value: 0}
  cudaLogLevelWarning: {unsupported: *debugging-api, type: CUDAlogLevel_enum, value: 1}
  cudaMemAccessFlagsProtNone: {hip: hipMemAccessFlagsProtNone, type: cudaMemAccessFlags, value: 0}
  cudaMemAccessFlagsProtRead: {hip: hipMemAccessFlagsProtRead, type: cudaMemAccessFlags, value: 1}
  cudaMemAccessFlagsProtReadWrite: {hip: hipMemAccessFlagsProtReadWrite, type: cudaMemAccessFlags, value: 3}
  cudaMemHandleTypeNone: {hip: hipMemHandleTypeNone, type: cudaMemAllocationHandleType, value: 0}
  cudaMemHandleTypePosixFileDescriptor: {hip: hipMemHandleTypePosixFileDescriptor, type: cudaMemAllocationHandleType, value: 1}
  cudaMemHandleTypeWin32: {hip: hipMemHandleTypeWin32, type: cudaMemAllocationHandleType, value: 2}
  cudaMemHandleTypeWin32Kmt: {hip: hipMemHandleTypeWin32Kmt, type: cudaMemAllocationHandleType, value: 4}
  cudaMemHandleTypeFabric: {unsupported: *memory-feature, type: cudaMemAllocationHandleType, value: 8}
  cudaMemAllocationTypeInvalid: {hip: hipMemAllocationTypeInvalid, type: cudaMemAllocationType, value: 0}
  cudaMemAllocationTypePinned: {hip: hipMemAllocationTypePinned, type: cudaMemAllocationType, value: 1}
  cudaMemAllocationTypeManaged: {unsupported: *memory-feature, type: cudaMemAllocationType, value: 2}
  cudaMemAllocationTypeMax: {hip: hipMemAllocationTypeMax, type: cudaMemAllocationType, value: 2147483647}
  cudaMemcpyOperandTypePointer: {hip: hipMemcpyOperandTypePointer, type: cudaMemcpy3DOperandType, value: 1, since: "7.1", proof: amd}
  cudaMemcpyOperandTypeArray: {hip: hipMemcpyOperandTypeArray, type: cudaMemcpy3DOperandType, value: 2, since: "7.1", proof: amd, warning: "on AMD, a batch cannot copy an array that is in software; copy it with cudaMemcpy3DAsync"}
  cudaMemcpyOperandTypeMax: {hip: hipMemcpyOperandTypeMax, type: cudaMemcpy3DOperandType, value: 2147483647, since: "7.1", proof: amd}
  cudaMemcpyFlagDefault: {hip: hipMemcpyFlagDefault, type: cudaMemcpyFlags, value: 0, since: "7.1", proof: amd}
  cudaMemcpyFlagPreferOverlapWithCompute: {hip: hipMemcpyFlagPreferOverlapWithCompute, type: cudaMemcpyFlags, value: 1, since: "7.1", proof: amd}
  cudaMemcpyHostToHost: {hip: hipMemcpyHostToHost, type: cudaMemcpyKind, value: 0}
  cudaMemcpyHostToDevice: {hip: hipMemcpyHostToDevice, type: cudaMemcpyKind, value: 1}
  cudaMemcpyDeviceToHost: {hip: hipMemcpyDeviceToHost, type: cudaMemcpyKind, value: 2}
  cudaMemcpyDeviceToDevice: {hip: hipMemcpyDeviceToDevice, type: cudaMemcpyKind, value: 3}
  cudaMemcpyDefault: {hip: hipMemcpyDefault, type: cudaMemcpyKind, value: 4}
  cudaMemcpySrcAccessOrderInvalid: {hip: hipMemcpySrcAccessOrderInvalid, type: cudaMemcpySrcAccessOrder, value: 0, since: "7.1", proof: amd}
  cudaMemcpySrcAccessOrderStream: {hip: hipMemcpySrcAccessOrderStream, type: cudaMemcpySrcAccessOrder, value: 1, since: "7.1", proof: amd}
  cudaMemcpySrcAccessOrderDuringApiCall: {hip: hipMemcpySrcAccessOrderDuringApiCall, type: cudaMemcpySrcAccessOrder, value: 2, since: "7.1", proof: amd}
  cudaMemcpySrcAccessOrderAny: {hip: hipMemcpySrcAccessOrderAny, type: cudaMemcpySrcAccessOrder, value: 3, since: "7.1", proof: amd}
  cudaMemcpySrcAccessOrderMax: {hip: hipMemcpySrcAccessOrderMax, type: cudaMemcpySrcAccessOrder, value: 2147483647, since: "7.1", proof: amd}
  cudaMemLocationTypeInvalid: {hip: hipMemLocationTypeInvalid, type: cudaMemLocationType, value: 0}
  cudaMemLocationTypeNone: {hip: hipMemLocationTypeNone, type: cudaMemLocationType, value: 0, since: "7.2", proof: amd}
  cudaMemLocationTypeDevice: {hip: hipMemLocationTypeDevice, type: cudaMemLocationType, value: 1}
  cudaMemLocationTypeHost: {hip: hipMemLocationTypeHost, type: cudaMemLocationType, value: 2, since: "7.2", proof: amd}
  cudaMemLocationTypeHostNuma: {hip: hipMemLocationTypeHostNuma, type: cudaMemLocationType, value: 3, since: "7.2", proof: amd}
  cudaMemLocationTypeHostNumaCurrent: {hip: hipMemLocationTypeHostNumaCurrent, type: cudaMemLocationType, value: 4, since: "7.2", proof: amd}
  cudaMemAdviseSetReadMostly: {hip: hipMemAdviseSetReadMostly, type: cudaMemoryAdvise, value: 1}
  cudaMemAdviseUnsetReadMostly: {hip: hipMemAdviseUnsetReadMostly, type: cudaMemoryAdvise, value: 2}
  cudaMemAdviseSetPreferredLocation: {hip: hipMemAdviseSetPreferredLocation, type: cudaMemoryAdvise, value: 3}
  cudaMemAdviseUnsetPreferredLocation: {hip: hipMemAdviseUnsetPreferredLocation, type: cudaMemoryAdvise, value: 4}
  cudaMemAdviseSetAccessedBy: {hip: hipMemAdviseSetAccessedBy, type: cudaMemoryAdvise, value: 5}
  cudaMemAdviseUnsetAccessedBy: {hip: hipMemAdviseUnsetAccessedBy, type: cudaMemoryAdvise, value: 6}
  cudaMemoryTypeUnregistered: {hip: hipMemoryTypeUnregistered, type: cudaMemoryType, value: 0, since: "6.0", proof: amd}
  cudaMemoryTypeHost: {hip: hipMemoryTypeHost, type: cudaMemoryType, value: 1, note: *gives-value}
  cudaMemoryTypeDevice: {hip: hipMemoryTypeDevice, type: cudaMemoryType, value: 2, note: "HIP 5.7 gives it the value 1"}
  cudaMemoryTypeManaged: {hip: hipMemoryTypeManaged, type: cudaMemoryType, value: 3, note: "HIP 5.7 gives it the value 4"}
  cudaMemPoolReuseFollowEventDependencies: {hip: hipMemPoolReuseFollowEventDependencies, type: cudaMemPoolAttr, value: 1}
  cudaMemPoolReuseAllowOpportunistic: {hip: hipMemPoolReuseAllowOpportunistic, type: cudaMemPoolAttr, value: 2}
  cudaMemPoolReuseAllowInternalDependencies: {hip: hipMemPoolReuseAllowInternalDependencies, type: cudaMemPoolAttr, value: 3}
  cudaMemPoolAttrReleaseThreshold: {hip: hipMemPoolAttrReleaseThreshold, type: cudaMemPoolAttr, value: 4}
  cudaMemPoolAttrReservedMemCurrent: {hip: hipMemPoolAttrReservedMemCurrent, type: cudaMemPoolAttr, value: 5}
  cudaMemPoolAttrReservedMemHigh: {hip: hipMemPoolAttrReservedMemHigh, type: cudaMemPoolAttr, value: 6}
  cudaMemPoolAttrUsedMemCurrent: {hip: hipMemPoolAttrUsedMemCurrent, type: cudaMemPoolAttr, value: 7}
  cudaMemPoolAttrUsedMemHigh: {hip: hipMemPoolAttrUsedMemHigh, type: cudaMemPoolAttr, value: 8}
  cudaMemRangeAttributeReadMostly: {hip: hipMemRangeAttributeReadMostly, type: cudaMemRangeAttribute, value: 1}
  cudaMemRangeAttributePreferredLocation: {hip: hipMemRangeAttributePreferredLocation, type: cudaMemRangeAttribute, value: 2}
  cudaMemRangeAttributeAccessedBy: {hip: hipMemRangeAttributeAccessedBy, type: cudaMemRangeAttribute, value: 3}
  cudaMemRangeAttributeLastPrefetchLocation: {hip: hipMemRangeAttributeLastPrefetchLocation, type: cudaMemRangeAttribute, value: 4}
  cudaMemRangeAttributePreferredLocationType: {unsupported: *memory-feature, type: cudaMemRangeAttribute, value: 5}
  cudaMemRangeAttributePreferredLocationId: {unsupported: *memory-feature, type: cudaMemRangeAttribute, value: 6}
  cudaMemRangeAttributeLastPrefetchLocationType: {unsupported: *hipmemprefetchasync-hipmemadvise, type: cudaMemRangeAttribute, value: 7}
  cudaMemRangeAttributeLastPrefetchLocationId: {unsupported: *hipmemprefetchasync-hipmemadvise, type: cudaMemRangeAttribute, value: 8}
  CACHE_PREFER_NONE: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCacheConfig_enum, value: 0}
  CACHE_PREFER_SHARED: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCacheConfig_enum, value: 1}
  CACHE_PREFER_L1: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCacheConfig_enum, value: 2}
  CACHE_PREFER_EQUAL: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCacheConfig_enum, value: 3}
  SHAREDMEM_CARVEOUT_DEFAULT: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCarveoutConfig_enum, value: -1}
  SHAREDMEM_CARVEOUT_MAX_L1: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCarveoutConfig_enum, value: 0}
  SHAREDMEM_CARVEOUT_HALF: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCarveoutConfig_enum, value: 50}
  SHAREDMEM_CARVEOUT_MAX_SHARED: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccCarveoutConfig_enum, value: 100}
  CUDA_OCC_SUCCESS: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError_enum, value: 0}
  CUDA_OCC_ERROR_INVALID_INPUT: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError_enum, value: 1}
  CUDA_OCC_ERROR_UNKNOWN_DEVICE: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccError_enum, value: 2}
  FUNC_SHMEM_LIMIT_DEFAULT: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccFuncShmemConfig_enum, value: 0}
  FUNC_SHMEM_LIMIT_OPTIN: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccFuncShmemConfig_enum, value: 1}
  OCC_LIMIT_WARPS: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 1}
  OCC_LIMIT_REGISTERS: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 2}
  OCC_LIMIT_SHARED_MEMORY: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 4}
  OCC_LIMIT_BLOCKS: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 8}
  OCC_LIMIT_BARRIERS: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 16}
  OCC_LIMIT_VIRTUAL_RESOURCES: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccLimitingFactor_enum, value: 32}
  PARTITIONED_GC_OFF: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCConfig_enum, value: 0}
  PARTITIONED_GC_ON: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCConfig_enum, value: 1}
  PARTITIONED_GC_ON_STRICT: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCConfig_enum, value: 2}
  PARTITIONED_GC_NOT_SUPPORTED: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCSupport_enum, value: 0}
  PARTITIONED_GC_SUPPORTED: {unsupported: *hipoccupancymaxactiveblockspermultiprocessor-hipoccupancymaxpotentialblocksize, type: cudaOccPartitionedGCSupport_enum, value: 1}
  cudaResourceTypeArray: {hip: hipResourceTypeArray, type: cudaResourceType, value: 0}
  cudaResourceTypeMipmappedArray: {hip: hipResourceTypeMipmappedArray, type: cudaResourceType, value: 1}
  cudaResourceTypeLinear: {hip: hipResourceTypeLinear, type: cudaResourceType, value: 2}
  cudaResourceTypePitch2D: {hip: hipResourceTypePitch2D, type: cudaResourceType, value: 3}
  cudaResViewFormatNone: {hip: hipResViewFormatNone, type: cudaResourceViewFormat, value: 0}
  cudaResViewFormatUnsignedChar1: {hip: hipResViewFormatUnsignedChar1, type: cudaResourceViewFormat, value: 1}
  cudaResViewFormatUnsignedChar2: {hip: hipResViewFormatUnsignedChar2, type: cudaResourceViewFormat, value: 2}
  cudaResViewFormatUnsignedChar4: {hip: hipResViewFormatUnsignedChar4, type: cudaResourceViewFormat, value: 3}
  cudaResViewFormatSignedChar1: {hip: hipResViewFormatSignedChar1, type: cudaResourceViewFormat, value: 4}
  cudaResViewFormatSignedChar2: {hip: hipResViewFormatSignedChar2, type: cudaResourceViewFormat, value: 5}
  cudaResViewFormatSignedChar4: {hip: hipResViewFormatSignedChar4, type: cudaResourceViewFormat, value: 6}
  cudaResViewFormatUnsignedShort1: {hip: hipResViewFormatUnsignedShort1, type: cudaResourceViewFormat, value: 7}
  cudaResViewFormatUnsignedShort2: {hip: hipResViewFormatUnsignedShort2, type: cudaResourceViewFormat, value: 8}
  cudaResViewFormatUnsignedShort4: {hip: hipResViewFormatUnsignedShort4, type: cudaResourceViewFormat, value: 9}
  cudaResViewFormatSignedShort1: {hip: hipResViewFormatSignedShort1, type: cudaResourceViewFormat, value: 10}
  cudaResViewFormatSignedShort2: {hip: hipResViewFormatSignedShort2, type: cudaResourceViewFormat, value: 11}
  cudaResViewFormatSignedShort4: {hip: hipResViewFormatSignedShort4, type: cudaResourceViewFormat, value: 12}
  cudaResViewFormatUnsignedInt1: {hip: hipResViewFormatUnsignedInt1, type: cudaResourceViewFormat, value: 13}
  cudaResViewFormatUnsignedInt2: {hip: hipResViewFormatUnsignedInt2, type: cudaResourceViewFormat, value: 14}
  cudaResViewFormatUnsignedInt4: {hip: hipResViewFormatUnsignedInt4, type: cudaResourceViewFormat, value: 15}
  cudaResViewFormatSignedInt1: {hip: hipResViewFormatSignedInt1, type: cudaResourceViewFormat, value: 16}
  cudaResViewFormatSignedInt2: {hip: hipResViewFormatSignedInt2, type: cudaResourceViewFormat, value: 17}
  cudaResViewFormatSignedInt4: {hip: hipResViewFormatSignedInt4, type: cudaResourceViewFormat, value: 18}
  cudaResViewFormatHalf1: {hip: hipResViewFormatHalf1, type: cudaResourceViewFormat, value: 19}
  cudaResViewFormatHalf2: {hip: hipResViewFormatHalf2, type: cudaResourceViewFormat, value: 20}
  cudaResViewFormatHalf4: {hip: hipResViewFormatHalf4, type: cudaResourceViewFormat, value: 21}
  cudaResViewFormatFloat1: {hip: hipResViewFormatFloat1, type: cudaResourceViewFormat, value: 22}
  cudaResViewFormatFloat2: {hip: hipResViewFormatFloat2, type: cudaResourceViewFormat, value: 23}
  cudaResViewFormatFloat4: {hip: hipResViewFormatFloat4, type: cudaResourceViewFormat, value: 24}
  cudaResViewFormatUnsignedBlockCompressed1: {hip: hipResViewFormatUnsignedBlockCompressed1, type: cudaResourceViewFormat, value: 25, warning: &compressed-view "on AMD, a texture with a compressed view cannot be created"}
  cudaResViewFormatUnsignedBlockCompressed2: {hip: hipResViewFormatUnsignedBlockCompressed2, type: cudaResourceViewFormat, value: 26, warning: *compressed-view}
  cudaResViewFormatUnsignedBlockCompressed3: {hip: hipResViewFormatUnsignedBlockCompressed3, type: cudaResourceViewFormat, value: 27, warning: *compressed-view}
  cudaResViewFormatUnsignedBlockCompressed4: {hip: hipResViewFormatUnsignedBlockCompressed4, type: cudaResourceViewFormat, value: 28, warning: *compressed-view}
  cudaResViewFormatSignedBlockCompressed4: {hip: hipResViewFormatSignedBlockCompressed4, type: cudaResourceViewFormat, value: 29, warning: *compressed-view}
  cudaResViewFormatUnsignedBlockCompressed5: {hip: hipResViewFormatUnsignedBlockCompressed5, type: cudaResourceViewFormat, value: 30, warning: *compressed-view}
  cudaResViewFormatSignedBlockCompressed5: {hip: hipResViewFormatSignedBlockCompressed5, type: cudaResourceViewFormat, value: 31, warning: *compressed-view}
  cudaResViewFormatUnsignedBlockCompressed6H: {hip: hipResViewFormatUnsignedBlockCompressed6H, type: cudaResourceViewFormat, value: 32, warning: *compressed-view}
  cudaResViewFormatSignedBlockCompressed6H: {hip: hipResViewFormatSignedBlockCompressed6H, type: cudaResourceViewFormat, value: 33, warning: *compressed-view}
  cudaResViewFormatUnsignedBlockCompressed7: {hip: hipResViewFormatUnsignedBlockCompressed7, type: cudaResourceViewFormat, value: 34, warning: *compressed-view}
  cudaRoundNearest: {hip: hipRoundNearest, type: cudaRoundMode, value: 0, since: "7.0", proof: amd}
  cudaRoundZero: {hip: hipRoundZero, type: cudaRoundMode, value: 1, since: "7.0", proof: amd}
  cudaRoundPosInf: {hip: hipRoundPosInf, type: cudaRoundMode, value: 2, since: "7.0", proof: amd}
  cudaRoundMinInf: {hip: hipRoundMinInf, type: cudaRoundMode, value: 3, since: "7.0", proof: amd}
  cudaSharedmemCarveoutDefault: {unsupported: *write-number, type: cudaSharedCarveout, value: -1}
  cudaSharedmemCarveoutMaxL1: {unsupported: *write-number, type: cudaSharedCarveout, value: 0}
  cudaSharedmemCarveoutMaxShared: {unsupported: *write-number, type: cudaSharedCarveout, value: 100}
  cudaSharedMemBankSizeDefault: {hip: hipSharedMemBankSizeDefault, type: cudaSharedMemConfig, value: 0}
  cudaSharedMemBankSizeFourByte: {hip: hipSharedMemBankSizeFourByte, type: cudaSharedMemConfig, value: 1}
  cudaSharedMemBankSizeEightByte: {hip: hipSharedMemBankSizeEightByte, type: cudaSharedMemConfig, value: 2}
  cudaStreamLegacy: {hip: hipStreamLegacy, type: cudaStream_t, value: 1, since: "6.2", nvidia_since: "6.3", proof: amd}
  cudaStreamPerThread: {hip: hipStreamPerThread, type: cudaStream_t, value: 2}
  cudaStreamTailLaunch: {unsupported: *kernels-launch, type: cudaStream_t, value: 3}
  cudaStreamFireAndForget: {unsupported: *kernels-launch, type: cudaStream_t, value: 4}
  cudaStreamGraphTailLaunch: {unsupported: *kernels-launch, type: cudaStream_t, value: 72057594037927936}
  cudaStreamGraphFireAndForget: {unsupported: *kernels-launch, type: cudaStream_t, value: 144115188075855872}
  cudaStreamGraphFireAndForgetAsSibling: {unsupported: *kernels-launch, type: cudaStream_t, value: 216172782113783808}
  cudaStreamCaptureModeGlobal: {hip: hipStreamCaptureModeGlobal, type: cudaStreamCaptureMode, value: 0}
  cudaStreamCaptureModeThreadLocal: {hip: hipStreamCaptureModeThreadLocal, type: cudaStreamCaptureMode, value: 1}
  cudaStreamCaptureModeRelaxed: {hip: hipStreamCaptureModeRelaxed, type: cudaStreamCaptureMode, value: 2}
  cudaStreamCaptureStatusNone: {hip: hipStreamCaptureStatusNone, type: cudaStreamCaptureStatus, value: 0}
  cudaStreamCaptureStatusActive: {hip: hipStreamCaptureStatusActive, type: cudaStreamCaptureStatus, value: 1}
  cudaStreamCaptureStatusInvalidated: {hip: hipStreamCaptureStatusInvalidated, type: cudaStreamCaptureStatus, value: 2}
  cudaStreamAddCaptureDependencies: {hip: hipStreamAddCaptureDependencies, type: cudaStreamUpdateCaptureDependenciesFlags, value: 0}
  cudaStreamSetCaptureDependencies: {hip: hipStreamSetCaptureDependencies, type: cudaStreamUpdateCaptureDependenciesFlags, value: 1}
  cudaBoundaryModeZero: {hip: hipBoundaryModeZero, type: cudaSurfaceBoundaryMode, value: 0}
  cudaBoundaryModeClamp: {hip: hipBoundaryModeClamp, type: cudaSurfaceBoundaryMode, value: 1, hip_value: 2}
  cudaBoundaryModeTrap: {hip: hipBoundaryModeTrap, type: cudaSurfaceBoundaryMode, value: 2, hip_value: 1}
  cudaFormatModeForced: {unsupported: *textures-lack, type: cudaSurfaceFormatMode, value: 0}
  cudaFormatModeAuto: {unsupported: *textures-lack, type: cudaSurfaceFormatMode, value: 1}
  cudaSyncPolicyAuto: {hip: hipSyncPolicyAuto, type: cudaSynchronizationPolicy, value: 1, since: "7.1", proof: amd}
  cudaSyncPolicySpin: {hip: hipSyncPolicySpin, type: cudaSynchronizationPolicy, value: 2, since: "7.1", proof: amd}
  cudaSyncPolicyYield: {hip: hipSyncPolicyYield, type: cudaSynchronizationPolicy, value: 3, since: "7.1", proof: amd}
  cudaSyncPolicyBlockingSync: {hip: hipSyncPolicyBlockingSync, type: cudaSynchronizationPolicy, value: 4, since: "7.1", proof: amd}
  cudaAddressModeWrap: {hip: hipAddressModeWrap, type: cudaTextureAddressMode, value: 0}
  cudaAddressModeClamp: {hip: hipAddressModeClamp, type: cudaTextureAddressMode, value: 1}
  cudaAddressModeMirror: {hip: hipAddressModeMirror, type: cudaTextureAddressMode, value: 2}
  cudaAddressModeBorder: {hip: hipAddressModeBorder, type: cudaTextureAddressMode, value: 3}
  cudaFilterModePoint: {hip: hipFilterModePoint, type: cudaTextureFilterMode, value: 0}
  cudaFilterModeLinear: {hip: hipFilterModeLinear, type: cudaTextureFilterMode, value: 1}
  cudaReadModeElementType: {hip: hipReadModeElementType, type: cudaTextureReadMode, value: 0}
  cudaReadModeNormalizedFloat: {hip: hipReadModeNormalizedFloat, type: cudaTextureReadMode, value: 1}
  cudaUserObjectNoDestructorSync: {hip: hipUserObjectNoDestructorSync, type: cudaUserObjectFlags, value: 1}
  cudaGraphUserObjectMove: {hip: hipGraphUserObjectMove, type: cudaUserObjectRetainFlags, value: 1}
  MAJOR_VERSION: {hip: HIP_LIBRARY_MAJOR_VERSION, type: libraryPropertyType_t, value: 0}
  MINOR_VERSION: {hip: HIP_LIBRARY_MINOR_VERSION, type: libraryPropertyType_t, value: 1}
  PATCH_LEVEL: {hip: HIP_LIBRARY_PATCH_LEVEL, type: libraryPropertyType_t, value: 2}

macros:
  CU_UUID_HAS_BEEN_DEFINED: {unsupported: *counterpart-remove}
  CUDART_CB: {unsupported: "it is a calling convention that only 32-bit Windows needs; remove it"}

fields:
  cudaAccessPolicyWindow.base_ptr: {type: "void *"}
  cudaAccessPolicyWindow.num_bytes: {type: size_t}
  cudaAccessPolicyWindow.hitRatio: {type: float}
  cudaAccessPolicyWindow.hitProp: {type: cudaAccessProperty}
  cudaAccessPolicyWindow.missProp: {type: cudaAccessProperty}
  cudaArrayMemoryRequirements.size: {type: size_t}
  cudaArrayMemoryRequirements.alignment: {type: size_t}
  cudaArrayMemoryRequirements.reserved: {type: "unsigned int[4]"}
  cudaArraySparseProperties.tileExtent.width: {type: "unsigned int"}
  cudaArraySparseProperties.tileExtent.height: {type: "unsigned int"}
  cudaArraySparseProperties.tileExtent.depth: {type: "unsigned int"}
  cudaArraySparseProperties.miptailFirstLevel: {type: "unsigned int"}
  cudaArraySparseProperties.miptailSize: {type: "unsigned long long"}
  cudaArraySparseProperties.flags: {type: "unsigned int"}
  cudaArraySparseProperties.reserved: {type: "unsigned int[4]"}
  cudaAsyncNotificationInfo.type: {type: cudaAsyncNotificationType}
  cudaAsyncNotificationInfo.info.overBudget.bytesOverBudget: {type: "unsigned long long"}
  cudaChannelFormatDesc.x: {type: int}
  cudaChannelFormatDesc.y: {type: int}
  cudaChannelFormatDesc.z: {type: int}
  cudaChannelFormatDesc.w: {type: int}
  cudaChannelFormatDesc.f: {type: cudaChannelFormatKind}
  cudaChildGraphNodeParams.graph: {type: cudaGraph_t}
  cudaConditionalNodeParams.handle: {type: cudaGraphConditionalHandle}
  cudaConditionalNodeParams.type: {type: cudaGraphConditionalNodeType}
  cudaConditionalNodeParams.size: {type: "unsigned int"}
  cudaConditionalNodeParams.phGraph_out: {type: "cudaGraph_t *"}
  cudaDeviceProp.name: {type: "char[256]"}
  cudaDeviceProp.uuid: {type: cudaUUID_t, since: "6.0", proof: amd}
  cudaDeviceProp.luid: {type: "char[8]", since: "6.0", proof: amd}
  cudaDeviceProp.luidDeviceNodeMask: {type: "unsigned int", since: "6.0", proof: amd}
  cudaDeviceProp.totalGlobalMem: {type: size_t}
  cudaDeviceProp.sharedMemPerBlock: {type: size_t}
  cudaDeviceProp.regsPerBlock: {type: int}
  cudaDeviceProp.warpSize: {type: int}
  cudaDeviceProp.memPitch: {type: size_t}
  cudaDeviceProp.maxThreadsPerBlock: {type: int}
  cudaDeviceProp.maxThreadsDim: {type: "int[3]"}
  cudaDeviceProp.maxGridSize: {type: "int[3]"}
  cudaDeviceProp.clockRate: {type: int}
  cudaDeviceProp.totalConstMem: {type: size_t}
  cudaDeviceProp.major: {type: int, note: *reports-gfx}
  cudaDeviceProp.minor: {type: int, note: *reports-gfx}
  cudaDeviceProp.textureAlignment: {type: size_t}
  cudaDeviceProp.texturePitchAlignment: {type: size_t}
  cudaDeviceProp.deviceOverlap: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.multiProcessorCount: {type: int}
  cudaDeviceProp.kernelExecTimeoutEnabled: {type: int}
  cudaDeviceProp.integrated: {type: int}
  cudaDeviceProp.canMapHostMemory: {type: int}
  cudaDeviceProp.computeMode: {type: int}
  cudaDeviceProp.maxTexture1D: {type: int}
  cudaDeviceProp.maxTexture1DMipmap: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture1DLinear: {type: int}
  cudaDeviceProp.maxTexture2D: {type: "int[2]"}
  cudaDeviceProp.maxTexture2DMipmap: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture2DLinear: {type: "int[3]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture2DGather: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture3D: {type: "int[3]"}
  cudaDeviceProp.maxTexture3DAlt: {type: "int[3]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTextureCubemap: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture1DLayered: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTexture2DLayered: {type: "int[3]", since: "6.0", proof: amd}
  cudaDeviceProp.maxTextureCubemapLayered: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxSurface1D: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.maxSurface2D: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxSurface3D: {type: "int[3]", since: "6.0", proof: amd}
  cudaDeviceProp.maxSurface1DLayered: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.maxSurface2DLayered: {type: "int[3]", since: "6.0", proof: amd}
  cudaDeviceProp.maxSurfaceCubemap: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.maxSurfaceCubemapLayered: {type: "int[2]", since: "6.0", proof: amd}
  cudaDeviceProp.surfaceAlignment: {type: size_t, since: "6.0", proof: amd}
  cudaDeviceProp.concurrentKernels: {type: int}
  cudaDeviceProp.ECCEnabled: {type: int}
  cudaDeviceProp.pciBusID: {type: int}
  cudaDeviceProp.pciDeviceID: {type: int}
  cudaDeviceProp.pciDomainID: {type: int}
  cudaDeviceProp.tccDriver: {type: int}
  cudaDeviceProp.asyncEngineCount: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.unifiedAddressing: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.memoryClockRate: {type: int}
  cudaDeviceProp.memoryBusWidth: {type: int}
  cudaDeviceProp.l2CacheSize: {type: int}
  cudaDeviceProp.persistingL2CacheMaxSize: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.maxThreadsPerMultiProcessor: {type: int}
  cudaDeviceProp.streamPrioritiesSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.globalL1CacheSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.localL1CacheSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.sharedMemPerMultiprocessor: {type: size_t, since: "6.0", proof: amd}
  cudaDeviceProp.regsPerMultiprocessor: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.managedMemory: {type: int}
  cudaDeviceProp.isMultiGpuBoard: {type: int}
  cudaDeviceProp.multiGpuBoardGroupID: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.hostNativeAtomicSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.singleToDoublePrecisionPerfRatio: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.pageableMemoryAccess: {type: int}
  cudaDeviceProp.concurrentManagedAccess: {type: int}
  cudaDeviceProp.computePreemptionSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.canUseHostPointerForRegisteredMem: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.cooperativeLaunch: {type: int}
  cudaDeviceProp.cooperativeMultiDeviceLaunch: {type: int}
  cudaDeviceProp.sharedMemPerBlockOptin: {type: size_t, since: "6.0", proof: amd}
  cudaDeviceProp.pageableMemoryAccessUsesHostPageTables: {type: int}
  cudaDeviceProp.directManagedMemAccessFromHost: {type: int}
  cudaDeviceProp.maxBlocksPerMultiProcessor: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.accessPolicyMaxWindowSize: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.reservedSharedMemPerBlock: {type: size_t, since: "6.0", proof: amd}
  cudaDeviceProp.hostRegisterSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.sparseCudaArraySupported: {hip: sparseHipArraySupported, type: int, since: "6.0", proof: amd}
  cudaDeviceProp.hostRegisterReadOnlySupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.timelineSemaphoreInteropSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.memoryPoolsSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.gpuDirectRDMASupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.gpuDirectRDMAFlushWritesOptions: {type: "unsigned int", since: "6.0", proof: amd}
  cudaDeviceProp.gpuDirectRDMAWritesOrdering: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.memoryPoolSupportedHandleTypes: {type: "unsigned int", since: "6.0", proof: amd}
  cudaDeviceProp.deferredMappingCudaArraySupported: {hip: deferredMappingHipArraySupported, type: int, since: "6.0", proof: amd}
  cudaDeviceProp.ipcEventSupported: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.clusterLaunch: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.unifiedFunctionPointers: {type: int, since: "6.0", proof: amd}
  cudaDeviceProp.reserved2: {unsupported: &struct-padding "HIP's struct has no such padding; zero the whole struct instead", type: "int[2]"}
  cudaDeviceProp.reserved1: {unsupported: *struct-padding, type: "int[1]"}
  cudaDeviceProp.reserved: {type: "int[60]", since: "6.0", proof: amd}
  cudaEventRecordNodeParams.event: {type: cudaEvent_t}
  cudaEventWaitNodeParams.event: {type: cudaEvent_t}
  cudaExtent.width: {type: size_t}
  cudaExtent.height: {type: size_t}
  cudaExtent.depth: {type: size_t}
  cudaExternalMemoryBufferDesc.offset: {type: "unsigned long long"}
  cudaExternalMemoryBufferDesc.size: {type: "unsigned long long"}
  cudaExternalMemoryBufferDesc.flags: {type: "unsigned int"}
  cudaExternalMemoryHandleDesc.type: {type: cudaExternalMemoryHandleType}
  cudaExternalMemoryHandleDesc.handle.fd: {type: int}
  cudaExternalMemoryHandleDesc.handle.win32.handle: {type: "void *"}
  cudaExternalMemoryHandleDesc.handle.win32.name: {type: "const void *"}
  cudaExternalMemoryHandleDesc.handle.nvSciBufObject: {type: "const void *", since: "6.0"}
  cudaExternalMemoryHandleDesc.size: {type: "unsigned long long"}
  cudaExternalMemoryHandleDesc.flags: {type: "unsigned int"}
  cudaExternalMemoryMipmappedArrayDesc.offset: {type: "unsigned long long", nvidia_since: "6.0"}
  cudaExternalMemoryMipmappedArrayDesc.formatDesc: {type: cudaChannelFormatDesc, nvidia_since: "6.0"}
  cudaExternalMemoryMipmappedArrayDesc.extent: {type: cudaExtent, nvidia_since: "6.0"}
  cudaExternalMemoryMipmappedArrayDesc.flags: {type: "unsigned int", nvidia_since: "6.0"}
  cudaExternalMemoryMipmappedArrayDesc.numLevels: {type: "unsigned int", nvidia_since: "6.0"}
  cudaExternalSemaphoreHandleDesc.type: {type: cudaExternalSemaphoreHandleType}
  cudaExternalSemaphoreHandleDesc.handle.fd: {type: int}
  cudaExternalSemaphoreHandleDesc.handle.win32.handle: {type: "void *"}
  cudaExternalSemaphoreHandleDesc.handle.win32.name: {type: "const void *"}
  cudaExternalSemaphoreHandleDesc.handle.nvSciSyncObj: {hip: NvSciSyncObj, type: "const void *", since: "6.0", platforms: [amd]}
  cudaExternalSemaphoreHandleDesc.flags: {type: "unsigned int"}
  cudaExternalSemaphoreSignalNodeParams.extSemArray: {type: "cudaExternalSemaphore_t *", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalNodeParams.paramsArray: {type: "const cudaExternalSemaphoreSignalParams *", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalNodeParams.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalNodeParamsV2.extSemArray: {type: "cudaExternalSemaphore_t *", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalNodeParamsV2.paramsArray: {type: "const cudaExternalSemaphoreSignalParams *", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalNodeParamsV2.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  cudaExternalSemaphoreSignalParams.params.fence.value: {type: "unsigned long long"}
  cudaExternalSemaphoreSignalParams.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  cudaExternalSemaphoreSignalParams.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  cudaExternalSemaphoreSignalParams.params.keyedMutex.key: {type: "unsigned long long"}
  cudaExternalSemaphoreSignalParams.params.reserved: {type: "unsigned int[12]"}
  cudaExternalSemaphoreSignalParams.flags: {type: "unsigned int"}
  cudaExternalSemaphoreSignalParams.reserved: {type: "unsigned int[16]"}
  cudaExternalSemaphoreSignalParams_v1.params.fence.value: {type: "unsigned long long"}
  cudaExternalSemaphoreSignalParams_v1.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  cudaExternalSemaphoreSignalParams_v1.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  cudaExternalSemaphoreSignalParams_v1.params.keyedMutex.key: {type: "unsigned long long"}
  cudaExternalSemaphoreSignalParams_v1.flags: {type: "unsigned int"}
  cudaExternalSemaphoreWaitNodeParams.extSemArray: {type: "cudaExternalSemaphore_t *", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitNodeParams.paramsArray: {type: "const cudaExternalSemaphoreWaitParams *", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitNodeParams.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitNodeParamsV2.extSemArray: {type: "cudaExternalSemaphore_t *", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitNodeParamsV2.paramsArray: {type: "const cudaExternalSemaphoreWaitParams *", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitNodeParamsV2.numExtSems: {type: "unsigned int", nvidia_since: "6.4"}
  cudaExternalSemaphoreWaitParams.params.fence.value: {type: "unsigned long long"}
  cudaExternalSemaphoreWaitParams.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  cudaExternalSemaphoreWaitParams.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  cudaExternalSemaphoreWaitParams.params.keyedMutex.key: {type: "unsigned long long"}
  cudaExternalSemaphoreWaitParams.params.keyedMutex.timeoutMs: {type: "unsigned int"}
  cudaExternalSemaphoreWaitParams.params.reserved: {type: "unsigned int[10]"}
  cudaExternalSemaphoreWaitParams.flags: {type: "unsigned int"}
  cudaExternalSemaphoreWaitParams.reserved: {type: "unsigned int[16]"}
  cudaExternalSemaphoreWaitParams_v1.params.fence.value: {type: "unsigned long long"}
  cudaExternalSemaphoreWaitParams_v1.params.nvSciSync.fence: {type: "void *", since: "6.0"}
  cudaExternalSemaphoreWaitParams_v1.params.nvSciSync.reserved: {type: "unsigned long long", since: "6.0"}
  cudaExternalSemaphoreWaitParams_v1.params.keyedMutex.key: {type: "unsigned long long"}
  cudaExternalSemaphoreWaitParams_v1.params.keyedMutex.timeoutMs: {type: "unsigned int"}
  cudaExternalSemaphoreWaitParams_v1.flags: {type: "unsigned int"}
  cudaFuncAttributes.sharedSizeBytes: {type: size_t}
  cudaFuncAttributes.constSizeBytes: {type: size_t}
  cudaFuncAttributes.localSizeBytes: {type: size_t}
  cudaFuncAttributes.maxThreadsPerBlock: {type: int}
  cudaFuncAttributes.numRegs: {type: int}
  cudaFuncAttributes.ptxVersion: {type: int}
  cudaFuncAttributes.binaryVersion: {type: int}
  cudaFuncAttributes.cacheModeCA: {type: int}
  cudaFuncAttributes.maxDynamicSharedSizeBytes: {type: int}
  cudaFuncAttributes.preferredShmemCarveout: {type: int}
  cudaFuncAttributes.clusterDimMustBeSet: {unsupported: &struct-field "HIP's struct has no such field; leave it out, or set the fields that HIP has for the purpose", type: int}
  cudaFuncAttributes.requiredClusterWidth: {unsupported: *struct-field, type: int}
  cudaFuncAttributes.requiredClusterHeight: {unsupported: *struct-field, type: int}
  cudaFuncAttributes.requiredClusterDepth: {unsupported: *struct-field, type: int}
  cudaFuncAttributes.clusterSchedulingPolicyPreference: {unsupported: *struct-field, type: int}
  cudaFuncAttributes.nonPortableClusterSizeAllowed: {unsupported: *struct-field, type: int}
  cudaFuncAttributes.reserved: {unsupported: *struct-padding, type: "int[16]"}
  cudaGraphEdgeData_st.from_port: {type: "unsigned char", nvidia_since: "6.2"}
  cudaGraphEdgeData_st.to_port: {type: "unsigned char", nvidia_since: "6.2"}
  cudaGraphEdgeData_st.type: {type: "unsigned char", nvidia_since: "6.2"}
  cudaGraphEdgeData_st.reserved: {type: "unsigned char[5]", nvidia_since: "6.2"}
  cudaGraphExecUpdateResultInfo_st.result: {type: cudaGraphExecUpdateResult}
  cudaGraphExecUpdateResultInfo_st.errorNode: {type: cudaGraphNode_t}
  cudaGraphExecUpdateResultInfo_st.errorFromNode: {type: cudaGraphNode_t}
  cudaGraphInstantiateParams_st.flags: {type: "unsigned long long", nvidia_since: "6.2"}
  cudaGraphInstantiateParams_st.uploadStream: {type: cudaStream_t, nvidia_since: "6.2"}
  cudaGraphInstantiateParams_st.errNode_out: {type: cudaGraphNode_t, nvidia_since: "6.2"}
  cudaGraphInstantiateParams_st.result_out: {type: cudaGraphInstantiateResult, nvidia_since: "6.2"}
  cudaGraphKernelNodeUpdate.node: {type: cudaGraphDeviceNode_t}
  cudaGraphKernelNodeUpdate.field: {type: cudaGraphKernelNodeField}
  cudaGraphKernelNodeUpdate.updateData.gridDim: {type: dim3}
  cudaGraphKernelNodeUpdate.updateData.param.pValue: {type: "const void *"}
  cudaGraphKernelNodeUpdate.updateData.param.offset: {type: size_t}
  cudaGraphKernelNodeUpdate.updateData.param.size: {type: size_t}
  cudaGraphKernelNodeUpdate.updateData.isEnabled: {type: "unsigned int"}
  cudaGraphNodeParams.type: {type: cudaGraphNodeType, nvidia_since: "6.4"}
  cudaGraphNodeParams.reserved0: {type: "int[3]", nvidia_since: "6.4"}
  cudaGraphNodeParams.reserved1: {type: "long long[29]", nvidia_since: "6.4"}
  cudaGraphNodeParams.kernel: {type: cudaKernelNodeParamsV2, platforms: [amd]}
  cudaGraphNodeParams.memcpy: {type: cudaMemcpyNodeParams, platforms: [amd]}
  cudaGraphNodeParams.memset: {type: cudaMemsetParamsV2, platforms: [amd]}
  cudaGraphNodeParams.host: {type: cudaHostNodeParamsV2, platforms: [amd]}
  cudaGraphNodeParams.graph: {type: cudaChildGraphNodeParams, platforms: [amd]}
  cudaGraphNodeParams.eventWait: {type: cudaEventWaitNodeParams, platforms: [amd]}
  cudaGraphNodeParams.eventRecord: {type: cudaEventRecordNodeParams, platforms: [amd]}
  cudaGraphNodeParams.extSemSignal: {type: cudaExternalSemaphoreSignalNodeParamsV2, platforms: [amd]}
  cudaGraphNodeParams.extSemWait: {type: cudaExternalSemaphoreWaitNodeParamsV2, platforms: [amd]}
  cudaGraphNodeParams.alloc: {type: cudaMemAllocNodeParamsV2, platforms: [amd]}
  cudaGraphNodeParams.free: {type: cudaMemFreeNodeParams, platforms: [amd]}
  cudaGraphNodeParams.conditional: {unsupported: *struct-field, type: cudaConditionalNodeParams}
  cudaGraphNodeParams.reserved2: {type: "long long", nvidia_since: "6.4"}
  cudaHostNodeParams.fn: {type: cudaHostFn_t}
  cudaHostNodeParams.userData: {type: "void *"}
  cudaHostNodeParamsV2.fn: {type: cudaHostFn_t}
  cudaHostNodeParamsV2.userData: {type: "void *"}
  cudaIpcEventHandle_st.reserved: {type: "char[64]"}
  cudaIpcMemHandle_st.reserved: {type: "char[64]"}
  cudaKernelNodeParams.func: {type: "void *"}
  cudaKernelNodeParams.gridDim: {type: dim3}
  cudaKernelNodeParams.blockDim: {type: dim3}
  cudaKernelNodeParams.sharedMemBytes: {type: "unsigned int"}
  cudaKernelNodeParams.kernelParams: {type: "void **"}
  cudaKernelNodeParams.extra: {type: "void **"}
  cudaKernelNodeParamsV2.func: {type: "void *"}
  cudaKernelNodeParamsV2.gridDim: {type: dim3}
  cudaKernelNodeParamsV2.blockDim: {type: dim3}
  cudaKernelNodeParamsV2.sharedMemBytes: {type: "unsigned int"}
  cudaKernelNodeParamsV2.kernelParams: {type: "void **"}
  cudaKernelNodeParamsV2.extra: {type: "void **"}
  cudaLaunchAttribute_st.id: {type: cudaLaunchAttributeID}
  cudaLaunchAttribute_st.pad: {type: "char[4]"}
  cudaLaunchAttribute_st.val: {type: cudaLaunchAttributeValue}
  cudaLaunchAttributeValue.pad: {unsupported: *struct-padding, type: "char[64]"}
  cudaLaunchAttributeValue.accessPolicyWindow: {type: cudaAccessPolicyWindow}
  cudaLaunchAttributeValue.cooperative: {type: int}
  cudaLaunchAttributeValue.syncPolicy: {type: cudaSynchronizationPolicy, since: "7.1", proof: amd}
  cudaLaunchAttributeValue.clusterDim.x: {unsupported: *struct-field, type: "unsigned int"}
  cudaLaunchAttributeValue.clusterDim.y: {unsupported: *struct-field, type: "unsigned int"}
  cudaLaunchAttributeValue.clusterDim.z: {unsupported: *struct-field, type: "unsigned int"}
  cudaLaunchAttributeValue.clusterSchedulingPolicyPreference: {unsupported: *struct-field, type: cudaClusterSchedulingPolicy}
  cudaLaunchAttributeValue.programmaticStreamSerializationAllowed: {unsupported: *struct-field, type: int}
  cudaLaunchAttributeValue.programmaticEvent.event: {unsupported: *struct-field, type: cudaEvent_t}
  cudaLaunchAttributeValue.programmaticEvent.flags: {unsupported: *struct-field, type: int}
  cudaLaunchAttributeValue.programmaticEvent.triggerAtBlockStart: {unsupported: *struct-field, type: int}
  cudaLaunchAttributeValue.priority: {type: int, since: "6.2"}
  cudaLaunchAttributeValue.memSyncDomainMap: {type: cudaLaunchMemSyncDomainMap, since: "7.1", proof: amd}
  cudaLaunchAttributeValue.memSyncDomain: {type: cudaLaunchMemSyncDomain, since: "7.1", proof: amd}
  cudaLaunchAttributeValue.launchCompletionEvent.event: {unsupported: *struct-field, type: cudaEvent_t}
  cudaLaunchAttributeValue.launchCompletionEvent.flags: {unsupported: *struct-field, type: int}
  cudaLaunchAttributeValue.deviceUpdatableKernelNode.deviceUpdatable: {unsupported: *struct-field, type: int}
  cudaLaunchAttributeValue.deviceUpdatableKernelNode.devNode: {unsupported: *struct-field, type: cudaGraphDeviceNode_t}
  cudaLaunchAttributeValue.sharedMemCarveout: {unsupported: *struct-field, type: "unsigned int"}
  cudaLaunchConfig_st.gridDim: {type: dim3}
  cudaLaunchConfig_st.blockDim: {type: dim3}
  cudaLaunchConfig_st.dynamicSmemBytes: {type: size_t}
  cudaLaunchConfig_st.stream: {type: cudaStream_t}
  cudaLaunchConfig_st.attrs: {type: "cudaLaunchAttribute *"}
  cudaLaunchConfig_st.numAttrs: {type: "unsigned int"}
  cudaLaunchMemSyncDomainMap_st.default_: {type: "unsigned char"}
  cudaLaunchMemSyncDomainMap_st.remote: {type: "unsigned char"}
  cudaLaunchParams.func: {type: "void *"}
  cudaLaunchParams.gridDim: {type: dim3}
  cudaLaunchParams.blockDim: {type: dim3}
  cudaLaunchParams.args: {type: "void **"}
  cudaLaunchParams.sharedMem: {type: size_t}
  cudaLaunchParams.stream: {type: cudaStream_t}
  cudalibraryHostUniversalFunctionAndDataTable.functionTable: {type: "void *"}
  cudalibraryHostUniversalFunctionAndDataTable.functionWindowSize: {type: size_t}
  cudalibraryHostUniversalFunctionAndDataTable.dataTable: {type: "void *"}
  cudalibraryHostUniversalFunctionAndDataTable.dataWindowSize: {type: size_t}
  cudaMemAccessDesc.location: {type: cudaMemLocation}
  cudaMemAccessDesc.flags: {type: cudaMemAccessFlags}
  cudaMemAllocNodeParams.poolProps: {type: cudaMemPoolProps}
  cudaMemAllocNodeParams.accessDescs: {type: "const cudaMemAccessDesc *"}
  cudaMemAllocNodeParams.accessDescCount: {type: size_t}
  cudaMemAllocNodeParams.bytesize: {type: size_t}
  cudaMemAllocNodeParams.dptr: {type: "void *"}
  cudaMemAllocNodeParamsV2.poolProps: {type: cudaMemPoolProps}
  cudaMemAllocNodeParamsV2.accessDescs: {type: "const cudaMemAccessDesc *"}
  cudaMemAllocNodeParamsV2.accessDescCount: {type: size_t}
  cudaMemAllocNodeParamsV2.bytesize: {type: size_t}
  cudaMemAllocNodeParamsV2.dptr: {type: "void *"}
  cudaMemcpy3DBatchOp.src: {type: cudaMemcpy3DOperand}
  cudaMemcpy3DBatchOp.dst: {type: cudaMemcpy3DOperand}
  cudaMemcpy3DBatchOp.extent: {type: cudaExtent}
  cudaMemcpy3DBatchOp.srcAccessOrder: {type: cudaMemcpySrcAccessOrder}
  cudaMemcpy3DBatchOp.flags: {type: "unsigned int"}
  cudaMemcpy3DOperand.type: {type: cudaMemcpy3DOperandType}
  cudaMemcpy3DOperand.op.ptr.ptr: {type: "void *"}
  cudaMemcpy3DOperand.op.ptr.rowLength: {type: size_t}
  cudaMemcpy3DOperand.op.ptr.layerHeight: {type: size_t}
  cudaMemcpy3DOperand.op.ptr.locHint: {type: cudaMemLocation}
  cudaMemcpy3DOperand.op.array.array: {type: cudaArray_t}
  cudaMemcpy3DOperand.op.array.offset: {type: cudaOffset3D}
  cudaMemcpy3DParms.srcArray: {type: cudaArray_t}
  cudaMemcpy3DParms.srcPos: {type: cudaPos}
  cudaMemcpy3DParms.srcPtr: {type: cudaPitchedPtr}
  cudaMemcpy3DParms.dstArray: {type: cudaArray_t}
  cudaMemcpy3DParms.dstPos: {type: cudaPos}
  cudaMemcpy3DParms.dstPtr: {type: cudaPitchedPtr}
  cudaMemcpy3DParms.extent: {type: cudaExtent}
  cudaMemcpy3DParms.kind: {type: cudaMemcpyKind}
  cudaMemcpy3DPeerParms.srcArray: {type: cudaArray_t}
  cudaMemcpy3DPeerParms.srcPos: {type: cudaPos}
  cudaMemcpy3DPeerParms.srcPtr: {type: cudaPitchedPtr}
  cudaMemcpy3DPeerParms.srcDevice: {type: int}
  cudaMemcpy3DPeerParms.dstArray: {type: cudaArray_t}
  cudaMemcpy3DPeerParms.dstPos: {type: cudaPos}
  cudaMemcpy3DPeerParms.dstPtr: {type: cudaPitchedPtr}
  cudaMemcpy3DPeerParms.dstDevice: {type: int}
  cudaMemcpy3DPeerParms.extent: {type: cudaExtent}
  cudaMemcpyAttributes.srcAccessOrder: {type: cudaMemcpySrcAccessOrder}
  cudaMemcpyAttributes.srcLocHint: {type: cudaMemLocation}
  cudaMemcpyAttributes.dstLocHint: {type: cudaMemLocation}
  cudaMemcpyAttributes.flags: {type: "unsigned int"}
  cudaMemcpyNodeParams.flags: {type: int}
  cudaMemcpyNodeParams.reserved: {type: "int[3]"}
  cudaMemcpyNodeParams.copyParams: {type: cudaMemcpy3DParms}
  cudaMemFabricHandle_st.reserved: {type: "char[64]"}
  cudaMemFreeNodeParams.dptr: {type: "void *"}
  cudaMemLocation.type: {type: cudaMemLocationType}
  cudaMemLocation.id: {type: int}
  cudaMemPoolProps.allocType: {type: cudaMemAllocationType}
  cudaMemPoolProps.handleTypes: {type: cudaMemAllocationHandleType}
  cudaMemPoolProps.location: {type: cudaMemLocation}
  cudaMemPoolProps.win32SecurityAttributes: {type: "void *"}
  cudaMemPoolProps.maxSize: {type: size_t, since: "6.2"}
  cudaMemPoolProps.usage: {unsupported: *struct-field, type: "unsigned short"}
  cudaMemPoolProps.reserved: {type: "unsigned char[54]"}
  cudaMemPoolPtrExportData.reserved: {type: "unsigned char[64]"}
  cudaMemsetParams.dst: {type: "void *"}
  cudaMemsetParams.pitch: {type: size_t}
  cudaMemsetParams.value: {type: "unsigned int"}
  cudaMemsetParams.elementSize: {type: "unsigned int"}
  cudaMemsetParams.width: {type: size_t}
  cudaMemsetParams.height: {type: size_t}
  cudaMemsetParamsV2.dst: {type: "void *"}
  cudaMemsetParamsV2.pitch: {type: size_t}
  cudaMemsetParamsV2.value: {type: "unsigned int"}
  cudaMemsetParamsV2.elementSize: {type: "unsigned int"}
  cudaMemsetParamsV2.width: {type: size_t}
  cudaMemsetParamsV2.height: {type: size_t}
  cudaOccDeviceProp.computeMajor: {type: int}
  cudaOccDeviceProp.computeMinor: {type: int}
  cudaOccDeviceProp.maxThreadsPerBlock: {type: int}
  cudaOccDeviceProp.maxThreadsPerMultiprocessor: {type: int}
  cudaOccDeviceProp.regsPerBlock: {type: int}
  cudaOccDeviceProp.regsPerMultiprocessor: {type: int}
  cudaOccDeviceProp.warpSize: {type: int}
  cudaOccDeviceProp.sharedMemPerBlock: {type: size_t}
  cudaOccDeviceProp.sharedMemPerMultiprocessor: {type: size_t}
  cudaOccDeviceProp.numSms: {type: int}
  cudaOccDeviceProp.sharedMemPerBlockOptin: {type: size_t}
  cudaOccDeviceProp.reservedSharedMemPerBlock: {type: size_t}
  cudaOccDeviceState.cacheConfig: {type: cudaOccCacheConfig}
  cudaOccDeviceState.carveoutConfig: {type: int}
  cudaOccFuncAttributes.maxThreadsPerBlock: {type: int}
  cudaOccFuncAttributes.numRegs: {type: int}
  cudaOccFuncAttributes.sharedSizeBytes: {type: size_t}
  cudaOccFuncAttributes.partitionedGCConfig: {type: cudaOccPartitionedGCConfig}
  cudaOccFuncAttributes.shmemLimitConfig: {type: cudaOccFuncShmemConfig}
  cudaOccFuncAttributes.maxDynamicSharedSizeBytes: {type: size_t}
  cudaOccFuncAttributes.numBlockBarriers: {type: int}
  cudaOccResult.activeBlocksPerMultiprocessor: {type: int}
  cudaOccResult.limitingFactors: {type: "unsigned int"}
  cudaOccResult.blockLimitRegs: {type: int}
  cudaOccResult.blockLimitSharedMem: {type: int}
  cudaOccResult.blockLimitWarps: {type: int}
  cudaOccResult.blockLimitBlocks: {type: int}
  cudaOccResult.blockLimitBarriers: {type: int}
  cudaOccResult.allocatedRegistersPerBlock: {type: int}
  cudaOccResult.allocatedSharedMemPerBlock: {type: size_t}
  cudaOccResult.partitionedGCConfig: {type: cudaOccPartitionedGCConfig}
  cudaOffset3D.x: {type: size_t}
  cudaOffset3D.y: {type: size_t}
  cudaOffset3D.z: {type: size_t}
  cudaPitchedPtr.ptr: {type: "void *"}
  cudaPitchedPtr.pitch: {type: size_t}
  cudaPitchedPtr.xsize: {type: size_t}
  cudaPitchedPtr.ysize: {type: size_t}
  cudaPointerAttributes.type: {type: cudaMemoryType}
  cudaPointerAttributes.device: {type: int}
  cudaPointerAttributes.devicePointer: {type: "void *"}
  cudaPointerAttributes.hostPointer: {type: "void *"}
  cudaPos.x: {type: size_t}
  cudaPos.y: {type: size_t}
  cudaPos.z: {type: size_t}
  cudaResourceDesc.resType: {type: cudaResourceType}
  cudaResourceDesc.res.array.array: {type: cudaArray_t}
  cudaResourceDesc.res.mipmap.mipmap: {type: cudaMipmappedArray_t}
  cudaResourceDesc.res.linear.devPtr: {type: "void *"}
  cudaResourceDesc.res.linear.desc: {type: cudaChannelFormatDesc}
  cudaResourceDesc.res.linear.sizeInBytes: {type: size_t}
  cudaResourceDesc.res.pitch2D.devPtr: {type: "void *"}
  cudaResourceDesc.res.pitch2D.desc: {type: cudaChannelFormatDesc}
  cudaResourceDesc.res.pitch2D.width: {type: size_t}
  cudaResourceDesc.res.pitch2D.height: {type: size_t}
  cudaResourceDesc.res.pitch2D.pitchInBytes: {type: size_t}
  cudaResourceViewDesc.format: {type: cudaResourceViewFormat}
  cudaResourceViewDesc.width: {type: size_t}
  cudaResourceViewDesc.height: {type: size_t}
  cudaResourceViewDesc.depth: {type: size_t}
  cudaResourceViewDesc.firstMipmapLevel: {type: "unsigned int"}
  cudaResourceViewDesc.lastMipmapLevel: {type: "unsigned int"}
  cudaResourceViewDesc.firstLayer: {type: "unsigned int"}
  cudaResourceViewDesc.lastLayer: {type: "unsigned int"}
  cudaTextureDesc.addressMode: {type: "cudaTextureAddressMode[3]"}
  cudaTextureDesc.filterMode: {type: cudaTextureFilterMode}
  cudaTextureDesc.readMode: {type: cudaTextureReadMode}
  cudaTextureDesc.sRGB: {type: int}
  cudaTextureDesc.borderColor: {type: "float[4]"}
  cudaTextureDesc.normalizedCoords: {type: int}
  cudaTextureDesc.maxAnisotropy: {type: "unsigned int"}
  cudaTextureDesc.mipmapFilterMode: {type: cudaTextureFilterMode}
  cudaTextureDesc.mipmapLevelBias: {type: float}
  cudaTextureDesc.minMipmapLevelClamp: {type: float}
  cudaTextureDesc.maxMipmapLevelClamp: {type: float}
  cudaTextureDesc.disableTrilinearOptimization: {unsupported: *struct-field, type: int}
  cudaTextureDesc.seamlessCubemap: {unsupported: *struct-field, type: int}
  CUuuid_st.bytes: {type: "char[16]"}
