#pragma once

#include "project/settings.h"
#include "source/scan.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

/// The bodies of the branches that no build for NVIDIA compiles, in source that stays CUDA.
std::vector<Span> findAmdOnlyCode(const Scan &scan, const Settings &settings);

inline bool isInside(llvm::ArrayRef<Span> code, unsigned offset) {
  return llvm::any_of(code, [&](Span span) { return span.contains(offset); });
}

} // namespace cu2hip
