#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

void spellOut(UnitContext &context, const Expr &triple, StringRef maker) {
  const Place place = context.placeOf(triple);
  if (!place || triple.HasSideEffects(context.ast) || !declarationOf(triple))
    return context.error(triple.getBeginLoc(), "on AMD, dim3 and uint3 do not convert to each other",
                         fmt::format("pass the three members to {}", maker));
  context.fix(place).replace(place.span, fmt::format("{0}({1}.x, {1}.y, {1}.z)", maker, place.text()));
}

bool isIndex(UnitContext &context, const Expr &value) {
  const ValueDecl *variable = declarationOf(value);
  return context.hasTopic(variable, "thread-index") || context.hasTopic(variable, "block-index");
}

bool isDim3(UnitContext &context, const CXXMethodDecl *method) {
  return method && context.cudaNameOf(method->getParent()) == "dim3";
}

/// On AMD, threadIdx and blockIdx have types of their own, which convert to dim3 alone.
void checkIndex(UnitContext &context, const DeclRefExpr &name) {
  const auto *variable = dyn_cast<VarDecl>(name.getDecl());
  if (!variable || !variable->hasGlobalStorage() || !isIndex(context, name)) return;
  const Stmt *parent = parentOf(context, name);
  if (isa_and_nonnull<MemberExpr, CXXDependentScopeMemberExpr, RecoveryExpr>(parent)) return;
  if (const auto *copy = dyn_cast_or_null<CXXConstructExpr>(parent)) {
    const auto *outer = dyn_cast_or_null<CXXConstructExpr>(parentOf(context, *copy));
    if (outer && isDim3(context, outer->getConstructor())) return;
  }
  spellOut(context, name, "make_uint3");
}

void checkToUint3(UnitContext &context, const CXXMemberCallExpr &call) {
  if (isa_and_nonnull<CXXConversionDecl>(call.getMethodDecl()) && isDim3(context, call.getMethodDecl()))
    spellOut(context, *call.getImplicitObjectArgument()->IgnoreParenImpCasts(), "make_uint3");
}

void checkToDim3(UnitContext &context, const CXXConstructExpr &construction) {
  if (!isDim3(context, construction.getConstructor()) || !vectorOf(context, construction.getArg(0)->getType())) return;
  const Expr *source = construction.getArg(0)->IgnoreUnlessSpelledInSource();
  if (!isIndex(context, *source)) spellOut(context, *source, "dim3");
}

void matchBuiltinIndices(UnitContext &context) {
  context.on(match::declRefExpr(), checkIndex);
  context.on(match::cxxMemberCallExpr(), checkToUint3);
  context.on(match::cxxConstructExpr(match::argumentCountIs(1)), checkToDim3);
}

} // namespace

const Rule rules::builtinIndex{.name = "builtin-index",
                               .family = Family::Language,
                               .matchUnit = matchBuiltinIndices,
                               .message = "on AMD, the built-in indices do not convert as CUDA's do",
                               .isHazard = true};

} // namespace cu2hip
