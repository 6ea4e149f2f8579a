#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// These files and all that they include, however indirectly. It goes only through those that are wanted.
std::vector<FileId> filesReachedFrom(
    const CodeBase &base, llvm::ArrayRef<FileId> first,
    llvm::function_ref<bool(FileId)> isWanted = [](FileId) { return true; });

/// The unit's files, without those that every chain of includes reaches only deeper than a compiler goes.
llvm::ArrayRef<FileId> filesWithinIncludeLimit(const CodeBase &base, const Unit &unit);

} // namespace cu2hip
