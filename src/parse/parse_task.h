#pragma once

#include "parse/leading_includes.h"
#include "parse/parser.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

/// One run of Clang over a unit. A unit that tests the GPU's architecture has two, for the host and for the device.
struct ParseTask {
  const Unit *unit = nullptr;
  bool forDevice = false;
  FileSystem precompiledHeader = nullptr; ///< Without one the result is the same, but comes more slowly.
  std::vector<LeadingInclude> start;      ///< Tasks that begin alike share the parse of it.
  /// Tasks with the same number share one budget for the instances of each template, and are in one batch.
  uint64_t team = 0;
};

struct ParseResult {
  size_t task = 0; ///< Its index in the batch.
  UnitFacts facts;
  std::vector<std::string> pathsSeen; ///< Each that Clang read or looked for.
  bool couldNotLoadPrecompiledHeader = false;

  void fields(auto &archive) { archive(task, facts, pathsSeen, couldNotLoadPrecompiledHeader); }
};

/// Tasks for which this is the same can be in one batch.
std::string describeSetting(const ParseEnvironment &environment, const ParseTask &task);

struct Batch {
  llvm::ArrayRef<ParseTask *> tasks; ///< Sorted by their start.
  const Coverage &coverage;          ///< What needs no analysis here.
  llvm::function_ref<void(const ParsedUnit &)> analyse;
  llvm::function_ref<void()> renewLimits; ///< Called before each stretch of work, in the process that does it.
  bool isLastOfWorker = false;            ///< Nothing is then worth freeing.
};

/// Parses whatever can be parsed, and calls `analyse` for each task. Where there are several tasks, one whose parse
/// crashes has no result.
std::vector<ParseResult> parseBatch(const ParseEnvironment &environment, const Batch &batch);

} // namespace cu2hip
