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

/// The array in a step of a reduction or scan, such as `s[t] += s[t + 16]`, that reads what a nearby lane writes.
const ValueDecl *exchangedArray(UnitContext &context, const Stmt &statement) {
  const Stmt *step = &statement;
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
    return distance <= 32 && llvm::isPowerOf2_64(distance) && declarationOf(*index->getLHS()) &&
           declarationOf(*index->getLHS()) == declarationOf(*cast<ArraySubscriptExpr>(target).getIdx());
  });
  return readsNeighbour ? array : nullptr;
}

void checkBlock(UnitContext &context, const CompoundStmt &block) {
  const ValueDecl *previous = nullptr;
  for (const Stmt *statement : block.body()) {
    const ValueDecl *array = exchangedArray(context, *statement);
    if (array && array == previous && runsOnDevice(functionAround(context, block)))
      return context.warning(statement->getBeginLoc(),
                             "this reads what another lane wrote in the step before, with no barrier between",
                             "neither platform promises that lanes keep in step; put __syncwarp() between each read "
                             "and write, or use shuffles");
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

void checkLoop(UnitContext &context, const Stmt &loop, const Expr *condition) {
  const bool takesLock = contains(condition, [&](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    return call && call->getNumArgs() > 1 && context.hasTopic(call->getDirectCallee(), "lock") &&
           constantValue(context, *call->getArg(1));
  });
  if (takesLock && !isForOneThread(context, loop))
    context.warning(
        loop.getBeginLoc(),
        "on AMD this spin lock can hang: a lane that holds it waits for the lanes of its wave that spin",
        "take the lock, do the work and release it inside the loop's body, or let one thread of the block take it");
}

bool syncsFullWarp(UnitContext &context, const Stmt *code) {
  return contains(code, [&](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    return call && context.hasTopic(call->getDirectCallee(), "masked") &&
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
  if (choice.getCond() && syncsFullWarp(context, choice.getThen()) && syncsFullWarp(context, choice.getElse()) &&
      splitsWarp(context, *choice.getCond()))
    context.warning(choice.getBeginLoc(),
                    "lanes in both branches meet in warp operations, but on AMD the branches run one after the other",
                    "move the warp operation out of the branches");
}

} // namespace

void matchWarpSynchronousCode(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::compoundStmt(), checkBlock);
  context.on(match::ifStmt(match::hasElse(match::stmt())), checkBranches);
  context.on<WhileStmt>(match::whileStmt(), [&](const WhileStmt &loop) { checkLoop(context, loop, loop.getCond()); });
  context.on<DoStmt>(match::doStmt(), [&](const DoStmt &loop) { checkLoop(context, loop, loop.getCond()); });
}

} // namespace cu2hip
