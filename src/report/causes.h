// Findings have one cause if one kind of work would settle them all.
#pragma once

#include "report/report.h"

#include <tuple>

namespace cu2hip {

using CauseKey = std::tuple<Severity, std::string, std::string>;

CauseKey causeKeyOf(const Finding &finding);

/// One line for each cause, with its count and its first place. The errors come last, where a terminal shows them.
std::string summariseCauses(llvm::ArrayRef<LocatedFinding> findings);

} // namespace cu2hip
