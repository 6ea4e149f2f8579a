// Surface reads and writes on every GPU, with CUDA's boundary modes and value-returning forms.
#ifndef CU2HIP_SURFACE_H
#define CU2HIP_SURFACE_H

#include "surface_image.h"

#if defined(__HIP__)

#define CU2HIP_LIST(...) __VA_ARGS__
#define CU2HIP_SURFACE_FORMS(name, Shape, Surface, handle, parameters, ...)                                            \
  template <class T>                                                                                                   \
  __device__ inline T name##read(Surface from, CU2HIP_LIST parameters,                                                 \
                                 hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                  \
    return detail::read_surface<T, detail::Shape>(from handle, mode, __VA_ARGS__);                                     \
  }                                                                                                                    \
  template <class T>                                                                                                   \
  __device__ inline void name##read(T *value, Surface from, CU2HIP_LIST parameters,                                    \
                                    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                               \
    *value = detail::read_surface<T, detail::Shape>(from handle, mode, __VA_ARGS__);                                   \
  }                                                                                                                    \
  template <class T>                                                                                                   \
  __device__ inline void name##write(T value, Surface to, CU2HIP_LIST parameters,                                      \
                                     hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                              \
    detail::write_surface<detail::Shape>(value, to handle, mode, __VA_ARGS__);                                         \
  }
#define CU2HIP_SURFACE(name, Shape, ...)                                                                               \
  CU2HIP_SURFACE_FORMS(name, Shape, hipSurfaceObject_t, , __VA_ARGS__)                                                 \
  CU2HIP_SURFACE_FORMS(name, Shape, const surfaceReference &, .surfaceObject, __VA_ARGS__)

#elif defined(__CUDACC__)

#define CU2HIP_SURFACE(name, ...)                                                                                      \
  using ::name##read;                                                                                                  \
  using ::name##write;

#endif

#ifdef CU2HIP_SURFACE
namespace cu2hip {
CU2HIP_SURFACE(surf1D, Image1D, (int x), x, 0, 0)
CU2HIP_SURFACE(surf2D, Image2D, (int x, int y), x, y, 0)
CU2HIP_SURFACE(surf3D, Image3D, (int x, int y, int z), x, y, z)
CU2HIP_SURFACE(surf1DLayered, Image1DLayered, (int x, int layer), x, 0, layer)
CU2HIP_SURFACE(surf2DLayered, Image2DLayered, (int x, int y, int layer), x, y, layer)
CU2HIP_SURFACE(surfCubemap, Image2DLayered, (int x, int y, int face), x, y, face)
CU2HIP_SURFACE(surfCubemapLayered, Image2DLayered, (int x, int y, int layer_face), x, y, layer_face)
} // namespace cu2hip
#endif

#undef CU2HIP_SURFACE
#undef CU2HIP_SURFACE_FORMS
#undef CU2HIP_LIST

#endif
