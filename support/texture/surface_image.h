// Reads and writes an image on AMD as CUDA does a surface: as raw bytes, with a boundary mode.
#ifndef CU2HIP_SURFACE_IMAGE_H
#define CU2HIP_SURFACE_IMAGE_H

#include "texture_unit.h"

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

// The channel types and orders of HSA's image extension that a HIP array can have. Other types are 32 bits wide.
enum ChannelType { signed_8 = 8, signed_16 = 9, unsigned_8 = 11, unsigned_16 = 12, float_16 = 14 };
enum ChannelOrder { one_channel = 1, two_channels = 3 };

__device__ inline unsigned channel_bytes(int type) {
  return type == signed_8 || type == unsigned_8                         ? 1
         : type == signed_16 || type == unsigned_16 || type == float_16 ? 2
                                                                        : 4;
}

template <class Shape> __device__ inline unsigned texel_bytes(Shape shape) {
  return channel_bytes(shape.type()) * (shape.order() == one_channel ? 1 : shape.order() == two_channels ? 2 : 4);
}

// Up to 16 bytes of a row.
typedef unsigned __int128 RowBytes;

// The hardware holds each channel in 32 bits. These two convert from and to its bytes in memory.
__device__ inline Channels to_texel(RowBytes bytes, int type) {
  return widened(bit_cast<Channels>(bytes), (int)channel_bytes(type), type == signed_8 || type == signed_16,
                 type == float_16);
}

__device__ inline RowBytes from_texel(Channels texel, int type) {
  if (type == float_16)
    for (int index = 0; index < 4; ++index)
      texel[index] = bit_cast<unsigned short>((_Float16)bit_cast<float>((unsigned)texel[index]));
  if (channel_bytes(type) == 1) return (texel.x & 255) | (texel.y & 255) << 8 | (texel.z & 255) << 16 | texel.w << 24;
  if (channel_bytes(type) == 2)
    texel = Channels{(texel.x & 65535) | texel.y << 16, (texel.z & 65535) | texel.w << 16, 0, 0};
  return bit_cast<RowBytes>(texel);
}

// Moves `at`, whose x counts bytes, to the nearest place for a T. False when the mode drops the access.
template <class T>
__device__ inline bool find_place(Point4 &at, unsigned row_bytes, int height, int depth, hipSurfaceBoundaryMode mode) {
  static_assert(sizeof(T) <= 16 && (sizeof(T) & (sizeof(T) - 1)) == 0, "a surface moves 1, 2, 4, 8 or 16 bytes");
  const int columns = (int)(row_bytes / sizeof(T)), column = at.x < 0 ? -1 : at.x / (int)sizeof(T);
  const Point4 inside = {nearest_inside(column, columns), nearest_inside(at.y, height), nearest_inside(at.z, depth), 0};
  const bool is_inside = columns > 0 && inside.x == column && inside.y == at.y && inside.z == at.z;
  at = Point4{inside.x * (int)sizeof(T), inside.y, inside.z, 0};
  if (!is_inside && mode == hipBoundaryModeTrap) trap();
  return is_inside || (mode == hipBoundaryModeClamp && columns > 0);
}

// Null when the mode drops the access.
template <class T> __device__ inline void *address_in(SoftwareImage &image, Point4 at, hipSurfaceBoundaryMode mode) {
  if (!find_place<T>(at, image.pitch, image.height, image.depth, mode)) return nullptr;
  const size_t row = (size_t)(unsigned)at.z * (unsigned)image.height + (unsigned)at.y;
  return __builtin_assume_aligned(image.levels[0] + row * image.pitch + (unsigned)at.x, sizeof(T));
}

// A value may be part of a texel, or span several.
template <class T, class Shape>
__device__ inline void read_texels(T &value, Shape shape, Point4 at, hipSurfaceBoundaryMode mode) {
  const unsigned size = texel_bytes(shape);
  if (!find_place<T>(at, (unsigned)shape.width() * size, shape.height(), shape.depth(), mode)) return;
  const int first = at.x >> __builtin_ctz(size);
  RowBytes bytes = from_texel(shape.load(Point4{first, at.y, at.z, 0}), shape.type());
  if (size > sizeof(T)) bytes >>= 8 * ((unsigned)at.x & (size - 1));
#pragma nounroll
  for (unsigned next = 1; next * size < sizeof(T); ++next)
    bytes = (bytes & (((RowBytes)1 << 8 * next * size) - 1)) |
            from_texel(shape.load(Point4{first + (int)next, at.y, at.z, 0}), shape.type()) << 8 * next * size;
  __builtin_memcpy((void *)&value, &bytes, sizeof value);
}

template <class T, class Shape>
__device__ inline void write_texels(const T &value, Shape shape, Point4 at, hipSurfaceBoundaryMode mode) {
  const unsigned size = texel_bytes(shape);
  // The unit stores whole texels, and another thread may be writing the rest of this one.
  if (size > sizeof(T)) trap();
  if (!find_place<T>(at, (unsigned)shape.width() * size, shape.height(), shape.depth(), mode)) return;
  RowBytes bytes = 0;
  __builtin_memcpy(&bytes, (const void *)&value, sizeof value);
  const int first = at.x >> __builtin_ctz(size);
#pragma nounroll
  for (unsigned next = 0; next * size < sizeof(T); ++next)
    shape.store(Point4{first + (int)next, at.y, at.z, 0}, to_texel(bytes >> 8 * next * size, shape.type()));
}

template <class T, class Shape>
__device__ inline T read_surface(hipSurfaceObject_t handle, hipSurfaceBoundaryMode mode, int x, int y, int z) {
  T value = T();
#if CU2HIP_HAS_TEXTURE_UNIT
  if (!CU2HIP_IS_SOFTWARE(handle)) return read_texels(value, Shape{(Image)handle}, Point4{x, y, z, 0}, mode), value;
#endif
  if (const void *const address = address_in<T>(software_image(handle), Point4{x, y, z, 0}, mode))
    __builtin_memcpy((void *)&value, address, sizeof value);
  return value;
}

template <class Shape, class T>
__device__ inline void write_surface(const T &value, hipSurfaceObject_t handle, hipSurfaceBoundaryMode mode, int x,
                                     int y, int z) {
#if CU2HIP_HAS_TEXTURE_UNIT
  if (!CU2HIP_IS_SOFTWARE(handle)) return write_texels(value, Shape{(Image)handle}, Point4{x, y, z, 0}, mode);
#endif
  if (void *const address = address_in<T>(software_image(handle), Point4{x, y, z, 0}, mode))
    __builtin_memcpy(address, (const void *)&value, sizeof value);
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
