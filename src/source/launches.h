#pragma once

#include "source/scan.h"

namespace cu2hip {

/// Finds `<<< >>>`, also where an editor has put spaces between the brackets.
std::vector<Launch> findLaunches(const Scan &scan);

/// The expression that names the launched kernel. Empty where the launch has none, as in a macro of its own.
TokenRange kernelOf(const Scan &scan, const Launch &launch);

} // namespace cu2hip
