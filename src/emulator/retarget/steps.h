// The steps of retarget.h, in their order.
#pragma once

#include "emulator/retarget/call_facts.h"
#include "emulator/retarget/emitter.h"

#include <llvm/Analysis/LoopInfo.h>

namespace cu2hip {

/// Turns assembly that only exchanges values between lanes into the operations that it stands for.
void expandLaneAssembly(llvm::Function &function);

/// Gives a site to each place where lanes must be in step, in the order that a wave reaches them.
void addMeetingPoints(llvm::Function &function, const CallFacts &facts, Emitter &emitter);

/// A loop that may go on until another thread acts.
struct Wait {
  /// The values that tell one round from another, beside those that it polls. Nothing if they are not all known.
  std::optional<std::vector<llvm::Instruction *>> state;
};
std::optional<Wait> asWait(const llvm::Loop &loop, const CallFacts &facts);
/// Makes the top of the loop a meeting point, which is told how often the loop has repeated itself exactly.
void watchWait(llvm::Loop &loop, const Wait &wait, llvm::Constant *site, Emitter &emitter);
/// Adds what the instruction reads to the thread's trace, if it polls.
void tracePoll(llvm::Instruction &instruction, Emitter &emitter);

void lowerAssembly(llvm::Instruction &instruction, Emitter &emitter);
/// Of the accesses that a block makes near one address, only the lowest and the highest are checked.
void spareInnerChecks(llvm::BasicBlock &block);
/// Checks an access, and gives it an address of the host's.
void lowerMemory(llvm::Instruction &instruction, Emitter &emitter);
void lowerMatrixOperation(llvm::Instruction &instruction, Emitter &emitter);
void lowerOperation(llvm::Instruction &instruction, Emitter &emitter);
/// Gives the GPU's result where x86 would trap or differ.
void lowerArithmetic(llvm::Instruction &instruction, Emitter &emitter);
void checkStack(llvm::Instruction &place, Emitter &emitter);

/// Describes the kernels and the variables to the runtime library, and keeps their names apart from the host's.
void describeUnit(const CallFacts &facts, Emitter &emitter);

} // namespace cu2hip
