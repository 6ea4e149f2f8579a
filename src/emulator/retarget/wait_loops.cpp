// A round of a loop that starts from the same values and reads the same values as the round before does the same, and
// so will the next one, until another thread acts. Each value that counts is hashed into the thread's trace. A counter
// that only the code after the loop uses does not count.
#include "emulator/retarget/steps.h"

#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip {

using namespace llvm;

namespace {

using Slice = SetVector<Instruction *>;

/// Adds what the values in the slice are computed from, inside the loop.
void closeSlice(Slice &slice, const Loop &loop) {
  for (size_t next = 0; next < slice.size(); ++next)
    for (Value *operand : slice[next]->operands())
      if (auto *const source = dyn_cast<Instruction>(operand); source && loop.contains(source)) slice.insert(source);
}

Slice exitSliceOf(const Loop &loop) {
  SmallVector<BasicBlock *> exiting;
  loop.getExitingBlocks(exiting);
  Slice slice;
  for (BasicBlock *block : exiting) slice.insert(block->getTerminator());
  closeSlice(slice, loop);
  return slice;
}

/// All that decides whether the loop ends, and what other threads see of it.
Slice visibleSliceOf(const Loop &loop) {
  Slice slice;
  for (BasicBlock *block : loop.blocks())
    for (Instruction &instruction : *block)
      if (instruction.isTerminator() || (instruction.mayHaveSideEffects() && operationOf(instruction) != "s.sleep"))
        slice.insert(&instruction);
  closeSlice(slice, loop);
  return slice;
}

/// The trace knows too little of what such an instruction changes.
bool hidesProgress(const Instruction &instruction, const CallFacts &facts) {
  if (const FunctionFacts *const callee = facts.ofCallee(instruction)) return callee->writesUntraced;
  return isa<MemIntrinsic>(instruction) || isService(instruction);
}

Value *hashOfValue(Value *value, Emitter &emitter) {
  constexpr uint64_t multiplier = 0x9e3779b97f4a7c15;
  Type *const type = value->getType();
  Value *hash = emitter.getInt64(1);
  const auto stir = [&](Value *word) {
    hash = emitter.CreateMul(emitter.CreateAdd(hash, word), emitter.getInt64(multiplier));
    hash = emitter.CreateXor(hash, emitter.CreateLShr(hash, 29));
  };
  if (emitter.fitsWord(type)) {
    stir(emitter.toWord(emitter.CreateFreeze(value)));
  } else if (const auto *const vector = dyn_cast<FixedVectorType>(type)) {
    for (unsigned index = 0; index < vector->getNumElements(); ++index)
      stir(hashOfValue(emitter.CreateExtractElement(value, index), emitter));
  } else if (type->isAggregateType()) {
    const unsigned count = type->isArrayTy() ? type->getArrayNumElements() : type->getStructNumElements();
    for (unsigned index = 0; index < count; ++index)
      stir(hashOfValue(emitter.CreateExtractValue(value, index), emitter));
  } else if (type->isIntegerTy()) {
    for (unsigned bit = 0; bit < type->getIntegerBitWidth(); bit += 64)
      stir(emitter.CreateTrunc(emitter.CreateLShr(value, bit), emitter.getInt64Ty()));
  }
  return hash;
}

/// An odd `weight` of its own keeps two values that trade places from cancelling.
void addToTrace(Value *value, uint64_t weight, Emitter &emitter) {
  Value *const trace = emitter.traceAddress();
  Value *const hash = emitter.CreateMul(hashOfValue(value, emitter), emitter.getInt64(weight));
  emitter.CreateStore(emitter.CreateAdd(emitter.CreateLoad(emitter.getInt64Ty(), trace), hash), trace);
}

/// Returns the count of rounds on end that have added the same to the trace.
Value *countRepeats(Loop &loop, Emitter &emitter) {
  BasicBlock *const header = loop.getHeader();
  const auto carried = [&] { return PHINode::Create(emitter.getInt64Ty(), 2, "", header->begin()); };
  PHINode *const earlierTrace = carried(), *const earlierRound = carried(), *const earlierRepeats = carried();
  Value *const trace = emitter.CreateLoad(emitter.getInt64Ty(), emitter.traceAddress());
  Value *const round = emitter.CreateSub(trace, earlierTrace);
  Value *const repeats =
      emitter.CreateSelect(emitter.CreateICmpEQ(round, earlierRound),
                           emitter.CreateAdd(earlierRepeats, emitter.getInt64(1)), emitter.getInt64(0));
  for (BasicBlock *from : predecessors(header)) {
    const bool isInside = loop.contains(from);
    earlierTrace->addIncoming(isInside ? trace : emitter.getInt64(0), from);
    earlierRound->addIncoming(isInside ? round : emitter.getInt64(1), from);
    earlierRepeats->addIncoming(isInside ? repeats : emitter.getInt64(0), from);
  }
  return repeats;
}

} // namespace

std::optional<Wait> asWait(const Loop &loop, const CallFacts &facts) {
  const bool polls = any_of(loop.blocks(), [&](const BasicBlock *block) {
    return any_of(*block, [&](const Instruction &instruction) { return facts.polls(instruction); });
  });
  const auto readsMemory = [](const Instruction *source) { return source->mayReadFromMemory(); };
  if (!loop.hasNoExitBlocks() && !(polls && any_of(exitSliceOf(loop), readsMemory))) return std::nullopt;

  std::vector<Instruction *> state;
  for (Instruction *source : visibleSliceOf(loop)) {
    if (hidesProgress(*source, facts)) return Wait{};
    const bool isCarried = isa<PHINode>(source) && source->getParent() == loop.getHeader();
    const bool isInput = isa<LoadInst, CallInst>(source) && !source->getType()->isVoidTy() && !isPoll(*source);
    if (isCarried || isInput) state.push_back(source);
  }
  return Wait{std::move(state)};
}

void watchWait(Loop &loop, const Wait &wait, Constant *site, Emitter &emitter) {
  Instruction *const top = &*loop.getHeader()->getFirstInsertionPt();
  uint64_t weight = 1;
  for (Instruction *source : wait.state.value_or(std::vector<Instruction *>())) {
    emitter.SetInsertPoint(isa<PHINode>(source) ? top : source->getNextNode());
    addToTrace(source, weight += 2, emitter);
  }
  emitter.SetInsertPoint(top);
  Value *const repeats = wait.state ? countRepeats(loop, emitter) : emitter.getInt64(0);
  emitter.callRuntime("cu2hip_meet_in_wait", emitter.getVoidTy(), {site, repeats});
}

void tracePoll(Instruction &instruction, Emitter &emitter) {
  if (!isPoll(instruction)) return;
  emitter.SetInsertPoint(instruction.getNextNode());
  addToTrace(&instruction, 1, emitter);
}

} // namespace cu2hip
