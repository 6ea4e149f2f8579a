// Units whose includes differ cannot share a parse. They skip the functions of a common header that hold no CUDA, and
// that another unit has read with the same macros and declarations.
#pragma once

#include "parse/coverage.h"
#include "parse/parser.h"

namespace clang {
class CompilerInstance;
class FunctionDecl;
class FunctionTemplateDecl;
} // namespace clang

namespace cu2hip {

class BodySkipper {
public:
  BodySkipper(const ParseEnvironment &environment, const Locator &locator, clang::CompilerInstance &compiler,
              const Coverage &coverage, UnitFacts &facts)
      : environment(environment), locator(locator), compiler(compiler), coverage(coverage), facts(facts) {}

  /// Records in the facts what is read and what is skipped. `isShared` says that other units have this parse too.
  bool skips(clang::Decl &function, const Unit &unit, bool isShared);
  /// Whether the unit instantiates a template that was skipped, and must be parsed again.
  bool skippedTooMuch() const;

private:
  bool isCudaWord(StringRef word) const;
  /// It covers the function's place and what each of its words means. Nothing if the function may hold CUDA.
  std::optional<uint64_t> fingerprintOf(const File &file, TokenRange tokens, const Unit &unit) const;
  bool followsCodeOf(const Unit &unit, const clang::FunctionDecl &function) const;
  /// The words of all the code that the unit cannot skip.
  llvm::DenseSet<StringRef> gatherNeededWords(const Unit &unit) const;

  const ParseEnvironment &environment;
  const Locator &locator;
  clang::CompilerInstance &compiler;
  const Coverage &coverage;
  UnitFacts &facts;
  std::optional<llvm::DenseSet<StringRef>> neededWords;
  std::vector<const clang::FunctionTemplateDecl *> skippedTemplates;
};

} // namespace cu2hip
