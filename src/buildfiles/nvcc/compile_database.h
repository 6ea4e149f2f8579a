// The compile database of a ported tree, for clangd and other tools built on Clang.
#pragma once

#include "project/database.h"
#include "project/renaming.h"

namespace cu2hip {

struct DatabaseTarget {
  fs::path root;          ///< Where the ported tree's root is.
  fs::path rocm;          ///< Where HIP for AMD is installed.
  bool keepsCuda = false; ///< Only paths change.
};

/// A compile_commands.json with an entry for each entry whose source is ported. It reads the options files that the
/// commands name, and writes nothing.
std::string translateDatabase(const Database &database, const Tree &tree, const Renames &renames,
                              const DatabaseTarget &target);

} // namespace cu2hip
