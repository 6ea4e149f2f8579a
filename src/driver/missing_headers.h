#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// Leaves one warning for each missing header, or for each missing folder of headers, at its first include.
void mergeMissingHeaders(const CodeBase &base, std::vector<Changes> &changes);

} // namespace cu2hip
