// Clang's command line, and the precompiled standard headers that it names.
#pragma once

#include "parse/parser.h"

#include <clang/Lex/HeaderSearchOptions.h>

namespace clang {
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace cu2hip {

/// The file of the prelude that is precompiled for this unit.
StringRef standardHeadersOf(const CodeBase &base, const Unit &unit);
bool isPrecompiledIn(StringRef standardHeaders, StringRef path);

/// As "-DNAME=VALUE" or "-UNAME".
std::vector<std::string> macroFlagsOf(const Tables &tables, const Unit &unit, PassSide side);
using SearchFolder = std::pair<clang::frontend::IncludeDirGroup, std::string>;
std::vector<SearchFolder> searchFoldersOf(const ParseEnvironment &environment, const Unit &unit);
/// The first is what the unit's compiler declares.
std::vector<std::string> forcedIncludesOf(const Unit &unit);

/// All but the main file and those three.
std::vector<std::string> sharedArguments(const Unit &unit, bool usesPrecompiledHeader);
std::vector<std::string> unitArguments(const ParseEnvironment &environment, const Unit &unit, PassSide side,
                                       bool usesPrecompiledHeader);

/// `pathsSeen`, if given, gains each path that Clang read or looked for, outside the overlays. An overlay may be null.
void runClang(const ParseEnvironment &environment, std::vector<std::string> arguments,
              std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer &diagnostics,
              llvm::ArrayRef<FileSystem> overlays, llvm::StringSet<> *pathsSeen = nullptr);

/// Units for which this is the same can share a precompiled header.
std::string describePrecompiledHeader(const CodeBase &base, const Unit &unit);
/// Its bytes, or nothing if it cannot be built.
std::string buildPrecompiledHeader(const ParseEnvironment &environment, const Unit &unit);
/// An overlay in which a unit finds these bytes as its precompiled header. They are not copied.
FileSystem holdPrecompiledHeader(StringRef bytes);

} // namespace cu2hip
