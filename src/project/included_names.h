#pragma once

#include "base/error.h"

#include <string>
#include <vector>

namespace cu2hip {

/// In lower case and without folders. It reads no tokens, so it is quick, and may find too many.
std::vector<std::string> includedNames(StringRef text);

} // namespace cu2hip
