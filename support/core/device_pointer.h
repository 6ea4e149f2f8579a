// hipDeviceptr_t is a pointer on AMD and an integer on NVIDIA. These conversions compile for both.
#ifndef CU2HIP_DEVICE_POINTER_H
#define CU2HIP_DEVICE_POINTER_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP
#define CU2HIP_DEVICE_POINTER_TYPE unsigned long long
#else
#include <hip/hip_runtime_api.h>
#define CU2HIP_DEVICE_POINTER_TYPE hipDeviceptr_t
#endif

// The forms for C, and for constant expressions where the platform allows the cast in one.
#define CU2HIP_ADDRESS(pointer) ((unsigned long long)(pointer))
#define CU2HIP_DEVICE_POINTER(value) ((CU2HIP_DEVICE_POINTER_TYPE)(unsigned long long)(value))

#ifdef __cplusplus
// Programs include their headers inside extern "C" blocks, where a template is an error.
extern "C++" {
namespace cu2hip {

// The address that a hipDeviceptr_t, a pointer or an integer holds.
template <class T> CU2HIP_FUNCTION unsigned long long address(T pointer) { return CU2HIP_ADDRESS(pointer); }

// The hipDeviceptr_t for an integer, a pointer or nullptr.
template <class T> CU2HIP_FUNCTION CU2HIP_DEVICE_POINTER_TYPE device_pointer(T value) {
  return CU2HIP_DEVICE_POINTER(value);
}

} // namespace cu2hip
}
#endif

#endif
