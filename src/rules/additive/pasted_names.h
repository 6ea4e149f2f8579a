#pragma once

#include "rules/additive/names.h"

namespace cu2hip {

/// A name that `##` builds is a macro like any other, so its pieces stay. Rewords the findings that say otherwise.
void notePastedNames(const Model &model, const File &file, Names &names, std::vector<Finding> &findings);

} // namespace cu2hip
