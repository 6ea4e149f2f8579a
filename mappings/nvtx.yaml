# yaml-language-server: $schema=schema.json
version: 1
library: nvtx
title: NVTX
prefixes: {nvtx: "", NVTX_: ""}
platforms: [amd]
returns: void

headers:
  nvToolsExt.h: {hip: roctracer/roctx.h, nvidia: nvToolsExt.h, proof: none}
  nvToolsExtCuda.h: {hip: roctracer/roctx.h, nvidia: nvToolsExtCuda.h, proof: none}
  nvToolsExtCudaRt.h: {hip: roctracer/roctx.h, nvidia: nvToolsExtCudaRt.h, proof: none}
  nvToolsExtSync.h: {hip: roctracer/roctx.h, nvidia: nvToolsExtSync.h, proof: none}
  nvtx3/nvToolsExt.h: {hip: roctracer/roctx.h, nvidia: nvtx3/nvToolsExt.h}
  nvtx3/nvToolsExtCuda.h: {hip: roctracer/roctx.h, nvidia: nvtx3/nvToolsExtCuda.h, defines: [__cuda_cuda_h__]}
  nvtx3/nvToolsExtCudaRt.h: {hip: roctracer/roctx.h, nvidia: nvtx3/nvToolsExtCudaRt.h, defines: [__DRIVER_TYPES_H__, __VECTOR_TYPES_H__, __cuda_cuda_h__]}
  nvtx3/nvToolsExtSync.h: {hip: roctracer/roctx.h, nvidia: nvtx3/nvToolsExtSync.h}
  nvtx3/nvtx3.hpp: {unsupported: &roctx-objects "rocTX has only marks and ranges with a plain message; use nvtx3::scoped_range or nvtx3::mark"}
  "nvtx3/*": {unsupported: &roctx-marks "rocTX has only marks and ranges with a plain message; use roctxMarkA, roctxRangePushA or roctxRangeStartA"}

namespaces:
  nvtx3: {unsupported: *roctx-objects}

functions:
  nvtxCounterBatchSubmit: {unsupported: *roctx-marks}
  nvtxCounterRegister: {unsupported: *roctx-marks, type: "unsigned long"}
  nvtxCounterSample: {unsupported: *roctx-marks}
  nvtxCounterSampleFloat64: {unsupported: *roctx-marks}
  nvtxCounterSampleInt64: {unsupported: *roctx-marks}
  nvtxCounterSampleNoValue: {unsupported: *roctx-marks}
  nvtxDomainCreate: {unsupported: *roctx-marks, type: nvtxDomainHandle_t}
  nvtxDomainCreateA: {unsupported: *roctx-marks, type: nvtxDomainHandle_t}
  nvtxDomainCreateW: {unsupported: *roctx-marks, type: nvtxDomainHandle_t}
  nvtxDomainDestroy: {unsupported: *roctx-marks}
  nvtxDomainIsEnabled: {unsupported: *roctx-marks, type: "unsigned char"}
  nvtxDomainMarkEx: {unsupported: *roctx-marks}
  nvtxDomainNameCategory: {unsupported: &roctx-name "rocTX cannot name resources; it only labels a profile, so remove it"}
  nvtxDomainNameCategoryA: {unsupported: *roctx-name}
  nvtxDomainNameCategoryW: {unsupported: *roctx-name}
  nvtxDomainRangeEnd: {unsupported: *roctx-marks}
  nvtxDomainRangePop: {unsupported: *roctx-marks, type: int}
  nvtxDomainRangePushEx: {unsupported: *roctx-marks, type: int}
  nvtxDomainRangeStartEx: {unsupported: *roctx-marks, type: nvtxRangeId_t}
  nvtxDomainRegisterString: {unsupported: *roctx-marks, type: nvtxStringHandle_t}
  nvtxDomainRegisterStringA: {unsupported: *roctx-marks, type: nvtxStringHandle_t}
  nvtxDomainRegisterStringW: {unsupported: *roctx-marks, type: nvtxStringHandle_t}
  nvtxDomainResourceCreate: {unsupported: *roctx-marks, type: nvtxResourceHandle_t}
  nvtxDomainResourceDestroy: {unsupported: *roctx-marks}
  nvtxDomainSyncUserAcquireFailed: {unsupported: *roctx-marks}
  nvtxDomainSyncUserAcquireStart: {unsupported: *roctx-marks}
  nvtxDomainSyncUserAcquireSuccess: {unsupported: *roctx-marks}
  nvtxDomainSyncUserCreate: {unsupported: *roctx-marks, type: nvtxSyncUser_t}
  nvtxDomainSyncUserDestroy: {unsupported: *roctx-marks}
  nvtxDomainSyncUserReleasing: {unsupported: *roctx-marks}
  nvtxEventBatchSubmit: {unsupported: *roctx-marks}
  nvtxEventSubmit: {unsupported: *roctx-marks}
  nvtxInitialize: {unsupported: *roctx-marks}
  nvtxMark: roctxMarkA
  nvtxMarkA: roctxMarkA
  nvtxMarkEx: {unsupported: *roctx-marks}
  nvtxMarkPayload: {unsupported: *roctx-marks}
  nvtxMarkW: {unsupported: *roctx-marks}
  nvtxMemCudaGetDeviceWidePermissions: {unsupported: *roctx-marks, type: nvtxMemPermissionsHandle_t}
  nvtxMemCudaGetProcessWidePermissions: {unsupported: *roctx-marks, type: nvtxMemPermissionsHandle_t}
  nvtxMemCudaMarkInitialized: {unsupported: *roctx-marks}
  nvtxMemCudaSetPeerAccess: {unsupported: *roctx-marks}
  nvtxMemHeapRegister: {unsupported: *roctx-marks, type: nvtxMemHeapHandle_t}
  nvtxMemHeapReset: {unsupported: *roctx-marks}
  nvtxMemHeapUnregister: {unsupported: *roctx-marks}
  nvtxMemPermissionsAssign: {unsupported: *roctx-marks}
  nvtxMemPermissionsBind: {unsupported: *roctx-marks}
  nvtxMemPermissionsCreate: {unsupported: *roctx-marks, type: nvtxMemPermissionsHandle_t}
  nvtxMemPermissionsDestroy: {unsupported: *roctx-marks}
  nvtxMemPermissionsReset: {unsupported: *roctx-marks}
  nvtxMemPermissionsUnbind: {unsupported: *roctx-marks}
  nvtxMemRegionsName: {unsupported: *roctx-name}
  nvtxMemRegionsRegister: {unsupported: *roctx-marks}
  nvtxMemRegionsResize: {unsupported: *roctx-marks}
  nvtxMemRegionsUnregister: {unsupported: *roctx-marks}
  nvtxNameCategory: {unsupported: *roctx-name}
  nvtxNameCategoryA: {unsupported: *roctx-name}
  nvtxNameCategoryW: {unsupported: *roctx-name}
  nvtxNameCuContext: {unsupported: *roctx-name}
  nvtxNameCuContextA: {unsupported: *roctx-name}
  nvtxNameCuContextW: {unsupported: *roctx-name}
  nvtxNameCudaDevice: {unsupported: *roctx-name}
  nvtxNameCudaDeviceA: {unsupported: *roctx-name}
  nvtxNameCudaDeviceW: {unsupported: *roctx-name}
  nvtxNameCudaEvent: {unsupported: *roctx-name}
  nvtxNameCudaEventA: {unsupported: *roctx-name}
  nvtxNameCudaEventW: {unsupported: *roctx-name}
  nvtxNameCudaStream: {unsupported: *roctx-name}
  nvtxNameCudaStreamA: {unsupported: *roctx-name}
  nvtxNameCudaStreamW: {unsupported: *roctx-name}
  nvtxNameCuDevice: {unsupported: *roctx-name}
  nvtxNameCuDeviceA: {unsupported: *roctx-name}
  nvtxNameCuDeviceW: {unsupported: *roctx-name}
  nvtxNameCuEvent: {unsupported: *roctx-name}
  nvtxNameCuEventA: {unsupported: *roctx-name}
  nvtxNameCuEventW: {unsupported: *roctx-name}
  nvtxNameCuStream: {unsupported: *roctx-name}
  nvtxNameCuStreamA: {unsupported: *roctx-name}
  nvtxNameCuStreamW: {unsupported: *roctx-name}
  nvtxNameOsThread: {unsupported: *roctx-name}
  nvtxNameOsThreadA: {unsupported: *roctx-name}
  nvtxNameOsThreadW: {unsupported: *roctx-name}
  nvtxPayloadEnumRegister: {unsupported: *roctx-marks, type: "unsigned long"}
  nvtxPayloadSchemaRegister: {unsupported: *roctx-marks, type: "unsigned long"}
  nvtxRangeEnd: roctxRangeStop
  nvtxRangeEndPayload: {unsupported: *roctx-marks}
  nvtxRangePop: {hip: roctxRangePop, type: int}
  nvtxRangePopPayload: {unsupported: *roctx-marks, type: int}
  nvtxRangePush: {hip: roctxRangePushA, type: int}
  nvtxRangePushA: {hip: roctxRangePushA, type: int}
  nvtxRangePushEx: {unsupported: *roctx-marks, type: int}
  nvtxRangePushPayload: {unsupported: *roctx-marks, type: int}
  nvtxRangePushW: {unsupported: *roctx-marks, type: int}
  nvtxRangeStart: {hip: roctxRangeStartA, type: nvtxRangeId_t}
  nvtxRangeStartA: {hip: roctxRangeStartA, type: nvtxRangeId_t}
  nvtxRangeStartEx: {unsupported: *roctx-marks, type: nvtxRangeId_t}
  nvtxRangeStartPayload: {unsupported: *roctx-marks, type: nvtxRangeId_t}
  nvtxRangeStartW: {unsupported: *roctx-marks, type: nvtxRangeId_t}
  nvtxScopeRegister: {unsupported: *roctx-marks, type: "unsigned long"}
  nvtxTimeDomainRegister: {unsupported: *roctx-marks, type: "unsigned long"}
  nvtxTimerSource: {unsupported: *roctx-marks}
  nvtxTimerSourceWithData: {unsupported: *roctx-marks}
  nvtxTimestampConversionFactor: {unsupported: *roctx-marks}
  nvtxTimestampGet: {unsupported: *roctx-marks, type: long}
  nvtxTimeSyncPoint: {unsupported: *roctx-marks}
  nvtxTimeSyncPointTable: {unsupported: *roctx-marks}

types:
  nvtxColorType_t: {unsupported: *roctx-marks, form: enum}
  nvtxCounterAttr_t: {unsupported: *roctx-marks, type: nvtxCounterAttr_v1}
  nvtxCounterAttr_v1: {unsupported: *roctx-marks, form: struct}
  nvtxCounterBatch_t: {unsupported: *roctx-marks, type: nvtxCounterBatch_v1}
  nvtxCounterBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxDomainHandle_t: {unsupported: *roctx-marks, type: "nvtxDomainRegistration *"}
  nvtxDomainRegistration: {unsupported: *roctx-marks, type: nvtxDomainRegistration_st}
  nvtxDomainRegistration_st: {unsupported: *roctx-marks, form: struct}
  nvtxEventAttributes_t: {unsupported: *roctx-marks, type: nvtxEventAttributes_v2}
  nvtxEventAttributes_v2: {unsupported: *roctx-marks, form: struct}
  nvtxEventBatch_t: {unsupported: *roctx-marks, type: nvtxEventBatch_v1}
  nvtxEventBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemCuArrayRangeDesc_t: {unsupported: *roctx-marks, type: nvtxMemCuArrayRangeDesc_v1}
  nvtxMemCuArrayRangeDesc_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemCudaArrayRangeDesc_t: {unsupported: *roctx-marks, type: nvtxMemCudaArrayRangeDesc_v1}
  nvtxMemCudaArrayRangeDesc_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemHeap_t: {unsupported: *roctx-marks, type: nvtxMemHeap_v1}
  nvtxMemHeap_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemHeapDesc_t: {unsupported: *roctx-marks, type: nvtxMemHeapDesc_v1}
  nvtxMemHeapDesc_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemHeapHandle_t: {unsupported: *roctx-marks, type: "nvtxMemHeap_t *"}
  nvtxMemMarkInitializedBatch_t: {unsupported: *roctx-marks, type: nvtxMemMarkInitializedBatch_v1}
  nvtxMemMarkInitializedBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemPermissions_t: {unsupported: *roctx-marks, type: nvtxMemPermissions_v1}
  nvtxMemPermissions_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemPermissionsAssignBatch_t: {unsupported: *roctx-marks, type: nvtxMemPermissionsAssignBatch_v1}
  nvtxMemPermissionsAssignBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemPermissionsAssignRegionDesc_t: {unsupported: *roctx-marks, type: nvtxMemPermissionsAssignRegionDesc_v1}
  nvtxMemPermissionsAssignRegionDesc_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemPermissionsHandle_t: {unsupported: *roctx-marks, type: "nvtxMemPermissions_t *"}
  nvtxMemRegion_t: {unsupported: *roctx-marks, type: nvtxMemRegion_v1}
  nvtxMemRegion_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemRegionHandle_t: {unsupported: *roctx-marks, type: "nvtxMemRegion_t *"}
  nvtxMemRegionNameDesc_t: {unsupported: *roctx-name, type: nvtxMemRegionNameDesc_v1}
  nvtxMemRegionNameDesc_v1: {unsupported: *roctx-name, form: struct}
  nvtxMemRegionRef_t: {unsupported: *roctx-marks, form: union}
  nvtxMemRegionsNameBatch_t: {unsupported: *roctx-name, type: nvtxMemRegionsNameBatch_v1}
  nvtxMemRegionsNameBatch_v1: {unsupported: *roctx-name, form: struct}
  nvtxMemRegionsRegisterBatch_t: {unsupported: *roctx-marks, type: nvtxMemRegionsRegisterBatch_v1}
  nvtxMemRegionsRegisterBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemRegionsResizeBatch_t: {unsupported: *roctx-marks, type: nvtxMemRegionsResizeBatch_v1}
  nvtxMemRegionsResizeBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemRegionsUnregisterBatch_t: {unsupported: *roctx-marks, type: nvtxMemRegionsUnregisterBatch_v1}
  nvtxMemRegionsUnregisterBatch_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMemVirtualRangeDesc_t: {unsupported: *roctx-marks, type: nvtxMemVirtualRangeDesc_v1}
  nvtxMemVirtualRangeDesc_v1: {unsupported: *roctx-marks, form: struct}
  nvtxMessageType_t: {unsupported: *roctx-marks, form: enum}
  nvtxMessageValue_t: {unsupported: *roctx-marks, form: union}
  nvtxPayloadData_t: {unsupported: *roctx-marks, type: nvtxPayloadData_v1}
  nvtxPayloadData_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadEntryTypeInfo_t: {unsupported: *roctx-marks, type: nvtxPayloadEntryTypeInfo_v1}
  nvtxPayloadEntryTypeInfo_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadEnum_t: {unsupported: *roctx-marks, type: nvtxPayloadEnum_v1}
  nvtxPayloadEnum_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadEnumAttr_t: {unsupported: *roctx-marks, type: nvtxPayloadEnumAttr_v1}
  nvtxPayloadEnumAttr_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadSchemaAttr_t: {unsupported: *roctx-marks, type: nvtxPayloadSchemaAttr_v1}
  nvtxPayloadSchemaAttr_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadSchemaEntry_t: {unsupported: *roctx-marks, type: nvtxPayloadSchemaEntry_v1}
  nvtxPayloadSchemaEntry_v1: {unsupported: *roctx-marks, form: struct}
  nvtxPayloadType_t: {unsupported: *roctx-marks, form: enum}
  nvtxRangeId_t: {hip: roctx_range_id_t, type: "unsigned long"}
  nvtxResourceAttributes_t: {unsupported: *roctx-marks, type: nvtxResourceAttributes_v0}
  nvtxResourceAttributes_v0: {unsupported: *roctx-marks, form: struct}
  nvtxResourceCUDARTType_t: {unsupported: *roctx-marks, form: enum}
  nvtxResourceCUDAType_t: {unsupported: *roctx-marks, form: enum}
  nvtxResourceGenericType_t: {unsupported: *roctx-marks, form: enum}
  nvtxResourceHandle: {unsupported: *roctx-marks, form: struct}
  nvtxResourceHandle_t: {unsupported: *roctx-marks, type: "nvtxResourceHandle *"}
  nvtxResourceSyncAndroidType_t: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t}
  nvtxResourceSyncLinuxType_t: {unsupported: *roctx-marks, form: enum}
  nvtxResourceSyncPosixThreadType_t: {unsupported: *roctx-marks, form: enum}
  nvtxResourceSyncWindowsType_t: {unsupported: *roctx-marks, form: enum}
  nvtxScopeAttr_t: {unsupported: *roctx-marks, type: nvtxScopeAttr_v1}
  nvtxScopeAttr_v1: {unsupported: *roctx-marks, form: struct}
  nvtxSemanticsHeader_t: {unsupported: *roctx-marks, type: nvtxSemanticsHeader_v1}
  nvtxSemanticsHeader_v1: {unsupported: *roctx-marks, form: struct}
  nvtxStringHandle_t: {unsupported: *roctx-marks, type: "nvtxStringRegistration *"}
  nvtxStringRegistration: {unsupported: *roctx-marks, type: nvtxStringRegistration_st}
  nvtxStringRegistration_st: {unsupported: *roctx-marks, form: struct}
  nvtxSyncPoint_t: {unsupported: *roctx-marks, type: nvtxSyncPoint_v1}
  nvtxSyncPoint_v1: {unsupported: *roctx-marks, form: struct}
  nvtxSyncUser: {unsupported: *roctx-marks, form: struct}
  nvtxSyncUser_t: {unsupported: *roctx-marks, type: "nvtxSyncUser *"}
  nvtxSyncUserAttributes_t: {unsupported: *roctx-marks, type: nvtxSyncUserAttributes_v0}
  nvtxSyncUserAttributes_v0: {unsupported: *roctx-marks, form: struct}
  nvtxTimeDomainAttr_t: {unsupported: *roctx-marks, type: nvtxTimeDomainAttr_v1}
  nvtxTimeDomainAttr_v1: {unsupported: *roctx-marks, form: struct}

constants:
  NVTX_BATCH_FLAG_TIME_SORTED: {unsupported: *roctx-marks, value: 0}
  NVTX_BATCH_FLAG_TIME_SORTED_PARTIALLY: {unsupported: *roctx-marks, value: 2}
  NVTX_BATCH_FLAG_TIME_SORTED_PER_SCOPE: {unsupported: *roctx-marks, value: 4}
  NVTX_BATCH_FLAG_UNSORTED: {unsupported: *roctx-marks, value: 6}
  NVTX_COUNTER_BATCH_FLAG_BEGINTIME_INTERVAL_PAIR: {unsupported: *roctx-marks, value: -2147483648}
  NVTX_COUNTER_BATCH_FLAG_ENDTIME_INTERVAL_PAIR: {unsupported: *roctx-marks, value: 0}
  NVTX_COUNTER_ID_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_COUNTER_ID_STATIC_START: {unsupported: *roctx-marks, value: 16777216}
  NVTX_COUNTER_SAMPLE_UNAVAILABLE: {unsupported: *roctx-marks, value: 2}
  NVTX_COUNTER_SAMPLE_UNCHANGED: {unsupported: *roctx-marks, value: 1}
  NVTX_COUNTER_SAMPLE_ZERO: {unsupported: *roctx-marks, value: 0}
  NVTX_ERR_INIT_ACCESS_LIBRARY: {unsupported: *roctx-marks, value: 3}
  NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: {unsupported: *roctx-marks, value: 6}
  NVTX_ERR_INIT_LOAD_LIBRARY: {unsupported: *roctx-marks, value: 4}
  NVTX_ERR_INIT_LOAD_PROPERTY: {unsupported: *roctx-marks, value: 2}
  NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: {unsupported: *roctx-marks, value: 5}
  NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: {unsupported: *roctx-marks, value: 7}
  NVTX_EXT_COMPATID_MEM: {unsupported: *roctx-marks, value: 258}
  NVTX_EXT_COUNTERS_COMPATID: {unsupported: *roctx-marks, value: 258}
  NVTX_EXT_COUNTERS_MODULEID: {unsupported: *roctx-marks, value: 4}
  NVTX_EXT_MODULEID_MEM: {unsupported: *roctx-marks, value: 1}
  NVTX_EXT_PAYLOAD_COMPATID: {unsupported: *roctx-marks, value: 260}
  NVTX_EXT_PAYLOAD_MODULEID: {unsupported: *roctx-marks, value: 2}
  NVTX_FAIL: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_CUDA_PEER_ALL_DEVICES: {unsupported: *roctx-marks, value: -1}
  NVTX_MEM_HEAP_USAGE_TYPE_LAYOUT: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_HEAP_USAGE_TYPE_SUB_ALLOCATOR: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_HEAP_USAGE_UNKNOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_PERMISSIONS_BIND_FLAGS_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_ATOMIC: {unsupported: *roctx-marks, value: 4}
  NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_READ: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_WRITE: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_PERMISSIONS_BIND_SCOPE_CPU_THREAD: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_PERMISSIONS_BIND_SCOPE_CUDA_STREAM: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_PERMISSIONS_BIND_SCOPE_UNKNOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_ATOMIC: {unsupported: *roctx-marks, value: 4}
  NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_READ: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_WRITE: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_PERMISSIONS_CREATE_FLAGS_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_PERMISSIONS_REGION_FLAGS_ATOMIC: {unsupported: *roctx-marks, value: 4}
  NVTX_MEM_PERMISSIONS_REGION_FLAGS_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_PERMISSIONS_REGION_FLAGS_READ: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_PERMISSIONS_REGION_FLAGS_RESET: {unsupported: *roctx-marks, value: 8}
  NVTX_MEM_PERMISSIONS_REGION_FLAGS_WRITE: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_REGION_REF_TYPE_HANDLE: {unsupported: *roctx-marks, value: 2}
  NVTX_MEM_REGION_REF_TYPE_POINTER: {unsupported: *roctx-marks, value: 1}
  NVTX_MEM_REGION_REF_TYPE_UNKNOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_TYPE_CUDA_ARRAY: {unsupported: *roctx-marks, value: 17}
  NVTX_MEM_TYPE_CU_ARRAY: {unsupported: *roctx-marks, value: 18}
  NVTX_MEM_TYPE_UNKNOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_MEM_TYPE_VIRTUAL_ADDRESS: {unsupported: *roctx-marks, value: 1}
  NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_FIXED_SIZE: {unsupported: *roctx-marks, value: 16}
  NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_INDEX: {unsupported: *roctx-marks, value: 48}
  NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_PAYLOAD_INDEX: {unsupported: *roctx-marks, value: 64}
  NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_ZERO_TERMINATED: {unsupported: *roctx-marks, value: 32}
  NVTX_PAYLOAD_ENTRY_FLAG_COUNTER: {unsupported: *roctx-marks, value: 16384}
  NVTX_PAYLOAD_ENTRY_FLAG_DEEP_COPY: {unsupported: *roctx-marks, value: 256}
  NVTX_PAYLOAD_ENTRY_FLAG_EVENT_MESSAGE: {unsupported: *roctx-marks, value: 1024}
  NVTX_PAYLOAD_ENTRY_FLAG_HIDE: {unsupported: *roctx-marks, value: 512}
  NVTX_PAYLOAD_ENTRY_FLAG_IS_ARRAY: {unsupported: *roctx-marks, value: 48}
  NVTX_PAYLOAD_ENTRY_FLAG_MARK: {unsupported: *roctx-marks, value: 12288}
  NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_BASE: {unsupported: *roctx-marks, value: 4}
  NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_HERE: {unsupported: *roctx-marks, value: 8}
  NVTX_PAYLOAD_ENTRY_FLAG_POINTER: {unsupported: *roctx-marks, value: 2}
  NVTX_PAYLOAD_ENTRY_FLAG_RANGE_BEGIN: {unsupported: *roctx-marks, value: 4096}
  NVTX_PAYLOAD_ENTRY_FLAG_RANGE_END: {unsupported: *roctx-marks, value: 8192}
  NVTX_PAYLOAD_ENTRY_FLAG_TIMESTAMP: {unsupported: *roctx-marks, value: 2048}
  NVTX_PAYLOAD_ENTRY_FLAG_UNUSED: {unsupported: *roctx-marks, value: 0}
  NVTX_PAYLOAD_ENTRY_TYPE_ADDRESS: {unsupported: *roctx-marks, value: 23}
  NVTX_PAYLOAD_ENTRY_TYPE_BF16: {unsupported: *roctx-marks, value: 50}
  NVTX_PAYLOAD_ENTRY_TYPE_BYTE: {unsupported: *roctx-marks, value: 32}
  NVTX_PAYLOAD_ENTRY_TYPE_CATEGORY: {unsupported: *roctx-marks, value: 68}
  NVTX_PAYLOAD_ENTRY_TYPE_CHAR: {unsupported: *roctx-marks, value: 1}
  NVTX_PAYLOAD_ENTRY_TYPE_CHAR16: {unsupported: *roctx-marks, value: 26}
  NVTX_PAYLOAD_ENTRY_TYPE_CHAR32: {unsupported: *roctx-marks, value: 27}
  NVTX_PAYLOAD_ENTRY_TYPE_CHAR8: {unsupported: *roctx-marks, value: 25}
  NVTX_PAYLOAD_ENTRY_TYPE_COLOR_ARGB: {unsupported: *roctx-marks, value: 69}
  NVTX_PAYLOAD_ENTRY_TYPE_CSTRING: {unsupported: *roctx-marks, value: 75}
  NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF16: {unsupported: *roctx-marks, value: 77}
  NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF32: {unsupported: *roctx-marks, value: 78}
  NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF8: {unsupported: *roctx-marks, value: 76}
  NVTX_PAYLOAD_ENTRY_TYPE_DOUBLE: {unsupported: *roctx-marks, value: 20}
  NVTX_PAYLOAD_ENTRY_TYPE_FLOAT: {unsupported: *roctx-marks, value: 19}
  NVTX_PAYLOAD_ENTRY_TYPE_FLOAT128: {unsupported: *roctx-marks, value: 45}
  NVTX_PAYLOAD_ENTRY_TYPE_FLOAT16: {unsupported: *roctx-marks, value: 42}
  NVTX_PAYLOAD_ENTRY_TYPE_FLOAT32: {unsupported: *roctx-marks, value: 43}
  NVTX_PAYLOAD_ENTRY_TYPE_FLOAT64: {unsupported: *roctx-marks, value: 44}
  NVTX_PAYLOAD_ENTRY_TYPE_INFO_ARRAY_SIZE: {unsupported: *roctx-marks, value: 28}
  NVTX_PAYLOAD_ENTRY_TYPE_INT: {unsupported: *roctx-marks, value: 5}
  NVTX_PAYLOAD_ENTRY_TYPE_INT128: {unsupported: *roctx-marks, value: 33}
  NVTX_PAYLOAD_ENTRY_TYPE_INT16: {unsupported: *roctx-marks, value: 13}
  NVTX_PAYLOAD_ENTRY_TYPE_INT32: {unsupported: *roctx-marks, value: 15}
  NVTX_PAYLOAD_ENTRY_TYPE_INT64: {unsupported: *roctx-marks, value: 17}
  NVTX_PAYLOAD_ENTRY_TYPE_INT8: {unsupported: *roctx-marks, value: 11}
  NVTX_PAYLOAD_ENTRY_TYPE_INVALID: {unsupported: *roctx-marks, value: 0}
  NVTX_PAYLOAD_ENTRY_TYPE_LONG: {unsupported: *roctx-marks, value: 7}
  NVTX_PAYLOAD_ENTRY_TYPE_LONGDOUBLE: {unsupported: *roctx-marks, value: 21}
  NVTX_PAYLOAD_ENTRY_TYPE_LONGLONG: {unsupported: *roctx-marks, value: 9}
  NVTX_PAYLOAD_ENTRY_TYPE_NVTX_REGISTERED_STRING_HANDLE: {unsupported: *roctx-marks, value: 80}
  NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT32: {unsupported: *roctx-marks, value: 71}
  NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT64: {unsupported: *roctx-marks, value: 72}
  NVTX_PAYLOAD_ENTRY_TYPE_SCOPE_ID: {unsupported: *roctx-marks, value: 70}
  NVTX_PAYLOAD_ENTRY_TYPE_SHORT: {unsupported: *roctx-marks, value: 3}
  NVTX_PAYLOAD_ENTRY_TYPE_SIZE: {unsupported: *roctx-marks, value: 22}
  NVTX_PAYLOAD_ENTRY_TYPE_TF32: {unsupported: *roctx-marks, value: 52}
  NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT32: {unsupported: *roctx-marks, value: 73}
  NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT64: {unsupported: *roctx-marks, value: 74}
  NVTX_PAYLOAD_ENTRY_TYPE_UCHAR: {unsupported: *roctx-marks, value: 2}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT: {unsupported: *roctx-marks, value: 6}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT128: {unsupported: *roctx-marks, value: 34}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT16: {unsupported: *roctx-marks, value: 14}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT32: {unsupported: *roctx-marks, value: 16}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT64: {unsupported: *roctx-marks, value: 18}
  NVTX_PAYLOAD_ENTRY_TYPE_UINT8: {unsupported: *roctx-marks, value: 12}
  NVTX_PAYLOAD_ENTRY_TYPE_ULONG: {unsupported: *roctx-marks, value: 8}
  NVTX_PAYLOAD_ENTRY_TYPE_ULONGLONG: {unsupported: *roctx-marks, value: 10}
  NVTX_PAYLOAD_ENTRY_TYPE_UNION_SELECTOR: {unsupported: *roctx-marks, value: 100}
  NVTX_PAYLOAD_ENTRY_TYPE_USHORT: {unsupported: *roctx-marks, value: 4}
  NVTX_PAYLOAD_ENTRY_TYPE_WCHAR: {unsupported: *roctx-marks, value: 24}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_ENTRIES: {unsupported: *roctx-marks, value: 4}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_EXTENSION: {unsupported: *roctx-marks, value: 64}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_NAME: {unsupported: *roctx-name, value: 2}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_NUM_ENTRIES: {unsupported: *roctx-marks, value: 8}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_SCHEMA_ID: {unsupported: *roctx-marks, value: 32}
  NVTX_PAYLOAD_ENUM_ATTR_FIELD_SIZE: {unsupported: *roctx-marks, value: 16}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ALIGNMENT: {unsupported: *roctx-marks, value: 128}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ENTRIES: {unsupported: *roctx-marks, value: 16}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_EXTENSION: {unsupported: *roctx-marks, value: 512}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_FLAGS: {unsupported: *roctx-marks, value: 8}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NAME: {unsupported: *roctx-name, value: 2}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NUM_ENTRIES: {unsupported: *roctx-marks, value: 32}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_SCHEMA_ID: {unsupported: *roctx-marks, value: 256}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_STATIC_SIZE: {unsupported: *roctx-marks, value: 64}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_TYPE: {unsupported: *roctx-marks, value: 4}
  NVTX_PAYLOAD_SCHEMA_FLAG_COUNTER_GROUP: {unsupported: *roctx-marks, value: 8}
  NVTX_PAYLOAD_SCHEMA_FLAG_DEEP_COPY: {unsupported: *roctx-marks, value: 2}
  NVTX_PAYLOAD_SCHEMA_FLAG_MARK: {unsupported: *roctx-marks, value: 32}
  NVTX_PAYLOAD_SCHEMA_FLAG_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_PUSHPOP: {unsupported: *roctx-marks, value: 16}
  NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_STARTEND: {unsupported: *roctx-marks, value: 24}
  NVTX_PAYLOAD_SCHEMA_FLAG_REFERENCED: {unsupported: *roctx-marks, value: 4}
  NVTX_PAYLOAD_SCHEMA_ID_STATIC_START: {unsupported: *roctx-marks, value: 16777216}
  NVTX_PAYLOAD_SCHEMA_TYPE_DYNAMIC: {unsupported: *roctx-marks, value: 2}
  NVTX_PAYLOAD_SCHEMA_TYPE_INVALID: {unsupported: *roctx-marks, value: 0}
  NVTX_PAYLOAD_SCHEMA_TYPE_STATIC: {unsupported: *roctx-marks, value: 1}
  NVTX_PAYLOAD_SCHEMA_TYPE_UNION: {unsupported: *roctx-marks, value: 3}
  NVTX_PAYLOAD_SCHEMA_TYPE_UNION_WITH_INTERNAL_SELECTOR: {unsupported: *roctx-marks, value: 4}
  NVTX_RESOURCE_CLASS_CUDA: {unsupported: *roctx-marks, value: 4}
  NVTX_RESOURCE_CLASS_CUDART: {unsupported: *roctx-marks, value: 5}
  NVTX_RESOURCE_CLASS_GENERIC: {unsupported: *roctx-marks, value: 1}
  NVTX_RESOURCE_CLASS_SYNC_OS: {unsupported: *roctx-marks, value: 2}
  NVTX_RESOURCE_CLASS_SYNC_PTHREAD: {unsupported: *roctx-marks, value: 3}
  NVTX_SCOPE_CURRENT_CONTAINER: {unsupported: *roctx-marks, value: 19}
  NVTX_SCOPE_CURRENT_HW_CPU_LOGICAL: {unsupported: *roctx-marks, value: 5}
  NVTX_SCOPE_CURRENT_HW_CPU_PHYSICAL: {unsupported: *roctx-marks, value: 4}
  NVTX_SCOPE_CURRENT_HW_INNERMOST: {unsupported: *roctx-marks, value: 15}
  NVTX_SCOPE_CURRENT_HW_MACHINE: {unsupported: *roctx-marks, value: 2}
  NVTX_SCOPE_CURRENT_HW_SOCKET: {unsupported: *roctx-marks, value: 3}
  NVTX_SCOPE_CURRENT_HYPERVISOR: {unsupported: *roctx-marks, value: 16}
  NVTX_SCOPE_CURRENT_KERNEL: {unsupported: *roctx-marks, value: 18}
  NVTX_SCOPE_CURRENT_OS: {unsupported: *roctx-marks, value: 20}
  NVTX_SCOPE_CURRENT_SW_INNERMOST: {unsupported: *roctx-marks, value: 31}
  NVTX_SCOPE_CURRENT_SW_PROCESS: {unsupported: *roctx-marks, value: 21}
  NVTX_SCOPE_CURRENT_SW_THREAD: {unsupported: *roctx-marks, value: 22}
  NVTX_SCOPE_CURRENT_VM: {unsupported: *roctx-marks, value: 17}
  NVTX_SCOPE_ID_STATIC_START: {unsupported: *roctx-marks, value: 16777216}
  NVTX_SCOPE_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_SCOPE_ROOT: {unsupported: *roctx-marks, value: 1}
  NVTX_SUCCESS: {unsupported: *roctx-marks, value: 0}
  NVTX_TIMER_FLAG_CLOCK_MONOTONIC: {unsupported: *roctx-marks, value: 2}
  NVTX_TIMER_FLAG_CLOCK_STEADY: {unsupported: *roctx-marks, value: 4}
  NVTX_TIMER_FLAG_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_TIMER_SOURCE_SAFE_CALL_AFTER_PROCESS_TEARDOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_TIMER_SOURCE_UNSAFE_CALL_AFTER_PROCESS_TEARDOWN: {unsupported: *roctx-marks, value: 1}
  NVTX_TIMER_START_SYSTEM_BOOT: {unsupported: *roctx-marks, value: 1}
  NVTX_TIMER_START_UNIX_EPOCH: {unsupported: *roctx-marks, value: 3}
  NVTX_TIMER_START_UNKNOWN: {unsupported: *roctx-marks, value: 0}
  NVTX_TIMER_START_VM_BOOT: {unsupported: *roctx-marks, value: 2}
  NVTX_TIMER_START_WIN_FILETIME: {unsupported: *roctx-marks, value: 4}
  NVTX_TIMESTAMP_TYPE_CPP_FILE_CLOCK: {unsupported: *roctx-marks, value: 56}
  NVTX_TIMESTAMP_TYPE_CPP_GPS_CLOCK: {unsupported: *roctx-marks, value: 55}
  NVTX_TIMESTAMP_TYPE_CPP_HIGH_RESOLUTION_CLOCK: {unsupported: *roctx-marks, value: 51}
  NVTX_TIMESTAMP_TYPE_CPP_STEADY_CLOCK: {unsupported: *roctx-marks, value: 50}
  NVTX_TIMESTAMP_TYPE_CPP_SYSTEM_CLOCK: {unsupported: *roctx-marks, value: 52}
  NVTX_TIMESTAMP_TYPE_CPP_TAI_CLOCK: {unsupported: *roctx-marks, value: 54}
  NVTX_TIMESTAMP_TYPE_CPP_UTC_CLOCK: {unsupported: *roctx-marks, value: 53}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_BOOTTIME: {unsupported: *roctx-marks, value: 17}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC: {unsupported: *roctx-marks, value: 14}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_COARSE: {unsupported: *roctx-marks, value: 16}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_RAW: {unsupported: *roctx-marks, value: 15}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_PROCESS_CPUTIME_ID: {unsupported: *roctx-marks, value: 18}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME: {unsupported: *roctx-marks, value: 12}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME_COARSE: {unsupported: *roctx-marks, value: 13}
  NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_THREAD_CPUTIME_ID: {unsupported: *roctx-marks, value: 19}
  NVTX_TIMESTAMP_TYPE_CPU_TSC: {unsupported: *roctx-marks, value: 10}
  NVTX_TIMESTAMP_TYPE_CPU_TSC_NONVIRTUALIZED: {unsupported: *roctx-marks, value: 11}
  NVTX_TIMESTAMP_TYPE_C_CLOCK: {unsupported: *roctx-marks, value: 41}
  NVTX_TIMESTAMP_TYPE_C_TIME: {unsupported: *roctx-marks, value: 40}
  NVTX_TIMESTAMP_TYPE_C_TIMESPEC_GET: {unsupported: *roctx-marks, value: 42}
  NVTX_TIMESTAMP_TYPE_GPU_GLOBALTIMER: {unsupported: *roctx-marks, value: 80}
  NVTX_TIMESTAMP_TYPE_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_TIMESTAMP_TYPE_TOOL_PROVIDED: {unsupported: *roctx-marks, value: 1}
  NVTX_TIMESTAMP_TYPE_WIN_GSTAFT: {unsupported: *roctx-marks, value: 31}
  NVTX_TIMESTAMP_TYPE_WIN_GSTAFTP: {unsupported: *roctx-marks, value: 32}
  NVTX_TIMESTAMP_TYPE_WIN_QPC: {unsupported: *roctx-marks, value: 30}
  NVTX_TIME_DOMAIN_ID_NONE: {unsupported: *roctx-marks, value: 0}
  NVTX_TIME_DOMAIN_ID_STATIC_START: {unsupported: *roctx-marks, value: 16777216}
  NVTX_TYPE_PAYLOAD_SCHEMA_RAW: {unsupported: *roctx-marks, value: 1023}
  NVTX_TYPE_PAYLOAD_SCHEMA_REFERENCED: {unsupported: *roctx-marks, value: 1022}
  NVTX_VERSION: {unsupported: *roctx-marks, value: 3}
  NVTX_COLOR_UNKNOWN: {unsupported: *roctx-marks, type: nvtxColorType_t, value: 0}
  NVTX_COLOR_ARGB: {unsupported: *roctx-marks, type: nvtxColorType_t, value: 1}
  NVTX_MESSAGE_UNKNOWN: {unsupported: *roctx-marks, type: nvtxMessageType_t, value: 0}
  NVTX_MESSAGE_TYPE_ASCII: {unsupported: *roctx-marks, type: nvtxMessageType_t, value: 1}
  NVTX_MESSAGE_TYPE_UNICODE: {unsupported: *roctx-marks, type: nvtxMessageType_t, value: 2}
  NVTX_MESSAGE_TYPE_REGISTERED: {unsupported: *roctx-marks, type: nvtxMessageType_t, value: 3}
  NVTX_PAYLOAD_UNKNOWN: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 0}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 1}
  NVTX_PAYLOAD_TYPE_INT64: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 2}
  NVTX_PAYLOAD_TYPE_DOUBLE: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 3}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 4}
  NVTX_PAYLOAD_TYPE_INT32: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 5}
  NVTX_PAYLOAD_TYPE_FLOAT: {unsupported: *roctx-marks, type: nvtxPayloadType_t, value: 6}
  NVTX_RESOURCE_TYPE_CUDART_DEVICE: {unsupported: *roctx-marks, type: nvtxResourceCUDARTType_t, value: 327680}
  NVTX_RESOURCE_TYPE_CUDART_STREAM: {unsupported: *roctx-marks, type: nvtxResourceCUDARTType_t, value: 327681}
  NVTX_RESOURCE_TYPE_CUDART_EVENT: {unsupported: *roctx-marks, type: nvtxResourceCUDARTType_t, value: 327682}
  NVTX_RESOURCE_TYPE_CUDA_DEVICE: {unsupported: *roctx-marks, type: nvtxResourceCUDAType_t, value: 262145}
  NVTX_RESOURCE_TYPE_CUDA_CONTEXT: {unsupported: *roctx-marks, type: nvtxResourceCUDAType_t, value: 262146}
  NVTX_RESOURCE_TYPE_CUDA_STREAM: {unsupported: *roctx-marks, type: nvtxResourceCUDAType_t, value: 262147}
  NVTX_RESOURCE_TYPE_CUDA_EVENT: {unsupported: *roctx-marks, type: nvtxResourceCUDAType_t, value: 262148}
  NVTX_RESOURCE_TYPE_UNKNOWN: {unsupported: *roctx-marks, type: nvtxResourceGenericType_t, value: 0}
  NVTX_RESOURCE_TYPE_GENERIC_POINTER: {unsupported: *roctx-marks, type: nvtxResourceGenericType_t, value: 65537}
  NVTX_RESOURCE_TYPE_GENERIC_HANDLE: {unsupported: *roctx-marks, type: nvtxResourceGenericType_t, value: 65538}
  NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: {unsupported: *roctx-marks, type: nvtxResourceGenericType_t, value: 65539}
  NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: {unsupported: *roctx-marks, type: nvtxResourceGenericType_t, value: 65540}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131073}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131074}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131075}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131076}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131077}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131078}
  NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU: {unsupported: *roctx-marks, type: nvtxResourceSyncLinuxType_t, value: 131079}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196609}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196610}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196611}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196612}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196613}
  NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE: {unsupported: *roctx-marks, type: nvtxResourceSyncPosixThreadType_t, value: 196614}
  NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX: {unsupported: *roctx-marks, type: nvtxResourceSyncWindowsType_t, value: 131073}
  NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE: {unsupported: *roctx-marks, type: nvtxResourceSyncWindowsType_t, value: 131074}
  NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT: {unsupported: *roctx-marks, type: nvtxResourceSyncWindowsType_t, value: 131075}
  NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION: {unsupported: *roctx-marks, type: nvtxResourceSyncWindowsType_t, value: 131076}
  NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK: {unsupported: *roctx-marks, type: nvtxResourceSyncWindowsType_t, value: 131077}

macros:
  NVTX3_FUNC_RANGE: {unsupported: *roctx-objects}
  NVTX3_FUNC_RANGE_IN: {unsupported: *roctx-objects}
  NVTX_API: {unsupported: *roctx-marks}
  NVTX_BATCH_FLAGS_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_API_FUNCTIONS_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_BATCH_FLAGS_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_CALLBACK_ID_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_ID_DYNAMIC_START: {unsupported: *roctx-marks}
  NVTX_COUNTER_IDS_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_SAMPLES_V1: {unsupported: *roctx-marks}
  NVTX_COUNTER_TYPEDEFS_V1: {unsupported: *roctx-marks}
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: {unsupported: *roctx-marks}
  NVTX_EXPORT_UNMANGLED_FUNCTION_NAME: {unsupported: *roctx-name}
  NVTX_EXT_COUNTERS_VERSIONED_ID: {unsupported: *roctx-marks}
  NVTX_EXT_COUNTERS_VERSIONED_IDENTIFIER_L2: {unsupported: *roctx-marks}
  NVTX_EXT_COUNTERS_VERSIONED_IDENTIFIER_L3: {unsupported: *roctx-marks}
  NVTX_EXT_COUNTERS_VERSIONED_IDENTIFIERS_V1: {unsupported: *roctx-marks}
  NVTX_EXT_MEM_VERSIONED_ID: {unsupported: *roctx-marks}
  NVTX_EXT_MEM_VERSIONED_IDENTIFIER_L2: {unsupported: *roctx-marks}
  NVTX_EXT_MEM_VERSIONED_IDENTIFIER_L3: {unsupported: *roctx-marks}
  NVTX_EXT_MEM_VERSIONED_IDENTIFIERS_V1: {unsupported: *roctx-marks}
  NVTX_EXT_PAYLOAD_VERSIONED_ID: {unsupported: *roctx-marks}
  NVTX_EXT_PAYLOAD_VERSIONED_IDENTIFIER_L2: {unsupported: *roctx-marks}
  NVTX_EXT_PAYLOAD_VERSIONED_IDENTIFIER_L3: {unsupported: *roctx-marks}
  NVTX_EXT_PAYLOAD_VERSIONED_IDENTIFIERS_V1: {unsupported: *roctx-marks}
  NVTX_MEM_CALLBACK_ID_V1: {unsupported: *roctx-marks}
  NVTX_MEM_CONTENTS_V1: {unsupported: *roctx-marks}
  NVTX_MEM_CUDART_CONTENTS_V1: {unsupported: *roctx-marks}
  NVTX_MEM_HEAP_HANDLE_NO_TOOL: {unsupported: *roctx-marks}
  NVTX_MEM_HEAP_HANDLE_PROCESS_WIDE: {unsupported: *roctx-marks}
  NVTX_MEM_PERMISSIONS_HANDLE_NO_TOOL: {unsupported: *roctx-marks}
  NVTX_MEM_PERMISSIONS_HANDLE_PROCESS_WIDE: {unsupported: *roctx-marks}
  NVTX_MEM_REGION_HANDLE_NO_TOOL: {unsupported: *roctx-marks}
  NVTX_NO_PUSH_POP_TRACKING: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_API_FUNCTIONS_DEFERRED_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_API_FUNCTIONS_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_CALLBACK_ID_DEFERRED_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_CALLBACK_ID_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_TYPE: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_ENTRY_FLAGS_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_ENTRY_TYPES_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_ENUM_ATTR_FIELDS_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_EVTATTR_SET: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_EVTATTR_SET_DATA: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_EVTATTR_SET_MULTIPLE: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_SCHEMA_ATTR_FIELDS_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_SCHEMA_FLAGS_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_SCHEMA_ID_DYNAMIC_START: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_SCHEMA_TYPES_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_TYPE_EXT: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_TYPEDEFS_DEFERRED_V1: {unsupported: *roctx-marks}
  NVTX_PAYLOAD_TYPEDEFS_V1: {unsupported: *roctx-marks}
  NVTX_POINTER_AS_PAYLOAD_ULLVALUE: {unsupported: *roctx-marks}
  NVTX_REINTERPRET_CAST: {unsupported: *roctx-marks}
  NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: {unsupported: *roctx-marks}
  NVTX_RESOURCE_MAKE_TYPE: {unsupported: *roctx-marks}
  NVTX_SCOPE_ID_DYNAMIC_START: {unsupported: *roctx-marks}
  NVTX_SCOPES_V1: {unsupported: *roctx-marks}
  NVTX_SET_NAME_MANGLING_OPTIONS: {unsupported: *roctx-name}
  NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE: {unsupported: *roctx-marks}
  NVTX_TIME_DOMAIN_ID_DYNAMIC_START: {unsupported: *roctx-marks}
  NVTX_TIME_V1: {unsupported: *roctx-marks}
  nvtxPayloadMark: {unsupported: *roctx-marks}
  nvtxPayloadRangePush: {unsupported: *roctx-marks}

fields:
  nvtxCounterAttr_v1.structSize: {type: size_t}
  nvtxCounterAttr_v1.schemaId: {type: "unsigned long"}
  nvtxCounterAttr_v1.name: {type: "const char *"}
  nvtxCounterAttr_v1.description: {type: "const char *"}
  nvtxCounterAttr_v1.scopeId: {type: "unsigned long"}
  nvtxCounterAttr_v1.semantics: {type: "const nvtxSemanticsHeader_t *"}
  nvtxCounterAttr_v1.counterId: {type: "unsigned long"}
  nvtxCounterBatch_v1.counterId: {type: "unsigned long"}
  nvtxCounterBatch_v1.counters: {type: "const void *"}
  nvtxCounterBatch_v1.countersSize: {type: size_t}
  nvtxCounterBatch_v1.flags: {type: "unsigned long"}
  nvtxCounterBatch_v1.timestamps: {type: "const long *"}
  nvtxCounterBatch_v1.timestampsSize: {type: size_t}
  nvtxEventAttributes_v2.version: {type: "unsigned short"}
  nvtxEventAttributes_v2.size: {type: "unsigned short"}
  nvtxEventAttributes_v2.category: {type: "unsigned int"}
  nvtxEventAttributes_v2.colorType: {type: int}
  nvtxEventAttributes_v2.color: {type: "unsigned int"}
  nvtxEventAttributes_v2.payloadType: {type: int}
  nvtxEventAttributes_v2.reserved0: {type: int}
  nvtxEventAttributes_v2.payload.ullValue: {type: "unsigned long"}
  nvtxEventAttributes_v2.payload.llValue: {type: long}
  nvtxEventAttributes_v2.payload.dValue: {type: double}
  nvtxEventAttributes_v2.payload.uiValue: {type: "unsigned int"}
  nvtxEventAttributes_v2.payload.iValue: {type: int}
  nvtxEventAttributes_v2.payload.fValue: {type: float}
  nvtxEventAttributes_v2.messageType: {type: int}
  nvtxEventAttributes_v2.message: {type: nvtxMessageValue_t}
  nvtxEventBatch_v1.eventSchemaId: {type: "unsigned long"}
  nvtxEventBatch_v1.size: {type: size_t}
  nvtxEventBatch_v1.events: {type: "const void *"}
  nvtxEventBatch_v1.scope: {type: "unsigned long"}
  nvtxEventBatch_v1.flags: {type: "unsigned long"}
  nvtxEventBatch_v1.flexData: {type: "const void *"}
  nvtxEventBatch_v1.flexDataSize: {type: size_t}
  nvtxEventBatch_v1.flexDataOffset: {type: size_t}
  nvtxMemCuArrayRangeDesc_v1.extCompatID: {type: "unsigned short"}
  nvtxMemCuArrayRangeDesc_v1.structSize: {type: "unsigned short"}
  nvtxMemCuArrayRangeDesc_v1.reserved0: {type: "unsigned int"}
  nvtxMemCuArrayRangeDesc_v1.src: {type: CUarray}
  nvtxMemCuArrayRangeDesc_v1.offset: {type: "size_t[3]"}
  nvtxMemCuArrayRangeDesc_v1.extent: {type: "size_t[3]"}
  nvtxMemCudaArrayRangeDesc_v1.extCompatID: {type: "unsigned short"}
  nvtxMemCudaArrayRangeDesc_v1.structSize: {type: "unsigned short"}
  nvtxMemCudaArrayRangeDesc_v1.reserved0: {type: "unsigned int"}
  nvtxMemCudaArrayRangeDesc_v1.src: {type: cudaArray_t}
  nvtxMemCudaArrayRangeDesc_v1.offset: {type: "size_t[3]"}
  nvtxMemCudaArrayRangeDesc_v1.extent: {type: "size_t[3]"}
  nvtxMemHeapDesc_v1.extCompatID: {type: "unsigned short"}
  nvtxMemHeapDesc_v1.structSize: {type: "unsigned short"}
  nvtxMemHeapDesc_v1.reserved0: {type: "unsigned int"}
  nvtxMemHeapDesc_v1.usage: {type: "unsigned int"}
  nvtxMemHeapDesc_v1.type: {type: "unsigned int"}
  nvtxMemHeapDesc_v1.typeSpecificDescSize: {type: size_t}
  nvtxMemHeapDesc_v1.typeSpecificDesc: {type: "const void *"}
  nvtxMemHeapDesc_v1.category: {type: "unsigned int"}
  nvtxMemHeapDesc_v1.messageType: {type: "unsigned int"}
  nvtxMemHeapDesc_v1.message: {type: nvtxMessageValue_t}
  nvtxMemMarkInitializedBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemMarkInitializedBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemMarkInitializedBatch_v1.regionType: {type: "unsigned int"}
  nvtxMemMarkInitializedBatch_v1.regionDescCount: {type: size_t}
  nvtxMemMarkInitializedBatch_v1.regionDescElementSize: {type: size_t}
  nvtxMemMarkInitializedBatch_v1.regionDescElements: {type: "const void *"}
  nvtxMemPermissionsAssignBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemPermissionsAssignBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemPermissionsAssignBatch_v1.reserved0: {type: "unsigned int"}
  nvtxMemPermissionsAssignBatch_v1.permissions: {type: nvtxMemPermissionsHandle_t}
  nvtxMemPermissionsAssignBatch_v1.regionCount: {type: size_t}
  nvtxMemPermissionsAssignBatch_v1.regionElementSize: {type: size_t}
  nvtxMemPermissionsAssignBatch_v1.regionElements: {type: "const nvtxMemPermissionsAssignRegionDesc_t *"}
  nvtxMemPermissionsAssignBatch_v1.reserved1: {type: size_t}
  nvtxMemPermissionsAssignRegionDesc_v1.flags: {type: "unsigned int"}
  nvtxMemPermissionsAssignRegionDesc_v1.regionRefType: {type: "unsigned int"}
  nvtxMemPermissionsAssignRegionDesc_v1.region: {type: nvtxMemRegionRef_t}
  nvtxMemRegionNameDesc_v1.regionRefType: {type: "unsigned int"}
  nvtxMemRegionNameDesc_v1.nameType: {type: "unsigned int"}
  nvtxMemRegionNameDesc_v1.region: {type: nvtxMemRegionRef_t}
  nvtxMemRegionNameDesc_v1.name: {type: nvtxMessageValue_t}
  nvtxMemRegionNameDesc_v1.category: {type: "unsigned int"}
  nvtxMemRegionNameDesc_v1.reserved0: {type: "unsigned int"}
  nvtxMemRegionRef_t.pointer: {type: "const void *"}
  nvtxMemRegionRef_t.handle: {type: nvtxMemRegionHandle_t}
  nvtxMemRegionsNameBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemRegionsNameBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemRegionsNameBatch_v1.reserved0: {type: "unsigned int"}
  nvtxMemRegionsNameBatch_v1.regionCount: {type: size_t}
  nvtxMemRegionsNameBatch_v1.regionElementSize: {type: size_t}
  nvtxMemRegionsNameBatch_v1.regionElements: {type: "const nvtxMemRegionNameDesc_t *"}
  nvtxMemRegionsNameBatch_v1.reserved1: {type: size_t}
  nvtxMemRegionsRegisterBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemRegionsRegisterBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemRegionsRegisterBatch_v1.regionType: {type: "unsigned int"}
  nvtxMemRegionsRegisterBatch_v1.heap: {type: nvtxMemHeapHandle_t}
  nvtxMemRegionsRegisterBatch_v1.regionCount: {type: size_t}
  nvtxMemRegionsRegisterBatch_v1.regionDescElementSize: {type: size_t}
  nvtxMemRegionsRegisterBatch_v1.regionDescElements: {type: "const void *"}
  nvtxMemRegionsRegisterBatch_v1.regionHandleElementsOut: {type: "nvtxMemRegionHandle_t *"}
  nvtxMemRegionsResizeBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemRegionsResizeBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemRegionsResizeBatch_v1.regionType: {type: "unsigned int"}
  nvtxMemRegionsResizeBatch_v1.regionDescCount: {type: size_t}
  nvtxMemRegionsResizeBatch_v1.regionDescElementSize: {type: size_t}
  nvtxMemRegionsResizeBatch_v1.regionDescElements: {type: "const void *"}
  nvtxMemRegionsUnregisterBatch_v1.extCompatID: {type: "unsigned short"}
  nvtxMemRegionsUnregisterBatch_v1.structSize: {type: "unsigned short"}
  nvtxMemRegionsUnregisterBatch_v1.refType: {type: "unsigned int"}
  nvtxMemRegionsUnregisterBatch_v1.refCount: {type: size_t}
  nvtxMemRegionsUnregisterBatch_v1.refElementSize: {type: size_t}
  nvtxMemRegionsUnregisterBatch_v1.refElements: {type: "const nvtxMemRegionRef_t *"}
  nvtxMemVirtualRangeDesc_v1.size: {type: size_t}
  nvtxMemVirtualRangeDesc_v1.ptr: {type: "const void *"}
  nvtxMessageValue_t.ascii: {type: "const char *"}
  nvtxMessageValue_t.unicode: {type: "const wchar_t *"}
  nvtxMessageValue_t.registered: {type: nvtxStringHandle_t}
  nvtxPayloadData_v1.schemaId: {type: "unsigned long"}
  nvtxPayloadData_v1.size: {type: size_t}
  nvtxPayloadData_v1.payload: {type: "const void *"}
  nvtxPayloadEntryTypeInfo_v1.size: {type: "unsigned short"}
  nvtxPayloadEntryTypeInfo_v1.align: {type: "unsigned short"}
  nvtxPayloadEnum_v1.name: {type: "const char *"}
  nvtxPayloadEnum_v1.value: {type: "unsigned long"}
  nvtxPayloadEnum_v1.isFlag: {type: "signed char"}
  nvtxPayloadEnumAttr_v1.fieldMask: {type: "unsigned long"}
  nvtxPayloadEnumAttr_v1.name: {type: "const char *"}
  nvtxPayloadEnumAttr_v1.entries: {type: "const nvtxPayloadEnum_t *"}
  nvtxPayloadEnumAttr_v1.numEntries: {type: size_t}
  nvtxPayloadEnumAttr_v1.sizeOfEnum: {type: size_t}
  nvtxPayloadEnumAttr_v1.schemaId: {type: "unsigned long"}
  nvtxPayloadEnumAttr_v1.extension: {type: "void *"}
  nvtxPayloadSchemaAttr_v1.fieldMask: {type: "unsigned long"}
  nvtxPayloadSchemaAttr_v1.name: {type: "const char *"}
  nvtxPayloadSchemaAttr_v1.type: {type: "unsigned long"}
  nvtxPayloadSchemaAttr_v1.flags: {type: "unsigned long"}
  nvtxPayloadSchemaAttr_v1.entries: {type: "const nvtxPayloadSchemaEntry_t *"}
  nvtxPayloadSchemaAttr_v1.numEntries: {type: size_t}
  nvtxPayloadSchemaAttr_v1.payloadStaticSize: {type: size_t}
  nvtxPayloadSchemaAttr_v1.packAlign: {type: size_t}
  nvtxPayloadSchemaAttr_v1.schemaId: {type: "unsigned long"}
  nvtxPayloadSchemaAttr_v1.extension: {type: "void *"}
  nvtxPayloadSchemaEntry_v1.flags: {type: "unsigned long"}
  nvtxPayloadSchemaEntry_v1.type: {type: "unsigned long"}
  nvtxPayloadSchemaEntry_v1.name: {type: "const char *"}
  nvtxPayloadSchemaEntry_v1.description: {type: "const char *"}
  nvtxPayloadSchemaEntry_v1.arrayOrUnionDetail: {type: "unsigned long"}
  nvtxPayloadSchemaEntry_v1.offset: {type: "unsigned long"}
  nvtxPayloadSchemaEntry_v1.semantics: {type: "const nvtxSemanticsHeader_t *"}
  nvtxPayloadSchemaEntry_v1.reserved: {type: "const void *"}
  nvtxResourceAttributes_v0.version: {type: "unsigned short"}
  nvtxResourceAttributes_v0.size: {type: "unsigned short"}
  nvtxResourceAttributes_v0.identifierType: {type: int}
  nvtxResourceAttributes_v0.identifier.pValue: {type: "const void *"}
  nvtxResourceAttributes_v0.identifier.ullValue: {type: "unsigned long"}
  nvtxResourceAttributes_v0.messageType: {type: int}
  nvtxResourceAttributes_v0.message: {type: nvtxMessageValue_t}
  nvtxScopeAttr_v1.structSize: {type: size_t}
  nvtxScopeAttr_v1.path: {type: "const char *"}
  nvtxScopeAttr_v1.parentScope: {type: "unsigned long"}
  nvtxScopeAttr_v1.scopeId: {type: "unsigned long"}
  nvtxSemanticsHeader_v1.structSize: {type: "unsigned int"}
  nvtxSemanticsHeader_v1.semanticId: {type: "unsigned short"}
  nvtxSemanticsHeader_v1.version: {type: "unsigned short"}
  nvtxSemanticsHeader_v1.next: {type: "const nvtxSemanticsHeader_v1 *"}
  nvtxSyncPoint_v1.src: {type: long}
  nvtxSyncPoint_v1.dst: {type: long}
  nvtxSyncUserAttributes_v0.version: {type: "unsigned short"}
  nvtxSyncUserAttributes_v0.size: {type: "unsigned short"}
  nvtxSyncUserAttributes_v0.messageType: {type: int}
  nvtxSyncUserAttributes_v0.message: {type: nvtxMessageValue_t}
  nvtxTimeDomainAttr_v1.scopeId: {type: "unsigned long"}
  nvtxTimeDomainAttr_v1.timestampTypeId: {type: "unsigned long"}
  nvtxTimeDomainAttr_v1.timeDomainId: {type: "unsigned long"}
  nvtxTimeDomainAttr_v1.timerFlags: {type: "unsigned long"}
  nvtxTimeDomainAttr_v1.timerResolution: {type: long}
  nvtxTimeDomainAttr_v1.timerStart: {type: "unsigned long"}
