// CUDA's macros for the compiler, the architecture and the versions. A generated header defines each, unless code that
// is not the project's would then take AMD's compiler for NVIDIA's. The project's own tests of it are edited instead.
#pragma once

#include "rules/additive/header_plan.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

/// The rule's facts, if the use is of such a macro.
const Entry *platformFactsOf(const Tables &tables, const Use &use);

class PlatformMacros {
public:
  /// `changes` are those of a full port, by file.
  PlatformMacros(const Model &model, HeaderPlan &plan, llvm::ArrayRef<Changes> changes);

  bool isDefined(const Entry &facts) const;
  void noteUse(const File &file, const Use &use, const Entry &facts);
  /// For a macro that is not defined: the fix of a condition, in a form that needs no header on NVIDIA.
  std::optional<Fix> fixOfCondition(const File &file, const Use &use, const Entry &facts, const Fix &full) const;

private:
  void readConditions(const File &file, const Changes &changes);

  const Model &model;
  HeaderPlan &plan;
  llvm::StringSet<> misread;
  bool hasForeignCode = false;
};

/// Whether the include is of a C++ library that is neither in the project nor a toolkit's or the system's.
bool isForeignLibrary(const IncludeTarget &target);

} // namespace cu2hip
