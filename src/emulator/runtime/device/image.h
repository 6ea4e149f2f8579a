// What a texture or surface object points to.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cu2hip {

struct Image {
  enum class Number : uint8_t { Signed, Unsigned, Float };
  /// In the order of hipTextureAddressMode.
  enum class Edge : uint8_t { Wrap, Clamp, Mirror, Border };

  /// Where the hardware's descriptions of the image and the sampler are. Kernels read one bit of them.
  static constexpr uint32_t firstSamplerWord = 12, unnormalizedBit = 1U << 15;
  uint32_t words[firstSamplerWord + 1] = {};

  char *memory = nullptr;
  /// A layer counts as a slice.
  int64_t size[3] = {1, 1, 1};
  size_t rowPitch = 0;
  Number number = Number::Float;
  unsigned channels = 1, channelBytes = 4;

  bool scalesToOne = false; ///< Integers are read as fractions of their largest value.
  bool isSrgb = false;
  bool hasNormalizedCoordinates = false, interpolates = false;
  Edge edges[3] = {Edge::Clamp, Edge::Clamp, Edge::Clamp};
};

} // namespace cu2hip
