#pragma once

#include "base/files.h"

#include <optional>

namespace cu2hip {

struct WriteOptions {
  std::optional<fs::path> modeOf; ///< The file whose permissions and owner the new one takes.
  bool isDurable = false;         ///< Reach the disk before the old content goes.
  bool mustBeNew = false;
  bool isPrivate = false; ///< Only its owner may read it.
};

/// The file has its old content or its new one at every moment. A symlink at `path` is replaced, not followed.
llvm::Error writeAtomically(const fs::path &path, StringRef bytes, const WriteOptions &options);

} // namespace cu2hip
