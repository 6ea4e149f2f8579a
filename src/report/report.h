#pragma once

#include "base/files.h"
#include "fix/fix.h"

namespace cu2hip {

struct Position {
  unsigned line = 0;
  unsigned column = 0;    ///< In bytes of UTF-8, from 1.
  unsigned character = 0; ///< The same in Unicode code points.
};

struct SuggestedEdit {
  Position begin, end;
  std::string text;
};

/// A finding with its place worked out, ready for any output format.
struct LocatedFinding {
  Finding finding;
  fs::path path;
  unsigned line = 0;
  unsigned column = 0;  ///< In bytes of UTF-8, from 1.
  std::string lineText; ///< Of a very long line, only what is near the place.
  unsigned columnInText = 0;
  unsigned character = 0;
  std::vector<SuggestedEdit> fix;
  /// With the path and the rule, these tell it from other findings wherever its line moves.
  std::string subject, context;
  unsigned occurrences = 1; ///< More where one finding stands for every use of a library in its file.
};

/// `fixes` is empty, or has the edits that mend each finding.
std::vector<LocatedFinding> locate(const fs::path &path, StringRef text, const std::vector<Finding> &findings,
                                   const std::vector<std::vector<Edit>> &fixes = {});

/// By path and place.
void sortFindings(std::vector<LocatedFinding> &findings);

StringRef nameOf(Severity severity);

} // namespace cu2hip
