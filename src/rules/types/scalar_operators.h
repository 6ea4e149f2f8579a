#pragma once

namespace clang {
class CXXOperatorCallExpr;
}

namespace cu2hip {

class UnitContext;

/// In `v * 2`, AMD's template fits better than the program's operator for a `float`. Where the two compute different
/// things, this leads every number to the program's.
void checkScalarOperand(UnitContext &context, const clang::CXXOperatorCallExpr &use);

} // namespace cu2hip
