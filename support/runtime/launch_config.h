// Launches with attributes. On AMD a dependent launch is an ordinary one: it starts when the kernel before it has
// ended.
#ifndef CU2HIP_LAUNCH_CONFIG_H
#define CU2HIP_LAUNCH_CONFIG_H

#include "launch_attributes.h"

#if !CU2HIP_FOR_AMD

#if defined(__cplusplus)
#include <cuda_runtime.h>
#endif

#define cu2hipLaunchKernelEx(...) CU2HIP_RUNTIME_CALL(cudaLaunchKernelEx(__VA_ARGS__))
#define cu2hipLaunchKernelExC(...) CU2HIP_RUNTIME_CALL(cudaLaunchKernelExC(__VA_ARGS__))

#else

typedef struct cudaLaunchConfig_st {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cudaLaunchAttribute *attrs;
  unsigned numAttrs;
} cudaLaunchConfig_t;

static inline int cu2hipNamesEvent(cudaLaunchAttributeID id) {
  return id == cudaLaunchAttributeProgrammaticEvent || id == cudaLaunchAttributeLaunchCompletionEvent;
}

// Fails for an attribute that a launch on AMD cannot honour, such as the size of a cluster.
static inline hipError_t cu2hipReadLaunchAttribute(cudaLaunchAttributeID id, const cudaLaunchAttributeValue *value,
                                                   int *isCooperative) {
  if (id == cudaLaunchAttributeCooperative)
    *isCooperative = value->cooperative;
  else if (!cu2hipOnlyTunesSpeed(id) && !cu2hipNamesEvent(id))
    return hipErrorNotSupported;
  return hipSuccess;
}

// CUDA may signal these events while the kernel runs, and must when it has ended.
static inline hipError_t cu2hipSignalLaunch(cudaLaunchAttributeID id, const cudaLaunchAttributeValue *value,
                                            hipStream_t stream) {
  return cu2hipNamesEvent(id) ? hipEventRecord(value->launchCompletionEvent.event, stream) : hipSuccess;
}

static inline hipError_t cu2hipLaunchKernelExC(const cudaLaunchConfig_t *config, const void *kernel, void **arguments) {
  hipError_t status = config ? hipSuccess : hipErrorInvalidValue;
  int isCooperative = 0;
  unsigned at;
  for (at = 0; status == hipSuccess && at < config->numAttrs; ++at)
    status = cu2hipReadLaunchAttribute(config->attrs[at].id, &config->attrs[at].val, &isCooperative);
  if (status != hipSuccess) return status;
  if (isCooperative)
    status = hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                        (unsigned)config->dynamicSmemBytes, config->stream);
  else
    status =
        hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments, config->dynamicSmemBytes, config->stream);
  for (at = 0; status == hipSuccess && at < config->numAttrs; ++at)
    status = cu2hipSignalLaunch(config->attrs[at].id, &config->attrs[at].val, config->stream);
  return status;
}

#if defined(__cplusplus)
extern "C++" {
// Each argument is first converted to the type of its parameter, as in a call.
template <class... Parameters, class... Arguments>
hipError_t cu2hipLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameters...),
                                Arguments &&...arguments) {
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)__builtin_addressof(converted)..., nullptr};
    return cu2hipLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}

#if defined(__HIP__)
// The kernel before this one has ended, and the next does not start early.
CU2HIP_FALLBACK __device__ inline void cudaGridDependencySynchronize() {}
CU2HIP_FALLBACK __device__ inline void cudaTriggerProgrammaticLaunchCompletion() {}
#endif
}
#endif

#endif

#endif
