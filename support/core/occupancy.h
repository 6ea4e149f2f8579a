// The block-size searches that HIP's NVIDIA back end lacks, or has in a form that does not compile.
#ifndef CU2HIP_OCCUPANCY_H
#define CU2HIP_OCCUPANCY_H

#include "platform.h"

#include <hip/hip_runtime.h>

// Macros serve C too, and cannot collide with a function or type that a later HIP declares.
#if !CU2HIP_FOR_AMD

#ifndef hipOccupancyMaxPotentialBlockSizeVariableSMem
#define hipOccupancyMaxPotentialBlockSizeVariableSMem(...)                                                             \
  hipCUDAErrorTohipError(cudaOccupancyMaxPotentialBlockSizeVariableSMem(__VA_ARGS__))
#define hipOccupancyMaxPotentialBlockSizeWithFlags(...)                                                                \
  hipCUDAErrorTohipError(cudaOccupancyMaxPotentialBlockSizeWithFlags(__VA_ARGS__))
#endif

#endif

#endif
