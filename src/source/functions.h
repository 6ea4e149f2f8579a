#pragma once

#include "source/scan.h"

namespace cu2hip {

/// The outermost function definitions, as far as braces show them. It needs the tokens' brace depths.
std::vector<TokenRange> findFunctions(const Scan &scan);

} // namespace cu2hip
