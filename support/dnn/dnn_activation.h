// For dnn.h: activations and softmax.
#ifndef CU2HIP_DNN_ACTIVATION_H
#define CU2HIP_DNN_ACTIVATION_H

#include "dnn_staging.h"

struct cudnnActivationStruct {
  cudnnActivationMode_t mode;
  cudnnNanPropagation_t nans;
  double coefficient;
  int hasSwishBeta;
  double swishBeta;
};

CU2HIP_DNN_DESCRIPTOR(Activation)

static inline cudnnStatus_t cudnnSetActivationDescriptor(cudnnActivationDescriptor_t activation,
                                                         cudnnActivationMode_t mode, cudnnNanPropagation_t nans,
                                                         double coefficient) {
  if (!activation || (unsigned)mode > CUDNN_ACTIVATION_SWISH) return CUDNN_STATUS_BAD_PARAM;
  activation->mode = mode;
  activation->nans = nans;
  activation->coefficient = coefficient;
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetActivationDescriptor(cudnnActivationDescriptor_t activation,
                                                         cudnnActivationMode_t *mode, cudnnNanPropagation_t *nans,
                                                         double *coefficient) {
  if (!activation) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(mode, activation->mode);
  CU2HIP_DNN_GIVE(nans, activation->nans);
  CU2HIP_DNN_GIVE(coefficient, activation->coefficient);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(cudnnActivationDescriptor_t activation, double beta) {
  if (!activation) return CUDNN_STATUS_BAD_PARAM;
  activation->hasSwishBeta = 1;
  activation->swishBeta = beta;
  return CUDNN_STATUS_SUCCESS;
}

static inline double cu2hipDnnSwishBeta(cudnnActivationDescriptor_t activation) {
  return activation->hasSwishBeta ? activation->swishBeta : 1;
}

static inline cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(cudnnActivationDescriptor_t activation,
                                                                  double *beta) {
  if (!activation) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(beta, cu2hipDnnSwishBeta(activation));
  return CUDNN_STATUS_SUCCESS;
}

// Runs MIOpen's activation on packed tensors: forward from x, or backward where there is a dy. Swish gives its sigmoid.
static inline void cu2hipDnnRunActivation(cu2hipDnnCall *call, cudnnActivationDescriptor_t activation, const void *x,
                                          const void *y, const void *dy, cu2hipDnnTensor result) {
  // In the order of cuDNN's constants.
  const miopenActivationMode_t modes[] = {miopenActivationLOGISTIC,    miopenActivationRELU, miopenActivationTANH,
                                          miopenActivationCLIPPEDRELU, miopenActivationELU,  miopenActivationPASTHRU,
                                          miopenActivationLOGISTIC};
  // MIOpen's tanh is `beta * tanh(alpha * x)`. Its alpha is also the ceiling of a clipped ReLU, and the factor of an
  // ELU.
  const double alpha = activation->mode == CUDNN_ACTIVATION_TANH ? 1 : activation->coefficient;
  const miopenTensorDescriptor_t all = cu2hipDnnDescribe(call, result.shape);
  miopenActivationDescriptor_t made = NULL;
  CU2HIP_DNN_MIOPEN(call, miopenCreateActivationDescriptor(&made));
  CU2HIP_DNN_MIOPEN(call, miopenSetActivationDescriptor(made, modes[activation->mode], alpha, 1, 1));
  CU2HIP_DNN_MIOPEN(
      call, dy ? miopenActivationBackward(call->handle, made, &cu2hipDnnOne, all, y, all, dy, all, x, &cu2hipDnnZero,
                                          all, result.data)
               : miopenActivationForward(call->handle, made, &cu2hipDnnOne, all, x, &cu2hipDnnZero, all, result.data));
  if (made) miopenDestroyActivationDescriptor(made);
}

// Swish, which MIOpen lacks, is x times this gate: the sigmoid of `beta * x`.
static inline cu2hipDnnTensor cu2hipDnnSwishGate(cu2hipDnnCall *call, cudnnActivationDescriptor_t activation,
                                                 cu2hipDnnTensor x) {
  const cu2hipDnnTensor gate = cu2hipDnnTemporary(call, x.shape);
  cu2hipDnnBlend(call, (float)cu2hipDnnSwishBeta(activation), x, 0, gate);
  cu2hipDnnRunActivation(call, activation, gate.data, NULL, NULL, gate);
  return gate;
}

// An element depends on no other, so these two work in place, and in the order of the output's memory.
static inline void cu2hipDnnActivate(cu2hipDnnCall *call, cudnnActivationDescriptor_t activation, const void *alpha,
                                     cu2hipDnnTensor x, const void *beta, cu2hipDnnTensor y) {
  const int isChannelsLast = cu2hipDnnIsChannelsLast(y.shape);
  if (!cu2hipDnnValid(call, activation != NULL)) return;
  x = cu2hipDnnPack(call, cu2hipDnnInOrder(x, isChannelsLast));
  const cu2hipDnnOutput output = cu2hipDnnPrepare(call, alpha, beta, cu2hipDnnInOrder(y, isChannelsLast));
  if (activation->mode == CUDNN_ACTIVATION_SWISH)
    cu2hipDnnCombine(call, miopenTensorOpMul, 1, x, 1, cu2hipDnnSwishGate(call, activation, x), 0, output.result);
  else
    cu2hipDnnRunActivation(call, activation, x.data, NULL, NULL, output.result);
  cu2hipDnnDeliver(call, output);
}

static inline void cu2hipDnnActivateBackward(cu2hipDnnCall *call, cudnnActivationDescriptor_t activation,
                                             const void *alpha, cu2hipDnnTensor y, cu2hipDnnTensor dy,
                                             cu2hipDnnTensor x, const void *beta, cu2hipDnnTensor dx) {
  const int isChannelsLast = cu2hipDnnIsChannelsLast(dx.shape);
  if (!cu2hipDnnValid(call, activation != NULL)) return;
  x = cu2hipDnnPack(call, cu2hipDnnInOrder(x, isChannelsLast));
  y = cu2hipDnnPack(call, cu2hipDnnInOrder(y, isChannelsLast));
  dy = cu2hipDnnPack(call, cu2hipDnnInOrder(dy, isChannelsLast));
  const cu2hipDnnOutput output = cu2hipDnnPrepare(call, alpha, beta, cu2hipDnnInOrder(dx, isChannelsLast));
  if (activation->mode == CUDNN_ACTIVATION_SWISH) {
    // By the product rule: dy * gate, plus the sigmoid's gradient for dy * beta * x.
    const cu2hipDnnTensor gate = cu2hipDnnSwishGate(call, activation, x), sum = cu2hipDnnTemporary(call, x.shape);
    cu2hipDnnCombine(call, miopenTensorOpMul, 1, dy, (float)cu2hipDnnSwishBeta(activation), x, 0, sum);
    cu2hipDnnRunActivation(call, activation, x.data, gate.data, sum.data, sum);
    cu2hipDnnCombine(call, miopenTensorOpMul, 1, dy, 1, gate, 1, sum);
    cu2hipDnnBlend(call, output.alpha, sum, output.beta, output.target);
    return;
  }
  cu2hipDnnRunActivation(call, activation, x.data, y.data, dy.data, output.result);
  cu2hipDnnDeliver(call, output);
}

static inline cudnnStatus_t cudnnActivationForward(miopenHandle_t handle, cudnnActivationDescriptor_t activation,
                                                   const void *alpha, cudnnTensorDescriptor_t xShape, const void *xData,
                                                   const void *beta, cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnOperand(&call, xShape, xData);
  cu2hipDnnActivate(&call, activation, alpha, x, beta, cu2hipDnnOperandLike(&call, x, yShape, yData));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnActivationBackward(miopenHandle_t handle, cudnnActivationDescriptor_t activation,
                                                    const void *alpha, cudnnTensorDescriptor_t yShape,
                                                    const void *yData, cudnnTensorDescriptor_t dyShape,
                                                    const void *dyData, cudnnTensorDescriptor_t xShape,
                                                    const void *xData, const void *beta,
                                                    cudnnTensorDescriptor_t dxShape, void *dxData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnOperand(&call, xShape, xData), y = cu2hipDnnOperandLike(&call, x, yShape, yData);
  const cu2hipDnnTensor dy = cu2hipDnnOperandLike(&call, x, dyShape, dyData);
  cu2hipDnnActivateBackward(&call, activation, alpha, y, dy, x, beta, cu2hipDnnOperandLike(&call, x, dxShape, dxData));
  return cu2hipDnnEnd(&call);
}

// The two libraries number softmax's algorithms and modes alike.
static inline cudnnStatus_t cudnnSoftmaxForward(miopenHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                                cudnnSoftmaxMode_t mode, const void *alpha,
                                                cudnnTensorDescriptor_t xShape, const void *xData, const void *beta,
                                                cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  const cu2hipDnnOutput y = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, yShape, yData));
  const miopenTensorDescriptor_t all = cu2hipDnnDescribeAs4d(&call, x.shape);
  CU2HIP_DNN_MIOPEN(&call,
                    miopenSoftmaxForward_V2(handle, &cu2hipDnnOne, all, x.data, &cu2hipDnnZero, all, y.result.data,
                                            (miopenSoftmaxAlgorithm_t)algorithm, (miopenSoftmaxMode_t)mode));
  cu2hipDnnDeliver(&call, y);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnSoftmaxBackward(miopenHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                                 cudnnSoftmaxMode_t mode, const void *alpha,
                                                 cudnnTensorDescriptor_t yShape, const void *yData,
                                                 cudnnTensorDescriptor_t dyShape, const void *dyData, const void *beta,
                                                 cudnnTensorDescriptor_t dxShape, void *dxData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor y = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, yShape, yData));
  const cu2hipDnnTensor dy = cu2hipDnnInput(&call, cu2hipDnnOperandLike(&call, y, dyShape, dyData));
  const cu2hipDnnOutput dx = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, y, dxShape, dxData));
  const miopenTensorDescriptor_t all = cu2hipDnnDescribeAs4d(&call, y.shape);
  CU2HIP_DNN_MIOPEN(&call, miopenSoftmaxBackward_V2(handle, &cu2hipDnnOne, all, y.data, all, dy.data, &cu2hipDnnZero,
                                                    all, dx.result.data, (miopenSoftmaxAlgorithm_t)algorithm,
                                                    (miopenSoftmaxMode_t)mode));
  cu2hipDnnDeliver(&call, dx);
  return cu2hipDnnEnd(&call);
}

#endif
