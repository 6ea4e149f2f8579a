#pragma once

namespace clang {
class CXXConstructExpr;
class FieldDecl;
} // namespace clang

namespace cu2hip {

class UnitContext;

/// nvcc lets host code make an object whose members have `__device__` constructors, if its own constructor is implicit.
/// This gives those constructors `__host__` too.
void openConstructorsToHost(UnitContext &context, const clang::CXXConstructExpr &construction);

/// Clang takes an implicit constructor's side from each member's default one, even where the member has an initialiser.
void openDefaultConstructorToHost(UnitContext &context, const clang::FieldDecl &member);

} // namespace cu2hip
