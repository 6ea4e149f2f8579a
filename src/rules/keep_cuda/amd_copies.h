// Lines that stand twice: fully ported for AMD, and as CUDA under #else.
#pragma once

#include "fix/merge.h"
#include "source/code_base.h"

namespace cu2hip {

constexpr StringRef amdMacro = "__HIP_PLATFORM_AMD__";

/// A framework's build defines the platform's macro. In a layered one, only HIP's headers may, which come later.
inline std::string testForAmd(const File &file) {
  return file.isLayered ? fmt::format("#if defined(__HIP__) || defined({})", amdMacro)
                        : fmt::format("#ifdef {}", amdMacro);
}

struct AmdCopy {
  Span lines;                     ///< Empty where the edits only add lines.
  std::vector<const Fix *> fixes; ///< Those that call for the copy.

  bool holds(EditOfFix edit) const;
};

/// Finds the whole statements and directives that the fixes touch, in order. Reports those that cannot stand twice.
std::vector<AmdCopy> planAmdCopies(const Scan &scan, llvm::ArrayRef<const Fix *> fixes, std::vector<Finding> &findings);

/// `fullPort` are the settled edits of the whole file.
void addAmdCopy(const File &file, const AmdCopy &copy, llvm::ArrayRef<EditOfFix> fullPort, Changes &changes);

} // namespace cu2hip
