// Most of a unit's time goes to the inline functions of headers that every unit includes. One unit reads them all,
// and the others skip those that cannot mean anything else to them.
#pragma once

#include "parse/parse_task.h"

namespace clang {
class Decl;
class FunctionTemplateDecl;
class Preprocessor;
} // namespace clang

namespace cu2hip {

/// Fills in `readElsewhere`. A header's reader is the first unit of its kind that includes it under no condition.
void shareHeaders(const CodeBase &base, llvm::MutableArrayRef<ParseTask> tasks);

class BodySkipper {
public:
  BodySkipper(const ParseEnvironment &environment, const ParseTask &task, const Locator &locator,
              clang::Preprocessor &preprocessor);

  bool skips(clang::Decl &function);
  /// Whether the unit instantiates a template that was skipped, and must be parsed again.
  bool skippedTooMuch() const;

private:
  bool isPlainCpp(const File &file, TokenRange tokens) const;

  const ParseEnvironment &environment;
  const ParseTask &task;
  const Locator &locator;
  clang::Preprocessor &preprocessor;
  const File &main;
  unsigned startOfCode = 0; ///< In the main file, which may declare things for the headers after it.
  std::vector<const clang::FunctionTemplateDecl *> skippedTemplates;
};

} // namespace cu2hip
