// Clang's command line, and the precompiled standard headers that it names.
#pragma once

#include "parse/parser.h"

namespace clang {
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace cu2hip {

std::vector<std::string> unitArguments(const ParseEnvironment &environment, const Unit &unit, bool forDevice,
                                       bool usesPrecompiledHeader);

/// Returns each path that Clang read or looked for.
llvm::StringSet<> runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
                           std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics,
                           StringRef precompiledHeader = {});

/// Units for which this is the same can share a precompiled header.
std::string describePrecompiledHeader(const Unit &unit);
/// Its bytes, or nothing if it cannot be built.
std::string buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit);

} // namespace cu2hip
