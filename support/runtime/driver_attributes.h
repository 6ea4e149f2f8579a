// The driver's spelling of launch_attributes.h and launch_config.h.
#ifndef CU2HIP_DRIVER_ATTRIBUTES_H
#define CU2HIP_DRIVER_ATTRIBUTES_H

#include "launch_config.h"

#if !CU2HIP_FOR_AMD

#include <cuda.h>

#define cu2hipDrvLaunchKernelEx(...) CU2HIP_DRIVER_CALL(cuLaunchKernelEx(__VA_ARGS__))
#define cu2hipDrvStreamSetAttribute(...) CU2HIP_DRIVER_CALL(cuStreamSetAttribute(__VA_ARGS__))
#define cu2hipDrvStreamGetAttribute(...) CU2HIP_DRIVER_CALL(cuStreamGetAttribute(__VA_ARGS__))
#define cu2hipDrvStreamCopyAttributes(...) CU2HIP_DRIVER_CALL(cuStreamCopyAttributes(__VA_ARGS__))
#define cu2hipDrvGraphKernelNodeSetAttribute(...) CU2HIP_DRIVER_CALL(cuGraphKernelNodeSetAttribute(__VA_ARGS__))
#define cu2hipDrvGraphKernelNodeGetAttribute(...) CU2HIP_DRIVER_CALL(cuGraphKernelNodeGetAttribute(__VA_ARGS__))
#define cu2hipDrvCtxResetPersistingL2Cache() CU2HIP_DRIVER_CALL(cuCtxResetPersistingL2Cache())

#else

#define cu2hipDrvStreamSetAttribute cu2hipStreamSetAttribute
#define cu2hipDrvStreamGetAttribute cu2hipStreamGetAttribute
#define cu2hipDrvStreamCopyAttributes cu2hipStreamCopyAttributes
#define cu2hipDrvGraphKernelNodeSetAttribute cu2hipGraphKernelNodeSetAttribute
#define cu2hipDrvGraphKernelNodeGetAttribute cu2hipGraphKernelNodeGetAttribute
#define cu2hipDrvCtxResetPersistingL2Cache cu2hipCtxResetPersistingL2Cache

#define CUlaunchAttributeID cudaLaunchAttributeID
#define CUlaunchAttributeID_enum cudaLaunchAttributeID
#define CUstreamAttrID cudaLaunchAttributeID
#define CUkernelNodeAttrID cudaLaunchAttributeID
#define CUlaunchAttributeValue cudaLaunchAttributeValue
#define CUlaunchAttributeValue_union cudaLaunchAttributeValue
#define CUstreamAttrValue cudaLaunchAttributeValue
#define CUstreamAttrValue_v1 cudaLaunchAttributeValue
#define CUkernelNodeAttrValue cudaLaunchAttributeValue
#define CUkernelNodeAttrValue_v1 cudaLaunchAttributeValue
#define CUaccessPolicyWindow hipAccessPolicyWindow
#define CUaccessPolicyWindow_v1 hipAccessPolicyWindow
#define CUaccessPolicyWindow_st hipAccessPolicyWindow
#define CUaccessProperty hipAccessProperty
#define CUaccessProperty_enum hipAccessProperty
#define CUsynchronizationPolicy cudaSynchronizationPolicy
#define CUlaunchMemSyncDomain cudaLaunchMemSyncDomain
#define CUlaunchMemSyncDomainMap cudaLaunchMemSyncDomainMap
#define CU_ACCESS_PROPERTY_NORMAL hipAccessPropertyNormal
#define CU_ACCESS_PROPERTY_STREAMING hipAccessPropertyStreaming
#define CU_ACCESS_PROPERTY_PERSISTING hipAccessPropertyPersisting
#define CU_LAUNCH_ATTRIBUTE_IGNORE cudaLaunchAttributeIgnore
#define CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW cudaLaunchAttributeAccessPolicyWindow
#define CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW cudaLaunchAttributeAccessPolicyWindow
#define CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW cudaLaunchAttributeAccessPolicyWindow
#define CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE cudaLaunchAttributeCooperative
#define CU_LAUNCH_ATTRIBUTE_COOPERATIVE cudaLaunchAttributeCooperative
#define CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY cudaLaunchAttributeSynchronizationPolicy
#define CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY cudaLaunchAttributeSynchronizationPolicy
#define CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION cudaLaunchAttributeProgrammaticStreamSerialization
#define CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT cudaLaunchAttributeProgrammaticEvent
#define CU_KERNEL_NODE_ATTRIBUTE_PRIORITY cudaLaunchAttributePriority
#define CU_LAUNCH_ATTRIBUTE_PRIORITY cudaLaunchAttributePriority
#define CU_STREAM_ATTRIBUTE_PRIORITY cudaLaunchAttributePriority
#define CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP cudaLaunchAttributeMemSyncDomainMap
#define CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP cudaLaunchAttributeMemSyncDomainMap
#define CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP cudaLaunchAttributeMemSyncDomainMap
#define CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN cudaLaunchAttributeMemSyncDomain
#define CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN cudaLaunchAttributeMemSyncDomain
#define CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN cudaLaunchAttributeMemSyncDomain
#define CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT cudaLaunchAttributeLaunchCompletionEvent
#define CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT cudaLaunchAttributePreferredSharedMemoryCarveout
#define CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT cudaLaunchAttributePreferredSharedMemoryCarveout
#define CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING cudaLaunchAttributeNvlinkUtilCentricScheduling
#define CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT cudaLaunchMemSyncDomainDefault
#define CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE cudaLaunchMemSyncDomainRemote
#define CU_SYNC_POLICY_AUTO cudaSyncPolicyAuto
#define CU_SYNC_POLICY_SPIN cudaSyncPolicySpin
#define CU_SYNC_POLICY_YIELD cudaSyncPolicyYield
#define CU_SYNC_POLICY_BLOCKING_SYNC cudaSyncPolicyBlockingSync

typedef struct CUlaunchAttribute_st {
  cudaLaunchAttributeID id;
  char pad[4];
  cudaLaunchAttributeValue value;
} CUlaunchAttribute;

typedef struct CUlaunchConfig_st {
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  hipStream_t hStream;
  CUlaunchAttribute *attrs;
  unsigned numAttrs;
} CUlaunchConfig;

static inline hipError_t cu2hipDrvLaunchKernelEx(const CUlaunchConfig *config, hipFunction_t kernel, void **arguments,
                                                 void **extra) {
  hipError_t status = config ? hipSuccess : hipErrorInvalidValue;
  int isCooperative = 0;
  unsigned at;
  for (at = 0; status == hipSuccess && at < config->numAttrs; ++at)
    status = cu2hipReadLaunchAttribute(config->attrs[at].id, &config->attrs[at].value, &isCooperative);
  if (status != hipSuccess) return status;
  if (!isCooperative)
    status = hipModuleLaunchKernel(kernel, config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX,
                                   config->blockDimY, config->blockDimZ, config->sharedMemBytes, config->hStream,
                                   arguments, extra);
  else if (extra)
    status = hipErrorNotSupported;
  else
    status = hipModuleLaunchCooperativeKernel(kernel, config->gridDimX, config->gridDimY, config->gridDimZ,
                                              config->blockDimX, config->blockDimY, config->blockDimZ,
                                              config->sharedMemBytes, config->hStream, arguments);
  for (at = 0; status == hipSuccess && at < config->numAttrs; ++at)
    status = cu2hipSignalLaunch(config->attrs[at].id, &config->attrs[at].value, config->hStream);
  return status;
}

#endif

#endif
