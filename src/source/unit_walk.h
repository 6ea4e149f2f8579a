#pragma once

#include "source/target_macros.h"

#include <llvm/ADT/DenseSet.h>

#include <set>

namespace cu2hip {

/// What all walks share.
struct WalkContext {
  const CodeBase &base;
  const TargetMacros &macros;
  const llvm::StringSet<> &testedMacros; ///< Those that some condition reads, at once or through others.
  const llvm::DenseSet<const Branch *> &chainsThatKnowOfHip; ///< By their first branches.
  const std::set<Gate> &closedGates;
};

/// Hears whether the target compiles a branch, or with a null branch the file. It may hear of one several times.
using ReachListener = llvm::function_ref<void(const File &, const Branch *, const Value &isTaken)>;

/// Preprocesses a unit as far as its conditions go: it follows includes in order, and what each branch defines.
void walkUnit(const WalkContext &context, const Unit &unit, Target target, ReachListener listener);

} // namespace cu2hip
