// Ties compilers' errors to what an analysis of the ported tree finds at the same places.
#pragma once

#include "report/report.h"
#include "source/code_base.h"
#include "verify/compile.h"

namespace cu2hip {

struct ExplainedErrors {
  /// A finding's `rule` names the vendors, and its next step is our own finding's. Line 0 means the file as a whole.
  std::vector<LocatedFinding> errors;
  size_t explained = 0; ///< How many have a finding of ours.
  size_t leftOut = 0;
};

/// An error that several files or both vendors give is listed once. Each verdict adds at most `mostForVerdict`.
ExplainedErrors explainErrors(llvm::ArrayRef<Verdict> verdicts, const CodeBase &base, llvm::ArrayRef<Changes> changes,
                              size_t mostForVerdict);

} // namespace cu2hip
