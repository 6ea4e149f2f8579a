// What `check` reports: the port's findings, and a finding for each place that the port would edit.
#pragma once

#include "driver/analysis.h"
#include "report/report.h"

namespace cu2hip {

/// Sorted.
std::vector<LocatedFinding> findUnported(const Analysis &analysis, bool isAdditive = false);

} // namespace cu2hip
