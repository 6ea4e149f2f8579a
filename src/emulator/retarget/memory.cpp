#include "emulator/retarget/steps.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

namespace cu2hip {

using namespace llvm;

namespace {

bool isShared(const Value *pointer) { return pointer->getType()->getPointerAddressSpace() == sharedSpace; }

Value *sharedMemory(Emitter &emitter) {
  return emitter.blockMember(offsetof(abi::Block, sharedMemory), emitter.getPtrTy());
}

/// An address as a base and a constant number of bytes.
std::pair<Value *, int64_t> splitAddress(Value *pointer, const DataLayout &layout) {
  APInt total(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  for (APInt sum = total;
       isa<GEPOperator>(pointer) && cast<GEPOperator>(pointer)->accumulateConstantOffset(layout, sum); total = sum)
    pointer = cast<GEPOperator>(pointer)->getPointerOperand();
  return {pointer, total.getSExtValue()};
}

/// x86 takes the other address spaces for one.
Value *onHost(Value *pointer, Emitter &emitter) {
  if (!isShared(pointer)) return emitter.CreateAddrSpaceCast(pointer, emitter.getPtrTy());
  const auto [base, constant] = splitAddress(pointer, emitter.module.getDataLayout());
  Value *const offset = emitter.CreateSExt(emitter.CreatePtrToInt(base, emitter.getInt32Ty()), emitter.getInt64Ty());
  return emitter.CreatePtrAdd(emitter.CreatePtrAdd(sharedMemory(emitter), offset), emitter.getInt64(constant));
}

/// In shared memory, the null pointer has all bits set.
void lowerCast(AddrSpaceCastInst &cast, Emitter &emitter) {
  Value *const from = cast.getPointerOperand();
  Constant *const sharedNull = ConstantExpr::getIntToPtr(emitter.getInt32(UINT32_MAX), emitter.getPtrTy(sharedSpace));
  if (isShared(from)) {
    Value *const flat = emitter.CreateAddrSpaceCast(onHost(from, emitter), cast.getType());
    emitter.replace(cast, emitter.CreateSelect(emitter.CreateICmpEQ(from, sharedNull),
                                               Constant::getNullValue(cast.getType()), flat));
  } else if (isShared(&cast)) {
    Value *const offset = emitter.CreateSub(emitter.toWord(from), emitter.toWord(sharedMemory(emitter)));
    emitter.replace(cast, emitter.CreateSelect(emitter.CreateIsNull(from), sharedNull,
                                               emitter.CreateIntToPtr(offset, cast.getType())));
  }
}

bool isSurelyInBounds(const Value *pointer, std::optional<uint64_t> bytes, const DataLayout &layout) {
  if (isPrivate(pointer)) return true;
  APInt offset(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  const Value *const base = pointer->stripAndAccumulateConstantOffsets(layout, offset, /*AllowNonInbounds=*/true);
  if (const auto *const call = dyn_cast<CallInst>(base)) return operationOf(*call).ends_with(".ptr");
  if (const auto *const argument = dyn_cast<Argument>(base)) return argument->hasByRefAttr();
  const auto *const variable = dyn_cast<GlobalVariable>(base);
  return variable && bytes && offset.isNonNegative() &&
         offset.getZExtValue() + *bytes <= layout.getTypeAllocSize(variable->getValueType());
}

/// How many bytes of the address's granule a kernel may touch.
Value *shadowAt(Value *address, Emitter &emitter) {
  constexpr unsigned unusedBits = 64 - abi::addressBits;
  Value *const index = emitter.CreateLShr(emitter.CreateShl(address, unusedBits), unusedBits + abi::granuleBits);
  Value *const shadow = emitter.blockMember(offsetof(abi::Block, shadow), emitter.getPtrTy());
  return emitter.CreateLoad(emitter.getInt8Ty(), emitter.CreatePtrAdd(shadow, index));
}

/// Returns the host's address.
Value *checked(Instruction &access, Value *pointer, Value *size, Align alignment, bool writes, Emitter &emitter) {
  Value *const address = onHost(pointer, emitter);
  const auto *const constant = dyn_cast<ConstantInt>(size);
  const std::optional<uint64_t> bytes = constant ? std::optional(constant->getZExtValue()) : std::nullopt;
  if (bytes == 0 || access.hasMetadata(LLVMContext::MD_nosanitize) ||
      isSurelyInBounds(pointer, bytes, access.getDataLayout()))
    return address;

  Value *const arguments[] = {emitter.siteOf(access), address, emitter.toWord(size), emitter.getInt64(writes)};
  if (!bytes || *bytes > abi::granuleBytes) {
    emitter.callRuntime("cu2hip_check_range", emitter.getVoidTy(), arguments);
    return address;
  }
  Value *const first = emitter.toWord(address), *const last = emitter.CreateAdd(first, emitter.getInt64(*bytes - 1));
  Value *const inGranule = emitter.CreateAnd(emitter.CreateTrunc(last, emitter.getInt8Ty()), abi::granuleBytes - 1);
  Value *isOutside = emitter.CreateICmpUGE(inGranule, shadowAt(last, emitter));
  if (*bytes > alignment.value())
    isOutside = emitter.CreateOr(isOutside, emitter.CreateIsNull(shadowAt(first, emitter)));
  emitter.stopIf(isOutside, access, "cu2hip_bad_access", arguments);
  return address;
}

template <typename Access> void checkAccess(Access &access, Type *type, Emitter &emitter) {
  Value *const size = emitter.getInt64(access.getDataLayout().getTypeStoreSize(type));
  access.setOperand(Access::getPointerOperandIndex(), checked(access, access.getPointerOperand(), size,
                                                              access.getAlign(), !isa<LoadInst>(access), emitter));
}

/// The GPU takes any alignment, where some of x86's vector moves fault.
template <typename Access> void lowerPlainAccess(Access &access, Emitter &emitter) {
  checkAccess(access, getLoadStoreType(&access), emitter);
  if (access.isAtomic())
    access.setSyncScopeID(SyncScope::System);
  else
    access.setAlignment(Align(1));
  access.setMetadata(LLVMContext::MD_nontemporal, nullptr);
}

template <typename Update> void lowerUpdate(Update &update, Type *type, bool (*makePlain)(Update *), Emitter &emitter) {
  // Only one of the host's threads ever touches a block's shared memory.
  const bool isContended = !isShared(update.getPointerOperand());
  checkAccess(update, type, emitter);
  update.setSyncScopeID(SyncScope::System);
  if (!isContended) makePlain(&update);
}

void lowerTransfer(MemIntrinsic &transfer, Emitter &emitter) {
  Value *const size = transfer.getLength();
  Value *const to = checked(transfer, transfer.getRawDest(), size, transfer.getDestAlign().valueOrOne(), true, emitter);
  if (const auto *const copy = dyn_cast<MemTransferInst>(&transfer)) {
    Value *const from =
        checked(transfer, copy->getRawSource(), size, copy->getSourceAlign().valueOrOne(), false, emitter);
    emitter.CreateMemMove(to, Align(1), from, Align(1), emitter.toWord(size));
  } else {
    emitter.CreateMemSet(to, transfer.getArgOperand(1), emitter.toWord(size), Align(1));
  }
  emitter.replace(transfer, nullptr);
}

void lowerFence(FenceInst &fence) {
  SmallVector<StringRef> scopes;
  fence.getContext().getSyncScopeNames(scopes);
  const StringRef scope = scopes[fence.getSyncScopeID()];
  const bool staysInBlock = scope.starts_with("workgroup") || scope.starts_with("wavefront");
  fence.setSyncScopeID(staysInBlock ? SyncScope::SingleThread : SyncScope::System);
}

} // namespace

void spareInnerChecks(BasicBlock &block) {
  constexpr int64_t nearBytes = 4096;
  struct Access {
    int64_t begin, end;
    Instruction *instruction;
  };
  std::map<std::pair<Value *, int64_t>, std::vector<Access>> groups;
  for (Instruction &access : block) {
    if (!isa<LoadInst, StoreInst>(access)) continue;
    const auto [base, offset] = splitAddress(getLoadStorePointerOperand(&access), block.getDataLayout());
    const auto bytes = static_cast<int64_t>(block.getDataLayout().getTypeStoreSize(getLoadStoreType(&access)));
    groups[{base, offset / nearBytes}].push_back({offset, offset + bytes, &access});
  }
  for (const std::vector<Access> &group : make_second_range(groups)) {
    const auto lowest = std::ranges::min_element(group, {}, &Access::begin),
               highest = std::ranges::max_element(group, {}, &Access::end);
    for (const Access &access : group)
      if (&access != &*lowest && &access != &*highest)
        access.instruction->setMetadata(LLVMContext::MD_nosanitize, MDNode::get(block.getContext(), {}));
  }
}

void lowerMemory(Instruction &instruction, Emitter &emitter) {
  if (auto *const load = dyn_cast<LoadInst>(&instruction))
    lowerPlainAccess(*load, emitter);
  else if (auto *const store = dyn_cast<StoreInst>(&instruction))
    lowerPlainAccess(*store, emitter);
  else if (auto *const update = dyn_cast<AtomicRMWInst>(&instruction))
    lowerUpdate(*update, update->getType(), lowerAtomicRMWInst, emitter);
  else if (auto *const exchange = dyn_cast<AtomicCmpXchgInst>(&instruction))
    lowerUpdate(*exchange, exchange->getNewValOperand()->getType(), lowerAtomicCmpXchgInst, emitter);
  else if (auto *const transfer = dyn_cast<MemIntrinsic>(&instruction))
    lowerTransfer(*transfer, emitter);
  else if (auto *const cast = dyn_cast<AddrSpaceCastInst>(&instruction))
    lowerCast(*cast, emitter);
  else if (auto *const fence = dyn_cast<FenceInst>(&instruction))
    lowerFence(*fence);
}

void checkStack(Instruction &place, Emitter &emitter) {
  emitter.SetInsertPoint(&place);
  Value *const limit = emitter.threadMember(offsetof(abi::Thread, stackLimit), emitter.getInt64Ty());
  emitter.stopIf(emitter.CreateICmpULT(emitter.toWord(emitter.CreateStackSave()), limit), place,
                 "cu2hip_stack_overflow", {emitter.siteOf(place)});
}

} // namespace cu2hip
