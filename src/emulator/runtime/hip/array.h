#pragma once

#include "emulator/runtime/hip/api.h"

namespace cu2hip {

/// What a hipArray_t points to. Its rows follow each other with no gap.
struct Array {
  hipPitchedPtr memory;
  size_t elementBytes;
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;

  char *at(size_t byte, size_t row) const { return static_cast<char *>(memory.ptr) + row * memory.pitch + byte; }
};

/// Refuses a handle that is not a live array's.
const Array &arrayOf(hipArray_const_t handle);

inline size_t bytesOf(const hipChannelFormatDesc &format) {
  require(format.x >= 8);
  return (format.x + format.y + format.z + format.w) / 8;
}

hipChannelFormatDesc formatOf(hipArray_Format format, unsigned channels);

/// The most texels along a side of an image, and along one of a volume or across layers.
constexpr size_t longestSide = 16384, longestVolumeSide = 8192;

/// A GPU with none refuses arrays too.
void requireTextureUnit();

} // namespace cu2hip
