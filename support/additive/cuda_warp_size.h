// For an additive port: makes `warpSize` the 32 of CUDA. It must come before all of HIP's headers, whose own variable
// takes another name. No macro is left, so the program may have members and variables called warpSize.
#ifndef CU2HIP_CUDA_WARP_SIZE_H
#define CU2HIP_CUDA_WARP_SIZE_H

#if defined(__HIP__)

// This declares the device's properties, whose member keeps its name.
#include "cuda_status.h"

#define warpSize cu2hipHardwareWarpSize
#include <hip/hip_runtime.h>
#undef warpSize

constexpr int warpSize = 32;

// Older releases of rocPRIM read the width of the hardware from the variable.
#if HIP_VERSION_MAJOR < 7
namespace rocprim {
static constexpr int warpSize = cu2hipHardwareWarpSize;
}
#endif

#endif

#endif
