// The first interface to OpenGL, which names a buffer by its number and not by a resource.
#ifndef CU2HIP_GL_BUFFERS_H
#define CU2HIP_GL_BUFFERS_H

#include "cuda_call.h"

#if !CU2HIP_FOR_AMD

// A program that calls these includes OpenGL's headers and CUDA's itself, in the order that its loader needs.
#define cu2hipGLSetGLDevice(...) CU2HIP_RUNTIME_CALL(cudaGLSetGLDevice(__VA_ARGS__))
#define cu2hipGLRegisterBufferObject(...) CU2HIP_RUNTIME_CALL(cudaGLRegisterBufferObject(__VA_ARGS__))
#define cu2hipGLUnregisterBufferObject(...) CU2HIP_RUNTIME_CALL(cudaGLUnregisterBufferObject(__VA_ARGS__))
#define cu2hipGLMapBufferObject(...) CU2HIP_RUNTIME_CALL(cudaGLMapBufferObject(__VA_ARGS__))
#define cu2hipGLMapBufferObjectAsync(...) CU2HIP_RUNTIME_CALL(cudaGLMapBufferObjectAsync(__VA_ARGS__))
#define cu2hipGLUnmapBufferObject(...) CU2HIP_RUNTIME_CALL(cudaGLUnmapBufferObject(__VA_ARGS__))
#define cu2hipGLUnmapBufferObjectAsync(...) CU2HIP_RUNTIME_CALL(cudaGLUnmapBufferObjectAsync(__VA_ARGS__))
#define cu2hipGraphicsResourceSetMapFlags(...) CU2HIP_RUNTIME_CALL(cudaGraphicsResourceSetMapFlags(__VA_ARGS__))

#else

#include "handle_table.h"

#include <hip/hip_gl_interop.h>

CU2HIP_HANDLE_TABLE(cu2hipGLResources);

static inline hipGraphicsResource_t *cu2hipResourceOf(unsigned buffer) {
  return (hipGraphicsResource_t *)cu2hipRecordOf(&cu2hipGLResources, buffer, sizeof(hipGraphicsResource_t));
}

static inline hipError_t cu2hipGLSetGLDevice(int device) { return hipSetDevice(device); }

static inline hipError_t cu2hipGLRegisterBufferObject(unsigned buffer) {
  hipGraphicsResource_t *resource = cu2hipResourceOf(buffer);
  return resource ? hipGraphicsGLRegisterBuffer(resource, buffer, hipGraphicsRegisterFlagsNone) : hipErrorOutOfMemory;
}

static inline hipError_t cu2hipGLUnregisterBufferObject(unsigned buffer) {
  hipGraphicsResource_t *resource = cu2hipResourceOf(buffer);
  const hipError_t status = resource && *resource ? hipGraphicsUnregisterResource(*resource) : hipErrorInvalidValue;
  if (status == hipSuccess) *resource = NULL;
  return status;
}

static inline hipError_t cu2hipGLMapBufferObjectAsync(void **memory, unsigned buffer, hipStream_t stream) {
  hipGraphicsResource_t *resource = cu2hipResourceOf(buffer);
  size_t bytes;
  const hipError_t status = resource && *resource ? hipGraphicsMapResources(1, resource, stream) : hipErrorInvalidValue;
  return status == hipSuccess ? hipGraphicsResourceGetMappedPointer(memory, &bytes, *resource) : status;
}

static inline hipError_t cu2hipGLUnmapBufferObjectAsync(unsigned buffer, hipStream_t stream) {
  hipGraphicsResource_t *resource = cu2hipResourceOf(buffer);
  return resource && *resource ? hipGraphicsUnmapResources(1, resource, stream) : hipErrorInvalidValue;
}

static inline hipError_t cu2hipGLMapBufferObject(void **memory, unsigned buffer) {
  return cu2hipGLMapBufferObjectAsync(memory, buffer, NULL);
}

static inline hipError_t cu2hipGLUnmapBufferObject(unsigned buffer) {
  return cu2hipGLUnmapBufferObjectAsync(buffer, NULL);
}

// The flags only promise what the program will not do with the resource.
static inline hipError_t cu2hipGraphicsResourceSetMapFlags(hipGraphicsResource_t resource, unsigned flags) {
  (void)flags;
  return resource ? hipSuccess : hipErrorInvalidHandle;
}

#endif

#endif
