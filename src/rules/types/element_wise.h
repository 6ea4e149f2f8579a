#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip {

/// Whether an operator on two vectors, or on one and a scalar, does to each pair of members exactly what its symbol
/// says, and nothing else. It runs the body on symbols, and answers no for any statement that it does not follow.
bool isElementWise(UnitContext &context, const clang::FunctionDecl &definition);

} // namespace cu2hip
