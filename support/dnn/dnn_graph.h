// cuDNN's backend API, for C++. On AMD it goes to MIOpen's graph API, which is in beta and runs few graphs.
#ifndef CU2HIP_DNN_GRAPH_H
#define CU2HIP_DNN_GRAPH_H

#include "dnn.h"

#if CU2HIP_FOR_AMD

#ifndef __cplusplus
#error "MIOpen declares its graph API only for C++"
#endif

#include "dnn_graph_names.h"

typedef void *cudnnBackendDescriptor_t;

// The types that both libraries have, and number differently.
static const int cu2hipDnnGraphTypes[][2] = {{CUDNN_DATA_FLOAT, miopenFloat}, {CUDNN_DATA_DOUBLE, miopenDouble},
                                             {CUDNN_DATA_HALF, miopenHalf},   {CUDNN_DATA_INT8, miopenInt8},
                                             {CUDNN_DATA_INT32, miopenInt32}, {CUDNN_DATA_BFLOAT16, miopenBFloat16},
                                             {CUDNN_DATA_INT64, miopenInt64}};

// Turns cuDNN's constant into MIOpen's, or back. Returns whether the other library has it.
static inline bool cu2hipDnnRenumber(cudnnBackendAttributeType_t type, int *value, bool isFromMiopen) {
  static const int modes[][2] = {{CUDNN_CROSS_CORRELATION, miopenConvolution}};
  const int (*pairs)[2] = type == CUDNN_TYPE_DATA_TYPE ? cu2hipDnnGraphTypes : modes;
  const size_t count = type == CUDNN_TYPE_DATA_TYPE ? sizeof cu2hipDnnGraphTypes / sizeof *pairs : 1;
  for (size_t at = 0; at < count; ++at)
    if (pairs[at][isFromMiopen] == *value) return *value = pairs[at][!isFromMiopen], true;
  return false;
}

static inline bool cu2hipDnnIsRenumbered(cudnnBackendAttributeType_t type) {
  return type == CUDNN_TYPE_DATA_TYPE || type == CUDNN_TYPE_CONVOLUTION_MODE;
}

static inline cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t type,
                                                         cudnnBackendDescriptor_t *descriptor) {
  miopenBackendDescriptor_t made = NULL;
  const cudnnStatus_t status =
      descriptor ? cu2hipDnnStatus(miopenBackendCreateDescriptor(type, &made)) : CUDNN_STATUS_BAD_PARAM;
  if (!status) *descriptor = made;
  return status;
}

static inline cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor) {
  return cu2hipDnnStatus(miopenBackendDestroyDescriptor((miopenBackendDescriptor_t)descriptor));
}

static inline cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor) {
  return cu2hipDnnStatus(miopenBackendFinalize((miopenBackendDescriptor_t)descriptor));
}

static inline cudnnStatus_t cudnnBackendExecute(miopenHandle_t handle, cudnnBackendDescriptor_t plan,
                                                cudnnBackendDescriptor_t pack) {
  return cu2hipDnnStatus(
      miopenBackendExecute(handle, (miopenBackendDescriptor_t)plan, (miopenBackendDescriptor_t)pack));
}

static inline cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t descriptor,
                                                     cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                                                     int64_t count, const void *values) {
  int renumbered = 0;
  if (cu2hipDnnIsRenumbered(type)) {
    if (count != 1 || !values) return CUDNN_STATUS_BAD_PARAM;
    memcpy(&renumbered, values, sizeof renumbered);
    if (!cu2hipDnnRenumber(type, &renumbered, false)) return CUDNN_STATUS_NOT_SUPPORTED;
    values = &renumbered;
  }
  return cu2hipDnnStatus(
      miopenBackendSetAttribute((miopenBackendDescriptor_t)descriptor, name, type, count, const_cast<void *>(values)));
}

static inline cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t descriptor,
                                                     cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                                                     int64_t room, int64_t *count, void *values) {
  int64_t got = 0;
  int renumbered = 0;
  const cudnnStatus_t status =
      cu2hipDnnStatus(miopenBackendGetAttribute((miopenBackendDescriptor_t)descriptor, name, type, room, &got, values));
  CU2HIP_DNN_GIVE(count, got);
  if (status || !cu2hipDnnIsRenumbered(type) || !values || room < 1 || got < 1) return status;
  memcpy(&renumbered, values, sizeof renumbered);
  if (!cu2hipDnnRenumber(type, &renumbered, true)) return CUDNN_STATUS_NOT_SUPPORTED;
  memcpy(values, &renumbered, sizeof renumbered);
  return status;
}

#endif

#endif
