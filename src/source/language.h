// What language a file is in, where its suffix does not tell.
#pragma once

#include "source/scan.h"

namespace cu2hip {

/// Builds compile .cpp files as CUDA too, and only a database would say so.
bool looksLikeCuda(const Scan &scan);

/// It has directives alone, or a line that ends as a statement or a block does.
bool looksLikeC(const Scan &scan);

} // namespace cu2hip
