// Clang's command line, and the cache of precompiled standard headers that it names.
#pragma once

#include "parse/parser.h"

namespace clang {
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace cu2hip {

std::vector<std::string> unitArguments(const ParseEnvironment &environment, const Unit &unit, bool forDevice,
                                       bool usesPrecompiledHeader);

void runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
              std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics);

/// The file need not exist: a parse without it gives the same result, more slowly.
fs::path precompiledHeaderPath(const Unit &unit);
void buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit);
void discardPrecompiledHeader(const Unit &unit);

} // namespace cu2hip
