#pragma once

#include "source/scan.h"

namespace cu2hip {

std::vector<Branch> findBranches(const Scan &scan);

} // namespace cu2hip
