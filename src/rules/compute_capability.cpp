#include "rules/rule.h"
#include "rules/shared/ast.h"

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

/// Follows the results of queries to the places where they decide something. Printing one is harmless.
class Decisions {
public:
  explicit Decisions(UnitContext &context) : context(context) {}

  void noteQuery(const CallExpr &call) {
    const auto asksFor = [&](const Expr *argument) { return context.hasTopic(declarationOf(*argument), "compute-capability"); };
    const bool isVersion = context.hasTopic(call.getDirectCallee(), "version-query");
    if (!isVersion && !context.hasTopic(call.getDirectCallee(), "compute-capability") && llvm::none_of(call.arguments(), asksFor))
      return;
    for (const Expr *argument : call.arguments())
      if (const auto *address = dyn_cast<UnaryOperator>(argument->IgnoreParenCasts()); address && address->getOpcode() == UO_AddrOf)
        if (const ValueDecl *result = declarationOf(*address->getSubExpr())) (isVersion ? versions : capabilities).insert(result);
  }

  void checkCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (!callee || !context.locator.isInProject(callee->getLocation()) || callee->isVariadic() || callee->isOverloadedOperator() ||
        callee->getReturnType()->isVoidType())
      return;
    for (const Expr *argument : call.arguments())
      if (argument->getType()->isIntegerType()) check(*argument);
  }

  void check(const Expr &value) {
    const auto isCapability = [&](const Expr &part) {
      return capabilities.contains(declarationOf(part)) || context.hasTopic(declarationOf(part), "compute-capability");
    };
    if (derivesFrom(value, isCapability))
      report(value, "this depends on the compute capability, which on AMD is the gfx version: gfx90a reports 9.0",
             "test the feature itself, or gcnArchName, under #ifdef __HIP_PLATFORM_AMD__");
    else if (derivesFrom(value, [&](const Expr &part) { return versions.contains(declarationOf(part)); }))
      report(value, "this depends on the runtime's version, which on AMD is HIP's, such as 60443484, and passes any CUDA threshold",
             "compare with a HIP version under #ifdef __HIP_PLATFORM_AMD__");
  }

private:
  /// A condition that tests both parts of a version gets one warning.
  void report(const Expr &value, StringRef message, StringRef nextStep) {
    const Stmt *whole = &value;
    while (const auto *outer = dyn_cast_or_null<Expr>(parentOf(context, *whole))) whole = outer;
    if (reported.insert(whole).second) context.warning(value.getBeginLoc(), message, nextStep);
  }

  UnitContext &context;
  std::set<const ValueDecl *> capabilities, versions;
  std::set<const Stmt *> reported;
};

} // namespace

void matchCapabilityTests(UnitContext &context) {
  auto &decisions = context.makeState<Decisions>();
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) {
    decisions.noteQuery(call);
    decisions.checkCall(call);
  });
  context.on<BinaryOperator>(match::binaryOperator(match::isComparisonOperator()), [&](const BinaryOperator &test) { decisions.check(test); });
  context.on<SwitchStmt>(match::switchStmt(), [&](const SwitchStmt &choice) { decisions.check(*choice.getCond()); });
}

} // namespace cu2hip
