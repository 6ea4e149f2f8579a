#include "rules/types/scalar_operators.h"

#include "rules/shared/ast.h"
#include "rules/types/element_wise.h"

namespace cu2hip {
namespace {

using namespace clang;

/// The other operators of this name that the program has for the same vector, in the same place among the operands.
std::vector<const FunctionDecl *> siblingsOf(UnitContext &context, const FunctionDecl &function, unsigned vectorAt) {
  const RecordDecl *vector = vectorOf(context, function.getParamDecl(vectorAt)->getType());
  std::vector<const FunctionDecl *> siblings;
  for (const NamedDecl *found : function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()))
    if (const auto *other = dyn_cast<FunctionDecl>(found);
        other && other->getNumParams() == 2 && other->getCanonicalDecl() != function.getCanonicalDecl() &&
        vectorOf(context, other->getParamDecl(vectorAt)->getType()) == vector)
      siblings.push_back(other);
  return siblings;
}

bool worksAsAmds(UnitContext &context, const FunctionDecl &function) {
  return function.getDefinition() && isElementWise(context, *function.getDefinition());
}

QualType operandOf(const FunctionDecl &function, unsigned index) {
  return function.getParamDecl(index)->getType().getNonReferenceType().getCanonicalType().getUnqualifiedType();
}

} // namespace

void checkScalarOperand(UnitContext &context, const CXXOperatorCallExpr &use) {
  const FunctionDecl *function = use.getDirectCallee();
  if (!function || isa<CXXMethodDecl>(function) || function->getNumParams() != 2 || use.isComparisonOp() ||
      function->getPrimaryTemplate() || !context.locator.isInProject(function->getLocation()))
    return;
  const unsigned scalarAt = operandOf(*function, 1)->isArithmeticType() ? 1 : 0, vectorAt = 1 - scalarAt;
  const QualType scalar = operandOf(*function, scalarAt), given = use.getArg(scalarAt)->IgnoreImplicit()->getType();
  if (!scalar->isArithmeticType() || !vectorOf(context, operandOf(*function, vectorAt)) ||
      context.ast.hasSameUnqualifiedType(given, scalar))
    return;

  // AMD's `v *= 2` makes a vector of the number, and goes on with `*=` for two vectors, which may be the program's.
  const std::vector<const FunctionDecl *> siblings = siblingsOf(context, *function, vectorAt);
  const auto takesNumber = [&](const FunctionDecl *other) { return operandOf(*other, scalarAt)->isArithmeticType(); };
  const auto misleadsAmds = [&](const FunctionDecl *other) {
    return use.isAssignmentOp() && vectorOf(context, operandOf(*other, scalarAt)) && !worksAsAmds(context, *other);
  };
  if (worksAsAmds(context, *function) && llvm::none_of(siblings, misleadsAmds)) return;

  const auto spelled = [&](QualType type) {
    return type.getCanonicalType().getAsString(context.ast.getPrintingPolicy());
  };
  const Place whole = wholeDeclarationOf(context, *function->getFirstDecl());
  if (!whole || !isCompiledAsHip(context) || llvm::any_of(siblings, takesNumber))
    return context.warning(use.getOperatorLoc(),
                           "on AMD, the vector's own operator takes this number, and works member by member",
                           fmt::format("cast the number to {}", spelled(scalar)));
  if (whole.file->scan.spelling(whole.tokens().end).starts_with("CU2HIP_ANY_NUMBER")) return;
  const std::string vector = spelled(function->getParamDecl(vectorAt)->getType());
  context.fix(whole)
      .need(whole.span.begin, "vector_operators.h")
      .append(whole.span.end,
              fmt::format("\nCU2HIP_ANY_NUMBER_{}({}, {}, {}, {})", scalarAt == 0 ? "LEFT" : "RIGHT",
                          spelled(function->getReturnType()), scalarAt == 0 ? spelled(scalar) : vector,
                          getOperatorSpelling(use.getOperator()), scalarAt == 0 ? vector : spelled(scalar)));
}

} // namespace cu2hip
