// Reading and rewriting the conditions of #if.
#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Whether the word is the operand of `defined`, #ifdef or #ifndef.
bool isDefinedTest(const Scan &scan, TokenId word);

/// Replaces such a test by a condition that is true where the word was defined.
void replaceDefinedTest(FileContext &context, TokenId word, StringRef condition);

} // namespace cu2hip
