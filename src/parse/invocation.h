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

/// Returns each path that Clang read or looked for, outside the overlays. An overlay may be null.
llvm::StringSet<> runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
                           std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics,
                           llvm::ArrayRef<FileSystem> overlays);

/// Units for which this is the same can share a precompiled header.
std::string describePrecompiledHeader(const CodeBase &base, const Unit &unit);
/// Its bytes, or nothing if it cannot be built.
std::string buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit);
/// An overlay in which a unit finds these bytes as its precompiled header. They are not copied.
FileSystem holdPrecompiledHeader(StringRef bytes);

} // namespace cu2hip
