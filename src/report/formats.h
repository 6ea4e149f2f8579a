// Findings for programs to read. docs/output-formats.md defines each format.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

struct Run {
  llvm::ArrayRef<LocatedFinding> findings; ///< Sorted.
  StringRef toolVersion;
  fs::path base; ///< Paths start here.
};

std::string asJson(const Run &run);
std::string asGitHubAnnotations(const Run &run);
std::string asGitLabCodeQuality(const Run &run);

/// Relative to the base where it lies under it.
std::string pathIn(const Run &run, const LocatedFinding &finding);

/// One for each finding. It survives lines that move, and differs between identical findings in a file.
std::vector<std::string> fingerprintsOf(const Run &run);

} // namespace cu2hip
