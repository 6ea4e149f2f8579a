// For each branch of an #if and each target, it answers yes, no or unknown, in the branch's `reach`.
#pragma once

#include "source/hip_layer.h"
#include "source/macro_index.h"
#include "source/unit_walk.h"

namespace cu2hip {

class Conditions {
public:
  /// Recognises the project's own HIP layer, and sets the reach of every file and branch.
  Conditions(CodeBase &base, const MacroIndex &macros, const Tables &tables, const Settings &settings);
  Conditions(const Conditions &) = delete;

  /// Evaluates the ported AMD build again, with exactly these gates closed.
  void close(std::set<Gate> gates);
  const std::set<Gate> &closedGates() const { return closed; }

  /// The gates that would keep AMD out of the branch, or with a null branch out of the file. Empty where none would.
  Gates gatesTo(const File &file, const Branch *branch) const { return exits.lookup(placeOf(file, branch)); }
  /// Whether AMD skips the branch because it is for a level of CUDA that the port does not claim.
  bool isForOtherLevel(const Branch &branch) const { return skippedForLevel.contains(&branch); }
  /// Whether some device code is chosen by the number of its architecture.
  bool selectsByArchitecture() const { return comparesArchitecture; }
  /// Whether the branch's chain tests one of HIP's macros, and so was written with AMD in mind.
  bool knowsOfHip(const Scan &scan, const Branch &branch) const {
    return hipChains.contains(&scan.branches[branch.first]);
  }

  bool isHips(StringRef macro) const { return targetMacros.isHips(macro); }

  const HipLayer &layer() const { return ownLayer; }

private:
  static const Reach *placeOf(const File &file, const Branch *branch) {
    return branch ? &branch->reach : &file.scan.reach;
  }
  void readConditions(const MacroIndex &macros);
  void evaluateFor(Target target);

  CodeBase &base;
  HipLayer ownLayer;
  const TargetMacros targetMacros;
  llvm::StringSet<> testedMacros;
  llvm::DenseSet<const Branch *> hipChains, skippedForLevel;
  std::set<Gate> closed;
  llvm::DenseMap<const Reach *, Gates> exits;
  bool comparesArchitecture = false;
};

} // namespace cu2hip
