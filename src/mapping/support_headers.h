#pragma once

#include "base/error.h"

#include <set>
#include <string>

namespace cu2hip {

StringRef supportHeaderText(StringRef name);

/// The headers, and all the support headers that they include.
std::set<std::string> withSiblings(std::set<std::string> headers);

} // namespace cu2hip
