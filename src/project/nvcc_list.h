#pragma once

#include "base/error.h"

#include <string>
#include <vector>

namespace cu2hip {

/// The items of a value that nvcc reads as a list. A backslash, quotes or parentheses protect a comma.
std::vector<std::string> splitNvccList(StringRef value);

} // namespace cu2hip
