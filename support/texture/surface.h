// Surface reads and writes with CUDA's boundary modes and value-returning forms. T must have the size of one texel.
#ifndef CU2HIP_SURFACE_H
#define CU2HIP_SURFACE_H

#include "surface_image.h"

#if defined(__HIP__)

#if __HIP_NO_IMAGE_SUPPORT
#define CU2HIP_NEEDS_IMAGES __attribute__((unavailable("this GPU has no image instructions")))
#else
#define CU2HIP_NEEDS_IMAGES
#endif

#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_SURFACE(name, Shape, parameters, ...)                                                                   \
  template <class T>                                                                                                   \
  __device__ CU2HIP_NEEDS_IMAGES inline T name##read(hipSurfaceObject_t surface, CU2HIP_LIST parameters,               \
                                                     hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {              \
    return detail::read_surface<T>(detail::Shape{(detail::Image)surface}, mode, __VA_ARGS__);                          \
  }                                                                                                                    \
  template <class T>                                                                                                   \
  __device__ CU2HIP_NEEDS_IMAGES inline void name##read(T *value, hipSurfaceObject_t surface, CU2HIP_LIST parameters,  \
                                                        hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {           \
    *value = detail::read_surface<T>(detail::Shape{(detail::Image)surface}, mode, __VA_ARGS__);                        \
  }                                                                                                                    \
  template <class T>                                                                                                   \
  __device__ CU2HIP_NEEDS_IMAGES inline void name##write(T value, hipSurfaceObject_t surface, CU2HIP_LIST parameters,  \
                                                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {          \
    detail::write_surface(value, detail::Shape{(detail::Image)surface}, mode, __VA_ARGS__);                            \
  }

#elif defined(__CUDACC__)

#define CU2HIP_SURFACE(name, ...)                                                                                      \
  using ::name##read;                                                                                                  \
  using ::name##write;

#endif

#ifdef CU2HIP_SURFACE
namespace cu2hip {
CU2HIP_SURFACE(surf1D, Image1D, (int x), x)
CU2HIP_SURFACE(surf2D, Image2D, (int x, int y), x, y)
CU2HIP_SURFACE(surf3D, Image3D, (int x, int y, int z), x, y, z)
CU2HIP_SURFACE(surf1DLayered, Image1DLayered, (int x, int layer), x, layer)
CU2HIP_SURFACE(surf2DLayered, Image2DLayered, (int x, int y, int layer), x, y, layer)
} // namespace cu2hip
#endif

#undef CU2HIP_SURFACE
#undef CU2HIP_LIST
#undef CU2HIP_NEEDS_IMAGES

#endif
