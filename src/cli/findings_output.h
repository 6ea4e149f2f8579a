#pragma once

#include "cli/arguments.h"
#include "report/report.h"

namespace cu2hip {

constexpr Option formatOption{"format", 0, "FORMAT",
                              "Findings as 'text' (default), 'json', 'sarif', 'github' or 'gitlab'"};
constexpr Option findingsOption{"findings", 0, "FILE", "Write the findings to FILE"};

enum class Format : uint8_t { Text, Json, Sarif, GitHub, GitLab };

struct FindingsOutput {
  Format format = Format::Text;
  fs::path file; ///< Empty for standard output.
};

llvm::Expected<FindingsOutput> chooseFindingsOutput(const Arguments &arguments);

llvm::Error writeFindings(llvm::ArrayRef<LocatedFinding> findings, const FindingsOutput &output);

} // namespace cu2hip
