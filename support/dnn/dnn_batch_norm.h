// For dnn.h: batch normalisation. Both libraries keep an unbiased running variance, and save 1 / sqrt(variance +
// epsilon).
#ifndef CU2HIP_DNN_BATCH_NORM_H
#define CU2HIP_DNN_BATCH_NORM_H

#include "dnn_activation.h"

static inline cudnnStatus_t cudnnDeriveBNTensorDescriptor(cudnnTensorDescriptor_t derived, cudnnTensorDescriptor_t x,
                                                          cudnnBatchNormMode_t mode) {
  if (!derived || !x || (unsigned)mode > CUDNN_BATCHNORM_SPATIAL_PERSISTENT) return CUDNN_STATUS_BAD_PARAM;
  cu2hipDnnShape shape = *x;
  if (shape.type != CUDNN_DATA_DOUBLE) shape.type = CUDNN_DATA_FLOAT;
  for (int at = 0; at < shape.rank; ++at)
    if (at == 0 || (at > 1 && mode != CUDNN_BATCHNORM_PER_ACTIVATION)) shape.sizes[at] = 1;
  *derived = cu2hipDnnPacked(shape, 0);
  return CUDNN_STATUS_SUCCESS;
}

typedef struct {
  miopenBatchNormMode_t mode;
  cu2hipDnnShape parameterShape;
  miopenTensorDescriptor_t data, parameters;
} cu2hipDnnBatchNorm;

static inline cu2hipDnnBatchNorm cu2hipDnnDescribeBatchNorm(cu2hipDnnCall *call, cudnnBatchNormMode_t mode,
                                                            cu2hipDnnShape x, cudnnTensorDescriptor_t given) {
  cu2hipDnnBatchNorm norm = {mode == CUDNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial, x, NULL,
                             NULL};
  if (cu2hipDnnValid(call, given && !cudnnDeriveBNTensorDescriptor(&norm.parameterShape, &x, mode) &&
                               given->type == CUDNN_DATA_FLOAT &&
                               cu2hipDnnCount(*given) == cu2hipDnnCount(norm.parameterShape)))
    cu2hipDnnSupported(call, cu2hipDnnIsPacked(*given, 0));
  norm.data = cu2hipDnnDescribeAs4d(call, x);
  norm.parameters = cu2hipDnnDescribeAs4d(call, norm.parameterShape);
  return norm;
}

// MIOpen declares some arguments that it only reads without const.
static inline void *cu2hipDnnUnconst(const void *pointer) { return (void *)(uintptr_t)pointer; }

static inline cudnnStatus_t
cudnnBatchNormalizationForwardInference(miopenHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha,
                                        const void *beta, cudnnTensorDescriptor_t xShape, const void *xData,
                                        cudnnTensorDescriptor_t yShape, void *yData,
                                        cudnnTensorDescriptor_t parameterShape, const void *scale, const void *bias,
                                        const void *mean, const void *variance, double epsilon) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  const cu2hipDnnOutput y = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, yShape, yData));
  const cu2hipDnnBatchNorm norm = cu2hipDnnDescribeBatchNorm(&call, mode, x.shape, parameterShape);
  float one = 1, zero = 0;
  cu2hipDnnValid(&call, scale && bias && mean && variance && epsilon >= CUDNN_BN_MIN_EPSILON);
  CU2HIP_DNN_MIOPEN(&call, miopenBatchNormalizationForwardInference(
                               handle, norm.mode, &one, &zero, norm.data, x.data, norm.data, y.result.data,
                               norm.parameters, cu2hipDnnUnconst(scale), cu2hipDnnUnconst(bias), cu2hipDnnUnconst(mean),
                               cu2hipDnnUnconst(variance), epsilon));
  cu2hipDnnDeliver(&call, y);
  return cu2hipDnnEnd(&call);
}

// y = activation(normalised x + z), as far as `steps` asks for those. It needs no workspace and reserves nothing.
static inline cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
    miopenHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t steps, const void *alpha, const void *beta,
    cudnnTensorDescriptor_t xShape, const void *xData, cudnnTensorDescriptor_t zShape, const void *zData,
    cudnnTensorDescriptor_t yShape, void *yData, cudnnTensorDescriptor_t parameterShape, const void *scale,
    const void *bias, double averageFactor, void *runningMean, void *runningVariance, double epsilon, void *savedMean,
    void *savedInverse, cudnnActivationDescriptor_t activation, void *workspace, size_t workspaceBytes, void *reserve,
    size_t reserveBytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  const cu2hipDnnTensor z = steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION
                                ? cu2hipDnnInput(&call, cu2hipDnnOperandLike(&call, x, zShape, zData))
                                : x;
  const cu2hipDnnOutput y = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, yShape, yData));
  const cu2hipDnnBatchNorm norm = cu2hipDnnDescribeBatchNorm(&call, mode, x.shape, parameterShape);
  float one = 1, zero = 0;
  (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  cu2hipDnnValid(&call, scale && bias && !runningMean == !runningVariance && !savedMean == !savedInverse &&
                            epsilon >= CUDNN_BN_MIN_EPSILON);
  CU2HIP_DNN_MIOPEN(&call, miopenBatchNormalizationForwardTraining(
                               handle, norm.mode, &one, &zero, norm.data, x.data, norm.data, y.result.data,
                               norm.parameters, cu2hipDnnUnconst(scale), cu2hipDnnUnconst(bias), averageFactor,
                               runningMean, runningVariance, epsilon, savedMean, savedInverse));
  if (steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION) cu2hipDnnBlend(&call, 1, z, 1, y.result);
  if (steps != CUDNN_BATCHNORM_OPS_BN) cu2hipDnnActivate(&call, activation, &one, y.result, &zero, y.result);
  cu2hipDnnDeliver(&call, y);
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t
cudnnBatchNormalizationForwardTraining(miopenHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha,
                                       const void *beta, cudnnTensorDescriptor_t xShape, const void *x,
                                       cudnnTensorDescriptor_t yShape, void *y, cudnnTensorDescriptor_t parameterShape,
                                       const void *scale, const void *bias, double averageFactor, void *runningMean,
                                       void *runningVariance, double epsilon, void *savedMean, void *savedInverse) {
  return cudnnBatchNormalizationForwardTrainingEx(
      handle, mode, CUDNN_BATCHNORM_OPS_BN, alpha, beta, xShape, x, NULL, NULL, yShape, y, parameterShape, scale, bias,
      averageFactor, runningMean, runningVariance, epsilon, savedMean, savedInverse, NULL, NULL, 0, NULL, 0);
}

static inline cudnnStatus_t cudnnBatchNormalizationBackwardEx(
    miopenHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t steps, const void *alpha, const void *beta,
    const void *parameterAlpha, const void *parameterBeta, cudnnTensorDescriptor_t xShape, const void *xData,
    cudnnTensorDescriptor_t yShape, const void *yData, cudnnTensorDescriptor_t dyShape, const void *dyData,
    cudnnTensorDescriptor_t dzShape, void *dzData, cudnnTensorDescriptor_t dxShape, void *dxData,
    cudnnTensorDescriptor_t parameterShape, const void *scale, const void *bias, void *dScaleData, void *dBiasData,
    double epsilon, const void *savedMean, const void *savedInverse, cudnnActivationDescriptor_t activation,
    void *workspace, size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor x = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, xShape, xData));
  cu2hipDnnTensor dy = cu2hipDnnOperandLike(&call, x, dyShape, dyData);
  (void)bias, (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  if (steps != CUDNN_BATCHNORM_OPS_BN) {
    // The activation's input is gone, and the output tells the gradient only of some.
    const cu2hipDnnTensor y = cu2hipDnnOperandLike(&call, x, yShape, yData), inner = cu2hipDnnTemporary(&call, x.shape);
    cu2hipDnnSupported(&call, !activation || (activation->mode != CUDNN_ACTIVATION_CLIPPED_RELU &&
                                              activation->mode != CUDNN_ACTIVATION_SWISH));
    cu2hipDnnActivateBackward(&call, activation, &cu2hipDnnOne, y, dy, y, &cu2hipDnnZero, inner);
    dy = inner;
  }
  dy = cu2hipDnnInput(&call, dy);
  const cu2hipDnnOutput dx = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperandLike(&call, x, dxShape, dxData));
  const cu2hipDnnBatchNorm norm = cu2hipDnnDescribeBatchNorm(&call, mode, x.shape, parameterShape);
  const cu2hipDnnTensor scaleTarget = {norm.parameterShape, dScaleData}, biasTarget = {norm.parameterShape, dBiasData};
  const cu2hipDnnOutput dScale = cu2hipDnnPrepare(&call, parameterAlpha, parameterBeta, scaleTarget);
  const cu2hipDnnOutput dBias = cu2hipDnnPrepare(&call, parameterAlpha, parameterBeta, biasTarget);
  cu2hipDnnValid(&call,
                 scale && dScaleData && dBiasData && !savedMean == !savedInverse && epsilon >= CUDNN_BN_MIN_EPSILON);
  CU2HIP_DNN_MIOPEN(&call, miopenBatchNormalizationBackward(
                               handle, norm.mode, &cu2hipDnnOne, &cu2hipDnnZero, &cu2hipDnnOne, &cu2hipDnnZero,
                               norm.data, x.data, norm.data, dy.data, norm.data, dx.result.data, norm.parameters, scale,
                               dScale.result.data, dBias.result.data, epsilon, savedMean, savedInverse));
  cu2hipDnnDeliver(&call, dx);
  cu2hipDnnDeliver(&call, dScale);
  cu2hipDnnDeliver(&call, dBias);
  if (steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    cu2hipDnnBlend(&call, 1, dy, 0, cu2hipDnnOperandLike(&call, x, dzShape, dzData));
  return cu2hipDnnEnd(&call);
}

static inline cudnnStatus_t cudnnBatchNormalizationBackward(
    miopenHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta, const void *parameterAlpha,
    const void *parameterBeta, cudnnTensorDescriptor_t xShape, const void *x, cudnnTensorDescriptor_t dyShape,
    const void *dy, cudnnTensorDescriptor_t dxShape, void *dx, cudnnTensorDescriptor_t parameterShape,
    const void *scale, void *dScale, void *dBias, double epsilon, const void *savedMean, const void *savedInverse) {
  return cudnnBatchNormalizationBackwardEx(handle, mode, CUDNN_BATCHNORM_OPS_BN, alpha, beta, parameterAlpha,
                                           parameterBeta, xShape, x, NULL, NULL, dyShape, dy, NULL, NULL, dxShape, dx,
                                           parameterShape, scale, NULL, dScale, dBias, epsilon, savedMean, savedInverse,
                                           NULL, NULL, 0, NULL, 0);
}

static inline cudnnStatus_t
cudnnGetBatchNormalizationTrainingExReserveSpaceSize(miopenHandle_t handle, cudnnBatchNormMode_t mode,
                                                     cudnnBatchNormOps_t steps, cudnnActivationDescriptor_t activation,
                                                     cudnnTensorDescriptor_t x, size_t *bytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  (void)mode, (void)steps, (void)activation;
  cu2hipDnnAccept(&call, x);
  if (cu2hipDnnValid(&call, bytes != NULL)) *bytes = 0;
  return call.status;
}

static inline cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    miopenHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t steps, cudnnTensorDescriptor_t x,
    cudnnTensorDescriptor_t z, cudnnTensorDescriptor_t y, cudnnTensorDescriptor_t parameters,
    cudnnActivationDescriptor_t activation, size_t *bytes) {
  (void)z, (void)y, (void)parameters;
  return cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, mode, steps, activation, x, bytes);
}

static inline cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    miopenHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t steps, cudnnTensorDescriptor_t x,
    cudnnTensorDescriptor_t y, cudnnTensorDescriptor_t dy, cudnnTensorDescriptor_t dz, cudnnTensorDescriptor_t dx,
    cudnnTensorDescriptor_t parameters, cudnnActivationDescriptor_t activation, size_t *bytes) {
  (void)y, (void)dy, (void)dz, (void)dx, (void)parameters;
  return cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, mode, steps, activation, x, bytes);
}

#endif
