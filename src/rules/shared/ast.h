// Questions that several unit rules ask of the AST.
#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip {

/// The qualifier, if this very declaration has it.
template <typename Qualifier> const clang::Attr *writtenQualifier(const clang::FunctionDecl &function) {
  for (const clang::Attr *found : function.specific_attrs<Qualifier>())
    if (!found->isImplicit() && !found->isInherited()) return found;
  return nullptr;
}

/// The template, or the member of a class template, that the function is an explicit specialisation of.
const clang::FunctionDecl *specialisedBy(const clang::FunctionDecl &function);

/// CUDA source is, and so is C++ that includes Thrust or CUB, which on AMD no other compiler can read.
bool isCompiledAsHip(const CodeBase &base, const Unit &unit);
inline bool isCompiledAsHip(const UnitContext &context) { return isCompiledAsHip(context.base, context.unit); }

/// By the qualifiers that the program wrote, on any of the function's declarations.
bool runsOnDevice(const clang::FunctionDecl *function);
bool runsOnHost(const clang::FunctionDecl *function);

/// The nearest function around the code. A lambda with no qualifier counts as part of the function that holds it.
const clang::FunctionDecl *functionAround(UnitContext &context, const clang::Stmt &code);

/// The nearest statement or expression around it that is no parenthesis or implicit step.
const clang::Stmt *parentOf(UnitContext &context, const clang::Stmt &code);

/// Whether the predicate holds for the code or anything in it.
bool contains(const clang::Stmt *code, llvm::function_ref<bool(const clang::Stmt &)> predicate);

/// Whether the value is computed from something that satisfies the predicate, directly or through the initialisers of
/// local variables. What a call or a subscript does with a value is not followed.
bool derivesFrom(const clang::Expr &value, llvm::function_ref<bool(const clang::Expr &)> predicate);

/// The declaration that a name or a member access refers to.
const clang::ValueDecl *declarationOf(const clang::Expr &expression);

std::optional<int64_t> constantValue(UnitContext &context, const clang::Expr &expression);

/// The built-in vector's struct, if the type is one or a reference to one.
const clang::RecordDecl *vectorOf(UnitContext &context, clang::QualType type);
unsigned sizeOfVector(const clang::RecordDecl &vector);

/// A function's whole text, from its first qualifier to its body's end or its semicolon. Nothing if a macro wrote it.
Place wholeDeclarationOf(UnitContext &context, const clang::FunctionDecl &function);

} // namespace cu2hip
