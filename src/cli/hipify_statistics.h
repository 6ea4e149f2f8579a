// Statistics in the layouts of AMD's tools, which scripts read.
#pragma once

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
};

/// How mappings/tools/hipify.yaml sorts names.
struct HipifyCategories {
  static llvm::Expected<HipifyCategories> load();

  std::map<std::string, std::string> apis;                ///< By the library's name.
  std::vector<std::pair<std::string, std::string>> types; ///< By a part of the function's name; the first wins.
};

/// All but the `name`, `warnings` and `seconds`.
FileStatistics countReferences(const Analysis &analysis, const File &file, const Tables &tables,
                               const HipifyCategories &categories);

enum class StatisticsLayout : uint8_t { Clang, ClangCsv, Perl };

/// Each file's figures, and their sum if there are several.
std::string formatStatistics(llvm::ArrayRef<FileStatistics> files, StatisticsLayout layout);

} // namespace cu2hip
