// Whether the code that AMD takes in place of a newer branch does that branch's work.
#pragma once

#include "source/macro_index.h"

namespace cu2hip {

/// Ordered from worst to best.
enum class Fallback : uint8_t {
  Error,       ///< It has an #error.
  Placeholder, ///< It only fails, prints, or gives constants.
  Missing,     ///< It is empty.
  Uncertain,
  Works, ///< It computes with the names that the newer code does.
};

Fallback judgeFallback(const MacroIndex &macros, const Scan &scan, Span older, Span newer);

/// Whether the code computes anything.
bool doesWork(const MacroIndex &macros, const Scan &scan, Span code);

} // namespace cu2hip
