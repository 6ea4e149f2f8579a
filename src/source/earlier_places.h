#pragma once

#include "source/scan.h"

namespace cu2hip {

/// Places in a file, such as those where one header is included. It answers `isAlwaysBefore` for all of them at once.
class EarlierPlaces {
public:
  void add(const Scan &scan, unsigned offset) {
    unsigned &first = firstByBranch.try_emplace(scan.branchAt(offset), offset).first->second;
    first = std::min(first, offset);
  }

  /// Whether code at `later` is compiled only if code at one of the places has been.
  bool haveOneBefore(const Scan &scan, unsigned later) const {
    for (const Branch *branch = scan.branchAt(later);; branch = scan.parentOf(*branch)) {
      if (const auto first = firstByBranch.find(branch); first != firstByBranch.end() && first->second <= later)
        return true;
      if (!branch) return false;
    }
  }

private:
  llvm::SmallDenseMap<const Branch *, unsigned> firstByBranch;
};

} // namespace cu2hip
