// What each function of a unit does, itself or in those that it calls.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace cu2hip {

inline bool isKernel(const llvm::Function &function) {
  return function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL;
}

/// The name of one of AMD's operations, as in "ds.bpermute", or of a service. Empty for any other instruction.
llvm::StringRef operationOf(const llvm::Instruction &instruction);

/// A call that assets/device_services.h makes, as for printf.
bool isService(const llvm::Instruction &instruction);

/// The address that a load, a store or an atomic operation uses. Null for any other instruction.
const llvm::Value *addressOf(const llvm::Instruction &instruction);
bool isPrivate(const llvm::Value *address);

/// It reads memory in the way of a thread that expects another to change it.
bool isPoll(const llvm::Instruction &instruction);

struct FunctionFacts {
  bool meets = false;
  bool polls = false;
  bool writesUntraced = false; ///< It changes memory other than its own stack, and not by an atomic operation.
  bool callsUnknownCode = false;
  bool isRecursive = false;
  uint64_t stackBytes = 0;
  llvm::SetVector<llvm::GlobalVariable *> sharedVariables;
};

class CallFacts {
public:
  CallFacts(llvm::Module &module, bool isLockstep);

  const FunctionFacts &of(const llvm::Function &function) const { return facts.find(&function)->second; }
  /// Null unless the instruction calls a function of the program's.
  const FunctionFacts *ofCallee(const llvm::Instruction &instruction) const;

  /// Whether the lanes of a wave must be in step at the instruction.
  bool isMeetingPoint(const llvm::Instruction &instruction) const;
  bool polls(const llvm::Instruction &instruction) const {
    return ofCallee(instruction) ? ofCallee(instruction)->polls : isPoll(instruction);
  }

private:
  FunctionFacts ownFacts(llvm::Function &function);

  llvm::DenseMap<const llvm::Function *, FunctionFacts> facts;
  llvm::DenseSet<const llvm::Instruction *> orderedAccesses;
  FunctionFacts unknown{true, true, true, true, false, 0, {}};
  bool isLockstep;
};

/// Whether lanes must be in step at the instruction, whatever is around it and whatever it calls.
bool alwaysMeets(const llvm::Instruction &instruction);

/// The plain accesses that may see, or overwrite, what another lane of the wave has just done.
std::vector<const llvm::Instruction *> findOrderedAccesses(llvm::Function &function, bool inAllMemory);

} // namespace cu2hip
