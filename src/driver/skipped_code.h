#pragma once

#include "driver/analysis.h"

namespace cu2hip {

/// Takes out the edits, findings and uses in each branch that the preprocessor skips, for the host and for the device
/// alike, when it starts at that file.
void leaveSkippedCode(Analysis &analysis, const Job &job, const Tables &tables);

} // namespace cu2hip
