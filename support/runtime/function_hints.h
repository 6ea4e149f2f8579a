// The cache and shared-memory settings of a kernel from a module. AMD's cache and shared memory have fixed sizes.
#ifndef CU2HIP_FUNCTION_HINTS_H
#define CU2HIP_FUNCTION_HINTS_H

#include "cuda_call.h"

#if !CU2HIP_FOR_AMD

#include <cuda.h>

// HIP's settings are the runtime's there, and have the same numbers as the driver's.
#define cu2hipFuncSetCacheConfig(kernel, setting)                                                                      \
  CU2HIP_DRIVER_CALL(cuFuncSetCacheConfig(kernel, (CUfunc_cache)(setting)))
#define cu2hipFuncSetSharedMemConfig(kernel, setting)                                                                  \
  CU2HIP_DRIVER_CALL(cuFuncSetSharedMemConfig(kernel, (CUsharedconfig)(setting)))
#define cu2hipFuncSetAttribute(...) CU2HIP_DRIVER_CALL(cuFuncSetAttribute(__VA_ARGS__))

#else

typedef enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100
} cudaSharedCarveout;

typedef enum CUshared_carveout_enum {
  CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
  CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
  CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100
} CUshared_carveout;

static inline hipError_t cu2hipFuncSetCacheConfig(hipFunction_t kernel, hipFuncCache_t setting) {
  (void)setting;
  return kernel ? hipSuccess : hipErrorInvalidHandle;
}

static inline hipError_t cu2hipFuncSetSharedMemConfig(hipFunction_t kernel, hipSharedMemConfig setting) {
  (void)setting;
  return kernel ? hipSuccess : hipErrorInvalidHandle;
}

// A launch on AMD may use all shared memory without asking. Programs learn from the status whether there is enough.
static inline hipError_t cu2hipFuncSetAttribute(hipFunction_t kernel, hipFunction_attribute attribute, int value) {
  int device = 0, most = 0, fixed = 0;
  hipError_t status;
  if (!kernel) return hipErrorInvalidHandle;
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) return hipSuccess;
  if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return hipErrorInvalidValue;
  status = hipGetDevice(&device);
  if (status == hipSuccess) status = hipDeviceGetAttribute(&most, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (status == hipSuccess) status = hipFuncGetAttribute(&fixed, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, kernel);
  return status == hipSuccess && (value < 0 || value > most - fixed) ? hipErrorInvalidValue : status;
}

#endif

#endif
