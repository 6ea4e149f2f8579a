#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"

namespace cu2hip {
namespace {

using namespace clang;

bool isDiscarded(UnitContext &context, const Stmt &code) {
  const Stmt *parent = parentOf(context, code);
  if (!parent) return false;
  const auto is = [&](const Stmt *part) {
    const auto *value = dyn_cast_or_null<Expr>(part);
    return value && value->IgnoreImplicit()->IgnoreParenImpCasts() == &code;
  };
  if (const auto *block = dyn_cast<CompoundStmt>(parent))
    return !is(block->body_back()) || !isa_and_nonnull<StmtExpr>(parentOf(context, *block));
  if (const auto *choice = dyn_cast<IfStmt>(parent)) return !is(choice->getCond());
  if (const auto *loop = dyn_cast<ForStmt>(parent)) return !is(loop->getCond());
  if (const auto *loop = dyn_cast<WhileStmt>(parent)) return is(loop->getBody());
  if (const auto *loop = dyn_cast<DoStmt>(parent)) return is(loop->getBody());
  if (const auto *pair = dyn_cast<BinaryOperator>(parent))
    return pair->isCommaOp() && (is(pair->getLHS()) || isDiscarded(context, *pair));
  return isa<SwitchCase, LabelStmt, CXXForRangeStmt, AttributedStmt>(parent);
}

void checkCall(UnitContext &context, const CallExpr &call) {
  if (!isDiscarded(context, call)) return;
  const Place place = context.placeOf(call);
  // In another configuration, the macro may check its argument.
  if (place && !context.locator.sources.isMacroArgExpansion(call.getRParenLoc()))
    context.fix(place).wrap(place.span, "(void)", "");
  else
    context.error(call.getBeginLoc(), "a macro ignores this status, which -Werror forbids in HIP",
                  "check it in the macro, or cast it to void there");
}

void matchUncheckedStatuses(UnitContext &context) {
  if (context.unit.flags.rejectsUnusedResults &&
      sourceKindOf(context.base.files[context.unit.file].path) != SourceKind::C)
    context.on(match::callExpr(match::hasType(match_cuda::isTypeWithTopic(context, "nodiscard"))), checkCall);
}

} // namespace

const Rule rules::uncheckedStatus{.name = "unchecked-status",
                                  .family = Family::Api,
                                  .matchUnit = matchUncheckedStatuses,
                                  .message = "on AMD, -Werror refuses a status that is not used",
                                  .isHazard = true};

} // namespace cu2hip
