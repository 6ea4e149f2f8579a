#pragma once

#include "base/error.h"

#include <optional>

namespace cu2hip {

/// If the path lies where a CUDA toolkit is usually installed, what follows the toolkit's folder, as in "/include".
/// It judges by the text alone.
std::optional<StringRef> toolkitRest(StringRef path);

} // namespace cu2hip
