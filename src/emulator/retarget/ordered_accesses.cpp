// Between meeting points a lane runs ahead of the others. That shows where one lane reads what another writes, so an
// access becomes a meeting point if one of the opposite kind can have come since the lanes last met.
#include "emulator/retarget/call_facts.h"
#include "emulator/retarget/emitter.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// A set of kinds of access.
using Kinds = unsigned;
constexpr Kinds reads = 1, writes = 2, bothKinds = reads | writes;

Kinds oppositeOf(Kinds kinds) { return (kinds & reads ? writes : 0) | (kinds & writes ? reads : 0); }

struct BlockSummary {
  Kinds all = 0;
  Kinds sinceMeeting = 0;
  bool meets = false;
};

class AccessOrder {
public:
  AccessOrder(Function &function, bool inAllMemory) : function(function), inAllMemory(inAllMemory) {}

  std::vector<const Instruction *> find() {
    Kinds inFunction = 0;
    for (const BasicBlock &block : function) inFunction |= (summaries[&block] = walk(block, 0, nullptr)).all;
    if (inFunction != bothKinds) return {};
    const DominatorTree dominators(function);
    std::vector<const Instruction *> found;
    for (const BasicBlock *block : ReversePostOrderTraversal<Function *>(&function))
      if (summaries[block].all != 0) summaries[block] = walk(*block, kindsBefore(*block, dominators), &found);
    return found;
  }

private:
  bool isWatched(const Value *address) const {
    const auto spaceOf = [](const Value *pointer) { return pointer->getType()->getPointerAddressSpace(); };
    if (inAllMemory) return spaceOf(address) != constantSpace && !isPrivate(address);
    return spaceOf(address) == sharedSpace || spaceOf(getUnderlyingObject(address)) == sharedSpace;
  }

  Kinds kindsOf(const Instruction &instruction) const {
    if (const Value *const address = addressOf(instruction)) {
      if (!isWatched(address)) return 0;
      return isa<LoadInst>(instruction) ? reads : isa<StoreInst>(instruction) ? writes : bothKinds;
    }
    const auto *const fill = dyn_cast<MemIntrinsic>(&instruction);
    const auto *const copy = dyn_cast<MemTransferInst>(&instruction);
    return (fill && isWatched(fill->getDest()) ? writes : 0) | (copy && isWatched(copy->getSource()) ? reads : 0);
  }

  BlockSummary walk(const BasicBlock &block, Kinds before, std::vector<const Instruction *> *found) const {
    BlockSummary summary;
    for (const Instruction &instruction : block) {
      const Kinds kinds = kindsOf(instruction);
      const bool isOrdered = found && (oppositeOf(kinds) & (before | summary.sinceMeeting)) != 0;
      if (isOrdered) found->push_back(&instruction);
      if (isOrdered || alwaysMeets(instruction)) {
        before = summary.sinceMeeting = 0;
        summary.meets = true;
      }
      summary.all |= kinds;
      summary.sinceMeeting |= kinds;
    }
    return summary;
  }

  /// A meeting point in a branch counts for nothing, since some lanes go round it.
  Kinds kindsBefore(const BasicBlock &block, const DominatorTree &dominators) {
    Kinds kinds = 0;
    SmallPtrSet<const BasicBlock *, 16> seen;
    SmallVector<const BasicBlock *> open(predecessors(&block));
    while (!open.empty() && kinds != bothKinds) {
      const BasicBlock *const earlier = open.pop_back_val();
      if (!seen.insert(earlier).second) continue;
      const BlockSummary &summary = summaries[earlier];
      const bool isLast = summary.meets && dominators.dominates(earlier, &block);
      kinds |= isLast ? summary.sinceMeeting : summary.all;
      if (!isLast) append_range(open, predecessors(earlier));
    }
    return kinds;
  }

  Function &function;
  bool inAllMemory;
  DenseMap<const BasicBlock *, BlockSummary> summaries;
};

} // namespace

std::vector<const Instruction *> findOrderedAccesses(Function &function, bool inAllMemory) {
  return AccessOrder(function, inAllMemory).find();
}

} // namespace cu2hip
