// For dnn.h: convolutions, their gradients and their bias.
#ifndef CU2HIP_DNN_CONVOLUTION_H
#define CU2HIP_DNN_CONVOLUTION_H

#include "dnn_activation.h"
#include "dnn_solutions.h"
#include "dnn_tensor_operations.h"

// MIOpen's "convolution" is a cross-correlation, so a true one takes a mirrored filter. Strides cannot be negative, so
// the slices are copied one by one. The filter is packed, and its dimensions of space start at `first`.
static inline cu2hipDnnTensor cu2hipDnnMirror(cu2hipDnnCall *call, cu2hipDnnTensor filter, int first) {
  for (int axis = first; axis < first + filter.shape.rank - 2; ++axis) {
    const size_t size = (size_t)filter.shape.sizes[axis];
    const size_t step = (size_t)filter.shape.strides[axis] * cu2hipDnnSizeOfType(filter.shape.type);
    if (size == 1) continue;
    const cu2hipDnnTensor mirrored = cu2hipDnnTemporary(call, filter.shape);
    cu2hipDnnTensor from = filter, to = mirrored;
    from.shape.sizes[axis] = to.shape.sizes[axis] = 1;
    for (size_t at = 0; at < size && !call->status; ++at) {
      from.data = (char *)filter.data + at * step;
      to.data = (char *)mirrored.data + (size - 1 - at) * step;
      cu2hipDnnTransform(call, 1, from, 0, to);
    }
    filter = mirrored;
  }
  return filter;
}

static inline void cu2hipDnnRunSolution(cu2hipDnnCall *call, const cu2hipDnnProblem *problem,
                                        const cu2hipDnnTensor tensors[3], void *workspace, size_t workspaceBytes) {
  const miopenConvSolution_t solution = cu2hipDnnSolve(call, problem, 0);
  const size_t bytes = solution.workspace_size;
  void *const x = tensors[CU2HIP_DNN_X].data, *const w = tensors[CU2HIP_DNN_W].data,
              *const y = tensors[CU2HIP_DNN_Y].data;
  workspace = cu2hipDnnWorkspace(call, bytes, workspace, workspaceBytes);
  if (problem->key.pass == CU2HIP_DNN_Y)
    CU2HIP_DNN_MIOPEN(call, miopenConvolutionForwardImmediate(call->handle, problem->w, w, problem->x, x,
                                                              problem->convolution, problem->y, y, workspace, bytes,
                                                              solution.solution_id));
  else if (problem->key.pass == CU2HIP_DNN_X)
    CU2HIP_DNN_MIOPEN(call, miopenConvolutionBackwardDataImmediate(call->handle, problem->y, y, problem->w, w,
                                                                   problem->convolution, problem->x, x, workspace,
                                                                   bytes, solution.solution_id));
  else
    CU2HIP_DNN_MIOPEN(call, miopenConvolutionBackwardWeightsImmediate(call->handle, problem->y, y, problem->x, x,
                                                                      problem->convolution, problem->w, w, workspace,
                                                                      bytes, solution.solution_id));
}

static inline cudnnStatus_t cu2hipDnnConvolve(miopenHandle_t handle, cu2hipDnnPass pass, int algorithm,
                                              const void *alpha, const void *beta, cudnnTensorDescriptor_t xShape,
                                              const void *x, cudnnFilterDescriptor_t wShape, const void *w,
                                              cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t yShape,
                                              const void *y, void *workspace, size_t workspaceBytes) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnProblem problem = cu2hipDnnBeginProblem(&call, pass, algorithm, xShape, wShape, convolution, yShape);
  if (call.status) return cu2hipDnnEndProblem(&call, &problem);
  const int isMirrored = convolution->mode == CUDNN_CONVOLUTION, firstOfSpace = problem.key.isChannelsLast ? 1 : 2;
  cu2hipDnnTensor tensors[] = {cu2hipDnnOperand(&call, xShape, x), cu2hipDnnOperand(&call, &wShape->shape, w),
                               cu2hipDnnOperand(&call, yShape, y)};
  for (int at = 0; at < 3; ++at) {
    tensors[at] = cu2hipDnnInOrder(tensors[at], problem.key.isChannelsLast);
    if (at != (int)pass) tensors[at] = cu2hipDnnInput(&call, tensors[at]);
  }
  cu2hipDnnOutput output = cu2hipDnnPrepare(&call, alpha, beta, tensors[pass]);
  tensors[pass] = output.result;
  if (isMirrored && pass != CU2HIP_DNN_W)
    tensors[CU2HIP_DNN_W] = cu2hipDnnMirror(&call, tensors[CU2HIP_DNN_W], firstOfSpace);
  cu2hipDnnRunSolution(&call, &problem, tensors, workspace, workspaceBytes);
  if (isMirrored && pass == CU2HIP_DNN_W) output.result = cu2hipDnnMirror(&call, output.result, firstOfSpace);
  cu2hipDnnDeliver(&call, output);
  return cu2hipDnnEndProblem(&call, &problem);
}

static inline cudnnStatus_t
cudnnConvolutionForward(miopenHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xShape, const void *x,
                        cudnnFilterDescriptor_t wShape, const void *w, cudnnConvolutionDescriptor_t convolution,
                        cudnnConvolutionFwdAlgo_t algorithm, void *workspace, size_t workspaceBytes, const void *beta,
                        cudnnTensorDescriptor_t yShape, void *y) {
  return cu2hipDnnConvolve(handle, CU2HIP_DNN_Y, algorithm, alpha, beta, xShape, x, wShape, w, convolution, yShape, y,
                           workspace, workspaceBytes);
}

static inline cudnnStatus_t
cudnnConvolutionBackwardData(miopenHandle_t handle, const void *alpha, cudnnFilterDescriptor_t wShape, const void *w,
                             cudnnTensorDescriptor_t dyShape, const void *dy, cudnnConvolutionDescriptor_t convolution,
                             cudnnConvolutionBwdDataAlgo_t algorithm, void *workspace, size_t workspaceBytes,
                             const void *beta, cudnnTensorDescriptor_t dxShape, void *dx) {
  return cu2hipDnnConvolve(handle, CU2HIP_DNN_X, algorithm, alpha, beta, dxShape, dx, wShape, w, convolution, dyShape,
                           dy, workspace, workspaceBytes);
}

static inline cudnnStatus_t cudnnConvolutionBackwardFilter(miopenHandle_t handle, const void *alpha,
                                                           cudnnTensorDescriptor_t xShape, const void *x,
                                                           cudnnTensorDescriptor_t dyShape, const void *dy,
                                                           cudnnConvolutionDescriptor_t convolution,
                                                           cudnnConvolutionBwdFilterAlgo_t algorithm, void *workspace,
                                                           size_t workspaceBytes, const void *beta,
                                                           cudnnFilterDescriptor_t dwShape, void *dw) {
  return cu2hipDnnConvolve(handle, CU2HIP_DNN_W, algorithm, alpha, beta, xShape, x, dwShape, dw, convolution, dyShape,
                           dy, workspace, workspaceBytes);
}

static inline cudnnStatus_t cudnnConvolutionBackwardBias(miopenHandle_t handle, const void *alpha,
                                                         cudnnTensorDescriptor_t dyShape, const void *dyData,
                                                         const void *beta, cudnnTensorDescriptor_t dbShape,
                                                         void *dbData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor dy = cu2hipDnnInput(&call, cu2hipDnnOperand(&call, dyShape, dyData));
  const cu2hipDnnOutput db = cu2hipDnnPrepare(&call, alpha, beta, cu2hipDnnOperand(&call, dbShape, dbData));
  const miopenTensorDescriptor_t all = cu2hipDnnDescribeAs4d(&call, dy.shape),
                                 sums = cu2hipDnnDescribeAs4d(&call, db.result.shape);
  cu2hipDnnValid(&call, db.result.shape.sizes[1] == dy.shape.sizes[1] &&
                            cu2hipDnnCount(db.result.shape) == (size_t)dy.shape.sizes[1]);
  CU2HIP_DNN_MIOPEN(
      &call, miopenConvolutionBackwardBias(handle, &cu2hipDnnOne, all, dy.data, &cu2hipDnnZero, sums, db.result.data));
  cu2hipDnnDeliver(&call, db);
  return cu2hipDnnEnd(&call);
}

// y = activation(alpha * convolution + zFactor * z + bias), step by step: MIOpen's fused form serves few shapes.
static inline cudnnStatus_t cudnnConvolutionBiasActivationForward(
    miopenHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xShape, const void *x,
    cudnnFilterDescriptor_t wShape, const void *w, cudnnConvolutionDescriptor_t convolution,
    cudnnConvolutionFwdAlgo_t algorithm, void *workspace, size_t workspaceBytes, const void *zFactor,
    cudnnTensorDescriptor_t zShape, const void *zData, cudnnTensorDescriptor_t biasShape, const void *biasData,
    cudnnActivationDescriptor_t activation, cudnnTensorDescriptor_t yShape, void *yData) {
  cu2hipDnnCall call = cu2hipDnnBegin(handle);
  const cu2hipDnnTensor y = cu2hipDnnOperand(&call, yShape, yData), bias = cu2hipDnnOperand(&call, biasShape, biasData);
  const float factor = cu2hipDnnFactor(&call, zFactor), beta = zData == yData ? factor : 0;
  if (!cu2hipDnnValid(&call, activation != NULL)) return call.status;
  call.status = cudnnConvolutionForward(handle, alpha, xShape, x, wShape, w, convolution, algorithm, workspace,
                                        workspaceBytes, &beta, yShape, yData);
  if (zData != yData && factor != 0) cu2hipDnnBlend(&call, factor, cu2hipDnnOperandLike(&call, y, zShape, zData), 1, y);
  cu2hipDnnAdd(&call, 1, bias, 1, y);
  if (activation->mode != CUDNN_ACTIVATION_IDENTITY)
    cu2hipDnnActivate(&call, activation, &cu2hipDnnOne, y, &cu2hipDnnZero, y);
  return cu2hipDnnEnd(&call);
}

#endif
