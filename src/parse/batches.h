#pragma once

#include "parse/parse_task.h"

namespace cu2hip {

/// Whether the user has asked that each unit be parsed and analysed whole, by itself.
bool wantsFullParse();

/// Fills in each task's start, and puts those with the same setting together. The batches do not depend on the number
/// of workers, so neither does the result.
std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks);

} // namespace cu2hip
