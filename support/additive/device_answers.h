// For an additive port: queries of the device that answer as the ported kernels behave. With
// CU2HIP_CORRECTS_WARP_SIZE the warp has 32 lanes, and with CU2HIP_CORRECTS_CAPABILITY the compute capability is the
// level that device code is compiled for.
#ifndef CU2HIP_DEVICE_ANSWERS_H
#define CU2HIP_DEVICE_ANSWERS_H

#include "levels.h"

#if defined(__HIP_PLATFORM_AMD__)

#include <hip/hip_runtime_api.h>

static inline void cu2hipCorrect(int *value, hipDeviceAttribute_t attribute) {
  (void)value, (void)attribute;
#ifdef CU2HIP_CORRECTS_WARP_SIZE
  if (attribute == hipDeviceAttributeWarpSize && *value > 32) *value = 32;
#endif
#ifdef CU2HIP_CORRECTS_CAPABILITY
  if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = CU2HIP_MAJOR(*value);
  if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = CU2HIP_MINOR(*value);
#endif
}

static inline hipError_t cu2hipCorrectedDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess) cu2hipCorrect(value, attribute);
  return status;
}

static inline hipError_t cu2hipCorrectedGetDeviceProperties(hipDeviceProp_t *about, int device) {
  const hipError_t status = hipGetDeviceProperties(about, device);
  if (status != hipSuccess) return status;
  cu2hipCorrect(&about->warpSize, hipDeviceAttributeWarpSize);
  cu2hipCorrect(&about->major, hipDeviceAttributeComputeCapabilityMajor);
  cu2hipCorrect(&about->minor, hipDeviceAttributeComputeCapabilityMinor);
  return status;
}

static inline hipError_t cu2hipCorrectedDeviceComputeCapability(int *first, int *second, hipDevice_t device) {
  const hipError_t status = hipDeviceComputeCapability(first, second, device);
  if (status != hipSuccess) return status;
  cu2hipCorrect(first, hipDeviceAttributeComputeCapabilityMajor);
  cu2hipCorrect(second, hipDeviceAttributeComputeCapabilityMinor);
  return status;
}

#endif

#endif
