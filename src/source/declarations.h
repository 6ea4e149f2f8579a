// Declarations in code that no parse has seen, as far as tokens show them.
#pragma once

#include "source/scan.h"

namespace cu2hip {

/// Whether the word looks like the name in a declaration: it follows a type, or an earlier name of the same type.
bool looksDeclared(const Scan &scan, TokenId word);

/// Where a name that is declared at `word` holds: to the end of its block, function or macro. Empty outside all these.
TokenRange localScopeOf(const Scan &scan, TokenId word);

} // namespace cu2hip
