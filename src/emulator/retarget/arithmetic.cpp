#include "emulator/retarget/steps.h"

#include <llvm/IR/IntrinsicInst.h>

namespace cu2hip {

using namespace llvm;

namespace {

/// The GPU saturates, at 32 bits or more.
void lowerConversion(Instruction &conversion, Emitter &emitter) {
  Type *const type = conversion.getType();
  Type *const wide = type->getScalarSizeInBits() < 32 ? type->getWithNewBitWidth(32) : type;
  const Intrinsic::ID saturating = isa<FPToSIInst>(conversion) ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat;
  emitter.replace(conversion,
                  emitter.CreateTrunc(emitter.CreateIntrinsic(wide, saturating, {conversion.getOperand(0)}), type));
}

/// Where x86 traps, the GPU gives some number.
void lowerDivision(Instruction &division, Emitter &emitter) {
  Value *const divisor = division.getOperand(1);
  if (isa<Constant>(divisor)) return;
  Type *const type = division.getType();
  Value *traps = emitter.CreateIsNull(divisor);
  if (division.getOpcode() == Instruction::SDiv || division.getOpcode() == Instruction::SRem) {
    Constant *const least = ConstantInt::get(type, APInt::getSignedMinValue(type->getScalarSizeInBits()));
    traps = emitter.CreateOr(traps, emitter.CreateAnd(emitter.CreateICmpEQ(division.getOperand(0), least),
                                                      emitter.CreateICmpEQ(divisor, Constant::getAllOnesValue(type))));
  }
  division.setOperand(1, emitter.CreateSelect(traps, ConstantInt::get(type, 1), divisor));
}

bool isSinglePrecision(const Value *value) { return value->getType()->getScalarType()->isFloatTy(); }

/// AMD's compiler then multiplies by a reciprocal.
bool isFastDivision(const Instruction &instruction) {
  return instruction.getOpcode() == Instruction::FDiv && isSinglePrecision(&instruction) &&
         (instruction.hasApproxFunc() || cast<FPMathOperator>(instruction).getFPAccuracy() >= 2.5F);
}

Value *flushed(Value *value, Emitter &emitter) {
  Constant *const leastNormal =
      ConstantFP::get(value->getType(), APFloat::getSmallestNormalized(APFloat::IEEEsingle()));
  Value *const isTiny = emitter.CreateFCmpOLT(emitter.CreateUnaryIntrinsic(Intrinsic::fabs, value), leastNormal);
  Value *const zero = emitter.CreateBinaryIntrinsic(Intrinsic::copysign, ConstantFP::getZero(value->getType()), value);
  return emitter.CreateSelect(isTiny, zero, value);
}

/// x86's own mode for it would flush doubles too.
void flushSubnormals(Instruction &instruction, Emitter &emitter) {
  const auto *const intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  const bool computes = intrinsic
                            ? is_contained({Intrinsic::fma, Intrinsic::fmuladd, Intrinsic::sqrt, Intrinsic::ldexp},
                                           intrinsic->getIntrinsicID())
                            : isa<BinaryOperator, FCmpInst, FPExtInst, FPTruncInst>(instruction);
  if (!computes || !instruction.getFunction()->getDenormalMode(APFloat::IEEEsingle()).outputsAreZero()) return;
  // A product that fuses with a sum is not rounded, or flushed, by itself.
  const auto fuses = [](const Value *value) {
    const auto *const product = dyn_cast<BinaryOperator>(value);
    return product && product->getOpcode() == Instruction::FMul && product->hasAllowContract() &&
           product->hasOneUse() &&
           is_contained({Instruction::FAdd, Instruction::FSub}, product->user_back()->getOpcode());
  };
  for (Use &operand : instruction.operands())
    if (isSinglePrecision(operand) && !fuses(operand)) operand.set(flushed(operand, emitter));
  if (!isSinglePrecision(&instruction) || fuses(&instruction)) return;
  const SmallVector<Use *> uses(make_pointer_range(instruction.uses()));
  emitter.SetInsertPoint(instruction.getNextNode());
  Value *const result = flushed(&instruction, emitter);
  for (Use *use : uses) use->set(result);
  emitter.SetInsertPoint(&instruction);
}

} // namespace

void lowerArithmetic(Instruction &instruction, Emitter &emitter) {
  flushSubnormals(instruction, emitter);
  const auto *const intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  if (isa<FPToSIInst, FPToUIInst>(instruction)) {
    lowerConversion(instruction, emitter);
  } else if (instruction.isIntDivRem()) {
    lowerDivision(instruction, emitter);
  } else if (intrinsic && intrinsic->getIntrinsicID() == Intrinsic::canonicalize) {
    emitter.replace(instruction, instruction.getOperand(0));
  } else if (isFastDivision(instruction)) {
    Value *const reciprocal = emitter.CreateFDiv(ConstantFP::get(instruction.getType(), 1), instruction.getOperand(1));
    emitter.replace(instruction, emitter.CreateFMul(instruction.getOperand(0), reciprocal));
  } else if (isa<FPMathOperator>(instruction)) {
    // With the other freedoms, x86 would choose estimates of its own.
    FastMathFlags flags;
    flags.setAllowContract(instruction.hasAllowContract());
    instruction.copyFastMathFlags(flags);
  }
}

} // namespace cu2hip
