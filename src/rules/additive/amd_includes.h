// The includes that a source gets for AMD alone. Lines for AMD include their support headers themselves, so that they
// stay right whatever else the project comes to use.
#pragma once

#include "rules/additive/header_plan.h"

namespace cu2hip {

class AmdIncludes {
public:
  AmdIncludes(const Model &model, HeaderPlan &plan, const File &file, Changes &changes);

  /// `hidden` is the code that only NVIDIA compiles after the port.
  void addSupportHeaders(std::vector<SupportNeed> needs, llvm::ArrayRef<Span> hidden);
  /// A host compiler must have read the generated header before the program declares one of CUDA's structs.
  void addBeforeDeclarations(llvm::function_ref<bool(unsigned)> isCompiled);
  /// Whether the code is for AMD alone, and the file itself includes the header for it.
  bool provides(const SupportNeed &need) const;

private:
  bool isIncluded(const SupportNeed &need) const;
  void add(unsigned place, StringRef lines);

  const Model &model;
  HeaderPlan &plan;
  const File &file;
  Changes &changes;
  std::vector<SupportNeed> included; ///< Each with the place from which it counts.
};

} // namespace cu2hip
