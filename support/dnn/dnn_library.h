// For dnn.h: handles, streams, versions and statuses.
#ifndef CU2HIP_DNN_LIBRARY_H
#define CU2HIP_DNN_LIBRARY_H

#include "dnn_call.h"
#include "levels.h"

static inline cudnnStatus_t cu2hipDnnCreate(miopenHandle_t *handle) { return cu2hipDnnStatus(miopenCreate(handle)); }

static inline cudnnStatus_t cu2hipDnnDestroy(miopenHandle_t handle) {
  return handle ? cu2hipDnnStatus(miopenDestroy(handle)) : CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cu2hipDnnSetStream(miopenHandle_t handle, hipStream_t stream) {
  return cu2hipDnnStatus(miopenSetStream(handle, stream));
}

static inline cudnnStatus_t cudnnGetStream(miopenHandle_t handle, hipStream_t *stream) {
  return cu2hipDnnStatus(miopenGetStream(handle, stream));
}

static inline size_t cudnnGetVersion(void) { return CUDNN_VERSION; }
static inline size_t cudnnGetCudartVersion(void) { return CU2HIP_CUDART_VERSION; }

// cuDNN is several libraries, whose versions must agree. MIOpen is one.
static inline cudnnStatus_t cudnnOpsVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }
static inline cudnnStatus_t cudnnOpsInferVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }
static inline cudnnStatus_t cudnnOpsTrainVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }
static inline cudnnStatus_t cudnnCnnVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }
static inline cudnnStatus_t cudnnCnnInferVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }
static inline cudnnStatus_t cudnnCnnTrainVersionCheck(void) { return CUDNN_STATUS_SUCCESS; }

static inline cudnnStatus_t cudnnGetProperty(hipLibraryPropertyType part, int *value) {
  if (!value) return CUDNN_STATUS_BAD_PARAM;
  *value = part == HIP_LIBRARY_MAJOR_VERSION   ? CUDNN_MAJOR
           : part == HIP_LIBRARY_MINOR_VERSION ? CUDNN_MINOR
                                               : CUDNN_PATCHLEVEL;
  return CUDNN_STATUS_SUCCESS;
}

// cuDNN's kernels raise such an error only in its persistent batch normalisation, which here is the ordinary one.
static inline cudnnStatus_t cudnnQueryRuntimeError(miopenHandle_t handle, cudnnStatus_t *raised,
                                                   cudnnErrQueryMode_t mode, cudnnRuntimeTag_t *tag) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  hipError_t progress = hipSuccess;
  (void)tag;
  if (!cu2hipDnnValid(&call, raised != NULL)) return call.status;
  if (mode == CUDNN_ERRQUERY_BLOCKING) progress = hipStreamSynchronize(call.stream);
  if (mode == CUDNN_ERRQUERY_NONBLOCKING) progress = hipStreamQuery(call.stream);
  *raised = progress == hipErrorNotReady ? CUDNN_STATUS_RUNTIME_IN_PROGRESS : CUDNN_STATUS_SUCCESS;
  return progress == hipErrorNotReady ? CUDNN_STATUS_SUCCESS : cu2hipDnnRuntimeStatus(progress);
}

static inline const char *cudnnGetErrorString(cudnnStatus_t status) {
#define CU2HIP_DNN_NAME(name)                                                                                          \
  if (status == CUDNN_STATUS_##name) return "CUDNN_STATUS_" #name
  CU2HIP_DNN_NAME(SUCCESS);
  CU2HIP_DNN_NAME(NOT_INITIALIZED);
  CU2HIP_DNN_NAME(ALLOC_FAILED);
  CU2HIP_DNN_NAME(BAD_PARAM);
  CU2HIP_DNN_NAME(INTERNAL_ERROR);
  CU2HIP_DNN_NAME(INVALID_VALUE);
  CU2HIP_DNN_NAME(ARCH_MISMATCH);
  CU2HIP_DNN_NAME(MAPPING_ERROR);
  CU2HIP_DNN_NAME(EXECUTION_FAILED);
  CU2HIP_DNN_NAME(NOT_SUPPORTED);
  CU2HIP_DNN_NAME(LICENSE_ERROR);
  CU2HIP_DNN_NAME(RUNTIME_PREREQUISITE_MISSING);
  CU2HIP_DNN_NAME(RUNTIME_IN_PROGRESS);
  CU2HIP_DNN_NAME(RUNTIME_FP_OVERFLOW);
  CU2HIP_DNN_NAME(VERSION_MISMATCH);
#undef CU2HIP_DNN_NAME
  return "CUDNN_UNKNOWN_STATUS";
}

#endif
