#pragma once

namespace cu2hip {

struct CodeBase;

/// Counts a macro that stands for `namespace x {`, or for its end, into the brace depth of the directives after it. So
/// nothing is included inside such a namespace.
void countScopesOfMacros(CodeBase &base);

} // namespace cu2hip
