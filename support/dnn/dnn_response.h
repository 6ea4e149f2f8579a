// For dnn.h: local response normalisation across channels. Both libraries divide alpha by the window's size.
#ifndef CU2HIP_DNN_RESPONSE_H
#define CU2HIP_DNN_RESPONSE_H

#include "dnn_staging.h"

struct cudnnLRNStruct {
  unsigned window; // Zero until it is set.
  double alpha, beta, k;
};

CU2HIP_DNN_DESCRIPTOR(LRN)

static inline cudnnStatus_t cudnnSetLRNDescriptor(cudnnLRNDescriptor_t norm, unsigned window, double alpha, double beta,
                                                  double k) {
  const struct cudnnLRNStruct set = {window, alpha, beta, k};
  if (!norm || window < CUDNN_LRN_MIN_N || window > CUDNN_LRN_MAX_N || k < CUDNN_LRN_MIN_K || beta < CUDNN_LRN_MIN_BETA)
    return CUDNN_STATUS_BAD_PARAM;
  *norm = set;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetLRNDescriptor(cudnnLRNDescriptor_t norm, unsigned *window, double *alpha,
                                                  double *beta, double *k) {
  const struct cudnnLRNStruct defaults = {5, 1e-4, 0.75, 2};
  if (!norm) return CUDNN_STATUS_BAD_PARAM;
  const struct cudnnLRNStruct *known = norm->window ? norm : &defaults;
  CU2HIP_DNN_GIVE(window, known->window);
  CU2HIP_DNN_GIVE(alpha, known->alpha);
  CU2HIP_DNN_GIVE(beta, known->beta);
  CU2HIP_DNN_GIVE(k, known->k);
  return CUDNN_STATUS_SUCCESS;
}

static inline miopenLRNDescriptor_t cu2hipDnnDescribeResponse(cu2hipDnnCall *call, cudnnLRNDescriptor_t norm,
                                                              cudnnLRNMode_t mode) {
  struct cudnnLRNStruct got = {0, 0, 0, 0};
  miopenLRNDescriptor_t made = NULL;
  cu2hipDnnValid(call, mode == CUDNN_LRN_CROSS_CHANNEL_DIM1 &&
                           !cudnnGetLRNDescriptor(norm, &got.window, &got.alpha, &got.beta, &got.k));
  CU2HIP_DNN_MIOPEN(call, miopenCreateLRNDescriptor(&made));
  CU2HIP_DNN_MIOPEN(call, miopenSetLRNDescriptor(made, miopenLRNCrossChannel, got.window, got.alpha, got.beta, got.k));
  return made;
}

static inline cudnnStatus_t cudnnLRNCrossChannelForward(miopenHandle_t handle, cudnnLRNDescriptor_t norm,
                                                        cudnnLRNMode_t mode, const void *alpha,
                                                        cudnnTensorDescriptor_t xShape, const void *xData,
                                                        const void *beta, cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  const cu2hipDnnOutput y = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, yShape, yData));
  const miopenTensorDescriptor_t all = cu2hipDnnDescribeAs4d(&call, x.shape);
  const miopenLRNDescriptor_t made = cu2hipDnnDescribeResponse(&call, norm, mode);
  CU2HIP_DNN_MIOPEN(&call, miopenLRNForward(handle, made, &cu2hipDnnOne, all, x.data, &cu2hipDnnZero, all,
                                            y.result.data, false, NULL));
  cu2hipDnnDeliver(&call, y);
  if (made) miopenDestroyLRNDescriptor(made);
  return cu2hipDnnEnd(&call);
}

// MIOpen reads the denominators that its forward pass has saved, so that pass is repeated.
static inline cudnnStatus_t
cudnnLRNCrossChannelBackward(miopenHandle_t handle, cudnnLRNDescriptor_t norm, cudnnLRNMode_t mode, const void *alpha,
                             cudnnTensorDescriptor_t yShape, const void *yData, cudnnTensorDescriptor_t dyShape,
                             const void *dyData, cudnnTensorDescriptor_t xShape, const void *xData, const void *beta,
                             cudnnTensorDescriptor_t dxShape, void *dxData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData)),
                        y = cu2hipDnnTemporary(&call, x.shape);
  const cu2hipDnnTensor dy = cu2hipDnnInput(&call, cu2hipDnnOperandLike(&call, x, dyShape, dyData));
  const cu2hipDnnOutput dx = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, dxShape, dxData));
  const miopenTensorDescriptor_t all = cu2hipDnnDescribeAs4d(&call, x.shape);
  const miopenLRNDescriptor_t made = cu2hipDnnDescribeResponse(&call, norm, mode);
  size_t bytes = 0;
  cu2hipDnnOperandLike(&call, x, yShape, yData);
  CU2HIP_DNN_MIOPEN(&call, miopenLRNGetWorkSpaceSize(all, &bytes));
  void *const saved = cu2hipDnnBorrow(&call, bytes);
  CU2HIP_DNN_MIOPEN(
      &call, miopenLRNForward(handle, made, &cu2hipDnnOne, all, x.data, &cu2hipDnnZero, all, y.data, true, saved));
  CU2HIP_DNN_MIOPEN(&call, miopenLRNBackward(handle, made, &cu2hipDnnOne, all, y.data, all, dy.data, all, x.data,
                                             &cu2hipDnnZero, all, dx.result.data, saved));
  cu2hipDnnDeliver(&call, dx);
  if (made) miopenDestroyLRNDescriptor(made);
  return cu2hipDnnEnd(&call);
}

#endif
