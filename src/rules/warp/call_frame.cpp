#include "rules/warp/call_frame.h"

#include "rules/shared/ast.h"
#include "rules/shared/values.h"

#include <clang/AST/ASTLambda.h>

namespace cu2hip {

using namespace clang;

namespace {

bool callsMemberOperator(const Expr &call) {
  const auto *operation = dyn_cast<CXXOperatorCallExpr>(&call);
  return operation && isa_and_nonnull<CXXMethodDecl>(operation->getDirectCallee());
}

} // namespace

const Expr *objectOf(const Expr &call) {
  if (const auto *method = dyn_cast<CXXMemberCallExpr>(&call)) return method->getImplicitObjectArgument();
  if (callsMemberOperator(call)) return cast<CallExpr>(call).getArg(0);
  const auto *function = dyn_cast<CallExpr>(&call);
  const auto *staticMethod = function ? dyn_cast<MemberExpr>(function->getCallee()->IgnoreParenImpCasts()) : nullptr;
  return staticMethod ? staticMethod->getBase() : nullptr;
}

llvm::ArrayRef<const Expr *> argumentsOf(const Expr &call) {
  if (const auto *construction = dyn_cast<CXXConstructExpr>(&call))
    return {construction->getArgs(), construction->getNumArgs()};
  const auto &function = cast<CallExpr>(call);
  return llvm::ArrayRef<const Expr *>(function.getArgs(), function.getNumArgs()).drop_front(callsMemberOperator(call));
}

const FunctionDecl *definitionCalledBy(UnitContext &context, const Expr &call) {
  const FunctionDecl *callee = nullptr;
  if (const auto *construction = dyn_cast<CXXConstructExpr>(&call)) callee = construction->getConstructor();
  if (const auto *function = dyn_cast<CallExpr>(&call)) callee = function->getDirectCallee();
  const FunctionDecl *definition = nullptr;
  return callee && callee->getBody(definition) && context.locator.isInProject(definition->getLocation()) ? definition
                                                                                                         : nullptr;
}

Bound Frame::argumentFor(const ParmVarDecl &parameter) const {
  // A lambda may name a parameter of the function around it.
  if (parameter.getDeclContext() != function) return caller ? caller->argumentFor(parameter) : Bound{};
  const unsigned index = parameter.getFunctionScopeIndex();
  return call && index < argumentsOf(*call).size() ? Bound{argumentsOf(*call)[index], caller} : Bound{};
}

Bound Frame::object() const {
  if (!call) return {};
  return isLambdaCallOperator(function) ? caller->object() : Bound{objectOf(*call), caller};
}

const Assignments &Variables::assignmentsOf(const VarDecl &variable) {
  const auto *function = dyn_cast_or_null<FunctionDecl>(variable.getParentFunctionOrMethod());
  if (const Stmt *body = function ? function->getBody() : nullptr; body && readBodies.insert(body).second) read(*body);
  return assignments[&variable];
}

Bound Variables::sourceOf(const VarDecl &variable, const Frame &frame) {
  if (!variable.hasLocalStorage() || variable.hasAttr<CUDASharedAttr>()) return {};
  const Assignments &known = assignmentsOf(variable);
  const auto *parameter = dyn_cast<ParmVarDecl>(&variable);
  if (variable.getType()->isReferenceType())
    return parameter ? frame.argumentFor(*parameter) : Bound{initialiserOf(variable), &frame};
  if (known.escapes || known.assembly || known.values.size() != (parameter ? 0 : 1)) return {};
  return parameter ? frame.argumentFor(*parameter) : Bound{known.values.front(), &frame};
}

void Variables::read(const Stmt &code) {
  if (const auto *lambda = dyn_cast<LambdaExpr>(&code); lambda && !readBodies.insert(lambda->getBody()).second) return;
  const auto letEscape = [&](const Expr &target) {
    const auto *member = dyn_cast<MemberExpr>(target.IgnoreParens());
    const auto *name = dyn_cast<DeclRefExpr>(member ? member->getBase() : target.IgnoreParens());
    if (name && !name->getType().isConstQualified()) assignments[name->getDecl()].escapes = true;
  };
  if (const auto *statement = dyn_cast<DeclStmt>(&code)) {
    for (const Decl *declaration : statement->decls())
      if (const auto *variable = dyn_cast<VarDecl>(declaration); variable && initialiserOf(*variable))
        assignments[variable].values.push_back(variable->getInit());
  } else if (const auto *store = dyn_cast<BinaryOperator>(&code); store && store->isAssignmentOp()) {
    Assignments &target = assignments[declarationOf(*store->getLHS())];
    const bool adds = store->getOpcode() == BO_AddAssign || store->getOpcode() == BO_SubAssign;
    const bool takesResult = contains(store->getRHS(), [](const Stmt &part) { return isa<CallExpr>(part); });
    if (isa<MemberExpr>(store->getLHS()->IgnoreParens()) || (store->isCompoundAssignmentOp() && takesResult))
      letEscape(*store->getLHS());
    else if (store->isCompoundAssignmentOp())
      (adds ? target.isStepped : target.isScaled) = true;
    else
      target.values.push_back(store->getRHS());
  } else if (const auto *operation = dyn_cast<UnaryOperator>(&code)) {
    if (operation->isIncrementDecrementOp()) assignments[declarationOf(*operation->getSubExpr())].isStepped = true;
    if (operation->getOpcode() == UO_AddrOf && !isa<MemberExpr>(operation->getSubExpr()))
      letEscape(*operation->getSubExpr());
  } else if (const auto *call = dyn_cast<CallExpr>(&code)) {
    for (const Expr *argument : call->arguments())
      if (isa<DeclRefExpr>(argument) && (argument->getType()->isScalarType() || isa<CXXOperatorCallExpr>(call)))
        letEscape(*argument);
  } else if (const auto *assembly = dyn_cast<AsmStmt>(&code)) {
    for (const Expr *output : assembly->outputs()) assignments[declarationOf(*output)].assembly = assembly;
  }
  for (const Stmt *part : code.children())
    if (part) read(*part);
}

} // namespace cu2hip
