#pragma once

#include "base/files.h"
#include "edit/changes.h"

namespace cu2hip {

/// A finding with its place worked out, ready for any output format.
struct LocatedFinding {
  Finding finding;
  fs::path path;
  unsigned line = 0;
  unsigned column = 0; ///< In bytes of UTF-8, from 1.
  std::string lineText;
};

std::vector<LocatedFinding> locate(const fs::path &path, StringRef text, const std::vector<Finding> &findings);

StringRef nameOf(Severity severity);

} // namespace cu2hip
