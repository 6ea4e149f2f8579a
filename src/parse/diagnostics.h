#pragma once

#include "parse/parser.h"

#include <clang/Basic/Diagnostic.h>

namespace cu2hip {

/// Keeps Clang's errors, and tells those of the code from those that our loose stand-ins cause.
class DiagnosticCollector : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic) override;

  bool couldNotLoadPrecompiledHeader() const { return failedToLoad; }
  /// The precompiled headers include more than the unit did, so a name of the user's can collide with them.
  bool blamesPrecompiledHeader() const { return failedToLoad || collided; }
  /// Adds findings for what lowers the port's certainty.
  void report(const ParseEnvironment &environment, const ParsedUnit &parsed) const;

  std::vector<ClangError> errors;

private:
  bool lastWasCollision = false;
  bool collided = false;
  bool failedToLoad = false;
};

} // namespace cu2hip
