#include "rules/language/implicit_constructors.h"

#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

bool callsNothing(const CXXConstructorDecl &constructor) {
  const auto isCall = [](const Stmt &part) { return isa<CallExpr, AsmStmt, RecoveryExpr>(part); };
  return !contains(constructor.getBody(), isCall) &&
         llvm::none_of(constructor.inits(),
                       [&](const CXXCtorInitializer *one) { return contains(one->getInit(), isCall); });
}

void visit(UnitContext &context, const CXXConstructorDecl &constructor, llvm::DenseSet<const Decl *> &seen) {
  if (!seen.insert(&constructor).second || !context.locator.isInProject(constructor.getLocation())) return;
  if (constructor.isUserProvided()) {
    if (runsOnHost(&constructor)) return;
    const Place name = context.locator.tokenAt(constructor.getLocation());
    if (!name || constructor.isOutOfLine() || !constructor.doesThisDeclarationHaveABody() || !callsNothing(constructor))
      return context.error(constructor.getLocation(), "an implicit constructor calls this __device__ one on the host",
                           "give it __host__ too");
    context.fix(name).insert(name.span.begin, "__host__ ");
  }
  for (const CXXCtorInitializer *one : constructor.inits()) {
    const Expr *value =
        one->isInClassMemberInitializer() ? one->getAnyMember()->getInClassInitializer() : one->getInit();
    if (const auto *inner = value ? dyn_cast<CXXConstructExpr>(value->IgnoreImplicit()) : nullptr)
      visit(context, *inner->getConstructor(), seen);
  }
}

} // namespace

void openConstructorsToHost(UnitContext &context, const CXXConstructExpr &construction) {
  const CXXConstructorDecl &constructor = *construction.getConstructor();
  if (constructor.isUserProvided() || constructor.isTrivial() || !constructor.isDefaultConstructor()) return;
  const FunctionDecl *caller = functionAround(context, construction);
  if (!caller || caller->isImplicit() || caller->isDefaulted() || runsOnDevice(caller)) return;
  llvm::DenseSet<const Decl *> seen;
  visit(context, constructor, seen);
}

void openDefaultConstructorToHost(UnitContext &context, const FieldDecl &member) {
  const CXXRecordDecl *type = member.getType()->getAsCXXRecordDecl();
  const auto *holder = dyn_cast<CXXRecordDecl>(member.getParent());
  if (!member.hasInClassInitializer() || !type || !type->hasDefinition() || !holder ||
      holder->hasUserDeclaredConstructor())
    return;
  llvm::DenseSet<const Decl *> seen;
  for (const CXXConstructorDecl *constructor : type->ctors())
    if (constructor->isDefaultConstructor() && constructor->doesThisDeclarationHaveABody() &&
        callsNothing(*constructor))
      visit(context, *constructor, seen);
}

} // namespace cu2hip
