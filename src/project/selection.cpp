#include "project/selection.h"

#include "base/sorted_paths.h"
#include "project/build_kind.h"
#include "project/included_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {

Selection::Selection(std::vector<fs::path> selected) {
  llvm::sort(selected);
  for (fs::path &path : selected)
    if (paths.empty() || !isWithin(path, paths.back())) paths.push_back(std::move(path));
}

bool Selection::contains(const fs::path &path) const { return holderOf(paths, path) != nullptr; }

void Selection::narrow(Tree &tree) const {
  std::vector<const TreeEntry *> kept;
  for (const TreeEntry &entry : tree.entries) {
    if (entry.isExcluded || entry.type != TreeEntry::Type::File || !contains(entry.path)) continue;
    if (buildKindOf(entry.path) != BuildKind::None) return;
    if (entry.isSource) kept.push_back(&entry);
  }

  llvm::StringMap<std::vector<const TreeEntry *>> includers;
  for (const TreeEntry &entry : tree.entries) {
    if (!entry.isSource || kept.empty()) continue;
    llvm::Expected<std::string> text = readText(entry.path);
    for (const std::string &name : includedNames(llvm::expectedToOptional(std::move(text)).value_or("")))
      includers[name].push_back(&entry);
  }
  llvm::StringSet<> followed;
  for (size_t next = 0; next < kept.size(); ++next)
    if (const std::string name = StringRef(kept[next]->path.filename().native()).lower(); followed.insert(name).second)
      llvm::append_range(kept, includers[name]);

  llvm::sort(kept);
  for (TreeEntry &entry : tree.entries)
    if (!std::ranges::binary_search(kept, &entry)) {
      entry.isExcluded = true;
      entry.isSource = false;
    }
}

} // namespace cu2hip
