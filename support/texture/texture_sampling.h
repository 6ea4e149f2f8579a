// Sends each read of a texture on AMD to the texture unit or to software, as its handle says.
#ifndef CU2HIP_TEXTURE_SAMPLING_H
#define CU2HIP_TEXTURE_SAMPLING_H

#include "texture_filter.h"

#include <type_traits>

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

template <class Scalar, int Count> struct TexelOf {
  static_assert(std::is_arithmetic<Scalar>::value && sizeof(Scalar) <= 4 && Count != 3,
                "a texel has one, two or four channels of at most 32 bits");
  typedef typename std::conditional<
      sizeof(Scalar) == 4, unsigned,
      typename std::conditional<sizeof(Scalar) == 2, unsigned short, unsigned char>::type>::type Channel;
  typedef StoredTexels<Channel, Count> Stored;
  typedef ByteFractions<Count> Bytes;
  static constexpr bool is_float = std::is_floating_point<Scalar>::value;
};
template <class T> struct TexelType : TexelOf<T, 1> {
  typedef float Fractions;
};
template <class Scalar, unsigned Count> struct TexelType<HIP_vector_type<Scalar, Count>> : TexelOf<Scalar, Count> {
  typedef HIP_vector_type<float, Count> Fractions;
};
template <class T> struct TexelType<const T> : TexelType<T> {};

template <class T> __device__ inline T from_channels(Channels texel) {
  typedef typename TexelType<T>::Channel Channel;
  const Channel channels[4] = {(Channel)texel.x, (Channel)texel.y, (Channel)texel.z, (Channel)texel.w};
  typename std::remove_const<T>::type value;
  __builtin_memcpy((void *)&value, channels, sizeof value);
  return value;
}

// On a GPU with a texture unit, software is the rare case, and stays out of line.
template <class T, class Shape>
__device__ inline Channels sample_channels(hipTextureObject_t handle, Place4 at, int layer, float detail) {
#if CU2HIP_HAS_TEXTURE_UNIT
  if (__builtin_expect(!CU2HIP_IS_SOFTWARE(handle), true))
    return Shape{(Image)handle}.sample(Place4{at.x, at.y, Shape::is_layered ? (float)layer : at.z, 0});
#else
  typedef TexelType<T> Type;
  SoftwareImage &image = software_image(handle);
  const bool is_stored = image.commonFormat == Type::Stored::format && (Type::is_float || !image.interpolates);
  if (is_stored || (Type::is_float && image.commonFormat == Type::Bytes::format)) {
    const bool interpolates = Type::is_float && image.interpolates;
    const Footprint all = footprint_of(image, 0, Shape::dimensions, at, layer, image.isNormalized, interpolates);
    return is_stored ? filter_common<typename Type::Stored, Shape::dimensions>(image, all, interpolates)
                     : filter_common<typename Type::Bytes, Shape::dimensions>(image, all, interpolates);
  }
#endif
  return sample_any(handle, Shape::dimensions, at, layer, false, detail);
}

template <class T> __device__ inline Channels fetch_channels(hipTextureObject_t handle, int index) {
#if CU2HIP_HAS_TEXTURE_UNIT
  if (__builtin_expect(!CU2HIP_IS_SOFTWARE(handle), true)) return (Channels)image_load_buffer((Image)handle, index);
#else
  typedef typename TexelType<T>::Stored Stored;
  SoftwareImage &image = software_image(handle);
  if (image.commonFormat == Stored::format)
    return (unsigned)index < (unsigned)image.width
               ? Stored::load(image.levels[0] + (size_t)(unsigned)index * Stored::bytes)
               : Channels{};
#endif
  return fetch_any(handle, index);
}

// The unit's own gather is missing on gfx90a, and the device library moves its coordinates. So this samples the centres
// of the four texels.
__device__ inline Channels gather_channels(hipTextureObject_t handle, float x, float y, int channel) {
#if CU2HIP_HAS_TEXTURE_UNIT
  if (!CU2HIP_IS_SOFTWARE(handle)) {
    const Image2D plane{(Image)handle};
    const bool is_normalized = has_normalized_coordinates(plane.image);
    const float across = is_normalized ? (float)plane.width() : 1, down = is_normalized ? (float)plane.height() : 1;
    const float left = __builtin_floorf(in_256ths(x * across - 0.5f)) + 0.5f;
    const float top = __builtin_floorf(in_256ths(y * down - 0.5f)) + 0.5f;
    Channels results = {};
    for (int result = 0; result < 4; ++result) {
      const int corner = gathered_corner(result);
      const Place4 centre = {(left + (float)(corner & 1)) / across, (top + (float)(corner >> 1)) / down, 0, 0};
      results[result] = plane.sample(centre)[channel & 3];
    }
    return results;
  }
#endif
  return gather_any(handle, Place4{x, y, 0, 0}, channel & 3);
}

// The level at which the longer of two steps is one texel long.
__device__ inline float detail_for(hipTextureObject_t handle, Place4 first, Place4 second) {
  if (!CU2HIP_IS_SOFTWARE(handle)) return 0;
  SoftwareImage &image = software_image(handle);
  const Place4 size = {(float)image.width, (float)image.height, (float)image.depth, 0};
  first *= size, second *= size;
  first *= first, second *= second;
  const float longest = __builtin_fmaxf(first.x + first.y + first.z, second.x + second.y + second.z);
  return 0.5f * __builtin_log2f(__builtin_fmaxf(longest, 1e-30f));
}

__device__ inline int face_towards(Place4 direction) {
  const float x = __builtin_fabsf(direction.x), y = __builtin_fabsf(direction.y), z = __builtin_fabsf(direction.z);
  return z >= x && z >= y ? 4 + (direction.z < 0) : y >= x ? 2 + (direction.y < 0) : direction.x < 0;
}

// A vector in the frame of a face: across it, down it, and towards it.
__device__ inline Place4 on_face(int face, Place4 vector) {
  const float sign = face & 1 ? -1.0f : 1.0f;
  return face < 2   ? Place4{-sign * vector.z, -vector.y, sign * vector.x, 0}
         : face < 4 ? Place4{vector.x, sign * vector.z, sign * vector.y, 0}
                    : Place4{sign * vector.x, -vector.y, sign * vector.z, 0};
}

__device__ inline float cube_detail_for(hipTextureObject_t handle, Place4 direction, Place4 first, Place4 second) {
  const int face = face_towards(direction);
  const Place4 at = on_face(face, direction);
  first = on_face(face, first), second = on_face(face, second);
  const float scale = 0.5f / (at.z * at.z);
  return detail_for(handle, (first * at.z - at * first.z) * scale, (second * at.z - at * second.z) * scale);
}

// Cube maps are always in software.
__device__ inline Channels sample_cube(hipTextureObject_t handle, Place4 direction, int layer, float detail) {
  const int face = face_towards(direction);
  const Place4 at = on_face(face, direction);
  return sample_any(handle, 2, Place4{(at.x / at.z + 1) * 0.5f, (at.y / at.z + 1) * 0.5f, 0, 0},
                    6 * nearest_inside(layer, software_image(handle).depth / 6) + face, true, detail);
}

__device__ inline Place4 place(float x, float y = 0, float z = 0) { return Place4{x, y, z, 0}; }
__device__ inline Place4 place(float2 step) { return place(step.x, step.y); }
__device__ inline Place4 place(float4 step) { return place(step.x, step.y, step.z); }

// What a read of a texture reference gives.
template <class T, hipTextureReadMode Mode>
using ReadAs = typename std::conditional<Mode == hipReadModeNormalizedFloat, typename TexelType<T>::Fractions, T>::type;

template <class T> struct Gathered {
  typedef HIP_vector_type<T, 4> Type;
};
template <class Scalar, unsigned Count> struct Gathered<HIP_vector_type<Scalar, Count>> : Gathered<Scalar> {};

} // namespace detail
} // namespace cu2hip
#endif

#endif
