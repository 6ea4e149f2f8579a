// What `check` says of an additive port's generated headers. They may hold more than the project needs.
#pragma once

#include "driver/analysis.h"
#include "report/report.h"

namespace cu2hip {

/// A finding at each use that the headers in the tree do not serve, or one for all if they are absent or of another
/// format.
std::vector<LocatedFinding> findStaleHeaders(const Analysis &analysis);

} // namespace cu2hip
