// For an additive port: a status may go unchecked, as in CUDA, with no warning at each call. It must come before all of
// HIP's headers.
#ifndef CU2HIP_CUDA_STATUS_H
#define CU2HIP_CUDA_STATUS_H

#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {

// HIP's header includes these, and they keep their attributes.
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <utility>

#pragma push_macro("nodiscard")
#undef nodiscard
#define nodiscard
#include <hip/hip_runtime_api.h>
#pragma pop_macro("nodiscard")
}
#endif

#endif

// HIP's runtime defines this name, which a program that loads the driver declares for itself. The generated headers
// come here again once they have included the runtime, and before they define the names that are in use.
#if defined(__HIP__) && defined(CUDA_SUCCESS) && !defined(CU2HIP_FREED_CUDA_SUCCESS)
#define CU2HIP_FREED_CUDA_SUCCESS
#undef CUDA_SUCCESS
#endif
