// CUDA has read a pageable source by the time an asynchronous copy returns. HIP does not promise that.
#ifndef CU2HIP_STAGED_COPY_H
#define CU2HIP_STAGED_COPY_H

#include "platform.h"

#if CU2HIP_FOR_AMD

#include <hip/hip_runtime_api.h>

// A stream that is being captured cannot be waited for. Its copy happens later in CUDA too.
static inline hipError_t cu2hipFinishCopy(hipError_t status, hipStream_t stream) {
  hipStreamCaptureStatus capture;
  if (status == hipSuccess) status = hipStreamIsCapturing(stream, &capture);
  return status == hipSuccess && capture == hipStreamCaptureStatusNone ? hipStreamSynchronize(stream) : status;
}
#define CU2HIP_STAGED(copy, stream) cu2hipFinishCopy(copy, stream)

#else

#define CU2HIP_STAGED(copy, stream) (copy)

#endif

#endif
