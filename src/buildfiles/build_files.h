#pragma once

#include "buildfiles/common/build_file.h"

namespace cu2hip {

/// Reads the tree's build files, and returns them with settled changes.
llvm::Expected<PortedBuild> portBuildFiles(const BuildContext &context, std::vector<std::string> &warnings);

} // namespace cu2hip
