// On AMD a texture or surface reference is a device variable that holds an object. `slot` is the handle's address in
// the current device's copy.
#ifndef CU2HIP_TEXTURE_BINDING_H
#define CU2HIP_TEXTURE_BINDING_H

#include "texture_handles.h"

#if CU2HIP_FOR_AMD

static inline hipResourceDesc cu2hipResource(hipResourceType type) {
  hipResourceDesc resource;
  memset(&resource, 0, sizeof resource);
  resource.resType = type;
  return resource;
}

static inline hipResourceDesc cu2hipArrayResource(hipArray_const_t array) {
  hipResourceDesc resource = cu2hipResource(hipResourceTypeArray);
  resource.res.array.array = (hipArray_t)(uintptr_t)array;
  return resource;
}

static inline hipResourceDesc cu2hipMipmapResource(hipMipmappedArray_const_t array) {
  hipResourceDesc resource = cu2hipResource(hipResourceTypeMipmappedArray);
  resource.res.mipmap.mipmap = (hipMipmappedArray_t)(uintptr_t)array;
  return resource;
}

// Programs leave the size out, to mean all that there is.
static inline hipResourceDesc cu2hipLineResource(const void *memory, hipChannelFormatDesc format, size_t bytes) {
  hipResourceDesc resource = cu2hipResource(hipResourceTypeLinear);
  const size_t left = memory ? cu2hipBytesFrom(memory) : 0;
  resource.res.linear.devPtr = (void *)(uintptr_t)memory, resource.res.linear.desc = format;
  resource.res.linear.sizeInBytes = !memory || (left && left < bytes) ? left : bytes;
  return resource;
}

static inline hipResourceDesc cu2hipPlaneResource(const void *memory, hipChannelFormatDesc format, size_t width,
                                                  size_t height, size_t pitch) {
  hipResourceDesc resource = cu2hipResource(hipResourceTypePitch2D);
  resource.res.pitch2D.devPtr = (void *)(uintptr_t)memory, resource.res.pitch2D.desc = format;
  resource.res.pitch2D.width = width, resource.res.pitch2D.height = height, resource.res.pitch2D.pitchInBytes = pitch;
  return resource;
}

// A kernel keeps the binding that it was launched with, so this waits for all of them.
static inline hipError_t cu2hipBoundObject(hipTextureObject_t *object, const void *slot) {
  hipError_t status = hipDeviceSynchronize();
  if (status == hipSuccess) status = hipMemcpy(object, slot, sizeof *object, hipMemcpyDeviceToHost);
  // A reset of the device frees the object, and leaves the variable.
  if (*object && !cu2hipBytesFrom(*object)) *object = NULL;
  return status;
}

// Puts `object`, which may be null, in the place of the one that is bound.
static inline hipError_t cu2hipReplaceBound(void *slot, hipTextureObject_t object) {
  hipTextureObject_t old = NULL;
  hipError_t status = cu2hipBoundObject(&old, slot);
  if (status == hipSuccess) status = hipMemcpy(slot, &object, sizeof object, hipMemcpyHostToDevice);
  if (status == hipSuccess) return old == object ? hipSuccess : cu2hipDestroyTextureObject(old);
  (void)cu2hipDestroyTextureObject(object);
  return status;
}

static inline hipError_t cu2hipBind(void *slot, const hipResourceDesc *resource, const hipTextureDesc *sampling) {
  hipTextureObject_t object = NULL;
  const hipError_t status = cu2hipCreateTextureObject(&object, resource, sampling, NULL);
  return status == hipSuccess ? cu2hipReplaceBound(slot, object) : status;
}

// Gives what is bound other settings. They come one at a time, and the array may be gone, so it is no fault if they
// cannot be applied.
static inline hipError_t cu2hipResample(void *slot, const hipTextureDesc *sampling) {
  const hipError_t earlier = hipPeekAtLastError();
  hipTextureObject_t object = NULL;
  cu2hipTexture bound;
  hipError_t status = cu2hipBoundObject(&object, slot);
  if (status != hipSuccess || !object) return status;
  if (!CU2HIP_IS_SOFTWARE(object)) {
    status = hipGetTextureObjectResourceDesc(&bound.resource, object);
    if (status == hipSuccess) (void)cu2hipSucceeded(cu2hipBind(slot, &bound.resource, sampling), earlier);
    return status;
  }
  status = hipMemcpy(&bound, CU2HIP_SOFTWARE_OBJECT(void, object), sizeof bound, hipMemcpyDeviceToHost);
  if (status != hipSuccess || !cu2hipSetSampling(&bound.image, bound.resource.resType, sampling)) return status;
  bound.sampling = *sampling;
  return hipMemcpy(CU2HIP_SOFTWARE_OBJECT(void, object), &bound, sizeof bound, hipMemcpyHostToDevice);
}

#endif

#endif
