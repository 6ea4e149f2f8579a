#pragma once

#include "parse/diagnostics.h"
#include "parse/read_ahead.h"

namespace clang {
class FrontendAction;
}

namespace cu2hip {

/// One run of Clang, and what it shows.
struct Pass {
  const ParseEnvironment &environment;
  const Batch &batch;
  TaskTree &tree;
  ReadAhead *readAhead = nullptr; ///< Null if the unit itself is Clang's main file.
  bool usesPrecompiledHeader = false;
  bool leavesWorkToOthers = false; ///< It skips the shared code that other units cover.

  UnitFacts facts;
  DiagnosticCollector diagnostics;
  std::optional<Locator> locator;
  bool isComplete = false;
  std::function<void()> onCompletion;
};

/// It parses, gathers the facts and runs the analysis, unless a short cut has turned out to change the result.
std::unique_ptr<clang::FrontendAction> makeAction(Pass &pass);

} // namespace cu2hip
