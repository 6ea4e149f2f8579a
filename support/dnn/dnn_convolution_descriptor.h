// For dnn.h: the descriptor of a convolution.
#ifndef CU2HIP_DNN_CONVOLUTION_DESCRIPTOR_H
#define CU2HIP_DNN_CONVOLUTION_DESCRIPTOR_H

#include "dnn_tensor.h"

struct cudnnConvolutionStruct {
  int rank;
  int pads[CUDNN_DIM_MAX - 2], strides[CUDNN_DIM_MAX - 2], dilations[CUDNN_DIM_MAX - 2];
  int groups; // Zero until it is set.
  cudnnConvolutionMode_t mode;
  cudnnDataType_t computeType;
  cudnnMathType_t mathType;
};

CU2HIP_DNN_DESCRIPTOR(Convolution)

static inline int cu2hipDnnGroups(cudnnConvolutionDescriptor_t convolution) {
  return convolution->groups ? convolution->groups : 1;
}

static inline cudnnStatus_t cudnnSetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convolution, int rank,
                                                            const int pads[], const int strides[],
                                                            const int dilations[], cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t computeType) {
  if (rank > CUDNN_DIM_MAX - 2) return CUDNN_STATUS_NOT_SUPPORTED;
  if (!convolution || rank < 1 || (unsigned)mode > CUDNN_CROSS_CORRELATION || !cu2hipDnnAllAtLeast(pads, rank, 0) ||
      !cu2hipDnnAllAtLeast(strides, rank, 1) || !cu2hipDnnAllAtLeast(dilations, rank, 1))
    return CUDNN_STATUS_BAD_PARAM;
  convolution->rank = rank;
  convolution->mode = mode;
  convolution->computeType = computeType;
  for (int at = 0; at < CUDNN_DIM_MAX - 2; ++at) {
    convolution->pads[at] = at < rank ? pads[at] : 0;
    convolution->strides[at] = at < rank ? strides[at] : 1;
    convolution->dilations[at] = at < rank ? dilations[at] : 1;
  }
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convolution, int hPad,
                                                            int wPad, int hStride, int wStride, int hDilation,
                                                            int wDilation, cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t computeType) {
  const int pads[] = {hPad, wPad}, strides[] = {hStride, wStride}, dilations[] = {hDilation, wDilation};
  return cudnnSetConvolutionNdDescriptor(convolution, 2, pads, strides, dilations, mode, computeType);
}

static inline cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convolution, int room,
                                                            int *rank, int pads[], int strides[], int dilations[],
                                                            cudnnConvolutionMode_t *mode,
                                                            cudnnDataType_t *computeType) {
  if (!convolution || room < 0) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(rank, convolution->rank);
  CU2HIP_DNN_GIVE(mode, convolution->mode);
  CU2HIP_DNN_GIVE(computeType, convolution->computeType);
  cu2hipDnnGiveList(pads, room, convolution->pads, convolution->rank);
  cu2hipDnnGiveList(strides, room, convolution->strides, convolution->rank);
  cu2hipDnnGiveList(dilations, room, convolution->dilations, convolution->rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convolution, int *hPad,
                                                            int *wPad, int *hStride, int *wStride, int *hDilation,
                                                            int *wDilation, cudnnConvolutionMode_t *mode,
                                                            cudnnDataType_t *computeType) {
  if (!convolution) return CUDNN_STATUS_BAD_PARAM;
  const int steps[] = {convolution->pads[0], convolution->pads[1], convolution->strides[0], convolution->strides[1]};
  cu2hipDnnGiveFour(steps, hPad, wPad, hStride, wStride);
  CU2HIP_DNN_GIVE(hDilation, convolution->dilations[0]);
  CU2HIP_DNN_GIVE(wDilation, convolution->dilations[1]);
  return cudnnGetConvolutionNdDescriptor(convolution, 0, NULL, NULL, NULL, NULL, mode, computeType);
}

static inline cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t convolution, int groups) {
  if (!convolution || groups < 1) return CUDNN_STATUS_BAD_PARAM;
  convolution->groups = groups;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t convolution, int *groups) {
  if (!convolution) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(groups, cu2hipDnnGroups(convolution));
  return CUDNN_STATUS_SUCCESS;
}

// A math type only permits a lower precision. MIOpen uses the matrix cores where it can, in the tensors' own type.
static inline cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t convolution,
                                                        cudnnMathType_t type) {
  if (!convolution || (unsigned)type > CUDNN_FMA_MATH) return CUDNN_STATUS_BAD_PARAM;
  convolution->mathType = type;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t convolution,
                                                        cudnnMathType_t *type) {
  if (!convolution) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(type, convolution->mathType);
  return CUDNN_STATUS_SUCCESS;
}

// Returns whether x and w fit the convolution. One of a single dimension also fits them once they are given four.
static inline int cu2hipDnnSizesOfOutput(cudnnConvolutionDescriptor_t convolution, const cu2hipDnnShape *x,
                                         const cu2hipDnnShape *w, int sizes[]) {
  if (!convolution || !convolution->rank || !x || !w || x->rank != w->rank ||
      (x->rank != convolution->rank + 2 && (x->rank != 4 || convolution->rank != 1)))
    return 0;
  sizes[0] = x->sizes[0];
  sizes[1] = w->sizes[0];
  for (int at = 0; at < x->rank - 2; ++at) {
    const int room =
        x->sizes[at + 2] + 2 * convolution->pads[at] - (w->sizes[at + 2] - 1) * convolution->dilations[at] - 1;
    if (room < 0) return 0;
    sizes[at + 2] = 1 + room / convolution->strides[at];
  }
  return x->sizes[1] == w->sizes[1] * cu2hipDnnGroups(convolution) && w->sizes[0] % cu2hipDnnGroups(convolution) == 0;
}

static inline cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(cudnnConvolutionDescriptor_t convolution,
                                                                  cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                                                  int rank, int sizes[]) {
  const int fits =
      x && sizes && rank == x->rank && cu2hipDnnSizesOfOutput(convolution, x, cu2hipDnnShapeOfFilter(w), sizes);
  return fits ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_BAD_PARAM;
}

static inline cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(cudnnConvolutionDescriptor_t convolution,
                                                                  cudnnTensorDescriptor_t x,
                                                                  cudnnFilterDescriptor_t filter, int *n, int *c,
                                                                  int *h, int *w) {
  int sizes[CUDNN_DIM_MAX] = {0};
  const cudnnStatus_t status = cudnnGetConvolutionNdForwardOutputDim(convolution, x, filter, 4, sizes);
  if (!status) cu2hipDnnGiveFour(sizes, n, c, h, w);
  return status;
}

#endif
