#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

QualType promotedType(UnitContext &context, const Expr &argument) {
  const QualType type = argument.IgnoreParenImpCasts()->getType().getCanonicalType().getUnqualifiedType();
  return context.ast.isPromotableIntegerType(type) ? context.ast.getPromotedIntegerType(type) : type;
}

/// On AMD, host code has only the int overloads, and device code takes mixed integers through double.
bool differsOnAmd(UnitContext &context, const CallExpr &call) {
  const bool isHost = runsOnHost(functionAround(context, call));
  if (call.isTypeDependent()) return isHost;
  const QualType first = promotedType(context, *call.getArg(0));
  const QualType second = promotedType(context, *call.getArg(1));
  if (isHost) return first != context.ast.IntTy || second != context.ast.IntTy;
  return first != second && first->isIntegerType() && second->isIntegerType();
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const std::string name = context.cudaCalleeOf(call);
  if (!context.tables.hasTopic(name, "min-max") || call.containsErrors() || !differsOnAmd(context, call)) return;
  // A template whose other instances may reach an overload of the program's own must keep the plain name.
  if (call.isTypeDependent() &&
      llvm::any_of(context.ast.getTranslationUnitDecl()->lookup(&context.ast.Idents.get(name)),
                   [&](const NamedDecl *other) { return context.locator.isInProject(other->getLocation()); }))
    return;
  const Place place = context.locator.tokenAt(call.getCallee()->IgnoreParenImpCasts()->getEndLoc());
  if (!place || place.text() != name) return;
  context.fix(place).need(place.span.begin, "min_max.h").replace(place.span, "cu2hip::" + name);
}

void matchMinMax(UnitContext &context) { context.on(match::callExpr(match::argumentCountIs(2)), checkCall); }

} // namespace

const Rule rules::hostMinMax{.name = "host-min-max",
                             .family = Family::Numerics,
                             .matchUnit = matchMinMax,
                             .message = "on AMD, this call narrows its arguments",
                             .isHazard = true};

} // namespace cu2hip
