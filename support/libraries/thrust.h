// Thrust's device back end under rocThrust's names: thrust::hip, thrust::system::hip and thrust::hip_rocprim.
#ifndef CU2HIP_THRUST_H
#define CU2HIP_THRUST_H

#include "platform.h"

#if !CU2HIP_FOR_AMD

#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>

// A test of THRUST_DEVICE_SYSTEM must still find the GPU back end.
#ifndef THRUST_DEVICE_SYSTEM_HIP
#define THRUST_DEVICE_SYSTEM_HIP THRUST_DEVICE_SYSTEM_CUDA
#endif

THRUST_NAMESPACE_BEGIN

namespace hip = cuda;
namespace hip_rocprim = cuda_cub;

namespace system {
namespace hip = cuda;
// The very same object, because categories are compared by address.
inline const error_category &hip_category() { return cuda_category(); }
} // namespace system

using system::hip_category;

THRUST_NAMESPACE_END

#endif

#endif
