#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

bool dependsOnThread(UnitContext &context, const Expr &value) {
  return derivesFrom(value, [&](const Expr &part) { return context.hasTopic(declarationOf(part), "thread-index"); });
}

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

/// `if (threadIdx.x == 0)` and the like leave one lane, which cannot wait for its neighbours.
bool isForOneThread(UnitContext &context, const Stmt &code) {
  for (const Stmt *outer = parentOf(context, code); outer; outer = parentOf(context, *outer))
    if (const auto *choice = dyn_cast<IfStmt>(outer); choice && contains(choice->getCond(), [](const Stmt &part) {
                                                        return isa<BinaryOperator>(part) &&
                                                               cast<BinaryOperator>(part).getOpcode() == BO_EQ;
                                                      }))
      return true;
  return false;
}

/// The variable through which a value is reached, as `flags` is for `*(volatile int *)&flags[i]`.
const ValueDecl *rootOf(const Expr &value) {
  const Expr *bare = value.IgnoreParenCasts();
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(bare)) return rootOf(*element->getBase());
  if (const auto *operation = dyn_cast<UnaryOperator>(bare)) return rootOf(*operation->getSubExpr());
  if (const auto *sum = dyn_cast<BinaryOperator>(bare); sum && sum->isAdditiveOp()) return rootOf(*sum->getLHS());
  return declarationOf(*bare);
}

/// What an atomic function, or a read or write of a value, goes to.
const Expr *accessedBy(UnitContext &context, const Stmt &code) {
  if (const auto *call = dyn_cast<CallExpr>(&code))
    return call->getNumArgs() > 0 && context.hasTopic(call->getDirectCallee(), "polls") ? call->getArg(0) : nullptr;
  if (const auto *store = dyn_cast<BinaryOperator>(&code)) return store->isAssignmentOp() ? store->getLHS() : nullptr;
  const auto *load = dyn_cast<ImplicitCastExpr>(&code);
  return load && load->getSubExpr()->getType().isVolatileQualified() ? load->getSubExpr() : nullptr;
}

/// A loop that only waits. The writer may share the waiter's wave if the flag is in shared memory, or if each thread
/// waits for one element of an array and then sets another.
void checkWait(UnitContext &context, const Stmt &loop, const Expr *condition, const Stmt *body) {
  const bool doesWork = contains(body, [&](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    const auto *operation = dyn_cast<BinaryOperator>(&part);
    const auto *step = dyn_cast<UnaryOperator>(&part);
    return (call && !context.hasTopic(call->getDirectCallee(), "idles")) ||
           (operation && operation->isAssignmentOp()) || (step && step->isIncrementDecrementOp());
  });
  const Expr *flag = nullptr;
  if (doesWork || !contains(condition, [&](const Stmt &part) { return flag = accessedBy(context, part); })) return;
  const ValueDecl *root = rootOf(*flag);
  const FunctionDecl *function = functionAround(context, loop);
  if (!root || !runsOnDevice(function)) return;
  const auto setsElement = [&](const Stmt &part) {
    const Expr *target = isa<ImplicitCastExpr>(part) ? nullptr : accessedBy(context, part);
    return target && rootOf(*target) == root &&
           context.locator.sources.isBeforeInTranslationUnit(loop.getEndLoc(), part.getBeginLoc()) &&
           contains(target,
                    [&](const Stmt &index) { return isa<Expr>(index) && dependsOnThread(context, cast<Expr>(index)); });
  };
  if (root->hasAttr<CUDASharedAttr>() || (!isForOneThread(context, loop) && contains(function->getBody(), setsElement)))
    context.warning(loop.getBeginLoc(),
                    "on AMD this wait can hang: the thread that would end it cannot run while its wave spins",
                    "use __syncthreads(), or test the flag in a loop that also holds the work that sets it");
}

void checkLoop(UnitContext &context, const Stmt &loop, const Expr *condition, const Stmt *body) {
  const bool takesLock = contains(condition, [&](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    return call && call->getNumArgs() > 1 && context.hasTopic(call->getDirectCallee(), "lock") &&
           constantValue(context, *call->getArg(1));
  });
  if (!takesLock) return checkWait(context, loop, condition, body);
  if (!isForOneThread(context, loop))
    context.warning(
        loop.getBeginLoc(),
        "on AMD this spin lock can hang: a lane that holds it waits for the lanes of its wave that spin",
        "take the lock, do the work and release it inside the loop's body, or let one thread of the block take it");
}

bool syncsFullWarp(UnitContext &context, const Stmt *code, unsigned callsLeft = 3) {
  return contains(code, [&](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    if (callee && context.locator.isInProject(callee->getLocation()))
      return callsLeft > 0 && syncsFullWarp(context, callee->getBody(), callsLeft - 1);
    return context.hasTopic(callee, "masked") &&
           (call->getNumArgs() == 0 ||
            static_cast<uint32_t>(constantValue(context, *call->getArg(0)).value_or(0)) == ~0U);
  });
}

/// Whether the condition can differ between the lanes of a warp by its form, as `lane < 16` or `tid % 2` does.
bool splitsWarp(UnitContext &context, const Expr &condition) {
  const auto *test = dyn_cast<BinaryOperator>(condition.IgnoreParenImpCasts());
  if (!test || !dependsOnThread(context, condition)) return false;
  const auto namesWarp = [&](const Expr &part) {
    const auto *division = dyn_cast<BinaryOperator>(&part);
    return division && (division->getOpcode() == BO_Div || division->getOpcode() == BO_Shr);
  };
  const std::optional<int64_t> limit = constantValue(context, *test->getRHS());
  return limit && !derivesFrom(condition, namesWarp) && (!test->isRelationalOp() || *limit % 32 != 0);
}

void checkBranches(UnitContext &context, const IfStmt &choice) {
  if (choice.getCond() && splitsWarp(context, *choice.getCond()) && syncsFullWarp(context, choice.getThen()) &&
      syncsFullWarp(context, choice.getElse()))
    context.warning(choice.getBeginLoc(),
                    "lanes in both branches meet in warp operations, but on AMD the branches run one after the other",
                    "move the warp operation out of the branches");
}

void matchWarpSynchronousCode(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::compoundStmt(), checkBlock);
  context.on(match::forStmt(), checkSteps);
  context.on(match::ifStmt(match::hasElse(match::stmt())), checkBranches);
  context.on<WhileStmt>(match::whileStmt(),
                        [&](const WhileStmt &loop) { checkLoop(context, loop, loop.getCond(), loop.getBody()); });
  context.on<DoStmt>(match::doStmt(),
                     [&](const DoStmt &loop) { checkLoop(context, loop, loop.getCond(), loop.getBody()); });
}

} // namespace

const Rule rules::warpSynchronous{
    .name = "warp-synchronous", .family = Family::Warp, .matchUnit = matchWarpSynchronousCode};

} // namespace cu2hip
