// For dnn.h: the state of one call of cuDNN's. It keeps the first failure, after which MIOpen is called no more, and it
// owns the descriptors and the device memory that the call needs.
#ifndef CU2HIP_DNN_CALL_H
#define CU2HIP_DNN_CALL_H

#include "dnn_tensor.h"

enum { CU2HIP_DNN_MOST_OWNED = 32 };

typedef struct {
  miopenHandle_t handle;
  hipStream_t stream;
  cudnnStatus_t status;
  int takesBfloat16;
  int hasType; // All the operands of a call have one type.
  cudnnDataType_t type;
  int bufferCount, descriptorCount, inputCount;
  void *buffers[CU2HIP_DNN_MOST_OWNED];
  miopenTensorDescriptor_t descriptors[CU2HIP_DNN_MOST_OWNED];
  const void *inputs[CU2HIP_DNN_MOST_OWNED];
} cu2hipDnnCall;

static inline cudnnStatus_t cu2hipDnnStatus(miopenStatus_t status) {
  return status == miopenStatusSuccess                                                 ? CUDNN_STATUS_SUCCESS
         : status == miopenStatusNotInitialized                                        ? CUDNN_STATUS_NOT_INITIALIZED
         : status == miopenStatusInvalidValue                                          ? CUDNN_STATUS_INVALID_VALUE
         : status == miopenStatusBadParm                                               ? CUDNN_STATUS_BAD_PARAM
         : status == miopenStatusAllocFailed                                           ? CUDNN_STATUS_ALLOC_FAILED
         : status == miopenStatusInternalError                                         ? CUDNN_STATUS_INTERNAL_ERROR
         : status == miopenStatusNotImplemented || status == miopenStatusUnsupportedOp ? CUDNN_STATUS_NOT_SUPPORTED
         : status == miopenStatusVersionMismatch                                       ? CUDNN_STATUS_VERSION_MISMATCH
                                                                                       : CUDNN_STATUS_EXECUTION_FAILED;
}

// A failure must not show up as the program's last HIP error.
static inline cudnnStatus_t cu2hipDnnRuntimeStatus(hipError_t status) {
  if (status == hipSuccess) return CUDNN_STATUS_SUCCESS;
  (void)hipGetLastError();
  return status == hipErrorOutOfMemory ? CUDNN_STATUS_ALLOC_FAILED : CUDNN_STATUS_EXECUTION_FAILED;
}

#define CU2HIP_DNN_MIOPEN(call, step) ((call)->status = (call)->status ? (call)->status : cu2hipDnnStatus(step))
#define CU2HIP_DNN_HIP(call, step) ((call)->status = (call)->status ? (call)->status : cu2hipDnnRuntimeStatus(step))

// These two return whether the call can go on.
static inline int cu2hipDnnValid(cu2hipDnnCall *call, int isValid) {
  if (!isValid && !call->status) call->status = CUDNN_STATUS_BAD_PARAM;
  return isValid && !call->status;
}

static inline int cu2hipDnnSupported(cu2hipDnnCall *call, int isSupported) {
  if (!isSupported && !call->status) call->status = CUDNN_STATUS_NOT_SUPPORTED;
  return isSupported && !call->status;
}

static inline cu2hipDnnCall cu2hipDnnBegin(miopenHandle_t handle) {
  cu2hipDnnCall call;
  memset(&call, 0, sizeof call);
  call.handle = handle;
  if (cu2hipDnnValid(&call, handle != NULL)) CU2HIP_DNN_MIOPEN(&call, miopenGetStream(handle, &call.stream));
  return call;
}

static inline void cu2hipDnnKeepDescriptors(cu2hipDnnCall *call, int count) {
  while (call->descriptorCount > count) miopenDestroyTensorDescriptor(call->descriptors[--call->descriptorCount]);
}

static inline cudnnStatus_t cu2hipDnnEnd(cu2hipDnnCall *call) {
  cu2hipDnnKeepDescriptors(call, 0);
  while (call->bufferCount > 0) {
    const cudnnStatus_t freed = cu2hipDnnRuntimeStatus(hipFreeAsync(call->buffers[--call->bufferCount], call->stream));
    if (!call->status) call->status = freed;
  }
  return call->status;
}

// The memory is ordered with the handle's stream, so no call waits, and streams do not share it.
static inline void *cu2hipDnnBorrow(cu2hipDnnCall *call, size_t bytes) {
  void *memory = NULL;
  if (!bytes || !cu2hipDnnSupported(call, call->bufferCount < CU2HIP_DNN_MOST_OWNED)) return NULL;
  if (CU2HIP_DNN_HIP(call, hipMallocAsync(&memory, bytes, call->stream))) return NULL;
  return call->buffers[call->bufferCount++] = memory;
}

// The program's workspace, if that is large enough. MIOpen wants a null pointer with a size of zero.
static inline void *cu2hipDnnWorkspace(cu2hipDnnCall *call, size_t needed, void *given, size_t givenBytes) {
  return needed && given && givenBytes >= needed ? given : cu2hipDnnBorrow(call, needed);
}

static inline miopenTensorDescriptor_t cu2hipDnnDescribe(cu2hipDnnCall *call, cu2hipDnnShape shape) {
  const miopenDataType_t type = shape.type == CUDNN_DATA_HALF       ? miopenHalf
                                : shape.type == CUDNN_DATA_BFLOAT16 ? miopenBFloat16
                                                                    : miopenFloat;
  miopenTensorDescriptor_t descriptor = NULL;
  cu2hipDnnSupported(call, call->descriptorCount < CU2HIP_DNN_MOST_OWNED);
  if (CU2HIP_DNN_MIOPEN(call, miopenCreateTensorDescriptor(&descriptor))) return NULL;
  call->descriptors[call->descriptorCount++] = descriptor;
  CU2HIP_DNN_MIOPEN(call, miopenSetTensorDescriptor(descriptor, type, shape.rank, shape.sizes, shape.strides));
  return descriptor;
}

// An operand's shape, with the four or five dimensions that MIOpen takes. After a failure it is that of one float.
static inline cu2hipDnnShape cu2hipDnnAccept(cu2hipDnnCall *call, const cu2hipDnnShape *given) {
  cu2hipDnnShape shape;
  memset(&shape, 0, sizeof shape);
  if (cu2hipDnnValid(call, given && given->rank > 0)) {
    const int isComputed = given->type == CUDNN_DATA_FLOAT || given->type == CUDNN_DATA_HALF ||
                           (given->type == CUDNN_DATA_BFLOAT16 && call->takesBfloat16);
    if (cu2hipDnnSupported(call, isComputed && given->rank <= 5 && (!call->hasType || given->type == call->type)))
      shape = *given;
    call->hasType = 1;
    call->type = shape.type;
  }
  for (; shape.rank < 4; ++shape.rank) shape.sizes[shape.rank] = shape.strides[shape.rank] = 1;
  return shape;
}

// An alpha or a beta. It is a float for every type that is accepted, so read it after the operands.
static inline float cu2hipDnnFactor(cu2hipDnnCall *call, const void *factor) {
  return cu2hipDnnValid(call, factor != NULL) ? *(const float *)factor : 0;
}

#endif
