// The driver's old launch, in which a kernel keeps its block, its shared memory and its arguments between launches.
#ifndef CU2HIP_LEGACY_LAUNCH_H
#define CU2HIP_LEGACY_LAUNCH_H

#include "cuda_call.h"

#if !CU2HIP_FOR_AMD

#include <cuda.h>

#define cu2hipFuncSetBlockShape(...) CU2HIP_DRIVER_CALL(cuFuncSetBlockShape(__VA_ARGS__))
#define cu2hipFuncSetSharedSize(...) CU2HIP_DRIVER_CALL(cuFuncSetSharedSize(__VA_ARGS__))
#define cu2hipParamSetSize(...) CU2HIP_DRIVER_CALL(cuParamSetSize(__VA_ARGS__))
#define cu2hipParamSetv(...) CU2HIP_DRIVER_CALL(cuParamSetv(__VA_ARGS__))
#define cu2hipParamSeti(...) CU2HIP_DRIVER_CALL(cuParamSeti(__VA_ARGS__))
#define cu2hipParamSetf(...) CU2HIP_DRIVER_CALL(cuParamSetf(__VA_ARGS__))
#define cu2hipLaunchGridAsync(...) CU2HIP_DRIVER_CALL(cuLaunchGridAsync(__VA_ARGS__))
#define cu2hipLaunchGrid(...) CU2HIP_DRIVER_CALL(cuLaunchGrid(__VA_ARGS__))
#define cu2hipLaunch(...) CU2HIP_DRIVER_CALL(cuLaunch(__VA_ARGS__))

#else

#include "handle_table.h"

#include <string.h>

typedef struct {
  unsigned block[3], sharedBytes;
  size_t argumentBytes;
  char arguments[4096];
} cu2hipLaunchState;

CU2HIP_HANDLE_TABLE(cu2hipLaunchStates);

static inline cu2hipLaunchState *cu2hipLaunchStateOf(hipFunction_t kernel) {
  if (!kernel) return NULL;
  return (cu2hipLaunchState *)cu2hipRecordOf(&cu2hipLaunchStates, (uintptr_t)kernel, sizeof(cu2hipLaunchState));
}

static inline hipError_t cu2hipFuncSetBlockShape(hipFunction_t kernel, int x, int y, int z) {
  cu2hipLaunchState *state = cu2hipLaunchStateOf(kernel);
  if (!state || x < 1 || y < 1 || z < 1) return hipErrorInvalidValue;
  state->block[0] = (unsigned)x, state->block[1] = (unsigned)y, state->block[2] = (unsigned)z;
  return hipSuccess;
}

static inline hipError_t cu2hipFuncSetSharedSize(hipFunction_t kernel, unsigned bytes) {
  cu2hipLaunchState *state = cu2hipLaunchStateOf(kernel);
  if (!state) return hipErrorInvalidValue;
  state->sharedBytes = bytes;
  return hipSuccess;
}

static inline hipError_t cu2hipParamSetSize(hipFunction_t kernel, unsigned bytes) {
  cu2hipLaunchState *state = cu2hipLaunchStateOf(kernel);
  if (!state || bytes > sizeof state->arguments) return hipErrorInvalidValue;
  state->argumentBytes = bytes;
  return hipSuccess;
}

static inline hipError_t cu2hipParamSetv(hipFunction_t kernel, int offset, const void *value, unsigned bytes) {
  cu2hipLaunchState *state = cu2hipLaunchStateOf(kernel);
  if (!state || !value || offset < 0 || (size_t)offset + bytes > sizeof state->arguments) return hipErrorInvalidValue;
  memcpy(state->arguments + offset, value, bytes);
  return hipSuccess;
}

static inline hipError_t cu2hipParamSeti(hipFunction_t kernel, int offset, unsigned value) {
  return cu2hipParamSetv(kernel, offset, &value, sizeof value);
}

static inline hipError_t cu2hipParamSetf(hipFunction_t kernel, int offset, float value) {
  return cu2hipParamSetv(kernel, offset, &value, sizeof value);
}

static inline hipError_t cu2hipLaunchGridAsync(hipFunction_t kernel, int width, int height, hipStream_t stream) {
  cu2hipLaunchState *state = cu2hipLaunchStateOf(kernel);
  void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, NULL, HIP_LAUNCH_PARAM_BUFFER_SIZE, NULL, HIP_LAUNCH_PARAM_END};
  if (!state || width < 1 || height < 1) return hipErrorInvalidValue;
  extra[1] = state->arguments, extra[3] = &state->argumentBytes;
  return hipModuleLaunchKernel(kernel, (unsigned)width, (unsigned)height, 1, state->block[0], state->block[1],
                               state->block[2], state->sharedBytes, stream, NULL, state->argumentBytes ? extra : NULL);
}

static inline hipError_t cu2hipLaunchGrid(hipFunction_t kernel, int width, int height) {
  return cu2hipLaunchGridAsync(kernel, width, height, NULL);
}

static inline hipError_t cu2hipLaunch(hipFunction_t kernel) { return cu2hipLaunchGrid(kernel, 1, 1); }

#endif

#endif
