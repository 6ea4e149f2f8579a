#include "rules/shared/values.h"

#include "rules/shared/ast.h"

#include <llvm/Support/CheckedArithmetic.h>

namespace cu2hip {

using namespace clang;

namespace {

/// Any use but a read or a copy may change the variable.
bool isOnlyRead(UnitContext &context, const DeclRefExpr &name) {
  const Expr *user = context.holderOf(name).get<Expr>();
  if (isa_and_nonnull<MemberExpr>(user)) user = context.holderOf(*user).get<Expr>();
  const auto *step = dyn_cast_or_null<ImplicitCastExpr>(user);
  return step && (step->getCastKind() == CK_LValueToRValue || step->getType().isConstQualified());
}

std::optional<int64_t> combine(BinaryOperatorKind kind, int64_t left, int64_t right) {
  constexpr int64_t widestShift = 62;
  switch (kind) {
  case BO_Add:
    return llvm::checkedAdd(left, right);
  case BO_Sub:
    return llvm::checkedSub(left, right);
  case BO_Mul:
    return llvm::checkedMul(left, right);
  case BO_Div:
    return right > 0 ? std::optional(left / right) : std::nullopt;
  case BO_Shl:
    return right >= 0 && right <= widestShift ? llvm::checkedMul(left, int64_t{1} << right) : std::nullopt;
  default:
    return std::nullopt;
  }
}

std::optional<int64_t> valueWithin(UnitContext &context, const Expr &expression, unsigned variablesLeft) {
  if (const std::optional<int64_t> constant = constantValue(context, expression)) return constant;
  const Expr &bare = *expression.IgnoreParenCasts();
  if (!bare.getType()->isIntegerType() || variablesLeft == 0) return std::nullopt;
  if (const Expr *initialiser = lastingValueOf(context, bare))
    return valueWithin(context, *initialiser, variablesLeft - 1);
  const auto *operation = dyn_cast<BinaryOperator>(&bare);
  const std::optional<int64_t> left =
      operation ? valueWithin(context, *operation->getLHS(), variablesLeft) : std::nullopt;
  if (!left) return std::nullopt;
  const std::optional<int64_t> right = valueWithin(context, *operation->getRHS(), variablesLeft);
  return right ? combine(operation->getOpcode(), *left, *right) : std::nullopt;
}

} // namespace

const Expr *initialiserOf(const VarDecl &variable) {
  return isa_and_nonnull<ParenListExpr>(variable.getInit()) ? nullptr : variable.getInit();
}

const Expr *lastingValueOf(UnitContext &context, const Expr &expression) {
  const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(expression));
  const auto *function = variable ? dyn_cast<FunctionDecl>(variable->getDeclContext()) : nullptr;
  if (!function || !variable->isLocalVarDecl() || !initialiserOf(*variable) || variable->getType()->isReferenceType())
    return nullptr;
  if (variable->getType().isConstQualified()) return variable->getInit();
  const bool mayChange = contains(function->getBody(), [&](const Stmt &part) {
    const auto *name = dyn_cast<DeclRefExpr>(&part);
    return name && name->getDecl() == variable && !isOnlyRead(context, *name);
  });
  return mayChange ? nullptr : variable->getInit();
}

std::optional<int64_t> knownValue(UnitContext &context, const Expr &expression) {
  constexpr unsigned maxVariables = 5;
  return valueWithin(context, expression, maxVariables);
}

AddressBase baseOfObject(const Expr &object) {
  const Expr *bare = object.IgnoreParenCasts();
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(bare)) return baseOf(*element->getBase());
  if (const auto *member = dyn_cast<MemberExpr>(bare))
    return member->isArrow() ? baseOf(*member->getBase()) : baseOfObject(*member->getBase());
  if (const auto *operation = dyn_cast<UnaryOperator>(bare); operation && operation->getOpcode() == UO_Deref)
    return baseOf(*operation->getSubExpr());
  if (const auto *element = dyn_cast<CXXOperatorCallExpr>(bare); element && element->getOperator() == OO_Subscript)
    return baseOfObject(*element->getArg(0));
  const ValueDecl *named = declarationOf(*bare);
  return {named, named && !named->getType()->isReferenceType()};
}

AddressBase baseOf(const Expr &address) {
  const Expr *bare = address.IgnoreParenCasts();
  if (bare->getType()->isArrayType()) return baseOfObject(*bare);
  if (const auto *operation = dyn_cast<UnaryOperator>(bare))
    return operation->getOpcode() == UO_AddrOf ? baseOfObject(*operation->getSubExpr()) : AddressBase{};
  if (const auto *sum = dyn_cast<BinaryOperator>(bare); sum && sum->isAdditiveOp())
    return baseOf(sum->getRHS()->getType()->isPointerType() ? *sum->getRHS() : *sum->getLHS());
  // A container of the standard library owns the elements that it hands out.
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(bare))
    return call->getRecordDecl() && call->getRecordDecl()->isInStdNamespace()
               ? baseOfObject(*call->getImplicitObjectArgument())
               : AddressBase{};
  return {declarationOf(*bare), false};
}

const Expr *argumentAt(const CallExpr &call, StringRef index) {
  unsigned number = 0;
  return index.getAsInteger(10, number) || number >= call.getNumArgs() ? nullptr : call.getArg(number);
}

} // namespace cu2hip
