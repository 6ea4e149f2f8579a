#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef header = "random_state.h";

void reachMember(UnitContext &context, const MemberExpr &access) {
  const Entry *field = context.entryOf(access.getMemberDecl());
  if (!field || field->library->support != header) return;
  const Expr &state = *access.getBase()->IgnoreImpCasts();
  if (access.isImplicitAccess() || (isa<CXXOperatorCallExpr>(state) && access.isArrow()))
    return context.error(access.getMemberLoc(), "hipRAND hides this member of the generator's state",
                         "reach it through cu2hip::random_members(state)");
  const auto *call = dyn_cast<CallExpr>(&state);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || callee->getNameAsString() != "random_members")
    context.wrapInCall(state, "cu2hip::random_members", header);
}

void matchStateMembers(UnitContext &context) { context.on(match::memberExpr(), reachMember); }

} // namespace

const Rule rules::randomState{.name = "random-state",
                              .family = Family::Api,
                              .matchUnit = matchStateMembers,
                              .message = "hipRAND hides the members of a generator's state on AMD",
                              .isHazard = true};

} // namespace cu2hip
