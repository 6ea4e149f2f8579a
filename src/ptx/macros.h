// As much of a preprocessor as it takes to learn what macros can make of an asm statement.
#pragma once

#include "source/macro_index.h"

namespace cu2hip::ptx {

/// Without them, no macro is known.
struct Macros {
  const CodeBase *base = nullptr;
  const MacroIndex *index = nullptr;
};

struct Expansion {
  std::string code; ///< With the operands' expressions as they were written.
  /// Each run of macros and parameters in the text, and what it has become.
  std::vector<std::pair<std::string, std::string>> parts;
  bool usesParameters = false;
};

/// One expansion for each definition of the macros in `code`, and for each call of the macro that holds it. `code` is
/// the parentheses of the statement at `keyword`, with no directive. Empty if there are too many.
std::vector<Expansion> expansionsOf(const Scan &scan, TokenId keyword, const std::string &code, Macros macros);

} // namespace cu2hip::ptx
