#include "project/renaming.h"

#include <set>

namespace cu2hip {

std::optional<std::string> withHipSuffix(StringRef name) {
  if (name.consume_back_insensitive(".cu")) return name.str() + ".hip";
  if (name.consume_back_insensitive(".cuh")) return name.str() + ".hip.h";
  return std::nullopt;
}

llvm::Expected<Renames> planRenames(const Tree &tree) {
  Renames renames;
  std::set<std::string> given;
  for (const TreeEntry &entry : tree.entries) {
    const std::optional<std::string> name = withHipSuffix(entry.path.native());
    if (!name || entry.isExcluded || entry.type == TreeEntry::Type::Folder) continue;
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(*name, ignored)) || !given.insert(*name).second)
      return failure("{}: --rename would write over {}; remove one of them, or exclude the first",
                     shownPath(entry.path), shownPath(*name));
    renames.emplace(entry.path, *name);
  }
  return renames;
}

} // namespace cu2hip
