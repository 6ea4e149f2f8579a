// The driver API's arrays, and texture and surface objects. On AMD they are the runtime API's, described another way.
#ifndef CU2HIP_DRIVER_TEXTURES_H
#define CU2HIP_DRIVER_TEXTURES_H

#include "driver_copies.h"
#include "texture_binding.h"

#if !CU2HIP_FOR_AMD

// HIP's NVIDIA back end gives arrays the runtime API's types, and has a struct of its own with the same layout as
// CUDA_RESOURCE_DESC.
#define cu2hipArrayCreate(array, ...) CU2HIP_DRIVER_CALL(cuArrayCreate((CUarray *)(array), __VA_ARGS__))
#define cu2hipArray3DCreate(array, ...) CU2HIP_DRIVER_CALL(cuArray3DCreate((CUarray *)(array), __VA_ARGS__))
#define cu2hipArrayDestroy(...) CU2HIP_DRIVER_CALL(cuArrayDestroy((CUarray)(__VA_ARGS__)))
#define cu2hipArrayGetDescriptor(shape, ...) CU2HIP_DRIVER_CALL(cuArrayGetDescriptor(shape, (CUarray)(__VA_ARGS__)))
#define cu2hipArray3DGetDescriptor(shape, ...) CU2HIP_DRIVER_CALL(cuArray3DGetDescriptor(shape, (CUarray)(__VA_ARGS__)))
#define cu2hipMipmappedArrayCreate(array, ...)                                                                         \
  CU2HIP_DRIVER_CALL(cuMipmappedArrayCreate((CUmipmappedArray *)(array), __VA_ARGS__))
#define cu2hipMipmappedArrayGetLevel(level, array, ...)                                                                \
  CU2HIP_DRIVER_CALL(cuMipmappedArrayGetLevel((CUarray *)(level), (CUmipmappedArray)(array), __VA_ARGS__))
#define cu2hipMipmappedArrayDestroy(...) CU2HIP_DRIVER_CALL(cuMipmappedArrayDestroy((CUmipmappedArray)(__VA_ARGS__)))
#define cu2hipTexObjectCreate(object, resource, ...)                                                                   \
  CU2HIP_DRIVER_CALL(cuTexObjectCreate(object, (const CUDA_RESOURCE_DESC *)(resource), __VA_ARGS__))
#define cu2hipTexObjectDestroy(...) CU2HIP_DRIVER_CALL(cuTexObjectDestroy(__VA_ARGS__))
#define cu2hipTexObjectGetResourceDesc(resource, ...)                                                                  \
  CU2HIP_DRIVER_CALL(cuTexObjectGetResourceDesc((CUDA_RESOURCE_DESC *)(resource), __VA_ARGS__))
#define cu2hipTexObjectGetTextureDesc(...) CU2HIP_DRIVER_CALL(cuTexObjectGetTextureDesc(__VA_ARGS__))
#define cu2hipTexObjectGetResourceViewDesc(...) CU2HIP_DRIVER_CALL(cuTexObjectGetResourceViewDesc(__VA_ARGS__))
#define cu2hipSurfObjectCreate(object, ...)                                                                            \
  CU2HIP_DRIVER_CALL(cuSurfObjectCreate(object, (const CUDA_RESOURCE_DESC *)(__VA_ARGS__)))
#define cu2hipSurfObjectDestroy(...) CU2HIP_DRIVER_CALL(cuSurfObjectDestroy(__VA_ARGS__))
#define cu2hipSurfObjectGetResourceDesc(resource, ...)                                                                 \
  CU2HIP_DRIVER_CALL(cuSurfObjectGetResourceDesc((CUDA_RESOURCE_DESC *)(resource), __VA_ARGS__))

#else

typedef enum CUarray_cubemap_face_enum {
  CU_CUBEMAP_FACE_POSITIVE_X,
  CU_CUBEMAP_FACE_NEGATIVE_X,
  CU_CUBEMAP_FACE_POSITIVE_Y,
  CU_CUBEMAP_FACE_NEGATIVE_Y,
  CU_CUBEMAP_FACE_POSITIVE_Z,
  CU_CUBEMAP_FACE_NEGATIVE_Z
} CUarray_cubemap_face;

// The unsigned formats count up from 8 bits, and so do the signed ones.
static inline hipChannelFormatDesc cu2hipFromDriverFormat(hipArray_Format format, unsigned channels) {
  if (format == HIP_AD_FORMAT_HALF || format == HIP_AD_FORMAT_FLOAT)
    return cu2hipFormat(channels, format == HIP_AD_FORMAT_HALF ? 16 : 32, hipChannelFormatKindFloat);
  if (format >= HIP_AD_FORMAT_SIGNED_INT8 && format <= HIP_AD_FORMAT_SIGNED_INT32)
    return cu2hipFormat(channels, 8 << (format - HIP_AD_FORMAT_SIGNED_INT8), hipChannelFormatKindSigned);
  if (format >= HIP_AD_FORMAT_UNSIGNED_INT8 && format <= HIP_AD_FORMAT_UNSIGNED_INT32)
    return cu2hipFormat(channels, 8 << (format - HIP_AD_FORMAT_UNSIGNED_INT8), hipChannelFormatKindUnsigned);
  return cu2hipFormat(0, 0, hipChannelFormatKindNone);
}

static inline hipArray_Format cu2hipToDriverFormat(const hipChannelFormatDesc *format, unsigned *channels) {
  const int first = format->f == hipChannelFormatKindSigned ? HIP_AD_FORMAT_SIGNED_INT8 : HIP_AD_FORMAT_UNSIGNED_INT8;
  *channels = (unsigned)cu2hipChannelCount(format);
  if (format->f == hipChannelFormatKindFloat) return format->x == 16 ? HIP_AD_FORMAT_HALF : HIP_AD_FORMAT_FLOAT;
  return (hipArray_Format)(first + format->x / 16);
}

static inline hipError_t cu2hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *shape) {
  hipChannelFormatDesc format;
  if (!shape) return cu2hipInvalidValue();
  format = cu2hipFromDriverFormat(shape->Format, shape->NumChannels);
  return cu2hipMalloc3DArray(array, &format, make_hipExtent(shape->Width, shape->Height, shape->Depth), shape->Flags);
}

static inline hipError_t cu2hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *shape) {
  hipChannelFormatDesc format;
  if (!shape) return cu2hipInvalidValue();
  format = cu2hipFromDriverFormat(shape->Format, shape->NumChannels);
  return cu2hipMallocArray(array, &format, shape->Width, shape->Height, 0);
}

static inline hipError_t cu2hipArrayDestroy(hipArray_t array) { return cu2hipFreeArray(array); }

static inline hipError_t cu2hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *shape, hipArray_t array) {
  cu2hipArray about;
  hipError_t status;
  if (!shape) return cu2hipInvalidValue();
  if ((status = cu2hipDescribeArray(&about, array)) != hipSuccess) return status;
  shape->Width = about.extent.width, shape->Height = about.extent.height, shape->Depth = about.extent.depth;
  shape->Format = cu2hipToDriverFormat(&about.format, &shape->NumChannels), shape->Flags = about.flags;
  return hipSuccess;
}

static inline hipError_t cu2hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *shape, hipArray_t array) {
  cu2hipArray about;
  hipError_t status;
  if (!shape) return cu2hipInvalidValue();
  if ((status = cu2hipDescribeArray(&about, array)) != hipSuccess) return status;
  shape->Width = about.extent.width, shape->Height = about.extent.height;
  shape->Format = cu2hipToDriverFormat(&about.format, &shape->NumChannels);
  return hipSuccess;
}

static inline hipError_t cu2hipMipmappedArrayCreate(hipMipmappedArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *shape,
                                                    unsigned levels) {
  hipChannelFormatDesc format;
  if (!shape) return cu2hipInvalidValue();
  format = cu2hipFromDriverFormat(shape->Format, shape->NumChannels);
  return cu2hipMallocMipmappedArray(array, &format, make_hipExtent(shape->Width, shape->Height, shape->Depth), levels,
                                    shape->Flags);
}

static inline hipError_t cu2hipMipmappedArrayGetLevel(hipArray_t *result, hipMipmappedArray_t array, unsigned level) {
  return cu2hipGetMipmappedArrayLevel(result, array, level);
}

static inline hipError_t cu2hipMipmappedArrayDestroy(hipMipmappedArray_t array) {
  return cu2hipFreeMipmappedArray(array);
}

static inline hipResourceDesc cu2hipFromDriverResource(const HIP_RESOURCE_DESC *given) {
  switch (given->resType) {
  case HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY:
    return cu2hipMipmapResource(given->res.mipmap.hMipmappedArray);
  case HIP_RESOURCE_TYPE_LINEAR:
    return cu2hipLineResource(given->res.linear.devPtr,
                              cu2hipFromDriverFormat(given->res.linear.format, given->res.linear.numChannels),
                              given->res.linear.sizeInBytes);
  case HIP_RESOURCE_TYPE_PITCH2D:
    return cu2hipPlaneResource(given->res.pitch2D.devPtr,
                               cu2hipFromDriverFormat(given->res.pitch2D.format, given->res.pitch2D.numChannels),
                               given->res.pitch2D.width, given->res.pitch2D.height, given->res.pitch2D.pitchInBytes);
  default:
    return cu2hipArrayResource(given->res.array.hArray);
  }
}

static inline hipTextureDesc cu2hipFromDriverSampling(const HIP_TEXTURE_DESC *given) {
  hipTextureDesc sampling;
  int axis;
  memset(&sampling, 0, sizeof sampling);
  for (axis = 0; axis < 3; ++axis) sampling.addressMode[axis] = (enum hipTextureAddressMode)given->addressMode[axis];
  sampling.filterMode = (enum hipTextureFilterMode)given->filterMode;
  sampling.readMode = given->flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
  sampling.normalizedCoords = (given->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  sampling.sRGB = (given->flags & HIP_TRSF_SRGB) != 0, sampling.maxAnisotropy = given->maxAnisotropy;
  sampling.mipmapFilterMode = (enum hipTextureFilterMode)given->mipmapFilterMode;
  sampling.mipmapLevelBias = given->mipmapLevelBias;
  sampling.minMipmapLevelClamp = given->minMipmapLevelClamp, sampling.maxMipmapLevelClamp = given->maxMipmapLevelClamp;
  memcpy(sampling.borderColor, given->borderColor, sizeof sampling.borderColor);
  return sampling;
}

// Both APIs' views have the same fields, and the driver's has spare ones after them.
static inline hipError_t cu2hipTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *givenResource,
                                               const HIP_TEXTURE_DESC *givenSampling,
                                               const HIP_RESOURCE_VIEW_DESC *givenView) {
  hipResourceDesc resource;
  hipTextureDesc sampling;
  struct hipResourceViewDesc view;
  if (!givenResource || !givenSampling) return cu2hipInvalidValue();
  resource = cu2hipFromDriverResource(givenResource), sampling = cu2hipFromDriverSampling(givenSampling);
  if (givenView) memcpy(&view, givenView, sizeof view);
  return cu2hipCreateTextureObject(object, &resource, &sampling, givenView ? &view : NULL);
}

static inline hipError_t cu2hipTexObjectDestroy(hipTextureObject_t object) {
  return cu2hipDestroyTextureObject(object);
}

static inline hipError_t cu2hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *result, hipTextureObject_t object) {
  struct hipResourceViewDesc view;
  hipError_t status;
  if (!result) return cu2hipInvalidValue();
  if ((status = cu2hipGetTextureObjectResourceViewDesc(&view, object)) != hipSuccess) return status;
  memcpy(memset(result, 0, sizeof *result), &view, sizeof view);
  return hipSuccess;
}

static inline hipError_t cu2hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *result, hipTextureObject_t object) {
  hipResourceDesc held;
  hipError_t status;
  if (!result) return cu2hipInvalidValue();
  if ((status = cu2hipGetTextureObjectResourceDesc(&held, object)) != hipSuccess) return status;
  memset(result, 0, sizeof *result);
  result->resType = (HIPresourcetype)held.resType;
  if (held.resType == hipResourceTypeArray) result->res.array.hArray = held.res.array.array;
  if (held.resType == hipResourceTypeMipmappedArray) result->res.mipmap.hMipmappedArray = held.res.mipmap.mipmap;
  if (held.resType == hipResourceTypeLinear) {
    result->res.linear.devPtr = held.res.linear.devPtr, result->res.linear.sizeInBytes = held.res.linear.sizeInBytes;
    result->res.linear.format = cu2hipToDriverFormat(&held.res.linear.desc, &result->res.linear.numChannels);
  }
  if (held.resType == hipResourceTypePitch2D) {
    result->res.pitch2D.devPtr = held.res.pitch2D.devPtr;
    result->res.pitch2D.width = held.res.pitch2D.width, result->res.pitch2D.height = held.res.pitch2D.height;
    result->res.pitch2D.pitchInBytes = held.res.pitch2D.pitchInBytes;
    result->res.pitch2D.format = cu2hipToDriverFormat(&held.res.pitch2D.desc, &result->res.pitch2D.numChannels);
  }
  return hipSuccess;
}

static inline hipError_t cu2hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *result, hipTextureObject_t object) {
  hipTextureDesc held;
  hipError_t status;
  int axis;
  if (!result) return cu2hipInvalidValue();
  if ((status = cu2hipGetTextureObjectTextureDesc(&held, object)) != hipSuccess) return status;
  memset(result, 0, sizeof *result);
  for (axis = 0; axis < 3; ++axis) result->addressMode[axis] = (HIPaddress_mode)held.addressMode[axis];
  result->filterMode = (HIPfilter_mode)held.filterMode,
  result->mipmapFilterMode = (HIPfilter_mode)held.mipmapFilterMode;
  if (held.readMode == hipReadModeElementType) result->flags |= HIP_TRSF_READ_AS_INTEGER;
  if (held.normalizedCoords) result->flags |= HIP_TRSF_NORMALIZED_COORDINATES;
  if (held.sRGB) result->flags |= HIP_TRSF_SRGB;
  result->maxAnisotropy = held.maxAnisotropy, result->mipmapLevelBias = held.mipmapLevelBias;
  result->minMipmapLevelClamp = held.minMipmapLevelClamp, result->maxMipmapLevelClamp = held.maxMipmapLevelClamp;
  memcpy(result->borderColor, held.borderColor, sizeof result->borderColor);
  return hipSuccess;
}

static inline hipError_t cu2hipSurfObjectCreate(hipSurfaceObject_t *object, const HIP_RESOURCE_DESC *given) {
  hipResourceDesc resource;
  if (!given) return cu2hipInvalidValue();
  resource = cu2hipFromDriverResource(given);
  return cu2hipCreateSurfaceObject(object, &resource);
}

static inline hipError_t cu2hipSurfObjectDestroy(hipSurfaceObject_t object) {
  return cu2hipDestroySurfaceObject(object);
}

static inline hipError_t cu2hipSurfObjectGetResourceDesc(HIP_RESOURCE_DESC *result, hipSurfaceObject_t object) {
  return cu2hipTexObjectGetResourceDesc(result, (hipTextureObject_t)object);
}

#endif

#endif
