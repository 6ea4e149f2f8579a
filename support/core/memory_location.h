// CUDA 13 names the place of managed memory by a location, where HIP takes a device's number.
#ifndef CU2HIP_MEMORY_LOCATION_H
#define CU2HIP_MEMORY_LOCATION_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

#if (!CU2HIP_FOR_AMD || HIP_VERSION < 70200000) && !defined(hipMemLocationTypeHost)
#define hipMemLocationTypeNone hipMemLocationTypeInvalid
#define hipMemLocationTypeHost ((hipMemLocationType)2)
#define hipMemLocationTypeHostNuma ((hipMemLocationType)3)
#define hipMemLocationTypeHostNumaCurrent ((hipMemLocationType)4)
#endif

// Every place but a device is the host, whose NUMA nodes HIP does not tell apart.
static inline int cu2hipDeviceAt(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

#endif
