// Sites are made in reverse post-order with each loop kept together, which is how AMD's compiler lays out branches.
// The top of a loop has the loop's last site, so no lane starts the next round before the others have ended this one,
// and lanes that have left the loop wait for them all.
#include "emulator/retarget/steps.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/Dominators.h>

namespace cu2hip {

using namespace llvm;

namespace {

class MeetingPoints {
public:
  MeetingPoints(Function &function, const CallFacts &facts, Emitter &emitter)
      : facts(facts), emitter(emitter), loops(DominatorTree(function)) {
    append_range(order, ReversePostOrderTraversal<Function *>(&function));
    for (Loop *loop : loops.getLoopsInPreorder()) {
      std::optional<Wait> wait = asWait(*loop, facts);
      if (!wait) continue;
      waits[loop] = std::move(*wait);
      // A lane that leaves must not run ahead, and open a lock with a plain store.
      SmallVector<BasicBlock *> exits;
      loop->getExitBlocks(exits);
      for (BasicBlock *exit : exits) waitExits.insert(&*exit->getFirstInsertionPt());
    }
  }

  void add() {
    number(nullptr);
    for (const auto &[instruction, site] : instructionSites) meetAt(*instruction, site);
    for (const auto &[loop, site] : loopSites) {
      emitter.SetInsertPoint(loop->getHeader()->getFirstInsertionPt());
      if (const auto wait = waits.find(loop); wait != waits.end())
        watchWait(*loop, wait->second, site, emitter);
      else
        emitter.callRuntime("cu2hip_meet", emitter.getVoidTy(), {site});
    }
  }

private:
  /// For one loop, or for the function if it is null.
  void number(Loop *loop) {
    const size_t before = instructionSites.size() + loopSites.size();
    for (BasicBlock *block : order) {
      Loop *const inner = loops.getLoopFor(block);
      if (inner == loop) {
        for (Instruction &instruction : *block)
          if (facts.isMeetingPoint(instruction) || waitExits.contains(&instruction))
            instructionSites.emplace_back(&instruction, emitter.newSite(instruction));
      } else if (inner && inner->getParentLoop() == loop && inner->getHeader() == block) {
        number(inner);
      }
    }
    if (loop && (waits.contains(loop) || instructionSites.size() + loopSites.size() > before))
      loopSites.emplace_back(loop, emitter.newSite(mostTellingIn(*loop)));
  }

  const Instruction &mostTellingIn(const Loop &loop) const {
    for (const BasicBlock *block : loop.blocks())
      for (const Instruction &instruction : *block)
        if (facts.polls(instruction)) return instruction;
    return loop.getHeader()->front();
  }

  void meetAt(Instruction &instruction, Constant *site) {
    emitter.SetInsertPoint(&instruction);
    const StringRef operation = operationOf(instruction);
    if (!operation.empty() && operation != "print_begin" && alwaysMeets(instruction)) {
      // The operation waits by itself.
      emitter.setSite(instruction, site);
    } else if (facts.ofCallee(instruction)) {
      emitter.callRuntime("cu2hip_enter_call", emitter.getVoidTy(), {site});
      emitter.SetInsertPoint(instruction.getNextNode());
      emitter.callRuntime("cu2hip_leave_call", emitter.getVoidTy(), {});
    } else {
      emitter.callRuntime("cu2hip_meet", emitter.getVoidTy(), {site});
    }
  }

  const CallFacts &facts;
  Emitter &emitter;
  LoopInfo loops;
  std::vector<BasicBlock *> order;
  DenseMap<const Loop *, Wait> waits;
  SmallPtrSet<const Instruction *, 4> waitExits;
  std::vector<std::pair<Instruction *, Constant *>> instructionSites;
  std::vector<std::pair<Loop *, Constant *>> loopSites;
};

} // namespace

void addMeetingPoints(Function &function, const CallFacts &facts, Emitter &emitter) {
  if (facts.of(function).meets) MeetingPoints(function, facts, emitter).add();
}

} // namespace cu2hip
