#pragma once

#include "base/files.h"

namespace cu2hip {

enum class BuildKind : uint8_t { None, CMake, Make, SetupPy, Other };

/// By the name alone.
BuildKind buildKindOf(const fs::path &path);

} // namespace cu2hip
