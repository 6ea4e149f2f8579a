// AMD takes the newest branch that can be ported. Where code that cannot is behind a gate, and older code does the
// work, the gate is closed.
#pragma once

#include "model/model.h"
#include "rules/preprocessor/fallback.h"

namespace cu2hip {

/// A branch that AMD would have taken, had no gate been closed.
struct LostBranch {
  const Branch *branch = nullptr;
  Fallback fallback = Fallback::Missing;
  bool isUnportable = false;
  Gates gates;
};

struct BranchPlan {
  std::map<FileId, std::vector<LostBranch>> lost; ///< Without those inside another.
  std::set<FileId> lostFiles;
  std::set<Gate> gatesToMatrixCode; ///< The closed gates that lead to newer code.

  bool keepsFromAmd(const File &file, unsigned offset) const;
};

/// Closes gates in `conditions`. `fromUnits` are the unit rules' changes, by file.
BranchPlan planBranches(const Model &model, Conditions &conditions, llvm::ArrayRef<Changes> fromUnits);

/// The worst of the branches that the pass takes in place of this one.
Fallback fallbackFor(const Model &model, const Scan &scan, const Branch &branch, Target pass);

/// Whether the use's HIP name would not compile on NVIDIA.
bool lacksHipName(const Use &use, const Settings &settings);

} // namespace cu2hip
