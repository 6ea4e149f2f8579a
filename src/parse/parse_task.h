#pragma once

#include "parse/parser.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

struct ParseTask {
  const Unit *unit = nullptr;
  /// Sorted. Another unit reads these headers in full, so this one may skip their functions that hold no CUDA.
  std::vector<FileId> readElsewhere;
  FileSystem precompiledHeader = nullptr; ///< Without one the result is the same, but comes more slowly.
  bool isLastOfWorker = false;            ///< Nothing is then worth freeing.
};

struct ParseResult {
  UnitFacts facts;
  std::vector<std::string> pathsSeen; ///< Each that Clang read or looked for.
  bool couldNotLoadPrecompiledHeader = false;

  void fields(auto &archive) { archive(facts, pathsSeen, couldNotLoadPrecompiledHeader); }
};

/// Parses whatever can be parsed, and calls `analyse` on the result. A unit that tests the GPU's architecture is
/// parsed twice, as for the host and as for the device.
ParseResult parseUnit(const ParseEnvironment &environment, const ParseTask &task,
                      llvm::function_ref<void(const ParsedUnit &)> analyse);

} // namespace cu2hip
