// The inline assembly that HIP's own libraries and the support headers hold. Any other stops the program if it is
// reached.
#include "emulator/retarget/steps.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// Those that compute or move something.
SmallVector<StringRef> statementsOf(StringRef code) {
  SmallVector<StringRef> statements;
  for (const StringRef line : split(code, '\n')) {
    const StringRef statement = line.split(';').first.trim();
    if (!statement.empty() && !statement.starts_with("s_wait") && !statement.starts_with("s_nop"))
      statements.push_back(statement);
  }
  return statements;
}

/// For an access of a whole operand, at an address in one register.
bool lowerAccess(CallInst &call, StringRef statement, Emitter &emitter) {
  static const Regex pattern(
      "^(flat|global)_(load|store)_(dword|dwordx2|dwordx4|b32|b64|b128) +\\$0, *\\$1[^,]*(, *off[^:]*)?$");
  SmallVector<StringRef> parts;
  if (!pattern.match(statement, &parts) || statement.contains("offset")) return false;
  const bool isLoad = parts[2] == "load";
  if (call.arg_size() < (isLoad ? 1 : 2)) return false;
  Type *const type = isLoad ? call.getType() : call.getArgOperand(1)->getType();
  const unsigned words = parts[3].ends_with("x4") || parts[3] == "b128"  ? 4
                         : parts[3].ends_with("x2") || parts[3] == "b64" ? 2
                                                                         : 1;
  if (!type->isSingleValueType() || type->isPointerTy() || type->getPrimitiveSizeInBits() != uint64_t{words} * 32)
    return false;

  Value *address = call.getArgOperand(0);
  if (!address->getType()->isPointerTy()) address = emitter.CreateIntToPtr(address, emitter.getPtrTy());
  // x86 moves a vector in one piece, which rocPRIM's look-back needs of these.
  Type *const vector = FixedVectorType::get(emitter.getInt32Ty(), words);
  Instruction *const access =
      isLoad ? cast<Instruction>(emitter.CreateLoad(vector, address, /*isVolatile=*/true))
             : emitter.CreateStore(emitter.CreateBitCast(call.getArgOperand(1), vector), address, /*isVolatile=*/true);
  emitter.replace(call, isLoad ? emitter.CreateBitCast(access, type) : nullptr);
  emitter.SetInsertPoint(access);
  lowerMemory(*access, emitter);
  return true;
}

/// rocRAND's wide multiplication. The second result is the carry of all lanes, which it drops.
bool lowerWideMultiply(CallInst &call, StringRef statement, Emitter &emitter) {
  const auto isFirstResult = [](const User *user) {
    return isa<ExtractValueInst>(user) && cast<ExtractValueInst>(user)->getIndices().front() == 0;
  };
  if (statement != "v_mad_u64_u32 $0, $1, $2, $3, $4" || call.arg_size() != 3 || !all_of(call.users(), isFirstResult))
    return false;
  const auto operand = [&](unsigned index) { return emitter.toWord(call.getArgOperand(index)); };
  Value *const sum = emitter.CreateAdd(emitter.CreateMul(operand(0), operand(1)), operand(2));
  emitter.replace(call, emitter.CreateInsertValue(Constant::getNullValue(call.getType()), sum, 0));
  return true;
}

/// Sets one of `results`, which come before the call's arguments in the numbers of the operands.
bool expandLaneStatement(CallInst &call, StringRef statement, MutableArrayRef<Value *> results, IRBuilder<> &builder) {
  static const Regex permute(R"(^ds_bpermute_b32 \$([0-9]), \$([0-9]), \$([0-9])$)");
  static const Regex readMask(R"(^s_mov_b64 \$([0-9]), exec$)");
  SmallVector<StringRef> parts;
  if (!permute.match(statement, &parts) && !readMask.match(statement, &parts)) return false;
  const bool isPermute = parts.size() > 2;
  Type *const type = isPermute ? builder.getInt32Ty() : builder.getInt64Ty();
  const size_t result = parts[1].front() - '0';
  if (result >= results.size() || call.getType()->getStructElementType(result) != type) return false;
  SmallVector<Value *> arguments;
  for (const StringRef number : drop_begin(parts, 2)) {
    const size_t index = number.front() - '0' - results.size();
    if (index >= call.arg_size() || call.getArgOperand(index)->getType() != type) return false;
    arguments.push_back(call.getArgOperand(index));
  }
  Module &module = *call.getModule();
  results[result] =
      isPermute ? builder.CreateCall(module.getOrInsertFunction("llvm.amdgcn.ds.bpermute", type, type, type), arguments)
                : builder.CreateCall(module.getOrInsertFunction("llvm.amdgcn.ballot.i64", type, builder.getInt1Ty()),
                                     builder.getTrue());
  return true;
}

} // namespace

void expandLaneAssembly(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    auto *const call = dyn_cast<CallInst>(&instruction);
    if (!call || !call->isInlineAsm() || !call->getType()->isStructTy()) continue;
    IRBuilder<> builder(call);
    SmallVector<Value *> results(call->getType()->getStructNumElements());
    const auto expand = [&](StringRef statement) { return expandLaneStatement(*call, statement, results, builder); };
    if (!all_of(statementsOf(cast<InlineAsm>(call->getCalledOperand())->getAsmString()), expand) ||
        is_contained(results, nullptr))
      continue;
    Value *all = PoisonValue::get(call->getType());
    for (const auto [index, result] : enumerate(results)) all = builder.CreateInsertValue(all, result, index);
    call->replaceAllUsesWith(all);
    call->eraseFromParent();
  }
}

void lowerAssembly(Instruction &instruction, Emitter &emitter) {
  auto *const call = dyn_cast<CallInst>(&instruction);
  if (!call || !call->isInlineAsm()) return;
  const SmallVector<StringRef> statements = statementsOf(cast<InlineAsm>(call->getCalledOperand())->getAsmString());
  // Empty assembly only hides a value from the optimiser.
  const bool isIdentity = call->arg_size() == 1 && call->getArgOperand(0)->getType() == call->getType();
  if (statements.empty() && (isIdentity || call->getType()->isVoidTy())) {
    emitter.replace(*call, isIdentity ? call->getArgOperand(0) : nullptr);
    return;
  }
  if (statements.size() == 1 &&
      (lowerAccess(*call, statements.front(), emitter) || lowerWideMultiply(*call, statements.front(), emitter)))
    return;
  emitter.replaceByLack(*call, fmt::format("the inline assembly '{}'", join(statements, "; ")));
}

} // namespace cu2hip
