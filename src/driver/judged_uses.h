// What became of each CUDA use in a file, read from the file's edits and findings.
#pragma once

#include "driver/analysis.h"
#include "report/assessment.h"

namespace cu2hip {

/// A library with no counterpart is reported once in a file, but each use of it is work.
constexpr StringRef noLibraryRule = "no-hip-library";

/// A note asks for no work.
Effort effortOf(Severity severity);

struct JudgedUse {
  const Use *use = nullptr;
  const Library *library = nullptr; ///< CUDA's own, also where a support header serves the name.
  Effort effort = Effort::Automatic;
  bool isEdited = false;
};

/// In the order of places. It leaves out the uses that the port neither serves nor reports, such as ignored ones.
std::vector<JudgedUse> judgeUses(const Analysis &analysis, const File &file, const Tables &tables);

} // namespace cu2hip
