// mappings/tools/nvcc.yaml, whose head describes each key.
#pragma once

#include "buildfiles/nvcc/flags.h"

#include <llvm/ADT/StringMap.h>

#include <deque>
#include <map>

namespace cu2hip {

struct NvccOption {
  enum class Takes : uint8_t { Nothing, Value, List, Options };

  std::string name, advice;
  FlagKind kind = FlagKind::NvidiaOnly;
  Takes takes = Takes::Nothing;
  std::vector<std::string> amd;
  llvm::StringMap<std::vector<std::string>> amdByValue;
  bool changesResults = false;
  bool joins = false;
  bool isPortable = false;
  bool isDistinctive = false;
};

struct NvccTable {
  std::deque<NvccOption> options;
  llvm::StringMap<const NvccOption *> optionsBySpelling; ///< With the dashes.
  std::map<std::string, std::vector<std::string>> listsByName;
  llvm::StringMap<CudaLibrary> libraries;
  llvm::StringMap<std::string> adviceByTool, answers;

  /// Whether a pattern of the list matches the word.
  bool lists(const std::string &list, StringRef word) const;
};

/// Read on first use.
const NvccTable &nvccTable();

} // namespace cu2hip
