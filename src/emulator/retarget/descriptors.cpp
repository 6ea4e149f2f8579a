// Builds the structs of runtime/abi.h, in which every member has eight bytes.
#include "emulator/retarget/steps.h"

#include <llvm/IR/ReplaceConstant.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// Keeps a name apart from the host's function or variable of the same name. A linker shows it as a clone.
constexpr StringRef deviceSuffix = ".device";
/// The runtime library must know the unit before the host's start-up code registers its kernels.
constexpr int earliestPriority = 101;
constexpr unsigned maxBlockThreads = 1024;

/// By AMD's address spaces, which nothing that the steps have added is in.
bool isDeviceVariable(const GlobalVariable &variable) { return variable.getAddressSpace() != 0; }

class UnitDescriber {
public:
  UnitDescriber(const CallFacts &facts, Emitter &emitter)
      : facts(facts), emitter(emitter), module(emitter.module), layout(module.getDataLayout()) {}

  void describe() {
    for (GlobalVariable *variable : to_vector(make_pointer_range(module.globals()))) {
      if (variable->getAddressSpace() == sharedSpace)
        describeSharedVariable(*variable);
      else if (StringRef hash = variable->getName(); hash.consume_front("__hip_cuid_"))
        replaceByHandle(*variable, hash);
      else if (isDeviceVariable(*variable))
        describeVariable(*variable);
    }
    for (Function *function : to_vector(make_pointer_range(module.functions()))) {
      if (function->isIntrinsic() || function->getName().starts_with("cu2hip_")) continue;
      if (isKernel(*function) && !function->isDeclaration()) kernels.push_back(describeKernel(*function));
      hide(*function, isKernel(*function));
      if (isKernel(*function)) function->setCallingConv(CallingConv::C);
    }
    for (GlobalAlias &alias : module.aliases()) hide(alias, false);
    for (GlobalVariable &variable : make_early_inc_range(module.globals())) {
      if (variable.getAddressSpace() != sharedSpace) continue;
      variable.replaceAllUsesWith(PoisonValue::get(variable.getType()));
      variable.eraseFromParent();
    }

    const GpuModel &gpu = emitter.options.gpu;
    Constant *const unit = global(record(
        {emitter.text(emitter.options.unitId), emitter.text(gpu.name), number(gpu.lanes), number(gpu.sharedBytes),
         number(gpu.computeUnits), number(gpu.hasTextures), number(gpu.interpolatesFloats), number(gpu.hasOcpFp8),
         list(kernels), list(variables), list(to_vector(make_second_range(sharedVariables)))}));
    appendToGlobalCtors(module, callerOf("cu2hip_load_unit", unit), earliestPriority);
    appendToGlobalDtors(module, callerOf("cu2hip_unload_unit", unit), earliestPriority);
  }

private:
  Constant *number(uint64_t value) { return emitter.getInt64(value); }
  Constant *record(ArrayRef<Constant *> members) { return ConstantStruct::getAnon(module.getContext(), members); }
  GlobalVariable *global(Constant *value) {
    return new GlobalVariable(module, value->getType(), false, GlobalValue::PrivateLinkage, value);
  }
  Constant *list(ArrayRef<Constant *> items) { return record({global(record(items)), number(items.size())}); }

  Function *newFunction(ArrayRef<Type *> parameters) {
    Function *const function = Function::Create(FunctionType::get(emitter.getVoidTy(), parameters, false),
                                                GlobalValue::InternalLinkage, "cu2hip_entry", module);
    emitter.SetInsertPoint(BasicBlock::Create(module.getContext(), "", function));
    emitter.SetInsertPoint(emitter.CreateRetVoid());
    return function;
  }

  Function *callerOf(StringRef name, Constant *unit) {
    Function *const function = newFunction({});
    emitter.callRuntime(name, emitter.getVoidTy(), {unit});
    return function;
  }

  /// In relocatable code, the host's linker joins what the device's would.
  void hide(GlobalValue &value, bool staysInUnit) {
    if (value.hasName()) value.setName(value.getName() + deviceSuffix);
    if (auto *const object = dyn_cast<GlobalObject>(&value)) object->setComdat(nullptr);
    if (value.hasLocalLinkage()) return;
    const bool isInline = isa<Function>(value) && (value.hasLinkOnceLinkage() || value.hasAvailableExternallyLinkage());
    if (!value.isDeclaration() && (!emitter.options.isRelocatable || staysInUnit || isInline)) {
      value.setLinkage(GlobalValue::InternalLinkage);
      return;
    }
    if (!value.isDeclaration() && value.isWeakForLinker()) value.setLinkage(GlobalValue::WeakAnyLinkage);
    value.setVisibility(GlobalValue::HiddenVisibility);
  }

  /// The host's relocatable code expects the device's linker to define a handle for the unit of this hash.
  void replaceByHandle(GlobalVariable &mark, StringRef hash) {
    GlobalVariable *const handle = global(ConstantPointerNull::get(emitter.getPtrTy()));
    handle->setName("__hip_gpubin_handle_" + hash);
    handle->setLinkage(GlobalValue::WeakAnyLinkage);
    handle->setVisibility(GlobalValue::HiddenVisibility);
    mark.removeDeadConstantUsers();
    mark.eraseFromParent();
  }

  /// It gets granules of its own, and an empty one after them.
  void describeVariable(GlobalVariable &variable) {
    if (variable.isDeclaration()) {
      hide(variable, false);
      return;
    }
    const uint64_t bytes = layout.getTypeAllocSize(variable.getValueType());
    Type *const guard =
        ArrayType::get(emitter.getInt8Ty(), 2 * uint64_t{abi::granuleBytes} - bytes % abi::granuleBytes);
    Constant *const content = record({variable.getInitializer(), Constant::getNullValue(guard)});
    auto *const padded = new GlobalVariable(module, content->getType(), false, variable.getLinkage(), content, "",
                                            nullptr, GlobalValue::NotThreadLocal, variable.getAddressSpace());
    padded->setAlignment(std::max(variable.getAlign().valueOrOne(), Align(abi::granuleBytes)));
    padded->takeName(&variable);
    variable.replaceAllUsesWith(padded);
    variable.eraseFromParent();
    variables.push_back(record(
        {emitter.text(padded->getName()), ConstantExpr::getAddrSpaceCast(padded, emitter.getPtrTy()), number(bytes)}));
    hide(*padded, false);
  }

  uint64_t bytesOf(const GlobalVariable &variable) const { return layout.getTypeAllocSize(variable.getValueType()); }
  bool isDynamic(const GlobalVariable &variable) const { return variable.isDeclaration() && bytesOf(variable) == 0; }

  void describeSharedVariable(GlobalVariable &variable) {
    // The steps' own arithmetic on its address has been folded into constants.
    convertUsersOfConstantsToInstructions({&variable});
    if (isDynamic(variable)) {
      variable.replaceAllUsesWith(
          ConstantExpr::getIntToPtr(emitter.getInt32(abi::dynamicSharedOffset), variable.getType()));
      return;
    }
    const bool isUsedOutsideKernels =
        variable.isDeclaration() || any_of(variable.users(), [](const User *user) {
          return isa<Instruction>(user) && !isKernel(*cast<Instruction>(user)->getFunction());
        });
    GlobalVariable *const descriptor =
        global(record({number(0), number(bytesOf(variable)), number(variable.getAlign().valueOrOne().value()),
                       emitter.text(variable.getName()), number(isUsedOutsideKernels)}));
    descriptor->takeName(&variable);
    descriptor->setLinkage(variable.getLinkage());
    if (variable.isDeclaration()) descriptor->setInitializer(nullptr);
    hide(*descriptor, false);
    sharedVariables[&variable] = descriptor;
    for (Use &use : make_early_inc_range(variable.uses())) {
      auto *const user = dyn_cast<Instruction>(use.getUser());
      if (!user) continue;
      emitter.SetInsertPoint(user);
      use.set(emitter.loadAtEntry(descriptor, offsetof(abi::SharedVariable, offset), variable.getType()));
    }
  }

  Constant *describeKernel(Function &kernel) {
    Function *const entry = newFunction({emitter.getPtrTy()});
    SmallVector<Value *> arguments;
    SmallVector<Constant *> parameters;
    uint64_t offset = 0;
    for (const Argument &parameter : kernel.args()) {
      Type *const type = parameter.hasByRefAttr() ? parameter.getParamByRefType() : parameter.getType();
      const MaybeAlign stated = parameter.hasByRefAttr() ? parameter.getParamAlign() : std::nullopt;
      offset = alignTo(offset, layout.getValueOrABITypeAlignment(stated, type));
      Value *const address = emitter.CreateConstGEP1_64(emitter.getInt8Ty(), entry->getArg(0), offset);
      arguments.push_back(parameter.hasByRefAttr() ? emitter.CreateAddrSpaceCast(address, parameter.getType())
                                                   : emitter.CreateLoad(type, address));
      parameters.push_back(record({number(offset), number(layout.getTypeAllocSize(type))}));
      offset += layout.getTypeAllocSize(type);
    }
    emitter.CreateCall(&kernel, arguments);

    const FunctionFacts &own = facts.of(kernel);
    SmallVector<Constant *> shared;
    uint64_t sharedBytes = 0;
    for (GlobalVariable *variable : own.sharedVariables) {
      if (!sharedVariables.contains(variable)) continue;
      shared.push_back(sharedVariables[variable]);
      sharedBytes += alignTo(bytesOf(*variable), variable->getAlign().valueOrOne());
    }
    unsigned maxThreads = maxBlockThreads;
    kernel.getFnAttribute("amdgpu-flat-work-group-size")
        .getValueAsString()
        .split(',')
        .second.getAsInteger(10, maxThreads);
    return record({emitter.text(kernel.getName()), entry, list(parameters), list(shared), number(sharedBytes),
                   number(own.stackBytes), number(maxThreads), number(own.meets),
                   number(own.callsUnknownCode || own.isRecursive)});
  }

  const CallFacts &facts;
  Emitter &emitter;
  Module &module;
  const DataLayout &layout;
  std::vector<Constant *> kernels, variables;
  MapVector<const GlobalVariable *, Constant *> sharedVariables;
};

} // namespace

void describeUnit(const CallFacts &facts, Emitter &emitter) { UnitDescriber(facts, emitter).describe(); }

} // namespace cu2hip
