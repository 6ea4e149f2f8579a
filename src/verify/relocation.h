// Carries the paths of the original tree, as its database and flags have them, over to the ported tree.
#pragma once

#include "project/database.h"
#include "project/tree.h"

namespace cu2hip {

struct Relocation {
  fs::path from, to; ///< Both are empty if the tree was ported in place.

  /// The ported tree's file or folder, under the name that `--rename` gives if it has that. What the ported tree lacks,
  /// such as a dependency, stays where it is.
  fs::path operator()(const fs::path &path) const;
  CompileFlags operator()(CompileFlags flags) const;
};

/// Works out where the database's tree lies in `tree`, from the file names that they share. The original tree need not
/// exist any more.
Relocation guessRelocation(llvm::ArrayRef<DatabaseEntry> entries, const Tree &tree);

} // namespace cu2hip
