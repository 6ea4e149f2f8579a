#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Warns where the warps that the port gives a file differ from those that code beside it counts on.
void reportMixedWidths(FileContext &context);

} // namespace cu2hip
