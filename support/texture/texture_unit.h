// AMD's texture unit, through the device library. HIP's own functions do not compile for a GPU that has none, and
// several pass the wrong layer or channel.
#ifndef CU2HIP_TEXTURE_UNIT_H
#define CU2HIP_TEXTURE_UNIT_H

#include "software_image.h"

#if defined(__HIP__)

#include "bits.h"

#if (defined(__HIP_NO_IMAGE_SUPPORT) && __HIP_NO_IMAGE_SUPPORT) || defined(__gfx950__)
#define CU2HIP_HAS_TEXTURE_UNIT 0
#else
#define CU2HIP_HAS_TEXTURE_UNIT 1
#endif

namespace cu2hip {
namespace detail {

typedef __attribute__((address_space(4))) unsigned *Image;
typedef int Point2 __attribute__((ext_vector_type(2)));
typedef int Point4 __attribute__((ext_vector_type(4)));
typedef float Place2 __attribute__((ext_vector_type(2)));
typedef float Place4 __attribute__((ext_vector_type(4)));
typedef float Texel __attribute__((ext_vector_type(4)));
// A texel's channels, each an integer or the bits of a float.
typedef unsigned Channels __attribute__((ext_vector_type(4)));

#define CU2HIP_IMAGE_SHAPE(Name, suffix, axes, hasLayers, Point, Place, part, rows, slices)                            \
  __device__ int image_width_##suffix(Image) __asm__("__ockl_image_width_" #suffix);                                   \
  __device__ int image_type_##suffix(Image) __asm__("__ockl_image_channel_data_type_" #suffix);                        \
  __device__ int image_order_##suffix(Image) __asm__("__ockl_image_channel_order_" #suffix);                           \
  __device__ Texel image_load_##suffix(Image, Point) __asm__("__ockl_image_load_" #suffix);                            \
  __device__ void image_store_##suffix(Image, Point, Texel) __asm__("__ockl_image_store_" #suffix);                    \
  __device__ Texel image_sample_##suffix(Image, Image, Place) __asm__("__ockl_image_sample_" #suffix);                 \
  struct Name {                                                                                                        \
    enum { dimensions = axes, is_layered = hasLayers };                                                                \
    Image image;                                                                                                       \
    __device__ int width() const { return image_width_##suffix(image); }                                               \
    __device__ int height() const { return rows; }                                                                     \
    __device__ int depth() const { return slices; }                                                                    \
    __device__ int type() const { return image_type_##suffix(image); }                                                 \
    __device__ int order() const { return image_order_##suffix(image); }                                               \
    __device__ Channels load(Point4 at) const { return (Channels)image_load_##suffix(image, at.part); }                \
    __device__ void store(Point4 at, Channels texel) const { image_store_##suffix(image, at.part, (Texel)texel); }     \
    __device__ Channels sample(Place4 at) const {                                                                      \
      return (Channels)image_sample_##suffix(image, image + HIP_SAMPLER_OBJECT_OFFSET_DWORD, at.part);                 \
    }                                                                                                                  \
  };
__device__ int image_height_2D(Image) __asm__("__ockl_image_height_2D");
__device__ int image_height_2Da(Image) __asm__("__ockl_image_height_2Da");
__device__ int image_height_3D(Image) __asm__("__ockl_image_height_3D");
__device__ int image_depth_3D(Image) __asm__("__ockl_image_depth_3D");
__device__ int image_layers_1Da(Image) __asm__("__ockl_image_array_size_1Da");
__device__ int image_layers_2Da(Image) __asm__("__ockl_image_array_size_2Da");
__device__ Texel image_load_buffer(Image, int) __asm__("__ockl_image_load_1Db");
// Each takes x, y and then the slice or layer, whichever of them it has.
CU2HIP_IMAGE_SHAPE(Image1D, 1D, 1, false, int, float, x, 1, 1)
CU2HIP_IMAGE_SHAPE(Image2D, 2D, 2, false, Point2, Place2, xy, image_height_2D(image), 1)
CU2HIP_IMAGE_SHAPE(Image3D, 3D, 3, false, Point4, Place4, xyzw, image_height_3D(image), image_depth_3D(image))
CU2HIP_IMAGE_SHAPE(Image1DLayered, 1Da, 1, true, Point2, Place2, xz, 1, image_layers_1Da(image))
CU2HIP_IMAGE_SHAPE(Image2DLayered, 2Da, 2, true, Point4, Place4, xyzw, image_height_2Da(image), image_layers_2Da(image))
#undef CU2HIP_IMAGE_SHAPE

// A sampler's bit 15 is FORCE_UNNORMALIZED, in every generation.
__device__ inline bool has_normalized_coordinates(Image image) {
  return (image[HIP_SAMPLER_OBJECT_OFFSET_DWORD] & 0x8000) == 0;
}

// The constant address space lets a wave share one load of each field, and move it out of loops.
typedef const __attribute__((address_space(4))) cu2hipImage SoftwareImage;

__device__ inline SoftwareImage &software_image(const void *handle) {
  return *CU2HIP_SOFTWARE_OBJECT(SoftwareImage, handle);
}

// Gives each channel of a stored texel 32 bits, as the unit does.
__device__ inline Channels widened(Channels words, int channel_bytes, bool is_signed, bool is_float) {
  if (channel_bytes == 4) return words;
  const int spare = 32 - 8 * channel_bytes;
  const Channels high = spare == 16 ? words.xxyy << Channels{16, 0, 16, 0} : words.xxxx << Channels{24, 16, 8, 0};
  if (is_signed) return (Channels)((Point4)high >> spare);
  Channels texel = high >> (unsigned)spare;
  if (is_float)
    for (int index = 0; index < 4; ++index)
      texel[index] = bit_cast<unsigned>((float)bit_cast<_Float16>((unsigned short)texel[index]));
  return texel;
}

__device__ inline int nearest_inside(int coordinate, int size) {
  const int below = coordinate < size - 1 ? coordinate : size - 1;
  return below > 0 ? below : 0;
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
