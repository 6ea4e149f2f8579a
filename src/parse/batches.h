#pragma once

#include "parse/parse_task.h"

namespace cu2hip {

/// Fills in each task's team, and puts those that can share a process together, as far as that leaves no worker idle.
std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks, unsigned workers);

} // namespace cu2hip
