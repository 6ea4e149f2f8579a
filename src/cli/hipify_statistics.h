// Statistics in the layouts of AMD's tools, which scripts read.
#pragma once

#include "cli/hipify_tables.h"
#include "driver/analysis.h"

#include <map>

namespace cu2hip {

struct ReferenceCounts {
  size_t total = 0;
  std::map<std::string, size_t> byType, byApi, byName;
};

struct FileStatistics {
  std::string name;
  ReferenceCounts converted, unconverted;
  std::map<std::string, size_t> renames; ///< By "old => new".
  size_t replacedBytes = 0, bytes = 0, changedLines = 0, lines = 0, warnings = 0;
  double seconds = 0;
  bool isPorted = false;
};

/// All but the `name`, `warnings` and `seconds`.
FileStatistics countReferences(const Analysis &analysis, const File &file, const Tables &tables,
                               const HipifyTables &headings);

enum class StatisticsLayout : uint8_t { Clang, ClangCsv, Perl };

/// Each file's figures, and their sum if there are several.
std::string formatStatistics(llvm::ArrayRef<FileStatistics> files, StatisticsLayout layout,
                             const HipifyTables &headings);

} // namespace cu2hip
