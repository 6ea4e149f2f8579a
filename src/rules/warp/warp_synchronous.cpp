#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/warp/arrivals.h"
#include "rules/warp/block_shapes.h"
#include "rules/warp/split_calls.h"
#include "rules/warp/waits.h"

namespace cu2hip {
namespace {

using namespace clang;

const ValueDecl *arrayOf(const Stmt &code) {
  const auto *element = dyn_cast<ArraySubscriptExpr>(&code);
  return element ? declarationOf(*element->getBase()) : nullptr;
}

/// The array in a step of a reduction or scan, such as `s[t] += s[t + 16]`, that reads what a nearby lane writes. The
/// distance is a constant, or else `counter`.
const ValueDecl *exchangedArray(UnitContext &context, const Stmt &statement, const ValueDecl *counter = nullptr) {
  const Stmt *step = &statement;
  if (const auto *block = dyn_cast<CompoundStmt>(step); block && block->size() == 1) step = block->body_front();
  if (const auto *guarded = dyn_cast<IfStmt>(step); guarded && !guarded->getElse()) step = guarded->getThen();
  if (const auto *block = dyn_cast<CompoundStmt>(step); block && block->size() == 1) step = block->body_front();
  const auto *assignment = dyn_cast<BinaryOperator>(step);
  if (!assignment || !assignment->isAssignmentOp()) return nullptr;
  const Expr &target = *assignment->getLHS()->IgnoreParens();
  const ValueDecl *array = arrayOf(target);
  if (!array || (!target.getType().isVolatileQualified() && !array->hasAttr<CUDASharedAttr>())) return nullptr;
  const bool readsNeighbour = contains(assignment->getRHS(), [&](const Stmt &part) {
    const auto *index = arrayOf(part) == array
                            ? dyn_cast<BinaryOperator>(cast<ArraySubscriptExpr>(part).getIdx()->IgnoreParenImpCasts())
                            : nullptr;
    const int64_t distance = index && index->isAdditiveOp() ? constantValue(context, *index->getRHS()).value_or(0) : 0;
    const bool isNear = counter ? index && index->isAdditiveOp() && declarationOf(*index->getRHS()) == counter
                                : distance <= 32 && llvm::isPowerOf2_64(distance);
    return isNear && declarationOf(*index->getLHS()) &&
           declarationOf(*index->getLHS()) == declarationOf(*cast<ArraySubscriptExpr>(target).getIdx());
  });
  return readsNeighbour ? array : nullptr;
}

void reportStep(UnitContext &context, const Stmt &step) {
  context.warning(step.getBeginLoc(), "this reads what another lane wrote in the step before, with no barrier between",
                  "neither platform promises that lanes keep in step; put __syncwarp() between each read "
                  "and write, or use shuffles");
}

void checkSteps(UnitContext &context, const ForStmt &loop) {
  const auto *advance = dyn_cast_or_null<CompoundAssignOperator>(loop.getInc());
  const bool halvesOrDoubles = advance && advance->getOpcode() != BO_AddAssign && advance->getOpcode() != BO_SubAssign;
  const ValueDecl *counter = halvesOrDoubles ? declarationOf(*advance->getLHS()) : nullptr;
  if (counter && exchangedArray(context, *loop.getBody(), counter) && runsOnDevice(functionAround(context, loop)))
    reportStep(context, loop);
}

void checkBlock(UnitContext &context, const CompoundStmt &block) {
  const ValueDecl *previous = nullptr;
  for (const Stmt *statement : block.body()) {
    const ValueDecl *array = exchangedArray(context, *statement);
    if (array && array == previous && runsOnDevice(functionAround(context, block)))
      return reportStep(context, *statement);
    previous = array;
  }
}

/// Follows each kernel through its calls, and then each device function that no kernel of the unit reaches.
class DeviceCode {
public:
  explicit DeviceCode(UnitContext &context) : context(context) {}

  void add(const FunctionDecl &function) {
    if (runsOnDevice(&function) && function.doesThisDeclarationHaveABody() && function.getBody())
      functions.push_back(&function);
  }
  void add(const CUDAKernelCallExpr &launch) { launches[definitionCalledBy(context, launch)].push_back(&launch); }

  void check() {
    // A caller usually stands below what it calls. A template is read as written only if it has no instance.
    for (const bool isTemplate : {false, true})
      for (const bool isKernel : {true, false})
        for (const FunctionDecl *function : llvm::reverse(functions))
          if (function->isTemplated() == isTemplate && function->hasAttr<CUDAGlobalAttr>() == isKernel &&
              !reached.contains(function))
            check(*function);
  }

private:
  void check(const FunctionDecl &function) {
    const Trace trace = traceFunction(context, variables, silentFunctions, function);
    for (const Frame &frame : trace.frames)
      reached.insert({frame.function, frame.function->getTemplateInstantiationPattern()});
    const auto concernsOthers = [](const Event &event) {
      const bool meets = event.kind == Event::Kind::Barrier || event.kind == Event::Kind::WarpOperation;
      return (meets && event.arm) || event.kind == Event::Kind::Load || event.kind == Event::Kind::Attempt ||
             event.kind == Event::Kind::Await;
    };
    if (llvm::none_of(trace.events, concernsOthers)) return;
    for (const Block &block : blocksFor(context, variables, trace, launches[&function])) {
      BlockRun run(context, variables, trace, block);
      checkWaits(run);
      reportSplitCalls(run);
      checkArrivals(run);
    }
  }

  UnitContext &context;
  Variables variables;
  SilentFunctions silentFunctions;
  std::vector<const FunctionDecl *> functions;
  std::map<const FunctionDecl *, std::vector<const CUDAKernelCallExpr *>> launches;
  std::set<const FunctionDecl *> reached;
};

void matchWarpSynchronousCode(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::compoundStmt(), checkBlock);
  context.on(match::forStmt(), checkSteps);
  auto &code = context.makeState<DeviceCode>();
  context.on<FunctionDecl>(match::functionDecl(), [&](const FunctionDecl &function) { code.add(function); });
  context.on<CUDAKernelCallExpr>(match::cudaKernelCallExpr(),
                                 [&](const CUDAKernelCallExpr &launch) { code.add(launch); });
  context.afterMatching([&] { code.check(); });
}

} // namespace

const Rule rules::warpSynchronous{
    .name = "warp-synchronous",
    .family = Family::Warp,
    .matchUnit = matchWarpSynchronousCode,
    .message = "on AMD this spin lock can hang: a lane that holds it waits for the lanes of its wave that spin",
    .isHazard = true};

} // namespace cu2hip
