#pragma once

#include "project/tree.h"

namespace cu2hip {

/// Whether a build file among the inputs asks for relocatable device code, in any configuration.
bool buildsRelocatableCode(const Tree &tree);

} // namespace cu2hip
