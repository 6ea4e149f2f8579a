#include "mapping/standard_library.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

/// `std` holds the overloads that were declared when its header was read, and HIP's may come later.
void checkName(UnitContext &context, const Expr &use, NestedNameSpecifierLoc qualifier, DeclarationName name) {
  if (!qualifier || !name.isIdentifier() ||
      !standardLibrary().deviceFunctions.contains(name.getAsIdentifierInfo()->getName()))
    return;
  const Place place = context.locator.rangeOf(qualifier.getSourceRange());
  if (place && (place.text() == "std::" || place.text() == "::std::") && runsOnDevice(functionAround(context, use)))
    context.fix(place).replace(place.span, "::");
}

void matchStdFunctions(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on<DeclRefExpr>(match::declRefExpr(), [&](const DeclRefExpr &use) {
    checkName(context, use, use.getQualifierLoc(), use.getDecl()->getDeclName());
  });
  context.on<UnresolvedLookupExpr>(match::unresolvedLookupExpr(), [&](const UnresolvedLookupExpr &use) {
    checkName(context, use, use.getQualifierLoc(), use.getName());
  });
}

} // namespace

const Rule rules::stdFunction{.name = "std-function",
                              .family = Family::Language,
                              .matchUnit = matchStdFunctions,
                              .message = "on AMD, device code has this function only outside namespace std",
                              .isHazard = true};

} // namespace cu2hip
