#pragma once

#include "parse/parse_task.h"

namespace cu2hip {

/// Whether the user has asked that each unit be parsed and analysed whole, by itself.
bool wantsFullParse();

/// Fills in each task's start and team, and puts those with the same setting together, as far as that leaves no worker
/// idle.
std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks, unsigned workers);

} // namespace cu2hip
