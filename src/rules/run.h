#pragma once

#include "model/model.h"
#include "parse/parser.h"

namespace cu2hip {

/// Reads the tables that unit rules would otherwise read on first use, and so once in each process.
void prepareUnitRules();

/// Adds the unit rules' changes to the unit's facts.
void runUnitRules(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings);

/// Adds to the unit rules' changes, which are by file, and settles them. It chooses the branches that AMD takes.
void runFileRules(const Model &model, Conditions &conditions, std::vector<Changes> &changes);

} // namespace cu2hip
