// The context of a stream. On AMD each device has one context, its primary one.
#ifndef CU2HIP_STREAM_CONTEXT_H
#define CU2HIP_STREAM_CONTEXT_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP

#include <cuda.h>
#define cu2hipStreamGetCtx cuStreamGetCtx

#else

#include <hip/hip_runtime_api.h>

static inline hipError_t cu2hipStreamGetCtx(hipStream_t stream, hipCtx_t *context) {
#if CU2HIP_FOR_AMD
  hipDevice_t device;
  hipError_t status = hipStreamGetDevice(stream, &device);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  if (status == hipSuccess) status = hipDevicePrimaryCtxRetain(context, device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(device) : status;
#pragma GCC diagnostic pop
#else
  return hipCUResultTohipError(cuStreamGetCtx(stream, context));
#endif
}

#endif

#endif
