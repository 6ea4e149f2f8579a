#include "emulator/retarget/call_facts.h"

#include "emulator/retarget/emitter.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// Such a loop can only end with the program.
bool hasEndlessLoop(Function &function) {
  for (auto part = scc_begin(&function); !part.isAtEnd(); ++part) {
    const auto staysInside = [&](BasicBlock *block) {
      return all_of(successors(block), [&](BasicBlock *next) { return is_contained(*part, next); });
    };
    if (part.hasCycle() && all_of(*part, staysInside)) return true;
  }
  return false;
}

bool writesUntraced(const Instruction &instruction) {
  if (const auto *const store = dyn_cast<StoreInst>(&instruction)) return !isPrivate(store->getPointerOperand());
  if (const auto *const transfer = dyn_cast<MemIntrinsic>(&instruction)) return !isPrivate(transfer->getDest());
  return isService(instruction);
}

void include(FunctionFacts &all, const FunctionFacts &part) {
  all.meets |= part.meets;
  all.polls |= part.polls;
  all.writesUntraced |= part.writesUntraced;
  all.callsUnknownCode |= part.callsUnknownCode;
  all.isRecursive |= part.isRecursive;
  all.sharedVariables.insert(part.sharedVariables.begin(), part.sharedVariables.end());
}

} // namespace

StringRef operationOf(const Instruction &instruction) {
  const auto *const call = dyn_cast<CallInst>(&instruction);
  const Function *const callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || !callee->isDeclaration()) return {};
  StringRef name = callee->getIntrinsicID() ? Intrinsic::getBaseName(callee->getIntrinsicID()) : callee->getName();
  return name.consume_front("llvm.amdgcn.") || name.consume_front(operationPrefix) ? name : StringRef();
}

bool isService(const Instruction &instruction) {
  return !operationOf(instruction).empty() && !isa<IntrinsicInst>(instruction);
}

const Value *addressOf(const Instruction &instruction) {
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction)) return instruction.getOperand(0);
  return getLoadStorePointerOperand(&instruction);
}

bool isPrivate(const Value *address) {
  return address->getType()->getPointerAddressSpace() == privateSpace || isa<AllocaInst>(getUnderlyingObject(address));
}

bool isPoll(const Instruction &instruction) {
  if (instruction.use_empty()) return false;
  if (const auto *const call = dyn_cast<CallInst>(&instruction)) return call->isInlineAsm() && alwaysMeets(*call);
  return addressOf(instruction) && alwaysMeets(instruction);
}

bool alwaysMeets(const Instruction &instruction) {
  if (const Value *const address = addressOf(instruction))
    return (instruction.isAtomic() || instruction.isVolatile()) && !isPrivate(address);
  const auto *const call = dyn_cast<CallInst>(&instruction);
  if (!call) return isa<FenceInst>(instruction);
  if (const auto *const assembly = dyn_cast<InlineAsm>(call->getCalledOperand()))
    return StringRef(assembly->getAsmString()).contains("_load") ||
           StringRef(assembly->getAsmString()).contains("_store");
  const StringRef operation = operationOf(instruction);
  if (operation == "s.sleep" || operation == "print_begin") return true;
  const bool isHint = operation.starts_with("mbcnt.") || operation.starts_with("sched.") || operation == "iglp.opt";
  return isa<IntrinsicInst>(call) && (call->isVolatile() || (call->getCalledFunction()->isConvergent() && !isHint));
}

CallFacts::CallFacts(Module &module, bool isLockstep) : isLockstep(isLockstep) {
  const CallGraph graph(module);
  // Callees come first. Nothing calls what the walk leaves out.
  for (auto cycle = scc_begin(&graph); !cycle.isAtEnd(); ++cycle) {
    FunctionFacts joint;
    joint.isRecursive = cycle.hasCycle();
    for (const CallGraphNode *node : *cycle) {
      if (!node->getFunction() || node->getFunction()->isDeclaration()) continue;
      const FunctionFacts own = ownFacts(*node->getFunction());
      include(joint, own);
      joint.stackBytes += own.stackBytes;
    }
    for (const CallGraphNode *node : *cycle) facts[node->getFunction()] = joint;
  }
  for (const Function &function : module) facts.try_emplace(&function);
}

FunctionFacts CallFacts::ownFacts(Function &function) {
  FunctionFacts own;
  const std::vector<const Instruction *> ordered = findOrderedAccesses(function, isLockstep);
  orderedAccesses.insert(ordered.begin(), ordered.end());
  own.meets = !ordered.empty() || hasEndlessLoop(function);
  uint64_t deepestCallee = 0;
  for (Instruction &instruction : instructions(function)) {
    own.meets |= alwaysMeets(instruction);
    own.polls |= isPoll(instruction);
    own.writesUntraced |= writesUntraced(instruction);
    if (const FunctionFacts *const callee = ofCallee(instruction)) {
      include(own, *callee);
      deepestCallee = std::max(deepestCallee, callee->stackBytes);
    }
    if (const auto *const slot = dyn_cast<AllocaInst>(&instruction))
      own.stackBytes += slot->getAllocationSize(function.getDataLayout()).value_or(TypeSize::getFixed(0));
    for (Value *operand : instruction.operands())
      if (auto *const variable = dyn_cast<GlobalVariable>(operand);
          variable && variable->getAddressSpace() == sharedSpace)
        own.sharedVariables.insert(variable);
  }
  own.stackBytes += deepestCallee;
  return own;
}

const FunctionFacts *CallFacts::ofCallee(const Instruction &instruction) const {
  const auto *const call = dyn_cast<CallInst>(&instruction);
  if (!call || call->isInlineAsm() || isa<IntrinsicInst>(call) || !operationOf(instruction).empty()) return nullptr;
  const Function *const callee = call->getCalledFunction();
  if (!callee || callee->isDeclaration()) return &unknown;
  const auto known = facts.find(callee);
  return known == facts.end() ? nullptr : &known->second;
}

bool CallFacts::isMeetingPoint(const Instruction &instruction) const {
  if (const FunctionFacts *const callee = ofCallee(instruction)) return callee->meets;
  return alwaysMeets(instruction) || orderedAccesses.contains(&instruction);
}

} // namespace cu2hip
