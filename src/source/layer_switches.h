#pragma once

#include "source/target_macros.h"

namespace cu2hip {

/// Collects the macros that would be a layer's switches. Returns false if the project cannot have a layer.
bool guessSwitches(const CodeBase &base, const Tables &tables, PlatformSwitches &switches);

} // namespace cu2hip
