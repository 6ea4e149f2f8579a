// GPU code instantiates a kernel for hundreds of tile sizes, and each instance tells the rules the same. So once the
// instances of a kernel or host template with the same type arguments have taken much work, another is made only if
// it has a parameter's largest number so far, or a constant or function that the parameter has not had. What a kernel
// calls is always instantiated with it.
#pragma once

#include "parse/task_tree.h"

namespace clang {
class Sema;
}

namespace cu2hip {

/// Takes over the instantiation at the end of the unit. What the task's team has made so far counts as made.
void chooseInstances(clang::Sema &sema, const Locator &locator, const TaskTree &tree, UnitFacts &facts);

} // namespace cu2hip
