// A name that nothing declares is no sure sign of a fault, since most runs lack the build's flags. So every parse
// notes the first, and only a run that has those flags, as hipify-clang's does, reports it.
#pragma once

#include "fix/fix.h"

namespace cu2hip {

struct ParseEnvironment;
struct ParsedUnit;

/// Notes the first undeclared name that neither CUDA's headers nor an earlier error can explain.
void noteUndeclaredName(const ParseEnvironment &environment, const ParsedUnit &parsed);

/// Turns those notes into warnings, or takes them out.
void decideOnUndeclaredNames(std::vector<Finding> &findings, bool areReported);

} // namespace cu2hip
