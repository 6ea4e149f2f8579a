# yaml-language-server: $schema=schema.json
version: 1
library: nvml
title: NVML
prefixes: {nvml: "", NVML_: ""}
alternative: "use AMD SMI (amd_smi/amdsmi.h), and keep NVML for NVIDIA builds"
returns: nvmlReturn_t

headers:
  nvml.h: {}

functions:
  nvmlComputeInstanceDestroy: {}
  nvmlComputeInstanceGetInfo: {}
  nvmlComputeInstanceGetInfo_v2: {}
  nvmlDeviceClearAccountingPids: {}
  nvmlDeviceClearCpuAffinity: {}
  nvmlDeviceClearEccErrorCounts: {}
  nvmlDeviceClearFieldValues: {}
  nvmlDeviceCreateGpuInstance: {}
  nvmlDeviceCreateGpuInstanceWithPlacement: {}
  nvmlDeviceDiscoverGpus: {}
  nvmlDeviceFreezeNvLinkUtilizationCounter: {}
  nvmlDeviceGetAccountingBufferSize: {}
  nvmlDeviceGetAccountingMode: {}
  nvmlDeviceGetAccountingPids: {}
  nvmlDeviceGetAccountingStats: {}
  nvmlDeviceGetActiveVgpus: {}
  nvmlDeviceGetAdaptiveClockInfoStatus: {}
  nvmlDeviceGetAddressingMode: {}
  nvmlDeviceGetAPIRestriction: {}
  nvmlDeviceGetApplicationsClock: {}
  nvmlDeviceGetArchitecture: {}
  nvmlDeviceGetAttributes: {}
  nvmlDeviceGetAttributes_v2: {}
  nvmlDeviceGetAutoBoostedClocksEnabled: {}
  nvmlDeviceGetBAR1MemoryInfo: {}
  nvmlDeviceGetBoardId: {}
  nvmlDeviceGetBoardPartNumber: {}
  nvmlDeviceGetBrand: {}
  nvmlDeviceGetBridgeChipInfo: {}
  nvmlDeviceGetBusType: {}
  nvmlDeviceGetC2cModeInfoV: {}
  nvmlDeviceGetCapabilities: {}
  nvmlDeviceGetClkMonStatus: {}
  nvmlDeviceGetClock: {}
  nvmlDeviceGetClockInfo: {}
  nvmlDeviceGetClockOffsets: {}
  nvmlDeviceGetComputeInstanceId: {}
  nvmlDeviceGetComputeMode: {}
  nvmlDeviceGetComputeRunningProcesses: {}
  nvmlDeviceGetComputeRunningProcesses_v3: {}
  nvmlDeviceGetConfComputeGpuAttestationReport: {}
  nvmlDeviceGetConfComputeGpuCertificate: {}
  nvmlDeviceGetConfComputeMemSizeInfo: {}
  nvmlDeviceGetConfComputeProtectedMemoryUsage: {}
  nvmlDeviceGetCoolerInfo: {}
  nvmlDeviceGetCount: {}
  nvmlDeviceGetCount_v2: {}
  nvmlDeviceGetCpuAffinity: {}
  nvmlDeviceGetCpuAffinityWithinScope: {}
  nvmlDeviceGetCreatableVgpus: {}
  nvmlDeviceGetCudaComputeCapability: {}
  nvmlDeviceGetCurrentClockFreqs: {}
  nvmlDeviceGetCurrentClocksEventReasons: {}
  nvmlDeviceGetCurrentClocksThrottleReasons: {}
  nvmlDeviceGetCurrPcieLinkGeneration: {}
  nvmlDeviceGetCurrPcieLinkWidth: {}
  nvmlDeviceGetDecoderUtilization: {}
  nvmlDeviceGetDefaultApplicationsClock: {}
  nvmlDeviceGetDefaultEccMode: {}
  nvmlDeviceGetDetailedEccErrors: {}
  nvmlDeviceGetDeviceHandleFromMigDeviceHandle: {}
  nvmlDeviceGetDisplayActive: {}
  nvmlDeviceGetDisplayMode: {}
  nvmlDeviceGetDramEncryptionMode: {}
  nvmlDeviceGetDriverModel: {}
  nvmlDeviceGetDriverModel_v2: {}
  nvmlDeviceGetDynamicPstatesInfo: {}
  nvmlDeviceGetEccMode: {}
  nvmlDeviceGetEncoderCapacity: {}
  nvmlDeviceGetEncoderSessions: {}
  nvmlDeviceGetEncoderStats: {}
  nvmlDeviceGetEncoderUtilization: {}
  nvmlDeviceGetEnforcedPowerLimit: {}
  nvmlDeviceGetFanControlPolicy_v2: {}
  nvmlDeviceGetFanSpeed: {}
  nvmlDeviceGetFanSpeed_v2: {}
  nvmlDeviceGetFanSpeedRPM: {}
  nvmlDeviceGetFBCSessions: {}
  nvmlDeviceGetFBCStats: {}
  nvmlDeviceGetFieldValues: {}
  nvmlDeviceGetGpcClkMinMaxVfOffset: {}
  nvmlDeviceGetGpcClkVfOffset: {}
  nvmlDeviceGetGpuFabricInfo: {}
  nvmlDeviceGetGpuFabricInfoV: {}
  nvmlDeviceGetGpuInstanceById: {}
  nvmlDeviceGetGpuInstanceId: {}
  nvmlDeviceGetGpuInstancePossiblePlacements: {}
  nvmlDeviceGetGpuInstancePossiblePlacements_v2: {}
  nvmlDeviceGetGpuInstanceProfileInfo: {}
  nvmlDeviceGetGpuInstanceProfileInfoByIdV: {}
  nvmlDeviceGetGpuInstanceProfileInfoV: {}
  nvmlDeviceGetGpuInstanceRemainingCapacity: {}
  nvmlDeviceGetGpuInstances: {}
  nvmlDeviceGetGpuMaxPcieLinkGeneration: {}
  nvmlDeviceGetGpuOperationMode: {}
  nvmlDeviceGetGraphicsRunningProcesses: {}
  nvmlDeviceGetGraphicsRunningProcesses_v3: {}
  nvmlDeviceGetGridLicensableFeatures: {}
  nvmlDeviceGetGridLicensableFeatures_v4: {}
  nvmlDeviceGetGspFirmwareMode: {}
  nvmlDeviceGetGspFirmwareVersion: {}
  nvmlDeviceGetHandleByIndex: {}
  nvmlDeviceGetHandleByIndex_v2: {}
  nvmlDeviceGetHandleByPciBusId: {}
  nvmlDeviceGetHandleByPciBusId_v2: {}
  nvmlDeviceGetHandleBySerial: {}
  nvmlDeviceGetHandleByUUID: {}
  nvmlDeviceGetHandleByUUIDV: {}
  nvmlDeviceGetHostname_v1: {}
  nvmlDeviceGetHostVgpuMode: {}
  nvmlDeviceGetIndex: {}
  nvmlDeviceGetInforomConfigurationChecksum: {}
  nvmlDeviceGetInforomImageVersion: {}
  nvmlDeviceGetInforomVersion: {}
  nvmlDeviceGetIrqNum: {}
  nvmlDeviceGetJpgUtilization: {}
  nvmlDeviceGetLastBBXFlushTime: {}
  nvmlDeviceGetMarginTemperature: {}
  nvmlDeviceGetMaxClockInfo: {}
  nvmlDeviceGetMaxCustomerBoostClock: {}
  nvmlDeviceGetMaxMigDeviceCount: {}
  nvmlDeviceGetMaxPcieLinkGeneration: {}
  nvmlDeviceGetMaxPcieLinkWidth: {}
  nvmlDeviceGetMemClkMinMaxVfOffset: {}
  nvmlDeviceGetMemClkVfOffset: {}
  nvmlDeviceGetMemoryAffinity: {}
  nvmlDeviceGetMemoryBusWidth: {}
  nvmlDeviceGetMemoryErrorCounter: {}
  nvmlDeviceGetMemoryInfo: {}
  nvmlDeviceGetMemoryInfo_v2: {}
  nvmlDeviceGetMigDeviceHandleByIndex: {}
  nvmlDeviceGetMigMode: {}
  nvmlDeviceGetMinMaxClockOfPState: {}
  nvmlDeviceGetMinMaxFanSpeed: {}
  nvmlDeviceGetMinorNumber: {}
  nvmlDeviceGetModuleId: {}
  nvmlDeviceGetMPSComputeRunningProcesses: {}
  nvmlDeviceGetMPSComputeRunningProcesses_v3: {}
  nvmlDeviceGetMultiGpuBoard: {}
  nvmlDeviceGetName: {}
  nvmlDeviceGetNumaNodeId: {}
  nvmlDeviceGetNumFans: {}
  nvmlDeviceGetNumGpuCores: {}
  nvmlDeviceGetNvlinkBwMode: {}
  nvmlDeviceGetNvLinkCapability: {}
  nvmlDeviceGetNvLinkErrorCounter: {}
  nvmlDeviceGetNvLinkInfo: {}
  nvmlDeviceGetNvLinkRemoteDeviceType: {}
  nvmlDeviceGetNvLinkRemotePciInfo: {}
  nvmlDeviceGetNvLinkRemotePciInfo_v2: {}
  nvmlDeviceGetNvLinkState: {}
  nvmlDeviceGetNvlinkSupportedBwModes: {}
  nvmlDeviceGetNvLinkUtilizationControl: {}
  nvmlDeviceGetNvLinkUtilizationCounter: {}
  nvmlDeviceGetNvLinkVersion: {}
  nvmlDeviceGetOfaUtilization: {}
  nvmlDeviceGetP2PStatus: {}
  nvmlDeviceGetPcieLinkMaxSpeed: {}
  nvmlDeviceGetPcieReplayCounter: {}
  nvmlDeviceGetPcieSpeed: {}
  nvmlDeviceGetPcieThroughput: {}
  nvmlDeviceGetPciInfo: {}
  nvmlDeviceGetPciInfo_v3: {}
  nvmlDeviceGetPciInfoExt: {}
  nvmlDeviceGetPdi: {}
  nvmlDeviceGetPerformanceModes: {}
  nvmlDeviceGetPerformanceState: {}
  nvmlDeviceGetPersistenceMode: {}
  nvmlDeviceGetPgpuMetadataString: {}
  nvmlDeviceGetPlatformInfo: {}
  nvmlDeviceGetPowerManagementDefaultLimit: {}
  nvmlDeviceGetPowerManagementLimit: {}
  nvmlDeviceGetPowerManagementLimitConstraints: {}
  nvmlDeviceGetPowerManagementMode: {}
  nvmlDeviceGetPowerMizerMode_v1: {}
  nvmlDeviceGetPowerSource: {}
  nvmlDeviceGetPowerState: {}
  nvmlDeviceGetPowerUsage: {}
  nvmlDeviceGetProcessesUtilizationInfo: {}
  nvmlDeviceGetProcessUtilization: {}
  nvmlDeviceGetRemappedRows: {}
  nvmlDeviceGetRepairStatus: {}
  nvmlDeviceGetRetiredPages: {}
  nvmlDeviceGetRetiredPages_v2: {}
  nvmlDeviceGetRetiredPagesPendingStatus: {}
  nvmlDeviceGetRowRemapperHistogram: {}
  nvmlDeviceGetRunningProcessDetailList: {}
  nvmlDeviceGetSamples: {}
  nvmlDeviceGetSerial: {}
  nvmlDeviceGetSramEccErrorStatus: {}
  nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts: {}
  nvmlDeviceGetSupportedClocksEventReasons: {}
  nvmlDeviceGetSupportedClocksThrottleReasons: {}
  nvmlDeviceGetSupportedEventTypes: {}
  nvmlDeviceGetSupportedGraphicsClocks: {}
  nvmlDeviceGetSupportedMemoryClocks: {}
  nvmlDeviceGetSupportedPerformanceStates: {}
  nvmlDeviceGetSupportedVgpus: {}
  nvmlDeviceGetTargetFanSpeed: {}
  nvmlDeviceGetTemperature: {}
  nvmlDeviceGetTemperatureThreshold: {}
  nvmlDeviceGetTemperatureV: {}
  nvmlDeviceGetThermalSettings: {}
  nvmlDeviceGetTopologyCommonAncestor: {}
  nvmlDeviceGetTopologyNearestGpus: {}
  nvmlDeviceGetTotalEccErrors: {}
  nvmlDeviceGetTotalEnergyConsumption: {}
  nvmlDeviceGetUnrepairableMemoryFlag_v1: {}
  nvmlDeviceGetUtilizationRates: {}
  nvmlDeviceGetUUID: {}
  nvmlDeviceGetVbiosVersion: {}
  nvmlDeviceGetVgpuCapabilities: {}
  nvmlDeviceGetVgpuHeterogeneousMode: {}
  nvmlDeviceGetVgpuInstancesUtilizationInfo: {}
  nvmlDeviceGetVgpuMetadata: {}
  nvmlDeviceGetVgpuProcessesUtilizationInfo: {}
  nvmlDeviceGetVgpuProcessUtilization: {}
  nvmlDeviceGetVgpuSchedulerCapabilities: {}
  nvmlDeviceGetVgpuSchedulerLog: {}
  nvmlDeviceGetVgpuSchedulerState: {}
  nvmlDeviceGetVgpuTypeCreatablePlacements: {}
  nvmlDeviceGetVgpuTypeSupportedPlacements: {}
  nvmlDeviceGetVgpuUtilization: {}
  nvmlDeviceGetViolationStatus: {}
  nvmlDeviceGetVirtualizationMode: {}
  nvmlDeviceIsMigDeviceHandle: {}
  nvmlDeviceModifyDrainState: {}
  nvmlDeviceOnSameBoard: {}
  nvmlDevicePowerSmoothingActivatePresetProfile: {}
  nvmlDevicePowerSmoothingSetState: {}
  nvmlDevicePowerSmoothingUpdatePresetProfileParam: {}
  nvmlDeviceQueryDrainState: {}
  nvmlDeviceReadPRMCounters_v1: {}
  nvmlDeviceReadWritePRM_v1: {}
  nvmlDeviceRegisterEvents: {}
  nvmlDeviceRemoveGpu: {}
  nvmlDeviceRemoveGpu_v2: {}
  nvmlDeviceResetApplicationsClocks: {}
  nvmlDeviceResetGpuLockedClocks: {}
  nvmlDeviceResetMemoryLockedClocks: {}
  nvmlDeviceResetNvLinkErrorCounters: {}
  nvmlDeviceResetNvLinkUtilizationCounter: {}
  nvmlDeviceSetAccountingMode: {}
  nvmlDeviceSetAPIRestriction: {}
  nvmlDeviceSetApplicationsClocks: {}
  nvmlDeviceSetAutoBoostedClocksEnabled: {}
  nvmlDeviceSetClockOffsets: {}
  nvmlDeviceSetComputeMode: {}
  nvmlDeviceSetConfComputeUnprotectedMemSize: {}
  nvmlDeviceSetCpuAffinity: {}
  nvmlDeviceSetDefaultAutoBoostedClocksEnabled: {}
  nvmlDeviceSetDefaultFanSpeed_v2: {}
  nvmlDeviceSetDramEncryptionMode: {}
  nvmlDeviceSetDriverModel: {}
  nvmlDeviceSetEccMode: {}
  nvmlDeviceSetFanControlPolicy: {}
  nvmlDeviceSetFanSpeed_v2: {}
  nvmlDeviceSetGpcClkVfOffset: {}
  nvmlDeviceSetGpuLockedClocks: {}
  nvmlDeviceSetGpuOperationMode: {}
  nvmlDeviceSetHostname_v1: {}
  nvmlDeviceSetMemClkVfOffset: {}
  nvmlDeviceSetMemoryLockedClocks: {}
  nvmlDeviceSetMigMode: {}
  nvmlDeviceSetNvlinkBwMode: {}
  nvmlDeviceSetNvLinkDeviceLowPowerThreshold: {}
  nvmlDeviceSetNvLinkUtilizationControl: {}
  nvmlDeviceSetPersistenceMode: {}
  nvmlDeviceSetPowerManagementLimit: {}
  nvmlDeviceSetPowerManagementLimit_v2: {}
  nvmlDeviceSetPowerMizerMode_v1: {}
  nvmlDeviceSetRusdSettings_v1: {}
  nvmlDeviceSetTemperatureThreshold: {}
  nvmlDeviceSetVgpuCapabilities: {}
  nvmlDeviceSetVgpuHeterogeneousMode: {}
  nvmlDeviceSetVgpuSchedulerState: {}
  nvmlDeviceSetVirtualizationMode: {}
  nvmlDeviceValidateInforom: {}
  nvmlDeviceWorkloadPowerProfileClearRequestedProfiles: {}
  nvmlDeviceWorkloadPowerProfileGetCurrentProfiles: {}
  nvmlDeviceWorkloadPowerProfileGetProfilesInfo: {}
  nvmlDeviceWorkloadPowerProfileSetRequestedProfiles: {}
  nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1: {}
  nvmlErrorString: {type: "const char *"}
  nvmlEventSetCreate: {}
  nvmlEventSetFree: {}
  nvmlEventSetWait: {}
  nvmlEventSetWait_v2: {}
  nvmlGetBlacklistDeviceCount: {}
  nvmlGetBlacklistDeviceInfoByIndex: {}
  nvmlGetExcludedDeviceCount: {}
  nvmlGetExcludedDeviceInfoByIndex: {}
  nvmlGetVgpuCompatibility: {}
  nvmlGetVgpuDriverCapabilities: {}
  nvmlGetVgpuVersion: {}
  nvmlGpmMetricsGet: {}
  nvmlGpmMigSampleGet: {}
  nvmlGpmQueryDeviceSupport: {}
  nvmlGpmQueryIfStreamingEnabled: {}
  nvmlGpmSampleAlloc: {}
  nvmlGpmSampleFree: {}
  nvmlGpmSampleGet: {}
  nvmlGpmSetStreamingEnabled: {}
  nvmlGpuInstanceCreateComputeInstance: {}
  nvmlGpuInstanceCreateComputeInstanceWithPlacement: {}
  nvmlGpuInstanceDestroy: {}
  nvmlGpuInstanceGetActiveVgpus: {}
  nvmlGpuInstanceGetComputeInstanceById: {}
  nvmlGpuInstanceGetComputeInstancePossiblePlacements: {}
  nvmlGpuInstanceGetComputeInstanceProfileInfo: {}
  nvmlGpuInstanceGetComputeInstanceProfileInfoV: {}
  nvmlGpuInstanceGetComputeInstanceRemainingCapacity: {}
  nvmlGpuInstanceGetComputeInstances: {}
  nvmlGpuInstanceGetCreatableVgpus: {}
  nvmlGpuInstanceGetInfo: {}
  nvmlGpuInstanceGetVgpuHeterogeneousMode: {}
  nvmlGpuInstanceGetVgpuSchedulerLog: {}
  nvmlGpuInstanceGetVgpuSchedulerState: {}
  nvmlGpuInstanceGetVgpuTypeCreatablePlacements: {}
  nvmlGpuInstanceSetVgpuHeterogeneousMode: {}
  nvmlGpuInstanceSetVgpuSchedulerState: {}
  nvmlInit: {}
  nvmlInit_v2: {}
  nvmlInitWithFlags: {}
  nvmlSetVgpuVersion: {}
  nvmlShutdown: {}
  nvmlSystemEventSetCreate: {}
  nvmlSystemEventSetFree: {}
  nvmlSystemEventSetWait: {}
  nvmlSystemGetConfComputeCapabilities: {}
  nvmlSystemGetConfComputeGpusReadyState: {}
  nvmlSystemGetConfComputeKeyRotationThresholdInfo: {}
  nvmlSystemGetConfComputeSettings: {}
  nvmlSystemGetConfComputeState: {}
  nvmlSystemGetCudaDriverVersion: {}
  nvmlSystemGetCudaDriverVersion_v2: {}
  nvmlSystemGetDriverBranch: {}
  nvmlSystemGetDriverVersion: {}
  nvmlSystemGetHicVersion: {}
  nvmlSystemGetNvlinkBwMode: {}
  nvmlSystemGetNVMLVersion: {}
  nvmlSystemGetProcessName: {}
  nvmlSystemGetTopologyGpuSet: {}
  nvmlSystemRegisterEvents: {}
  nvmlSystemSetConfComputeGpusReadyState: {}
  nvmlSystemSetConfComputeKeyRotationThresholdInfo: {}
  nvmlSystemSetNvlinkBwMode: {}
  nvmlUnitGetCount: {}
  nvmlUnitGetDevices: {}
  nvmlUnitGetFanSpeedInfo: {}
  nvmlUnitGetHandleByIndex: {}
  nvmlUnitGetLedState: {}
  nvmlUnitGetPsuInfo: {}
  nvmlUnitGetTemperature: {}
  nvmlUnitGetUnitInfo: {}
  nvmlUnitSetLedState: {}
  nvmlVgpuInstanceClearAccountingPids: {}
  nvmlVgpuInstanceGetAccountingMode: {}
  nvmlVgpuInstanceGetAccountingPids: {}
  nvmlVgpuInstanceGetAccountingStats: {}
  nvmlVgpuInstanceGetEccMode: {}
  nvmlVgpuInstanceGetEncoderCapacity: {}
  nvmlVgpuInstanceGetEncoderSessions: {}
  nvmlVgpuInstanceGetEncoderStats: {}
  nvmlVgpuInstanceGetFBCSessions: {}
  nvmlVgpuInstanceGetFBCStats: {}
  nvmlVgpuInstanceGetFbUsage: {}
  nvmlVgpuInstanceGetFrameRateLimit: {}
  nvmlVgpuInstanceGetGpuInstanceId: {}
  nvmlVgpuInstanceGetGpuPciId: {}
  nvmlVgpuInstanceGetLicenseInfo: {}
  nvmlVgpuInstanceGetLicenseInfo_v2: {}
  nvmlVgpuInstanceGetLicenseStatus: {}
  nvmlVgpuInstanceGetMdevUUID: {}
  nvmlVgpuInstanceGetMetadata: {}
  nvmlVgpuInstanceGetPlacementId: {}
  nvmlVgpuInstanceGetRuntimeStateSize: {}
  nvmlVgpuInstanceGetType: {}
  nvmlVgpuInstanceGetUUID: {}
  nvmlVgpuInstanceGetVmDriverVersion: {}
  nvmlVgpuInstanceGetVmID: {}
  nvmlVgpuInstanceSetEncoderCapacity: {}
  nvmlVgpuTypeGetBAR1Info: {}
  nvmlVgpuTypeGetCapabilities: {}
  nvmlVgpuTypeGetClass: {}
  nvmlVgpuTypeGetDeviceID: {}
  nvmlVgpuTypeGetFbReservation: {}
  nvmlVgpuTypeGetFramebufferSize: {}
  nvmlVgpuTypeGetFrameRateLimit: {}
  nvmlVgpuTypeGetGpuInstanceProfileId: {}
  nvmlVgpuTypeGetGspHeapSize: {}
  nvmlVgpuTypeGetLicense: {}
  nvmlVgpuTypeGetMaxInstances: {}
  nvmlVgpuTypeGetMaxInstancesPerGpuInstance: {}
  nvmlVgpuTypeGetMaxInstancesPerVm: {}
  nvmlVgpuTypeGetName: {}
  nvmlVgpuTypeGetNumDisplayHeads: {}
  nvmlVgpuTypeGetResolution: {}

types:
  nvmlAccountingStats_st: {form: struct}
  nvmlAccountingStats_t: {type: nvmlAccountingStats_st}
  nvmlActiveVgpuInstanceInfo_t: {type: nvmlActiveVgpuInstanceInfo_v1_t}
  nvmlActiveVgpuInstanceInfo_v1_t: {form: struct}
  nvmlAffinityScope_t: {type: "unsigned int"}
  nvmlBAR1Memory_st: {form: struct}
  nvmlBAR1Memory_t: {type: nvmlBAR1Memory_st}
  nvmlBlacklistDeviceInfo_t: {type: nvmlExcludedDeviceInfo_t}
  nvmlBrandType_enum: {form: enum}
  nvmlBrandType_t: {type: nvmlBrandType_enum}
  nvmlBridgeChipHierarchy_st: {form: struct}
  nvmlBridgeChipHierarchy_t: {type: nvmlBridgeChipHierarchy_st}
  nvmlBridgeChipInfo_st: {form: struct}
  nvmlBridgeChipInfo_t: {type: nvmlBridgeChipInfo_st}
  nvmlBridgeChipType_enum: {form: enum}
  nvmlBridgeChipType_t: {type: nvmlBridgeChipType_enum}
  nvmlBusType_t: {type: "unsigned int"}
  nvmlC2cModeInfo_v1_t: {form: struct}
  nvmlClkMonFaultInfo_struct: {form: struct}
  nvmlClkMonFaultInfo_t: {type: nvmlClkMonFaultInfo_struct}
  nvmlClkMonStatus_status: {form: struct}
  nvmlClkMonStatus_t: {type: nvmlClkMonStatus_status}
  nvmlClockId_enum: {form: enum}
  nvmlClockId_t: {type: nvmlClockId_enum}
  nvmlClockLimitId_enum: {form: enum}
  nvmlClockLimitId_t: {type: nvmlClockLimitId_enum}
  nvmlClockOffset_t: {type: nvmlClockOffset_v1_t}
  nvmlClockOffset_v1_t: {form: struct}
  nvmlClockType_enum: {form: enum}
  nvmlClockType_t: {type: nvmlClockType_enum}
  nvmlComputeInstance_st: {form: struct}
  nvmlComputeInstance_t: {type: "nvmlComputeInstance_st *"}
  nvmlComputeInstanceInfo_st: {form: struct}
  nvmlComputeInstanceInfo_t: {type: nvmlComputeInstanceInfo_st}
  nvmlComputeInstancePlacement_st: {form: struct}
  nvmlComputeInstancePlacement_t: {type: nvmlComputeInstancePlacement_st}
  nvmlComputeInstanceProfileInfo_st: {form: struct}
  nvmlComputeInstanceProfileInfo_t: {type: nvmlComputeInstanceProfileInfo_st}
  nvmlComputeInstanceProfileInfo_v2_st: {form: struct}
  nvmlComputeInstanceProfileInfo_v2_t: {type: nvmlComputeInstanceProfileInfo_v2_st}
  nvmlComputeInstanceProfileInfo_v3_st: {form: struct}
  nvmlComputeInstanceProfileInfo_v3_t: {type: nvmlComputeInstanceProfileInfo_v3_st}
  nvmlComputeMode_enum: {form: enum}
  nvmlComputeMode_t: {type: nvmlComputeMode_enum}
  nvmlConfComputeGetKeyRotationThresholdInfo_st: {form: struct}
  nvmlConfComputeGetKeyRotationThresholdInfo_t: {type: nvmlConfComputeGetKeyRotationThresholdInfo_v1_t}
  nvmlConfComputeGetKeyRotationThresholdInfo_v1_t: {type: nvmlConfComputeGetKeyRotationThresholdInfo_st}
  nvmlConfComputeGpuAttestationReport_st: {form: struct}
  nvmlConfComputeGpuAttestationReport_t: {type: nvmlConfComputeGpuAttestationReport_st}
  nvmlConfComputeGpuCertificate_st: {form: struct}
  nvmlConfComputeGpuCertificate_t: {type: nvmlConfComputeGpuCertificate_st}
  nvmlConfComputeMemSizeInfo_st: {form: struct}
  nvmlConfComputeMemSizeInfo_t: {type: nvmlConfComputeMemSizeInfo_st}
  nvmlConfComputeSetKeyRotationThresholdInfo_st: {form: struct}
  nvmlConfComputeSetKeyRotationThresholdInfo_t: {type: nvmlConfComputeSetKeyRotationThresholdInfo_v1_t}
  nvmlConfComputeSetKeyRotationThresholdInfo_v1_t: {type: nvmlConfComputeSetKeyRotationThresholdInfo_st}
  nvmlConfComputeSystemCaps_st: {form: struct}
  nvmlConfComputeSystemCaps_t: {type: nvmlConfComputeSystemCaps_st}
  nvmlConfComputeSystemState_st: {form: struct}
  nvmlConfComputeSystemState_t: {type: nvmlConfComputeSystemState_st}
  nvmlCoolerControl_enum: {form: enum}
  nvmlCoolerControl_t: {type: nvmlCoolerControl_enum}
  nvmlCoolerInfo_t: {type: nvmlCoolerInfo_v1_t}
  nvmlCoolerInfo_v1_t: {form: struct}
  nvmlCoolerTarget_enum: {form: enum}
  nvmlCoolerTarget_t: {type: nvmlCoolerTarget_enum}
  nvmlDetachGpuState_enum: {form: enum}
  nvmlDetachGpuState_t: {type: nvmlDetachGpuState_enum}
  nvmlDevice_st: {form: struct}
  nvmlDevice_t: {type: "nvmlDevice_st *"}
  nvmlDeviceAddressingMode_t: {type: nvmlDeviceAddressingMode_v1_t}
  nvmlDeviceAddressingMode_v1_t: {form: struct}
  nvmlDeviceAddressingModeType_t: {form: enum}
  nvmlDeviceArchitecture_t: {type: "unsigned int"}
  nvmlDeviceAttributes_st: {form: struct}
  nvmlDeviceAttributes_t: {type: nvmlDeviceAttributes_st}
  nvmlDeviceCapabilities_t: {type: nvmlDeviceCapabilities_v1_t}
  nvmlDeviceCapabilities_v1_t: {form: struct}
  nvmlDeviceCurrentClockFreqs_t: {type: nvmlDeviceCurrentClockFreqs_v1_t}
  nvmlDeviceCurrentClockFreqs_v1_t: {form: struct}
  nvmlDeviceGpuRecoveryAction_s: {form: enum}
  nvmlDeviceGpuRecoveryAction_t: {type: nvmlDeviceGpuRecoveryAction_s}
  nvmlDevicePerfModes_t: {type: nvmlDevicePerfModes_v1_t}
  nvmlDevicePerfModes_v1_t: {form: struct}
  nvmlDevicePowerMizerModes_v1_t: {form: struct}
  nvmlDeviceVgpuCapability_enum: {form: enum}
  nvmlDeviceVgpuCapability_t: {type: nvmlDeviceVgpuCapability_enum}
  nvmlDramEncryptionInfo_t: {type: nvmlDramEncryptionInfo_v1_t}
  nvmlDramEncryptionInfo_v1_t: {form: struct}
  nvmlDriverModel_enum: {form: enum}
  nvmlDriverModel_t: {type: nvmlDriverModel_enum}
  nvmlEccBitType_t: {type: nvmlMemoryErrorType_t}
  nvmlEccCounterType_enum: {form: enum}
  nvmlEccCounterType_t: {type: nvmlEccCounterType_enum}
  nvmlEccErrorCounts_st: {form: struct}
  nvmlEccErrorCounts_t: {type: nvmlEccErrorCounts_st}
  nvmlEccSramErrorStatus_t: {type: nvmlEccSramErrorStatus_v1_t}
  nvmlEccSramErrorStatus_v1_t: {form: struct}
  nvmlEccSramUniqueUncorrectedErrorCounts_t: {type: nvmlEccSramUniqueUncorrectedErrorCounts_v1_t}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1_t: {form: struct}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t: {form: struct}
  nvmlEnableState_enum: {form: enum}
  nvmlEnableState_t: {type: nvmlEnableState_enum}
  nvmlEncoderQueryType_enum: {form: enum}
  nvmlEncoderSessionInfo_st: {form: struct}
  nvmlEncoderSessionInfo_t: {type: nvmlEncoderSessionInfo_st}
  nvmlEncoderType_t: {type: nvmlEncoderQueryType_enum}
  nvmlEventData_st: {form: struct}
  nvmlEventData_t: {type: nvmlEventData_st}
  nvmlEventSet_st: {form: struct}
  nvmlEventSet_t: {type: "nvmlEventSet_st *"}
  nvmlExcludedDeviceInfo_st: {form: struct}
  nvmlExcludedDeviceInfo_t: {type: nvmlExcludedDeviceInfo_st}
  nvmlFanControlPolicy_t: {type: "unsigned int"}
  nvmlFanSpeedInfo_t: {type: nvmlFanSpeedInfo_v1_t}
  nvmlFanSpeedInfo_v1_t: {form: struct}
  nvmlFanState_enum: {form: enum}
  nvmlFanState_t: {type: nvmlFanState_enum}
  nvmlFBCSessionInfo_st: {form: struct}
  nvmlFBCSessionInfo_t: {type: nvmlFBCSessionInfo_st}
  nvmlFBCSessionType_enum: {form: enum}
  nvmlFBCSessionType_t: {type: nvmlFBCSessionType_enum}
  nvmlFBCStats_st: {form: struct}
  nvmlFBCStats_t: {type: nvmlFBCStats_st}
  nvmlFieldValue_st: {form: struct}
  nvmlFieldValue_t: {type: nvmlFieldValue_st}
  nvmlGom_enum: {form: enum}
  nvmlGpmMetric_t: {form: struct}
  nvmlGpmMetricId_t: {form: enum}
  nvmlGpmMetricsGet_t: {form: struct}
  nvmlGpmSample_st: {form: struct}
  nvmlGpmSample_t: {type: "nvmlGpmSample_st *"}
  nvmlGpmSupport_t: {form: struct}
  nvmlGpuDynamicPstatesInfo_st: {form: struct}
  nvmlGpuDynamicPstatesInfo_t: {type: nvmlGpuDynamicPstatesInfo_st}
  nvmlGpuFabricInfo_t: {form: struct}
  nvmlGpuFabricInfo_v2_t: {form: struct}
  nvmlGpuFabricInfo_v3_t: {form: struct}
  nvmlGpuFabricInfoV_t: {type: nvmlGpuFabricInfo_v3_t}
  nvmlGpuFabricState_t: {type: "unsigned char"}
  nvmlGpuInstance_st: {form: struct}
  nvmlGpuInstance_t: {type: "nvmlGpuInstance_st *"}
  nvmlGpuInstanceInfo_st: {form: struct}
  nvmlGpuInstanceInfo_t: {type: nvmlGpuInstanceInfo_st}
  nvmlGpuInstancePlacement_st: {form: struct}
  nvmlGpuInstancePlacement_t: {type: nvmlGpuInstancePlacement_st}
  nvmlGpuInstanceProfileInfo_st: {form: struct}
  nvmlGpuInstanceProfileInfo_t: {type: nvmlGpuInstanceProfileInfo_st}
  nvmlGpuInstanceProfileInfo_v2_st: {form: struct}
  nvmlGpuInstanceProfileInfo_v2_t: {type: nvmlGpuInstanceProfileInfo_v2_st}
  nvmlGpuInstanceProfileInfo_v3_st: {form: struct}
  nvmlGpuInstanceProfileInfo_v3_t: {type: nvmlGpuInstanceProfileInfo_v3_st}
  nvmlGpuLevel_enum: {form: enum}
  nvmlGpuOperationMode_t: {type: nvmlGom_enum}
  nvmlGpuP2PCapsIndex_enum: {form: enum}
  nvmlGpuP2PCapsIndex_t: {type: nvmlGpuP2PCapsIndex_enum}
  nvmlGpuP2PStatus_enum: {form: enum}
  nvmlGpuP2PStatus_t: {type: nvmlGpuP2PStatus_enum}
  nvmlGpuThermalSettings_t: {form: struct}
  nvmlGpuTopologyLevel_t: {type: nvmlGpuLevel_enum}
  nvmlGpuUtilizationDomainId_t: {form: enum}
  nvmlGpuVirtualizationMode: {form: enum}
  nvmlGpuVirtualizationMode_t: {type: nvmlGpuVirtualizationMode}
  nvmlGridLicensableFeature_st: {form: struct}
  nvmlGridLicensableFeature_t: {type: nvmlGridLicensableFeature_st}
  nvmlGridLicensableFeatures_st: {form: struct}
  nvmlGridLicensableFeatures_t: {type: nvmlGridLicensableFeatures_st}
  nvmlGridLicenseExpiry_st: {form: struct}
  nvmlGridLicenseExpiry_t: {type: nvmlGridLicenseExpiry_st}
  nvmlGridLicenseFeatureCode_t: {form: enum}
  nvmlHostname_v1_t: {form: struct}
  nvmlHostVgpuMode_enum: {form: enum}
  nvmlHostVgpuMode_t: {type: nvmlHostVgpuMode_enum}
  nvmlHwbcEntry_st: {form: struct}
  nvmlHwbcEntry_t: {type: nvmlHwbcEntry_st}
  nvmlInforomObject_enum: {form: enum}
  nvmlInforomObject_t: {type: nvmlInforomObject_enum}
  nvmlIntNvLinkDeviceType_enum: {form: enum}
  nvmlIntNvLinkDeviceType_t: {type: nvmlIntNvLinkDeviceType_enum}
  nvmlLedColor_enum: {form: enum}
  nvmlLedColor_t: {type: nvmlLedColor_enum}
  nvmlLedState_st: {form: struct}
  nvmlLedState_t: {type: nvmlLedState_st}
  nvmlMarginTemperature_t: {type: nvmlMarginTemperature_v1_t}
  nvmlMarginTemperature_v1_t: {form: struct}
  nvmlMask255_t: {form: struct}
  nvmlMemory_st: {form: struct}
  nvmlMemory_t: {type: nvmlMemory_st}
  nvmlMemory_v2_st: {form: struct}
  nvmlMemory_v2_t: {type: nvmlMemory_v2_st}
  nvmlMemoryErrorType_enum: {form: enum}
  nvmlMemoryErrorType_t: {type: nvmlMemoryErrorType_enum}
  nvmlMemoryLocation_enum: {form: enum}
  nvmlMemoryLocation_t: {type: nvmlMemoryLocation_enum}
  nvmlNvLinkCapability_enum: {form: enum}
  nvmlNvLinkCapability_t: {type: nvmlNvLinkCapability_enum}
  nvmlNvLinkErrorCounter_enum: {form: enum}
  nvmlNvLinkErrorCounter_t: {type: nvmlNvLinkErrorCounter_enum}
  nvmlNvlinkFirmwareInfo_t: {form: struct}
  nvmlNvlinkFirmwareVersion_t: {form: struct}
  nvmlNvlinkGetBwMode_t: {type: nvmlNvlinkGetBwMode_v1_t}
  nvmlNvlinkGetBwMode_v1_t: {form: struct}
  nvmlNvLinkInfo_t: {type: nvmlNvLinkInfo_v2_t}
  nvmlNvLinkInfo_v1_t: {form: struct}
  nvmlNvLinkInfo_v2_t: {form: struct}
  nvmlNvLinkPowerThres_st: {form: struct}
  nvmlNvLinkPowerThres_t: {type: nvmlNvLinkPowerThres_st}
  nvmlNvlinkSetBwMode_t: {type: nvmlNvlinkSetBwMode_v1_t}
  nvmlNvlinkSetBwMode_v1_t: {form: struct}
  nvmlNvlinkSupportedBwModes_t: {type: nvmlNvlinkSupportedBwModes_v1_t}
  nvmlNvlinkSupportedBwModes_v1_t: {form: struct}
  nvmlNvLinkUtilizationControl_st: {form: struct}
  nvmlNvLinkUtilizationControl_t: {type: nvmlNvLinkUtilizationControl_st}
  nvmlNvLinkUtilizationCountPktTypes_enum: {form: enum}
  nvmlNvLinkUtilizationCountPktTypes_t: {type: nvmlNvLinkUtilizationCountPktTypes_enum}
  nvmlNvLinkUtilizationCountUnits_enum: {form: enum}
  nvmlNvLinkUtilizationCountUnits_t: {type: nvmlNvLinkUtilizationCountUnits_enum}
  nvmlNvlinkVersion_enum: {form: enum}
  nvmlNvlinkVersion_t: {type: nvmlNvlinkVersion_enum}
  nvmlPageRetirementCause_enum: {form: enum}
  nvmlPageRetirementCause_t: {type: nvmlPageRetirementCause_enum}
  nvmlPcieLinkState_enum: {form: enum}
  nvmlPcieLinkState_t: {type: nvmlPcieLinkState_enum}
  nvmlPcieUtilCounter_enum: {form: enum}
  nvmlPcieUtilCounter_t: {type: nvmlPcieUtilCounter_enum}
  nvmlPciInfo_st: {form: struct}
  nvmlPciInfo_t: {type: nvmlPciInfo_st}
  nvmlPciInfoExt_t: {type: nvmlPciInfoExt_v1_t}
  nvmlPciInfoExt_v1_t: {form: struct}
  nvmlPdi_t: {type: nvmlPdi_v1_t}
  nvmlPdi_v1_t: {form: struct}
  nvmlPerfPolicyType_enum: {form: enum}
  nvmlPerfPolicyType_t: {type: nvmlPerfPolicyType_enum}
  nvmlPlatformInfo_t: {type: nvmlPlatformInfo_v2_t}
  nvmlPlatformInfo_v1_t: {form: struct}
  nvmlPlatformInfo_v2_t: {form: struct}
  nvmlPowerProfileOperation_t: {form: enum}
  nvmlPowerProfileType_t: {form: enum}
  nvmlPowerScopeType_t: {type: "unsigned char"}
  nvmlPowerSmoothingProfile_t: {type: nvmlPowerSmoothingProfile_v1_t}
  nvmlPowerSmoothingProfile_v1_t: {form: struct}
  nvmlPowerSmoothingState_t: {type: nvmlPowerSmoothingState_v1_t}
  nvmlPowerSmoothingState_v1_t: {form: struct}
  nvmlPowerSource_t: {type: "unsigned int"}
  nvmlPowerValue_v2_t: {form: struct}
  nvmlPRMCounter_v1_t: {form: struct}
  nvmlPRMCounterId_t: {form: enum}
  nvmlPRMCounterInput_v1_t: {form: struct}
  nvmlPRMCounterList_v1_t: {form: struct}
  nvmlPRMCounterValue_v1_t: {form: struct}
  nvmlPRMTLV_v1_t: {form: struct}
  nvmlProcessDetail_v1_t: {form: struct}
  nvmlProcessDetailList_t: {type: nvmlProcessDetailList_v1_t}
  nvmlProcessDetailList_v1_t: {form: struct}
  nvmlProcessesUtilizationInfo_t: {type: nvmlProcessesUtilizationInfo_v1_t}
  nvmlProcessesUtilizationInfo_v1_t: {form: struct}
  nvmlProcessInfo_t: {type: nvmlProcessInfo_v2_st}
  nvmlProcessInfo_v1_st: {form: struct}
  nvmlProcessInfo_v1_t: {type: nvmlProcessInfo_v1_st}
  nvmlProcessInfo_v2_st: {form: struct}
  nvmlProcessInfo_v2_t: {type: nvmlProcessInfo_v2_st}
  nvmlProcessUtilizationInfo_v1_t: {form: struct}
  nvmlProcessUtilizationSample_st: {form: struct}
  nvmlProcessUtilizationSample_t: {type: nvmlProcessUtilizationSample_st}
  nvmlPStates_enum: {form: enum}
  nvmlPstates_t: {type: nvmlPStates_enum}
  nvmlPSUInfo_st: {form: struct}
  nvmlPSUInfo_t: {type: nvmlPSUInfo_st}
  nvmlRepairStatus_t: {type: nvmlRepairStatus_v1_t}
  nvmlRepairStatus_v1_t: {form: struct}
  nvmlRestrictedAPI_enum: {form: enum}
  nvmlRestrictedAPI_t: {type: nvmlRestrictedAPI_enum}
  nvmlReturn_enum: {form: enum}
  nvmlReturn_t: {type: nvmlReturn_enum}
  nvmlRowRemapperHistogramValues_st: {form: struct}
  nvmlRowRemapperHistogramValues_t: {type: nvmlRowRemapperHistogramValues_st}
  nvmlRusdSettings_v1_t: {form: struct}
  nvmlSample_st: {form: struct}
  nvmlSample_t: {type: nvmlSample_st}
  nvmlSamplingType_enum: {form: enum}
  nvmlSamplingType_t: {type: nvmlSamplingType_enum}
  nvmlSystemConfComputeSettings_t: {type: nvmlSystemConfComputeSettings_v1_t}
  nvmlSystemConfComputeSettings_v1_t: {form: struct}
  nvmlSystemDriverBranchInfo_t: {type: nvmlSystemDriverBranchInfo_v1_t}
  nvmlSystemDriverBranchInfo_v1_t: {form: struct}
  nvmlSystemEventData_v1_t: {form: struct}
  nvmlSystemEventSet_st: {form: struct}
  nvmlSystemEventSet_t: {type: "nvmlSystemEventSet_st *"}
  nvmlSystemEventSetCreateRequest_t: {type: nvmlSystemEventSetCreateRequest_v1_t}
  nvmlSystemEventSetCreateRequest_v1_t: {form: struct}
  nvmlSystemEventSetFreeRequest_t: {type: nvmlSystemEventSetFreeRequest_v1_t}
  nvmlSystemEventSetFreeRequest_v1_t: {form: struct}
  nvmlSystemEventSetWaitRequest_t: {type: nvmlSystemEventSetWaitRequest_v1_t}
  nvmlSystemEventSetWaitRequest_v1_t: {form: struct}
  nvmlSystemRegisterEventRequest_t: {type: nvmlSystemRegisterEventRequest_v1_t}
  nvmlSystemRegisterEventRequest_v1_t: {form: struct}
  nvmlTemperature_t: {type: nvmlTemperature_v1_t}
  nvmlTemperature_v1_t: {form: struct}
  nvmlTemperatureSensors_enum: {form: enum}
  nvmlTemperatureSensors_t: {type: nvmlTemperatureSensors_enum}
  nvmlTemperatureThresholds_enum: {form: enum}
  nvmlTemperatureThresholds_t: {type: nvmlTemperatureThresholds_enum}
  nvmlThermalController_t: {form: enum}
  nvmlThermalTarget_t: {form: enum}
  nvmlUnit_st: {form: struct}
  nvmlUnit_t: {type: "nvmlUnit_st *"}
  nvmlUnitFanInfo_st: {form: struct}
  nvmlUnitFanInfo_t: {type: nvmlUnitFanInfo_st}
  nvmlUnitFanSpeeds_st: {form: struct}
  nvmlUnitFanSpeeds_t: {type: nvmlUnitFanSpeeds_st}
  nvmlUnitInfo_st: {form: struct}
  nvmlUnitInfo_t: {type: nvmlUnitInfo_st}
  nvmlUnrepairableMemoryStatus_v1_t: {form: struct}
  nvmlUtilization_st: {form: struct}
  nvmlUtilization_t: {type: nvmlUtilization_st}
  nvmlUUID_t: {type: nvmlUUID_v1_t}
  nvmlUUID_v1_t: {form: struct}
  nvmlUUIDType_t: {form: enum}
  nvmlUUIDValue_t: {form: union}
  nvmlValue_st: {form: union}
  nvmlValue_t: {type: nvmlValue_st}
  nvmlValueType_enum: {form: enum}
  nvmlValueType_t: {type: nvmlValueType_enum}
  nvmlVgpuCapability_enum: {form: enum}
  nvmlVgpuCapability_t: {type: nvmlVgpuCapability_enum}
  nvmlVgpuCreatablePlacementInfo_t: {type: nvmlVgpuCreatablePlacementInfo_v1_t}
  nvmlVgpuCreatablePlacementInfo_v1_t: {form: struct}
  nvmlVgpuDriverCapability_enum: {form: enum}
  nvmlVgpuDriverCapability_t: {type: nvmlVgpuDriverCapability_enum}
  nvmlVgpuGuestInfoState_enum: {form: enum}
  nvmlVgpuGuestInfoState_t: {type: nvmlVgpuGuestInfoState_enum}
  nvmlVgpuHeterogeneousMode_t: {type: nvmlVgpuHeterogeneousMode_v1_t}
  nvmlVgpuHeterogeneousMode_v1_t: {form: struct}
  nvmlVgpuInstance_t: {type: "unsigned int"}
  nvmlVgpuInstancesUtilizationInfo_t: {type: nvmlVgpuInstancesUtilizationInfo_v1_t}
  nvmlVgpuInstancesUtilizationInfo_v1_t: {form: struct}
  nvmlVgpuInstanceUtilizationInfo_v1_t: {form: struct}
  nvmlVgpuInstanceUtilizationSample_st: {form: struct}
  nvmlVgpuInstanceUtilizationSample_t: {type: nvmlVgpuInstanceUtilizationSample_st}
  nvmlVgpuLicenseExpiry_st: {form: struct}
  nvmlVgpuLicenseExpiry_t: {type: nvmlVgpuLicenseExpiry_st}
  nvmlVgpuLicenseInfo_st: {form: struct}
  nvmlVgpuLicenseInfo_t: {type: nvmlVgpuLicenseInfo_st}
  nvmlVgpuMetadata_st: {form: struct}
  nvmlVgpuMetadata_t: {type: nvmlVgpuMetadata_st}
  nvmlVgpuPgpuCompatibility_st: {form: struct}
  nvmlVgpuPgpuCompatibility_t: {type: nvmlVgpuPgpuCompatibility_st}
  nvmlVgpuPgpuCompatibilityLimitCode_enum: {form: enum}
  nvmlVgpuPgpuCompatibilityLimitCode_t: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum}
  nvmlVgpuPgpuMetadata_st: {form: struct}
  nvmlVgpuPgpuMetadata_t: {type: nvmlVgpuPgpuMetadata_st}
  nvmlVgpuPlacementId_t: {type: nvmlVgpuPlacementId_v1_t}
  nvmlVgpuPlacementId_v1_t: {form: struct}
  nvmlVgpuPlacementList_t: {type: nvmlVgpuPlacementList_v2_t}
  nvmlVgpuPlacementList_v1_t: {form: struct}
  nvmlVgpuPlacementList_v2_t: {form: struct}
  nvmlVgpuProcessesUtilizationInfo_t: {type: nvmlVgpuProcessesUtilizationInfo_v1_t}
  nvmlVgpuProcessesUtilizationInfo_v1_t: {form: struct}
  nvmlVgpuProcessUtilizationInfo_v1_t: {form: struct}
  nvmlVgpuProcessUtilizationSample_st: {form: struct}
  nvmlVgpuProcessUtilizationSample_t: {type: nvmlVgpuProcessUtilizationSample_st}
  nvmlVgpuRuntimeState_t: {type: nvmlVgpuRuntimeState_v1_t}
  nvmlVgpuRuntimeState_v1_t: {form: struct}
  nvmlVgpuSchedulerCapabilities_st: {form: struct}
  nvmlVgpuSchedulerCapabilities_t: {type: nvmlVgpuSchedulerCapabilities_st}
  nvmlVgpuSchedulerGetState_st: {form: struct}
  nvmlVgpuSchedulerGetState_t: {type: nvmlVgpuSchedulerGetState_st}
  nvmlVgpuSchedulerLog_st: {form: struct}
  nvmlVgpuSchedulerLog_t: {type: nvmlVgpuSchedulerLog_st}
  nvmlVgpuSchedulerLogEntries_st: {form: struct}
  nvmlVgpuSchedulerLogEntry_t: {type: nvmlVgpuSchedulerLogEntries_st}
  nvmlVgpuSchedulerLogInfo_t: {type: nvmlVgpuSchedulerLogInfo_v1_t}
  nvmlVgpuSchedulerLogInfo_v1_t: {form: struct}
  nvmlVgpuSchedulerParams_t: {form: union}
  nvmlVgpuSchedulerSetParams_t: {form: union}
  nvmlVgpuSchedulerSetState_st: {form: struct}
  nvmlVgpuSchedulerSetState_t: {type: nvmlVgpuSchedulerSetState_st}
  nvmlVgpuSchedulerState_t: {type: nvmlVgpuSchedulerState_v1_t}
  nvmlVgpuSchedulerState_v1_t: {form: struct}
  nvmlVgpuSchedulerStateInfo_t: {type: nvmlVgpuSchedulerStateInfo_v1_t}
  nvmlVgpuSchedulerStateInfo_v1_t: {form: struct}
  nvmlVgpuTypeBar1Info_t: {type: nvmlVgpuTypeBar1Info_v1_t}
  nvmlVgpuTypeBar1Info_v1_t: {form: struct}
  nvmlVgpuTypeId_t: {type: "unsigned int"}
  nvmlVgpuTypeIdInfo_t: {type: nvmlVgpuTypeIdInfo_v1_t}
  nvmlVgpuTypeIdInfo_v1_t: {form: struct}
  nvmlVgpuTypeMaxInstance_t: {type: nvmlVgpuTypeMaxInstance_v1_t}
  nvmlVgpuTypeMaxInstance_v1_t: {form: struct}
  nvmlVgpuVersion_st: {form: struct}
  nvmlVgpuVersion_t: {type: nvmlVgpuVersion_st}
  nvmlVgpuVmCompatibility_enum: {form: enum}
  nvmlVgpuVmCompatibility_t: {type: nvmlVgpuVmCompatibility_enum}
  nvmlVgpuVmIdType: {form: enum}
  nvmlVgpuVmIdType_t: {type: nvmlVgpuVmIdType}
  nvmlViolationTime_st: {form: struct}
  nvmlViolationTime_t: {type: nvmlViolationTime_st}
  nvmlWorkloadPowerProfileCurrentProfiles_t: {type: nvmlWorkloadPowerProfileCurrentProfiles_v1_t}
  nvmlWorkloadPowerProfileCurrentProfiles_v1_t: {form: struct}
  nvmlWorkloadPowerProfileInfo_t: {type: nvmlWorkloadPowerProfileInfo_v1_t}
  nvmlWorkloadPowerProfileInfo_v1_t: {form: struct}
  nvmlWorkloadPowerProfileProfilesInfo_t: {type: nvmlWorkloadPowerProfileProfilesInfo_v1_t}
  nvmlWorkloadPowerProfileProfilesInfo_v1_t: {form: struct}
  nvmlWorkloadPowerProfileRequestedProfiles_t: {type: nvmlWorkloadPowerProfileRequestedProfiles_v1_t}
  nvmlWorkloadPowerProfileRequestedProfiles_v1_t: {form: struct}
  nvmlWorkloadPowerProfileUpdateProfiles_v1_t: {form: struct}

constants:
  NVML_255_MASK_BITS_PER_ELEM: {value: 32}
  NVML_255_MASK_NUM_ELEMS: {value: 8}
  NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED: {value: 0}
  NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED: {value: 1}
  NVML_AFFINITY_SCOPE_NODE: {value: 0}
  NVML_AFFINITY_SCOPE_SOCKET: {value: 1}
  NVML_API_VERSION: {value: 13}
  NVML_BUS_TYPE_AGP: {value: 4}
  NVML_BUS_TYPE_FPCI: {value: 3}
  NVML_BUS_TYPE_PCI: {value: 1}
  NVML_BUS_TYPE_PCIE: {value: 2}
  NVML_BUS_TYPE_UNKNOWN: {value: 0}
  NVML_C2C_POWER_STATE_FULL_POWER: {value: 0}
  NVML_C2C_POWER_STATE_LOW_POWER: {value: 1}
  NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE: {value: 0}
  NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE: {value: 1}
  NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT: {value: 0}
  NVML_CC_CEC_ATTESTATION_REPORT_PRESENT: {value: 1}
  NVML_CC_GPU_ATTESTATION_REPORT_SIZE: {value: 8192}
  NVML_CC_GPU_CEC_ATTESTATION_REPORT_SIZE: {value: 4096}
  NVML_CC_GPU_CEC_NONCE_SIZE: {value: 32}
  NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX: {value: 65}
  NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN: {value: 50}
  NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV: {value: 1}
  NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP: {value: 3}
  NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM: {value: 4}
  NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX: {value: 2}
  NVML_CC_SYSTEM_CPU_CAPS_NONE: {value: 0}
  NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF: {value: 0}
  NVML_CC_SYSTEM_DEVTOOLS_MODE_ON: {value: 1}
  NVML_CC_SYSTEM_ENVIRONMENT_PROD: {value: 2}
  NVML_CC_SYSTEM_ENVIRONMENT_SIM: {value: 1}
  NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE: {value: 0}
  NVML_CC_SYSTEM_FEATURE_DISABLED: {value: 0}
  NVML_CC_SYSTEM_FEATURE_ENABLED: {value: 1}
  NVML_CC_SYSTEM_GPUS_CC_CAPABLE: {value: 1}
  NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE: {value: 0}
  NVML_CC_SYSTEM_MULTIGPU_NONE: {value: 0}
  NVML_CC_SYSTEM_MULTIGPU_NVLE: {value: 2}
  NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE: {value: 1}
  NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT: {value: 1}
  NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED: {value: 0}
  NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE: {value: 0}
  NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1: {value: 7}
  NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE: {value: 1}
  NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE: {value: 2}
  NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE: {value: 3}
  NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE: {value: 6}
  NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE: {value: 4}
  NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE: {value: 5}
  NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX: {value: 1}
  NVML_COMPUTE_INSTANCE_PROFILE_COUNT: {value: 8}
  NVML_DEVICE_ARCH_ADA: {value: 8}
  NVML_DEVICE_ARCH_AMPERE: {value: 7}
  NVML_DEVICE_ARCH_BLACKWELL: {value: 10}
  NVML_DEVICE_ARCH_HOPPER: {value: 9}
  NVML_DEVICE_ARCH_KEPLER: {value: 2}
  NVML_DEVICE_ARCH_MAXWELL: {value: 3}
  NVML_DEVICE_ARCH_PASCAL: {value: 4}
  NVML_DEVICE_ARCH_TURING: {value: 6}
  NVML_DEVICE_ARCH_UNKNOWN: {value: 4294967295}
  NVML_DEVICE_ARCH_VOLTA: {value: 5}
  NVML_DEVICE_HOSTNAME_BUFFER_SIZE: {value: 64}
  NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE: {value: 16}
  NVML_DEVICE_MIG_DISABLE: {value: 0}
  NVML_DEVICE_MIG_ENABLE: {value: 1}
  NVML_DEVICE_NAME_BUFFER_SIZE: {value: 64}
  NVML_DEVICE_NAME_V2_BUFFER_SIZE: {value: 96}
  NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: {value: 80}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: {value: 32}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE: {value: 16}
  NVML_DEVICE_SERIAL_BUFFER_SIZE: {value: 30}
  NVML_DEVICE_UUID_ASCII_LEN: {value: 41}
  NVML_DEVICE_UUID_BINARY_LEN: {value: 16}
  NVML_DEVICE_UUID_BUFFER_SIZE: {value: 80}
  NVML_DEVICE_UUID_V2_BUFFER_SIZE: {value: 96}
  NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE: {value: 32}
  NVML_DEV_CAP_EGM: {value: 1}
  NVML_FAN_POLICY_MANUAL: {value: 1}
  NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW: {value: 0}
  NVML_FI_DEV_C2C_LINK_COUNT: {value: 170}
  NVML_FI_DEV_C2C_LINK_ERROR_INTR: {value: 231}
  NVML_FI_DEV_C2C_LINK_ERROR_REPLAY: {value: 232}
  NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B: {value: 233}
  NVML_FI_DEV_C2C_LINK_GET_MAX_BW: {value: 172}
  NVML_FI_DEV_C2C_LINK_GET_STATUS: {value: 171}
  NVML_FI_DEV_C2C_LINK_POWER_STATE: {value: 234}
  NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN: {value: 271}
  NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN: {value: 270}
  NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP: {value: 74}
  NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN: {value: 269}
  NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST: {value: 76}
  NVML_FI_DEV_DRAIN_AND_RESET_STATUS: {value: 227}
  NVML_FI_DEV_ECC_CURRENT: {value: 1}
  NVML_FI_DEV_ECC_DBE_AGG_CBU: {value: 28}
  NVML_FI_DEV_ECC_DBE_AGG_DEV: {value: 23}
  NVML_FI_DEV_ECC_DBE_AGG_L1: {value: 19}
  NVML_FI_DEV_ECC_DBE_AGG_L2: {value: 21}
  NVML_FI_DEV_ECC_DBE_AGG_REG: {value: 25}
  NVML_FI_DEV_ECC_DBE_AGG_TEX: {value: 27}
  NVML_FI_DEV_ECC_DBE_AGG_TOTAL: {value: 6}
  NVML_FI_DEV_ECC_DBE_VOL_CBU: {value: 17}
  NVML_FI_DEV_ECC_DBE_VOL_DEV: {value: 12}
  NVML_FI_DEV_ECC_DBE_VOL_L1: {value: 8}
  NVML_FI_DEV_ECC_DBE_VOL_L2: {value: 10}
  NVML_FI_DEV_ECC_DBE_VOL_REG: {value: 14}
  NVML_FI_DEV_ECC_DBE_VOL_TEX: {value: 16}
  NVML_FI_DEV_ECC_DBE_VOL_TOTAL: {value: 4}
  NVML_FI_DEV_ECC_PENDING: {value: 2}
  NVML_FI_DEV_ECC_SBE_AGG_DEV: {value: 22}
  NVML_FI_DEV_ECC_SBE_AGG_L1: {value: 18}
  NVML_FI_DEV_ECC_SBE_AGG_L2: {value: 20}
  NVML_FI_DEV_ECC_SBE_AGG_REG: {value: 24}
  NVML_FI_DEV_ECC_SBE_AGG_TEX: {value: 26}
  NVML_FI_DEV_ECC_SBE_AGG_TOTAL: {value: 5}
  NVML_FI_DEV_ECC_SBE_VOL_DEV: {value: 11}
  NVML_FI_DEV_ECC_SBE_VOL_L1: {value: 7}
  NVML_FI_DEV_ECC_SBE_VOL_L2: {value: 9}
  NVML_FI_DEV_ECC_SBE_VOL_REG: {value: 13}
  NVML_FI_DEV_ECC_SBE_VOL_TEX: {value: 15}
  NVML_FI_DEV_ECC_SBE_VOL_TOTAL: {value: 3}
  NVML_FI_DEV_EDPP_MULTIPLIER: {value: 274}
  NVML_FI_DEV_ENERGY: {value: 191}
  NVML_FI_DEV_GET_GPU_RECOVERY_ACTION: {value: 230}
  NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE: {value: 199}
  NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED: {value: 184}
  NVML_FI_DEV_MEMORY_TEMP: {value: 82}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0: {value: 60}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1: {value: 61}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10: {value: 124}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11: {value: 125}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2: {value: 62}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3: {value: 63}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4: {value: 64}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5: {value: 65}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6: {value: 120}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7: {value: 121}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8: {value: 122}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9: {value: 123}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL: {value: 66}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0: {value: 67}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1: {value: 68}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10: {value: 130}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11: {value: 131}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2: {value: 69}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3: {value: 70}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4: {value: 71}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5: {value: 72}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6: {value: 126}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7: {value: 127}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8: {value: 128}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9: {value: 129}
  NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL: {value: 73}
  NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS: {value: 207}
  NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER: {value: 220}
  NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS: {value: 219}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0: {value: 235}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1: {value: 236}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10: {value: 245}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11: {value: 246}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12: {value: 247}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13: {value: 248}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14: {value: 249}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15: {value: 250}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2: {value: 237}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3: {value: 238}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4: {value: 239}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5: {value: 240}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6: {value: 241}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7: {value: 242}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8: {value: 243}
  NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9: {value: 244}
  NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS: {value: 215}
  NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS: {value: 214}
  NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS: {value: 213}
  NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS: {value: 211}
  NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS: {value: 206}
  NVML_FI_DEV_NVLINK_COUNT_RAW_BER: {value: 218}
  NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0: {value: 216}
  NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1: {value: 217}
  NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES: {value: 204}
  NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS: {value: 208}
  NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS: {value: 210}
  NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS: {value: 203}
  NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS: {value: 209}
  NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER: {value: 222}
  NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS: {value: 221}
  NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED: {value: 205}
  NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES: {value: 202}
  NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS: {value: 212}
  NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS: {value: 201}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0: {value: 39}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1: {value: 40}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10: {value: 106}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11: {value: 107}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2: {value: 41}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3: {value: 42}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4: {value: 43}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5: {value: 44}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6: {value: 102}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7: {value: 103}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8: {value: 104}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9: {value: 105}
  NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL: {value: 45}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0: {value: 32}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1: {value: 33}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10: {value: 100}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11: {value: 101}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2: {value: 34}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3: {value: 35}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4: {value: 36}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5: {value: 37}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6: {value: 96}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7: {value: 97}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8: {value: 98}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9: {value: 99}
  NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL: {value: 38}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0: {value: 148}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1: {value: 149}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10: {value: 158}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11: {value: 159}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2: {value: 150}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3: {value: 151}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4: {value: 152}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5: {value: 153}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6: {value: 154}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7: {value: 155}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8: {value: 156}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9: {value: 157}
  NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL: {value: 160}
  NVML_FI_DEV_NVLINK_ERROR_DL_CRC: {value: 163}
  NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY: {value: 162}
  NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY: {value: 161}
  NVML_FI_DEV_NVLINK_GET_POWER_STATE: {value: 167}
  NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD: {value: 168}
  NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX: {value: 200}
  NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN: {value: 223}
  NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED: {value: 225}
  NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS: {value: 224}
  NVML_FI_DEV_NVLINK_GET_SPEED: {value: 164}
  NVML_FI_DEV_NVLINK_GET_STATE: {value: 165}
  NVML_FI_DEV_NVLINK_GET_VERSION: {value: 166}
  NVML_FI_DEV_NVLINK_LINK_COUNT: {value: 91}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0: {value: 53}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1: {value: 54}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10: {value: 118}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11: {value: 119}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2: {value: 55}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3: {value: 56}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4: {value: 57}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5: {value: 58}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6: {value: 114}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7: {value: 115}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8: {value: 116}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9: {value: 117}
  NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL: {value: 59}
  NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID: {value: 146}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0: {value: 46}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1: {value: 47}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10: {value: 112}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11: {value: 113}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2: {value: 48}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3: {value: 49}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4: {value: 50}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5: {value: 51}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6: {value: 108}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7: {value: 109}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8: {value: 110}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9: {value: 111}
  NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL: {value: 52}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON: {value: 90}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L0: {value: 84}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L1: {value: 85}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L10: {value: 136}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L11: {value: 137}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L2: {value: 86}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L3: {value: 87}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L4: {value: 88}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L5: {value: 89}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L6: {value: 132}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L7: {value: 133}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L8: {value: 134}
  NVML_FI_DEV_NVLINK_SPEED_MBPS_L9: {value: 135}
  NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX: {value: 139}
  NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX: {value: 138}
  NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX: {value: 141}
  NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX: {value: 140}
  NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT: {value: 147}
  NVML_FI_DEV_PCIE_COUNT_BAD_DLLP: {value: 178}
  NVML_FI_DEV_PCIE_COUNT_BAD_TLP: {value: 176}
  NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS: {value: 173}
  NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR: {value: 180}
  NVML_FI_DEV_PCIE_COUNT_LANE_ERROR: {value: 183}
  NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR: {value: 182}
  NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED: {value: 174}
  NVML_FI_DEV_PCIE_COUNT_NAKS_SENT: {value: 177}
  NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR: {value: 179}
  NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR: {value: 175}
  NVML_FI_DEV_PCIE_COUNT_RX_BYTES: {value: 198}
  NVML_FI_DEV_PCIE_COUNT_TX_BYTES: {value: 197}
  NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ: {value: 181}
  NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK: {value: 229}
  NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER: {value: 169}
  NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK: {value: 228}
  NVML_FI_DEV_PCIE_REPLAY_COUNTER: {value: 94}
  NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER: {value: 95}
  NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT: {value: 77}
  NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION: {value: 78}
  NVML_FI_DEV_PERF_POLICY_POWER: {value: 74}
  NVML_FI_DEV_PERF_POLICY_RELIABILITY: {value: 79}
  NVML_FI_DEV_PERF_POLICY_SYNC_BOOST: {value: 76}
  NVML_FI_DEV_PERF_POLICY_THERMAL: {value: 75}
  NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS: {value: 80}
  NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS: {value: 81}
  NVML_FI_DEV_POWER_AVERAGE: {value: 185}
  NVML_FI_DEV_POWER_CURRENT_LIMIT: {value: 190}
  NVML_FI_DEV_POWER_DEFAULT_LIMIT: {value: 189}
  NVML_FI_DEV_POWER_INSTANT: {value: 186}
  NVML_FI_DEV_POWER_MAX_LIMIT: {value: 188}
  NVML_FI_DEV_POWER_MIN_LIMIT: {value: 187}
  NVML_FI_DEV_POWER_REQUESTED_LIMIT: {value: 192}
  NVML_FI_DEV_POWER_SYNC_BALANCING_AF: {value: 273}
  NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ: {value: 272}
  NVML_FI_DEV_REMAPPED_COR: {value: 142}
  NVML_FI_DEV_REMAPPED_FAILURE: {value: 145}
  NVML_FI_DEV_REMAPPED_PENDING: {value: 144}
  NVML_FI_DEV_REMAPPED_UNC: {value: 143}
  NVML_FI_DEV_RESET_STATUS: {value: 226}
  NVML_FI_DEV_RETIRED_DBE: {value: 30}
  NVML_FI_DEV_RETIRED_PENDING: {value: 31}
  NVML_FI_DEV_RETIRED_PENDING_DBE: {value: 93}
  NVML_FI_DEV_RETIRED_PENDING_SBE: {value: 92}
  NVML_FI_DEV_RETIRED_SBE: {value: 29}
  NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT: {value: 196}
  NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT: {value: 195}
  NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT: {value: 193}
  NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT: {value: 194}
  NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION: {value: 83}
  NVML_FI_MAX: {value: 289}
  NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE: {value: 264}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR: {value: 265}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET: {value: 288}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT: {value: 286}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT: {value: 287}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL: {value: 268}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE: {value: 267}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE: {value: 266}
  NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR: {value: 285}
  NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL: {value: 254}
  NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR: {value: 255}
  NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED: {value: 280}
  NVML_FI_PWR_SMOOTHING_ENABLED: {value: 251}
  NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING: {value: 258}
  NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED: {value: 253}
  NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES: {value: 259}
  NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING: {value: 256}
  NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING: {value: 257}
  NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET: {value: 277}
  NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT: {value: 278}
  NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR: {value: 275}
  NVML_FI_PWR_SMOOTHING_PRIV_LVL: {value: 252}
  NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR: {value: 260}
  NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET: {value: 284}
  NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT: {value: 282}
  NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT: {value: 283}
  NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL: {value: 263}
  NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE: {value: 262}
  NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE: {value: 261}
  NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR: {value: 281}
  NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR: {value: 276}
  NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER: {value: 279}
  NVML_GPM_METRICS_GET_VERSION: {value: 1}
  NVML_GPM_SUPPORT_VERSION: {value: 1}
  NVML_GPU_ATTESTATION_CERT_CHAIN_SIZE: {value: 5120}
  NVML_GPU_CERT_CHAIN_SIZE: {value: 4096}
  NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE: {value: 1}
  NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE: {value: 1}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW: {value: 6}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN: {value: 3}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS: {value: 5}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION: {value: 7}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE: {value: 1}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION: {value: 4}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE: {value: 1}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE: {value: 1}
  NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY: {value: 6}
  NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW: {value: 0}
  NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION: {value: 8}
  NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY: {value: 2}
  NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY: {value: 4}
  NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY: {value: 3}
  NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW: {value: 3}
  NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION: {value: 15}
  NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY: {value: 3}
  NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY: {value: 3}
  NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY: {value: 1}
  NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY: {value: 3}
  NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY: {value: 2}
  NVML_GPU_FABRIC_STATE_COMPLETED: {value: 3}
  NVML_GPU_FABRIC_STATE_IN_PROGRESS: {value: 2}
  NVML_GPU_FABRIC_STATE_NOT_STARTED: {value: 1}
  NVML_GPU_FABRIC_STATE_NOT_SUPPORTED: {value: 0}
  NVML_GPU_FABRIC_UUID_LEN: {value: 16}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE: {value: 0}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME: {value: 15}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX: {value: 10}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME: {value: 13}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1: {value: 7}
  NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2: {value: 9}
  NVML_GPU_INSTANCE_PROFILE_2_SLICE: {value: 1}
  NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME: {value: 16}
  NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX: {value: 11}
  NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME: {value: 14}
  NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1: {value: 8}
  NVML_GPU_INSTANCE_PROFILE_3_SLICE: {value: 2}
  NVML_GPU_INSTANCE_PROFILE_4_SLICE: {value: 3}
  NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX: {value: 12}
  NVML_GPU_INSTANCE_PROFILE_6_SLICE: {value: 6}
  NVML_GPU_INSTANCE_PROFILE_7_SLICE: {value: 4}
  NVML_GPU_INSTANCE_PROFILE_8_SLICE: {value: 5}
  NVML_GPU_INSTANCE_PROFILE_CAPS_GFX: {value: 2}
  NVML_GPU_INSTANCE_PROFILE_CAPS_P2P: {value: 1}
  NVML_GPU_INSTANCE_PROFILE_COUNT: {value: 17}
  NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P: {value: 1}
  NVML_GRID_LICENSE_BUFFER_SIZE: {value: 128}
  NVML_GRID_LICENSE_EXPIRY_INVALID: {value: 1}
  NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE: {value: 3}
  NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE: {value: 0}
  NVML_GRID_LICENSE_EXPIRY_PERMANENT: {value: 4}
  NVML_GRID_LICENSE_EXPIRY_VALID: {value: 2}
  NVML_GRID_LICENSE_FEATURE_MAX_COUNT: {value: 3}
  NVML_GRID_LICENSE_STATE_LICENSED: {value: 5}
  NVML_GRID_LICENSE_STATE_UNINITIALIZED: {value: 1}
  NVML_GRID_LICENSE_STATE_UNKNOWN: {value: 0}
  NVML_GRID_LICENSE_STATE_UNLICENSED: {value: 4}
  NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED: {value: 3}
  NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED: {value: 2}
  NVML_GSP_FIRMWARE_VERSION_BUF_SIZE: {value: 64}
  NVML_INIT_FLAG_FORCE_INIT: {value: 4}
  NVML_INIT_FLAG_NO_ATTACH: {value: 2}
  NVML_INIT_FLAG_NO_GPUS: {value: 1}
  NVML_INVALID_VGPU_PLACEMENT_ID: {value: 65535}
  NVML_MAX_GPU_PERF_PSTATES: {value: 16}
  NVML_MAX_GPU_UTILIZATIONS: {value: 8}
  NVML_MAX_PHYSICAL_BRIDGE: {value: 128}
  NVML_MAX_THERMAL_SENSORS_PER_GPU: {value: 3}
  NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE: {value: 8}
  NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT: {value: 4}
  NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT: {value: 16}
  NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED: {value: 2}
  NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED: {value: 1}
  NVML_NVLINK_BER_EXP_SHIFT: {value: 0}
  NVML_NVLINK_BER_EXP_WIDTH: {value: 255}
  NVML_NVLINK_BER_MANTISSA_SHIFT: {value: 8}
  NVML_NVLINK_BER_MANTISSA_WIDTH: {value: 15}
  NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE: {value: 1}
  NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR: {value: 2}
  NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN: {value: 4}
  NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN: {value: 5}
  NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY: {value: 3}
  NVML_NVLINK_FIRMWARE_VERSION_LENGTH: {value: 100}
  NVML_NVLINK_LOW_POWER_THRESHOLD_DEFAULT: {value: 4294967295}
  NVML_NVLINK_LOW_POWER_THRESHOLD_MAX: {value: 8191}
  NVML_NVLINK_LOW_POWER_THRESHOLD_MIN: {value: 1}
  NVML_NVLINK_LOW_POWER_THRESHOLD_RESET: {value: 4294967295}
  NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_100US: {value: 0}
  NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_50US: {value: 1}
  NVML_NVLINK_MAX_LINKS: {value: 18}
  NVML_NVLINK_POWER_STATE_HIGH_SPEED: {value: 0}
  NVML_NVLINK_POWER_STATE_LOW: {value: 1}
  NVML_NVLINK_STATE_ACTIVE: {value: 1}
  NVML_NVLINK_STATE_INACTIVE: {value: 0}
  NVML_NVLINK_STATE_SLEEP: {value: 2}
  NVML_NVLINK_TOTAL_SUPPORTED_BW_MODES: {value: 23}
  NVML_PCIE_ATOMICS_CAP_CAS128: {value: 64}
  NVML_PCIE_ATOMICS_CAP_CAS32: {value: 16}
  NVML_PCIE_ATOMICS_CAP_CAS64: {value: 32}
  NVML_PCIE_ATOMICS_CAP_FETCHADD32: {value: 1}
  NVML_PCIE_ATOMICS_CAP_FETCHADD64: {value: 2}
  NVML_PCIE_ATOMICS_CAP_SWAP32: {value: 4}
  NVML_PCIE_ATOMICS_CAP_SWAP64: {value: 8}
  NVML_PCIE_ATOMICS_OPS_MAX: {value: 7}
  NVML_PCIE_LINK_MAX_SPEED_16000MBPS: {value: 4}
  NVML_PCIE_LINK_MAX_SPEED_2500MBPS: {value: 1}
  NVML_PCIE_LINK_MAX_SPEED_32000MBPS: {value: 5}
  NVML_PCIE_LINK_MAX_SPEED_5000MBPS: {value: 2}
  NVML_PCIE_LINK_MAX_SPEED_64000MBPS: {value: 6}
  NVML_PCIE_LINK_MAX_SPEED_8000MBPS: {value: 3}
  NVML_PCIE_LINK_MAX_SPEED_INVALID: {value: 0}
  NVML_PERF_MODES_BUFFER_SIZE: {value: 2048}
  NVML_POWER_MIZER_MODE_ADAPTIVE: {value: 0}
  NVML_POWER_MIZER_MODE_AUTO: {value: 2}
  NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE: {value: 3}
  NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE: {value: 1}
  NVML_POWER_SCOPE_GPU: {value: 0}
  NVML_POWER_SCOPE_MEMORY: {value: 2}
  NVML_POWER_SCOPE_MODULE: {value: 1}
  NVML_POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET: {value: 4294967295}
  NVML_POWER_SMOOTHING_MAX_NUM_PROFILES: {value: 5}
  NVML_POWER_SMOOTHING_NUM_PROFILE_PARAMS: {value: 8}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR: {value: 0}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET: {value: 7}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT: {value: 5}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT: {value: 6}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS: {value: 3}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE: {value: 2}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE: {value: 1}
  NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR: {value: 4}
  NVML_POWER_SOURCE_AC: {value: 0}
  NVML_POWER_SOURCE_BATTERY: {value: 1}
  NVML_POWER_SOURCE_UNDERSIZED: {value: 2}
  NVML_PRM_DATA_MAX_SIZE: {value: 496}
  NVML_RUSD_POLL_ALL: {value: 18446744073709551615}
  NVML_RUSD_POLL_CLOCK: {value: 1}
  NVML_RUSD_POLL_FAN: {value: 64}
  NVML_RUSD_POLL_MEMORY: {value: 4}
  NVML_RUSD_POLL_NONE: {value: 0}
  NVML_RUSD_POLL_PCI: {value: 32}
  NVML_RUSD_POLL_PERF: {value: 2}
  NVML_RUSD_POLL_POWER: {value: 8}
  NVML_RUSD_POLL_PROC_UTIL: {value: 128}
  NVML_RUSD_POLL_THERMAL: {value: 16}
  NVML_SCHEDULER_SW_MAX_LOG_ENTRIES: {value: 200}
  NVML_SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT: {value: 3}
  NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: {value: 80}
  NVML_SYSTEM_NVML_VERSION_BUFFER_SIZE: {value: 80}
  NVML_VALUE_NOT_AVAILABLE: {value: -1}
  NVML_VGPU_NAME_BUFFER_SIZE: {value: 64}
  NVML_VGPU_PGPU_HETEROGENEOUS_MODE: {value: 0}
  NVML_VGPU_PGPU_HOMOGENEOUS_MODE: {value: 1}
  NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO: {value: 0}
  NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES: {value: 1}
  NVML_VGPU_SCHEDULER_ARR_DEFAULT: {value: 0}
  NVML_VGPU_SCHEDULER_ARR_DISABLE: {value: 1}
  NVML_VGPU_SCHEDULER_ARR_ENABLE: {value: 2}
  NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS: {value: 1}
  NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT: {value: 1}
  NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE: {value: 2}
  NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE: {value: 3}
  NVML_VGPU_SCHEDULER_POLICY_UNKNOWN: {value: 0}
  NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_NO: {value: 0}
  NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_YES: {value: 1}
  NVML_WORKLOAD_POWER_MAX_PROFILES: {value: 255}
  nvmlClocksEventReasonAll: {value: 511}
  nvmlClocksEventReasonApplicationsClocksSetting: {value: 2}
  nvmlClocksEventReasonDisplayClockSetting: {value: 256}
  nvmlClocksEventReasonGpuIdle: {value: 1}
  nvmlClocksEventReasonNone: {value: 0}
  nvmlClocksEventReasonSwPowerCap: {value: 4}
  nvmlClocksEventReasonSwThermalSlowdown: {value: 32}
  nvmlClocksEventReasonSyncBoost: {value: 16}
  nvmlClocksThrottleReasonAll: {value: 511}
  nvmlClocksThrottleReasonApplicationsClocksSetting: {value: 2}
  nvmlClocksThrottleReasonDisplayClockSetting: {value: 256}
  nvmlClocksThrottleReasonGpuIdle: {value: 1}
  nvmlClocksThrottleReasonHwPowerBrakeSlowdown: {value: 128}
  nvmlClocksThrottleReasonHwSlowdown: {value: 8}
  nvmlClocksThrottleReasonHwThermalSlowdown: {value: 64}
  nvmlClocksThrottleReasonNone: {value: 0}
  nvmlClocksThrottleReasonSwPowerCap: {value: 4}
  nvmlClocksThrottleReasonSwThermalSlowdown: {value: 32}
  nvmlClocksThrottleReasonSyncBoost: {value: 16}
  nvmlClocksThrottleReasonUserDefinedClocks: {value: 2}
  nvmlEventMigConfigChange: {value: 256}
  nvmlEventTypeAll: {value: 65439}
  nvmlEventTypeClock: {value: 16}
  nvmlEventTypeDoubleBitEccError: {value: 2}
  nvmlEventTypeDramRetirementEvent: {value: 1024}
  nvmlEventTypeDramRetirementFailure: {value: 2048}
  nvmlEventTypeFatalPoisonError: {value: 8192}
  nvmlEventTypeGpuRecoveryAction: {value: 32768}
  nvmlEventTypeGpuUnavailableError: {value: 16384}
  nvmlEventTypeNonFatalPoisonError: {value: 4096}
  nvmlEventTypeNone: {value: 0}
  nvmlEventTypePState: {value: 4}
  nvmlEventTypePowerSourceChange: {value: 128}
  nvmlEventTypeSingleBitEccError: {value: 1}
  nvmlEventTypeSingleBitEccErrorStorm: {value: 512}
  nvmlEventTypeXidCriticalError: {value: 8}
  nvmlFlagDefault: {value: 0}
  nvmlFlagForce: {value: 1}
  nvmlSystemEventTypeCount: {value: 2}
  nvmlSystemEventTypeGpuDriverBind: {value: 2}
  nvmlSystemEventTypeGpuDriverUnbind: {value: 1}
  NVML_BRAND_UNKNOWN: {type: nvmlBrandType_enum, value: 0}
  NVML_BRAND_QUADRO: {type: nvmlBrandType_enum, value: 1}
  NVML_BRAND_TESLA: {type: nvmlBrandType_enum, value: 2}
  NVML_BRAND_NVS: {type: nvmlBrandType_enum, value: 3}
  NVML_BRAND_GRID: {type: nvmlBrandType_enum, value: 4}
  NVML_BRAND_GEFORCE: {type: nvmlBrandType_enum, value: 5}
  NVML_BRAND_TITAN: {type: nvmlBrandType_enum, value: 6}
  NVML_BRAND_NVIDIA_VAPPS: {type: nvmlBrandType_enum, value: 7}
  NVML_BRAND_NVIDIA_VPC: {type: nvmlBrandType_enum, value: 8}
  NVML_BRAND_NVIDIA_VCS: {type: nvmlBrandType_enum, value: 9}
  NVML_BRAND_NVIDIA_VWS: {type: nvmlBrandType_enum, value: 10}
  NVML_BRAND_NVIDIA_CLOUD_GAMING: {type: nvmlBrandType_enum, value: 11}
  NVML_BRAND_NVIDIA_VGAMING: {type: nvmlBrandType_enum, value: 11}
  NVML_BRAND_QUADRO_RTX: {type: nvmlBrandType_enum, value: 12}
  NVML_BRAND_NVIDIA_RTX: {type: nvmlBrandType_enum, value: 13}
  NVML_BRAND_NVIDIA: {type: nvmlBrandType_enum, value: 14}
  NVML_BRAND_GEFORCE_RTX: {type: nvmlBrandType_enum, value: 15}
  NVML_BRAND_TITAN_RTX: {type: nvmlBrandType_enum, value: 16}
  NVML_BRAND_COUNT: {type: nvmlBrandType_enum, value: 18}
  NVML_BRIDGE_CHIP_PLX: {type: nvmlBridgeChipType_enum, value: 0}
  NVML_BRIDGE_CHIP_BRO4: {type: nvmlBridgeChipType_enum, value: 1}
  NVML_CLOCK_ID_CURRENT: {type: nvmlClockId_enum, value: 0}
  NVML_CLOCK_ID_APP_CLOCK_TARGET: {type: nvmlClockId_enum, value: 1}
  NVML_CLOCK_ID_APP_CLOCK_DEFAULT: {type: nvmlClockId_enum, value: 2}
  NVML_CLOCK_ID_CUSTOMER_BOOST_MAX: {type: nvmlClockId_enum, value: 3}
  NVML_CLOCK_ID_COUNT: {type: nvmlClockId_enum, value: 4}
  NVML_CLOCK_LIMIT_ID_RANGE_START: {type: nvmlClockLimitId_enum, value: 4294967040}
  NVML_CLOCK_LIMIT_ID_TDP: {type: nvmlClockLimitId_enum, value: 4294967041}
  NVML_CLOCK_LIMIT_ID_UNLIMITED: {type: nvmlClockLimitId_enum, value: 4294967042}
  NVML_CLOCK_GRAPHICS: {type: nvmlClockType_enum, value: 0}
  NVML_CLOCK_SM: {type: nvmlClockType_enum, value: 1}
  NVML_CLOCK_MEM: {type: nvmlClockType_enum, value: 2}
  NVML_CLOCK_VIDEO: {type: nvmlClockType_enum, value: 3}
  NVML_CLOCK_COUNT: {type: nvmlClockType_enum, value: 4}
  NVML_COMPUTEMODE_DEFAULT: {type: nvmlComputeMode_enum, value: 0}
  NVML_COMPUTEMODE_EXCLUSIVE_THREAD: {type: nvmlComputeMode_enum, value: 1}
  NVML_COMPUTEMODE_PROHIBITED: {type: nvmlComputeMode_enum, value: 2}
  NVML_COMPUTEMODE_EXCLUSIVE_PROCESS: {type: nvmlComputeMode_enum, value: 3}
  NVML_COMPUTEMODE_COUNT: {type: nvmlComputeMode_enum, value: 4}
  NVML_THERMAL_COOLER_SIGNAL_NONE: {type: nvmlCoolerControl_enum, value: 0}
  NVML_THERMAL_COOLER_SIGNAL_TOGGLE: {type: nvmlCoolerControl_enum, value: 1}
  NVML_THERMAL_COOLER_SIGNAL_VARIABLE: {type: nvmlCoolerControl_enum, value: 2}
  NVML_THERMAL_COOLER_SIGNAL_COUNT: {type: nvmlCoolerControl_enum, value: 3}
  NVML_THERMAL_COOLER_TARGET_NONE: {type: nvmlCoolerTarget_enum, value: 1}
  NVML_THERMAL_COOLER_TARGET_GPU: {type: nvmlCoolerTarget_enum, value: 2}
  NVML_THERMAL_COOLER_TARGET_MEMORY: {type: nvmlCoolerTarget_enum, value: 4}
  NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY: {type: nvmlCoolerTarget_enum, value: 8}
  NVML_THERMAL_COOLER_TARGET_GPU_RELATED: {type: nvmlCoolerTarget_enum, value: 14}
  NVML_DETACH_GPU_KEEP: {type: nvmlDetachGpuState_enum, value: 0}
  NVML_DETACH_GPU_REMOVE: {type: nvmlDetachGpuState_enum, value: 1}
  NVML_DEVICE_ADDRESSING_MODE_NONE: {type: nvmlDeviceAddressingModeType_t, value: 0}
  NVML_DEVICE_ADDRESSING_MODE_HMM: {type: nvmlDeviceAddressingModeType_t, value: 1}
  NVML_DEVICE_ADDRESSING_MODE_ATS: {type: nvmlDeviceAddressingModeType_t, value: 2}
  NVML_GPU_RECOVERY_ACTION_NONE: {type: nvmlDeviceGpuRecoveryAction_s, value: 0}
  NVML_GPU_RECOVERY_ACTION_GPU_RESET: {type: nvmlDeviceGpuRecoveryAction_s, value: 1}
  NVML_GPU_RECOVERY_ACTION_NODE_REBOOT: {type: nvmlDeviceGpuRecoveryAction_s, value: 2}
  NVML_GPU_RECOVERY_ACTION_DRAIN_P2P: {type: nvmlDeviceGpuRecoveryAction_s, value: 3}
  NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET: {type: nvmlDeviceGpuRecoveryAction_s, value: 4}
  NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: {type: nvmlDeviceVgpuCapability_enum, value: 0}
  NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES: {type: nvmlDeviceVgpuCapability_enum, value: 1}
  NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES: {type: nvmlDeviceVgpuCapability_enum, value: 2}
  NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: {type: nvmlDeviceVgpuCapability_enum, value: 3}
  NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: {type: nvmlDeviceVgpuCapability_enum, value: 4}
  NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING: {type: nvmlDeviceVgpuCapability_enum, value: 5}
  NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU: {type: nvmlDeviceVgpuCapability_enum, value: 6}
  NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: {type: nvmlDeviceVgpuCapability_enum, value: 7}
  NVML_DEVICE_VGPU_CAP_WARM_UPDATE: {type: nvmlDeviceVgpuCapability_enum, value: 8}
  NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: {type: nvmlDeviceVgpuCapability_enum, value: 9}
  NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED: {type: nvmlDeviceVgpuCapability_enum, value: 10}
  NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: {type: nvmlDeviceVgpuCapability_enum, value: 11}
  NVML_DEVICE_VGPU_CAP_COUNT: {type: nvmlDeviceVgpuCapability_enum, value: 12}
  NVML_DRIVER_WDDM: {type: nvmlDriverModel_enum, value: 0}
  NVML_DRIVER_WDM: {type: nvmlDriverModel_enum, value: 1}
  NVML_DRIVER_MCDM: {type: nvmlDriverModel_enum, value: 2}
  NVML_VOLATILE_ECC: {type: nvmlEccCounterType_enum, value: 0}
  NVML_AGGREGATE_ECC: {type: nvmlEccCounterType_enum, value: 1}
  NVML_ECC_COUNTER_TYPE_COUNT: {type: nvmlEccCounterType_enum, value: 2}
  NVML_FEATURE_DISABLED: {type: nvmlEnableState_enum, value: 0}
  NVML_FEATURE_ENABLED: {type: nvmlEnableState_enum, value: 1}
  NVML_ENCODER_QUERY_H264: {type: nvmlEncoderQueryType_enum, value: 0}
  NVML_ENCODER_QUERY_HEVC: {type: nvmlEncoderQueryType_enum, value: 1}
  NVML_ENCODER_QUERY_AV1: {type: nvmlEncoderQueryType_enum, value: 2}
  NVML_ENCODER_QUERY_UNKNOWN: {type: nvmlEncoderQueryType_enum, value: 255}
  NVML_FAN_NORMAL: {type: nvmlFanState_enum, value: 0}
  NVML_FAN_FAILED: {type: nvmlFanState_enum, value: 1}
  NVML_FBC_SESSION_TYPE_UNKNOWN: {type: nvmlFBCSessionType_enum, value: 0}
  NVML_FBC_SESSION_TYPE_TOSYS: {type: nvmlFBCSessionType_enum, value: 1}
  NVML_FBC_SESSION_TYPE_CUDA: {type: nvmlFBCSessionType_enum, value: 2}
  NVML_FBC_SESSION_TYPE_VID: {type: nvmlFBCSessionType_enum, value: 3}
  NVML_FBC_SESSION_TYPE_HWENC: {type: nvmlFBCSessionType_enum, value: 4}
  NVML_GOM_ALL_ON: {type: nvmlGom_enum, value: 0}
  NVML_GOM_COMPUTE: {type: nvmlGom_enum, value: 1}
  NVML_GOM_LOW_DP: {type: nvmlGom_enum, value: 2}
  NVML_GPM_METRIC_GRAPHICS_UTIL: {type: nvmlGpmMetricId_t, value: 1}
  NVML_GPM_METRIC_SM_UTIL: {type: nvmlGpmMetricId_t, value: 2}
  NVML_GPM_METRIC_SM_OCCUPANCY: {type: nvmlGpmMetricId_t, value: 3}
  NVML_GPM_METRIC_INTEGER_UTIL: {type: nvmlGpmMetricId_t, value: 4}
  NVML_GPM_METRIC_ANY_TENSOR_UTIL: {type: nvmlGpmMetricId_t, value: 5}
  NVML_GPM_METRIC_DFMA_TENSOR_UTIL: {type: nvmlGpmMetricId_t, value: 6}
  NVML_GPM_METRIC_HMMA_TENSOR_UTIL: {type: nvmlGpmMetricId_t, value: 7}
  NVML_GPM_METRIC_IMMA_TENSOR_UTIL: {type: nvmlGpmMetricId_t, value: 9}
  NVML_GPM_METRIC_DRAM_BW_UTIL: {type: nvmlGpmMetricId_t, value: 10}
  NVML_GPM_METRIC_FP64_UTIL: {type: nvmlGpmMetricId_t, value: 11}
  NVML_GPM_METRIC_FP32_UTIL: {type: nvmlGpmMetricId_t, value: 12}
  NVML_GPM_METRIC_FP16_UTIL: {type: nvmlGpmMetricId_t, value: 13}
  NVML_GPM_METRIC_PCIE_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 20}
  NVML_GPM_METRIC_PCIE_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 21}
  NVML_GPM_METRIC_NVDEC_0_UTIL: {type: nvmlGpmMetricId_t, value: 30}
  NVML_GPM_METRIC_NVDEC_1_UTIL: {type: nvmlGpmMetricId_t, value: 31}
  NVML_GPM_METRIC_NVDEC_2_UTIL: {type: nvmlGpmMetricId_t, value: 32}
  NVML_GPM_METRIC_NVDEC_3_UTIL: {type: nvmlGpmMetricId_t, value: 33}
  NVML_GPM_METRIC_NVDEC_4_UTIL: {type: nvmlGpmMetricId_t, value: 34}
  NVML_GPM_METRIC_NVDEC_5_UTIL: {type: nvmlGpmMetricId_t, value: 35}
  NVML_GPM_METRIC_NVDEC_6_UTIL: {type: nvmlGpmMetricId_t, value: 36}
  NVML_GPM_METRIC_NVDEC_7_UTIL: {type: nvmlGpmMetricId_t, value: 37}
  NVML_GPM_METRIC_NVJPG_0_UTIL: {type: nvmlGpmMetricId_t, value: 40}
  NVML_GPM_METRIC_NVJPG_1_UTIL: {type: nvmlGpmMetricId_t, value: 41}
  NVML_GPM_METRIC_NVJPG_2_UTIL: {type: nvmlGpmMetricId_t, value: 42}
  NVML_GPM_METRIC_NVJPG_3_UTIL: {type: nvmlGpmMetricId_t, value: 43}
  NVML_GPM_METRIC_NVJPG_4_UTIL: {type: nvmlGpmMetricId_t, value: 44}
  NVML_GPM_METRIC_NVJPG_5_UTIL: {type: nvmlGpmMetricId_t, value: 45}
  NVML_GPM_METRIC_NVJPG_6_UTIL: {type: nvmlGpmMetricId_t, value: 46}
  NVML_GPM_METRIC_NVJPG_7_UTIL: {type: nvmlGpmMetricId_t, value: 47}
  NVML_GPM_METRIC_NVOFA_0_UTIL: {type: nvmlGpmMetricId_t, value: 50}
  NVML_GPM_METRIC_NVOFA_1_UTIL: {type: nvmlGpmMetricId_t, value: 51}
  NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 60}
  NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 61}
  NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 62}
  NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 63}
  NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 64}
  NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 65}
  NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 66}
  NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 67}
  NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 68}
  NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 69}
  NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 70}
  NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 71}
  NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 72}
  NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 73}
  NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 74}
  NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 75}
  NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 76}
  NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 77}
  NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 78}
  NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 79}
  NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 80}
  NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 81}
  NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 82}
  NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 83}
  NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 84}
  NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 85}
  NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 86}
  NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 87}
  NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 88}
  NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 89}
  NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 90}
  NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 91}
  NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 92}
  NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 93}
  NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 94}
  NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 95}
  NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 96}
  NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 97}
  NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 100}
  NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 101}
  NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 102}
  NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 103}
  NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 104}
  NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 105}
  NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 106}
  NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 107}
  NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 108}
  NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 109}
  NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 110}
  NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 111}
  NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 112}
  NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 113}
  NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 114}
  NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 115}
  NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 116}
  NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 117}
  NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 118}
  NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 119}
  NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 120}
  NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 121}
  NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 122}
  NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 123}
  NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 124}
  NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 125}
  NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 126}
  NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 127}
  NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 128}
  NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 129}
  NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 130}
  NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 131}
  NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 132}
  NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 133}
  NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 134}
  NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 135}
  NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 136}
  NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 137}
  NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 138}
  NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 139}
  NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 140}
  NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 141}
  NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 142}
  NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 143}
  NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 144}
  NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 145}
  NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 146}
  NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 147}
  NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 148}
  NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 149}
  NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 150}
  NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 151}
  NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 152}
  NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 153}
  NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 154}
  NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 155}
  NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 156}
  NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 157}
  NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC: {type: nvmlGpmMetricId_t, value: 158}
  NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC: {type: nvmlGpmMetricId_t, value: 159}
  NVML_GPM_METRIC_HOSTMEM_CACHE_HIT: {type: nvmlGpmMetricId_t, value: 160}
  NVML_GPM_METRIC_HOSTMEM_CACHE_MISS: {type: nvmlGpmMetricId_t, value: 161}
  NVML_GPM_METRIC_PEERMEM_CACHE_HIT: {type: nvmlGpmMetricId_t, value: 162}
  NVML_GPM_METRIC_PEERMEM_CACHE_MISS: {type: nvmlGpmMetricId_t, value: 163}
  NVML_GPM_METRIC_DRAM_CACHE_HIT: {type: nvmlGpmMetricId_t, value: 164}
  NVML_GPM_METRIC_DRAM_CACHE_MISS: {type: nvmlGpmMetricId_t, value: 165}
  NVML_GPM_METRIC_NVENC_0_UTIL: {type: nvmlGpmMetricId_t, value: 166}
  NVML_GPM_METRIC_NVENC_1_UTIL: {type: nvmlGpmMetricId_t, value: 167}
  NVML_GPM_METRIC_NVENC_2_UTIL: {type: nvmlGpmMetricId_t, value: 168}
  NVML_GPM_METRIC_NVENC_3_UTIL: {type: nvmlGpmMetricId_t, value: 169}
  NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 170}
  NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 171}
  NVML_GPM_METRIC_GR0_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 172}
  NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 173}
  NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 174}
  NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 175}
  NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 176}
  NVML_GPM_METRIC_GR1_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 177}
  NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 178}
  NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 179}
  NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 180}
  NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 181}
  NVML_GPM_METRIC_GR2_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 182}
  NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 183}
  NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 184}
  NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 185}
  NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 186}
  NVML_GPM_METRIC_GR3_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 187}
  NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 188}
  NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 189}
  NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 190}
  NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 191}
  NVML_GPM_METRIC_GR4_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 192}
  NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 193}
  NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 194}
  NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 195}
  NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 196}
  NVML_GPM_METRIC_GR5_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 197}
  NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 198}
  NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 199}
  NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 200}
  NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 201}
  NVML_GPM_METRIC_GR6_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 202}
  NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 203}
  NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 204}
  NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED: {type: nvmlGpmMetricId_t, value: 205}
  NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE: {type: nvmlGpmMetricId_t, value: 206}
  NVML_GPM_METRIC_GR7_CTXSW_REQUESTS: {type: nvmlGpmMetricId_t, value: 207}
  NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ: {type: nvmlGpmMetricId_t, value: 208}
  NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT: {type: nvmlGpmMetricId_t, value: 209}
  NVML_GPM_METRIC_MAX: {type: nvmlGpmMetricId_t, value: 210}
  NVML_TOPOLOGY_INTERNAL: {type: nvmlGpuLevel_enum, value: 0}
  NVML_TOPOLOGY_SINGLE: {type: nvmlGpuLevel_enum, value: 10}
  NVML_TOPOLOGY_MULTIPLE: {type: nvmlGpuLevel_enum, value: 20}
  NVML_TOPOLOGY_HOSTBRIDGE: {type: nvmlGpuLevel_enum, value: 30}
  NVML_TOPOLOGY_CPU: {type: nvmlGpuLevel_enum, value: 40}
  NVML_TOPOLOGY_NODE: {type: nvmlGpuLevel_enum, value: 40}
  NVML_TOPOLOGY_SYSTEM: {type: nvmlGpuLevel_enum, value: 50}
  NVML_P2P_CAPS_INDEX_READ: {type: nvmlGpuP2PCapsIndex_enum, value: 0}
  NVML_P2P_CAPS_INDEX_WRITE: {type: nvmlGpuP2PCapsIndex_enum, value: 1}
  NVML_P2P_CAPS_INDEX_NVLINK: {type: nvmlGpuP2PCapsIndex_enum, value: 2}
  NVML_P2P_CAPS_INDEX_ATOMICS: {type: nvmlGpuP2PCapsIndex_enum, value: 3}
  NVML_P2P_CAPS_INDEX_PCI: {type: nvmlGpuP2PCapsIndex_enum, value: 4}
  NVML_P2P_CAPS_INDEX_PROP: {type: nvmlGpuP2PCapsIndex_enum, value: 4}
  NVML_P2P_CAPS_INDEX_UNKNOWN: {type: nvmlGpuP2PCapsIndex_enum, value: 5}
  NVML_P2P_STATUS_OK: {type: nvmlGpuP2PStatus_enum, value: 0}
  NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED: {type: nvmlGpuP2PStatus_enum, value: 1}
  NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED: {type: nvmlGpuP2PStatus_enum, value: 1}
  NVML_P2P_STATUS_GPU_NOT_SUPPORTED: {type: nvmlGpuP2PStatus_enum, value: 2}
  NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED: {type: nvmlGpuP2PStatus_enum, value: 3}
  NVML_P2P_STATUS_DISABLED_BY_REGKEY: {type: nvmlGpuP2PStatus_enum, value: 4}
  NVML_P2P_STATUS_NOT_SUPPORTED: {type: nvmlGpuP2PStatus_enum, value: 5}
  NVML_P2P_STATUS_UNKNOWN: {type: nvmlGpuP2PStatus_enum, value: 6}
  NVML_GPU_UTILIZATION_DOMAIN_GPU: {type: nvmlGpuUtilizationDomainId_t, value: 0}
  NVML_GPU_UTILIZATION_DOMAIN_FB: {type: nvmlGpuUtilizationDomainId_t, value: 1}
  NVML_GPU_UTILIZATION_DOMAIN_VID: {type: nvmlGpuUtilizationDomainId_t, value: 2}
  NVML_GPU_UTILIZATION_DOMAIN_BUS: {type: nvmlGpuUtilizationDomainId_t, value: 3}
  NVML_GPU_VIRTUALIZATION_MODE_NONE: {type: nvmlGpuVirtualizationMode, value: 0}
  NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH: {type: nvmlGpuVirtualizationMode, value: 1}
  NVML_GPU_VIRTUALIZATION_MODE_VGPU: {type: nvmlGpuVirtualizationMode, value: 2}
  NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU: {type: nvmlGpuVirtualizationMode, value: 3}
  NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA: {type: nvmlGpuVirtualizationMode, value: 4}
  NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN: {type: nvmlGridLicenseFeatureCode_t, value: 0}
  NVML_GRID_LICENSE_FEATURE_CODE_VGPU: {type: nvmlGridLicenseFeatureCode_t, value: 1}
  NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX: {type: nvmlGridLicenseFeatureCode_t, value: 2}
  NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION: {type: nvmlGridLicenseFeatureCode_t, value: 2}
  NVML_GRID_LICENSE_FEATURE_CODE_GAMING: {type: nvmlGridLicenseFeatureCode_t, value: 3}
  NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE: {type: nvmlGridLicenseFeatureCode_t, value: 4}
  NVML_HOST_VGPU_MODE_NON_SRIOV: {type: nvmlHostVgpuMode_enum, value: 0}
  NVML_HOST_VGPU_MODE_SRIOV: {type: nvmlHostVgpuMode_enum, value: 1}
  NVML_INFOROM_OEM: {type: nvmlInforomObject_enum, value: 0}
  NVML_INFOROM_ECC: {type: nvmlInforomObject_enum, value: 1}
  NVML_INFOROM_POWER: {type: nvmlInforomObject_enum, value: 2}
  NVML_INFOROM_DEN: {type: nvmlInforomObject_enum, value: 3}
  NVML_INFOROM_COUNT: {type: nvmlInforomObject_enum, value: 4}
  NVML_NVLINK_DEVICE_TYPE_GPU: {type: nvmlIntNvLinkDeviceType_enum, value: 0}
  NVML_NVLINK_DEVICE_TYPE_IBMNPU: {type: nvmlIntNvLinkDeviceType_enum, value: 1}
  NVML_NVLINK_DEVICE_TYPE_SWITCH: {type: nvmlIntNvLinkDeviceType_enum, value: 2}
  NVML_NVLINK_DEVICE_TYPE_UNKNOWN: {type: nvmlIntNvLinkDeviceType_enum, value: 255}
  NVML_LED_COLOR_GREEN: {type: nvmlLedColor_enum, value: 0}
  NVML_LED_COLOR_AMBER: {type: nvmlLedColor_enum, value: 1}
  NVML_MEMORY_ERROR_TYPE_CORRECTED: {type: nvmlMemoryErrorType_enum, value: 0}
  NVML_SINGLE_BIT_ECC: {type: nvmlMemoryErrorType_enum, value: 0}
  NVML_DOUBLE_BIT_ECC: {type: nvmlMemoryErrorType_enum, value: 1}
  NVML_MEMORY_ERROR_TYPE_UNCORRECTED: {type: nvmlMemoryErrorType_enum, value: 1}
  NVML_MEMORY_ERROR_TYPE_COUNT: {type: nvmlMemoryErrorType_enum, value: 2}
  NVML_MEMORY_LOCATION_L1_CACHE: {type: nvmlMemoryLocation_enum, value: 0}
  NVML_MEMORY_LOCATION_L2_CACHE: {type: nvmlMemoryLocation_enum, value: 1}
  NVML_MEMORY_LOCATION_DEVICE_MEMORY: {type: nvmlMemoryLocation_enum, value: 2}
  NVML_MEMORY_LOCATION_DRAM: {type: nvmlMemoryLocation_enum, value: 2}
  NVML_MEMORY_LOCATION_REGISTER_FILE: {type: nvmlMemoryLocation_enum, value: 3}
  NVML_MEMORY_LOCATION_TEXTURE_MEMORY: {type: nvmlMemoryLocation_enum, value: 4}
  NVML_MEMORY_LOCATION_TEXTURE_SHM: {type: nvmlMemoryLocation_enum, value: 5}
  NVML_MEMORY_LOCATION_CBU: {type: nvmlMemoryLocation_enum, value: 6}
  NVML_MEMORY_LOCATION_SRAM: {type: nvmlMemoryLocation_enum, value: 7}
  NVML_MEMORY_LOCATION_COUNT: {type: nvmlMemoryLocation_enum, value: 8}
  NVML_NVLINK_CAP_P2P_SUPPORTED: {type: nvmlNvLinkCapability_enum, value: 0}
  NVML_NVLINK_CAP_SYSMEM_ACCESS: {type: nvmlNvLinkCapability_enum, value: 1}
  NVML_NVLINK_CAP_P2P_ATOMICS: {type: nvmlNvLinkCapability_enum, value: 2}
  NVML_NVLINK_CAP_SYSMEM_ATOMICS: {type: nvmlNvLinkCapability_enum, value: 3}
  NVML_NVLINK_CAP_SLI_BRIDGE: {type: nvmlNvLinkCapability_enum, value: 4}
  NVML_NVLINK_CAP_VALID: {type: nvmlNvLinkCapability_enum, value: 5}
  NVML_NVLINK_CAP_COUNT: {type: nvmlNvLinkCapability_enum, value: 6}
  NVML_NVLINK_ERROR_DL_REPLAY: {type: nvmlNvLinkErrorCounter_enum, value: 0}
  NVML_NVLINK_ERROR_DL_RECOVERY: {type: nvmlNvLinkErrorCounter_enum, value: 1}
  NVML_NVLINK_ERROR_DL_CRC_FLIT: {type: nvmlNvLinkErrorCounter_enum, value: 2}
  NVML_NVLINK_ERROR_DL_CRC_DATA: {type: nvmlNvLinkErrorCounter_enum, value: 3}
  NVML_NVLINK_ERROR_DL_ECC_DATA: {type: nvmlNvLinkErrorCounter_enum, value: 4}
  NVML_NVLINK_ERROR_COUNT: {type: nvmlNvLinkErrorCounter_enum, value: 5}
  NVML_NVLINK_COUNTER_PKTFILTER_NOP: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 1}
  NVML_NVLINK_COUNTER_PKTFILTER_READ: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 2}
  NVML_NVLINK_COUNTER_PKTFILTER_WRITE: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 4}
  NVML_NVLINK_COUNTER_PKTFILTER_RATOM: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 8}
  NVML_NVLINK_COUNTER_PKTFILTER_NRATOM: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 16}
  NVML_NVLINK_COUNTER_PKTFILTER_FLUSH: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 32}
  NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 64}
  NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 128}
  NVML_NVLINK_COUNTER_PKTFILTER_ALL: {type: nvmlNvLinkUtilizationCountPktTypes_enum, value: 255}
  NVML_NVLINK_COUNTER_UNIT_CYCLES: {type: nvmlNvLinkUtilizationCountUnits_enum, value: 0}
  NVML_NVLINK_COUNTER_UNIT_PACKETS: {type: nvmlNvLinkUtilizationCountUnits_enum, value: 1}
  NVML_NVLINK_COUNTER_UNIT_BYTES: {type: nvmlNvLinkUtilizationCountUnits_enum, value: 2}
  NVML_NVLINK_COUNTER_UNIT_RESERVED: {type: nvmlNvLinkUtilizationCountUnits_enum, value: 3}
  NVML_NVLINK_COUNTER_UNIT_COUNT: {type: nvmlNvLinkUtilizationCountUnits_enum, value: 4}
  NVML_NVLINK_VERSION_INVALID: {type: nvmlNvlinkVersion_enum, value: 0}
  NVML_NVLINK_VERSION_1_0: {type: nvmlNvlinkVersion_enum, value: 1}
  NVML_NVLINK_VERSION_2_0: {type: nvmlNvlinkVersion_enum, value: 2}
  NVML_NVLINK_VERSION_2_2: {type: nvmlNvlinkVersion_enum, value: 3}
  NVML_NVLINK_VERSION_3_0: {type: nvmlNvlinkVersion_enum, value: 4}
  NVML_NVLINK_VERSION_3_1: {type: nvmlNvlinkVersion_enum, value: 5}
  NVML_NVLINK_VERSION_4_0: {type: nvmlNvlinkVersion_enum, value: 6}
  NVML_NVLINK_VERSION_5_0: {type: nvmlNvlinkVersion_enum, value: 7}
  NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS: {type: nvmlPageRetirementCause_enum, value: 0}
  NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR: {type: nvmlPageRetirementCause_enum, value: 1}
  NVML_PAGE_RETIREMENT_CAUSE_COUNT: {type: nvmlPageRetirementCause_enum, value: 2}
  NVML_PCIE_LINK_KEEP: {type: nvmlPcieLinkState_enum, value: 0}
  NVML_PCIE_LINK_SHUT_DOWN: {type: nvmlPcieLinkState_enum, value: 1}
  NVML_PCIE_UTIL_TX_BYTES: {type: nvmlPcieUtilCounter_enum, value: 0}
  NVML_PCIE_UTIL_RX_BYTES: {type: nvmlPcieUtilCounter_enum, value: 1}
  NVML_PCIE_UTIL_COUNT: {type: nvmlPcieUtilCounter_enum, value: 2}
  NVML_PERF_POLICY_POWER: {type: nvmlPerfPolicyType_enum, value: 0}
  NVML_PERF_POLICY_THERMAL: {type: nvmlPerfPolicyType_enum, value: 1}
  NVML_PERF_POLICY_SYNC_BOOST: {type: nvmlPerfPolicyType_enum, value: 2}
  NVML_PERF_POLICY_BOARD_LIMIT: {type: nvmlPerfPolicyType_enum, value: 3}
  NVML_PERF_POLICY_LOW_UTILIZATION: {type: nvmlPerfPolicyType_enum, value: 4}
  NVML_PERF_POLICY_RELIABILITY: {type: nvmlPerfPolicyType_enum, value: 5}
  NVML_PERF_POLICY_TOTAL_APP_CLOCKS: {type: nvmlPerfPolicyType_enum, value: 10}
  NVML_PERF_POLICY_TOTAL_BASE_CLOCKS: {type: nvmlPerfPolicyType_enum, value: 11}
  NVML_PERF_POLICY_COUNT: {type: nvmlPerfPolicyType_enum, value: 12}
  NVML_POWER_PROFILE_OPERATION_CLEAR: {type: nvmlPowerProfileOperation_t, value: 0}
  NVML_POWER_PROFILE_OPERATION_SET: {type: nvmlPowerProfileOperation_t, value: 1}
  NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE: {type: nvmlPowerProfileOperation_t, value: 2}
  NVML_POWER_PROFILE_OPERATION_MAX: {type: nvmlPowerProfileOperation_t, value: 3}
  NVML_POWER_PROFILE_MAX_P: {type: nvmlPowerProfileType_t, value: 0}
  NVML_POWER_PROFILE_MAX_Q: {type: nvmlPowerProfileType_t, value: 1}
  NVML_POWER_PROFILE_COMPUTE: {type: nvmlPowerProfileType_t, value: 2}
  NVML_POWER_PROFILE_MEMORY_BOUND: {type: nvmlPowerProfileType_t, value: 3}
  NVML_POWER_PROFILE_NETWORK: {type: nvmlPowerProfileType_t, value: 4}
  NVML_POWER_PROFILE_BALANCED: {type: nvmlPowerProfileType_t, value: 5}
  NVML_POWER_PROFILE_LLM_INFERENCE: {type: nvmlPowerProfileType_t, value: 6}
  NVML_POWER_PROFILE_LLM_TRAINING: {type: nvmlPowerProfileType_t, value: 7}
  NVML_POWER_PROFILE_RBM: {type: nvmlPowerProfileType_t, value: 8}
  NVML_POWER_PROFILE_DCPCIE: {type: nvmlPowerProfileType_t, value: 9}
  NVML_POWER_PROFILE_HMMA_SPARSE: {type: nvmlPowerProfileType_t, value: 10}
  NVML_POWER_PROFILE_HMMA_DENSE: {type: nvmlPowerProfileType_t, value: 11}
  NVML_POWER_PROFILE_SYNC_BALANCED: {type: nvmlPowerProfileType_t, value: 12}
  NVML_POWER_PROFILE_HPC: {type: nvmlPowerProfileType_t, value: 13}
  NVML_POWER_PROFILE_MIG: {type: nvmlPowerProfileType_t, value: 14}
  NVML_POWER_PROFILE_MAX: {type: nvmlPowerProfileType_t, value: 15}
  NVML_PRM_COUNTER_ID_NONE: {type: nvmlPRMCounterId_t, value: 0}
  NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS: {type: nvmlPRMCounterId_t, value: 1}
  NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS: {type: nvmlPRMCounterId_t, value: 2}
  NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS: {type: nvmlPRMCounterId_t, value: 101}
  NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY: {type: nvmlPRMCounterId_t, value: 102}
  NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES: {type: nvmlPRMCounterId_t, value: 103}
  NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT: {type: nvmlPRMCounterId_t, value: 201}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES: {type: nvmlPRMCounterId_t, value: 301}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR: {type: nvmlPRMCounterId_t, value: 302}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE: {type: nvmlPRMCounterId_t, value: 303}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES: {type: nvmlPRMCounterId_t, value: 304}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES: {type: nvmlPRMCounterId_t, value: 305}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS: {type: nvmlPRMCounterId_t, value: 306}
  NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS: {type: nvmlPRMCounterId_t, value: 307}
  NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY: {type: nvmlPRMCounterId_t, value: 1001}
  NVML_PSTATE_0: {type: nvmlPStates_enum, value: 0}
  NVML_PSTATE_1: {type: nvmlPStates_enum, value: 1}
  NVML_PSTATE_2: {type: nvmlPStates_enum, value: 2}
  NVML_PSTATE_3: {type: nvmlPStates_enum, value: 3}
  NVML_PSTATE_4: {type: nvmlPStates_enum, value: 4}
  NVML_PSTATE_5: {type: nvmlPStates_enum, value: 5}
  NVML_PSTATE_6: {type: nvmlPStates_enum, value: 6}
  NVML_PSTATE_7: {type: nvmlPStates_enum, value: 7}
  NVML_PSTATE_8: {type: nvmlPStates_enum, value: 8}
  NVML_PSTATE_9: {type: nvmlPStates_enum, value: 9}
  NVML_PSTATE_10: {type: nvmlPStates_enum, value: 10}
  NVML_PSTATE_11: {type: nvmlPStates_enum, value: 11}
  NVML_PSTATE_12: {type: nvmlPStates_enum, value: 12}
  NVML_PSTATE_13: {type: nvmlPStates_enum, value: 13}
  NVML_PSTATE_14: {type: nvmlPStates_enum, value: 14}
  NVML_PSTATE_15: {type: nvmlPStates_enum, value: 15}
  NVML_PSTATE_UNKNOWN: {type: nvmlPStates_enum, value: 32}
  NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS: {type: nvmlRestrictedAPI_enum, value: 0}
  NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS: {type: nvmlRestrictedAPI_enum, value: 1}
  NVML_RESTRICTED_API_COUNT: {type: nvmlRestrictedAPI_enum, value: 2}
  NVML_SUCCESS: {type: nvmlReturn_enum, value: 0}
  NVML_ERROR_UNINITIALIZED: {type: nvmlReturn_enum, value: 1}
  NVML_ERROR_INVALID_ARGUMENT: {type: nvmlReturn_enum, value: 2}
  NVML_ERROR_NOT_SUPPORTED: {type: nvmlReturn_enum, value: 3}
  NVML_ERROR_NO_PERMISSION: {type: nvmlReturn_enum, value: 4}
  NVML_ERROR_ALREADY_INITIALIZED: {type: nvmlReturn_enum, value: 5}
  NVML_ERROR_NOT_FOUND: {type: nvmlReturn_enum, value: 6}
  NVML_ERROR_INSUFFICIENT_SIZE: {type: nvmlReturn_enum, value: 7}
  NVML_ERROR_INSUFFICIENT_POWER: {type: nvmlReturn_enum, value: 8}
  NVML_ERROR_DRIVER_NOT_LOADED: {type: nvmlReturn_enum, value: 9}
  NVML_ERROR_TIMEOUT: {type: nvmlReturn_enum, value: 10}
  NVML_ERROR_IRQ_ISSUE: {type: nvmlReturn_enum, value: 11}
  NVML_ERROR_LIBRARY_NOT_FOUND: {type: nvmlReturn_enum, value: 12}
  NVML_ERROR_FUNCTION_NOT_FOUND: {type: nvmlReturn_enum, value: 13}
  NVML_ERROR_CORRUPTED_INFOROM: {type: nvmlReturn_enum, value: 14}
  NVML_ERROR_GPU_IS_LOST: {type: nvmlReturn_enum, value: 15}
  NVML_ERROR_RESET_REQUIRED: {type: nvmlReturn_enum, value: 16}
  NVML_ERROR_OPERATING_SYSTEM: {type: nvmlReturn_enum, value: 17}
  NVML_ERROR_LIB_RM_VERSION_MISMATCH: {type: nvmlReturn_enum, value: 18}
  NVML_ERROR_IN_USE: {type: nvmlReturn_enum, value: 19}
  NVML_ERROR_MEMORY: {type: nvmlReturn_enum, value: 20}
  NVML_ERROR_NO_DATA: {type: nvmlReturn_enum, value: 21}
  NVML_ERROR_VGPU_ECC_NOT_SUPPORTED: {type: nvmlReturn_enum, value: 22}
  NVML_ERROR_INSUFFICIENT_RESOURCES: {type: nvmlReturn_enum, value: 23}
  NVML_ERROR_FREQ_NOT_SUPPORTED: {type: nvmlReturn_enum, value: 24}
  NVML_ERROR_ARGUMENT_VERSION_MISMATCH: {type: nvmlReturn_enum, value: 25}
  NVML_ERROR_DEPRECATED: {type: nvmlReturn_enum, value: 26}
  NVML_ERROR_NOT_READY: {type: nvmlReturn_enum, value: 27}
  NVML_ERROR_GPU_NOT_FOUND: {type: nvmlReturn_enum, value: 28}
  NVML_ERROR_INVALID_STATE: {type: nvmlReturn_enum, value: 29}
  NVML_ERROR_RESET_TYPE_NOT_SUPPORTED: {type: nvmlReturn_enum, value: 30}
  NVML_ERROR_UNKNOWN: {type: nvmlReturn_enum, value: 999}
  NVML_TOTAL_POWER_SAMPLES: {type: nvmlSamplingType_enum, value: 0}
  NVML_GPU_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 1}
  NVML_MEMORY_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 2}
  NVML_ENC_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 3}
  NVML_DEC_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 4}
  NVML_PROCESSOR_CLK_SAMPLES: {type: nvmlSamplingType_enum, value: 5}
  NVML_MEMORY_CLK_SAMPLES: {type: nvmlSamplingType_enum, value: 6}
  NVML_MODULE_POWER_SAMPLES: {type: nvmlSamplingType_enum, value: 7}
  NVML_JPG_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 8}
  NVML_OFA_UTILIZATION_SAMPLES: {type: nvmlSamplingType_enum, value: 9}
  NVML_SAMPLINGTYPE_COUNT: {type: nvmlSamplingType_enum, value: 10}
  NVML_TEMPERATURE_GPU: {type: nvmlTemperatureSensors_enum, value: 0}
  NVML_TEMPERATURE_COUNT: {type: nvmlTemperatureSensors_enum, value: 1}
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: {type: nvmlTemperatureThresholds_enum, value: 0}
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: {type: nvmlTemperatureThresholds_enum, value: 1}
  NVML_TEMPERATURE_THRESHOLD_MEM_MAX: {type: nvmlTemperatureThresholds_enum, value: 2}
  NVML_TEMPERATURE_THRESHOLD_GPU_MAX: {type: nvmlTemperatureThresholds_enum, value: 3}
  NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN: {type: nvmlTemperatureThresholds_enum, value: 4}
  NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR: {type: nvmlTemperatureThresholds_enum, value: 5}
  NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX: {type: nvmlTemperatureThresholds_enum, value: 6}
  NVML_TEMPERATURE_THRESHOLD_GPS_CURR: {type: nvmlTemperatureThresholds_enum, value: 7}
  NVML_TEMPERATURE_THRESHOLD_COUNT: {type: nvmlTemperatureThresholds_enum, value: 8}
  NVML_THERMAL_CONTROLLER_UNKNOWN: {type: nvmlThermalController_t, value: -1}
  NVML_THERMAL_CONTROLLER_NONE: {type: nvmlThermalController_t, value: 0}
  NVML_THERMAL_CONTROLLER_GPU_INTERNAL: {type: nvmlThermalController_t, value: 1}
  NVML_THERMAL_CONTROLLER_ADM1032: {type: nvmlThermalController_t, value: 2}
  NVML_THERMAL_CONTROLLER_ADT7461: {type: nvmlThermalController_t, value: 3}
  NVML_THERMAL_CONTROLLER_MAX6649: {type: nvmlThermalController_t, value: 4}
  NVML_THERMAL_CONTROLLER_MAX1617: {type: nvmlThermalController_t, value: 5}
  NVML_THERMAL_CONTROLLER_LM99: {type: nvmlThermalController_t, value: 6}
  NVML_THERMAL_CONTROLLER_LM89: {type: nvmlThermalController_t, value: 7}
  NVML_THERMAL_CONTROLLER_LM64: {type: nvmlThermalController_t, value: 8}
  NVML_THERMAL_CONTROLLER_G781: {type: nvmlThermalController_t, value: 9}
  NVML_THERMAL_CONTROLLER_ADT7473: {type: nvmlThermalController_t, value: 10}
  NVML_THERMAL_CONTROLLER_SBMAX6649: {type: nvmlThermalController_t, value: 11}
  NVML_THERMAL_CONTROLLER_VBIOSEVT: {type: nvmlThermalController_t, value: 12}
  NVML_THERMAL_CONTROLLER_OS: {type: nvmlThermalController_t, value: 13}
  NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS: {type: nvmlThermalController_t, value: 14}
  NVML_THERMAL_CONTROLLER_NVSYSCON_E551: {type: nvmlThermalController_t, value: 15}
  NVML_THERMAL_CONTROLLER_MAX6649R: {type: nvmlThermalController_t, value: 16}
  NVML_THERMAL_CONTROLLER_ADT7473S: {type: nvmlThermalController_t, value: 17}
  NVML_THERMAL_TARGET_UNKNOWN: {type: nvmlThermalTarget_t, value: -1}
  NVML_THERMAL_TARGET_NONE: {type: nvmlThermalTarget_t, value: 0}
  NVML_THERMAL_TARGET_GPU: {type: nvmlThermalTarget_t, value: 1}
  NVML_THERMAL_TARGET_MEMORY: {type: nvmlThermalTarget_t, value: 2}
  NVML_THERMAL_TARGET_POWER_SUPPLY: {type: nvmlThermalTarget_t, value: 4}
  NVML_THERMAL_TARGET_BOARD: {type: nvmlThermalTarget_t, value: 8}
  NVML_THERMAL_TARGET_VCD_BOARD: {type: nvmlThermalTarget_t, value: 9}
  NVML_THERMAL_TARGET_VCD_INLET: {type: nvmlThermalTarget_t, value: 10}
  NVML_THERMAL_TARGET_VCD_OUTLET: {type: nvmlThermalTarget_t, value: 11}
  NVML_THERMAL_TARGET_ALL: {type: nvmlThermalTarget_t, value: 15}
  NVML_UUID_TYPE_NONE: {type: nvmlUUIDType_t, value: 0}
  NVML_UUID_TYPE_ASCII: {type: nvmlUUIDType_t, value: 1}
  NVML_UUID_TYPE_BINARY: {type: nvmlUUIDType_t, value: 2}
  NVML_VALUE_TYPE_DOUBLE: {type: nvmlValueType_enum, value: 0}
  NVML_VALUE_TYPE_UNSIGNED_INT: {type: nvmlValueType_enum, value: 1}
  NVML_VALUE_TYPE_UNSIGNED_LONG: {type: nvmlValueType_enum, value: 2}
  NVML_VALUE_TYPE_UNSIGNED_LONG_LONG: {type: nvmlValueType_enum, value: 3}
  NVML_VALUE_TYPE_SIGNED_LONG_LONG: {type: nvmlValueType_enum, value: 4}
  NVML_VALUE_TYPE_SIGNED_INT: {type: nvmlValueType_enum, value: 5}
  NVML_VALUE_TYPE_UNSIGNED_SHORT: {type: nvmlValueType_enum, value: 6}
  NVML_VALUE_TYPE_COUNT: {type: nvmlValueType_enum, value: 7}
  NVML_VGPU_CAP_NVLINK_P2P: {type: nvmlVgpuCapability_enum, value: 0}
  NVML_VGPU_CAP_GPUDIRECT: {type: nvmlVgpuCapability_enum, value: 1}
  NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE: {type: nvmlVgpuCapability_enum, value: 2}
  NVML_VGPU_CAP_EXCLUSIVE_TYPE: {type: nvmlVgpuCapability_enum, value: 3}
  NVML_VGPU_CAP_EXCLUSIVE_SIZE: {type: nvmlVgpuCapability_enum, value: 4}
  NVML_VGPU_CAP_COUNT: {type: nvmlVgpuCapability_enum, value: 5}
  NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU: {type: nvmlVgpuDriverCapability_enum, value: 0}
  NVML_VGPU_DRIVER_CAP_WARM_UPDATE: {type: nvmlVgpuDriverCapability_enum, value: 1}
  NVML_VGPU_DRIVER_CAP_COUNT: {type: nvmlVgpuDriverCapability_enum, value: 2}
  NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED: {type: nvmlVgpuGuestInfoState_enum, value: 0}
  NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED: {type: nvmlVgpuGuestInfoState_enum, value: 1}
  NVML_VGPU_COMPATIBILITY_LIMIT_NONE: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum, value: 0}
  NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum, value: 1}
  NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum, value: 2}
  NVML_VGPU_COMPATIBILITY_LIMIT_GPU: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum, value: 4}
  NVML_VGPU_COMPATIBILITY_LIMIT_OTHER: {type: nvmlVgpuPgpuCompatibilityLimitCode_enum, value: 2147483648}
  NVML_VGPU_VM_COMPATIBILITY_NONE: {type: nvmlVgpuVmCompatibility_enum, value: 0}
  NVML_VGPU_VM_COMPATIBILITY_COLD: {type: nvmlVgpuVmCompatibility_enum, value: 1}
  NVML_VGPU_VM_COMPATIBILITY_HIBERNATE: {type: nvmlVgpuVmCompatibility_enum, value: 2}
  NVML_VGPU_VM_COMPATIBILITY_SLEEP: {type: nvmlVgpuVmCompatibility_enum, value: 4}
  NVML_VGPU_VM_COMPATIBILITY_LIVE: {type: nvmlVgpuVmCompatibility_enum, value: 8}
  NVML_VGPU_VM_ID_DOMAIN_ID: {type: nvmlVgpuVmIdType, value: 0}
  NVML_VGPU_VM_ID_UUID: {type: nvmlVgpuVmIdType, value: 1}

macros:
  NVML_255_MASK_BIT_GET: {}
  NVML_255_MASK_BIT_GET_PTR: {}
  NVML_255_MASK_BIT_SET: {}
  NVML_255_MASK_BIT_SET_PTR: {}
  NVML_API_VERSION_STR: {}
  NVML_CUDA_DRIVER_VERSION_MAJOR: {}
  NVML_CUDA_DRIVER_VERSION_MINOR: {}
  NVML_DEVICE_PCI_BUS_ID_FMT: {}
  NVML_DEVICE_PCI_BUS_ID_FMT_ARGS: {}
  NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT: {}
  NVML_GPU_FABRIC_HEALTH_GET: {}
  NVML_GPU_FABRIC_HEALTH_TEST: {}
  NVML_MCDM_SUPPORT: {}
  NVML_NVLINK_ERROR_COUNTER_BER_GET: {}
  NVML_POWER_SMOOTHING_IDX_FROM_FIELD_VAL: {}
  NVML_STRUCT_VERSION: {}
  NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION: {}
  NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION: {}
  nvmlActiveVgpuInstanceInfo_v1: {}
  nvmlC2cModeInfo_v1: {}
  nvmlClockOffset_v1: {}
  nvmlComputeInstanceProfileInfo_v2: {}
  nvmlComputeInstanceProfileInfo_v3: {}
  nvmlConfComputeGetKeyRotationThresholdInfo_v1: {}
  nvmlConfComputeSetKeyRotationThresholdInfo_v1: {}
  nvmlCoolerInfo_v1: {}
  nvmlDeviceAddressingMode_v1: {}
  nvmlDeviceCapabilities_v1: {}
  nvmlDeviceCurrentClockFreqs_v1: {}
  nvmlDevicePerfModes_v1: {}
  nvmlDramEncryptionInfo_v1: {}
  nvmlEccSramErrorStatus_v1: {}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1: {}
  nvmlFanSpeedInfo_v1: {}
  nvmlGpuFabricInfo_v2: {}
  nvmlGpuFabricInfo_v3: {}
  nvmlGpuInstanceProfileInfo_v2: {}
  nvmlGpuInstanceProfileInfo_v3: {}
  nvmlMarginTemperature_v1: {}
  nvmlMemory_v2: {}
  nvmlNvlinkGetBwMode_v1: {}
  nvmlNvLinkInfo_v1: {}
  nvmlNvLinkInfo_v2: {}
  nvmlNvlinkSetBwMode_v1: {}
  nvmlNvlinkSupportedBwModes_v1: {}
  nvmlPciInfoExt_v1: {}
  nvmlPdi_v1: {}
  nvmlPlatformInfo_v1: {}
  nvmlPlatformInfo_v2: {}
  nvmlPowerSmoothingProfile_v1: {}
  nvmlPowerSmoothingState_v1: {}
  nvmlPowerValue_v2: {}
  nvmlProcessDetailList_v1: {}
  nvmlProcessesUtilizationInfo_v1: {}
  nvmlRepairStatus_v1: {}
  nvmlRusdSettings_v1: {}
  nvmlSystemConfComputeSettings_v1: {}
  nvmlSystemDriverBranchInfo_v1: {}
  nvmlSystemEventSetCreateRequest_v1: {}
  nvmlSystemEventSetFreeRequest_v1: {}
  nvmlSystemEventSetWaitRequest_v1: {}
  nvmlSystemRegisterEventRequest_v1: {}
  nvmlTemperature_v1: {}
  nvmlUUID_v1: {}
  nvmlVgpuCreatablePlacementInfo_v1: {}
  nvmlVgpuHeterogeneousMode_v1: {}
  nvmlVgpuInstancesUtilizationInfo_v1: {}
  nvmlVgpuPlacementId_v1: {}
  nvmlVgpuPlacementList_v1: {}
  nvmlVgpuPlacementList_v2: {}
  nvmlVgpuProcessesUtilizationInfo_v1: {}
  nvmlVgpuRuntimeState_v1: {}
  nvmlVgpuSchedulerLogInfo_v1: {}
  nvmlVgpuSchedulerState_v1: {}
  nvmlVgpuSchedulerStateInfo_v1: {}
  nvmlVgpuTypeBar1Info_v1: {}
  nvmlVgpuTypeIdInfo_v1: {}
  nvmlVgpuTypeMaxInstance_v1: {}
  nvmlWorkloadPowerProfileCurrentProfiles_v1: {}
  nvmlWorkloadPowerProfileInfo_v1: {}
  nvmlWorkloadPowerProfileProfilesInfo_v1: {}
  nvmlWorkloadPowerProfileRequestedProfiles_v1: {}
  nvmlWorkloadPowerProfileUpdateProfiles_v1: {}

fields:
  nvmlAccountingStats_st.gpuUtilization: {type: "unsigned int"}
  nvmlAccountingStats_st.memoryUtilization: {type: "unsigned int"}
  nvmlAccountingStats_st.maxMemoryUsage: {type: "unsigned long long"}
  nvmlAccountingStats_st.time: {type: "unsigned long long"}
  nvmlAccountingStats_st.startTime: {type: "unsigned long long"}
  nvmlAccountingStats_st.isRunning: {type: "unsigned int"}
  nvmlAccountingStats_st.reserved: {type: "unsigned int[5]"}
  nvmlActiveVgpuInstanceInfo_v1_t.version: {type: "unsigned int"}
  nvmlActiveVgpuInstanceInfo_v1_t.vgpuCount: {type: "unsigned int"}
  nvmlActiveVgpuInstanceInfo_v1_t.vgpuInstances: {type: "nvmlVgpuInstance_t *"}
  nvmlBAR1Memory_st.bar1Total: {type: "unsigned long long"}
  nvmlBAR1Memory_st.bar1Free: {type: "unsigned long long"}
  nvmlBAR1Memory_st.bar1Used: {type: "unsigned long long"}
  nvmlBridgeChipHierarchy_st.bridgeCount: {type: "unsigned char"}
  nvmlBridgeChipHierarchy_st.bridgeChipInfo: {type: "nvmlBridgeChipInfo_t[128]"}
  nvmlBridgeChipInfo_st.type: {type: nvmlBridgeChipType_t}
  nvmlBridgeChipInfo_st.fwVersion: {type: "unsigned int"}
  nvmlC2cModeInfo_v1_t.isC2cEnabled: {type: "unsigned int"}
  nvmlClkMonFaultInfo_struct.clkApiDomain: {type: "unsigned int"}
  nvmlClkMonFaultInfo_struct.clkDomainFaultMask: {type: "unsigned int"}
  nvmlClkMonStatus_status.bGlobalStatus: {type: "unsigned int"}
  nvmlClkMonStatus_status.clkMonListSize: {type: "unsigned int"}
  nvmlClkMonStatus_status.clkMonList: {type: "nvmlClkMonFaultInfo_t[32]"}
  nvmlClockOffset_v1_t.version: {type: "unsigned int"}
  nvmlClockOffset_v1_t.type: {type: nvmlClockType_t}
  nvmlClockOffset_v1_t.pstate: {type: nvmlPstates_t}
  nvmlClockOffset_v1_t.clockOffsetMHz: {type: int}
  nvmlClockOffset_v1_t.minClockOffsetMHz: {type: int}
  nvmlClockOffset_v1_t.maxClockOffsetMHz: {type: int}
  nvmlComputeInstanceInfo_st.device: {type: nvmlDevice_t}
  nvmlComputeInstanceInfo_st.gpuInstance: {type: nvmlGpuInstance_t}
  nvmlComputeInstanceInfo_st.id: {type: "unsigned int"}
  nvmlComputeInstanceInfo_st.profileId: {type: "unsigned int"}
  nvmlComputeInstanceInfo_st.placement: {type: nvmlComputeInstancePlacement_t}
  nvmlComputeInstancePlacement_st.start: {type: "unsigned int"}
  nvmlComputeInstancePlacement_st.size: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.id: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sliceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.instanceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.multiprocessorCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sharedCopyEngineCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sharedDecoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sharedEncoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sharedJpegCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_st.sharedOfaCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.version: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.id: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sliceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.instanceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.multiprocessorCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sharedCopyEngineCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sharedDecoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sharedEncoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sharedJpegCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.sharedOfaCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v2_st.name: {type: "char[96]"}
  nvmlComputeInstanceProfileInfo_v3_st.version: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.id: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sliceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.instanceCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.multiprocessorCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sharedCopyEngineCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sharedDecoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sharedEncoderCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sharedJpegCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.sharedOfaCount: {type: "unsigned int"}
  nvmlComputeInstanceProfileInfo_v3_st.name: {type: "char[96]"}
  nvmlComputeInstanceProfileInfo_v3_st.capabilities: {type: "unsigned int"}
  nvmlConfComputeGetKeyRotationThresholdInfo_st.version: {type: "unsigned int"}
  nvmlConfComputeGetKeyRotationThresholdInfo_st.attackerAdvantage: {type: "unsigned long long"}
  nvmlConfComputeGpuAttestationReport_st.isCecAttestationReportPresent: {type: "unsigned int"}
  nvmlConfComputeGpuAttestationReport_st.attestationReportSize: {type: "unsigned int"}
  nvmlConfComputeGpuAttestationReport_st.cecAttestationReportSize: {type: "unsigned int"}
  nvmlConfComputeGpuAttestationReport_st.nonce: {type: "unsigned char[32]"}
  nvmlConfComputeGpuAttestationReport_st.attestationReport: {type: "unsigned char[8192]"}
  nvmlConfComputeGpuAttestationReport_st.cecAttestationReport: {type: "unsigned char[4096]"}
  nvmlConfComputeGpuCertificate_st.certChainSize: {type: "unsigned int"}
  nvmlConfComputeGpuCertificate_st.attestationCertChainSize: {type: "unsigned int"}
  nvmlConfComputeGpuCertificate_st.certChain: {type: "unsigned char[4096]"}
  nvmlConfComputeGpuCertificate_st.attestationCertChain: {type: "unsigned char[5120]"}
  nvmlConfComputeMemSizeInfo_st.protectedMemSizeKib: {type: "unsigned long long"}
  nvmlConfComputeMemSizeInfo_st.unprotectedMemSizeKib: {type: "unsigned long long"}
  nvmlConfComputeSetKeyRotationThresholdInfo_st.version: {type: "unsigned int"}
  nvmlConfComputeSetKeyRotationThresholdInfo_st.maxAttackerAdvantage: {type: "unsigned long long"}
  nvmlConfComputeSystemCaps_st.cpuCaps: {type: "unsigned int"}
  nvmlConfComputeSystemCaps_st.gpusCaps: {type: "unsigned int"}
  nvmlConfComputeSystemState_st.environment: {type: "unsigned int"}
  nvmlConfComputeSystemState_st.ccFeature: {type: "unsigned int"}
  nvmlConfComputeSystemState_st.devToolsMode: {type: "unsigned int"}
  nvmlCoolerInfo_v1_t.version: {type: "unsigned int"}
  nvmlCoolerInfo_v1_t.index: {type: "unsigned int"}
  nvmlCoolerInfo_v1_t.signalType: {type: nvmlCoolerControl_t}
  nvmlCoolerInfo_v1_t.target: {type: nvmlCoolerTarget_t}
  nvmlDeviceAddressingMode_v1_t.version: {type: "unsigned int"}
  nvmlDeviceAddressingMode_v1_t.value: {type: "unsigned int"}
  nvmlDeviceAttributes_st.multiprocessorCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.sharedCopyEngineCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.sharedDecoderCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.sharedEncoderCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.sharedJpegCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.sharedOfaCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.gpuInstanceSliceCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.computeInstanceSliceCount: {type: "unsigned int"}
  nvmlDeviceAttributes_st.memorySizeMB: {type: "unsigned long long"}
  nvmlDeviceCapabilities_v1_t.version: {type: "unsigned int"}
  nvmlDeviceCapabilities_v1_t.capMask: {type: "unsigned int"}
  nvmlDeviceCurrentClockFreqs_v1_t.version: {type: "unsigned int"}
  nvmlDeviceCurrentClockFreqs_v1_t.str: {type: "char[2048]"}
  nvmlDevicePerfModes_v1_t.version: {type: "unsigned int"}
  nvmlDevicePerfModes_v1_t.str: {type: "char[2048]"}
  nvmlDevicePowerMizerModes_v1_t.currentMode: {type: "unsigned int"}
  nvmlDevicePowerMizerModes_v1_t.mode: {type: "unsigned int"}
  nvmlDevicePowerMizerModes_v1_t.supportedPowerMizerModes: {type: "unsigned int"}
  nvmlDramEncryptionInfo_v1_t.version: {type: "unsigned int"}
  nvmlDramEncryptionInfo_v1_t.encryptionState: {type: nvmlEnableState_t}
  nvmlEccErrorCounts_st.l1Cache: {type: "unsigned long long"}
  nvmlEccErrorCounts_st.l2Cache: {type: "unsigned long long"}
  nvmlEccErrorCounts_st.deviceMemory: {type: "unsigned long long"}
  nvmlEccErrorCounts_st.registerFile: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.version: {type: "unsigned int"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncParity: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncSecDed: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateCor: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.volatileUncParity: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.volatileUncSecDed: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.volatileCor: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncBucketL2: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncBucketSm: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncBucketPcie: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncBucketMcu: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.aggregateUncBucketOther: {type: "unsigned long long"}
  nvmlEccSramErrorStatus_v1_t.bThresholdExceeded: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1_t.version: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1_t.entryCount: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorCounts_v1_t.entries: {type: "nvmlEccSramUniqueUncorrectedErrorEntry_v1_t *"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.unit: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.location: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.sublocation: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.extlocation: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.address: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.isParity: {type: "unsigned int"}
  nvmlEccSramUniqueUncorrectedErrorEntry_v1_t.count: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.sessionId: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.pid: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlEncoderSessionInfo_st.codecType: {type: nvmlEncoderType_t}
  nvmlEncoderSessionInfo_st.hResolution: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.vResolution: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.averageFps: {type: "unsigned int"}
  nvmlEncoderSessionInfo_st.averageLatency: {type: "unsigned int"}
  nvmlEventData_st.device: {type: nvmlDevice_t}
  nvmlEventData_st.eventType: {type: "unsigned long long"}
  nvmlEventData_st.eventData: {type: "unsigned long long"}
  nvmlEventData_st.gpuInstanceId: {type: "unsigned int"}
  nvmlEventData_st.computeInstanceId: {type: "unsigned int"}
  nvmlExcludedDeviceInfo_st.pciInfo: {type: nvmlPciInfo_t}
  nvmlExcludedDeviceInfo_st.uuid: {type: "char[80]"}
  nvmlFanSpeedInfo_v1_t.version: {type: "unsigned int"}
  nvmlFanSpeedInfo_v1_t.fan: {type: "unsigned int"}
  nvmlFanSpeedInfo_v1_t.speed: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.sessionId: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.pid: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlFBCSessionInfo_st.displayOrdinal: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.sessionType: {type: nvmlFBCSessionType_t}
  nvmlFBCSessionInfo_st.sessionFlags: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.hMaxResolution: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.vMaxResolution: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.hResolution: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.vResolution: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.averageFPS: {type: "unsigned int"}
  nvmlFBCSessionInfo_st.averageLatency: {type: "unsigned int"}
  nvmlFBCStats_st.sessionsCount: {type: "unsigned int"}
  nvmlFBCStats_st.averageFPS: {type: "unsigned int"}
  nvmlFBCStats_st.averageLatency: {type: "unsigned int"}
  nvmlFieldValue_st.fieldId: {type: "unsigned int"}
  nvmlFieldValue_st.scopeId: {type: "unsigned int"}
  nvmlFieldValue_st.timestamp: {type: "long long"}
  nvmlFieldValue_st.latencyUsec: {type: "long long"}
  nvmlFieldValue_st.valueType: {type: nvmlValueType_t}
  nvmlFieldValue_st.nvmlReturn: {type: nvmlReturn_t}
  nvmlFieldValue_st.value: {type: nvmlValue_t}
  nvmlGpmMetric_t.metricId: {type: "unsigned int"}
  nvmlGpmMetric_t.nvmlReturn: {type: nvmlReturn_t}
  nvmlGpmMetric_t.value: {type: double}
  nvmlGpmMetric_t.metricInfo.shortName: {type: "char *"}
  nvmlGpmMetric_t.metricInfo.longName: {type: "char *"}
  nvmlGpmMetric_t.metricInfo.unit: {type: "char *"}
  nvmlGpmMetricsGet_t.version: {type: "unsigned int"}
  nvmlGpmMetricsGet_t.numMetrics: {type: "unsigned int"}
  nvmlGpmMetricsGet_t.sample1: {type: nvmlGpmSample_t}
  nvmlGpmMetricsGet_t.sample2: {type: nvmlGpmSample_t}
  nvmlGpmMetricsGet_t.metrics: {type: "nvmlGpmMetric_t[210]"}
  nvmlGpmSupport_t.version: {type: "unsigned int"}
  nvmlGpmSupport_t.isSupportedDevice: {type: "unsigned int"}
  nvmlGpuDynamicPstatesInfo_st.flags: {type: "unsigned int"}
  nvmlGpuFabricInfo_t.clusterUuid: {type: "unsigned char[16]"}
  nvmlGpuFabricInfo_t.status: {type: nvmlReturn_t}
  nvmlGpuFabricInfo_t.cliqueId: {type: "unsigned int"}
  nvmlGpuFabricInfo_t.state: {type: nvmlGpuFabricState_t}
  nvmlGpuFabricInfo_v2_t.version: {type: "unsigned int"}
  nvmlGpuFabricInfo_v2_t.clusterUuid: {type: "unsigned char[16]"}
  nvmlGpuFabricInfo_v2_t.status: {type: nvmlReturn_t}
  nvmlGpuFabricInfo_v2_t.cliqueId: {type: "unsigned int"}
  nvmlGpuFabricInfo_v2_t.state: {type: nvmlGpuFabricState_t}
  nvmlGpuFabricInfo_v2_t.healthMask: {type: "unsigned int"}
  nvmlGpuFabricInfo_v3_t.version: {type: "unsigned int"}
  nvmlGpuFabricInfo_v3_t.clusterUuid: {type: "unsigned char[16]"}
  nvmlGpuFabricInfo_v3_t.status: {type: nvmlReturn_t}
  nvmlGpuFabricInfo_v3_t.cliqueId: {type: "unsigned int"}
  nvmlGpuFabricInfo_v3_t.state: {type: nvmlGpuFabricState_t}
  nvmlGpuFabricInfo_v3_t.healthMask: {type: "unsigned int"}
  nvmlGpuFabricInfo_v3_t.healthSummary: {type: "unsigned char"}
  nvmlGpuInstanceInfo_st.device: {type: nvmlDevice_t}
  nvmlGpuInstanceInfo_st.id: {type: "unsigned int"}
  nvmlGpuInstanceInfo_st.profileId: {type: "unsigned int"}
  nvmlGpuInstanceInfo_st.placement: {type: nvmlGpuInstancePlacement_t}
  nvmlGpuInstancePlacement_st.start: {type: "unsigned int"}
  nvmlGpuInstancePlacement_st.size: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.id: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.isP2pSupported: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.sliceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.instanceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.multiprocessorCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.copyEngineCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.decoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.encoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.jpegCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.ofaCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_st.memorySizeMB: {type: "unsigned long long"}
  nvmlGpuInstanceProfileInfo_v2_st.version: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.id: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.isP2pSupported: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.sliceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.instanceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.multiprocessorCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.copyEngineCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.decoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.encoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.jpegCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.ofaCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v2_st.memorySizeMB: {type: "unsigned long long"}
  nvmlGpuInstanceProfileInfo_v2_st.name: {type: "char[96]"}
  nvmlGpuInstanceProfileInfo_v3_st.version: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.id: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.sliceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.instanceCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.multiprocessorCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.copyEngineCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.decoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.encoderCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.jpegCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.ofaCount: {type: "unsigned int"}
  nvmlGpuInstanceProfileInfo_v3_st.memorySizeMB: {type: "unsigned long long"}
  nvmlGpuInstanceProfileInfo_v3_st.name: {type: "char[96]"}
  nvmlGpuInstanceProfileInfo_v3_st.capabilities: {type: "unsigned int"}
  nvmlGpuThermalSettings_t.count: {type: "unsigned int"}
  nvmlGridLicensableFeature_st.featureCode: {type: nvmlGridLicenseFeatureCode_t}
  nvmlGridLicensableFeature_st.featureState: {type: "unsigned int"}
  nvmlGridLicensableFeature_st.licenseInfo: {type: "char[128]"}
  nvmlGridLicensableFeature_st.productName: {type: "char[128]"}
  nvmlGridLicensableFeature_st.featureEnabled: {type: "unsigned int"}
  nvmlGridLicensableFeature_st.licenseExpiry: {type: nvmlGridLicenseExpiry_t}
  nvmlGridLicensableFeatures_st.isGridLicenseSupported: {type: int}
  nvmlGridLicensableFeatures_st.licensableFeaturesCount: {type: "unsigned int"}
  nvmlGridLicensableFeatures_st.gridLicensableFeatures: {type: "nvmlGridLicensableFeature_t[3]"}
  nvmlGridLicenseExpiry_st.year: {type: "unsigned int"}
  nvmlGridLicenseExpiry_st.month: {type: "unsigned short"}
  nvmlGridLicenseExpiry_st.day: {type: "unsigned short"}
  nvmlGridLicenseExpiry_st.hour: {type: "unsigned short"}
  nvmlGridLicenseExpiry_st.min: {type: "unsigned short"}
  nvmlGridLicenseExpiry_st.sec: {type: "unsigned short"}
  nvmlGridLicenseExpiry_st.status: {type: "unsigned char"}
  nvmlHostname_v1_t.value: {type: "char[64]"}
  nvmlHwbcEntry_st.hwbcId: {type: "unsigned int"}
  nvmlHwbcEntry_st.firmwareVersion: {type: "char[32]"}
  nvmlLedState_st.cause: {type: "char[256]"}
  nvmlLedState_st.color: {type: nvmlLedColor_t}
  nvmlMarginTemperature_v1_t.version: {type: "unsigned int"}
  nvmlMarginTemperature_v1_t.marginTemperature: {type: int}
  nvmlMask255_t.mask: {type: "unsigned int[8]"}
  nvmlMemory_st.total: {type: "unsigned long long"}
  nvmlMemory_st.free: {type: "unsigned long long"}
  nvmlMemory_st.used: {type: "unsigned long long"}
  nvmlMemory_v2_st.version: {type: "unsigned int"}
  nvmlMemory_v2_st.total: {type: "unsigned long long"}
  nvmlMemory_v2_st.reserved: {type: "unsigned long long"}
  nvmlMemory_v2_st.free: {type: "unsigned long long"}
  nvmlMemory_v2_st.used: {type: "unsigned long long"}
  nvmlNvlinkFirmwareInfo_t.firmwareVersion: {type: "nvmlNvlinkFirmwareVersion_t[100]"}
  nvmlNvlinkFirmwareInfo_t.numValidEntries: {type: "unsigned int"}
  nvmlNvlinkFirmwareVersion_t.ucodeType: {type: "unsigned char"}
  nvmlNvlinkFirmwareVersion_t.major: {type: "unsigned int"}
  nvmlNvlinkFirmwareVersion_t.minor: {type: "unsigned int"}
  nvmlNvlinkFirmwareVersion_t.subMinor: {type: "unsigned int"}
  nvmlNvlinkGetBwMode_v1_t.version: {type: "unsigned int"}
  nvmlNvlinkGetBwMode_v1_t.bIsBest: {type: "unsigned int"}
  nvmlNvlinkGetBwMode_v1_t.bwMode: {type: "unsigned char"}
  nvmlNvLinkInfo_v1_t.version: {type: "unsigned int"}
  nvmlNvLinkInfo_v1_t.isNvleEnabled: {type: "unsigned int"}
  nvmlNvLinkInfo_v2_t.version: {type: "unsigned int"}
  nvmlNvLinkInfo_v2_t.isNvleEnabled: {type: "unsigned int"}
  nvmlNvLinkInfo_v2_t.firmwareInfo: {type: nvmlNvlinkFirmwareInfo_t}
  nvmlNvLinkPowerThres_st.lowPwrThreshold: {type: "unsigned int"}
  nvmlNvlinkSetBwMode_v1_t.version: {type: "unsigned int"}
  nvmlNvlinkSetBwMode_v1_t.bSetBest: {type: "unsigned int"}
  nvmlNvlinkSetBwMode_v1_t.bwMode: {type: "unsigned char"}
  nvmlNvlinkSupportedBwModes_v1_t.version: {type: "unsigned int"}
  nvmlNvlinkSupportedBwModes_v1_t.bwModes: {type: "unsigned char[23]"}
  nvmlNvlinkSupportedBwModes_v1_t.totalBwModes: {type: "unsigned char"}
  nvmlNvLinkUtilizationControl_st.units: {type: nvmlNvLinkUtilizationCountUnits_t}
  nvmlNvLinkUtilizationControl_st.pktfilter: {type: nvmlNvLinkUtilizationCountPktTypes_t}
  nvmlPciInfo_st.busIdLegacy: {type: "char[16]"}
  nvmlPciInfo_st.domain: {type: "unsigned int"}
  nvmlPciInfo_st.bus: {type: "unsigned int"}
  nvmlPciInfo_st.device: {type: "unsigned int"}
  nvmlPciInfo_st.pciDeviceId: {type: "unsigned int"}
  nvmlPciInfo_st.pciSubSystemId: {type: "unsigned int"}
  nvmlPciInfo_st.busId: {type: "char[32]"}
  nvmlPciInfoExt_v1_t.version: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.domain: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.bus: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.device: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.pciDeviceId: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.pciSubSystemId: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.baseClass: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.subClass: {type: "unsigned int"}
  nvmlPciInfoExt_v1_t.busId: {type: "char[32]"}
  nvmlPdi_v1_t.version: {type: "unsigned int"}
  nvmlPdi_v1_t.value: {type: "unsigned long long"}
  nvmlPlatformInfo_v1_t.version: {type: "unsigned int"}
  nvmlPlatformInfo_v1_t.ibGuid: {type: "unsigned char[16]"}
  nvmlPlatformInfo_v1_t.rackGuid: {type: "unsigned char[16]"}
  nvmlPlatformInfo_v1_t.chassisPhysicalSlotNumber: {type: "unsigned char"}
  nvmlPlatformInfo_v1_t.computeSlotIndex: {type: "unsigned char"}
  nvmlPlatformInfo_v1_t.nodeIndex: {type: "unsigned char"}
  nvmlPlatformInfo_v1_t.peerType: {type: "unsigned char"}
  nvmlPlatformInfo_v1_t.moduleId: {type: "unsigned char"}
  nvmlPlatformInfo_v2_t.version: {type: "unsigned int"}
  nvmlPlatformInfo_v2_t.ibGuid: {type: "unsigned char[16]"}
  nvmlPlatformInfo_v2_t.chassisSerialNumber: {type: "unsigned char[16]"}
  nvmlPlatformInfo_v2_t.slotNumber: {type: "unsigned char"}
  nvmlPlatformInfo_v2_t.trayIndex: {type: "unsigned char"}
  nvmlPlatformInfo_v2_t.hostId: {type: "unsigned char"}
  nvmlPlatformInfo_v2_t.peerType: {type: "unsigned char"}
  nvmlPlatformInfo_v2_t.moduleId: {type: "unsigned char"}
  nvmlPowerSmoothingProfile_v1_t.version: {type: "unsigned int"}
  nvmlPowerSmoothingProfile_v1_t.profileId: {type: "unsigned int"}
  nvmlPowerSmoothingProfile_v1_t.paramId: {type: "unsigned int"}
  nvmlPowerSmoothingProfile_v1_t.value: {type: double}
  nvmlPowerSmoothingState_v1_t.version: {type: "unsigned int"}
  nvmlPowerSmoothingState_v1_t.state: {type: nvmlEnableState_t}
  nvmlPowerValue_v2_t.version: {type: "unsigned int"}
  nvmlPowerValue_v2_t.powerScope: {type: nvmlPowerScopeType_t}
  nvmlPowerValue_v2_t.powerValueMw: {type: "unsigned int"}
  nvmlPRMCounter_v1_t.counterId: {type: "unsigned int"}
  nvmlPRMCounter_v1_t.inData: {type: nvmlPRMCounterInput_v1_t}
  nvmlPRMCounter_v1_t.counterValue: {type: nvmlPRMCounterValue_v1_t}
  nvmlPRMCounterInput_v1_t.localPort: {type: "unsigned int"}
  nvmlPRMCounterList_v1_t.numCounters: {type: "unsigned int"}
  nvmlPRMCounterList_v1_t.counters: {type: "nvmlPRMCounter_v1_t *"}
  nvmlPRMCounterValue_v1_t.status: {type: nvmlReturn_t}
  nvmlPRMCounterValue_v1_t.outputType: {type: nvmlValueType_t}
  nvmlPRMCounterValue_v1_t.outputValue: {type: nvmlValue_t}
  nvmlPRMTLV_v1_t.dataSize: {type: "unsigned int"}
  nvmlPRMTLV_v1_t.status: {type: "unsigned int"}
  nvmlPRMTLV_v1_t.inData: {type: "unsigned char[496]"}
  nvmlPRMTLV_v1_t.outData: {type: "unsigned char[496]"}
  nvmlProcessDetail_v1_t.pid: {type: "unsigned int"}
  nvmlProcessDetail_v1_t.usedGpuMemory: {type: "unsigned long long"}
  nvmlProcessDetail_v1_t.gpuInstanceId: {type: "unsigned int"}
  nvmlProcessDetail_v1_t.computeInstanceId: {type: "unsigned int"}
  nvmlProcessDetail_v1_t.usedGpuCcProtectedMemory: {type: "unsigned long long"}
  nvmlProcessDetailList_v1_t.version: {type: "unsigned int"}
  nvmlProcessDetailList_v1_t.mode: {type: "unsigned int"}
  nvmlProcessDetailList_v1_t.numProcArrayEntries: {type: "unsigned int"}
  nvmlProcessDetailList_v1_t.procArray: {type: "nvmlProcessDetail_v1_t *"}
  nvmlProcessesUtilizationInfo_v1_t.version: {type: "unsigned int"}
  nvmlProcessesUtilizationInfo_v1_t.processSamplesCount: {type: "unsigned int"}
  nvmlProcessesUtilizationInfo_v1_t.lastSeenTimeStamp: {type: "unsigned long long"}
  nvmlProcessesUtilizationInfo_v1_t.procUtilArray: {type: "nvmlProcessUtilizationInfo_v1_t *"}
  nvmlProcessInfo_v1_st.pid: {type: "unsigned int"}
  nvmlProcessInfo_v1_st.usedGpuMemory: {type: "unsigned long long"}
  nvmlProcessInfo_v2_st.pid: {type: "unsigned int"}
  nvmlProcessInfo_v2_st.usedGpuMemory: {type: "unsigned long long"}
  nvmlProcessInfo_v2_st.gpuInstanceId: {type: "unsigned int"}
  nvmlProcessInfo_v2_st.computeInstanceId: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.timeStamp: {type: "unsigned long long"}
  nvmlProcessUtilizationInfo_v1_t.pid: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.smUtil: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.memUtil: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.encUtil: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.decUtil: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.jpgUtil: {type: "unsigned int"}
  nvmlProcessUtilizationInfo_v1_t.ofaUtil: {type: "unsigned int"}
  nvmlProcessUtilizationSample_st.pid: {type: "unsigned int"}
  nvmlProcessUtilizationSample_st.timeStamp: {type: "unsigned long long"}
  nvmlProcessUtilizationSample_st.smUtil: {type: "unsigned int"}
  nvmlProcessUtilizationSample_st.memUtil: {type: "unsigned int"}
  nvmlProcessUtilizationSample_st.encUtil: {type: "unsigned int"}
  nvmlProcessUtilizationSample_st.decUtil: {type: "unsigned int"}
  nvmlPSUInfo_st.state: {type: "char[256]"}
  nvmlPSUInfo_st.current: {type: "unsigned int"}
  nvmlPSUInfo_st.voltage: {type: "unsigned int"}
  nvmlPSUInfo_st.power: {type: "unsigned int"}
  nvmlRepairStatus_v1_t.version: {type: "unsigned int"}
  nvmlRepairStatus_v1_t.bChannelRepairPending: {type: "unsigned int"}
  nvmlRepairStatus_v1_t.bTpcRepairPending: {type: "unsigned int"}
  nvmlRowRemapperHistogramValues_st.max: {type: "unsigned int"}
  nvmlRowRemapperHistogramValues_st.high: {type: "unsigned int"}
  nvmlRowRemapperHistogramValues_st.partial: {type: "unsigned int"}
  nvmlRowRemapperHistogramValues_st.low: {type: "unsigned int"}
  nvmlRowRemapperHistogramValues_st.none: {type: "unsigned int"}
  nvmlRusdSettings_v1_t.version: {type: "unsigned int"}
  nvmlRusdSettings_v1_t.pollMask: {type: "unsigned long long"}
  nvmlSample_st.timeStamp: {type: "unsigned long long"}
  nvmlSample_st.sampleValue: {type: nvmlValue_t}
  nvmlSystemConfComputeSettings_v1_t.version: {type: "unsigned int"}
  nvmlSystemConfComputeSettings_v1_t.environment: {type: "unsigned int"}
  nvmlSystemConfComputeSettings_v1_t.ccFeature: {type: "unsigned int"}
  nvmlSystemConfComputeSettings_v1_t.devToolsMode: {type: "unsigned int"}
  nvmlSystemConfComputeSettings_v1_t.multiGpuMode: {type: "unsigned int"}
  nvmlSystemDriverBranchInfo_v1_t.version: {type: "unsigned int"}
  nvmlSystemDriverBranchInfo_v1_t.branch: {type: "char[80]"}
  nvmlSystemEventData_v1_t.eventType: {type: "unsigned long long"}
  nvmlSystemEventData_v1_t.gpuId: {type: "unsigned int"}
  nvmlSystemEventSetCreateRequest_v1_t.version: {type: "unsigned int"}
  nvmlSystemEventSetCreateRequest_v1_t.set: {type: nvmlSystemEventSet_t}
  nvmlSystemEventSetFreeRequest_v1_t.version: {type: "unsigned int"}
  nvmlSystemEventSetFreeRequest_v1_t.set: {type: nvmlSystemEventSet_t}
  nvmlSystemEventSetWaitRequest_v1_t.version: {type: "unsigned int"}
  nvmlSystemEventSetWaitRequest_v1_t.timeoutms: {type: "unsigned int"}
  nvmlSystemEventSetWaitRequest_v1_t.set: {type: nvmlSystemEventSet_t}
  nvmlSystemEventSetWaitRequest_v1_t.data: {type: "nvmlSystemEventData_v1_t *"}
  nvmlSystemEventSetWaitRequest_v1_t.dataSize: {type: "unsigned int"}
  nvmlSystemEventSetWaitRequest_v1_t.numEvent: {type: "unsigned int"}
  nvmlSystemRegisterEventRequest_v1_t.version: {type: "unsigned int"}
  nvmlSystemRegisterEventRequest_v1_t.eventTypes: {type: "unsigned long long"}
  nvmlSystemRegisterEventRequest_v1_t.set: {type: nvmlSystemEventSet_t}
  nvmlTemperature_v1_t.version: {type: "unsigned int"}
  nvmlTemperature_v1_t.sensorType: {type: nvmlTemperatureSensors_t}
  nvmlTemperature_v1_t.temperature: {type: int}
  nvmlUnitFanInfo_st.speed: {type: "unsigned int"}
  nvmlUnitFanInfo_st.state: {type: nvmlFanState_t}
  nvmlUnitFanSpeeds_st.fans: {type: "nvmlUnitFanInfo_t[24]"}
  nvmlUnitFanSpeeds_st.count: {type: "unsigned int"}
  nvmlUnitInfo_st.name: {type: "char[96]"}
  nvmlUnitInfo_st.id: {type: "char[96]"}
  nvmlUnitInfo_st.serial: {type: "char[96]"}
  nvmlUnitInfo_st.firmwareVersion: {type: "char[96]"}
  nvmlUnrepairableMemoryStatus_v1_t.bUnrepairableMemory: {type: "unsigned int"}
  nvmlUtilization_st.gpu: {type: "unsigned int"}
  nvmlUtilization_st.memory: {type: "unsigned int"}
  nvmlUUID_v1_t.version: {type: "unsigned int"}
  nvmlUUID_v1_t.type: {type: "unsigned int"}
  nvmlUUID_v1_t.value: {type: nvmlUUIDValue_t}
  nvmlUUIDValue_t.str: {type: "char[41]"}
  nvmlUUIDValue_t.bytes: {type: "unsigned char[16]"}
  nvmlValue_st.dVal: {type: double}
  nvmlValue_st.siVal: {type: int}
  nvmlValue_st.uiVal: {type: "unsigned int"}
  nvmlValue_st.ulVal: {type: "unsigned long"}
  nvmlValue_st.ullVal: {type: "unsigned long long"}
  nvmlValue_st.sllVal: {type: "long long"}
  nvmlValue_st.usVal: {type: "unsigned short"}
  nvmlVgpuCreatablePlacementInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuCreatablePlacementInfo_v1_t.vgpuTypeId: {type: nvmlVgpuTypeId_t}
  nvmlVgpuCreatablePlacementInfo_v1_t.count: {type: "unsigned int"}
  nvmlVgpuCreatablePlacementInfo_v1_t.placementIds: {type: "unsigned int *"}
  nvmlVgpuCreatablePlacementInfo_v1_t.placementSize: {type: "unsigned int"}
  nvmlVgpuHeterogeneousMode_v1_t.version: {type: "unsigned int"}
  nvmlVgpuHeterogeneousMode_v1_t.mode: {type: "unsigned int"}
  nvmlVgpuInstancesUtilizationInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuInstancesUtilizationInfo_v1_t.sampleValType: {type: nvmlValueType_t}
  nvmlVgpuInstancesUtilizationInfo_v1_t.vgpuInstanceCount: {type: "unsigned int"}
  nvmlVgpuInstancesUtilizationInfo_v1_t.lastSeenTimeStamp: {type: "unsigned long long"}
  nvmlVgpuInstancesUtilizationInfo_v1_t.vgpuUtilArray: {type: "nvmlVgpuInstanceUtilizationInfo_v1_t *"}
  nvmlVgpuInstanceUtilizationInfo_v1_t.timeStamp: {type: "unsigned long long"}
  nvmlVgpuInstanceUtilizationInfo_v1_t.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.smUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.memUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.encUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.decUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.jpgUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationInfo_v1_t.ofaUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationSample_st.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlVgpuInstanceUtilizationSample_st.timeStamp: {type: "unsigned long long"}
  nvmlVgpuInstanceUtilizationSample_st.smUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationSample_st.memUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationSample_st.encUtil: {type: nvmlValue_t}
  nvmlVgpuInstanceUtilizationSample_st.decUtil: {type: nvmlValue_t}
  nvmlVgpuLicenseExpiry_st.year: {type: "unsigned int"}
  nvmlVgpuLicenseExpiry_st.month: {type: "unsigned short"}
  nvmlVgpuLicenseExpiry_st.day: {type: "unsigned short"}
  nvmlVgpuLicenseExpiry_st.hour: {type: "unsigned short"}
  nvmlVgpuLicenseExpiry_st.min: {type: "unsigned short"}
  nvmlVgpuLicenseExpiry_st.sec: {type: "unsigned short"}
  nvmlVgpuLicenseExpiry_st.status: {type: "unsigned char"}
  nvmlVgpuLicenseInfo_st.isLicensed: {type: "unsigned char"}
  nvmlVgpuLicenseInfo_st.licenseExpiry: {type: nvmlVgpuLicenseExpiry_t}
  nvmlVgpuLicenseInfo_st.currentState: {type: "unsigned int"}
  nvmlVgpuMetadata_st.version: {type: "unsigned int"}
  nvmlVgpuMetadata_st.revision: {type: "unsigned int"}
  nvmlVgpuMetadata_st.guestInfoState: {type: nvmlVgpuGuestInfoState_t}
  nvmlVgpuMetadata_st.guestDriverVersion: {type: "char[80]"}
  nvmlVgpuMetadata_st.hostDriverVersion: {type: "char[80]"}
  nvmlVgpuMetadata_st.reserved: {type: "unsigned int[6]"}
  nvmlVgpuMetadata_st.vgpuVirtualizationCaps: {type: "unsigned int"}
  nvmlVgpuMetadata_st.guestVgpuVersion: {type: "unsigned int"}
  nvmlVgpuMetadata_st.opaqueDataSize: {type: "unsigned int"}
  nvmlVgpuMetadata_st.opaqueData: {type: "char[4]"}
  nvmlVgpuPgpuCompatibility_st.vgpuVmCompatibility: {type: nvmlVgpuVmCompatibility_t}
  nvmlVgpuPgpuCompatibility_st.compatibilityLimitCode: {type: nvmlVgpuPgpuCompatibilityLimitCode_t}
  nvmlVgpuPgpuMetadata_st.version: {type: "unsigned int"}
  nvmlVgpuPgpuMetadata_st.revision: {type: "unsigned int"}
  nvmlVgpuPgpuMetadata_st.hostDriverVersion: {type: "char[80]"}
  nvmlVgpuPgpuMetadata_st.pgpuVirtualizationCaps: {type: "unsigned int"}
  nvmlVgpuPgpuMetadata_st.reserved: {type: "unsigned int[5]"}
  nvmlVgpuPgpuMetadata_st.hostSupportedVgpuRange: {type: nvmlVgpuVersion_t}
  nvmlVgpuPgpuMetadata_st.opaqueDataSize: {type: "unsigned int"}
  nvmlVgpuPgpuMetadata_st.opaqueData: {type: "char[4]"}
  nvmlVgpuPlacementId_v1_t.version: {type: "unsigned int"}
  nvmlVgpuPlacementId_v1_t.placementId: {type: "unsigned int"}
  nvmlVgpuPlacementList_v1_t.version: {type: "unsigned int"}
  nvmlVgpuPlacementList_v1_t.placementSize: {type: "unsigned int"}
  nvmlVgpuPlacementList_v1_t.count: {type: "unsigned int"}
  nvmlVgpuPlacementList_v1_t.placementIds: {type: "unsigned int *"}
  nvmlVgpuPlacementList_v2_t.version: {type: "unsigned int"}
  nvmlVgpuPlacementList_v2_t.placementSize: {type: "unsigned int"}
  nvmlVgpuPlacementList_v2_t.count: {type: "unsigned int"}
  nvmlVgpuPlacementList_v2_t.placementIds: {type: "unsigned int *"}
  nvmlVgpuPlacementList_v2_t.mode: {type: "unsigned int"}
  nvmlVgpuProcessesUtilizationInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuProcessesUtilizationInfo_v1_t.vgpuProcessCount: {type: "unsigned int"}
  nvmlVgpuProcessesUtilizationInfo_v1_t.lastSeenTimeStamp: {type: "unsigned long long"}
  nvmlVgpuProcessesUtilizationInfo_v1_t.vgpuProcUtilArray: {type: "nvmlVgpuProcessUtilizationInfo_v1_t *"}
  nvmlVgpuProcessUtilizationInfo_v1_t.processName: {type: "char[64]"}
  nvmlVgpuProcessUtilizationInfo_v1_t.timeStamp: {type: "unsigned long long"}
  nvmlVgpuProcessUtilizationInfo_v1_t.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlVgpuProcessUtilizationInfo_v1_t.pid: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.smUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.memUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.encUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.decUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.jpgUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationInfo_v1_t.ofaUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationSample_st.vgpuInstance: {type: nvmlVgpuInstance_t}
  nvmlVgpuProcessUtilizationSample_st.pid: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationSample_st.processName: {type: "char[64]"}
  nvmlVgpuProcessUtilizationSample_st.timeStamp: {type: "unsigned long long"}
  nvmlVgpuProcessUtilizationSample_st.smUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationSample_st.memUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationSample_st.encUtil: {type: "unsigned int"}
  nvmlVgpuProcessUtilizationSample_st.decUtil: {type: "unsigned int"}
  nvmlVgpuRuntimeState_v1_t.version: {type: "unsigned int"}
  nvmlVgpuRuntimeState_v1_t.size: {type: "unsigned long long"}
  nvmlVgpuSchedulerCapabilities_st.supportedSchedulers: {type: "unsigned int[3]"}
  nvmlVgpuSchedulerCapabilities_st.maxTimeslice: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.minTimeslice: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.isArrModeSupported: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.maxFrequencyForARR: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.minFrequencyForARR: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.maxAvgFactorForARR: {type: "unsigned int"}
  nvmlVgpuSchedulerCapabilities_st.minAvgFactorForARR: {type: "unsigned int"}
  nvmlVgpuSchedulerGetState_st.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerGetState_st.arrMode: {type: "unsigned int"}
  nvmlVgpuSchedulerGetState_st.schedulerParams: {type: nvmlVgpuSchedulerParams_t}
  nvmlVgpuSchedulerLog_st.engineId: {type: "unsigned int"}
  nvmlVgpuSchedulerLog_st.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerLog_st.arrMode: {type: "unsigned int"}
  nvmlVgpuSchedulerLog_st.schedulerParams: {type: nvmlVgpuSchedulerParams_t}
  nvmlVgpuSchedulerLog_st.entriesCount: {type: "unsigned int"}
  nvmlVgpuSchedulerLog_st.logEntries: {type: "nvmlVgpuSchedulerLogEntry_t[200]"}
  nvmlVgpuSchedulerLogEntries_st.timestamp: {type: "unsigned long long"}
  nvmlVgpuSchedulerLogEntries_st.timeRunTotal: {type: "unsigned long long"}
  nvmlVgpuSchedulerLogEntries_st.timeRun: {type: "unsigned long long"}
  nvmlVgpuSchedulerLogEntries_st.swRunlistId: {type: "unsigned int"}
  nvmlVgpuSchedulerLogEntries_st.targetTimeSlice: {type: "unsigned long long"}
  nvmlVgpuSchedulerLogEntries_st.cumulativePreemptionTime: {type: "unsigned long long"}
  nvmlVgpuSchedulerLogInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuSchedulerLogInfo_v1_t.engineId: {type: "unsigned int"}
  nvmlVgpuSchedulerLogInfo_v1_t.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerLogInfo_v1_t.arrMode: {type: "unsigned int"}
  nvmlVgpuSchedulerLogInfo_v1_t.schedulerParams: {type: nvmlVgpuSchedulerParams_t}
  nvmlVgpuSchedulerLogInfo_v1_t.entriesCount: {type: "unsigned int"}
  nvmlVgpuSchedulerLogInfo_v1_t.logEntries: {type: "nvmlVgpuSchedulerLogEntry_t[200]"}
  nvmlVgpuSchedulerParams_t.vgpuSchedDataWithARR.avgFactor: {type: "unsigned int"}
  nvmlVgpuSchedulerParams_t.vgpuSchedDataWithARR.timeslice: {type: "unsigned int"}
  nvmlVgpuSchedulerParams_t.vgpuSchedData.timeslice: {type: "unsigned int"}
  nvmlVgpuSchedulerSetParams_t.vgpuSchedDataWithARR.avgFactor: {type: "unsigned int"}
  nvmlVgpuSchedulerSetParams_t.vgpuSchedDataWithARR.frequency: {type: "unsigned int"}
  nvmlVgpuSchedulerSetParams_t.vgpuSchedData.timeslice: {type: "unsigned int"}
  nvmlVgpuSchedulerSetState_st.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerSetState_st.enableARRMode: {type: "unsigned int"}
  nvmlVgpuSchedulerSetState_st.schedulerParams: {type: nvmlVgpuSchedulerSetParams_t}
  nvmlVgpuSchedulerState_v1_t.version: {type: "unsigned int"}
  nvmlVgpuSchedulerState_v1_t.engineId: {type: "unsigned int"}
  nvmlVgpuSchedulerState_v1_t.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerState_v1_t.enableARRMode: {type: "unsigned int"}
  nvmlVgpuSchedulerState_v1_t.schedulerParams: {type: nvmlVgpuSchedulerSetParams_t}
  nvmlVgpuSchedulerStateInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuSchedulerStateInfo_v1_t.engineId: {type: "unsigned int"}
  nvmlVgpuSchedulerStateInfo_v1_t.schedulerPolicy: {type: "unsigned int"}
  nvmlVgpuSchedulerStateInfo_v1_t.arrMode: {type: "unsigned int"}
  nvmlVgpuSchedulerStateInfo_v1_t.schedulerParams: {type: nvmlVgpuSchedulerParams_t}
  nvmlVgpuTypeBar1Info_v1_t.version: {type: "unsigned int"}
  nvmlVgpuTypeBar1Info_v1_t.bar1Size: {type: "unsigned long long"}
  nvmlVgpuTypeIdInfo_v1_t.version: {type: "unsigned int"}
  nvmlVgpuTypeIdInfo_v1_t.vgpuCount: {type: "unsigned int"}
  nvmlVgpuTypeIdInfo_v1_t.vgpuTypeIds: {type: "nvmlVgpuTypeId_t *"}
  nvmlVgpuTypeMaxInstance_v1_t.version: {type: "unsigned int"}
  nvmlVgpuTypeMaxInstance_v1_t.vgpuTypeId: {type: nvmlVgpuTypeId_t}
  nvmlVgpuTypeMaxInstance_v1_t.maxInstancePerGI: {type: "unsigned int"}
  nvmlVgpuVersion_st.minVersion: {type: "unsigned int"}
  nvmlVgpuVersion_st.maxVersion: {type: "unsigned int"}
  nvmlViolationTime_st.referenceTime: {type: "unsigned long long"}
  nvmlViolationTime_st.violationTime: {type: "unsigned long long"}
  nvmlWorkloadPowerProfileCurrentProfiles_v1_t.version: {type: "unsigned int"}
  nvmlWorkloadPowerProfileCurrentProfiles_v1_t.perfProfilesMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileCurrentProfiles_v1_t.requestedProfilesMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileCurrentProfiles_v1_t.enforcedProfilesMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileInfo_v1_t.version: {type: "unsigned int"}
  nvmlWorkloadPowerProfileInfo_v1_t.profileId: {type: "unsigned int"}
  nvmlWorkloadPowerProfileInfo_v1_t.priority: {type: "unsigned int"}
  nvmlWorkloadPowerProfileInfo_v1_t.conflictingMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileProfilesInfo_v1_t.version: {type: "unsigned int"}
  nvmlWorkloadPowerProfileProfilesInfo_v1_t.perfProfilesMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileProfilesInfo_v1_t.perfProfile: {type: "nvmlWorkloadPowerProfileInfo_t[255]"}
  nvmlWorkloadPowerProfileRequestedProfiles_v1_t.version: {type: "unsigned int"}
  nvmlWorkloadPowerProfileRequestedProfiles_v1_t.requestedProfilesMask: {type: nvmlMask255_t}
  nvmlWorkloadPowerProfileUpdateProfiles_v1_t.operation: {type: nvmlPowerProfileOperation_t}
  nvmlWorkloadPowerProfileUpdateProfiles_v1_t.updateProfilesMask: {type: nvmlMask255_t}
