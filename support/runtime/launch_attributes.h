// The attributes of launches, streams and kernel nodes. On AMD, those that only tune speed are accepted and left out.
// Thread block clusters are not declared, because AMD has none.
#ifndef CU2HIP_LAUNCH_ATTRIBUTES_H
#define CU2HIP_LAUNCH_ATTRIBUTES_H

#include "cuda_call.h"

#if !CU2HIP_FOR_AMD

#define cu2hipStreamSetAttribute(...) CU2HIP_RUNTIME_CALL(cudaStreamSetAttribute(__VA_ARGS__))
#define cu2hipStreamGetAttribute(...) CU2HIP_RUNTIME_CALL(cudaStreamGetAttribute(__VA_ARGS__))
#define cu2hipStreamCopyAttributes(...) CU2HIP_RUNTIME_CALL(cudaStreamCopyAttributes(__VA_ARGS__))
#define cu2hipGraphKernelNodeSetAttribute(...) CU2HIP_RUNTIME_CALL(cudaGraphKernelNodeSetAttribute(__VA_ARGS__))
#define cu2hipGraphKernelNodeGetAttribute(...) CU2HIP_RUNTIME_CALL(cudaGraphKernelNodeGetAttribute(__VA_ARGS__))
#define cu2hipCtxResetPersistingL2Cache() CU2HIP_RUNTIME_CALL(cudaCtxResetPersistingL2Cache())

#else

#include <string.h>

typedef enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore = 0,
  cudaLaunchAttributeAccessPolicyWindow = 1,
  cudaLaunchAttributeCooperative = 2,
  cudaLaunchAttributeSynchronizationPolicy = 3,
  cudaLaunchAttributeProgrammaticStreamSerialization = 6,
  cudaLaunchAttributeProgrammaticEvent = 7,
  cudaLaunchAttributePriority = 8,
  cudaLaunchAttributeMemSyncDomainMap = 9,
  cudaLaunchAttributeMemSyncDomain = 10,
  cudaLaunchAttributeLaunchCompletionEvent = 12,
  cudaLaunchAttributePreferredSharedMemoryCarveout = 14,
  cudaLaunchAttributeNvlinkUtilCentricScheduling = 16
} cudaLaunchAttributeID;

typedef enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1,
  cudaSyncPolicySpin,
  cudaSyncPolicyYield,
  cudaSyncPolicyBlockingSync
} cudaSynchronizationPolicy;

typedef enum cudaLaunchMemSyncDomain {
  cudaLaunchMemSyncDomainDefault,
  cudaLaunchMemSyncDomainRemote
} cudaLaunchMemSyncDomain;

typedef struct cudaLaunchMemSyncDomainMap_st {
  unsigned char default_, remote;
} cudaLaunchMemSyncDomainMap;

typedef union cudaLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative, priority, programmaticStreamSerializationAllowed;
  unsigned sharedMemCarveout, nvlinkUtilCentricScheduling;
  cudaSynchronizationPolicy syncPolicy;
  cudaLaunchMemSyncDomain memSyncDomain;
  cudaLaunchMemSyncDomainMap memSyncDomainMap;
  struct {
    hipEvent_t event;
    int flags, triggerAtBlockStart;
  } programmaticEvent;
  struct {
    hipEvent_t event;
    int flags;
  } launchCompletionEvent;
} cudaLaunchAttributeValue;

typedef struct cudaLaunchAttribute_st {
  cudaLaunchAttributeID id;
  char pad[4];
  cudaLaunchAttributeValue val;
} cudaLaunchAttribute;

#define cudaStreamAttrID cudaLaunchAttributeID
#define cudaStreamAttrValue cudaLaunchAttributeValue
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaStreamAttributePriority cudaLaunchAttributePriority
#define cudaStreamAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaStreamAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaKernelNodeAttrID cudaLaunchAttributeID
#define cudaKernelNodeAttrValue cudaLaunchAttributeValue
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaKernelNodeAttributeCooperative cudaLaunchAttributeCooperative
#define cudaKernelNodeAttributePriority cudaLaunchAttributePriority
#define cudaKernelNodeAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomainMap
#define cudaKernelNodeAttributeMemSyncDomain cudaLaunchAttributeMemSyncDomain
#define cudaKernelNodeAttributePreferredSharedMemoryCarveout cudaLaunchAttributePreferredSharedMemoryCarveout
#define cudaKernelNodeAttributeNvlinkUtilCentricScheduling cudaLaunchAttributeNvlinkUtilCentricScheduling

static inline int cu2hipOnlyTunesSpeed(cudaLaunchAttributeID id) {
  return id == cudaLaunchAttributeIgnore || id == cudaLaunchAttributeAccessPolicyWindow ||
         id == cudaLaunchAttributeSynchronizationPolicy || id == cudaLaunchAttributeProgrammaticStreamSerialization ||
         id == cudaLaunchAttributePriority || id == cudaLaunchAttributeMemSyncDomainMap ||
         id == cudaLaunchAttributeMemSyncDomain || id == cudaLaunchAttributePreferredSharedMemoryCarveout ||
         id == cudaLaunchAttributeNvlinkUtilCentricScheduling;
}

static inline hipError_t cu2hipStreamSetAttribute(hipStream_t stream, cudaLaunchAttributeID id,
                                                  const cudaLaunchAttributeValue *value) {
  (void)stream;
  return value && cu2hipOnlyTunesSpeed(id) ? hipSuccess : hipErrorInvalidValue;
}

// Gives what is in force, which is the default whatever has been set.
static inline hipError_t cu2hipStreamGetAttribute(hipStream_t stream, cudaLaunchAttributeID id,
                                                  cudaLaunchAttributeValue *value) {
  if (!value || !cu2hipOnlyTunesSpeed(id)) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  if (id == cudaLaunchAttributeSynchronizationPolicy) value->syncPolicy = cudaSyncPolicyAuto;
  return id == cudaLaunchAttributePriority ? hipStreamGetPriority(stream, &value->priority) : hipSuccess;
}

static inline hipError_t cu2hipStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  (void)to, (void)from;
  return hipSuccess;
}

static inline hipError_t cu2hipCtxResetPersistingL2Cache(void) { return hipSuccess; }

// HIP numbers these as CUDA does.
static inline int cu2hipIsKeptByNodes(cudaLaunchAttributeID id) {
  return id == cudaLaunchAttributeAccessPolicyWindow || id == cudaLaunchAttributeCooperative ||
         (id == cudaLaunchAttributePriority && HIP_VERSION >= 60200000);
}

static inline hipError_t cu2hipGraphKernelNodeSetAttribute(hipGraphNode_t node, cudaLaunchAttributeID id,
                                                           const cudaLaunchAttributeValue *value) {
  hipKernelNodeAttrValue own;
  if (!value || !cu2hipIsKeptByNodes(id)) return value && cu2hipOnlyTunesSpeed(id) ? hipSuccess : hipErrorInvalidValue;
  memcpy(&own, value, sizeof own);
  return hipGraphKernelNodeSetAttribute(node, (hipKernelNodeAttrID)id, &own);
}

static inline hipError_t cu2hipGraphKernelNodeGetAttribute(hipGraphNode_t node, cudaLaunchAttributeID id,
                                                           cudaLaunchAttributeValue *value) {
  if (!value) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  if (!cu2hipIsKeptByNodes(id)) return cu2hipOnlyTunesSpeed(id) ? hipSuccess : hipErrorInvalidValue;
  return hipGraphKernelNodeGetAttribute(node, (hipKernelNodeAttrID)id, (hipKernelNodeAttrValue *)value);
}

#endif

#endif
