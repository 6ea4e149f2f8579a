// Surface references on every GPU. CUDA 12 removed them, so for NVIDIA they need CUDA 11, as they did before the port.
#ifndef CU2HIP_SURFACE_REFERENCES_H
#define CU2HIP_SURFACE_REFERENCES_H

#include "reference_variable.h"
#include "surface.h"

#if !CU2HIP_FOR_AMD

#define cu2hipBindSurfaceToArray(...) CU2HIP_RUNTIME_CALL(cudaBindSurfaceToArray(__VA_ARGS__))
#define cu2hipGetSurfaceReference(...) CU2HIP_RUNTIME_CALL(cudaGetSurfaceReference(__VA_ARGS__))

#elif defined(__cplusplus)

#define cudaSurfaceType1D 0x01
#define cudaSurfaceType2D 0x02
#define cudaSurfaceType3D 0x03
#define cudaSurfaceTypeCubemap 0x0C
#define cudaSurfaceType1DLayered 0xF1
#define cudaSurfaceType2DLayered 0xF2
#define cudaSurfaceTypeCubemapLayered 0xFC

namespace cu2hip {
namespace detail {
struct SurfaceReference : surfaceReference {
  SurfaceReference() : surfaceReference(), locator(nullptr), channelDesc() {}
  const void *locator;
  hipChannelFormatDesc channelDesc;
};
} // namespace detail
} // namespace cu2hip

template <class T, int Type = 1>
struct
#if defined(__HIP__)
    __attribute__((device_builtin_surface_type))
#endif
    surface : cu2hip::detail::SurfaceReference {
};

// An array has its own format.
inline hipError_t cu2hipBindSurfaceToArray(const surfaceReference *reference, hipArray_const_t array,
                                           const hipChannelFormatDesc *) {
  if (!reference) return cu2hipInvalidValue();
  const hipResourceDesc resource = cu2hipArrayResource(array);
  const void *const locator = static_cast<const cu2hip::detail::SurfaceReference *>(reference)->locator;
  void *slot = nullptr;
  hipSurfaceObject_t object = nullptr;
  hipError_t status = cu2hip::detail::find_slot(slot, reference, locator, 0);
  if (status == hipSuccess) status = cu2hipCreateSurfaceObject(&object, &resource);
  return status == hipSuccess ? cu2hipReplaceBound(slot, reinterpret_cast<hipTextureObject_t>(object)) : status;
}

inline hipError_t cu2hipBindSurfaceToArray(const surfaceReference &reference, hipArray_const_t array,
                                           const hipChannelFormatDesc &format = hipChannelFormatDesc()) {
  return cu2hipBindSurfaceToArray(&reference, array, &format);
}

inline hipError_t cu2hipGetSurfaceReference(const surfaceReference **reference, const void *symbol) {
  return reference && symbol ? (*reference = static_cast<const surfaceReference *>(symbol), hipSuccess)
                             : cu2hipInvalidValue();
}

#endif

#endif
