// The driver API's texture and surface references, which are variables of a module.
#ifndef CU2HIP_DRIVER_REFERENCES_H
#define CU2HIP_DRIVER_REFERENCES_H

#include "driver_textures.h"

#if !CU2HIP_FOR_AMD

typedef CUtexref cu2hipTexRef;
typedef CUsurfref cu2hipSurfRef;

#define cu2hipModuleGetTexRef(...) CU2HIP_DRIVER_CALL(cuModuleGetTexRef(__VA_ARGS__))
#define cu2hipModuleGetSurfRef(...) CU2HIP_DRIVER_CALL(cuModuleGetSurfRef(__VA_ARGS__))
#define cu2hipSurfRefSetArray(reference, array, ...)                                                                   \
  CU2HIP_DRIVER_CALL(cuSurfRefSetArray(reference, (CUarray)(array), __VA_ARGS__))
#define cu2hipSurfRefGetArray(array, ...) CU2HIP_DRIVER_CALL(cuSurfRefGetArray((CUarray *)(array), __VA_ARGS__))
#define cu2hipTexRefSetArray(reference, array, ...)                                                                    \
  CU2HIP_DRIVER_CALL(cuTexRefSetArray(reference, (CUarray)(array), __VA_ARGS__))
#define cu2hipTexRefGetArray(array, ...) CU2HIP_DRIVER_CALL(cuTexRefGetArray((CUarray *)(array), __VA_ARGS__))
#define cu2hipTexRefSetMipmappedArray(reference, array, ...)                                                           \
  CU2HIP_DRIVER_CALL(cuTexRefSetMipmappedArray(reference, (CUmipmappedArray)(array), __VA_ARGS__))
#define cu2hipTexRefGetMipmappedArray(array, ...)                                                                      \
  CU2HIP_DRIVER_CALL(cuTexRefGetMipmappedArray((CUmipmappedArray *)(array), __VA_ARGS__))
#define cu2hipTexRefSetAddress(...) CU2HIP_DRIVER_CALL(cuTexRefSetAddress(__VA_ARGS__))
#define cu2hipTexRefSetAddress2D(...) CU2HIP_DRIVER_CALL(cuTexRefSetAddress2D(__VA_ARGS__))
#define cu2hipTexRefGetAddress(...) CU2HIP_DRIVER_CALL(cuTexRefGetAddress(__VA_ARGS__))
#define cu2hipTexRefSetFormat(...) CU2HIP_DRIVER_CALL(cuTexRefSetFormat(__VA_ARGS__))
#define cu2hipTexRefGetFormat(...) CU2HIP_DRIVER_CALL(cuTexRefGetFormat(__VA_ARGS__))
#define cu2hipTexRefSetFlags(...) CU2HIP_DRIVER_CALL(cuTexRefSetFlags(__VA_ARGS__))
#define cu2hipTexRefGetFlags(...) CU2HIP_DRIVER_CALL(cuTexRefGetFlags(__VA_ARGS__))
#define cu2hipTexRefSetFilterMode(...) CU2HIP_DRIVER_CALL(cuTexRefSetFilterMode(__VA_ARGS__))
#define cu2hipTexRefGetFilterMode(...) CU2HIP_DRIVER_CALL(cuTexRefGetFilterMode(__VA_ARGS__))
#define cu2hipTexRefSetMipmapFilterMode(...) CU2HIP_DRIVER_CALL(cuTexRefSetMipmapFilterMode(__VA_ARGS__))
#define cu2hipTexRefGetMipmapFilterMode(...) CU2HIP_DRIVER_CALL(cuTexRefGetMipmapFilterMode(__VA_ARGS__))
#define cu2hipTexRefSetMipmapLevelBias(...) CU2HIP_DRIVER_CALL(cuTexRefSetMipmapLevelBias(__VA_ARGS__))
#define cu2hipTexRefGetMipmapLevelBias(...) CU2HIP_DRIVER_CALL(cuTexRefGetMipmapLevelBias(__VA_ARGS__))
#define cu2hipTexRefSetMaxAnisotropy(...) CU2HIP_DRIVER_CALL(cuTexRefSetMaxAnisotropy(__VA_ARGS__))
#define cu2hipTexRefGetMaxAnisotropy(...) CU2HIP_DRIVER_CALL(cuTexRefGetMaxAnisotropy(__VA_ARGS__))
#define cu2hipTexRefSetAddressMode(...) CU2HIP_DRIVER_CALL(cuTexRefSetAddressMode(__VA_ARGS__))
#define cu2hipTexRefGetAddressMode(...) CU2HIP_DRIVER_CALL(cuTexRefGetAddressMode(__VA_ARGS__))
#define cu2hipTexRefSetMipmapLevelClamp(...) CU2HIP_DRIVER_CALL(cuTexRefSetMipmapLevelClamp(__VA_ARGS__))
#define cu2hipTexRefGetMipmapLevelClamp(...) CU2HIP_DRIVER_CALL(cuTexRefGetMipmapLevelClamp(__VA_ARGS__))
#define cu2hipTexRefSetBorderColor(...) CU2HIP_DRIVER_CALL(cuTexRefSetBorderColor(__VA_ARGS__))
#define cu2hipTexRefGetBorderColor(...) CU2HIP_DRIVER_CALL(cuTexRefGetBorderColor(__VA_ARGS__))

#else

typedef struct cu2hipDriverTexture {
  void *slot;
  int isBound;
  hipResourceDesc resource;
  HIP_TEXTURE_DESC sampling;
  hipArray_Format format;
  int channels;
} *cu2hipTexRef;

// The address of the device's variable.
typedef struct cu2hipDriverSurface *cu2hipSurfRef;

// Each call gives the same reference. The first bytes of the device's variable, which kernels do not read, remember it.
static inline hipError_t cu2hipModuleGetTexRef(cu2hipTexRef *result, hipModule_t module, const char *name) {
  hipDeviceptr_t variable = NULL;
  size_t bytes = 0;
  hipError_t status = hipModuleGetGlobal(&variable, &bytes, module, name);
  if (status != hipSuccess) return status;
  if (!result || bytes < sizeof(textureReference)) return cu2hipInvalidValue();
  status = hipMemcpy(result, variable, sizeof *result, hipMemcpyDeviceToHost);
  if (status != hipSuccess || *result) return status;
  if (!(*result = (cu2hipTexRef)calloc(1, sizeof **result))) return hipErrorOutOfMemory;
  (*result)->slot = (char *)variable + offsetof(textureReference, textureObject);
  (*result)->format = HIP_AD_FORMAT_FLOAT, (*result)->channels = 1;
  return hipMemcpy(variable, result, sizeof *result, hipMemcpyHostToDevice);
}

static inline hipError_t cu2hipApplySampling(cu2hipTexRef reference) {
  const hipTextureDesc sampling = cu2hipFromDriverSampling(&reference->sampling);
  return reference->isBound ? cu2hipResample(reference->slot, &sampling) : hipSuccess;
}

// The settings need not suit the resource until a launch, so it is first bound with plain ones.
static inline hipError_t cu2hipApplyResource(cu2hipTexRef reference, hipResourceDesc resource) {
  hipTextureDesc plain;
  hipError_t status;
  if (!reference) return cu2hipInvalidValue();
  memset(&plain, 0, sizeof plain);
  if ((status = cu2hipBind(reference->slot, &resource, &plain)) != hipSuccess) return status;
  reference->resource = resource, reference->isBound = 1;
  return cu2hipApplySampling(reference);
}

static inline hipError_t cu2hipTexRefSetArray(cu2hipTexRef reference, hipArray_t array, unsigned flags) {
  (void)flags;
  return cu2hipApplyResource(reference, cu2hipArrayResource(array));
}

static inline hipError_t cu2hipTexRefSetMipmappedArray(cu2hipTexRef reference, hipMipmappedArray_t array,
                                                       unsigned flags) {
  (void)flags;
  return cu2hipApplyResource(reference, cu2hipMipmapResource(array));
}

static inline hipError_t cu2hipTexRefSetAddress(size_t *offset, cu2hipTexRef reference, hipDeviceptr_t memory,
                                                size_t bytes) {
  if (!reference) return cu2hipInvalidValue();
  if (offset) *offset = 0;
  return cu2hipApplyResource(
      reference,
      cu2hipLineResource(memory, cu2hipFromDriverFormat(reference->format, (unsigned)reference->channels), bytes));
}

static inline hipError_t cu2hipTexRefSetAddress2D(cu2hipTexRef reference, const HIP_ARRAY_DESCRIPTOR *shape,
                                                  hipDeviceptr_t memory, size_t pitch) {
  if (!shape) return cu2hipInvalidValue();
  return cu2hipApplyResource(reference,
                             cu2hipPlaneResource(memory, cu2hipFromDriverFormat(shape->Format, shape->NumChannels),
                                                 shape->Width, shape->Height, pitch));
}

static inline int cu2hipIsBoundTo(cu2hipTexRef reference, hipResourceType type) {
  return reference && reference->isBound && reference->resource.resType == type;
}

static inline hipError_t cu2hipTexRefSetFormat(cu2hipTexRef reference, hipArray_Format format, int channels) {
  if (!reference) return cu2hipInvalidValue();
  reference->format = format, reference->channels = channels;
  if (!cu2hipIsBoundTo(reference, hipResourceTypeLinear)) return hipSuccess;
  return cu2hipTexRefSetAddress(NULL, reference, reference->resource.res.linear.devPtr,
                                reference->resource.res.linear.sizeInBytes);
}

static inline hipError_t cu2hipTexRefGetFormat(hipArray_Format *format, int *channels, cu2hipTexRef reference) {
  if (!reference) return cu2hipInvalidValue();
  if (format) *format = reference->format;
  if (channels) *channels = reference->channels;
  return hipSuccess;
}

#define CU2HIP_BOUND_RESOURCE(Name, Handle, type, field)                                                               \
  static inline hipError_t cu2hipTexRefGet##Name(Handle *result, cu2hipTexRef reference) {                             \
    if (!result || !cu2hipIsBoundTo(reference, type)) return cu2hipInvalidValue();                                     \
    return *result = reference->resource.res.field, hipSuccess;                                                        \
  }
CU2HIP_BOUND_RESOURCE(Array, hipArray_t, hipResourceTypeArray, array.array)
CU2HIP_BOUND_RESOURCE(MipmappedArray, hipMipmappedArray_t, hipResourceTypeMipmappedArray, mipmap.mipmap)
CU2HIP_BOUND_RESOURCE(Address, hipDeviceptr_t, hipResourceTypeLinear, linear.devPtr)
#undef CU2HIP_BOUND_RESOURCE

#define CU2HIP_SETTING(Name, Given, Read, field)                                                                       \
  static inline hipError_t cu2hipTexRefSet##Name(cu2hipTexRef reference, Given value) {                                \
    return reference ? (reference->sampling.field = value, cu2hipApplySampling(reference)) : cu2hipInvalidValue();     \
  }                                                                                                                    \
  static inline hipError_t cu2hipTexRefGet##Name(Read *value, cu2hipTexRef reference) {                                \
    return reference && value ? (*value = (Read)reference->sampling.field, hipSuccess) : cu2hipInvalidValue();         \
  }
CU2HIP_SETTING(Flags, unsigned, unsigned, flags)
CU2HIP_SETTING(FilterMode, HIPfilter_mode, HIPfilter_mode, filterMode)
CU2HIP_SETTING(MipmapFilterMode, HIPfilter_mode, HIPfilter_mode, mipmapFilterMode)
CU2HIP_SETTING(MipmapLevelBias, float, float, mipmapLevelBias)
CU2HIP_SETTING(MaxAnisotropy, unsigned, int, maxAnisotropy)
#undef CU2HIP_SETTING

static inline hipError_t cu2hipTexRefSetAddressMode(cu2hipTexRef reference, int axis, HIPaddress_mode mode) {
  if (!reference || axis < 0 || axis > 2) return cu2hipInvalidValue();
  return reference->sampling.addressMode[axis] = mode, cu2hipApplySampling(reference);
}

static inline hipError_t cu2hipTexRefGetAddressMode(HIPaddress_mode *mode, cu2hipTexRef reference, int axis) {
  if (!mode || !reference || axis < 0 || axis > 2) return cu2hipInvalidValue();
  return *mode = reference->sampling.addressMode[axis], hipSuccess;
}

static inline hipError_t cu2hipTexRefSetMipmapLevelClamp(cu2hipTexRef reference, float lowest, float highest) {
  if (!reference) return cu2hipInvalidValue();
  reference->sampling.minMipmapLevelClamp = lowest, reference->sampling.maxMipmapLevelClamp = highest;
  return cu2hipApplySampling(reference);
}

static inline hipError_t cu2hipTexRefGetMipmapLevelClamp(float *lowest, float *highest, cu2hipTexRef reference) {
  if (!lowest || !highest || !reference) return cu2hipInvalidValue();
  *lowest = reference->sampling.minMipmapLevelClamp, *highest = reference->sampling.maxMipmapLevelClamp;
  return hipSuccess;
}

static inline hipError_t cu2hipTexRefSetBorderColor(cu2hipTexRef reference, const float *colour) {
  if (!reference || !colour) return cu2hipInvalidValue();
  memcpy(reference->sampling.borderColor, colour, sizeof reference->sampling.borderColor);
  return cu2hipApplySampling(reference);
}

static inline hipError_t cu2hipTexRefGetBorderColor(float *colour, cu2hipTexRef reference) {
  if (!colour || !reference) return cu2hipInvalidValue();
  memcpy(colour, reference->sampling.borderColor, sizeof reference->sampling.borderColor);
  return hipSuccess;
}

static inline hipError_t cu2hipModuleGetSurfRef(cu2hipSurfRef *result, hipModule_t module, const char *name) {
  hipDeviceptr_t variable = NULL;
  size_t bytes = 0;
  const hipError_t status = result ? hipModuleGetGlobal(&variable, &bytes, module, name) : cu2hipInvalidValue();
  if (result) *result = (cu2hipSurfRef)variable;
  return status;
}

static inline hipError_t cu2hipSurfRefSetArray(cu2hipSurfRef reference, hipArray_t array, unsigned flags) {
  const hipResourceDesc resource = cu2hipArrayResource(array);
  hipSurfaceObject_t object = NULL;
  const hipError_t status = reference && !flags ? cu2hipCreateSurfaceObject(&object, &resource) : cu2hipInvalidValue();
  return status == hipSuccess ? cu2hipReplaceBound(reference, (hipTextureObject_t)object) : status;
}

static inline hipError_t cu2hipSurfRefGetArray(hipArray_t *array, cu2hipSurfRef reference) {
  hipTextureObject_t object = NULL;
  hipResourceDesc resource;
  hipError_t status;
  if (!array || !reference) return cu2hipInvalidValue();
  if ((status = cu2hipBoundObject(&object, reference)) != hipSuccess) return status;
  if ((status = cu2hipGetTextureObjectResourceDesc(&resource, object)) == hipSuccess) *array = resource.res.array.array;
  return status;
}

#endif

#endif
