#pragma once

#include "base/error.h"

#include <string>

namespace cu2hip {

/// One cell, quoted where it must be. A spreadsheet reads no part of it as a formula, whether it splits the line at
/// commas or at semicolons.
std::string csvCell(StringRef text);

} // namespace cu2hip
