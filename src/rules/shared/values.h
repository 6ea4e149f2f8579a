// What a unit shows of the values of expressions, beyond C++'s own constants.
#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip {

/// Nothing for a list in parentheses in a template, which has no type yet.
const clang::Expr *initialiserOf(const clang::VarDecl &variable);

/// The initialiser of a local variable that its function never changes, if the expression names one.
const clang::Expr *lastingValueOf(UnitContext &context, const clang::Expr &expression);

/// The value of a constant, or of arithmetic on constants and such variables.
std::optional<int64_t> knownValue(UnitContext &context, const clang::Expr &expression);

/// The variable or member from which an address is computed.
struct AddressBase {
  const clang::ValueDecl *declaration = nullptr;
  bool isInside = false; ///< The address lies in the variable itself, and not in what it points to.
};

AddressBase baseOf(const clang::Expr &address);
/// The same for the address of an object.
AddressBase baseOfObject(const clang::Expr &object);

/// The index of an argument, as a rule's table has it. Nothing if the call has no such argument.
const clang::Expr *argumentAt(const clang::CallExpr &call, StringRef index);

} // namespace cu2hip
