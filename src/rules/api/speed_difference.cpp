#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "rules/shared/matchers.h"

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

void note(UnitContext &context, const CallExpr &call, StringRef message, StringRef nextStep) {
  const Place place = context.locator.expansionOf(call.getBeginLoc());
  if (place && place.file->scan.amdMayCompile(place.span.begin))
    context.edit(place).note(place.span.begin, message, nextStep);
}

void checkSetting(UnitContext &context, const CallExpr &call) {
  note(context, call, "AMD accepts cache and shared-memory settings, and ignores them",
       "results stay the same; tune the kernels again if they counted on this");
}

void checkAtomic(UnitContext &context, const CallExpr &call) {
  if (!pointsToShared(*call.getArg(0)) && !isAddedByOneThread(context, call))
    note(context, call, "on gfx90a, floating-point atomic additions are compare-and-swap loops",
         "results stay the same; -munsafe-fp-atomics is faster, but can be wrong on managed and pinned memory");
}

void matchSpeedDifferences(UnitContext &context) {
  const auto calls = [&](Topic topic) {
    return match::callee(match::functionDecl(match_cuda::hasTopic(context, topic)));
  };
  const auto floatPointer = match::hasType(match::hasCanonicalType(match::pointsTo(match::realFloatingPointType())));
  context.on(match::callExpr(calls("cache-setting")), checkSetting);
  context.on(match::callExpr(calls("slow-float-atomic"), match::hasArgument(0, floatPointer)), checkAtomic);
}

/// Units may see different calls in one header.
void keepFirstNotes(FileContext &context) {
  const StringRef rule = rules::speedDifference.name;
  std::vector<Finding> &findings = context.progress.changes.findings;
  llvm::StringMap<unsigned> firstOffsets;
  for (const Finding &found : findings)
    if (found.rule == rule) {
      unsigned &first = firstOffsets.try_emplace(found.message, found.offset).first->second;
      first = std::min(first, found.offset);
    }
  std::erase_if(findings, [&](const Finding &found) {
    return found.rule == rule && found.offset != firstOffsets[found.message];
  });
}

} // namespace

const Rule rules::speedDifference{
    .name = "speed-difference", .family = Family::Api, .matchUnit = matchSpeedDifferences, .readFile = keepFirstNotes};

} // namespace cu2hip
