// What a target's compiler, HIP and the port define before the project's first line.
#pragma once

#include "source/expression.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

/// The macros by which a project itself tells the platforms apart.
struct PlatformSwitches {
  llvm::StringSet<> amd;    ///< Defined when it builds for AMD, and never for NVIDIA.
  llvm::StringSet<> notAmd; ///< Never defined when it builds for AMD.
  llvm::StringSet<> nvidia; ///< Defined when it builds for NVIDIA.
  /// Whole conditions that no macro's being defined decides, such as `BACKEND == 2`, and whether each holds for AMD.
  llvm::StringMap<bool> conditions;
};

/// The condition, without its spaces.
std::string spellingOfCondition(const Scan &scan, const Directive &line);

class TargetMacros {
public:
  TargetMacros(const Tables &tables, const Settings &settings, const PlatformSwitches &switches);

  struct Question {
    Target target;
    const Unit &unit;
    /// The chain tests one of HIP's macros, so the port leaves its tests of CUDA's as they are.
    bool knowsOfHip = false;
  };
  /// Nothing for a macro that is the project's to define.
  std::optional<Value> isDefined(StringRef macro, const Question &question) const;
  /// Only for a macro that `isDefined` has an answer for.
  Value valueOf(StringRef macro, const Question &question) const;

  /// Nothing unless the whole condition is one by which a layer tells the platforms apart.
  std::optional<Value> valueOfSwitch(const Scan &scan, const Directive &line, const Question &question) const;

  bool isArchitecture(StringRef macro) const;
  bool isHips(StringRef macro) const;
  bool isLevel(StringRef macro) const { return levels.contains(macro); }

private:
  Truth definedOnPlatform(StringRef macro, const Question &question) const;

  const Tables &tables;
  const Settings &settings;
  const PlatformSwitches &switches;
  llvm::StringMap<const Entry *> levels; ///< By CUDA's name, and by the name that the port gives it.
};

} // namespace cu2hip
