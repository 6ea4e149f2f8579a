// Reads and writes AMD's images as CUDA does its surfaces: as raw bytes, with a boundary mode.
#ifndef CU2HIP_SURFACE_IMAGE_H
#define CU2HIP_SURFACE_IMAGE_H

#include "bits.h"

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

typedef __attribute__((address_space(4))) unsigned *Image;
typedef int Point2 __attribute__((ext_vector_type(2)));
typedef int Point4 __attribute__((ext_vector_type(4)));
typedef float Texel __attribute__((ext_vector_type(4)));

// AMD's device library has the size queries, which HIP does not declare. HIP's own layered functions pass the layer as
// a mipmap level, so loads and stores go to the library too.
#define CU2HIP_IMAGE_SHAPE(Name, suffix, Point, point, rows, slices)                                                   \
  __device__ int image_width_##suffix(Image) __asm__("__ockl_image_width_" #suffix);                                   \
  __device__ int image_type_##suffix(Image) __asm__("__ockl_image_channel_data_type_" #suffix);                        \
  __device__ Texel image_load_##suffix(Image, Point) __asm__("__ockl_image_load_" #suffix);                            \
  __device__ void image_store_##suffix(Image, Point, Texel) __asm__("__ockl_image_store_" #suffix);                    \
  struct Name {                                                                                                        \
    Image image;                                                                                                       \
    __device__ int width() const { return image_width_##suffix(image); }                                               \
    __device__ int height() const { return rows; }                                                                     \
    __device__ int depth() const { return slices; }                                                                    \
    __device__ int type() const { return image_type_##suffix(image); }                                                 \
    __device__ Texel load(Point4 at) const { return image_load_##suffix(image, at.point); }                            \
    __device__ void store(Point4 at, Texel texel) const { image_store_##suffix(image, at.point, texel); }              \
  };
__device__ int image_height_2D(Image) __asm__("__ockl_image_height_2D");
__device__ int image_height_2Da(Image) __asm__("__ockl_image_height_2Da");
__device__ int image_height_3D(Image) __asm__("__ockl_image_height_3D");
__device__ int image_depth_3D(Image) __asm__("__ockl_image_depth_3D");
__device__ int image_layers_1Da(Image) __asm__("__ockl_image_array_size_1Da");
__device__ int image_layers_2Da(Image) __asm__("__ockl_image_array_size_2Da");
CU2HIP_IMAGE_SHAPE(Image1D, 1D, int, x, 1, 1)
CU2HIP_IMAGE_SHAPE(Image2D, 2D, Point2, xy, image_height_2D(image), 1)
CU2HIP_IMAGE_SHAPE(Image3D, 3D, Point4, xyzw, image_height_3D(image), image_depth_3D(image))
CU2HIP_IMAGE_SHAPE(Image1DLayered, 1Da, Point2, xy, image_layers_1Da(image), 1)
CU2HIP_IMAGE_SHAPE(Image2DLayered, 2Da, Point4, xyzw, image_height_2Da(image), image_layers_2Da(image))
#undef CU2HIP_IMAGE_SHAPE

// The channel types of HSA's image extension that a HIP array can have. The others are 32 bits wide.
enum ChannelType { signed_8 = 8, signed_16 = 9, unsigned_8 = 11, unsigned_16 = 12, float_16 = 14 };

// The hardware holds each channel in 32 bits. These two convert from and to its bytes in memory.
template <class Channel, class Wide, class T> __device__ inline Texel widen_channels(const T &value) {
  Texel texel = {};
  for (unsigned i = 0; i < 4 && i < sizeof(T) / sizeof(Channel); ++i) {
    Channel channel;
    __builtin_memcpy(&channel, (const char *)&value + i * sizeof channel, sizeof channel);
    texel[i] = bit_cast<float>((Wide)channel);
  }
  return texel;
}

template <class Channel, class Wide, class T> __device__ inline void narrow_channels(Texel texel, T &value) {
  for (unsigned i = 0; i < 4 && i < sizeof(T) / sizeof(Channel); ++i) {
    const Channel channel = (Channel)bit_cast<Wide>((float)texel[i]);
    __builtin_memcpy((char *)&value + i * sizeof channel, &channel, sizeof channel);
  }
}

template <class T> __device__ inline Texel to_texel(const T &value, int type) {
  switch (type) {
  case signed_8:
    return widen_channels<signed char, int>(value);
  case unsigned_8:
    return widen_channels<unsigned char, int>(value);
  case signed_16:
    return widen_channels<short, int>(value);
  case unsigned_16:
    return widen_channels<unsigned short, int>(value);
  case float_16:
    return widen_channels<_Float16, float>(value);
  default:
    return widen_channels<int, int>(value);
  }
}

template <class T> __device__ inline void from_texel(Texel texel, int type, T &value) {
  if (type == signed_8 || type == unsigned_8)
    narrow_channels<unsigned char, int>(texel, value);
  else if (type == signed_16 || type == unsigned_16)
    narrow_channels<unsigned short, int>(texel, value);
  else if (type == float_16)
    narrow_channels<_Float16, float>(texel, value);
  else
    narrow_channels<int, int>(texel, value);
}

__device__ inline int nearest_inside(int coordinate, int size) {
  return coordinate < 0 ? 0 : coordinate < size ? coordinate : size - 1;
}

// Finds the texel at byte `x` of a row. Returns false when the mode says that the access is to be dropped.
template <class T, class Shape>
__device__ inline bool find_texel(Shape shape, int x, int y, int z, hipSurfaceBoundaryMode mode, Point4 &at) {
  const int column = x < 0 ? -1 : x / (int)sizeof(T);
  at = Point4{nearest_inside(column, shape.width()), nearest_inside(y, shape.height()),
              nearest_inside(z, shape.depth()), 0};
  if (mode == hipBoundaryModeClamp || (at.x == column && at.y == y && at.z == z)) return true;
  if (mode == hipBoundaryModeTrap) trap();
  return false;
}

template <class T, class Shape>
__device__ inline T read_surface(Shape shape, hipSurfaceBoundaryMode mode, int x, int y = 0, int z = 0) {
  T value = T();
  Point4 at;
  if (find_texel<T>(shape, x, y, z, mode, at)) from_texel(shape.load(at), shape.type(), value);
  return value;
}

template <class T, class Shape>
__device__ inline void write_surface(const T &value, Shape shape, hipSurfaceBoundaryMode mode, int x, int y = 0,
                                     int z = 0) {
  Point4 at;
  if (find_texel<T>(shape, x, y, z, mode, at)) shape.store(at, to_texel(value, shape.type()));
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
