// GPU code instantiates a kernel for hundreds of tile sizes, and each instance tells the rules the same. So once the
// instances of a kernel or host template with the same type arguments have taken much work, another is made only if
// it has a parameter's largest number so far, or a constant or function that the parameter has not had. What a kernel
// calls is always instantiated with it.
#pragma once

#include "parse/coverage.h"
#include "parse/parser.h"

namespace clang {
class Sema;
}

namespace cu2hip {

/// Takes over the instantiation at the end of the unit. `others` is what other units with this `meaning` have made.
void chooseInstances(clang::Sema &sema, const Locator &locator, uint64_t meaning, const Coverage &others,
                     UnitFacts &facts);

} // namespace cu2hip
