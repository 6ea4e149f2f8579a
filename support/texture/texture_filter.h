// Addressing and filtering in software, by the formulas of CUDA's programming guide.
#ifndef CU2HIP_TEXTURE_FILTER_H
#define CU2HIP_TEXTURE_FILTER_H

#include "texture_unit.h"

#if defined(__HIP__)
namespace cu2hip {
namespace detail {

// Weights have eight bits after the point.
__device__ inline float in_256ths(float value) { return __builtin_rintf(value * 256) * (1.0f / 256); }

__device__ inline float within(float value, float lowest, float highest) {
  return __builtin_fminf(__builtin_fmaxf(value, lowest), highest);
}

__device__ inline float fraction_of(float value) {
  return __builtin_fminf(value - __builtin_floorf(value), 0.99999994f);
}

// The two texels around a coordinate. Both indices are always inside the image.
struct Neighbours {
  int first, step;
  unsigned borders; // A bit for each of the two that lies outside.
  float weight;     // Of the second.

  // These only compute, since a choice between two fields would put the struct in scratch memory.
  __device__ int index(int side) const { return first + (side ? step : 0); }
  __device__ unsigned is_border(int side) const { return borders >> side & 1; }
  __device__ float share(int side) const { return side ? weight : 1 - weight; }
};

__device__ inline Neighbours only_texel(int index) { return Neighbours{index, 0, 0, 0}; }

__device__ inline Neighbours neighbours_of(float at, int size, int mode, bool is_normalized, bool interpolates) {
  const bool repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
  const float period = mode == hipAddressModeMirror ? 2.0f : 1.0f,
              frequency = mode == hipAddressModeMirror ? 0.5f : 1.0f;
  if (at != at) at = 0;
  if (repeats) at = period * fraction_of(at * frequency);
  at = within(at * (is_normalized ? (float)size : 1.0f), -1, 2 * (float)size);
  if (interpolates) at = in_256ths(at - 0.5f);
  const float below = __builtin_floorf(at);
  int first = (int)below, second = first + 1;
  if (mode == hipAddressModeWrap) first += first < 0 ? size : 0, second -= second >= size ? size : 0;
  if (mode == hipAddressModeMirror)
    first = first < size ? first : 2 * size - 1 - first, second = second < size ? second : 2 * size - 1 - second;
  const unsigned borders = mode != hipAddressModeBorder
                               ? 0
                               : ((unsigned)first >= (unsigned)size) + 2U * ((unsigned)second >= (unsigned)size);
  first = nearest_inside(first, size);
  return Neighbours{first, nearest_inside(second, size) - first, borders, interpolates ? at - below : 0};
}

// The texels of one level that a sample reads. Each bit of a corner's number picks the second neighbour on one axis.
struct Footprint {
  Neighbours x, y, z;
  const char *memory;
  unsigned pitch;
  int height;

  __device__ Point4 point(int corner) const {
    return Point4{x.index(corner & 1), y.index(corner >> 1 & 1), z.index(corner >> 2), 0};
  }
  __device__ const char *address(int corner, unsigned texel_bytes) const {
    const Point4 at = point(corner);
    return memory + ((size_t)(unsigned)at.z * (unsigned)height + (unsigned)at.y) * pitch +
           (size_t)(unsigned)at.x * texel_bytes;
  }
  __device__ bool is_border(int corner) const {
    return x.is_border(corner & 1) | y.is_border(corner >> 1 & 1) | z.is_border(corner >> 2);
  }
  __device__ float weight(int corner) const {
    return x.share(corner & 1) * y.share(corner >> 1 & 1) * z.share(corner >> 2);
  }
};

__device__ inline int side_at(int side, int level) { return level && side >> level == 0 ? 1 : side >> level; }

// With fewer than three dimensions, `layer` stands for the third coordinate.
__device__ inline Footprint footprint_of(SoftwareImage &image, int level, int dimensions, Place4 at, int layer,
                                         bool is_normalized, bool interpolates) {
  const int width = side_at(image.width, level), height = side_at(image.height, level);
  const int depth = level && !image.isLayered ? side_at(image.depth, level) : image.depth;
  return Footprint{neighbours_of(at.x, width, image.addressMode[0], is_normalized, interpolates),
                   dimensions > 1 ? neighbours_of(at.y, height, image.addressMode[1], is_normalized, interpolates)
                                  : only_texel(0),
                   dimensions > 2 ? neighbours_of(at.z, depth, image.addressMode[2], is_normalized, interpolates)
                                  : only_texel(layer ? nearest_inside(layer, depth) : 0),
                   image.levels[level],
                   level ? (unsigned)(width * image.channels * image.channelBytes) : image.pitch,
                   height};
}

__device__ inline Channels border_of(SoftwareImage &image) {
  return Channels{image.border[0], image.border[1], image.border[2], image.border[3]};
}

// The rounded quotient, without a division.
__device__ inline float as_fraction(float value, float largest, float reciprocal) {
  const float guess = value * reciprocal;
  return __builtin_fmaf(__builtin_fmaf(-guess, largest, value), reciprocal, guess);
}

template <class Channel, int Count> __device__ inline Channels load_channels(const char *address) {
  Channel stored[4] = {};
  __builtin_memcpy(stored, __builtin_assume_aligned(address, Count * sizeof(Channel)), Count * sizeof(Channel));
  return Channels{stored[0], stored[1], stored[2], stored[3]};
}

// The two common formats, which a kernel reads in line.
template <class Channel, int Count> struct StoredTexels {
  enum { format = CU2HIP_STORED_FORMAT(Count, sizeof(Channel)), bytes = Count * sizeof(Channel) };
  static __device__ Channels load(const char *address) { return load_channels<Channel, Count>(address); }
};

template <int Count> struct ByteFractions {
  enum { format = CU2HIP_BYTE_FRACTIONS(Count), bytes = Count };
  static __device__ Channels load(const char *address) {
    Channels texel = load_channels<unsigned char, Count>(address);
    for (int index = 0; index < Count; ++index)
      texel[index] = bit_cast<unsigned>(as_fraction((float)texel[index], 255, 1.0f / 255));
    return texel;
  }
};

template <class Texels>
__device__ inline Channels common_texel(SoftwareImage &image, const Footprint &all, int corner) {
  const Channels texel = Texels::load(all.address(corner, Texels::bytes));
  return all.is_border(corner) ? border_of(image) : texel;
}

template <class Texels, int Dimensions>
__device__ inline Channels filter_common(SoftwareImage &image, const Footprint &all, bool interpolates) {
  if (!interpolates) return common_texel<Texels>(image, all, 0);
  Texel sum = {};
#pragma unroll
  for (int corner = 0; corner < 1 << Dimensions; ++corner) {
    // A texel without weight may hold anything, such as an infinity.
    const Texel texel = (Texel)common_texel<Texels>(image, all, corner);
    const float weight = all.weight(corner);
    sum = weight != 0 ? sum + weight * texel : sum;
  }
  return (Channels)sum;
}

__device__ inline Channels load_stored(SoftwareImage &image, const char *address) {
  const int bytes = image.channels * image.channelBytes;
  const Channels words = bytes == 16  ? load_channels<unsigned, 4>(address)
                         : bytes == 8 ? load_channels<unsigned, 2>(address)
                         : bytes == 4 ? load_channels<unsigned, 1>(address)
                         : bytes == 2 ? load_channels<unsigned short, 1>(address)
                                      : load_channels<unsigned char, 1>(address);
  return widened(words, image.channelBytes, image.kind == hipChannelFormatKindSigned,
                 image.kind == hipChannelFormatKindFloat);
}

// From memory, or through the texture unit.
__device__ inline Channels load_texel(SoftwareImage &image, const Footprint &all, int corner) {
#if CU2HIP_HAS_TEXTURE_UNIT
  if (const Image texels = (Image)image.texels) {
    const Point4 at = all.point(corner) + Point4{0, 0, image.firstLayer, 0};
    if (image.dimensions == 3) return Image3D{texels}.load(at);
    if (image.dimensions == 2) return image.isLayered ? Image2DLayered{texels}.load(at) : Image2D{texels}.load(at);
    return image.isLayered ? Image1DLayered{texels}.load(at) : Image1D{texels}.load(at);
  }
#endif
  return load_stored(image, all.address(corner, (unsigned)(image.channels * image.channelBytes)));
}

__device__ inline float from_srgb(float value) {
  return value <= 0.04045f ? value * (1 / 12.92f)
                           : __builtin_exp2f(2.4f * __builtin_log2f((value + 0.055f) * (1 / 1.055f)));
}

__device__ inline Channels any_texel(SoftwareImage &image, const Footprint &all, int corner) {
  if (all.is_border(corner)) return border_of(image);
  const Channels stored = load_texel(image, all, corner);
  if (!image.readsFractions) return stored;
  const float largest = (float)((1 << (8 * image.channelBytes - (image.kind == hipChannelFormatKindSigned))) - 1);
  Texel texel;
  for (int index = 0; index < 4; ++index) {
    texel[index] = __builtin_fmaxf(as_fraction((float)(int)stored[index], largest, 1 / largest), -1);
    if (image.isSrgb && index < 3 && texel[index] < 1) texel[index] = from_srgb(texel[index]);
  }
  return (Channels)texel;
}

// These three serve every format. Each is one call, which keeps kernels with many reads small.
__attribute__((noinline, pure)) __device__ inline Channels sample_any(const void *handle, int dimensions, Place4 at,
                                                                      int layer, bool is_cube, float detail) {
  SoftwareImage &image = software_image(handle);
  detail = within(within(detail + image.levelBias, image.lowestLevel, image.highestLevel), 0, (float)image.lastLevel);
  detail = image.interpolatesLevels ? in_256ths(detail) : __builtin_floorf(detail + 0.5f);
  const int finer = nearest_inside((int)detail, image.lastLevel + 1);
  const float coarser_share = finer < image.lastLevel ? detail - (float)finer : 0;
  const int corners = image.interpolates ? 1 << dimensions : 1;
  Texel sum = {};
#pragma nounroll
  for (int level = finer; level <= finer + (coarser_share > 0); ++level) {
    const Footprint all =
        footprint_of(image, level, dimensions, at, layer, is_cube || image.isNormalized, image.interpolates);
#pragma nounroll
    for (int corner = 0; corner < corners; ++corner) {
      const float weight = all.weight(corner) * (level == finer ? 1 - coarser_share : coarser_share);
      if (weight == 0) continue;
      const Channels texel = any_texel(image, all, corner);
      if (weight == 1) return texel;
      sum += weight * (Texel)texel;
    }
  }
  return (Channels)sum;
}

__attribute__((noinline, pure)) __device__ inline Channels fetch_any(const void *handle, int index) {
  SoftwareImage &image = software_image(handle);
  if ((unsigned)index >= (unsigned)image.width) return Channels{};
  return any_texel(image, Footprint{only_texel(index), only_texel(0), only_texel(0), image.levels[0], 0, 1}, 0);
}

// The results go round the four texels, from the first of the second row.
__device__ inline int gathered_corner(int result) { return result < 2 ? result + 2 : 3 - result; }

__attribute__((noinline, pure)) __device__ inline Channels gather_any(const void *handle, Place4 at, int channel) {
  SoftwareImage &image = software_image(handle);
  const Footprint all = footprint_of(image, 0, 2, at, 0, image.isNormalized, true);
  Channels results = {};
#pragma nounroll
  for (int result = 0; result < 4; ++result) results[result] = any_texel(image, all, gathered_corner(result))[channel];
  return results;
}

} // namespace detail
} // namespace cu2hip
#endif

#endif
