// Lines that stand twice: fully ported for AMD, and as CUDA under #else.
#pragma once

#include "fix/merge.h"
#include "source/scan.h"

namespace cu2hip {

constexpr StringRef amdMacro = "__HIP_PLATFORM_AMD__";

struct AmdCopy {
  Span lines;                     ///< Empty where the edits only add lines.
  std::vector<const Fix *> fixes; ///< Those that call for the copy.

  bool holds(EditOfFix edit) const;
};

/// Finds the whole statements and directives that the fixes touch, in order. Reports those that cannot stand twice.
std::vector<AmdCopy> planAmdCopies(const Scan &scan, llvm::ArrayRef<const Fix *> fixes, std::vector<Finding> &findings);

/// `fullPort` are the settled edits of the whole file.
void addAmdCopy(const Scan &scan, const AmdCopy &copy, llvm::ArrayRef<EditOfFix> fullPort, Changes &changes);

} // namespace cu2hip
