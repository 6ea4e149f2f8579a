#pragma once

#include "project/tree.h"

namespace cu2hip {

/// Refuses a destination that would take the place of any input.
llvm::Error checkDestination(const Tree &tree, const fs::path &destination);

/// Creates it, and marks it if it lies inside an input.
llvm::Error makeDestination(const Tree &tree, const fs::path &destination);

} // namespace cu2hip
