// For dnn.h: operations on each element of a tensor.
#ifndef CU2HIP_DNN_TENSOR_OPERATIONS_H
#define CU2HIP_DNN_TENSOR_OPERATIONS_H

#include "dnn_staging.h"

struct cudnnOpTensorStruct {
  cudnnOpTensorOp_t operation;
  cudnnDataType_t computeType;
  cudnnNanPropagation_t nans;
};

CU2HIP_DNN_DESCRIPTOR(OpTensor)

static inline cudnnStatus_t cudnnSetOpTensorDescriptor(cudnnOpTensorDescriptor_t descriptor,
                                                       cudnnOpTensorOp_t operation, cudnnDataType_t computeType,
                                                       cudnnNanPropagation_t nans) {
  const struct cudnnOpTensorStruct set = {operation, computeType, nans};
  if (!descriptor) return CUDNN_STATUS_BAD_PARAM;
  *descriptor = set;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetOpTensorDescriptor(cudnnOpTensorDescriptor_t descriptor,
                                                       cudnnOpTensorOp_t *operation, cudnnDataType_t *computeType,
                                                       cudnnNanPropagation_t *nans) {
  if (!descriptor) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(operation, descriptor->operation);
  CU2HIP_DNN_GIVE(computeType, descriptor->computeType);
  CU2HIP_DNN_GIVE(nans, descriptor->nans);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnOpTensor(miopenHandle_t handle, cudnnOpTensorDescriptor_t descriptor,
                                          const void *aFactor, cudnnTensorDescriptor_t aShape, const void *aData,
                                          const void *bFactor, cudnnTensorDescriptor_t bShape, const void *bData,
                                          const void *beta, cudnnTensorDescriptor_t cShape, void *cData) {
  // In the order of cuDNN's constants. MIOpen lacks the two that follow.
  const miopenTensorOp_t operations[] = {miopenTensorOpAdd, miopenTensorOpMul, miopenTensorOpMin, miopenTensorOpMax};
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  if (!cu2hipDnnValid(&call, descriptor != NULL) ||
      !cu2hipDnnSupported(&call, descriptor->operation <= CUDNN_OP_TENSOR_MAX))
    return call.status;
  const cu2hipDnnTensor c = cu2hipDnnOperand(&call, cShape, cData), b = cu2hipDnnOperand(&call, bShape, bData);
  const cu2hipDnnTensor a = cu2hipDnnOperandLike(&call, c, aShape, aData);
  if (cu2hipDnnValid(&call, cu2hipDnnFits(b.shape, c.shape, 1)))
    cu2hipDnnCombine(&call, operations[descriptor->operation], cu2hipDnnFactor(&call, aFactor), a,
                     cu2hipDnnFactor(&call, bFactor), b, cu2hipDnnFactor(&call, beta), c);
  return cu2hipDnnEnd(&call);
}

// c = alpha * a + beta * c, where a may be broadcast.
static inline void cu2hipDnnAdd(cu2hipDnnCall *call, float alpha, cu2hipDnnTensor a, float beta, cu2hipDnnTensor c) {
  if (!cu2hipDnnValid(call, cu2hipDnnFits(a.shape, c.shape, 1))) return;
  if (cu2hipDnnFits(a.shape, c.shape, 0)) {
    cu2hipDnnBlend(call, alpha, a, beta, c);
    return;
  }
  // MIOpen broadcasts only its second operand, so c is the first, and must not hold a NaN that a beta of 0 would keep.
  if (beta == 0) cu2hipDnnFill(call, c, &cu2hipDnnZero);
  cu2hipDnnCombine(call, miopenTensorOpAdd, beta, c, alpha, a, 0, c);
}

static inline cudnnStatus_t cudnnAddTensor(miopenHandle_t handle, const void *alpha, cudnnTensorDescriptor_t aShape,
                                           const void *aData, const void *beta, cudnnTensorDescriptor_t cShape,
                                           void *cData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor a = cu2hipDnnOperand(&call, aShape, aData), c = cu2hipDnnOperand(&call, cShape, cData);
  cu2hipDnnAdd(&call, cu2hipDnnFactor(&call, alpha), a, cu2hipDnnFactor(&call, beta), c);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnTransformTensor(miopenHandle_t handle, const void *alpha,
                                                 cudnnTensorDescriptor_t xShape, const void *xData, const void *beta,
                                                 cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  call.takesBfloat16 = 1;
  const cu2hipDnnTensor x = cu2hipDnnOperand(&call, xShape, xData), y = cu2hipDnnOperandLike(&call, x, yShape, yData);
  cu2hipDnnBlend(&call, cu2hipDnnFactor(&call, alpha), x, cu2hipDnnFactor(&call, beta), y);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnScaleTensor(miopenHandle_t handle, cudnnTensorDescriptor_t shape, void *data,
                                             const void *alpha) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor tensor = cu2hipDnnOperand(&call, shape, data);
  // miopenScaleTensor reads the factor in the tensor's type.
  if (tensor.shape.type == CUDNN_DATA_FLOAT && cu2hipDnnValid(&call, alpha != NULL)) {
    const miopenTensorDescriptor_t described = cu2hipDnnDescribeStrided(&call, tensor.shape, tensor.shape);
    CU2HIP_DNN_MIOPEN(&call, miopenScaleTensor(handle, described, data, alpha));
  } else {
    cu2hipDnnBlend(&call, cu2hipDnnFactor(&call, alpha), tensor, 0, tensor);
  }
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnSetTensor(miopenHandle_t handle, cudnnTensorDescriptor_t shape, void *data,
                                           const void *value) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  call.takesBfloat16 = 1;
  const cu2hipDnnTensor tensor = cu2hipDnnOperand(&call, shape, data);
  if (cu2hipDnnValid(&call, value != NULL)) cu2hipDnnFill(&call, tensor, value);
  return cu2hipDnnEnd(&call);
}

#endif
