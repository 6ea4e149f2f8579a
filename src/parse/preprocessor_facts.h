#pragma once

#include "parse/parser.h"

namespace clang {
class Preprocessor;
}

namespace cu2hip {

/// From now on, records the files entered, missing headers, macro names, pastes and tests of the toolkit's guards.
void collectPreprocessorFacts(clang::Preprocessor &preprocessor, const ParseEnvironment &environment, const Unit &unit,
                              const Locator &locator, UnitFacts &facts);

} // namespace cu2hip
