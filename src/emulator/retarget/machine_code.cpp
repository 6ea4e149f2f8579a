#include "emulator/retarget/machine_code.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

namespace cu2hip {

using namespace llvm;

namespace {

constexpr const char *hostTriple = "x86_64-pc-linux-gnu";

/// A text from LLVM's C interface, which unlike the C++ one is the same in every release.
using Message = std::unique_ptr<char, decltype(&LLVMDisposeMessage)>;

void dropGpuAttributes(Module &module) {
  LLVMContext &context = module.getContext();
  for (Function &function : make_early_inc_range(module)) {
    if (function.isDeclaration() && function.use_empty()) {
      function.eraseFromParent();
    } else if (!function.isIntrinsic()) {
      const bool isStrict = function.hasFnAttribute(Attribute::StrictFP);
      function.setAttributes(function.getAttributes().removeFnAttributes(context));
      function.setDoesNotThrow();
      if (isStrict) function.addFnAttr(Attribute::StrictFP);
      for (Instruction &instruction : instructions(function))
        if (auto *const call = dyn_cast<CallInst>(&instruction)) {
          call->setMemoryEffects(MemoryEffects::unknown());
          call->setTailCall(false);
        }
    }
  }
}

std::unique_ptr<TargetMachine> hostMachine() {
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  const Message processor(LLVMGetHostCPUName(), LLVMDisposeMessage),
      features(LLVMGetHostCPUFeatures(), LLVMDisposeMessage);
  std::unique_ptr<TargetMachine> machine(reinterpret_cast<TargetMachine *>(
      LLVMCreateTargetMachine(LLVMGetTargetFromName("x86-64"), hostTriple, processor.get(), features.get(),
                              LLVMCodeGenLevelLess, LLVMRelocPIC, LLVMCodeModelDefault)));
  machine->Options.UseInitArray = true;
  return machine;
}

} // namespace

void adoptHostLayout(Module &module) {
  // A pointer to private memory becomes the host's, since it never stands in a struct.
  std::vector<std::string> parts{"e", "m:e", "p3:32:32", "n8:16:32:64", "S128"};
  for (const StringRef part : split(module.getDataLayoutStr(), '-'))
    if (part.starts_with("i") || part.starts_with("v")) parts.push_back(part.str());
  if (module.getDataLayoutStr().empty()) parts.emplace_back("i64:64");
  module.setDataLayout(join(parts, "-"));
  LLVMSetTarget(wrap(&module), hostTriple);
}

Error writeMachineCode(Module &module, const fs::path &object) {
  StripDebugInfo(module);
  dropGpuAttributes(module);
  char *fault = nullptr;
  const bool isBroken = LLVMVerifyModule(wrap(&module), LLVMReturnStatusAction, &fault) != 0;
  if (const Message owner(fault, LLVMDisposeMessage); isBroken)
    return failure("{}: the emulator cannot translate this device code: {}", module.getSourceFileName(), fault);

  std::error_code error;
  raw_fd_ostream out(object.native(), error);
  if (error) return failure("{}: {}", shownPath(object), error.message());
  const std::unique_ptr<TargetMachine> machine = hostMachine();
  legacy::PassManager passes;
  machine->addPassesToEmitFile(passes, out, nullptr, CodeGenFileType::ObjectFile);
  passes.run(module);
  out.close();
  if (!out.has_error()) return Error::success();
  error = out.error();
  out.clear_error();
  return failure("{}: {}", shownPath(object), error.message());
}

} // namespace cu2hip
