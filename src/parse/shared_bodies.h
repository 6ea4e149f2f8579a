// Most of a unit's time goes to the inline functions of headers that every unit includes. One unit reads them all,
// and the others skip those that hold no CUDA and expand the same macros.
#pragma once

#include "parse/parse_task.h"

namespace clang {
class Decl;
class FunctionDecl;
class FunctionTemplateDecl;
class Preprocessor;
} // namespace clang

namespace cu2hip {

/// Fills in `readElsewhere`. A header's reader is the first unit of its kind that includes it under no condition.
void shareHeaders(const CodeBase &base, llvm::MutableArrayRef<ParseTask> tasks);

/// Checks, unit by unit in their order, that an earlier one has parsed each function that a unit skipped.
class SkipAudit {
public:
  /// After false, the caller must parse the unit again, in full.
  bool accepts(const UnitFacts &facts);

private:
  llvm::DenseSet<uint64_t> read;
};

class BodySkipper {
public:
  BodySkipper(const ParseEnvironment &environment, const ParseTask &task, const Locator &locator,
              clang::Preprocessor &preprocessor, UnitFacts &facts);

  bool skips(clang::Decl &function);
  /// Whether the unit instantiates a template that was skipped, and must be parsed again.
  bool skippedTooMuch() const;

private:
  bool isCudaWord(StringRef word) const;
  /// It covers the function's place and every macro that it uses. Nothing if the function may hold CUDA.
  std::optional<uint64_t> fingerprintOf(const File &file, TokenRange tokens) const;
  bool maySkip(const clang::FunctionDecl &function, const File &file) const;

  const ParseEnvironment &environment;
  const ParseTask &task;
  const Locator &locator;
  clang::Preprocessor &preprocessor;
  UnitFacts &facts;
  const File &main;
  unsigned startOfCode = 0; ///< In the main file, which may declare things for the headers after it.
  std::vector<const clang::FunctionTemplateDecl *> skippedTemplates;
};

} // namespace cu2hip
