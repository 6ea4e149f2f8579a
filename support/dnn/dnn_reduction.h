// For dnn.h: reductions of a tensor along some of its dimensions.
#ifndef CU2HIP_DNN_REDUCTION_H
#define CU2HIP_DNN_REDUCTION_H

#include "dnn_staging.h"

struct cudnnReduceTensorStruct {
  cudnnReduceTensorOp_t operation;
  cudnnDataType_t computeType;
  cudnnNanPropagation_t nans;
  cudnnReduceTensorIndices_t indices;
  cudnnIndicesType_t indexType;
};

CU2HIP_DNN_DESCRIPTOR(ReduceTensor)

static inline cudnnStatus_t cudnnSetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduction,
                                                           cudnnReduceTensorOp_t operation, cudnnDataType_t computeType,
                                                           cudnnNanPropagation_t nans,
                                                           cudnnReduceTensorIndices_t indices,
                                                           cudnnIndicesType_t indexType) {
  const struct cudnnReduceTensorStruct set = {operation, computeType, nans, indices, indexType};
  if (!reduction) return CUDNN_STATUS_BAD_PARAM;
  *reduction = set;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduction,
                                                           cudnnReduceTensorOp_t *operation,
                                                           cudnnDataType_t *computeType, cudnnNanPropagation_t *nans,
                                                           cudnnReduceTensorIndices_t *indices,
                                                           cudnnIndicesType_t *indexType) {
  if (!reduction) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(operation, reduction->operation);
  CU2HIP_DNN_GIVE(computeType, reduction->computeType);
  CU2HIP_DNN_GIVE(nans, reduction->nans);
  CU2HIP_DNN_GIVE(indices, reduction->indices);
  CU2HIP_DNN_GIVE(indexType, reduction->indexType);
  return CUDNN_STATUS_SUCCESS;
}

typedef struct {
  miopenReduceTensorDescriptor_t descriptor;
  miopenTensorDescriptor_t a, c;
  size_t workspaceBytes, indexBytes;
} cu2hipDnnReduction;

static inline cu2hipDnnReduction cu2hipDnnBeginReduction(cu2hipDnnCall *call, cudnnReduceTensorDescriptor_t given,
                                                         cu2hipDnnShape a, cu2hipDnnShape c) {
  cu2hipDnnReduction made = {NULL, NULL, NULL, 0, 0};
  int reducesAny = 0;
  if (!cu2hipDnnValid(call, given && cu2hipDnnFits(c, a, 1))) return made;
  const int hasIndices = given->indices == CUDNN_REDUCE_TENSOR_FLATTENED_INDICES &&
                         given->operation >= CUDNN_REDUCE_TENSOR_MIN && given->operation <= CUDNN_REDUCE_TENSOR_AMAX;
  cu2hipDnnSupported(call, given->operation != CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS &&
                               (!hasIndices || given->indexType == CUDNN_32BIT_INDICES));
  // MIOpen must have a dimension to reduce.
  for (int at = 0; at < c.rank; ++at) reducesAny |= c.sizes[at] == 1;
  if (!reducesAny) a.sizes[a.rank++] = c.sizes[c.rank++] = 1;
  made.a = cu2hipDnnDescribe(call, cu2hipDnnPacked(a, 0));
  made.c = cu2hipDnnDescribe(call, cu2hipDnnPacked(c, 0));
  made.indexBytes = hasIndices ? cu2hipDnnCount(c) * sizeof(int32_t) : 0;
  CU2HIP_DNN_MIOPEN(call, miopenCreateReduceTensorDescriptor(&made.descriptor));
  // The two libraries number these constants alike.
  CU2HIP_DNN_MIOPEN(call,
                    miopenSetReduceTensorDescriptor(made.descriptor, (miopenReduceTensorOp_t)given->operation,
                                                    miopenFloat, (miopenNanPropagation_t)given->nans,
                                                    (miopenReduceTensorIndices_t)hasIndices, MIOPEN_32BIT_INDICES));
  CU2HIP_DNN_MIOPEN(
      call, miopenGetReductionWorkspaceSize(call->handle, made.descriptor, made.a, made.c, &made.workspaceBytes));
  return made;
}

static inline cudnnStatus_t cu2hipDnnEndReduction(cu2hipDnnCall *call, cu2hipDnnReduction reduction) {
  if (reduction.descriptor) miopenDestroyReduceTensorDescriptor(reduction.descriptor);
  return cu2hipDnnEnd(call);
}

static inline cudnnStatus_t cu2hipDnnMeasureReduction(miopenHandle_t handle, cudnnReduceTensorDescriptor_t given,
                                                      cudnnTensorDescriptor_t aShape, cudnnTensorDescriptor_t cShape,
                                                      int wantsIndices, size_t *bytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnShape a = cu2hipDnnAccept(&call, aShape), c = cu2hipDnnAccept(&call, cShape);
  const cu2hipDnnReduction reduction = cu2hipDnnBeginReduction(&call, given, a, c);
  if (cu2hipDnnValid(&call, bytes != NULL)) *bytes = wantsIndices ? reduction.indexBytes : reduction.workspaceBytes;
  return cu2hipDnnEndReduction(&call, reduction);
}

static inline cudnnStatus_t cudnnGetReductionIndicesSize(miopenHandle_t handle, cudnnReduceTensorDescriptor_t reduction,
                                                         cudnnTensorDescriptor_t aShape, cudnnTensorDescriptor_t cShape,
                                                         size_t *bytes) {
  return cu2hipDnnMeasureReduction(handle, reduction, aShape, cShape, 1, bytes);
}

static inline cudnnStatus_t cudnnGetReductionWorkspaceSize(miopenHandle_t handle,
                                                           cudnnReduceTensorDescriptor_t reduction,
                                                           cudnnTensorDescriptor_t aShape,
                                                           cudnnTensorDescriptor_t cShape, size_t *bytes) {
  return cu2hipDnnMeasureReduction(handle, reduction, aShape, cShape, 0, bytes);
}

static inline cudnnStatus_t cudnnReduceTensor(miopenHandle_t handle, cudnnReduceTensorDescriptor_t given, void *indices,
                                              size_t indexBytes, void *workspace, size_t workspaceBytes,
                                              const void *alpha, cudnnTensorDescriptor_t aShape, const void *aData,
                                              const void *beta, cudnnTensorDescriptor_t cShape, void *cData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor a = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, aShape, aData));
  const cu2hipDnnOutput c = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperand(&call, cShape, cData));
  const cu2hipDnnReduction reduction = cu2hipDnnBeginReduction(&call, given, a.shape, c.result.shape);
  workspace = cu2hipDnnWorkspace(&call, reduction.workspaceBytes, workspace, workspaceBytes);
  // cuDNN leaves out the indices where it is given no place for them, and MIOpen needs one.
  cu2hipDnnValid(&call, !indices || indexBytes >= reduction.indexBytes);
  indices = cu2hipDnnWorkspace(&call, reduction.indexBytes, indices, indexBytes);
  CU2HIP_DNN_MIOPEN(&call, miopenReduceTensor(handle, reduction.descriptor, indices, reduction.indexBytes, workspace,
                                              reduction.workspaceBytes, &cu2hipDnnOne, reduction.a, a.data,
                                              &cu2hipDnnZero, reduction.c, c.result.data));
  cu2hipDnnDeliver(&call, c);
  return cu2hipDnnEndReduction(&call, reduction);
}

#endif
