// One piece of text can mean several things: in each unit that includes it, in each branch of an #if that declares its
// types, and in each instance of a template. An edit that suits one meaning may silently change another, so a rule
// whose edit depends on a type asks here first.
#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip {

/// Whether `type`, which the code at `where` has or becomes, may be another elsewhere. `declaration` is the variable or
/// member that has the type, if there is one.
bool mayVary(UnitContext &context, const clang::Expr &where, clang::QualType type, const clang::ValueDecl *declaration);

/// The same, for the expression's own type.
bool typeMayVary(UnitContext &context, const clang::Expr &expression);

} // namespace cu2hip
