// The names that `--rename` gives.
#pragma once

#include "project/tree.h"

#include <map>
#include <optional>

namespace cu2hip {

/// `a.cu` gives `a.hip`, and `a.cuh` gives `a.hip.h`. It reads only the end of the text, so it serves patterns too.
std::optional<std::string> withHipSuffix(StringRef name);

/// The new path of each file and symlink that is renamed.
using Renames = std::map<fs::path, fs::path>;

/// Refuses where a new name is taken.
llvm::Expected<Renames> planRenames(const Tree &tree);

} // namespace cu2hip
