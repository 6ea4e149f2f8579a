// For dnn.h: pooling in two and three dimensions.
#ifndef CU2HIP_DNN_POOLING_H
#define CU2HIP_DNN_POOLING_H

#include "dnn_staging.h"

struct cudnnPoolingStruct {
  cudnnPoolingMode_t mode;
  cudnnNanPropagation_t nans;
  int rank;
  int window[CUDNN_DIM_MAX - 2], pads[CUDNN_DIM_MAX - 2], strides[CUDNN_DIM_MAX - 2];
};

CU2HIP_DNN_DESCRIPTOR(Pooling)

static inline cudnnStatus_t cudnnSetPoolingNdDescriptor(cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t mode,
                                                        cudnnNanPropagation_t nans, int rank, const int window[],
                                                        const int pads[], const int strides[]) {
  if (rank > CUDNN_DIM_MAX - 2) return CUDNN_STATUS_NOT_SUPPORTED;
  if (!pooling || rank < 1 || (unsigned)mode > CUDNN_POOLING_MAX_DETERMINISTIC ||
      !cu2hipDnnAllAtLeast(window, rank, 1) || !cu2hipDnnAllAtLeast(pads, rank, 0) ||
      !cu2hipDnnAllAtLeast(strides, rank, 1))
    return CUDNN_STATUS_BAD_PARAM;
  pooling->mode = mode;
  pooling->nans = nans;
  pooling->rank = rank;
  for (int at = 0; at < CUDNN_DIM_MAX - 2; ++at) {
    pooling->window[at] = at < rank ? window[at] : 1;
    pooling->pads[at] = at < rank ? pads[at] : 0;
    pooling->strides[at] = at < rank ? strides[at] : 1;
  }
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t mode,
                                                        cudnnNanPropagation_t nans, int height, int width, int hPad,
                                                        int wPad, int hStride, int wStride) {
  const int window[] = {height, width}, pads[] = {hPad, wPad}, strides[] = {hStride, wStride};
  return cudnnSetPoolingNdDescriptor(pooling, mode, nans, 2, window, pads, strides);
}

static inline cudnnStatus_t cudnnGetPoolingNdDescriptor(cudnnPoolingDescriptor_t pooling, int room,
                                                        cudnnPoolingMode_t *mode, cudnnNanPropagation_t *nans,
                                                        int *rank, int window[], int pads[], int strides[]) {
  if (!pooling) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(mode, pooling->mode);
  CU2HIP_DNN_GIVE(nans, pooling->nans);
  CU2HIP_DNN_GIVE(rank, pooling->rank);
  cu2hipDnnGiveList(window, room, pooling->window, pooling->rank);
  cu2hipDnnGiveList(pads, room, pooling->pads, pooling->rank);
  cu2hipDnnGiveList(strides, room, pooling->strides, pooling->rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPooling2dDescriptor(cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t *mode,
                                                        cudnnNanPropagation_t *nans, int *height, int *width, int *hPad,
                                                        int *wPad, int *hStride, int *wStride) {
  if (!pooling) return CUDNN_STATUS_BAD_PARAM;
  const int steps[] = {pooling->pads[0], pooling->pads[1], pooling->strides[0], pooling->strides[1]};
  CU2HIP_DNN_GIVE(height, pooling->window[0]);
  CU2HIP_DNN_GIVE(width, pooling->window[1]);
  cu2hipDnnGiveFour(steps, hPad, wPad, hStride, wStride);
  return cudnnGetPoolingNdDescriptor(pooling, 0, mode, nans, NULL, NULL, NULL, NULL);
}

static inline cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(cudnnPoolingDescriptor_t pooling,
                                                              cudnnTensorDescriptor_t x, int rank, int sizes[]) {
  if (!pooling || !x || !sizes || !pooling->rank || rank != x->rank || rank != pooling->rank + 2)
    return CUDNN_STATUS_BAD_PARAM;
  cu2hipDnnGiveList(sizes, 2, x->sizes, 2);
  for (int at = 0; at < pooling->rank; ++at)
    sizes[at + 2] = 1 + (x->sizes[at + 2] + 2 * pooling->pads[at] - pooling->window[at]) / pooling->strides[at];
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPooling2dForwardOutputDim(cudnnPoolingDescriptor_t pooling,
                                                              cudnnTensorDescriptor_t x, int *n, int *c, int *h,
                                                              int *w) {
  int sizes[CUDNN_DIM_MAX] = {0};
  const cudnnStatus_t status = cudnnGetPoolingNdForwardOutputDim(pooling, x, 4, sizes);
  if (!status) cu2hipDnnGiveFour(sizes, n, c, h, w);
  return status;
}

static inline int cu2hipDnnIsMaximum(cudnnPoolingDescriptor_t pooling) {
  return pooling->mode == CUDNN_POOLING_MAX || pooling->mode == CUDNN_POOLING_MAX_DETERMINISTIC;
}

static inline miopenPoolingDescriptor_t cu2hipDnnDescribePooling(cu2hipDnnCall *call, cudnnPoolingDescriptor_t pooling,
                                                                 cu2hipDnnShape x, cu2hipDnnShape y) {
  miopenPoolingDescriptor_t made = NULL;
  if (!cu2hipDnnValid(call, pooling && pooling->rank && (pooling->rank < 2 ? 4 : pooling->rank + 2) == x.rank &&
                                x.rank == y.rank && x.sizes[0] == y.sizes[0] && x.sizes[1] == y.sizes[1]))
    return NULL;
  const miopenPoolingMode_t mode = cu2hipDnnIsMaximum(pooling) ? miopenPoolingMax
                                   : pooling->mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
                                       ? miopenPoolingAverageInclusive
                                       : miopenPoolingAverage;
  CU2HIP_DNN_MIOPEN(call, miopenCreatePoolingDescriptor(&made));
  CU2HIP_DNN_MIOPEN(
      call, miopenSetNdPoolingDescriptor(made, mode, x.rank - 2, pooling->window, pooling->pads, pooling->strides));
  // The default indices have 8 bits, and count within a window, which three dimensions do not allow.
  CU2HIP_DNN_MIOPEN(call, miopenSetPoolingIndexType(made, miopenIndexUint32));
  CU2HIP_DNN_MIOPEN(call, miopenSetPoolingWorkSpaceIndexMode(made, miopenPoolingWorkspaceIndexImage));
  return made;
}

static inline cudnnStatus_t cudnnPoolingForward(miopenHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                                const void *alpha, cudnnTensorDescriptor_t xShape, const void *xData,
                                                const void *beta, cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  const cu2hipDnnOutput y = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperand(&call, yShape, yData));
  const miopenTensorDescriptor_t large = cu2hipDnnDescribe(&call, x.shape),
                                 pooled = cu2hipDnnDescribe(&call, y.result.shape);
  const miopenPoolingDescriptor_t made = cu2hipDnnDescribePooling(&call, pooling, x.shape, y.result.shape);
  CU2HIP_DNN_MIOPEN(&call, miopenPoolingForward(handle, made, &cu2hipDnnOne, large, x.data, &cu2hipDnnZero, pooled,
                                                y.result.data, false, NULL, 0));
  cu2hipDnnDeliver(&call, y);
  if (made) miopenDestroyPoolingDescriptor(made);
  return cu2hipDnnEnd(&call);
}

// cuDNN finds each maximum again in x. MIOpen reads indices that its forward pass has saved, so that pass is repeated.
// An average needs neither x nor y, which may then be null.
static inline cudnnStatus_t cudnnPoolingBackward(miopenHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                                 const void *alpha, cudnnTensorDescriptor_t yShape, const void *yData,
                                                 cudnnTensorDescriptor_t dyShape, const void *dyData,
                                                 cudnnTensorDescriptor_t xShape, const void *xData, const void *beta,
                                                 cudnnTensorDescriptor_t dxShape, void *dxData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor dy = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, dyShape, dyData));
  const cu2hipDnnOutput dx = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperand(&call, dxShape, dxData));
  const miopenTensorDescriptor_t large = cu2hipDnnDescribe(&call, dx.result.shape),
                                 pooled = cu2hipDnnDescribe(&call, dy.shape);
  const miopenPoolingDescriptor_t made = cu2hipDnnDescribePooling(&call, pooling, dx.result.shape, dy.shape);
  cu2hipDnnTensor x = dx.result, y = dy;
  void *indices = NULL;
  (void)yShape, (void)yData;
  if (made && cu2hipDnnIsMaximum(pooling)) {
    size_t bytes = 0;
    x = cu2hipDnnPack(&call, cu2hipDnnOperandLike(&call, x, xShape, xData));
    y = cu2hipDnnTemporary(&call, dy.shape);
    CU2HIP_DNN_MIOPEN(&call, miopenPoolingGetWorkSpaceSizeV2(made, pooled, &bytes));
    indices = cu2hipDnnBorrow(&call, bytes);
    CU2HIP_DNN_MIOPEN(&call, miopenPoolingForward(handle, made, &cu2hipDnnOne, large, x.data, &cu2hipDnnZero, pooled,
                                                  y.data, true, indices, bytes));
  }
  CU2HIP_DNN_MIOPEN(&call, miopenPoolingBackward(handle, made, &cu2hipDnnOne, pooled, y.data, pooled, dy.data, large,
                                                 x.data, &cu2hipDnnZero, large, dx.result.data, indices));
  cu2hipDnnDeliver(&call, dx);
  if (made) miopenDestroyPoolingDescriptor(made);
  return cu2hipDnnEnd(&call);
}

#endif
