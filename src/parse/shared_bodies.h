// Units whose includes differ cannot share a parse. They skip the functions of a common header that hold no CUDA, and
// that another unit has read with the same macros and declarations.
#pragma once

#include "parse/coverage.h"
#include "parse/parser.h"

namespace clang {
class CompilerInstance;
class FunctionDecl;
} // namespace clang

namespace cu2hip {

class BodySkipper {
public:
  BodySkipper(const ParseEnvironment &environment, const Locator &locator, clang::CompilerInstance &compiler,
              const Coverage &coverage, UnitFacts &facts)
      : environment(environment), locator(locator), compiler(compiler), coverage(coverage), facts(facts) {}

  /// Records in the facts what is read and what is skipped.
  bool skips(clang::Decl &function, const Unit &unit);

private:
  /// It covers the function's place and what each of its words means. Nothing if the function may hold CUDA.
  std::optional<uint64_t> fingerprintOf(const File &file, TokenRange tokens, const Unit &unit) const;
  bool followsCodeOf(const Unit &unit, const clang::FunctionDecl &function) const;

  const ParseEnvironment &environment;
  const Locator &locator;
  clang::CompilerInstance &compiler;
  const Coverage &coverage;
  UnitFacts &facts;
};

} // namespace cu2hip
