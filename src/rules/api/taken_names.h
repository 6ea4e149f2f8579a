#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Finds where the program has a name of its own that a renaming would run into.
class TakenNames {
public:
  explicit TakenNames(const FileContext &context) : context(context) {}

  bool takes(const Use &use);

private:
  const llvm::StringSet<> &globalNamesOf(const File &file) const;

  const FileContext &context;
  bool isRead = false;
  llvm::StringSet<> global;
  llvm::StringMap<std::vector<TokenRange>> local;
};

} // namespace cu2hip
