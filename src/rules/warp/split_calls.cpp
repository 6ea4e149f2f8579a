#include "rules/warp/split_calls.h"

#include "rules/shared/ast.h"
#include "rules/warp/turns.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

using Certainty = ThreadValue::Certainty;

/// Calls that the same threads make with the same mask are judged once.
std::vector<const Event *> distinctCalls(const Trace &trace, Event::Kind kind) {
  std::vector<const Event *> calls;
  std::set<std::tuple<const Arm *, std::string, const clang::Expr *, unsigned>> seen;
  for (const Event &event : trace.events)
    if (event.kind == kind && seen.emplace(event.arm, event.operation, event.subject, event.width).second)
      calls.push_back(&event);
  return calls;
}

/// The arm that parts two threads of a run of `lanes`, each of which makes one of the calls and not the other.
const Arm *findParting(BlockRun &run, unsigned lanes, const Event &first, const Event &second,
                       llvm::function_ref<bool(unsigned, unsigned)> areToMeet) {
  const Arm *parting = nullptr;
  if (isWithin(first.arm, second.arm) || isWithin(second.arm, first.arm)) return nullptr;
  const auto partsAny = [&](const Event &call, const Event &other) {
    return llvm::any_of(llvm::seq(run.evaluator.block.size()), [&](unsigned thread) {
      return !run.misses(other.arm, thread) && run.partingArm(call.arm, other.arm, thread);
    });
  };
  if (!partsAny(first, second) || !partsAny(second, first)) return nullptr;
  const bool isFound =
      run.anyPair(lanes, first.arm, second.arm, Certainty::Threshold, [&](unsigned thread, unsigned other) {
        return areToMeet(thread, other) && (parting = run.partingArm(first.arm, second.arm, other)) &&
               run.partingArm(second.arm, first.arm, thread);
      });
  return isFound ? parting : nullptr;
}

/// The arm that surely keeps a thread from the barrier, though it goes on to a later one.
const Arm *findSkipping(BlockRun &run, const Event &barrier) {
  const auto surelyMisses = [&](unsigned thread) { return run.misses(barrier.arm, thread, Certainty::Exact); };
  if (!run.evaluator.block.isShapeKnown || llvm::none_of(llvm::seq(run.evaluator.block.size()), surelyMisses))
    return nullptr;
  for (const Event &later : llvm::ArrayRef(&barrier + 1, std::to_address(run.trace.events.end()))) {
    const Arm *parting = nullptr;
    if (later.kind != Event::Kind::Barrier || isWithin(later.arm, barrier.arm)) continue;
    if (run.anyPair(widestWaveLanes, barrier.arm, later.arm, Certainty::Threshold, [&](unsigned, unsigned other) {
          return surelyMisses(other) && (parting = run.partingArm(barrier.arm, later.arm, other));
        }))
      return parting;
  }
  return nullptr;
}

bool isInOtherArm(const Event &event, const Arm &arm) {
  for (const Arm *around = event.arm; around; around = around->outer)
    if (around->excludes(arm)) return true;
  return false;
}

void reportBarriers(BlockRun &run) {
  const std::vector<const Event *> barriers = distinctCalls(run.trace, Event::Kind::Barrier);
  std::set<const clang::Stmt *> reported, mended;
  const auto isReported = [&](const Arm *arm) {
    for (; arm; arm = arm->outer)
      if (reported.contains(arm->branch)) return true;
    return false;
  };
  for (const auto [index, first] : llvm::enumerate(barriers)) {
    if (run.isUniform(first->arm) || isReported(first->arm)) continue;
    const Arm *parting = nullptr;
    for (const Event *second : llvm::drop_begin(barriers, index + 1)) {
      const Arm *found = findParting(run, widestWaveLanes, *first, *second, [](unsigned, unsigned) { return true; });
      if (found && isInOtherArm(*second, *found) && dropMatchingBarriers(run, *found)) {
        mended.insert(found->branch);
        continue;
      }
      if (found && second->arm) reported.insert(second->arm->branch);
      if (!parting) parting = found;
    }
    if (!parting) parting = findSkipping(run, *first);
    if (!parting || mended.contains(parting->branch)) continue;
    reported.insert(parting->branch);
    run.context.warning(parting->branch->getBeginLoc(),
                        "threads of one wave reach different barriers here, and on AMD the wave passes each in turn",
                        "call the barrier outside the branches, or give each branch whole waves of 64 threads");
  }
}

/// The lanes that a warp operation waits for, by thread.
std::optional<ThreadValues> masksOf(BlockRun &run, const Event &call) {
  if (call.subject) return run.evaluator.valueOf({call.subject, &call.frame()});
  if (call.width == 0) return std::nullopt;
  ThreadValues masks{{}};
  const unsigned width = std::min(call.width, cudaWarpLanes);
  for (unsigned thread = 0; thread < run.evaluator.block.size(); ++thread)
    masks.values.push_back({llvm::maskTrailingOnes<uint32_t>(width) << (thread % cudaWarpLanes / width * width)});
  return masks;
}

/// CUDA joins two calls only if they are the same operation with the same mask.
bool joins(ThreadValue first, unsigned thread, ThreadValue second, unsigned other) {
  if (first.certainty == Certainty::Unreadable || first.isNumber() != second.isNumber()) return false;
  if (!first.isNumber()) return first == second;
  const uint32_t both = 1U << thread % cudaWarpLanes | 1U << other % cudaWarpLanes;
  const auto mask = static_cast<uint32_t>(first.number);
  return mask == static_cast<uint32_t>(second.number) && (mask & both) == both;
}

void reportWarpOperations(BlockRun &run) {
  std::vector<std::pair<const Event *, ThreadValues>> calls;
  for (const Event *call : distinctCalls(run.trace, Event::Kind::WarpOperation))
    if (!run.isUniform(call->arm))
      if (std::optional<ThreadValues> masks = masksOf(run, *call)) calls.emplace_back(call, std::move(*masks));
  for (const auto [index, first] : llvm::enumerate(calls))
    for (const auto &second : llvm::drop_begin(calls, index + 1)) {
      if (first.first->operation != second.first->operation) continue;
      const Arm *parting =
          findParting(run, run.evaluator.warpLanes, *first.first, *second.first, [&](unsigned thread, unsigned other) {
            return joins(first.second[thread], thread, second.second[other], other);
          });
      if (!parting) continue;
      run.context.warning(
          parting->branch->getBeginLoc(),
          "lanes in both branches meet in warp operations, but on AMD the branches run one after the other",
          "move the warp operation out of the branches");
      break;
    }
}

} // namespace

void reportSplitCalls(BlockRun &run) {
  reportBarriers(run);
  reportWarpOperations(run);
}

} // namespace cu2hip
