// The limits that only tune NVIDIA's L2 cache. On AMD they can be set to anything, and stay zero.
#ifndef CU2HIP_TUNING_LIMITS_H
#define CU2HIP_TUNING_LIMITS_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

#if !CU2HIP_FOR_AMD

#ifndef hipLimitPersistingL2CacheSize
#define hipLimitMaxL2FetchGranularity cudaLimitMaxL2FetchGranularity
#define hipLimitPersistingL2CacheSize cudaLimitPersistingL2CacheSize
#endif

#else

#define hipLimitMaxL2FetchGranularity ((enum hipLimit_t)5)
#define hipLimitPersistingL2CacheSize ((enum hipLimit_t)6)

// A number, since these lie outside the range of the enumeration in older releases.
static inline int cu2hipTunesCache(int limit) { return limit == 5 || limit == 6; }

static inline hipError_t cu2hipDeviceSetLimit(int limit, size_t value) {
  return cu2hipTunesCache(limit) ? hipSuccess : hipDeviceSetLimit((enum hipLimit_t)limit, value);
}

static inline hipError_t cu2hipDeviceGetLimit(size_t *value, int limit) {
  if (!value || !cu2hipTunesCache(limit)) return hipDeviceGetLimit(value, (enum hipLimit_t)limit);
  *value = 0;
  return hipSuccess;
}

#define hipDeviceSetLimit cu2hipDeviceSetLimit
#define hipDeviceGetLimit cu2hipDeviceGetLimit

#endif

#endif
