// Follows names from a function back to its callers, and from a variable back to its value.
#pragma once

#include "rules/shared/ast.h"

namespace cu2hip {

struct Frame;

/// An expression, in one call of the function that holds it.
struct Bound {
  const clang::Expr *code = nullptr;
  const Frame *frame = nullptr;

  explicit operator bool() const { return code != nullptr; }
};

/// One call of a function. The outermost has no call and no caller.
struct Frame {
  const clang::FunctionDecl *function = nullptr;
  const clang::Expr *call = nullptr;
  const Frame *caller = nullptr;

  /// Nothing for a parameter of the outermost function.
  Bound argumentFor(const clang::ParmVarDecl &parameter) const;
  /// What `this` is.
  Bound object() const;
};

/// The object on which a method or a member operator is called.
const clang::Expr *objectOf(const clang::Expr &call);
/// Without that object.
llvm::ArrayRef<const clang::Expr *> argumentsOf(const clang::Expr &call);
/// The definition of the program's own function or constructor that the expression calls.
const clang::FunctionDecl *definitionCalledBy(UnitContext &context, const clang::Expr &call);

/// What a function does with one of its local variables or parameters.
struct Assignments {
  llvm::SmallVector<const clang::Expr *, 1> values; ///< The initialiser and each plain assignment.
  const clang::AsmStmt *assembly = nullptr;         ///< The statement that has it as an output.
  bool isStepped = false;                           ///< By adding or subtracting.
  bool isScaled = false;                            ///< By any other compound assignment.
  bool escapes = false;                             ///< It changes in a way that is not followed.
};

class Variables {
public:
  const Assignments &assignmentsOf(const clang::VarDecl &variable);
  /// The argument or the only assigned value that a name stands for, whether or not it is stepped later.
  Bound sourceOf(const clang::VarDecl &variable, const Frame &frame);

private:
  void read(const clang::Stmt &code);

  std::map<const clang::ValueDecl *, Assignments> assignments;
  std::set<const clang::Stmt *> readBodies;
};

} // namespace cu2hip
