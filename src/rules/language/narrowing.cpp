#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"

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

/// The program's alias for the type, where it can be named from anywhere. It stays right if the alias changes.
std::string aliasFor(UnitContext &context, QualType type) {
  const auto *alias = type->getAs<TypedefType>();
  if (!alias || !context.locator.isInProject(alias->getDecl()->getLocation())) return {};
  for (const DeclContext *scope = alias->getDecl()->getDeclContext(); scope; scope = scope->getParent())
    if (const auto *space = dyn_cast<NamespaceDecl>(scope);
        space ? space->isAnonymousNamespace() : !isa<TranslationUnitDecl, LinkageSpecDecl>(scope))
      return {};
  return alias->getDecl()->getQualifiedNameAsString();
}

/// nvcc and GCC only warn where a value in braces may not fit; Clang refuses. `home` is declared with the target's
/// type.
void checkElement(UnitContext &context, const Expr *element, const ValueDecl *home) {
  const auto *conversion = dyn_cast_or_null<ImplicitCastExpr>(element);
  if (!conversion || element->isInstantiationDependent() || element->containsErrors()) return;
  const Expr &value = *conversion->getSubExpr();
  const QualType target = conversion->getType().getUnqualifiedType();
  const auto isNumber = [](QualType type) { return type->isIntegralOrEnumerationType() || type->isRealFloatingType(); };
  if (!isNumber(target) || !isNumber(value.getType()) || fits(context, value, target)) return;
  const Place place = context.placeOf(value);
  const std::string alias = aliasFor(context, target);
  if (place && !mayVary(context, value, alias.empty() ? target : target.getCanonicalType(), home))
    context.fix(place).wrap(
        place.span,
        fmt::format("static_cast<{}>(",
                    alias.empty() ? target.getCanonicalType().getAsString(context.ast.getPrintingPolicy()) : alias),
        ")");
  else
    context.error(value.getBeginLoc(), "AMD's compiler does not narrow a value inside braces",
                  "cast it to the element's type");
}

void checkList(UnitContext &context, const InitListExpr &list) {
  // The constructors of AMD's vectors cast by themselves.
  if (!list.isSemanticForm() || vectorOf(context, list.getType())) return;
  const ValueDecl *variable = context.holderOf(list).get<VarDecl>();
  std::vector<const ValueDecl *> members;
  if (const CXXRecordDecl *record = list.getType()->getAsCXXRecordDecl(); record && record->hasDefinition()) {
    members.resize(record->getNumBases());
    llvm::append_range(members, record->fields());
  }
  for (const auto &[index, element] : llvm::enumerate(list.inits()))
    checkElement(context, element, index < members.size() ? members[index] : variable);
}

void checkConstruction(UnitContext &context, const CXXConstructExpr &construction) {
  for (const auto &[argument, parameter] :
       llvm::zip(construction.arguments(), construction.getConstructor()->parameters()))
    checkElement(context, argument, parameter);
}

void matchNarrowing(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::initListExpr(), checkList);
  context.on(match::cxxConstructExpr(match::isListInitialization()), checkConstruction);
}

} // namespace

const Rule rules::narrowing{.name = "narrowing",
                            .family = Family::Language,
                            .matchUnit = matchNarrowing,
                            .message = "nvcc accepts this narrowing, and Clang does not",
                            .isHazard = true};

} // namespace cu2hip
