// Reading and rewriting the conditions of #if.
#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Whether the word is the operand of `defined`, #ifdef or #ifndef.
bool isDefinedTest(const Scan &scan, TokenId word);

/// Neighbours in a condition, as in `defined(A) || defined(B)` or `!defined(A) && !defined(B)`.
struct TestRun {
  TokenRange tokens;
  std::vector<TokenId> words;
  bool isNegated = false;
  StringRef joiner; ///< Empty for a run of one.
};

/// The test of `word`, with the neighbours of the same sign whose words `isAlike` accepts.
TestRun runOfTests(const Scan &scan, TokenId word, llvm::function_ref<bool(TokenId)> isAlike);

/// Replaces such a test by a condition that is true where the word was defined.
void replaceDefinedTest(FileContext &context, TokenId word, StringRef condition);

} // namespace cu2hip
