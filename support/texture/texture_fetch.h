// The functions that read a texture object or reference in a kernel, on every GPU.
#ifndef CU2HIP_TEXTURE_FETCH_H
#define CU2HIP_TEXTURE_FETCH_H

#include "platform.h"

#if defined(__HIP__)

#include "texture_sampling.h"

#define CU2HIP_LIST(...) __VA_ARGS__

// No array is sparse, so the forms that ask find every texel resident. A reference that is not bound reads zeros.
#define CU2HIP_TEXTURE(name, parameters, arguments, ...)                                                               \
  template <class T> __device__ inline T name(hipTextureObject_t handle, CU2HIP_LIST parameters) {                     \
    using namespace detail;                                                                                            \
    return from_channels<T>(__VA_ARGS__);                                                                              \
  }                                                                                                                    \
  template <class T> __device__ inline T name(hipTextureObject_t handle, CU2HIP_LIST parameters, bool *is_resident) {  \
    *is_resident = true;                                                                                               \
    return cu2hip::name<T>(handle, CU2HIP_LIST arguments);                                                             \
  }                                                                                                                    \
  template <class T> __device__ inline void name(T *value, hipTextureObject_t handle, CU2HIP_LIST parameters) {        \
    *value = cu2hip::name<T>(handle, CU2HIP_LIST arguments);                                                           \
  }                                                                                                                    \
  template <class T>                                                                                                   \
  __device__ inline void name(T *value, hipTextureObject_t handle, CU2HIP_LIST parameters, bool *is_resident) {        \
    *value = cu2hip::name<T>(handle, CU2HIP_LIST arguments, is_resident);                                              \
  }                                                                                                                    \
  template <class T, int Type, hipTextureReadMode Mode>                                                                \
  __device__ inline detail::ReadAs<T, Mode> name(const ::texture<T, Type, Mode> &reference, CU2HIP_LIST parameters) {  \
    if (!reference.textureObject) return detail::ReadAs<T, Mode>();                                                    \
    return cu2hip::name<detail::ReadAs<T, Mode>>(reference.textureObject, CU2HIP_LIST arguments);                      \
  }

// A function with its forms that take a level, and two gradients. `read` gets the level as its last argument.
#define CU2HIP_TEXTURES(name, Step, parameters, arguments, gradient_level, read, ...)                                  \
  CU2HIP_TEXTURE(name, parameters, arguments, CU2HIP_LIST read(handle, __VA_ARGS__, 0))                                \
  CU2HIP_TEXTURE(name##Lod, (CU2HIP_LIST parameters, float level), (CU2HIP_LIST arguments, level),                     \
                 CU2HIP_LIST read(handle, __VA_ARGS__, level))                                                         \
  CU2HIP_TEXTURE(name##Grad, (CU2HIP_LIST parameters, Step first, Step second),                                        \
                 (CU2HIP_LIST arguments, first, second), CU2HIP_LIST read(handle, __VA_ARGS__, gradient_level))

#define CU2HIP_FLAT(name, Shape, Step, parameters, arguments, ...)                                                     \
  CU2HIP_TEXTURES(name, Step, parameters, arguments, detail_for(handle, place(first), place(second)),                  \
                  (sample_channels<T, Shape>), __VA_ARGS__)

#define CU2HIP_CUBE(name, parameters, arguments, layer)                                                                \
  CU2HIP_TEXTURES(name, float4, parameters, arguments,                                                                 \
                  cube_detail_for(handle, place(x, y, z), place(first), place(second)), (sample_cube), place(x, y, z), \
                  layer)

namespace cu2hip {

template <class T> __device__ inline T tex2Dgather(hipTextureObject_t handle, float x, float y, int channel = 0) {
  return detail::from_channels<T>(detail::gather_channels(handle, x, y, channel));
}

template <class T>
__device__ inline T tex2Dgather(hipTextureObject_t handle, float x, float y, bool *is_resident, int channel = 0) {
  *is_resident = true;
  return cu2hip::tex2Dgather<T>(handle, x, y, channel);
}

template <class T>
__device__ inline void tex2Dgather(T *value, hipTextureObject_t handle, float x, float y, int channel = 0) {
  *value = cu2hip::tex2Dgather<T>(handle, x, y, channel);
}

template <class T>
__device__ inline void tex2Dgather(T *value, hipTextureObject_t handle, float x, float y, bool *is_resident,
                                   int channel = 0) {
  *value = cu2hip::tex2Dgather<T>(handle, x, y, is_resident, channel);
}

template <class T, int Type, hipTextureReadMode Mode,
          class Four = typename detail::Gathered<detail::ReadAs<T, Mode>>::Type>
__device__ inline Four tex2Dgather(const ::texture<T, Type, Mode> &reference, float x, float y, int channel = 0) {
  return reference.textureObject ? cu2hip::tex2Dgather<Four>(reference.textureObject, x, y, channel) : Four();
}

} // namespace cu2hip

#elif defined(__CUDACC__)

#define CU2HIP_TEXTURE(name, ...) using ::name;
#define CU2HIP_FLAT(name, ...)                                                                                         \
  using ::name;                                                                                                        \
  using ::name##Lod;                                                                                                   \
  using ::name##Grad;
#define CU2HIP_CUBE CU2HIP_FLAT

namespace cu2hip {
using ::tex2Dgather;
}

#endif

#ifdef CU2HIP_TEXTURE
namespace cu2hip {
CU2HIP_TEXTURE(tex1Dfetch, (int x), (x), fetch_channels<T>(handle, x))
CU2HIP_FLAT(tex1D, Image1D, float, (float x), (x), place(x), 0)
CU2HIP_FLAT(tex2D, Image2D, float2, (float x, float y), (x, y), place(x, y), 0)
CU2HIP_FLAT(tex3D, Image3D, float4, (float x, float y, float z), (x, y, z), place(x, y, z), 0)
CU2HIP_FLAT(tex1DLayered, Image1DLayered, float, (float x, int layer), (x, layer), place(x), layer)
CU2HIP_FLAT(tex2DLayered, Image2DLayered, float2, (float x, float y, int layer), (x, y, layer), place(x, y), layer)
CU2HIP_CUBE(texCubemap, (float x, float y, float z), (x, y, z), 0)
CU2HIP_CUBE(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer), layer)
} // namespace cu2hip
#endif

#undef CU2HIP_CUBE
#undef CU2HIP_FLAT
#undef CU2HIP_TEXTURES
#undef CU2HIP_TEXTURE
#undef CU2HIP_LIST

#endif
