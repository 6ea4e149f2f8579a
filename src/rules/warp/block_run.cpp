#include "rules/warp/block_run.h"

#include "rules/shared/ast.h"

namespace cu2hip {

using namespace clang;

namespace {

const SwitchCase *labelFor(UnitContext &context, const SwitchStmt &selection, int64_t value) {
  const SwitchCase *fallback = nullptr;
  for (const SwitchCase *label = selection.getSwitchCaseList(); label; label = label->getNextSwitchCase()) {
    if (isa<DefaultStmt>(label))
      fallback = label;
    else if (constantValue(context, *cast<CaseStmt>(label)->getLHS()) == value)
      return label;
  }
  return fallback;
}

bool anyExcludes(const Arm *arms, const Arm &other) {
  return arms && (arms->excludes(other) || anyExcludes(arms->outer, other));
}

} // namespace

const BlockRun::Outcome &BlockRun::outcomeOf(const Arm &arm) {
  const auto [found, isNew] = outcomes.try_emplace(&arm);
  Outcome &outcome = found->second;
  if (!isNew) return outcome;
  ThreadValues &condition = outcome.condition;
  condition = arm.isLoop() ? evaluator.firstValueOf(arm.condition) : evaluator.valueOf(arm.condition);
  // Most loops give each thread the same number of rounds, so only a sure difference counts.
  if (arm.isLoop() && (!condition.varies() || !llvm::all_of(condition.values, std::mem_fn(&ThreadValue::isExact))))
    condition = {{{1}}};
  if (!condition.varies() && condition[0].isNumber() && !condition[0].isExact())
    condition.values[0].certainty = Certainty::Opaque;
  const auto *selection = dyn_cast<SwitchStmt>(arm.branch);
  for (const ThreadValue &value : condition.values)
    outcome.takesArm.push_back(selection ? llvm::is_contained(arm.labels, labelFor(context, *selection, value.number))
                                         : (value.number != 0) == arm.holds);
  outcome.takesArm.resize(evaluator.block.size(), outcome.takesArm.front());
  return outcome;
}

bool BlockRun::misses(const Arm *arm, unsigned thread, Certainty atLeast) {
  for (; arm; arm = arm->outer)
    if (const Outcome &outcome = outcomeOf(*arm);
        outcome.condition[thread].certainty <= atLeast && !outcome.takesArm[thread])
      return true;
  return false;
}

bool BlockRun::isUniform(const Arm *inner, const Arm *outer) {
  return !inner || inner == outer || (!outcomeOf(*inner).condition.varies() && isUniform(inner->outer, outer));
}

bool BlockRun::isReadable(const Arm *arm) {
  const auto isUnreadable = [](ThreadValue value) { return value.certainty == Certainty::Unreadable; };
  return !arm || (llvm::none_of(outcomeOf(*arm).condition.values, isUnreadable) && isReadable(arm->outer));
}

bool BlockRun::canBeIn(const Arm *first, unsigned thread, const Arm *second, unsigned other) {
  for (; first; first = first->outer)
    if (anyExcludes(second, *first) && outcomeOf(*first).condition[thread] == outcomeOf(*first).condition[other])
      return false;
  return true;
}

const Arm *BlockRun::partingArm(const Arm *first, const Arm *second, unsigned other) {
  if (!first) return nullptr;
  if (const Arm *outer = partingArm(first->outer, second, other)) return outer;
  return anyExcludes(second, *first) || misses(first, other) ? first : nullptr;
}

bool BlockRun::anyPair(unsigned lanes, const Arm *first, const Arm *second, Certainty atLeast,
                       llvm::function_ref<bool(unsigned, unsigned)> predicate) {
  if (!isReadable(first) || !isReadable(second)) return false;
  for (const Arm *arm = first; arm; arm = arm->outer)
    if (anyExcludes(second, *arm) && !outcomeOf(*arm).condition.varies()) return false;
  const unsigned size = evaluator.block.size();
  for (unsigned start = 0; start < size; start += lanes) {
    llvm::SmallVector<unsigned, widestWaveLanes> inFirst, inSecond;
    for (unsigned thread = start; thread < std::min(start + lanes, size); ++thread) {
      if (!misses(first, thread, atLeast)) inFirst.push_back(thread);
      if (!misses(second, thread, atLeast)) inSecond.push_back(thread);
    }
    for (const unsigned thread : inFirst)
      for (const unsigned other : inSecond)
        if (thread != other && predicate(thread, other) && canBeIn(first, thread, second, other)) return true;
  }
  return false;
}

const Address &BlockRun::addressOf(const Event &access) {
  const auto [found, isNew] = addresses.try_emplace(&access);
  if (isNew) found->second = evaluator.addressOf({access.subject, &access.frame()});
  return found->second;
}

} // namespace cu2hip
