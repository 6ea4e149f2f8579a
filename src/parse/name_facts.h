#pragma once

#include "parse/parser.h"

namespace clang {
class FieldDecl;
}

namespace cu2hip {

/// Records whose each candidate name is, what the program declares, and the argument types of API calls.
void collectNameFacts(const ParseEnvironment &environment, const ParsedUnit &parsed);

/// The field as the tables name it, as in "cudaResourceDesc.res.array.array".
std::string fieldKey(const clang::FieldDecl &field);

} // namespace cu2hip
