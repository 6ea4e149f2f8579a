// AMD's operations become the running thread's state, or calls of the runtime library.
#include "emulator/retarget/steps.h"

#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// They only order or pace the hardware's work.
bool hasNoResult(StringRef operation) {
  constexpr StringRef prefixes[] = {"s.wait", "s.nop", "s.setprio", "s.dcache.", "sched.", "iglp.", "buffer.wbinvl1"};
  return any_of(prefixes, [&](StringRef prefix) { return operation.starts_with(prefix); });
}

/// The bits of `mask`, which starts at lane `first`, that lie below the thread's lane.
Value *countLanesBelow(Value *mask, unsigned first, Emitter &emitter) {
  Value *const lane = emitter.toWord(emitter.threadMember(offsetof(abi::Thread, lane), emitter.getInt32Ty()));
  Value *const below = emitter.CreateSub(emitter.CreateShl(emitter.getInt64(1), lane), emitter.getInt64(1));
  Value *const inMask = emitter.CreateTrunc(emitter.CreateLShr(below, first), emitter.getInt32Ty());
  return emitter.CreateUnaryIntrinsic(Intrinsic::ctpop, emitter.CreateAnd(mask, inMask));
}

/// Null if the operation needs the runtime library.
Value *computeInPlace(CallInst &call, StringRef operation, Emitter &emitter) {
  Type *const type = call.getType();
  const size_t axisOffset = sizeof(uint32_t) * (operation.back() - 'x');
  if (operation.starts_with("workitem.id.")) return emitter.threadMember(offsetof(abi::Thread, id) + axisOffset, type);
  if (operation.starts_with("workgroup.id.")) return emitter.blockMember(offsetof(abi::Block, id) + axisOffset, type);
  if (operation == "implicitarg.ptr") return emitter.blockMember(offsetof(abi::Block, implicitArguments), type);
  if (operation == "dispatch.ptr") return emitter.blockMember(offsetof(abi::Block, dispatchPacket), type);
  if (operation == "kernarg.segment.ptr") return emitter.blockMember(offsetof(abi::Block, arguments), type);
  if (operation == "wavefrontsize") return emitter.getInt32(emitter.options.gpu.lanes);
  // HIP takes it for the address of dynamic shared memory.
  if (operation == "groupstaticsize") return emitter.getInt32(abi::dynamicSharedOffset);
  if (operation.starts_with("mbcnt."))
    return emitter.CreateAdd(countLanesBelow(call.getArgOperand(0), operation == "mbcnt.hi" ? 32 : 0, emitter),
                             call.getArgOperand(1));
  if (const auto *const classes = operation == "class" ? dyn_cast<ConstantInt>(call.getArgOperand(1)) : nullptr)
    return emitter.createIsFPClass(call.getArgOperand(0), classes->getZExtValue() & fcAllFlags);
  return nullptr;
}

/// An operation that the runtime library does not define stops the program, but only if it is reached.
void callOperation(CallInst &call, StringRef operation, Emitter &emitter) {
  const std::string description = fmt::format("the GPU's operation '{}'", operation);
  Type *const result = call.getType();
  if (!all_of(call.args(), [&](const Value *argument) { return emitter.fitsWord(argument->getType()); }) ||
      !(result->isVoidTy() || emitter.fitsWord(result))) {
    emitter.replaceByLack(call, description);
    return;
  }
  // Arithmetic has a function for each precision, and half goes through float.
  Type *const first = call.arg_empty() ? result : call.getArgOperand(0)->getType();
  const bool isArithmetic = first->isFloatingPointTy() && !call.getCalledFunction()->isConvergent() &&
                            call.getIntrinsicID() && Intrinsic::isOverloaded(call.getIntrinsicID());
  const auto widened = [&](Type *type) { return isArithmetic && type->isHalfTy() ? emitter.getFloatTy() : type; };
  std::string name = (operationPrefix + operation).str();
  std::ranges::replace(name, '.', '_');
  if (isArithmetic) name += first->isDoubleTy() ? "_f64" : "_f32";

  SmallVector<Value *> arguments{emitter.siteOf(call, description)};
  for (Value *argument : call.args()) {
    if (widened(argument->getType()) != argument->getType())
      argument = emitter.CreateFPExt(argument, emitter.getFloatTy());
    arguments.push_back(emitter.toWord(emitter.CreateFreeze(argument)));
  }
  CallInst *const word = emitter.callRuntime(name, emitter.getInt64Ty(), arguments);
  auto *const function = cast<Function>(word->getCalledOperand());
  function->setLinkage(GlobalValue::ExternalWeakLinkage);
  function->setVisibility(GlobalValue::DefaultVisibility);
  function->setDSOLocal(false);
  emitter.SetInsertPoint(word);
  Value *const lacks =
      emitter.module.getOrInsertFunction("cu2hip_lacks", emitter.getVoidTy(), emitter.getPtrTy()).getCallee();
  word->setCalledOperand(emitter.CreateSelect(emitter.CreateIsNull(function), lacks, function));

  emitter.SetInsertPoint(&call);
  Value *value = result->isVoidTy() ? nullptr : emitter.fromWord(word, widened(result));
  if (widened(result) != result) value = emitter.CreateFPTrunc(value, result);
  emitter.replace(call, value);
}

} // namespace

void lowerOperation(Instruction &instruction, Emitter &emitter) {
  if (isa<UnreachableInst>(instruction))
    emitter.callRuntime("cu2hip_unreachable", emitter.getVoidTy(), {emitter.siteOf(instruction)});
  auto *const call = dyn_cast<CallInst>(&instruction);
  if (!call) return;
  const StringRef operation = operationOf(instruction);
  switch (call->getIntrinsicID()) {
  case Intrinsic::trap:
  case Intrinsic::debugtrap:
    emitter.replace(*call, emitter.callRuntime("cu2hip_trap", emitter.getVoidTy(), {emitter.siteOf(*call)}));
    break;
  case Intrinsic::readcyclecounter:
    callOperation(*call, "s.memtime", emitter);
    break;
  case Intrinsic::readsteadycounter:
    callOperation(*call, "s.memrealtime", emitter);
    break;
  case Intrinsic::fptrunc_round:
  case Intrinsic::read_register:
    emitter.replaceByLack(*call, fmt::format("the operation '{}'", call->getCalledFunction()->getName()));
    break;
  default:
    if (operation.empty()) break;
    if (Value *const value = computeInPlace(*call, operation, emitter); value || hasNoResult(operation))
      emitter.replace(*call, value);
    else
      callOperation(*call, operation, emitter);
  }
}

} // namespace cu2hip
