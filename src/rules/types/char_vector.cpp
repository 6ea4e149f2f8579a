#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"

namespace cu2hip {
namespace {

using namespace clang;

bool parameterIs(const NamedDecl *option, unsigned index, BuiltinType::Kind kind) {
  const auto *function = dyn_cast<FunctionDecl>(option);
  return function && index < function->getNumParams() &&
         function->getParamDecl(index)->getType().getNonReferenceType()->isSpecificBuiltinType(kind);
}

void checkArgument(UnitContext &context, const MemberExpr &member, const FunctionDecl &callee, unsigned index) {
  const auto overloads = callee.getDeclContext()->getRedeclContext()->lookup(callee.getDeclName());
  // An overload for char is the program's own answer.
  if (llvm::any_of(overloads, [&](const NamedDecl *option) {
        return parameterIs(option, index, BuiltinType::Char_S) || parameterIs(option, index, BuiltinType::Char_U);
      }))
    return;
  const SourceManager &sources = context.locator.sources;
  const SourceLocation where = sources.getFileLoc(member.getMemberLoc());
  const QualType parameter = callee.getParamDecl(index)->getType();
  if (parameter->isLValueReferenceType() && !parameter.getNonReferenceType().isConstQualified())
    return context.error(where, "on AMD, this member is a plain char, to which a signed char & cannot refer",
                         "pass a variable, and copy it into the member");
  if (overloads.isSingleResult()) return;
  const Place place = context.placeOf(member);
  if (place && !sources.isMacroBodyExpansion(member.getMemberLoc()) && !typeMayVary(context, *member.getBase())) {
    context.fix(place).wrap(place.span, "static_cast<signed char>(", ")");
    return;
  }
  context.warning(where,
                  "on AMD, a member of this vector is a plain char, so the call is ambiguous or picks another overload",
                  "add an overload for char that does what the one for signed char does");
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  // A template follows the member's type.
  if (!callee || callee->getPrimaryTemplate() || isa<CXXOperatorCallExpr>(call)) return;
  for (unsigned index = 0; index < call.getNumArgs(); ++index) {
    if (!parameterIs(callee, index, BuiltinType::SChar) || !context.locator.isInProject(callee->getLocation()))
      continue;
    const auto *member = dyn_cast<MemberExpr>(call.getArg(index)->IgnoreParenImpCasts());
    const auto *field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
    if (field && field->getType()->isSpecificBuiltinType(BuiltinType::SChar) &&
        context.hasTopic(field->getParent(), "vector"))
      checkArgument(context, *member, *callee, index);
  }
}

void matchCharVectors(UnitContext &context) { context.on(match::callExpr(), checkCall); }

} // namespace

const Rule rules::charVector{.name = "char-vector",
                             .family = Family::Types,
                             .matchUnit = matchCharVectors,
                             .message = "on AMD, this member is a plain char, which picks another overload",
                             .isHazard = true};

} // namespace cu2hip
