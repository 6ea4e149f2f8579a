// Makes texture and surface objects on every GPU. On AMD an object is HIP's where that gives CUDA's results.
#ifndef CU2HIP_TEXTURE_HANDLES_H
#define CU2HIP_TEXTURE_HANDLES_H

#include "cuda_call.h"
#include "texture_layout.h"

#if !CU2HIP_FOR_AMD

#define cu2hipCreateTextureObject(...) CU2HIP_RUNTIME_CALL(cudaCreateTextureObject(__VA_ARGS__))
#define cu2hipDestroyTextureObject(...) CU2HIP_RUNTIME_CALL(cudaDestroyTextureObject(__VA_ARGS__))
#define cu2hipGetTextureObjectResourceDesc(...) CU2HIP_RUNTIME_CALL(cudaGetTextureObjectResourceDesc(__VA_ARGS__))
#define cu2hipGetTextureObjectTextureDesc(...) CU2HIP_RUNTIME_CALL(cudaGetTextureObjectTextureDesc(__VA_ARGS__))
#define cu2hipGetTextureObjectResourceViewDesc(...)                                                                    \
  CU2HIP_RUNTIME_CALL(cudaGetTextureObjectResourceViewDesc(__VA_ARGS__))
#define cu2hipCreateSurfaceObject(...) CU2HIP_RUNTIME_CALL(cudaCreateSurfaceObject(__VA_ARGS__))
#define cu2hipDestroySurfaceObject(...) CU2HIP_RUNTIME_CALL(cudaDestroySurfaceObject(__VA_ARGS__))
#define cu2hipGetSurfaceObjectResourceDesc(...) CU2HIP_RUNTIME_CALL(cudaGetSurfaceObjectResourceDesc(__VA_ARGS__))

#else

#include <stddef.h>

// All of it is in device memory, so that a handle needs no table and serves in every file and library.
typedef struct cu2hipTexture {
  cu2hipImage image;
  hipResourceDesc resource;
  hipTextureDesc sampling;
  struct hipResourceViewDesc view;
} cu2hipTexture;

// A copy that waits for none of the program's work, and that no capture sees.
static inline hipError_t cu2hipCopyAside(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
  const enum hipStreamCaptureMode mode = cu2hipSpareCaptures();
  hipStream_t stream;
  hipError_t status = hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
  if (status != hipSuccess) return cu2hipRestoreCaptures(mode, status);
  status = hipMemcpyAsync(to, from, bytes, kind, stream);
  if (status == hipSuccess) status = hipStreamSynchronize(stream);
  (void)hipStreamDestroy(stream);
  return cu2hipRestoreCaptures(mode, status);
}

static inline hipError_t cu2hipReadTexture(void *to, hipTextureObject_t object, size_t offset, size_t bytes) {
  if (!to) return cu2hipInvalidValue();
  return cu2hipCopyAside(to, CU2HIP_SOFTWARE_OBJECT(char, object) + offset, bytes, hipMemcpyDeviceToHost);
}

// To the end of the allocation, or 0 if HIP knows of none.
static inline size_t cu2hipBytesFrom(const void *memory) {
  const hipError_t earlier = hipPeekAtLastError();
  hipDeviceptr_t start = NULL;
  size_t bytes = 0;
  if (!cu2hipSucceeded(hipMemGetAddressRange(&start, &bytes, (hipDeviceptr_t)(uintptr_t)memory), earlier)) return 0;
  return bytes - ((uintptr_t)memory - (uintptr_t)start);
}

// CUDA lets a texture claim more memory than there is. HIP does not.
static inline int cu2hipFitsAllocation(const cu2hipImage *image) {
  const size_t row = (size_t)image->width * (size_t)(image->channels * image->channelBytes);
  return row && (size_t)(image->height - 1) * image->pitch + row <= cu2hipBytesFrom(image->levels[0]);
}

static inline int cu2hipTryTextureUnit(hipTextureObject_t *object, const cu2hipTexture *made) {
  const hipError_t earlier = hipPeekAtLastError();
  hipTextureDesc sampling = made->sampling;
  if (!cu2hipSuitsTextureUnit(&made->image, made->resource.resType) || !cu2hipHasTextureUnit()) return 0;
  if (made->resource.resType != hipResourceTypeArray && !cu2hipFitsAllocation(&made->image)) return 0;
  // HIP refuses these where CUDA ignores them.
  sampling.maxAnisotropy = 0, sampling.mipmapLevelBias = 0, sampling.sRGB = made->image.isSrgb;
  return cu2hipSucceeded(hipCreateTextureObject(object, &made->resource, &sampling, NULL), earlier);
}

static inline hipError_t cu2hipCreateInSoftware(hipTextureObject_t *object, cu2hipTexture *made) {
  void *memory = NULL;
  hipError_t status = hipSuccess;
  enum hipStreamCaptureMode mode;
  if (made->resource.resType == hipResourceTypeArray && !made->image.levels[0]) {
    hipTextureDesc plain;
    memset(&plain, 0, sizeof plain);
    status = hipCreateTextureObject(&made->image.texels, &made->resource, &plain,
                                    made->view.format == hipResViewFormatNone ? NULL : &made->view);
    if (status != hipSuccess) return status;
  }
  mode = cu2hipSpareCaptures();
  status = cu2hipRestoreCaptures(mode, hipMalloc(&memory, sizeof *made));
  if (status == hipSuccess) status = cu2hipCopyAside(memory, made, sizeof *made, hipMemcpyHostToDevice);
  if (status == hipSuccess) return *object = CU2HIP_SOFTWARE_HANDLE(hipTextureObject_t, memory), hipSuccess;
  if (made->image.texels) (void)hipDestroyTextureObject(made->image.texels);
  (void)hipFree(memory);
  return status;
}

static inline hipError_t cu2hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                                   const hipTextureDesc *sampling,
                                                   const struct hipResourceViewDesc *view) {
  cu2hipTexture made;
  if (!object || !resource || !sampling) return cu2hipInvalidValue();
  memset(&made, 0, sizeof made);
  made.resource = *resource, made.sampling = *sampling;
  if (view) made.view = *view;
  if (!cu2hipLayOut(&made.image, resource, view) || !cu2hipSetSampling(&made.image, resource->resType, sampling))
    return cu2hipInvalidValue();
  // Of a view, HIP reads only the format.
  return !view && cu2hipTryTextureUnit(object, &made) ? hipSuccess : cu2hipCreateInSoftware(object, &made);
}

static inline hipError_t cu2hipDestroyTextureObject(hipTextureObject_t object) {
  hipTextureObject_t texels = NULL;
  hipError_t status;
  if (!CU2HIP_IS_SOFTWARE(object)) return object ? hipDestroyTextureObject(object) : hipSuccess;
  status = cu2hipReadTexture(&texels, object, offsetof(cu2hipImage, texels), sizeof texels);
  // This waits for the kernels that still read it.
  if (status == hipSuccess) status = hipFree(CU2HIP_SOFTWARE_OBJECT(void, object));
  return status == hipSuccess && texels ? hipDestroyTextureObject(texels) : status;
}

static inline hipError_t cu2hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t object) {
  if (!CU2HIP_IS_SOFTWARE(object)) return hipGetTextureObjectResourceDesc(resource, object);
  return cu2hipReadTexture(resource, object, offsetof(cu2hipTexture, resource), sizeof *resource);
}

static inline hipError_t cu2hipGetTextureObjectTextureDesc(hipTextureDesc *sampling, hipTextureObject_t object) {
  if (!CU2HIP_IS_SOFTWARE(object)) return hipGetTextureObjectTextureDesc(sampling, object);
  return cu2hipReadTexture(sampling, object, offsetof(cu2hipTexture, sampling), sizeof *sampling);
}

static inline hipError_t cu2hipGetTextureObjectResourceViewDesc(struct hipResourceViewDesc *view,
                                                                hipTextureObject_t object) {
  if (!CU2HIP_IS_SOFTWARE(object)) return hipGetTextureObjectResourceViewDesc(view, object);
  return cu2hipReadTexture(view, object, offsetof(cu2hipTexture, view), sizeof *view);
}

// A surface is a plain texture. HIP's two kinds of object start with the same description of the image, and only its
// textures can be queried.
static inline hipError_t cu2hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource) {
  hipTextureDesc plain;
  hipTextureObject_t made = NULL;
  hipError_t status;
  if (!object || !resource || resource->resType != hipResourceTypeArray) return cu2hipInvalidValue();
  memset(&plain, 0, sizeof plain);
  status = cu2hipSoftwareArray(resource->res.array.array) ? cu2hipCreateTextureObject(&made, resource, &plain, NULL)
                                                          : hipCreateTextureObject(&made, resource, &plain, NULL);
  if (status == hipSuccess) *object = (hipSurfaceObject_t)made;
  return status;
}

static inline hipError_t cu2hipDestroySurfaceObject(hipSurfaceObject_t object) {
  return cu2hipDestroyTextureObject((hipTextureObject_t)object);
}

static inline hipError_t cu2hipGetSurfaceObjectResourceDesc(hipResourceDesc *resource, hipSurfaceObject_t object) {
  return cu2hipGetTextureObjectResourceDesc(resource, (hipTextureObject_t)object);
}

#endif

#endif
