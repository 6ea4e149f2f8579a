// The operands of a matrix instruction go to the runtime library through memory.
#include "emulator/retarget/steps.h"

#include <llvm/IR/ValueSymbolTable.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// All matrix instructions of a function share it.
Value *operandsOf(Function &function) {
  constexpr StringRef name = "cu2hip.matrix";
  if (Value *const known = function.getValueSymbolTable()->lookup(name)) return known;
  IRBuilder<> builder(&function.getEntryBlock().front());
  Type *const words = ArrayType::get(builder.getInt32Ty(), sizeof(abi::MatrixOperands) / sizeof(uint32_t));
  return builder.CreateAlloca(words, nullptr, name);
}

} // namespace

void lowerMatrixOperation(Instruction &instruction, Emitter &emitter) {
  const StringRef operation = operationOf(instruction);
  if (!operation.starts_with("mfma.") && !operation.starts_with("wmma.")) return;
  auto &call = cast<CallInst>(instruction);
  SmallVector<Value *> matrices, controls;
  for (const Use &argument : call.args())
    (call.paramHasAttr(argument.getOperandNo(), Attribute::ImmArg) ? controls : matrices).push_back(argument);
  const auto bytesOf = [&](const Value *value) {
    return emitter.module.getDataLayout().getTypeStoreSize(value->getType()).getFixedValue();
  };
  using Operands = abi::MatrixOperands;
  constexpr size_t controlCount = std::extent_v<decltype(Operands::controls)>;
  if (matrices.size() != 3 || controls.size() > controlCount || bytesOf(matrices[0]) > sizeof(Operands::a) ||
      bytesOf(matrices[1]) > sizeof(Operands::b))
    return;

  Value *const operands = operandsOf(*call.getFunction());
  const auto member = [&](size_t offset) { return emitter.CreateConstGEP1_64(emitter.getInt8Ty(), operands, offset); };
  const auto store = [&](Value *value, size_t offset) {
    emitter.CreateAlignedStore(emitter.CreateFreeze(value), member(offset), Align(alignof(Operands)));
  };
  store(matrices[0], offsetof(Operands, a));
  store(matrices[1], offsetof(Operands, b));
  store(matrices[2], offsetof(Operands, sum));
  controls.resize(controlCount, emitter.getInt32(0));
  for (const auto [index, control] : enumerate(controls))
    store(emitter.CreateZExt(control, emitter.getInt32Ty()), offsetof(Operands, controls) + index * sizeof(uint32_t));
  store(emitter.getInt32(bytesOf(matrices[0])), offsetof(Operands, factorBytes));
  store(emitter.getInt32(bytesOf(matrices[2])), offsetof(Operands, sumBytes));
  emitter.callRuntime("cu2hip_matrix_operation", emitter.getVoidTy(),
                      {emitter.siteOf(call), emitter.text(operation), operands});
  emitter.replace(call,
                  emitter.CreateAlignedLoad(call.getType(), member(offsetof(Operands, sum)), Align(alignof(Operands))));
}

} // namespace cu2hip
