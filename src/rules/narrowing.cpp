#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

bool fits(UnitContext &context, const Expr &value, QualType target) {
  const QualType source = value.getType();
  const std::optional<int64_t> constant =
      source->isIntegralOrEnumerationType() ? constantValue(context, value) : std::nullopt;
  if (target->isRealFloatingType())
    return source->isRealFloatingType()
               ? context.ast.getFloatingTypeOrder(target, source) >= 0 || value.isEvaluatable(context.ast)
               : constant.has_value();
  if (source->isRealFloatingType()) return false;
  const unsigned width = context.ast.getIntWidth(target);
  const bool isSigned = target->isSignedIntegerType();
  if (constant)
    return isSigned ? llvm::isIntN(width, *constant)
                    : (*constant >= 0 || source->isUnsignedIntegerType()) && llvm::isUIntN(width, *constant);
  const unsigned sourceWidth = value.refersToBitField() ? 1 : context.ast.getIntWidth(source);
  return source->isSignedIntegerOrEnumerationType() ? isSigned && width >= sourceWidth
                                                    : width >= sourceWidth + (isSigned ? 1 : 0);
}

/// nvcc and GCC only warn where a value in braces may not fit; Clang refuses.
void checkElement(UnitContext &context, const Expr *element) {
  const auto *conversion = dyn_cast_or_null<ImplicitCastExpr>(element);
  if (!conversion || element->isInstantiationDependent() || element->containsErrors()) return;
  const Expr &value = *conversion->getSubExpr();
  const QualType target = conversion->getType().getUnqualifiedType();
  const auto isNumber = [](QualType type) { return type->isIntegralOrEnumerationType() || type->isRealFloatingType(); };
  if (!isNumber(target) || !isNumber(value.getType()) || fits(context, value, target)) return;
  const FunctionDecl *function = functionAround(context, value);
  const Place place = context.placeOf(value);
  if (place && !(function && function->isTemplateInstantiation() && target->getAs<SubstTemplateTypeParmType>()))
    context.edit(place).wrap(
        place.span,
        fmt::format("static_cast<{}>(", target.getCanonicalType().getAsString(context.ast.getPrintingPolicy())), ")");
  else
    context.error(value.getBeginLoc(), "AMD's compiler does not narrow a value inside braces",
                  "cast it to the element's type");
}

void checkList(UnitContext &context, const InitListExpr &list) {
  // The constructors of AMD's vectors cast by themselves.
  if (!list.isSemanticForm() || vectorOf(context, list.getType())) return;
  for (const Expr *element : list.inits()) checkElement(context, element);
}

void checkConstruction(UnitContext &context, const CXXConstructExpr &construction) {
  for (const Expr *argument : construction.arguments()) checkElement(context, argument);
}

} // namespace

void matchNarrowing(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::initListExpr(), checkList);
  context.on(match::cxxConstructExpr(match::isListInitialization()), checkConstruction);
}

} // namespace cu2hip
