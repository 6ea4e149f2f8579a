// Lines that stand twice: fully ported for AMD, and as CUDA under #else.
#pragma once

#include "source/scan.h"

#include <set>

namespace cu2hip {

constexpr StringRef amdMacro = "__HIP_PLATFORM_AMD__";

struct AmdCopy {
  Span lines; ///< Empty where the edits only add lines.
  /// The rules whose edits call for the copy.
  std::set<std::string> rules;

  bool holds(const Edit &edit) const;
};

/// Finds the whole statements and directives that the edits touch, in order. Reports those that cannot stand twice.
std::vector<AmdCopy> planAmdCopies(const Scan &scan, llvm::ArrayRef<const Edit *> edits,
                                   std::vector<Finding> &findings);

/// `fullPort` are the settled edits of the whole file.
void addAmdCopy(const Scan &scan, const AmdCopy &copy, llvm::ArrayRef<Edit> fullPort, std::vector<Edit> &edits);

} // namespace cu2hip
