#include "rules/types/device_pointers.h"

#include "rules/shared/ast.h"

namespace cu2hip {

using namespace clang;

const TypedefNameDecl *integerAliasWith(const UnitContext &context, QualType type, Topic topic) {
  if (type.isNull() || !type->isIntegerType()) return nullptr;
  for (const auto *alias = type->getAs<TypedefType>(); alias; alias = alias->desugar()->getAs<TypedefType>())
    if (context.hasTopic(alias->getDecl(), topic)) return alias->getDecl();
  return nullptr;
}

bool isZero(const Expr &value) {
  const Expr *bare = value.IgnoreParenImpCasts();
  const auto *literal = dyn_cast<IntegerLiteral>(bare);
  return isa<GNUNullExpr>(bare) || (literal && literal->getValue().isZero());
}

bool DevicePointers::isPointerType(QualType type) const {
  return integerAliasWith(context, type, "device-pointer") != nullptr;
}

bool DevicePointers::isPointer(const Expr &value) const {
  const Expr *bare = value.IgnoreImplicit()->IgnoreParenImpCasts();
  if (const auto *choice = dyn_cast<ConditionalOperator>(bare))
    return isPointer(*choice->getTrueExpr()) || isPointer(*choice->getFalseExpr());
  if (const auto *operation = dyn_cast<BinaryOperator>(bare))
    return operation->isAssignmentOp() && isPointer(*operation->getLHS());
  if (const auto *operation = dyn_cast<UnaryOperator>(bare); operation && operation->isArithmeticOp()) return false;
  return isPointerType(bare->getType()) || (isPointerSized(bare->getType()) && comesFromHolder(*bare));
}

bool DevicePointers::isPointerSized(QualType type) {
  if (type.isNull() || !type->isSpecificBuiltinType(BuiltinType::ULongLong)) return false;
  while (!isa<SubstTemplateTypeParmType, BuiltinType>(type))
    type = type->getLocallyUnqualifiedSingleStepDesugaredType();
  return isa<SubstTemplateTypeParmType>(type);
}

void DevicePointers::readArguments(QualType type, Arguments &found) const {
  if (type.isNull()) return;
  const auto *instance =
      type.getNonReferenceType()->getPointeeOrArrayElementType()->getAs<TemplateSpecializationType>();
  if (!instance) return;
  for (const TemplateArgument &argument : instance->template_arguments()) {
    if (argument.getKind() != TemplateArgument::Type) continue;
    const QualType element(argument.getAsType()->getPointeeOrArrayElementType(), 0);
    if (isPointerType(element))
      found.hasPointer = true;
    else if (element->isSpecificBuiltinType(BuiltinType::ULongLong))
      found.hasNumber = true;
    else
      readArguments(element, found);
  }
}

bool DevicePointers::holdsPointers(QualType type) const {
  Arguments found;
  readArguments(type, found);
  return found.hasPointer && !found.hasNumber;
}

bool DevicePointers::mixesPointersAndNumbers(QualType type) const {
  Arguments found;
  readArguments(type, found);
  return found.hasPointer && found.hasNumber;
}

bool DevicePointers::callGivesPart(const CallExpr &call) const {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee || !callee->isTemplateInstantiation()) return false;
  if (const auto *method = dyn_cast<CXXMemberCallExpr>(&call))
    return comesFromHolder(*method->getImplicitObjectArgument());
  return llvm::any_of(call.arguments(), [&](const Expr *argument) {
    return argument->getType()->isIntegerType() ? isPointer(*argument) && !computesWithParameter(callee)
                                                : comesFromHolder(*argument);
  });
}

bool DevicePointers::comesFromHolder(const Expr &value) const {
  const Expr *bare = value.IgnoreImplicit()->IgnoreParenImpCasts();
  if (holdsPointers(bare->getType())) return true;
  if (const auto *call = dyn_cast<CallExpr>(bare)) return callGivesPart(*call);
  if (const auto *copy = dyn_cast<CXXConstructExpr>(bare))
    return copy->getNumArgs() == 1 && comesFromHolder(*copy->getArg(0));
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(bare)) return comesFromHolder(*element->getBase());
  if (const auto *operation = dyn_cast<UnaryOperator>(bare))
    return !operation->isArithmeticOp() && comesFromHolder(*operation->getSubExpr());
  if (const auto *member = dyn_cast<MemberExpr>(bare))
    return isa<ClassTemplateSpecializationDecl>(member->getMemberDecl()->getDeclContext()) &&
           comesFromHolder(*member->getBase());
  const ValueDecl *named = declarationOf(*bare);
  if (const auto *binding = dyn_cast_or_null<BindingDecl>(named)) named = binding->getDecomposedDecl();
  const auto *variable = dyn_cast_or_null<VarDecl>(named);
  return variable && variable->getType()->getContainedAutoType() && variable->getInit() &&
         comesFromHolder(*variable->getInit());
}

bool DevicePointers::computesWithParameter(const FunctionDecl *function) const {
  if (!function || !function->isTemplateInstantiation() || !context.locator.isInProject(function->getLocation()))
    return false;
  const auto isParameter = [](const Expr *operand) {
    return isPointerSized(operand->IgnoreParenImpCasts()->getType());
  };
  return contains(function->getBody(), [&](const Stmt &part) {
    if (const auto *step = dyn_cast<UnaryOperator>(&part))
      return (step->isIncrementDecrementOp() || step->getOpcode() == UO_Not) && isParameter(step->getSubExpr());
    const auto *operation = dyn_cast<BinaryOperator>(&part);
    return operation && !operation->isComparisonOp() && !operation->isLogicalOp() && !operation->isCommaOp() &&
           operation->getOpcode() != BO_Assign &&
           (isParameter(operation->getLHS()) || isParameter(operation->getRHS()));
  });
}

} // namespace cu2hip
