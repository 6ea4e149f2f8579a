#include "emulator/retarget/retarget.h"

#include "emulator/retarget/machine_code.h"
#include "emulator/retarget/steps.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/ReplaceConstant.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/InitializePasses.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Scalar.h>
#include <llvm/Transforms/Utils.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// Does what AMD's back end would do first. A cycle with several entries gets a single one, so that it counts as a
/// loop. Addresses become a common base and a constant, so that one check serves several.
void prepare(Function &function) {
  expandLaneAssembly(function);
  ReversePostOrderTraversal<const Function *> order(&function);
  legacy::FunctionPassManager passes(function.getParent());
  if (containsIrreducibleCFG<const BasicBlock *>(order, LoopInfo(DominatorTree(function)))) {
    passes.add(createLowerSwitchPass());
    passes.add(createFixIrreduciblePass());
  }
  passes.add(createSeparateConstOffsetFromGEPPass(/*LowerGEP=*/true));
  passes.add(createEarlyCSEPass());
  passes.run(function);
}

/// Older compilers read the mask of active lanes as a register, where newer ones take a ballot.
void replaceMaskReads(Module &module) {
  Function *const read = module.getFunction("llvm.read_register.i64");
  if (!read) return;
  IRBuilder<> builder(module.getContext());
  const FunctionCallee ballot =
      module.getOrInsertFunction("llvm.amdgcn.ballot.i64", builder.getInt64Ty(), builder.getInt1Ty());
  for (User *user : make_early_inc_range(read->users())) {
    auto *const call = cast<CallInst>(user);
    const auto *const name = cast<MDNode>(cast<MetadataAsValue>(call->getArgOperand(0))->getMetadata());
    if (!name->getOperand(0).equalsStr("exec")) continue;
    builder.SetInsertPoint(call);
    call->replaceAllUsesWith(builder.CreateCall(ballot, builder.getTrue()));
    call->eraseFromParent();
  }
}

/// Most are the stand-ins for the device library, which every unit holds.
void eraseUnusedInlineFunctions(Module &module) {
  for (Function &function : make_early_inc_range(module)) {
    function.removeDeadConstantUsers();
    if (function.hasLinkOnceLinkage() && function.use_empty() && !isKernel(function)) function.eraseFromParent();
  }
}

/// An address in shared memory is known only when the program runs, so none may stand in a constant.
void expandSharedAddresses(Module &module) {
  SmallVector<Constant *> variables;
  for (GlobalVariable &variable : module.globals())
    if (variable.getAddressSpace() == sharedSpace) variables.push_back(&variable);
  convertUsersOfConstantsToInstructions(variables);
  PointerType *const shared = PointerType::get(module.getContext(), sharedSpace);
  Constant *const flatNull = ConstantPointerNull::get(PointerType::get(module.getContext(), 0));
  ConstantExpr::getAddrSpaceCast(flatNull, shared)
      ->replaceAllUsesWith(
          ConstantExpr::getIntToPtr(Constant::getAllOnesValue(Type::getInt32Ty(module.getContext())), shared));
}

/// What one step adds is not the program's, and no later step must take it for that.
void lowerFunction(Function &function, const CallFacts &facts, Emitter &emitter) {
  SmallVector<WeakVH> own;
  for (Instruction &instruction : instructions(function)) own.emplace_back(&instruction);
  const auto apply = [&](void (*step)(Instruction &, Emitter &)) {
    for (const WeakVH &handle : own) {
      auto *const instruction = cast_or_null<Instruction>(handle);
      if (!instruction) continue;
      emitter.SetInsertPoint(instruction);
      step(*instruction, emitter);
    }
  };
  Instruction &first = *function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
  for (BasicBlock &block : function) spareInnerChecks(block);
  addMeetingPoints(function, facts, emitter);
  if (!isKernel(function)) checkStack(first, emitter);
  for (const auto step : {tracePoll, lowerAssembly, lowerMemory, lowerMatrixOperation, lowerOperation, lowerArithmetic})
    apply(step);
}

Error retargetModule(Module &module, const fs::path &object, const RetargetOptions &options) {
  for (const char *name : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *const list = module.getNamedGlobal(name)) list->eraseFromParent();
  eraseUnusedInlineFunctions(module);
  replaceMaskReads(module);
  adoptHostLayout(module);
  std::vector<Function *> functions;
  for (Function &function : module)
    if (!function.isDeclaration()) functions.push_back(&function);
  for (const auto initialize : {initializeAnalysis, initializeTransformUtils, initializeScalarOpts})
    initialize(*PassRegistry::getPassRegistry());
  for (Function *function : functions) prepare(*function);
  expandSharedAddresses(module);

  const CallFacts facts(module, options.isLockstep);
  Emitter emitter(module, options);
  for (Function *function : functions) lowerFunction(*function, facts, emitter);
  describeUnit(facts, emitter);
  emitter.writeSites();
  return writeMachineCode(module, object);
}

} // namespace

Error retarget(const fs::path &bitcode, const fs::path &object, const RetargetOptions &options) {
  LLVMContext context;
  SMDiagnostic problem;
  const std::unique_ptr<Module> module = parseIRFile(bitcode.native(), problem, context);
  if (!module)
    return failure(
        "cannot read the compiler's bitcode: {}; cu2hip is built on LLVM {}, and the compiler must be no newer",
        problem.getMessage(), LLVM_VERSION_MAJOR);
  return retargetModule(*module, object, options);
}

Error writeEmptyUnit(const fs::path &object, const RetargetOptions &options) {
  LLVMContext context;
  Module module("empty", context);
  return retargetModule(module, object, options);
}

} // namespace cu2hip
