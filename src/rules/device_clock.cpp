#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

/// Counting cycles is portable. Turning them into time is not.
struct ClockUses {
  explicit ClockUses(UnitContext &context) : context(context) {}

  void add(const Expr &use) {
    const ValueDecl *name = declarationOf(use);
    if (context.hasTopic(name, "clock-rate")) rates.push_back(use.getExprLoc());
    if (isa<FunctionDecl>(name) && name->getIdentifier() && context.tables.hasTopic(name->getName(), "device-clock") &&
        !context.locator.isInProject(name->getLocation()))
      countsCycles |= runsOnDevice(functionAround(context, use));
  }

  void report() const {
    if (!countsCycles) return;
    for (const SourceLocation rate : rates)
      context.warning(rate, "this unit's kernels read the clock, which on AMD may not count at this rate",
                      "measure time with events, and check any wait for a number of cycles");
  }

  UnitContext &context;
  std::vector<SourceLocation> rates;
  bool countsCycles = false;
};

} // namespace

void matchDeviceClocks(UnitContext &context) {
  auto &uses = context.makeState<ClockUses>();
  context.on<Expr>(match::declRefExpr(), [&](const Expr &use) { uses.add(use); });
  context.on<Expr>(match::memberExpr(), [&](const Expr &use) { uses.add(use); });
  context.afterMatching([&] { uses.report(); });
}

} // namespace cu2hip
