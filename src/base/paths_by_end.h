#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

/// Paths, in an order in which those that end alike stand together.
class PathsByEnd {
public:
  PathsByEnd() = default;
  explicit PathsByEnd(std::vector<fs::path> paths);

  llvm::ArrayRef<fs::path> all() const { return paths; }
  bool empty() const { return paths.empty(); }
  /// `end` is any text, such as ".cu" or "/src/main.cu".
  llvm::ArrayRef<fs::path> endingIn(StringRef end) const;

private:
  std::vector<fs::path> paths;
};

} // namespace cu2hip
