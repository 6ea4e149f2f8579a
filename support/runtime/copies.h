// Copies and fills that HIP has only in other forms. All devices share one address space, so none needs naming.
#ifndef CU2HIP_COPIES_H
#define CU2HIP_COPIES_H

#include "array_copies.h"

#if !CU2HIP_FOR_AMD

#include <cuda.h>

#define cu2hipMemcpy3DPeer(...) CU2HIP_RUNTIME_CALL(cudaMemcpy3DPeer(__VA_ARGS__))
#define cu2hipMemcpy3DPeerAsync(...) CU2HIP_RUNTIME_CALL(cudaMemcpy3DPeerAsync(__VA_ARGS__))
#define cu2hipDrvMemcpyAsync(...) CU2HIP_DRIVER_CALL(cuMemcpyAsync(__VA_ARGS__))
#define cu2hipDrvMemcpyPeer(...) CU2HIP_DRIVER_CALL(cuMemcpyPeer(__VA_ARGS__))
#define cu2hipDrvMemcpyPeerAsync(...) CU2HIP_DRIVER_CALL(cuMemcpyPeerAsync(__VA_ARGS__))
#define cu2hipMemsetD2D8(...) CU2HIP_DRIVER_CALL(cuMemsetD2D8(__VA_ARGS__))
#define cu2hipMemsetD2D16(...) CU2HIP_DRIVER_CALL(cuMemsetD2D16(__VA_ARGS__))
#define cu2hipMemsetD2D32(...) CU2HIP_DRIVER_CALL(cuMemsetD2D32(__VA_ARGS__))
#define cu2hipMemsetD2D8Async(...) CU2HIP_DRIVER_CALL(cuMemsetD2D8Async(__VA_ARGS__))
#define cu2hipMemsetD2D16Async(...) CU2HIP_DRIVER_CALL(cuMemsetD2D16Async(__VA_ARGS__))
#define cu2hipMemsetD2D32Async(...) CU2HIP_DRIVER_CALL(cuMemsetD2D32Async(__VA_ARGS__))

#else

#include <string.h>

typedef struct cudaMemcpy3DPeerParms {
  hipArray_t srcArray;
  struct hipPos srcPos;
  struct hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  struct hipPos dstPos;
  struct hipPitchedPtr dstPtr;
  int dstDevice;
  struct hipExtent extent;
} cudaMemcpy3DPeerParms;

static inline hipMemcpy3DParms cu2hipWithoutDevices(const cudaMemcpy3DPeerParms *peers) {
  hipMemcpy3DParms copy;
  memset(&copy, 0, sizeof copy);
  copy.srcArray = peers->srcArray, copy.srcPos = peers->srcPos, copy.srcPtr = peers->srcPtr;
  copy.dstArray = peers->dstArray, copy.dstPos = peers->dstPos, copy.dstPtr = peers->dstPtr;
  copy.extent = peers->extent, copy.kind = hipMemcpyDeviceToDevice;
  return copy;
}

static inline hipError_t cu2hipMemcpy3DPeer(const cudaMemcpy3DPeerParms *peers) {
  const hipMemcpy3DParms copy = cu2hipWithoutDevices(peers);
  return cu2hipMemcpy3D(&copy);
}

static inline hipError_t cu2hipMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *peers, hipStream_t stream) {
  const hipMemcpy3DParms copy = cu2hipWithoutDevices(peers);
  return cu2hipMemcpy3DAsync(&copy, stream);
}

static inline hipError_t cu2hipDrvMemcpyAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                                              hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
}

static inline hipError_t cu2hipDrvMemcpyPeer(hipDeviceptr_t to, hipCtx_t toContext, hipDeviceptr_t from,
                                             hipCtx_t fromContext, size_t bytes) {
  (void)toContext, (void)fromContext;
  return hipMemcpyDtoD(to, from, bytes);
}

static inline hipError_t cu2hipDrvMemcpyPeerAsync(hipDeviceptr_t to, hipCtx_t toContext, hipDeviceptr_t from,
                                                  hipCtx_t fromContext, size_t bytes, hipStream_t stream) {
  (void)toContext, (void)fromContext;
  return hipMemcpyDtoDAsync(to, from, bytes, stream);
}

static inline hipError_t cu2hipMemsetD2D8(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                                          size_t height) {
  return hipMemset2D(to, pitch, value, width, height);
}

static inline hipError_t cu2hipMemsetD2D8Async(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                                               size_t height, hipStream_t stream) {
  return hipMemset2DAsync(to, pitch, value, width, height, stream);
}

// One fill for each row.
static inline hipError_t cu2hipMemsetD2D16Async(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                                                size_t height, hipStream_t stream) {
  hipError_t status = hipSuccess;
  size_t row;
  for (row = 0; status == hipSuccess && row < height; ++row)
    status = hipMemsetD16Async((char *)to + row * pitch, value, width, stream);
  return status;
}

static inline hipError_t cu2hipMemsetD2D32Async(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                                                size_t height, hipStream_t stream) {
  hipError_t status = hipSuccess;
  size_t row;
  for (row = 0; status == hipSuccess && row < height; ++row)
    status = hipMemsetD32Async((char *)to + row * pitch, (int)value, width, stream);
  return status;
}

// These wait, as CUDA's do for memory that the host can read.
static inline hipError_t cu2hipMemsetD2D16(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                                           size_t height) {
  const hipError_t status = cu2hipMemsetD2D16Async(to, pitch, value, width, height, NULL);
  return status == hipSuccess ? hipStreamSynchronize(NULL) : status;
}

static inline hipError_t cu2hipMemsetD2D32(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                                           size_t height) {
  const hipError_t status = cu2hipMemsetD2D32Async(to, pitch, value, width, height, NULL);
  return status == hipSuccess ? hipStreamSynchronize(NULL) : status;
}

#endif

#endif
