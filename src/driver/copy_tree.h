#pragma once

#include "driver/outputs.h"

namespace cu2hip {

/// Refuses a destination that would take the place of any input.
llvm::Error checkDestination(const Tree &tree, const fs::path &destination);

/// Writes the whole tree, with the outputs in place of their originals. A file that is already right is not touched.
llvm::Error writeCopy(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, const fs::path &destination,
                      const Renames &renames = {});

} // namespace cu2hip
