#include "rules/rule.h"
#include "rules/shared/ast.h"

#include <set>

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
      if (runsOnDevice(functionAround(context, use))) countingFiles.insert(fileOf(use.getExprLoc()));
  }

  void report() const {
    // A rate in a shared header of helpers is not about this unit's kernels.
    const bool isCounted = !countingFiles.empty();
    for (const SourceLocation rate : rates)
      if (countingFiles.contains(fileOf(rate)) || (isCounted && fileOf(rate) == &context.base.files[context.unit.file]))
        context.warning(rate, "a kernel here reads the clock, which on AMD may not count at this rate",
                        "measure time with events, and check any wait for a number of cycles");
  }

  const File *fileOf(SourceLocation location) const { return context.locator.expansionOf(location).file; }

  UnitContext &context;
  std::vector<SourceLocation> rates;
  std::set<const File *> countingFiles;
};

void matchDeviceClocks(UnitContext &context) {
  auto &uses = context.makeState<ClockUses>();
  context.on<Expr>(match::declRefExpr(), [&](const Expr &use) { uses.add(use); });
  context.on<Expr>(match::memberExpr(), [&](const Expr &use) { uses.add(use); });
  context.afterMatching([&] { uses.report(); });
}

} // namespace

const Rule rules::deviceClock{.name = "device-clock", .family = Family::Numerics, .matchUnit = matchDeviceClocks};

} // namespace cu2hip
