#pragma once

namespace clang {
class CXXConstructExpr;
}

namespace cu2hip {

class UnitContext;

/// nvcc lets host code make an object whose members have `__device__` constructors, if its own constructor is implicit.
/// This gives those constructors `__host__` too.
void openConstructorsToHost(UnitContext &context, const clang::CXXConstructExpr &construction);

} // namespace cu2hip
