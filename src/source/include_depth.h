#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// The unit's files, without those that every chain of includes reaches only deeper than a compiler goes.
llvm::ArrayRef<FileId> filesWithinIncludeLimit(const CodeBase &base, const Unit &unit);

} // namespace cu2hip
