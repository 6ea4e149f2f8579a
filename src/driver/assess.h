#pragma once

#include "driver/analysis.h"
#include "report/assessment.h"

namespace cu2hip {

/// All of an assessment but its `tool` and its `warnings`.
llvm::Expected<Assessment> assess(const Job &job, const Analysis &analysis, const Tables &tables);

} // namespace cu2hip
