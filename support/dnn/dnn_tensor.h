// For dnn.h: descriptors of tensors and filters. Like the others, they are plain host data in cuDNN's terms, and each
// call makes MIOpen's from them.
#ifndef CU2HIP_DNN_TENSOR_H
#define CU2HIP_DNN_TENSOR_H

#include "dnn_types.h"

// The dimensions are in the order N, C, and then those of space, whatever their order in memory.
typedef struct cudnnTensorStruct {
  cudnnDataType_t type;
  int rank;
  int sizes[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
} cu2hipDnnShape;

struct cudnnFilterStruct {
  cu2hipDnnShape shape;
  cudnnTensorFormat_t format;
};

// Defines the functions that create and destroy one kind of descriptor. A new one is all zeros.
#define CU2HIP_DNN_DESCRIPTOR(Kind)                                                                                    \
  static inline cudnnStatus_t cudnnCreate##Kind##Descriptor(cudnn##Kind##Descriptor_t *descriptor) {                   \
    if (!descriptor) return CUDNN_STATUS_BAD_PARAM;                                                                    \
    *descriptor = (cudnn##Kind##Descriptor_t)calloc(1, sizeof **descriptor);                                           \
    return *descriptor ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_ALLOC_FAILED;                                             \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnDestroy##Kind##Descriptor(cudnn##Kind##Descriptor_t descriptor) {                   \
    free(descriptor);                                                                                                  \
    return CUDNN_STATUS_SUCCESS;                                                                                       \
  }

CU2HIP_DNN_DESCRIPTOR(Tensor)
CU2HIP_DNN_DESCRIPTOR(Filter)

// A getter's caller may leave out what it does not want.
#define CU2HIP_DNN_GIVE(place, value) ((place) ? (void)(*(place) = (value)) : (void)0)

static inline void cu2hipDnnGiveList(int *place, int room, const int *values, int count) {
  for (int at = 0; place && at < room && at < count; ++at) place[at] = values[at];
}

static inline void cu2hipDnnGiveFour(const int *values, int *first, int *second, int *third, int *fourth) {
  CU2HIP_DNN_GIVE(first, values[0]);
  CU2HIP_DNN_GIVE(second, values[1]);
  CU2HIP_DNN_GIVE(third, values[2]);
  CU2HIP_DNN_GIVE(fourth, values[3]);
}

static inline int cu2hipDnnAllAtLeast(const int *values, int count, int least) {
  for (int at = 0; values && at < count; ++at)
    if (values[at] < least) return 0;
  return values != NULL;
}

// Zero for the vector types, which MIOpen lacks.
static inline size_t cu2hipDnnSizeOfType(cudnnDataType_t type) {
  if (type == CUDNN_DATA_DOUBLE || type == CUDNN_DATA_INT64) return 8;
  if (type == CUDNN_DATA_FLOAT || type == CUDNN_DATA_INT32) return 4;
  if (type == CUDNN_DATA_HALF || type == CUDNN_DATA_BFLOAT16) return 2;
  return type == CUDNN_DATA_INT8x4 || type == CUDNN_DATA_UINT8x4 || type == CUDNN_DATA_INT8x32 ? 0 : 1;
}

static inline size_t cu2hipDnnCount(cu2hipDnnShape shape) {
  size_t count = 1;
  for (int at = 0; at < shape.rank; ++at) count *= (size_t)shape.sizes[at];
  return count;
}

static inline size_t cu2hipDnnBytes(cu2hipDnnShape shape) {
  size_t last = 0;
  for (int at = 0; at < shape.rank; ++at) last += (size_t)(shape.sizes[at] - 1) * (size_t)shape.strides[at];
  return (last + 1) * cu2hipDnnSizeOfType(shape.type);
}

// The same sizes without gaps, in the order of NCHW or of NHWC.
static inline cu2hipDnnShape cu2hipDnnPacked(cu2hipDnnShape shape, int isChannelsLast) {
  const int movesChannels = isChannelsLast && shape.rank > 2;
  int stride = movesChannels ? shape.sizes[1] : 1;
  if (movesChannels) shape.strides[1] = 1;
  for (int at = shape.rank - 1; at >= 0; --at) {
    if (movesChannels && at == 1) continue;
    shape.strides[at] = stride;
    stride *= shape.sizes[at];
  }
  return shape;
}

static inline int cu2hipDnnIsPacked(cu2hipDnnShape shape, int isChannelsLast) {
  const cu2hipDnnShape packed = cu2hipDnnPacked(shape, isChannelsLast);
  for (int at = 0; at < shape.rank; ++at)
    if (shape.sizes[at] > 1 && shape.strides[at] != packed.strides[at]) return 0;
  return 1;
}

// Whether each size of `part` is that of `whole`, or else 1 if it may be broadcast.
static inline int cu2hipDnnFits(cu2hipDnnShape part, cu2hipDnnShape whole, int mayBroadcast) {
  for (int at = 0; at < whole.rank; ++at)
    if (part.sizes[at] != whole.sizes[at] && !(mayBroadcast && part.sizes[at] == 1)) return 0;
  return part.rank == whole.rank;
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptorEx(cudnnTensorDescriptor_t tensor, cudnnTensorFormat_t format,
                                                         cudnnDataType_t type, int rank, const int sizes[]) {
  cu2hipDnnShape shape;
  double count = 1;
  if (!tensor || rank < 1) return CUDNN_STATUS_BAD_PARAM;
  if (rank > CUDNN_DIM_MAX) return CUDNN_STATUS_NOT_SUPPORTED;
  if (!cu2hipDnnAllAtLeast(sizes, rank, 1)) return CUDNN_STATUS_BAD_PARAM;
  memset(&shape, 0, sizeof shape);
  shape.type = type;
  shape.rank = rank;
  for (int at = 0; at < rank; ++at) count *= shape.sizes[at] = sizes[at];
  if (count > INT_MAX || !cu2hipDnnSizeOfType(type) || format == CUDNN_TENSOR_NCHW_VECT_C)
    return CUDNN_STATUS_NOT_SUPPORTED;
  *tensor = cu2hipDnnPacked(shape, format == CUDNN_TENSOR_NHWC);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, cudnnDataType_t type, int rank,
                                                       const int sizes[], const int strides[]) {
  if (rank <= CUDNN_DIM_MAX && !cu2hipDnnAllAtLeast(strides, rank, 1)) return CUDNN_STATUS_BAD_PARAM;
  const cudnnStatus_t status = cudnnSetTensorNdDescriptorEx(tensor, CUDNN_TENSOR_NCHW, type, rank, sizes);
  if (!status) cu2hipDnnGiveList(tensor->strides, CUDNN_DIM_MAX, strides, rank);
  return status;
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensor, cudnnTensorFormat_t format,
                                                       cudnnDataType_t type, int n, int c, int h, int w) {
  const int sizes[] = {n, c, h, w};
  return cudnnSetTensorNdDescriptorEx(tensor, format, type, 4, sizes);
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t tensor, cudnnDataType_t type, int n,
                                                         int c, int h, int w, int nStride, int cStride, int hStride,
                                                         int wStride) {
  const int sizes[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
  return cudnnSetTensorNdDescriptor(tensor, type, 4, sizes, strides);
}

static inline cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, int room, cudnnDataType_t *type,
                                                       int *rank, int sizes[], int strides[]) {
  if (!tensor || room < 0) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(type, tensor->type);
  CU2HIP_DNN_GIVE(rank, tensor->rank);
  cu2hipDnnGiveList(sizes, room, tensor->sizes, tensor->rank);
  cu2hipDnnGiveList(strides, room, tensor->strides, tensor->rank);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetTensor4dDescriptor(cudnnTensorDescriptor_t tensor, cudnnDataType_t *type, int *n,
                                                       int *c, int *h, int *w, int *nStride, int *cStride, int *hStride,
                                                       int *wStride) {
  if (!tensor || tensor->rank > 4) return CUDNN_STATUS_BAD_PARAM;
  CU2HIP_DNN_GIVE(type, tensor->type);
  cu2hipDnnGiveFour(tensor->sizes, n, c, h, w);
  cu2hipDnnGiveFour(tensor->strides, nStride, cStride, hStride, wStride);
  return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetTensorSizeInBytes(cudnnTensorDescriptor_t tensor, size_t *bytes) {
  if (!tensor || !bytes) return CUDNN_STATUS_BAD_PARAM;
  *bytes = cu2hipDnnBytes(*tensor);
  return CUDNN_STATUS_SUCCESS;
}

static inline cu2hipDnnShape *cu2hipDnnShapeOfFilter(cudnnFilterDescriptor_t filter) {
  return filter ? &filter->shape : NULL;
}

static inline cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int rank, const int sizes[]) {
  const cudnnStatus_t status = cudnnSetTensorNdDescriptorEx(cu2hipDnnShapeOfFilter(filter), format, type, rank, sizes);
  if (!status) filter->format = format;
  return status;
}

static inline cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int k, int c, int h, int w) {
  const int sizes[] = {k, c, h, w};
  return cudnnSetFilterNdDescriptor(filter, type, format, 4, sizes);
}

static inline cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t filter, int room, cudnnDataType_t *type,
                                                       cudnnTensorFormat_t *format, int *rank, int sizes[]) {
  if (filter) CU2HIP_DNN_GIVE(format, filter->format);
  return cudnnGetTensorNdDescriptor(cu2hipDnnShapeOfFilter(filter), room, type, rank, sizes, NULL);
}

static inline cudnnStatus_t cudnnGetFilter4dDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t *type,
                                                       cudnnTensorFormat_t *format, int *k, int *c, int *h, int *w) {
  if (filter) CU2HIP_DNN_GIVE(format, filter->format);
  return cudnnGetTensor4dDescriptor(cu2hipDnnShapeOfFilter(filter), type, k, c, h, w, NULL, NULL, NULL, NULL);
}

static inline cudnnStatus_t cudnnGetFilterSizeInBytes(cudnnFilterDescriptor_t filter, size_t *bytes) {
  return cudnnGetTensorSizeInBytes(cu2hipDnnShapeOfFilter(filter), bytes);
}

#endif
