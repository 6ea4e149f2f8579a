// The texture unit, for images with one level of detail. assets/device_images.h sends the device library's calls here.
#include "emulator/runtime/device/image.h"

#include "emulator/runtime/abi.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace cu2hip {
namespace {

/// Each channel has 32 bits: an integer, or a float.
using Texel = std::array<uint32_t, 4>;
using Point = std::array<int64_t, 3>;

/// Interpolation has eight bits after the point.
constexpr float weightSteps = 256;

float floatIn(uint64_t bits) { return __builtin_bit_cast(float, static_cast<uint32_t>(bits)); }
uint32_t bitsIn(float value) { return __builtin_bit_cast(uint32_t, value); }

/// Null outside the image.
char *texelAt(const Image &image, const Point &at) {
  for (unsigned axis = 0; axis < 3; ++axis)
    if (at[axis] < 0 || at[axis] >= image.size[axis]) return nullptr;
  return image.memory + (at[2] * image.size[1] + at[1]) * image.rowPitch + at[0] * image.channels * image.channelBytes;
}

uint32_t widened(const Image &image, const char *channel) {
  uint32_t bits = 0;
  memcpy(&bits, channel, image.channelBytes);
  if (image.channelBytes == 4) return bits;
  if (image.number == Image::Number::Float) return bitsIn(__builtin_bit_cast(_Float16, static_cast<uint16_t>(bits)));
  const bool isSigned = image.number == Image::Number::Signed;
  const unsigned width = 8 * image.channelBytes;
  const auto value = static_cast<int32_t>(bits - (isSigned ? bits >> (width - 1) << width : 0));
  if (!image.scalesToOne) return value;
  return bitsIn(std::max(static_cast<float>(value) / static_cast<float>((1 << (width - isSigned)) - 1), -1.0F));
}

Texel loadTexel(const Image &image, const Point &at) {
  Texel texel{};
  if (const char *const bytes = texelAt(image, at))
    for (size_t channel = 0; channel < image.channels; ++channel)
      texel[channel] = widened(image, bytes + channel * image.channelBytes);
  for (size_t channel = 0; image.isSrgb && channel < 3; ++channel) {
    const double encoded = floatIn(texel[channel]);
    texel[channel] =
        bitsIn(static_cast<float>(encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4)));
  }
  return texel;
}

/// The texel that stands in for one that may lie past an edge.
int64_t inside(const Image &image, unsigned axis, int64_t index) {
  const int64_t size = image.size[axis];
  const Image::Edge edge = image.edges[axis];
  if (edge == Image::Edge::Border) return index;
  if (edge == Image::Edge::Clamp || !image.hasNormalizedCoordinates) return std::clamp<int64_t>(index, 0, size - 1);
  const int64_t period = edge == Image::Edge::Wrap ? size : 2 * size, phase = (index % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

/// The two texels around a coordinate, and the second one's share.
struct Neighbours {
  int64_t index[2];
  float weight;
};

Neighbours neighboursOf(const Image &image, unsigned axis, float coordinate, bool interpolates) {
  constexpr float farthest = 0x1p40F;
  if (image.hasNormalizedCoordinates) coordinate *= static_cast<float>(image.size[axis]);
  coordinate = std::fmin(std::fmax(std::isnan(coordinate) ? 0 : coordinate, -farthest), farthest);
  if (interpolates) coordinate = std::nearbyint((coordinate - 0.5F) * weightSteps) / weightSteps;
  const float below = std::floor(coordinate);
  const auto index = static_cast<int64_t>(below);
  return {{inside(image, axis, index), inside(image, axis, index + 1)}, coordinate - below};
}

Texel sampleTexel(const Image &image, unsigned dimensions, const std::array<float, 3> &coordinates) {
  const float layer = std::fmin(std::fmax(std::nearbyint(coordinates[2]), 0.0F), static_cast<float>(image.size[2] - 1));
  Neighbours around[3] = {{}, {}, {{static_cast<int64_t>(layer)}, 0}};
  for (unsigned axis = 0; axis < dimensions; ++axis)
    around[axis] = neighboursOf(image, axis, coordinates[axis], image.interpolates);
  if (!image.interpolates) return loadTexel(image, {around[0].index[0], around[1].index[0], around[2].index[0]});

  std::array<float, 4> sum{};
  for (unsigned corner = 0; corner < 1U << dimensions; ++corner) {
    Point at{};
    float weight = 1;
    for (unsigned axis = 0; axis < 3; ++axis) {
      const unsigned side = corner >> axis & 1;
      at[axis] = around[axis].index[side];
      weight *= side ? around[axis].weight : 1 - around[axis].weight;
    }
    if (weight == 0) continue;
    const Texel texel = loadTexel(image, at);
    for (unsigned channel = 0; channel < image.channels; ++channel) sum[channel] += weight * floatIn(texel[channel]);
  }
  return __builtin_bit_cast(Texel, sum);
}

/// As HSA's image extension numbers them.
uint64_t channelTypeOf(const Image &image) {
  if (image.number == Image::Number::Float) return image.channelBytes == 2 ? 14 : 15;
  const bool isSigned = image.number == Image::Number::Signed;
  return (image.scalesToOne ? (isSigned ? 0 : 2) : (isSigned ? 8 : 11)) + image.channelBytes / 2;
}

} // namespace

extern "C" {

using Site = const abi::Site *;

void cu2hip_op_image_load(Site, const Image *image, int32_t x, int32_t y, int32_t z, Texel *result) {
  *result = loadTexel(*image, {x, y, z});
}

void cu2hip_op_image_store(Site, const Image *image, int32_t x, int32_t y, int32_t z, const Texel *texel) {
  char *const bytes = texelAt(*image, {x, y, z});
  for (size_t channel = 0; bytes && channel < image->channels; ++channel) {
    uint32_t bits = (*texel)[channel];
    if (image->number == Image::Number::Float && image->channelBytes == 2)
      bits = __builtin_bit_cast(uint16_t, static_cast<_Float16>(floatIn(bits)));
    memcpy(bytes + channel * image->channelBytes, &bits, image->channelBytes);
  }
}

/// With fewer than three dimensions, `z` is the layer.
void cu2hip_op_image_sample(Site, const Image *image, uint32_t dimensions, uint64_t x, uint64_t y, uint64_t z,
                            Texel *result) {
  *result = sampleTexel(*image, dimensions, {floatIn(x), floatIn(y), floatIn(z)});
}

/// One channel of the four texels that interpolation would use, from the first column of the second row on.
void cu2hip_op_image_gather(Site, const Image *image, uint32_t channel, uint64_t x, uint64_t y, Texel *result) {
  const Neighbours across = neighboursOf(*image, 0, floatIn(x), true), down = neighboursOf(*image, 1, floatIn(y), true);
  const auto at = [&](int column, int row) {
    return loadTexel(*image, {across.index[column], down.index[row], 0})[channel];
  };
  *result = {at(0, 1), at(1, 1), at(1, 0), at(0, 0)};
}

uint64_t cu2hip_op_image_size(Site, const Image *image, uint32_t axis) { return image->size[axis]; }
uint64_t cu2hip_op_image_type(Site, const Image *image) { return channelTypeOf(*image); }
uint64_t cu2hip_op_image_order(Site, const Image *image) { return image->channels == 4 ? 8 : 2 * image->channels - 1; }
}

} // namespace cu2hip
