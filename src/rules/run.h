#pragma once

#include "model/model.h"
#include "parse/parser.h"

namespace cu2hip {

/// Adds the unit rules' changes to the unit's facts.
void runUnitRules(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings);

/// Returns the file's settled changes: those that came from the units, and those of the file rules.
Changes runFileRules(const File &file, const Model &model, Changes fromUnits);

} // namespace cu2hip
