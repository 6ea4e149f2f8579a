#pragma once

#include "source/scan.h"

namespace cu2hip {

std::vector<Branch> findBranches(const Scan &scan, llvm::ArrayRef<std::string> amdMacros);

} // namespace cu2hip
