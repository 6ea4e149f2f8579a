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

inline const Array &arrayOf(hipArray_const_t handle) { return needed(reinterpret_cast<const Array *>(handle)); }

inline size_t bytesOf(const hipChannelFormatDesc &format) {
  require(format.x >= 8);
  return (format.x + format.y + format.z + format.w) / 8;
}

/// A GPU with none refuses arrays too.
void requireTextureUnit();

} // namespace cu2hip
