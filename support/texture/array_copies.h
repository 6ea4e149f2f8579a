// The copies that can name an array. On AMD, one in plain memory is copied through its address.
#ifndef CU2HIP_ARRAY_COPIES_H
#define CU2HIP_ARRAY_COPIES_H

#include "cuda_call.h"
#include "software_array.h"

#if !CU2HIP_FOR_AMD

#define cu2hipMemcpy2DToArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpy2DToArray(__VA_ARGS__))
#define cu2hipMemcpy2DToArrayAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpy2DToArrayAsync(__VA_ARGS__))
#define cu2hipMemcpy2DFromArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpy2DFromArray(__VA_ARGS__))
#define cu2hipMemcpy2DFromArrayAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpy2DFromArrayAsync(__VA_ARGS__))
#define cu2hipMemcpy2DArrayToArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpy2DArrayToArray(__VA_ARGS__))
#define cu2hipMemcpyToArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpyToArray(__VA_ARGS__))
#define cu2hipMemcpyToArrayAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpyToArrayAsync(__VA_ARGS__))
#define cu2hipMemcpyFromArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpyFromArray(__VA_ARGS__))
#define cu2hipMemcpyFromArrayAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpyFromArrayAsync(__VA_ARGS__))
#define cu2hipMemcpyArrayToArray(...) CU2HIP_RUNTIME_CALL(cudaMemcpyArrayToArray(__VA_ARGS__))
#define cu2hipMemcpy3D(...) CU2HIP_RUNTIME_CALL(cudaMemcpy3D(__VA_ARGS__))
#define cu2hipMemcpy3DAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpy3DAsync(__VA_ARGS__))
#define cu2hipGraphAddMemcpyNode(...) CU2HIP_RUNTIME_CALL(cudaGraphAddMemcpyNode(__VA_ARGS__))
#define cu2hipGraphMemcpyNodeSetParams(...) CU2HIP_RUNTIME_CALL(cudaGraphMemcpyNodeSetParams(__VA_ARGS__))
#define cu2hipGraphExecMemcpyNodeSetParams(...) CU2HIP_RUNTIME_CALL(cudaGraphExecMemcpyNodeSetParams(__VA_ARGS__))

#else

// One end of a copy: a place in an array, where `x` counts bytes, or else memory.
typedef struct cu2hipCopyEnd {
  hipArray_t array;
  size_t x, y;
  char *memory;
  size_t pitch;
} cu2hipCopyEnd;

static inline cu2hipCopyEnd cu2hipInArray(hipArray_const_t array, size_t x, size_t y) {
  const cu2hipCopyEnd end = {(hipArray_t)(uintptr_t)array, x, y, NULL, 0};
  return end;
}

static inline cu2hipCopyEnd cu2hipInMemory(const void *memory, size_t pitch) {
  const cu2hipCopyEnd end = {NULL, 0, 0, (char *)(uintptr_t)memory, pitch};
  return end;
}

// Leaves only an array of HIP's as an array. False if the rows do not fit.
static inline int cu2hipResolveRows(cu2hipCopyEnd *end, size_t width, size_t height) {
  const cu2hipArray *const own = cu2hipSoftwareArray(end->array);
  if (own) *end = cu2hipInMemory(cu2hipBoxIn(own, end->x, end->y, 0, width, height, 1), cu2hipRowBytes(own));
  // Programs pass a pitch of 0 for one row.
  if (height == 1 && end->pitch < width) end->pitch = width;
  return end->array || end->memory;
}

// With no `stream`, this and the next are the forms that wait.
static inline hipError_t cu2hipCopyRows(cu2hipCopyEnd to, cu2hipCopyEnd from, size_t width, size_t height,
                                        hipMemcpyKind kind, const hipStream_t *stream) {
  hip_Memcpy2D copy;
  if (!width || !height) return hipSuccess;
  if (!cu2hipResolveRows(&to, width, height) || !cu2hipResolveRows(&from, width, height)) return cu2hipInvalidValue();
  if (!to.array && !from.array)
    return stream ? hipMemcpy2DAsync(to.memory, to.pitch, from.memory, from.pitch, width, height, kind, *stream)
                  : hipMemcpy2D(to.memory, to.pitch, from.memory, from.pitch, width, height, kind);
  if (!from.array)
    return stream ? hipMemcpy2DToArrayAsync(to.array, to.x, to.y, from.memory, from.pitch, width, height, kind, *stream)
                  : hipMemcpy2DToArray(to.array, to.x, to.y, from.memory, from.pitch, width, height, kind);
  if (!to.array)
    return stream ? hipMemcpy2DFromArrayAsync(to.memory, to.pitch, from.array, from.x, from.y, width, height, kind,
                                              *stream)
                  : hipMemcpy2DFromArray(to.memory, to.pitch, from.array, from.x, from.y, width, height, kind);
  memset(&copy, 0, sizeof copy);
  copy.srcMemoryType = copy.dstMemoryType = hipMemoryTypeArray;
  copy.srcArray = from.array, copy.srcXInBytes = from.x, copy.srcY = from.y;
  copy.dstArray = to.array, copy.dstXInBytes = to.x, copy.dstY = to.y;
  copy.WidthInBytes = width, copy.Height = height;
  return stream ? hipMemcpyParam2DAsync(&copy, *stream) : hipMemcpyParam2D(&copy);
}

// Gives an end in an array the length of its rows as `pitch`. False if the bytes do not fit.
static inline int cu2hipMeasureRows(cu2hipCopyEnd *end, size_t bytes) {
  cu2hipArray about;
  size_t rows;
  if (!end->array) return end->memory != NULL;
  if (cu2hipDescribeArray(&about, end->array) != hipSuccess) return 0;
  end->pitch = cu2hipRowBytes(&about), rows = cu2hipAtLeastOne(about.extent.height);
  return end->x < end->pitch && end->y < rows && bytes <= (rows - end->y) * end->pitch - end->x;
}

static inline void cu2hipAdvance(cu2hipCopyEnd *end, size_t bytes) {
  if (end->array)
    end->y += (end->x + bytes) / end->pitch, end->x = (end->x + bytes) % end->pitch;
  else
    end->memory += bytes;
}

// The bytes run on from one row of an array into the next. HIP's own forms are right only for a whole array.
static inline hipError_t cu2hipCopyBytes(cu2hipCopyEnd to, cu2hipCopyEnd from, size_t bytes, hipMemcpyKind kind,
                                         const hipStream_t *stream) {
  hipError_t status = hipSuccess;
  if (bytes && (!cu2hipMeasureRows(&to, bytes) || !cu2hipMeasureRows(&from, bytes))) return cu2hipInvalidValue();
  while (bytes && status == hipSuccess) {
    size_t width = bytes, height;
    if (to.array && to.pitch - to.x < width) width = to.pitch - to.x;
    if (from.array && from.pitch - from.x < width) width = from.pitch - from.x;
    if (!to.array) to.pitch = width;
    if (!from.array) from.pitch = width;
    height = to.pitch == width && from.pitch == width ? bytes / width : 1;
    status = cu2hipCopyRows(to, from, width, height, kind, stream);
    cu2hipAdvance(&to, width * height), cu2hipAdvance(&from, width * height);
    bytes -= width * height;
  }
  return status;
}

static inline hipError_t cu2hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                                               size_t width, size_t height, hipMemcpyKind kind) {
  return cu2hipCopyRows(cu2hipInArray(to, x, y), cu2hipInMemory(from, pitch), width, height, kind, NULL);
}

static inline hipError_t cu2hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                                                    size_t width, size_t height, hipMemcpyKind kind,
                                                    hipStream_t stream CU2HIP_DEFAULT(NULL)) {
  return cu2hipCopyRows(cu2hipInArray(to, x, y), cu2hipInMemory(from, pitch), width, height, kind, &stream);
}

static inline hipError_t cu2hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                                 size_t width, size_t height, hipMemcpyKind kind) {
  return cu2hipCopyRows(cu2hipInMemory(to, pitch), cu2hipInArray(from, x, y), width, height, kind, NULL);
}

static inline hipError_t cu2hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                                      size_t width, size_t height, hipMemcpyKind kind,
                                                      hipStream_t stream CU2HIP_DEFAULT(NULL)) {
  return cu2hipCopyRows(cu2hipInMemory(to, pitch), cu2hipInArray(from, x, y), width, height, kind, &stream);
}

static inline hipError_t cu2hipMemcpy2DArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from,
                                                    size_t fromX, size_t fromY, size_t width, size_t height,
                                                    hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  return cu2hipCopyRows(cu2hipInArray(to, toX, toY), cu2hipInArray(from, fromX, fromY), width, height, kind, NULL);
}

static inline hipError_t cu2hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                                             hipMemcpyKind kind) {
  return cu2hipCopyBytes(cu2hipInArray(to, x, y), cu2hipInMemory(from, 0), bytes, kind, NULL);
}

static inline hipError_t cu2hipMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from, size_t bytes,
                                                  hipMemcpyKind kind, hipStream_t stream CU2HIP_DEFAULT(NULL)) {
  return cu2hipCopyBytes(cu2hipInArray(to, x, y), cu2hipInMemory(from, 0), bytes, kind, &stream);
}

static inline hipError_t cu2hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                                               hipMemcpyKind kind) {
  return cu2hipCopyBytes(cu2hipInMemory(to, 0), cu2hipInArray(from, x, y), bytes, kind, NULL);
}

static inline hipError_t cu2hipMemcpyFromArrayAsync(void *to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                                                    hipMemcpyKind kind, hipStream_t stream CU2HIP_DEFAULT(NULL)) {
  return cu2hipCopyBytes(cu2hipInMemory(to, 0), cu2hipInArray(from, x, y), bytes, kind, &stream);
}

static inline hipError_t cu2hipMemcpyArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from,
                                                  size_t fromX, size_t fromY, size_t bytes,
                                                  hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  return cu2hipCopyBytes(cu2hipInArray(to, toX, toY), cu2hipInArray(from, fromX, fromY), bytes, kind, NULL);
}

// `extent` counts texels. False if the box does not fit, or the copy names memory beside the array.
static inline int cu2hipResolveBox(hipArray_t *array, hipPos *at, hipPitchedPtr *memory, hipExtent extent) {
  const cu2hipArray *const own = cu2hipSoftwareArray(*array);
  size_t texel;
  if (!own) return 1;
  if (memory->ptr) return 0;
  texel = cu2hipTexelBytes(&own->format);
  memory->ptr = cu2hipBoxIn(own, at->x * texel, at->y, at->z, extent.width * texel, extent.height, extent.depth);
  memory->pitch = cu2hipRowBytes(own), memory->xsize = 0, memory->ysize = cu2hipAtLeastOne(own->extent.height);
  *array = NULL, at->x = at->y = at->z = 0;
  return memory->ptr != NULL;
}

// The same copy as HIP takes it, in `copy`. Null, which HIP refuses, if it is not valid.
static inline hipMemcpy3DParms *cu2hipResolve3D(hipMemcpy3DParms *copy, const hipMemcpy3DParms *given) {
  const cu2hipArray *to, *from;
  if (!given) return NULL;
  *copy = *given, to = cu2hipSoftwareArray(given->dstArray), from = cu2hipSoftwareArray(given->srcArray);
  if (!to && !from) return copy;
  if (to && from && cu2hipTexelBytes(&to->format) != cu2hipTexelBytes(&from->format)) return NULL;
  if (!cu2hipResolveBox(&copy->dstArray, &copy->dstPos, &copy->dstPtr, copy->extent) ||
      !cu2hipResolveBox(&copy->srcArray, &copy->srcPos, &copy->srcPtr, copy->extent))
    return NULL;
  if (!copy->dstArray && !copy->srcArray) copy->extent.width *= cu2hipTexelBytes(&(to ? to : from)->format);
  // Between two pointers HIP takes `xsize` for bytes, if it is set. Programs that copy to an array give texels.
  copy->dstPtr.xsize = copy->srcPtr.xsize = 0;
  return copy;
}

static inline hipError_t cu2hipMemcpy3D(const hipMemcpy3DParms *given) {
  hipMemcpy3DParms copy;
  return hipMemcpy3D(cu2hipResolve3D(&copy, given));
}

static inline hipError_t cu2hipMemcpy3DAsync(const hipMemcpy3DParms *given, hipStream_t stream CU2HIP_DEFAULT(NULL)) {
  hipMemcpy3DParms copy;
  return cu2hipResolve3D(&copy, given) ? hipMemcpy3DAsync(&copy, stream) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                                                  size_t count, const hipMemcpy3DParms *given) {
  hipMemcpy3DParms copy;
  return hipGraphAddMemcpyNode(node, graph, after, count, cu2hipResolve3D(&copy, given));
}

static inline hipError_t cu2hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *given) {
  hipMemcpy3DParms copy;
  return hipGraphMemcpyNodeSetParams(node, cu2hipResolve3D(&copy, given));
}

static inline hipError_t cu2hipGraphExecMemcpyNodeSetParams(hipGraphExec_t graph, hipGraphNode_t node,
                                                            const hipMemcpy3DParms *given) {
  hipMemcpy3DParms copy;
  return hipGraphExecMemcpyNodeSetParams(graph, node, cu2hipResolve3D(&copy, given));
}

#endif

#endif
