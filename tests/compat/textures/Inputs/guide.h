// A texture as the appendix "Texture Fetching" of CUDA's programming guide defines it, in double precision.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

using Four = std::array<double, 4>;
using Three = std::array<double, 3>;

struct Level {
  int size[3];
  std::vector<unsigned char> bytes;
};

struct Guide {
  cudaChannelFormatDesc format;
  cudaTextureDesc mode;
  int dimensions;
  std::vector<Level> levels;

  int channels() const { return 1 + (format.y > 0) + 2 * (format.z > 0); }
  bool givesFractions() const {
    return mode.readMode == cudaReadModeNormalizedFloat && format.f != cudaChannelFormatKindFloat && format.x < 32;
  }
  bool givesFloats() const { return format.f == cudaChannelFormatKindFloat || givesFractions(); }

  double decode(const unsigned char *stored, int channel) const {
    unsigned bits = 0;
    memcpy(&bits, stored, format.x / 8);
    if (format.f == cudaChannelFormatKindFloat && format.x == 32) return *reinterpret_cast<const float *>(stored);
    if (format.f == cudaChannelFormatKindFloat)
      return (bits >> 15 ? -1 : 1) * std::ldexp(1 + (bits & 1023) / 1024.0, int(bits >> 10 & 31) - 15);
    const bool isSigned = format.f == cudaChannelFormatKindSigned;
    const double value = isSigned && bits >> (format.x - 1) ? bits - std::ldexp(1, format.x) : bits;
    if (!givesFractions()) return value;
    const double fraction = std::max(value / (std::ldexp(1, format.x - isSigned) - 1), -1.0);
    if (!mode.sRGB || isSigned || format.x != 8 || channel == 3) return fraction;
    return fraction <= 0.04045 ? fraction / 12.92 : std::pow((fraction + 0.055) / 1.055, 2.4);
  }

  cudaTextureAddressMode edge(int axis) const {
    const cudaTextureAddressMode given = mode.addressMode[axis];
    return mode.normalizedCoords || given == cudaAddressModeBorder ? given : cudaAddressModeClamp;
  }

  Four texel(const Level &level, std::array<int, 3> at) const {
    Four result{};
    for (int axis = 0; axis < 3; ++axis) {
      const int size = level.size[axis];
      if (axis < dimensions && edge(axis) == cudaAddressModeWrap) at[axis] = (at[axis] + size) % size;
      if (axis < dimensions && edge(axis) == cudaAddressModeBorder && (at[axis] < 0 || at[axis] >= size)) {
        for (int channel = 0; channel < 4; ++channel)
          result[channel] = givesFloats() ? double(mode.borderColor[channel]) : integerBorder(channel);
        return result;
      }
      at[axis] = std::min(std::max(at[axis], 0), size - 1);
    }
    const size_t index = (size_t(at[2]) * level.size[1] + at[1]) * level.size[0] + at[0];
    for (int channel = 0; channel < channels(); ++channel)
      result[channel] = decode(&level.bytes[(index * channels() + channel) * format.x / 8], channel);
    return result;
  }

  double integerBorder(int channel) const {
    int value;
    memcpy(&value, &mode.borderColor[channel], sizeof value);
    return value;
  }

  double inTexels(const Level &level, int axis, double at) const {
    if (!mode.normalizedCoords) return at;
    const double whole = std::floor(at);
    if (edge(axis) == cudaAddressModeWrap) at -= whole;
    if (edge(axis) == cudaAddressModeMirror) at = int(whole) % 2 == 0 ? at - whole : 1 - (at - whole);
    return at * level.size[axis];
  }

  Four filter(const Level &level, Three at, int layer) const {
    const bool isLinear = mode.filterMode == cudaFilterModeLinear;
    Four sum{};
    for (int corner = 0; corner < (isLinear ? 1 << dimensions : 1); ++corner) {
      std::array<int, 3> index{{0, 0, layer}};
      double weight = 1;
      for (int axis = 0; axis < dimensions; ++axis) {
        const double x = inTexels(level, axis, at[axis]) - (isLinear ? 0.5 : 0);
        const double alpha = std::round((x - std::floor(x)) * 256) / 256;
        index[axis] = int(std::floor(x)) + (corner >> axis & 1);
        if (isLinear) weight *= corner >> axis & 1 ? alpha : 1 - alpha;
      }
      const Four value = texel(level, index);
      for (int channel = 0; channel < 4; ++channel) sum[channel] += weight * value[channel];
    }
    return sum;
  }

  Four sample(Three at, int layer, double detail) const {
    detail = std::min<double>(std::max<double>(detail + mode.mipmapLevelBias, mode.minMipmapLevelClamp),
                              mode.maxMipmapLevelClamp);
    detail = std::min(std::max(detail, 0.0), levels.size() - 1.0);
    detail = mode.mipmapFilterMode == cudaFilterModeLinear ? std::round(detail * 256) / 256 : std::round(detail);
    const Four finer = filter(levels[size_t(detail)], at, layer);
    const Four coarser = filter(levels[size_t(std::ceil(detail))], at, layer);
    const double share = detail - std::floor(detail);
    Four sum;
    for (int channel = 0; channel < 4; ++channel)
      sum[channel] = (1 - share) * finer[channel] + share * coarser[channel];
    return sum;
  }

  Four gather(Three at, int channel) const {
    int first[2];
    for (int axis = 0; axis < 2; ++axis)
      first[axis] = int(std::floor(std::round((inTexels(levels[0], axis, at[axis]) - 0.5) * 256) / 256));
    // A mirrored tile runs backwards.
    const auto pick = [&](int across, int down) {
      const auto side = [&](int axis, int second) {
        return edge(axis) == cudaAddressModeMirror && int(std::floor(at[axis])) % 2 != 0 ? 1 - second : second;
      };
      return texel(levels[0], {{first[0] + side(0, across), first[1] + side(1, down), 0}})[channel];
    };
    return {{pick(0, 1), pick(1, 1), pick(1, 0), pick(0, 0)}};
  }
};

// The table of "Cubemap Textures": the place on the face, and the face.
inline Three onCube(Three direction) {
  const double x = direction[0], y = direction[1], z = direction[2];
  const double major = std::max(std::abs(x), std::max(std::abs(y), std::abs(z)));
  const int face = std::abs(x) == major ? (x < 0) : std::abs(y) == major ? 2 + (y < 0) : 4 + (z < 0);
  const double s[] = {-z, z, x, x, x, -x}, t[] = {-y, -y, z, -z, -y, -y};
  return {{(s[face] / major + 1) / 2, (t[face] / major + 1) / 2, double(face)}};
}
