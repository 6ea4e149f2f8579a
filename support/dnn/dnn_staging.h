// For dnn.h: cuDNN takes any strides, and blends each result as `alpha * result + beta * old`. Most of MIOpen takes
// packed NCHW with an alpha of 1 and a beta of 0, and some of it does not check. So other operands go through temporary
// tensors.
#ifndef CU2HIP_DNN_STAGING_H
#define CU2HIP_DNN_STAGING_H

#include "dnn_call.h"

static const float cu2hipDnnOne = 1, cu2hipDnnZero = 0;

typedef struct {
  cu2hipDnnShape shape;
  void *data;
} cu2hipDnnTensor;

static inline cu2hipDnnTensor cu2hipDnnOperand(cu2hipDnnCall *call, const cu2hipDnnShape *shape, const void *data) {
  const cu2hipDnnTensor tensor = {cu2hipDnnAccept(call, shape), (void *)(uintptr_t)data};
  cu2hipDnnValid(call, data != NULL);
  return tensor;
}

// An operand that must have the sizes of another.
static inline cu2hipDnnTensor cu2hipDnnOperandLike(cu2hipDnnCall *call, cu2hipDnnTensor other,
                                                   const cu2hipDnnShape *shape, const void *data) {
  const cu2hipDnnTensor tensor = cu2hipDnnOperand(call, shape, data);
  return cu2hipDnnValid(call, cu2hipDnnFits(tensor.shape, other.shape, 0)) ? tensor : other;
}

static inline cu2hipDnnTensor cu2hipDnnTemporary(cu2hipDnnCall *call, cu2hipDnnShape like) {
  const cu2hipDnnShape shape = cu2hipDnnPacked(like, 0);
  const cu2hipDnnTensor tensor = {shape, cu2hipDnnBorrow(call, cu2hipDnnBytes(shape))};
  return tensor;
}

static inline void cu2hipDnnSwapDimensions(cu2hipDnnShape *shape, int one, int other) {
  const cu2hipDnnShape was = *shape;
  shape->sizes[one] = was.sizes[other], shape->strides[one] = was.strides[other];
  shape->sizes[other] = was.sizes[one], shape->strides[other] = was.strides[one];
}

static inline int cu2hipDnnIsChannelsLast(cu2hipDnnShape shape) {
  return !cu2hipDnnIsPacked(shape, 0) && cu2hipDnnIsPacked(shape, 1);
}

// The same elements, with the dimensions in the order of memory. So a tensor in NHWC is packed as it is.
static inline cu2hipDnnTensor cu2hipDnnInOrder(cu2hipDnnTensor tensor, int isChannelsLast) {
  for (int at = 1; isChannelsLast && at + 1 < tensor.shape.rank; ++at)
    cu2hipDnnSwapDimensions(&tensor.shape, at, at + 1);
  return tensor;
}

// For an operation that treats all of space alike, and takes only four dimensions.
static inline miopenTensorDescriptor_t cu2hipDnnDescribeAs4d(cu2hipDnnCall *call, cu2hipDnnShape packed) {
  if (packed.rank == 5) packed.sizes[3] *= packed.sizes[4];
  packed.rank = 4;
  return cu2hipDnnDescribe(call, cu2hipDnnPacked(packed, 0));
}

// MIOpen joins two dimensions if the quotient of their strides is the inner one's size, even with a remainder.
static inline int cu2hipDnnWouldBeMisjoined(cu2hipDnnShape shape) {
  int outer = 0;
  for (int at = 0; at < shape.rank; ++at) {
    if (shape.sizes[at] == 1) continue;
    if (outer / shape.strides[at] == shape.sizes[at] && outer % shape.strides[at]) return 1;
    outer = shape.strides[at];
  }
  return 0;
}

static inline cu2hipDnnShape cu2hipDnnReversed(cu2hipDnnShape shape) {
  for (int at = 0; at < shape.rank / 2; ++at) cu2hipDnnSwapDimensions(&shape, at, shape.rank - 1 - at);
  return shape;
}

// For the functions that take strides, to which the order of the dimensions means nothing.
static inline miopenTensorDescriptor_t cu2hipDnnDescribeStrided(cu2hipDnnCall *call, cu2hipDnnShape shape,
                                                                cu2hipDnnShape partner) {
  if (cu2hipDnnWouldBeMisjoined(shape) || cu2hipDnnWouldBeMisjoined(partner)) shape = cu2hipDnnReversed(shape);
  cu2hipDnnSupported(call, !cu2hipDnnWouldBeMisjoined(shape));
  return cu2hipDnnDescribe(call, shape);
}

// MIOpen reads these factors both as floats and in the tensor's type. So only floats may have others than 1 and 0.
static inline void cu2hipDnnTransform(cu2hipDnnCall *call, float alpha, cu2hipDnnTensor from, float beta,
                                      cu2hipDnnTensor to) {
  const int kept = call->descriptorCount;
  const miopenTensorDescriptor_t source = cu2hipDnnDescribeStrided(call, from.shape, to.shape);
  const miopenTensorDescriptor_t target = cu2hipDnnDescribeStrided(call, to.shape, from.shape);
  CU2HIP_DNN_MIOPEN(call, miopenTransformTensor(call->handle, &alpha, source, from.data, &beta, target, to.data));
  cu2hipDnnKeepDescriptors(call, kept);
}

// `value` has the tensor's type.
static inline void cu2hipDnnFill(cu2hipDnnCall *call, cu2hipDnnTensor tensor, const void *value) {
  const miopenTensorDescriptor_t target = cu2hipDnnDescribeStrided(call, tensor.shape, tensor.shape);
  CU2HIP_DNN_MIOPEN(call, miopenSetTensor(call->handle, target, tensor.data, value));
}

// The tensor itself if it is packed, or else a packed copy.
static inline cu2hipDnnTensor cu2hipDnnPack(cu2hipDnnCall *call, cu2hipDnnTensor tensor) {
  cu2hipDnnTensor packed = {cu2hipDnnPacked(tensor.shape, 0), tensor.data};
  if (cu2hipDnnIsPacked(tensor.shape, 0)) return packed;
  packed = cu2hipDnnTemporary(call, tensor.shape);
  cu2hipDnnTransform(call, 1, tensor, 0, packed);
  return packed;
}

// c = operation(aFactor * a, bFactor * b) + beta * c, where b may be broadcast.
static inline void cu2hipDnnCombine(cu2hipDnnCall *call, miopenTensorOp_t operation, float aFactor, cu2hipDnnTensor a,
                                    float bFactor, cu2hipDnnTensor b, float beta, cu2hipDnnTensor c) {
  const int isChannelsLast = cu2hipDnnIsChannelsLast(c.shape), kept = call->descriptorCount;
  a = cu2hipDnnPack(call, cu2hipDnnInOrder(a, isChannelsLast));
  b = cu2hipDnnPack(call, cu2hipDnnInOrder(b, isChannelsLast));
  c = cu2hipDnnInOrder(c, isChannelsLast);
  const cu2hipDnnTensor result = cu2hipDnnPack(call, c);
  const miopenTensorDescriptor_t whole = cu2hipDnnDescribe(call, result.shape), part = cu2hipDnnDescribe(call, b.shape);
  cu2hipDnnSupported(call, c.shape.type != CUDNN_DATA_BFLOAT16);
  CU2HIP_DNN_MIOPEN(call, miopenOpTensor(call->handle, operation, &aFactor, whole, a.data, &bFactor, part, b.data,
                                         &beta, whole, result.data));
  cu2hipDnnKeepDescriptors(call, kept);
  if (result.data != c.data) cu2hipDnnTransform(call, 1, result, 0, c);
}

// to = alpha * from + beta * to. With a beta of 0, `to` is not read.
static inline void cu2hipDnnBlend(cu2hipDnnCall *call, float alpha, cu2hipDnnTensor from, float beta,
                                  cu2hipDnnTensor to) {
  if (from.data != to.data && (to.shape.type == CUDNN_DATA_FLOAT || (alpha == 1 && beta == 0)))
    cu2hipDnnTransform(call, alpha, from, beta, to);
  else // Adding `0 * from` would turn an infinity into a NaN. The larger of a value and itself is exact.
    cu2hipDnnCombine(call, miopenTensorOpMax, alpha, from, alpha, from, beta, to);
}

// A packed operand that MIOpen reads, and that no output may overwrite meanwhile.
static inline cu2hipDnnTensor cu2hipDnnInput(cu2hipDnnCall *call, cu2hipDnnTensor tensor) {
  tensor = cu2hipDnnPack(call, tensor);
  if (cu2hipDnnSupported(call, call->inputCount < CU2HIP_DNN_MOST_OWNED))
    call->inputs[call->inputCount++] = tensor.data;
  return tensor;
}

// MIOpen writes `result`, which is the target itself wherever it can be.
typedef struct {
  cu2hipDnnTensor result, target;
  float alpha, beta;
} cu2hipDnnOutput;

// Call it after cu2hipDnnInput.
static inline cu2hipDnnOutput cu2hipDnnPrepare(cu2hipDnnCall *call, const void *alpha, const void *beta,
                                               cu2hipDnnTensor target) {
  cu2hipDnnOutput output = {{cu2hipDnnPacked(target.shape, 0), target.data},
                            target,
                            cu2hipDnnFactor(call, alpha),
                            cu2hipDnnFactor(call, beta)};
  int isDirect = output.alpha == 1 && output.beta == 0 && cu2hipDnnIsPacked(target.shape, 0);
  for (int at = 0; at < call->inputCount; ++at) isDirect = isDirect && call->inputs[at] != target.data;
  if (!isDirect) output.result = cu2hipDnnTemporary(call, target.shape);
  return output;
}

static inline void cu2hipDnnDeliver(cu2hipDnnCall *call, cu2hipDnnOutput output) {
  if (output.result.data != output.target.data)
    cu2hipDnnBlend(call, output.alpha, output.result, output.beta, output.target);
}

#endif
