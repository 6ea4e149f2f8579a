// Reading and rewriting the conditions of #if.
#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Whether the word is the operand of `defined`, #ifdef or #ifndef.
bool isDefinedTest(const Scan &scan, TokenId word);

/// Replaces such a test by a condition that is true where the word was defined.
void replaceDefinedTest(FileContext &context, TokenId word, StringRef condition);

/// The branches of the #if chain that the directive belongs to, in order.
std::vector<const Branch *> chainOf(const Scan &scan, int directive);

/// In any branch.
bool definesMacro(const Scan &scan, StringRef name);

} // namespace cu2hip
