#pragma once

#include "parse/leading_includes.h"
#include "parse/parser.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

/// A header as one task reads it.
struct HeaderReading {
  FileId file = 0;
  const Outline *outline = nullptr;
  /// One for each declaration. Empty if all of them must be parsed and analysed.
  llvm::ArrayRef<PartKey> keys;
  /// The declarations that need no analysis unless the unit uses them, whatever others have covered.
  llvm::BitVector excused;
};

/// One run of Clang over a unit.
struct ParseTask {
  const Unit *unit = nullptr;
  PassSide side = PassSide::Both;
  FileSystem precompiledHeader = nullptr; ///< Without one the result is the same, but comes more slowly.

  // The plan, which a full parse lacks.
  bool isPlanned = false;
  std::vector<HeaderReading> headers;
  std::vector<WordId> words;    ///< Those of the unit's own file.
  std::vector<StartStep> start; ///< Tasks that begin alike share the parse of it. Empty if it must be parsed by itself.
  std::vector<IncludePlace> passedIncludes;
  /// Tasks with the same number share one budget for the instances of each template, and are in one batch.
  uint64_t team = 0;
  /// Its unit is its start and some explicit instantiations. All such units of a team are parsed as one.
  bool onlyInstantiates = false;
};

struct ParseResult {
  size_t task = 0; ///< Its index in the batch.
  UnitFacts facts;
  std::vector<std::string> pathsSeen; ///< Each that Clang read or looked for.
  bool couldNotLoadPrecompiledHeader = false;
  int endStatus = 0; ///< As `wait` gives it, if the task's process died. There are then no facts.

  void fields(auto &archive) { archive(task, facts, pathsSeen, couldNotLoadPrecompiledHeader, endStatus); }
};

struct Batch {
  llvm::ArrayRef<ParseTask *> tasks; ///< Sorted by their start.
  const Coverage &coverage;          ///< What needs no analysis here.
  llvm::function_ref<void(const ParsedUnit &)> analyse;
  llvm::function_ref<void()> renewLimits; ///< Called before each stretch of work, in the process that does it.
  bool isLastOfWorker = false;            ///< Nothing is then worth freeing.
};

/// Parses whatever can be parsed, and calls `analyse` for each task. Where a header that several tasks share crashes
/// the parser, they have no results.
std::vector<ParseResult> parseBatch(const ParseEnvironment &environment, const Batch &batch);

} // namespace cu2hip
