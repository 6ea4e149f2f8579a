// For dnn.h: dropout. cuDNN's generators move on with each call. MIOpen's never do, and would give one mask for ever,
// so each forward pass seeds them anew. The next seed is also kept after MIOpen's states, to be saved and restored with
// them.
#ifndef CU2HIP_DNN_DROPOUT_H
#define CU2HIP_DNN_DROPOUT_H

#include "dnn_staging.h"

struct cudnnDropoutStruct {
  float probability;
  void *states;
  size_t generatorBytes;
  unsigned long long seed, nextSeed;
};

CU2HIP_DNN_DESCRIPTOR(Dropout)

static inline cudnnStatus_t cudnnDropoutGetStatesSize(miopenHandle_t handle, size_t *bytes) {
  const cudnnStatus_t status = cu2hipDnnStatus(miopenDropoutGetStatesSize(handle, bytes));
  if (!status) *bytes += sizeof(unsigned long long);
  return status;
}

// MIOpen's mask has a byte for each element.
static inline cudnnStatus_t cudnnDropoutGetReserveSpaceSize(cudnnTensorDescriptor_t x, size_t *bytes) {
  if (!x || !bytes) return CUDNN_STATUS_BAD_PARAM;
  *bytes = cu2hipDnnCount(*x);
  return CUDNN_STATUS_SUCCESS;
}

static inline char *cu2hipDnnPlaceOfSeed(cudnnDropoutDescriptor_t dropout) {
  return (char *)dropout->states + dropout->generatorBytes;
}

static inline void cu2hipDnnSetNextSeed(cu2hipDnnCall *call, cudnnDropoutDescriptor_t dropout,
                                        unsigned long long seed) {
  dropout->nextSeed = seed;
  for (int half = 0; half < 2; ++half)
    CU2HIP_DNN_HIP(
        call, hipMemsetD32Async(cu2hipDnnPlaceOfSeed(dropout) + 4 * half, (int)(seed >> 32 * half), 1, call->stream));
}

// Returns whether there are new states. Without any, only the probability changes.
static inline int cu2hipDnnTakeStates(cu2hipDnnCall *call, cudnnDropoutDescriptor_t dropout, float probability,
                                      void *states, size_t bytes, unsigned long long seed) {
  size_t needed = 0;
  if (!cu2hipDnnValid(call, dropout && probability >= 0 && probability <= 1)) return 0;
  dropout->probability = probability;
  if (!states || CU2HIP_DNN_MIOPEN(call, miopenDropoutGetStatesSize(call->handle, &needed))) return 0;
  if (bytes < needed + sizeof seed) {
    call->status = CUDNN_STATUS_INVALID_VALUE;
    return 0;
  }
  dropout->states = states;
  dropout->generatorBytes = needed;
  dropout->seed = seed;
  return 1;
}

static inline cudnnStatus_t cudnnSetDropoutDescriptor(cudnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                      float probability, void *states, size_t bytes,
                                                      unsigned long long seed) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  if (cu2hipDnnTakeStates(&call, dropout, probability, states, bytes, seed)) cu2hipDnnSetNextSeed(&call, dropout, seed);
  return call.status;
}

static inline cudnnStatus_t cudnnRestoreDropoutDescriptor(cudnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                          float probability, void *states, size_t bytes,
                                                          unsigned long long seed) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  if (!cu2hipDnnTakeStates(&call, dropout, probability, states, bytes, seed)) return call.status;
  CU2HIP_DNN_HIP(&call, hipMemcpyAsync(&dropout->nextSeed, cu2hipDnnPlaceOfSeed(dropout), sizeof seed,
                                       hipMemcpyDeviceToHost, call.stream));
  return CU2HIP_DNN_HIP(&call, hipStreamSynchronize(call.stream));
}

static inline cudnnStatus_t cudnnGetDropoutDescriptor(cudnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                      float *probability, void **states, unsigned long long *seed) {
  if (!dropout || !handle) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(probability, dropout->probability);
  CU2HIP_DNN_GIVE(states, dropout->states);
  CU2HIP_DNN_GIVE(seed, dropout->seed);
  return CUDNN_STATUS_SUCCESS;
}

static inline void cu2hipDnnDrop(cu2hipDnnCall *call, cudnnDropoutDescriptor_t dropout, int isForward,
                                 cu2hipDnnTensor from, cu2hipDnnTensor to, void *mask, size_t maskBytes) {
  const miopenTensorDescriptor_t all = cu2hipDnnDescribe(call, from.shape);
  miopenDropoutDescriptor_t made = NULL;
  cu2hipDnnValid(call, dropout->states && mask && maskBytes >= cu2hipDnnCount(from.shape));
  CU2HIP_DNN_MIOPEN(call, miopenCreateDropoutDescriptor(&made));
  CU2HIP_DNN_MIOPEN(call, (isForward ? miopenSetDropoutDescriptor : miopenRestoreDropoutDescriptor)(
                              made, call->handle, dropout->probability, dropout->states, dropout->generatorBytes,
                              dropout->nextSeed, false, false, MIOPEN_RNG_PSEUDO_XORWOW));
  CU2HIP_DNN_MIOPEN(call, (isForward ? miopenDropoutForward : miopenDropoutBackward)(
                              call->handle, made, all, all, from.data, all, to.data, mask, maskBytes));
  // A step of Knuth's linear congruential generator, so that neighbouring seeds do not lead to each other.
  if (isForward && !call->status)
    cu2hipDnnSetNextSeed(call, dropout, dropout->nextSeed * 6364136223846793005ULL + 1442695040888963407ULL);
  if (made) miopenDestroyDropoutDescriptor(made);
}

static inline cudnnStatus_t cu2hipDnnDropout(miopenHandle_t handle, cudnnDropoutDescriptor_t dropout, int isForward,
                                             cudnnTensorDescriptor_t fromShape, const void *fromData,
                                             cudnnTensorDescriptor_t toShape, void *toData, void *mask,
                                             size_t maskBytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  if (!cu2hipDnnValid(&call, dropout != NULL)) return call.status;
  const cu2hipDnnTensor from = cu2hipDnnPack(&call, cu2hipDnnOperand(&call, fromShape, fromData));
  const cu2hipDnnOutput to =
      cu2hipDnnPrepare(&call, &cu2hipDnnOne, &cu2hipDnnZero, cu2hipDnnOperandLike(&call, from, toShape, toData));
  // Programs that drop nothing give no states.
  if (dropout->probability > 0)
    cu2hipDnnDrop(&call, dropout, isForward, from, to.result, mask, maskBytes);
  else if (from.data != to.result.data)
    cu2hipDnnTransform(&call, 1, from, 0, to.result);
  cu2hipDnnDeliver(&call, to);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnDropoutForward(miopenHandle_t handle, cudnnDropoutDescriptor_t dropout,
                                                cudnnTensorDescriptor_t xShape, const void *x,
                                                cudnnTensorDescriptor_t yShape, void *y, void *reserve,
                                                size_t reserveBytes) {
  return cu2hipDnnDropout(handle, dropout, 1, xShape, x, yShape, y, reserve, reserveBytes);
}

static inline cudnnStatus_t cudnnDropoutBackward(miopenHandle_t handle, cudnnDropoutDescriptor_t dropout,
                                                 cudnnTensorDescriptor_t dyShape, const void *dy,
                                                 cudnnTensorDescriptor_t dxShape, void *dx, void *reserve,
                                                 size_t reserveBytes) {
  return cu2hipDnnDropout(handle, dropout, 0, dyShape, dy, dxShape, dx, reserve, reserveBytes);
}

#endif
