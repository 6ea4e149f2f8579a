#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

/// AMD has a native instruction for shared memory.
bool pointsToShared(const Expr &address) {
  return contains(&address, [](const Stmt &part) {
    const auto *name = dyn_cast<DeclRefExpr>(&part);
    return name && name->getDecl()->hasAttr<CUDASharedAttr>();
  });
}

/// A sum that one thread adds for its warp or block, under `if (lane == 0)`, is too rare to cost much.
bool isAddedByOneThread(UnitContext &context, const CallExpr &call) {
  const Stmt *parent = parentOf(context, call);
  if (isa_and_nonnull<CompoundStmt>(parent)) parent = parentOf(context, *parent);
  const auto *choice = dyn_cast_or_null<IfStmt>(parent);
  const auto *test = choice ? dyn_cast_or_null<BinaryOperator>(choice->getCond()) : nullptr;
  return test && test->getOpcode() == BO_EQ && !choice->getElse();
}

class Notes {
public:
  explicit Notes(UnitContext &context) : context(context) {}

  void checkSetting(const CallExpr &call) {
    noteOnce(call, "AMD accepts cache and shared-memory settings, and ignores them",
             "results stay the same; tune the kernels again if they counted on this");
  }

  void checkAtomic(const CallExpr &call) {
    if (!pointsToShared(*call.getArg(0)) && !isAddedByOneThread(context, call))
      noteOnce(call, "on gfx90a, floating-point atomic additions are compare-and-swap loops",
               "results stay the same; -munsafe-fp-atomics is faster, but can be wrong on managed and pinned memory");
  }

private:
  void noteOnce(const CallExpr &call, StringRef message, StringRef nextStep) {
    const Place place = context.locator.expansionOf(call.getBeginLoc());
    if (place && place.file->scan.amdMayCompile(place.span.begin) && noted.emplace(place.file, message).second)
      context.edit(place).note(place.span.begin, message, nextStep);
  }

  UnitContext &context;
  std::set<std::pair<const File *, StringRef>> noted;
};

void matchSpeedDifferences(UnitContext &context) {
  auto &notes = context.makeState<Notes>();
  const auto calls = [&](Topic topic) {
    return match::callee(match::functionDecl(match_cuda::hasTopic(context, topic)));
  };
  const auto floatPointer = match::hasType(match::hasCanonicalType(match::pointsTo(match::realFloatingPointType())));
  context.on<CallExpr>(match::callExpr(calls("cache-setting")),
                       [&](const CallExpr &call) { notes.checkSetting(call); });
  context.on<CallExpr>(match::callExpr(calls("slow-float-atomic"), match::hasArgument(0, floatPointer)),
                       [&](const CallExpr &call) { notes.checkAtomic(call); });
}

} // namespace

const Rule rules::speedDifference{
    .name = "speed-difference", .family = Family::Api, .matchUnit = matchSpeedDifferences};

} // namespace cu2hip
