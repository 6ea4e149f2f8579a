#pragma once

#include "fix/apply.h"

namespace cu2hip {

/// A unified diff that `git apply` and `patch -p1` accept. It is built from the edits, so it takes linear time.
std::string unifiedDiff(StringRef path, StringRef bytes, llvm::ArrayRef<Edit> edits);

std::string newFileDiff(StringRef path, StringRef bytes);
std::string removedFileDiff(StringRef path, StringRef bytes);

} // namespace cu2hip
