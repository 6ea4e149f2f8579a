#pragma once

#include "source/code_base.h"
#include "source/syntax.h"

namespace cu2hip {

constexpr StringRef devicePassMacro = "__CUDA_ARCH__";

/// Whether the unit is parsed a second time, as the device's code.
inline bool hasDevicePass(const CodeBase &base, const Unit &unit) {
  return unit.isCuda && llvm::any_of(unit.closure, [&](FileId id) {
           const Scan &scan = base.files[id].scan;
           return llvm::any_of(scan.directives,
                               [&](const Directive &line) { return findWord(scan, line.tokens, devicePassMacro); });
         });
}

} // namespace cu2hip
