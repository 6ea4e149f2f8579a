// The driver API's copies that can name an array.
#ifndef CU2HIP_DRIVER_COPIES_H
#define CU2HIP_DRIVER_COPIES_H

#include "array_copies.h"

#if !CU2HIP_FOR_AMD

#include <cuda.h>

// HIP's NVIDIA back end has structs of its own for these, and gives an array the runtime API's type.
#if CU2HIP_WITHOUT_HIP
#define cu2hipMemcpyParam2D cuMemcpy2D
#define cu2hipMemcpyParam2DAsync cuMemcpy2DAsync
#define cu2hipDrvMemcpy2DUnaligned cuMemcpy2DUnaligned
#define cu2hipDrvMemcpy3D cuMemcpy3D
#define cu2hipDrvMemcpy3DAsync cuMemcpy3DAsync
#define cu2hipDrvGraphAddMemcpyNode cuGraphAddMemcpyNode
#define cu2hipDrvGraphMemcpyNodeSetParams cuGraphMemcpyNodeSetParams
#define cu2hipDrvGraphExecMemcpyNodeSetParams cuGraphExecMemcpyNodeSetParams
#else
#define cu2hipMemcpyParam2D hipMemcpyParam2D
#define cu2hipMemcpyParam2DAsync hipMemcpyParam2DAsync
#define cu2hipDrvMemcpy2DUnaligned hipDrvMemcpy2DUnaligned
#define cu2hipDrvMemcpy3D hipDrvMemcpy3D
#define cu2hipDrvMemcpy3DAsync hipDrvMemcpy3DAsync
#define cu2hipDrvGraphAddMemcpyNode hipDrvGraphAddMemcpyNode
#define cu2hipDrvGraphMemcpyNodeSetParams hipDrvGraphMemcpyNodeSetParams
#define cu2hipDrvGraphExecMemcpyNodeSetParams hipDrvGraphExecMemcpyNodeSetParams
#endif

#define cu2hipMemcpyHtoA(to, ...) CU2HIP_DRIVER_CALL(cuMemcpyHtoA((CUarray)(to), __VA_ARGS__))
#define cu2hipMemcpyHtoAAsync(to, ...) CU2HIP_DRIVER_CALL(cuMemcpyHtoAAsync((CUarray)(to), __VA_ARGS__))
#define cu2hipMemcpyDtoA(to, ...) CU2HIP_DRIVER_CALL(cuMemcpyDtoA((CUarray)(to), __VA_ARGS__))
#define cu2hipMemcpyAtoH(to, from, ...) CU2HIP_DRIVER_CALL(cuMemcpyAtoH(to, (CUarray)(from), __VA_ARGS__))
#define cu2hipMemcpyAtoHAsync(to, from, ...) CU2HIP_DRIVER_CALL(cuMemcpyAtoHAsync(to, (CUarray)(from), __VA_ARGS__))
#define cu2hipMemcpyAtoD(to, from, ...) CU2HIP_DRIVER_CALL(cuMemcpyAtoD(to, (CUarray)(from), __VA_ARGS__))
#define cu2hipMemcpyAtoA(to, offset, from, ...)                                                                        \
  CU2HIP_DRIVER_CALL(cuMemcpyAtoA((CUarray)(to), offset, (CUarray)(from), __VA_ARGS__))

#else

// Turns the end `side` of a copy into device memory, if it is an array in plain memory. False if the box does not fit.
#define CU2HIP_OWN_ARRAY(copy, side)                                                                                   \
  ((copy)->side##MemoryType == hipMemoryTypeArray ? cu2hipSoftwareArray((copy)->side##Array) : NULL)
#define CU2HIP_RESOLVE_END(copy, side, own, z, depth)                                                                  \
  ((copy)->side##Device =                                                                                              \
       cu2hipBoxIn(own, (copy)->side##XInBytes, (copy)->side##Y, z, (copy)->WidthInBytes, (copy)->Height, depth),      \
   (copy)->side##MemoryType = hipMemoryTypeDevice, (copy)->side##Array = NULL,                                         \
   (copy)->side##Pitch = cu2hipRowBytes(own), (copy)->side##XInBytes = (copy)->side##Y = 0,                            \
   (copy)->side##Device != NULL)

// These two give the same copy as HIP takes it, in `copy`, or null if it is not valid.
static inline hip_Memcpy2D *cu2hipResolveDriver2D(hip_Memcpy2D *copy, const hip_Memcpy2D *given) {
  const cu2hipArray *to, *from;
  if (!given) return NULL;
  *copy = *given, to = CU2HIP_OWN_ARRAY(given, dst), from = CU2HIP_OWN_ARRAY(given, src);
  if (to && !CU2HIP_RESOLVE_END(copy, dst, to, 0, 1)) return NULL;
  return from && !CU2HIP_RESOLVE_END(copy, src, from, 0, 1) ? NULL : copy;
}

static inline HIP_MEMCPY3D *cu2hipResolveDriver3D(HIP_MEMCPY3D *copy, const HIP_MEMCPY3D *given) {
  const cu2hipArray *to, *from;
  if (!given) return NULL;
  *copy = *given, to = CU2HIP_OWN_ARRAY(given, dst), from = CU2HIP_OWN_ARRAY(given, src);
  if (to) copy->dstZ = 0, copy->dstHeight = cu2hipAtLeastOne(to->extent.height);
  if (from) copy->srcZ = 0, copy->srcHeight = cu2hipAtLeastOne(from->extent.height);
  if (to && !CU2HIP_RESOLVE_END(copy, dst, to, given->dstZ, given->Depth)) return NULL;
  return from && !CU2HIP_RESOLVE_END(copy, src, from, given->srcZ, given->Depth) ? NULL : copy;
}

#undef CU2HIP_RESOLVE_END
#undef CU2HIP_OWN_ARRAY

static inline hipError_t cu2hipMemcpyParam2D(const hip_Memcpy2D *given) {
  hip_Memcpy2D copy;
  return cu2hipResolveDriver2D(&copy, given) ? hipMemcpyParam2D(&copy) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipMemcpyParam2DAsync(const hip_Memcpy2D *given, hipStream_t stream) {
  hip_Memcpy2D copy;
  return cu2hipResolveDriver2D(&copy, given) ? hipMemcpyParam2DAsync(&copy, stream) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *given) {
  hip_Memcpy2D copy;
  return cu2hipResolveDriver2D(&copy, given) ? hipDrvMemcpy2DUnaligned(&copy) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipDrvMemcpy3D(const HIP_MEMCPY3D *given) {
  HIP_MEMCPY3D copy;
  return cu2hipResolveDriver3D(&copy, given) ? hipDrvMemcpy3D(&copy) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *given, hipStream_t stream) {
  HIP_MEMCPY3D copy;
  return cu2hipResolveDriver3D(&copy, given) ? hipDrvMemcpy3DAsync(&copy, stream) : cu2hipInvalidValue();
}

#if HIP_VERSION >= 60300000
static inline hipError_t cu2hipDrvGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                                     const hipGraphNode_t *after, size_t count,
                                                     const HIP_MEMCPY3D *given, hipCtx_t context) {
  HIP_MEMCPY3D copy;
  return cu2hipResolveDriver3D(&copy, given) ? hipDrvGraphAddMemcpyNode(node, graph, after, count, &copy, context)
                                             : cu2hipInvalidValue();
}

static inline hipError_t cu2hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t node, const HIP_MEMCPY3D *given) {
  HIP_MEMCPY3D copy;
  return cu2hipResolveDriver3D(&copy, given) ? hipDrvGraphMemcpyNodeSetParams(node, &copy) : cu2hipInvalidValue();
}

static inline hipError_t cu2hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t graph, hipGraphNode_t node,
                                                               const HIP_MEMCPY3D *given, hipCtx_t context) {
  HIP_MEMCPY3D copy;
  return cu2hipResolveDriver3D(&copy, given) ? hipDrvGraphExecMemcpyNodeSetParams(graph, node, &copy, context)
                                             : cu2hipInvalidValue();
}
#endif

static inline hipError_t cu2hipMemcpyHtoA(hipArray_t to, size_t offset, const void *from, size_t bytes) {
  return cu2hipMemcpyToArray(to, offset, 0, from, bytes, hipMemcpyHostToDevice);
}

static inline hipError_t cu2hipMemcpyHtoAAsync(hipArray_t to, size_t offset, const void *from, size_t bytes,
                                               hipStream_t stream) {
  return cu2hipMemcpyToArrayAsync(to, offset, 0, from, bytes, hipMemcpyHostToDevice, stream);
}

static inline hipError_t cu2hipMemcpyDtoA(hipArray_t to, size_t offset, hipDeviceptr_t from, size_t bytes) {
  return cu2hipMemcpyToArray(to, offset, 0, from, bytes, hipMemcpyDeviceToDevice);
}

static inline hipError_t cu2hipMemcpyAtoH(void *to, hipArray_t from, size_t offset, size_t bytes) {
  return cu2hipMemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToHost);
}

static inline hipError_t cu2hipMemcpyAtoHAsync(void *to, hipArray_t from, size_t offset, size_t bytes,
                                               hipStream_t stream) {
  return cu2hipMemcpyFromArrayAsync(to, from, offset, 0, bytes, hipMemcpyDeviceToHost, stream);
}

static inline hipError_t cu2hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t offset, size_t bytes) {
  return cu2hipMemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToDevice);
}

static inline hipError_t cu2hipMemcpyAtoA(hipArray_t to, size_t toOffset, hipArray_t from, size_t fromOffset,
                                          size_t bytes) {
  return cu2hipMemcpyArrayToArray(to, toOffset, 0, from, fromOffset, 0, bytes, hipMemcpyDeviceToDevice);
}

#endif

#endif
