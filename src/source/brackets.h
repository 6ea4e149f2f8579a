#pragma once

#include "source/scan.h"

namespace cu2hip {

/// Sets the tokens' partners, in one pass. No pair crosses the edge of a directive, but code passes over directives.
void pairBrackets(Scan &scan);

} // namespace cu2hip
