#pragma once

#include "driver/outputs.h"
#include "driver/steps.h"

namespace cu2hip {

/// Writes the outputs over their originals, after backing up each one that git could not restore. Then renames the
/// files, and mends the symlinks that lead to them.
llvm::Expected<std::vector<Step>> planInPlace(const Tree &tree, llvm::ArrayRef<OutputFile> outputs,
                                              const Renames &renames);

} // namespace cu2hip
