// CUDA calls ordinary host memory unregistered, and succeeds. HIP fails on NVIDIA, and in older releases on AMD.
#ifndef CU2HIP_POINTER_QUERY_H
#define CU2HIP_POINTER_QUERY_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP

#define cu2hipPointerGetAttributes cudaPointerGetAttributes

#else

#include <hip/hip_runtime_api.h>
#include <string.h>

static inline hipError_t cu2hipPointerGetAttributes(hipPointerAttribute_t *about, const void *pointer) {
#if HIP_VERSION_MAJOR < 6
  const hipMemoryType unregistered = (hipMemoryType)7; // It has no name there, and 0 is host memory.
#else
  const hipMemoryType unregistered = hipMemoryTypeUnregistered;
#endif
  const hipError_t status = hipPointerGetAttributes(about, pointer);
#if CU2HIP_FOR_AMD
  if (about && status == hipErrorInvalidValue)
    (void)hipGetLastError();
  else if (status != hipSuccess || about->type != unregistered)
    return status;
#else
  struct cudaPointerAttributes own;
  if (!about || status == hipSuccess || cudaPointerGetAttributes(&own, pointer) != cudaSuccess) return status;
#endif
  memset(about, 0, sizeof *about);
  about->type = unregistered;
  about->device = -2; // CUDA's number for no device.
  about->hostPointer = (void *)pointer;
  return hipSuccess;
}

#endif

#endif
