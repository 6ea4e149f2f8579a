#pragma once

#include "parse/parse_task.h"

namespace cu2hip {

/// The declarations that this unit's rules must see: its own, those of its headers that it uses, however indirectly,
/// and those that it does not use and no other unit has covered. A unit covers what it does not use, so that the result
/// holds for every other such unit. Records in the facts what is covered, and what is left out.
/// The AST has no node for an explicit instantiation, so those are uses that the caller must name.
std::vector<clang::Decl *> chooseAnalysisScope(const ParsedUnit &parsed,
                                               llvm::ArrayRef<clang::Decl *> explicitInstances,
                                               llvm::ArrayRef<HeaderReading> headers, const Coverage &coverage);

} // namespace cu2hip
