#pragma once

#include "driver/outputs.h"

namespace cu2hip {

/// Warns of each include that would find no file after the port, and that no edit can mend.
std::vector<std::string> findDanglingIncludes(const Tree &tree, llvm::ArrayRef<OutputFile> outputs,
                                              const Renames &renames, bool isCopy);

} // namespace cu2hip
