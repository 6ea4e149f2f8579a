#pragma once

#include "fix/fix.h"

namespace cu2hip {

/// The rule name of a finding about edits that disagree.
constexpr StringRef conflictRule = "conflict";

void append(Changes &all, Changes more);

/// Sorts and removes repeats, so that the result does not depend on the order of units or rules. An edit inside
/// replaced text is dropped. Fixes that overlap in any other way are dropped whole, and become a finding.
void settle(Changes &changes);

struct EditOfFix {
  const Edit *edit;
  const Fix *fix;
};

/// Every edit, in the order in which they apply. They do not overlap if the changes are settled.
std::vector<EditOfFix> editsWithFixes(const Changes &changes);
std::vector<Edit> editsOf(const Changes &changes);

} // namespace cu2hip
