// The form of the journal on disk. Its paths are relative, so a tree may move before it is finished.
#pragma once

#include "driver/steps.h"

namespace cu2hip {

llvm::Error writeJournal(const fs::path &journal, llvm::ArrayRef<Step> steps);

/// Refuses a journal that would change anything outside `limit`.
llvm::Expected<std::vector<Step>> readJournal(const fs::path &journal, const fs::path &limit);

} // namespace cu2hip
