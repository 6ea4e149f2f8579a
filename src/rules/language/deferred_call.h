#pragma once

namespace clang {
class RecoveryExpr;
}

namespace cu2hip {

class UnitContext;

/// nvcc reads a function template only when it is instantiated, so one that is not may hold a call that fits nothing.
/// This makes such a call depend on the template's parameter, which has Clang wait too.
void deferCallInTemplate(UnitContext &context, const clang::RecoveryExpr &failed);

} // namespace cu2hip
