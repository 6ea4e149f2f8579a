// Arrays and mipmapped arrays on every GPU. On AMD an array is HIP's where HIP can make it, and else plain memory.
#ifndef CU2HIP_ARRAYS_H
#define CU2HIP_ARRAYS_H

#include "cuda_call.h"
#include "software_array.h"

#if !CU2HIP_FOR_AMD

#define cu2hipMallocArray(...) CU2HIP_RUNTIME_CALL(cudaMallocArray(__VA_ARGS__))
#define cu2hipMalloc3DArray(...) CU2HIP_RUNTIME_CALL(cudaMalloc3DArray(__VA_ARGS__))
#define cu2hipFreeArray(...) CU2HIP_RUNTIME_CALL(cudaFreeArray(__VA_ARGS__))
#define cu2hipArrayGetInfo(...) CU2HIP_RUNTIME_CALL(cudaArrayGetInfo(__VA_ARGS__))
#define cu2hipGetChannelDesc(...) CU2HIP_RUNTIME_CALL(cudaGetChannelDesc(__VA_ARGS__))
#define cu2hipMallocMipmappedArray(...) CU2HIP_RUNTIME_CALL(cudaMallocMipmappedArray(__VA_ARGS__))
#define cu2hipGetMipmappedArrayLevel(...) CU2HIP_RUNTIME_CALL(cudaGetMipmappedArrayLevel(__VA_ARGS__))
#define cu2hipFreeMipmappedArray(...) CU2HIP_RUNTIME_CALL(cudaFreeMipmappedArray(__VA_ARGS__))

#else

#include <stdlib.h>

static inline int cu2hipHasTextureUnit(void) {
  int device = 0, hasUnit = 0;
  if (hipGetDevice(&device) == hipSuccess)
    (void)hipDeviceGetAttribute(&hasUnit, hipDeviceAttributeImageSupport, device);
  return hasUnit;
}

// Whether the depth counts layers or faces.
static inline int cu2hipHasLayers(unsigned flags) { return (flags & (hipArrayLayered | hipArrayCubemap)) != 0; }

static inline int cu2hipIsArray(const hipChannelFormatDesc *format, hipExtent extent, unsigned flags) {
  const unsigned known = hipArrayLayered | hipArrayCubemap | hipArraySurfaceLoadStore | hipArrayTextureGather;
  if (!format || !cu2hipIsFormat(format) || (flags & ~known) || !extent.width) return 0;
  if (extent.width > CU2HIP_LONGEST_SIDE || extent.height > CU2HIP_LONGEST_SIDE || extent.depth > CU2HIP_LONGEST_SIDE)
    return 0;
  if ((flags & hipArrayTextureGather) && (!extent.height || extent.depth)) return 0;
  if (flags & hipArrayCubemap)
    return extent.width == extent.height && extent.depth &&
           (flags & hipArrayLayered ? extent.depth % 6 == 0 : extent.depth == 6);
  return flags & hipArrayLayered ? extent.depth != 0 : extent.height || !extent.depth;
}

static inline size_t cu2hipHalved(size_t side) { return side > 1 ? side / 2 : side; }

static inline size_t cu2hipArrayBytes(const cu2hipArray *array) {
  return cu2hipRowBytes(array) * cu2hipAtLeastOne(array->extent.height) * cu2hipAtLeastOne(array->extent.depth);
}

// One allocation holds all the levels.
static inline hipError_t cu2hipAllocateLevels(cu2hipArray **result, const hipChannelFormatDesc *format,
                                              hipExtent extent, unsigned flags, unsigned count) {
  cu2hipArray *const levels = (cu2hipArray *)calloc(count, sizeof *levels);
  size_t bytes = 0;
  void *memory = NULL;
  unsigned level;
  hipError_t status;
  if (!levels) return hipErrorOutOfMemory;
  for (level = 0; level < count; ++level) {
    levels[level].format = *format, levels[level].extent = extent, levels[level].flags = flags;
    bytes += cu2hipArrayBytes(&levels[level]);
    extent.width = cu2hipHalved(extent.width), extent.height = cu2hipHalved(extent.height);
    if (!cu2hipHasLayers(flags)) extent.depth = cu2hipHalved(extent.depth);
  }
  if ((status = hipMalloc(&memory, bytes)) != hipSuccess) return free(levels), status;
  for (level = 0; level < count; ++level)
    levels[level].memory = level ? levels[level - 1].memory + cu2hipArrayBytes(&levels[level - 1]) : (char *)memory;
  *result = levels;
  return hipSuccess;
}

static inline hipError_t cu2hipFreeLevels(const cu2hipArray *levels) {
  const hipError_t status = hipFree(levels->memory);
  free((void *)(uintptr_t)levels);
  return status;
}

static inline hipError_t cu2hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                                             unsigned flags CU2HIP_DEFAULT(0)) {
  const hipError_t earlier = hipPeekAtLastError();
  cu2hipArray *made = NULL;
  hipError_t status;
  if (!array || !cu2hipIsArray(format, extent, flags)) return cu2hipInvalidValue();
  // HIP has no cube maps, and refuses sides that CUDA takes.
  if (!(flags & hipArrayCubemap) && cu2hipHasTextureUnit() &&
      cu2hipSucceeded(hipMalloc3DArray(array, format, extent, flags), earlier))
    return hipSuccess;
  status = cu2hipAllocateLevels(&made, format, extent, flags, 1);
  if (status == hipSuccess) *array = CU2HIP_SOFTWARE_HANDLE(hipArray_t, made);
  return status;
}

static inline hipError_t cu2hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                                           size_t height CU2HIP_DEFAULT(0), unsigned flags CU2HIP_DEFAULT(0)) {
  hipExtent extent;
  extent.width = width, extent.height = height, extent.depth = 0;
  return cu2hipMalloc3DArray(array, format, extent, flags);
}

static inline hipError_t cu2hipFreeArray(hipArray_t array) {
  const cu2hipArray *const own = cu2hipSoftwareArray(array);
  if (!own) return array ? hipFreeArray(array) : hipSuccess;
  // A level belongs to its mipmapped array.
  return own->levelCount ? hipSuccess : cu2hipFreeLevels(own);
}

static inline hipError_t cu2hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                                            hipArray_const_t array) {
  cu2hipArray about;
  const hipError_t status = cu2hipDescribeArray(&about, array);
  if (status != hipSuccess) return status;
  if (format) *format = about.format;
  if (extent) *extent = about.extent;
  if (flags) *flags = about.flags;
  return hipSuccess;
}

static inline hipError_t cu2hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
  return format ? cu2hipArrayGetInfo(format, NULL, NULL, array) : cu2hipInvalidValue();
}

// HIP has no mipmapped arrays on Linux, on any GPU.
static inline hipError_t cu2hipMallocMipmappedArray(hipMipmappedArray_t *array, const hipChannelFormatDesc *format,
                                                    hipExtent extent, unsigned wanted,
                                                    unsigned flags CU2HIP_DEFAULT(0)) {
  const size_t sides = extent.width | extent.height | (cu2hipHasLayers(flags) ? 0 : extent.depth);
  unsigned count = 1, level;
  cu2hipArray *levels = NULL;
  hipError_t status;
  if (!array || !cu2hipIsArray(format, extent, flags)) return cu2hipInvalidValue();
  while (count < wanted && sides >> count) ++count;
  if ((status = cu2hipAllocateLevels(&levels, format, extent, flags, count)) != hipSuccess) return status;
  for (level = 0; level < count; ++level) levels[level].levelCount = count;
  *array = CU2HIP_SOFTWARE_HANDLE(hipMipmappedArray_t, levels);
  return hipSuccess;
}

static inline hipError_t cu2hipGetMipmappedArrayLevel(hipArray_t *result, hipMipmappedArray_const_t array,
                                                      unsigned level) {
  const cu2hipArray *const levels = cu2hipSoftwareArray(array);
  if (!levels) return hipGetMipmappedArrayLevel(result, array, level);
  if (!result || level >= levels->levelCount) return cu2hipInvalidValue();
  *result = CU2HIP_SOFTWARE_HANDLE(hipArray_t, levels + level);
  return hipSuccess;
}

static inline hipError_t cu2hipFreeMipmappedArray(hipMipmappedArray_t array) {
  if (cu2hipSoftwareArray(array)) return cu2hipFreeLevels(cu2hipSoftwareArray(array));
  return array ? hipFreeMipmappedArray(array) : hipSuccess;
}

#endif

#endif
