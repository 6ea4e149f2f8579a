#pragma once

#include "fix/changes.h"

namespace cu2hip {

/// The rule name of a finding about edits that disagree.
constexpr StringRef conflictRule = "conflict";

void append(Changes &all, Changes more);

/// Sorts and removes repeats, so that the result does not depend on the order of units or rules. An edit inside
/// replaced text is dropped. Edits that overlap in any other way are all dropped, and become a finding.
void settle(Changes &changes);

} // namespace cu2hip
